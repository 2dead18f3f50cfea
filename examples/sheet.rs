//! A frame's outline from the JSON that `retroblit trace` writes:
//! `cargo run --example sheet -- outlines.json NAME`

use anyhow::{Context, Result, bail};
use retroblit::Outline;

pub fn outline_of(json: &str, name: &str) -> Result<Outline> {
    let sheet: serde_json::Value = serde_json::from_str(json)?;
    let rings = sheet["frames"].get(name).context("no such frame")?["rings"].clone();
    Outline::from_rings(serde_json::from_value::<Vec<Vec<(i32, i32)>>>(rings)?)
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, name] = &arguments[..] else { bail!("give the JSON file and a frame's name") };
    let outline = outline_of(&std::fs::read_to_string(file).context(file.clone())?, name)?;
    println!("{} points within {:?}", outline.point_count(), outline.bounds());
    Ok(())
}
