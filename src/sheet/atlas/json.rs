//! TexturePacker's, Aseprite's and Phaser's JSON, in which the frames are an object or a list.

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::page::{KINDS, PIVOT, POLYGON, Page};
use crate::geometry::{Point, Rect, Size};
use crate::sheet::entries::Entries;
use crate::sheet::numbers::rounded_down;
use crate::sheet::{AtlasFrame, quoted};

#[derive(Deserialize)]
struct Texture {
    frames: Option<Entries<Entry>>,
    /// The picture's name, size and scale are in `meta`, except in Phaser's multi-atlas. There they
    /// stand beside the frames of each of the `textures`.
    #[serde(default)]
    meta: Value,
    #[serde(default)]
    image: Value,
    #[serde(default)]
    size: Value,
    #[serde(default)]
    scale: Value,
    #[serde(default)]
    textures: Vec<Texture>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    filename: Option<String>,
    frame: Option<Area>,
    rotated: Option<bool>,
    trimmed: Option<Value>,
    sprite_source_size: Option<Area>,
    source_size: Option<Sides>,
    vertices: Option<IgnoredAny>,
    pivot: Option<Value>,
    anchor: Option<Value>,
    /// Only our own JSON has these.
    rings: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Area {
    x: f64,
    y: f64,
    w: f64,
    h: f64,
}

#[derive(Deserialize)]
struct Sides {
    w: f64,
    h: f64,
}

impl Area {
    fn corner_and_size(self) -> (Point, Size) {
        let corner = Point::new(rounded_down(self.x), rounded_down(self.y));
        (corner, Sides { w: self.w, h: self.h }.size())
    }
}

impl Sides {
    fn size(self) -> Size {
        Size::new(rounded_down(self.w), rounded_down(self.h))
    }
}

pub fn pages(text: &str) -> Result<Vec<Page>> {
    let atlas: Texture = serde_json::from_str(text).map_err(|error| {
        anyhow!("the JSON is damaged, or is no atlas ({error}); export it again")
    })?;
    if atlas.frames.is_some() || atlas.textures.is_empty() {
        return Ok(vec![page(atlas)?]);
    }
    atlas.textures.into_iter().map(page).collect()
}

fn page(texture: Texture) -> Result<Page> {
    let Entries(entries) = texture
        .frames
        .with_context(|| format!("this JSON has no \"frames\", so it is no atlas; {KINDS}"))?;
    let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let size = |value: &Value| Sides::deserialize(value).ok().map(Sides::size);
    let mut page = Page::default();
    page.picture = texture.image.as_str().unwrap_or_default().into();
    page.size = size(&texture.size).or(size(&texture.meta["size"]));
    page.scale = number(&texture.scale).or(number(&texture.meta["scale"]));

    for ((key, entry), number) in entries.into_iter().zip(1..) {
        let name = key.or(entry.filename.clone());
        let name =
            name.with_context(|| format!("frame {number} has no \"filename\"; give it one"))?;
        let has_pivot = entry.pivot.iter().chain(&entry.anchor).any(is_unusual_pivot);
        let unapplied = [(POLYGON, entry.vertices.is_some()), (PIVOT, has_pivot)];
        page.add(frame(name, entry)?, unapplied)?;
    }
    Ok(page)
}

/// Packers write the middle or the top left by default, and engines use one of those unasked.
fn is_unusual_pivot(pivot: &Value) -> bool {
    let place = [&pivot["x"], &pivot["y"]].map(|share| share.as_f64().unwrap_or(0.0));
    place != [0.0, 0.0] && place != [0.5, 0.5]
}

fn frame(name: String, entry: Entry) -> Result<AtlasFrame> {
    ensure!(entry.rings.is_none(), "this is a file of outlines, not an atlas; {KINDS}");
    let area = entry
        .frame
        .with_context(|| format!("frame {} does not say where it is; {KINDS}", quoted(&name)))?;
    // The width and height are those of the upright frame.
    let (corner, upright) = area.corner_and_size();
    let is_rotated = entry.rotated.unwrap_or(false);
    let stored = if is_rotated { Size::new(upright.height, upright.width) } else { upright };
    let (trim, art) =
        entry.sprite_source_size.map_or((Point::ZERO, upright), Area::corner_and_size);

    // Phaser and Pixi ignore the offset of a frame that says it is not trimmed.
    let trim = if entry.trimmed == Some(false.into()) { Point::ZERO } else { trim };
    // Aseprite's inner padding counts in `frame` on all four sides, but not in `spriteSourceSize`.
    let extra = Point::new(upright.width, upright.height) - Point::new(art.width, art.height);
    let is_padded = extra.x == extra.y && extra.x > 0 && extra.x % 2 == 0;
    let padding = if is_padded { extra.x / 2 } else { 0 };
    Ok(AtlasFrame {
        name,
        area: Rect::at(corner, stored),
        size: entry.source_size.map_or(if is_padded { art } else { upright }, Sides::size),
        is_rotated,
        offset: trim - Point::new(padding, padding),
    })
}
