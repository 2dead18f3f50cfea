//! Joining the scripts, the game and its assets into one file.

use std::io::Write;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::assets::Asset;

const TEMPLATE: &str = include_str!("page.html");

/// They become one script, in this order.
const SCRIPTS: [&str; 11] = [
    include_str!("js/common.js"),
    include_str!("js/notices.js"),
    include_str!("js/files.js"),
    include_str!("js/saves.js"),
    include_str!("js/wasi_files.js"),
    include_str!("js/wasi.js"),
    include_str!("js/clock.js"),
    include_str!("js/display.js"),
    include_str!("js/keyboard.js"),
    include_str!("js/pointers.js"),
    include_str!("js/main.js"),
];

#[derive(Serialize)]
pub struct Settings<'a> {
    pub name: &'a str,
    pub saves: &'a str,
    /// The keys for a touch screen. With `None`, it has no arrows either.
    pub keys: Option<&'a [String]>,
}

/// The user's files are packed, and then written in base64. So none of them can become markup.
/// The package is a line of JSON, then each asset, and then the module.
pub fn page(settings: &Settings, module: &[u8], assets: &[Asset]) -> Result<String> {
    let lengths = Vec::from_iter(assets.iter().map(|asset| (&asset.name, asset.bytes.len())));
    let mut package = GzEncoder::new(Vec::new(), Compression::best());
    writeln!(package, "{}", serde_json::to_string(&(settings, lengths))?)?;
    for asset in assets {
        package.write_all(&asset.bytes)?;
    }
    package.write_all(module)?;
    Ok(TEMPLATE
        .replace("/* page.css */", include_str!("page.css"))
        .replace("/* scripts */", &SCRIPTS.join("\n"))
        .replace("<!-- package -->", &BASE64_STANDARD.encode(package.finish()?))
        .replace("<!-- name -->", &quick_xml::escape::escape(settings.name)))
}

/// Whether a file starts and ends as a page of ours does.
pub fn is_ours(file: &[u8]) -> bool {
    let start = TEMPLATE.split_inclusive('\n').take(2).collect::<String>();
    file.starts_with(start.as_bytes()) && file.trim_ascii_end().ends_with(b"</html>")
}
