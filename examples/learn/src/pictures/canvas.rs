//! Putting pictures together, writing on them and saving them.

use std::path::Path;

use anyhow::{Context, Result};
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::ascii::FONT_7X14_BOLD as FONT;

use crate::checker::answers::{self, Point, Size};
use crate::drawing::{Drawing, Kind, pixels};

/// The width and height of a character.
pub const GLYPH: Size = (7, 14);

/// A character's rows, as `glyph` takes them. The font is X11's, which is in the public domain.
pub fn rows_of(character: char) -> Vec<u8> {
    let index = FONT.glyph_mapping.index(character) as i32;
    // The font is a sheet with 16 characters to a row.
    let (left, top) = (index % 16 * GLYPH.0, index / 16 * GLYPH.1);
    let mut rows = vec![0; GLYPH.1 as usize];
    for (x, y) in pixels(GLYPH) {
        let is_ink = FONT.image.pixel((left + x, top + y).into()).is_some_and(|it| it.is_on());
        rows[y as usize] |= u8::from(is_ink) << (6 - x);
    }
    rows
}

impl Drawing {
    /// A picture in colour.
    pub fn painted(size: Size, color: impl FnMut(Point) -> u32) -> Self {
        Self::from_fn(Kind::Color, size, color)
    }

    pub fn enlarged(&self, zoom: i32) -> Self {
        let size = (self.size.0 * zoom, self.size.1 * zoom);
        Self::painted(size, |(x, y)| self.color((x / zoom, y / zoom)))
    }

    pub fn paste(&mut self, other: &Self, at: Point) {
        for (x, y) in pixels(other.size) {
            self.set((at.0 + x, at.1 + y), other.color((x, y)));
        }
    }

    /// Like `paste`, but it leaves out what is black.
    pub fn paste_keyed(&mut self, other: &Self, at: Point) {
        for (x, y) in pixels(other.size).filter(|&at| other.get(at) != Some(0)) {
            self.set((at.0 + x, at.1 + y), other.color((x, y)));
        }
    }

    /// A `plot` that draws on this picture.
    pub fn pen(&mut self, color: u32) -> impl FnMut(i32, i32) {
        move |x, y| self.set((x, y), color)
    }

    pub fn write(&mut self, at: Point, text: &str, color: u32) {
        for (character, x) in text.chars().zip((at.0..).step_by(GLYPH.0 as usize)) {
            answers::glyph(&rows_of(character), (x, at.1), &mut self.pen(color));
        }
    }

    pub fn save(&self, path: &Path, compression: png::Compression) -> Result<()> {
        let mut bytes = Vec::new();
        for at in pixels(self.size) {
            bytes.extend(&self.color(at).to_be_bytes()[1..]);
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.0 as u32, self.size.1 as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(compression);
        encoder.set_filter(png::Filter::Up);
        encoder.write_header()?.write_image_data(&bytes)?;
        std::fs::write(path, file).with_context(|| {
            format!("Cannot save {}. Close any program that holds it", path.display())
        })
    }
}
