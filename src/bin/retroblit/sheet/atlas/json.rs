//! TexturePacker's and Aseprite's JSON, in which the frames are an object or a list.

use anyhow::{Context, Result, anyhow, bail};
use retroblit::{Point, Rect, Size};
use serde::Deserialize;

use super::KINDS;
use crate::sheet::entries::Entries;
use crate::sheet::whole::Whole;
use crate::sheet::{Frame, quoted};

#[derive(Deserialize)]
struct Atlas {
    frames: Option<Entries<Entry>>,
    /// TexturePacker's layout for Phaser 3, with an atlas for each picture.
    #[serde(default)]
    textures: Vec<Atlas>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    filename: Option<String>,
    frame: Option<Area>,
    rotated: Option<bool>,
    sprite_source_size: Option<Area>,
    source_size: Option<Sides>,
    /// Only our own JSON has these.
    rings: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct Area {
    x: Whole,
    y: Whole,
    w: Whole,
    h: Whole,
}

#[derive(Deserialize)]
struct Sides {
    w: Whole,
    h: Whole,
}

pub fn frames(text: &str) -> Result<Vec<Frame>> {
    let mut atlas: Atlas = serde_json::from_str(text).map_err(|error| {
        anyhow!("the JSON is damaged, or is no atlas ({error}); export it again")
    })?;
    if atlas.textures.len() > 1 {
        bail!("it covers {} pictures; export an atlas for each", atlas.textures.len());
    }
    let entries = atlas.frames.or_else(|| atlas.textures.pop()?.frames);
    let Entries(entries) = entries
        .with_context(|| format!("this JSON has no \"frames\", so it is no atlas; {KINDS}"))?;
    entries.into_iter().zip(1..).map(|((key, entry), number)| frame(key, entry, number)).collect()
}

fn frame(key: Option<String>, entry: Entry, number: usize) -> Result<Frame> {
    let name = key
        .or(entry.filename)
        .with_context(|| format!("frame {number} has no \"filename\"; give it one"))?;
    if entry.rings.is_some() {
        bail!("this is a file of outlines, not an atlas; {KINDS}");
    }
    let area = entry
        .frame
        .with_context(|| format!("frame {} does not say where it is; {KINDS}", quoted(&name)))?;
    // The width and height are upright.
    let upright = Size::new(area.w.0, area.h.0);
    let is_rotated = entry.rotated.unwrap_or(false);
    let stored = if is_rotated { Size::new(upright.height, upright.width) } else { upright };
    Ok(Frame {
        name,
        file_name: String::new(),
        stored: Rect::at(Point::new(area.x.0, area.y.0), stored),
        is_rotated,
        size: entry.source_size.map_or(upright, |Sides { w, h }| Size::new(w.0, h.0)),
        offset: entry.sprite_source_size.map_or(Point::ZERO, |area| Point::new(area.x.0, area.y.0)),
    })
}
