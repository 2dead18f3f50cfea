//! TexturePacker's, Aseprite's and Phaser's JSON, in which the frames are an object or a list.

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::page::{KINDS, Page};
use super::{animation, tags};
use crate::collision::Outline;
use crate::geometry::{Point, Rect, Size, Vec2};
use crate::sheet::entries::Entries;
use crate::sheet::numbers::rounded_down;
use crate::sheet::{AtlasFrame, plain_words, quoted};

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
    /// With polygon packing, these are corners in the sheet, and the triangles between them.
    #[serde(rename = "verticesUV")]
    vertices_uv: Option<Vec<[f64; 2]>>,
    triangles: Option<Vec<[usize; 3]>>,
    duration: Option<Value>,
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
        anyhow!("the JSON is damaged, or is no atlas ({}); export it again", plain_words(&error))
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

    let mut durations = Vec::new();
    for ((key, entry), count) in entries.into_iter().zip(1..) {
        let name = key.or(entry.filename.clone());
        let name =
            name.with_context(|| format!("frame {count} has no \"filename\"; give it one"))?;
        durations.push((name.clone(), entry.duration.as_ref().and_then(number)));
        page.add(frame(name, entry)?)?;
    }
    page.animations = tags::animations(&texture.meta["frameTags"], &animation::timeline(durations));
    Ok(page)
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
    let claimed_size = entry.source_size.map(Sides::size);

    // Phaser and Pixi ignore the offset and the source size of a frame that is not trimmed.
    let mut frame = AtlasFrame::stored(name, Rect::at(corner, stored), is_rotated);
    let is_trimmed = entry.trimmed != Some(false.into());
    if is_trimmed {
        frame = frame.trimmed(trim, claimed_size.unwrap_or(upright));
    }
    // Aseprite's inner padding counts in `frame` on all four sides, but not in `spriteSourceSize`.
    let extra = Point::new(upright.width, upright.height) - Point::new(art.width, art.height);
    if extra.x == extra.y && extra.x > 0 && extra.x % 2 == 0 {
        frame.padding = extra.x / 2;
        frame.offset -= Point::new(frame.padding, frame.padding);
        frame.size = claimed_size.filter(|_| is_trimmed).unwrap_or(art);
    }
    frame.claimed_size = claimed_size.unwrap_or(frame.size);

    let share = entry.anchor.or(entry.pivot).unwrap_or_default();
    let Size { width, height } = frame.drawn_size;
    let in_pixels = |(x, y): (f64, f64)| Vec2::new(x * f64::from(width), y * f64::from(height));
    frame.pivot = share["x"].as_f64().zip(share["y"].as_f64()).map(in_pixels);
    if let Some((corners, triangles)) = entry.vertices_uv.zip(entry.triangles) {
        let name = || format!("frame {frame} has triangles that cannot be used; export it again");
        frame.polygon = polygon(&corners, &triangles, corner).with_context(name)?;
    }
    Ok(frame)
}

/// The triangles as one shape, in half pixels from `origin`.
fn polygon(
    corners: &[[f64; 2]],
    triangles: &[[usize; 3]],
    origin: Point,
) -> Result<Option<Outline>> {
    let corner = |&index: &usize| {
        let &[x, y] = corners.get(index).context("one names a corner that is not there")?;
        let half_pixels = ((Vec2::new(x, y) - origin.into()) * 2.0).round();
        // The far side of the widest frame is just past what an outline can hold.
        Ok(Point::new(half_pixels.x.min(32_767), half_pixels.y.min(32_767)))
    };
    let ring = |triangle: &[usize; 3]| triangle.iter().map(corner).collect::<Result<Vec<_>>>();
    let rings = triangles.iter().map(ring).collect::<Result<Vec<_>>>()?;
    (!rings.is_empty()).then(|| Outline::from_rings(rings)).transpose()
}
