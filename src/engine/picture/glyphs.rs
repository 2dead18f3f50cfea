//! The public-domain X11 fonts that embedded-graphics carries, read out of their one-bit sheets.

use std::sync::LazyLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::mono_font::iso_8859_1::{FONT_6X10, FONT_6X13, FONT_7X14_BOLD};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{OriginDimensions, Point as SheetPoint};

use crate::geometry::{Point, Rect, Size};

pub static SYSTEM: LazyLock<Glyphs> = LazyLock::new(|| Glyphs::read(&FONT_7X14_BOLD, 1));
pub static REGULAR: LazyLock<Glyphs> = LazyLock::new(|| Glyphs::read(&FONT_6X13, 0));
pub static SMALL: LazyLock<Glyphs> = LazyLock::new(|| Glyphs::read(&FONT_6X10, 0));

/// The inked pixels of every Latin-1 character, measured from the top left of its cell.
pub struct Glyphs {
    pub cell: Size,
    ink: Vec<Vec<Point>>,
}

impl Glyphs {
    /// Each glyph gets `padding` blank rows above it and below.
    fn read(font: &MonoFont, padding: i32) -> Self {
        let size = Size::new(font.character_size.width as i32, font.character_size.height as i32);
        let columns = font.image.size().width as i32 / size.width;
        let ink_of = |character: char| {
            let index = font.glyph_mapping.index(character) as i32;
            let corner = Point::new(index % columns * size.width, index / columns * size.height);
            let is_ink = |&at: &Point| {
                let Point { x, y } = corner + at;
                font.image.pixel(SheetPoint::new(x, y)) == Some(BinaryColor::On)
            };
            Rect::from(size).points().filter(is_ink).map(|at| at + Point::new(0, padding)).collect()
        };
        let cell = Size::new(size.width, size.height + 2 * padding);
        Self { cell, ink: ('\0'..='\u{FF}').map(ink_of).collect() }
    }

    /// A character outside Latin-1 gets the question mark's.
    #[inline]
    pub fn ink(&self, character: char) -> &[Point] {
        self.ink.get(character as usize).unwrap_or(&self.ink[usize::from(b'?')])
    }
}
