//! Bitmap text, from the public-domain X11 fonts that embedded-graphics carries.

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{MonoFont, iso_8859_1 as fonts};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{OriginDimensions, Point as SheetPoint};

use super::{Color, Format, Surface};
use crate::geometry::{Point, Rect, Size};

/// A built-in font. Each has the Latin-1 characters, and shows any other as `?`.
///
/// ```
/// # use retroblit::{Font, Size};
/// assert_eq!(Font::Regular.measure("two\nlines"), Size::new(30, 26));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Font {
    /// Bold, 7 pixels a character and 16 a line: the stand-in for Windows' System font.
    #[default]
    System,
    /// 6 pixels a character and 13 a line.
    Regular,
    /// 6 pixels a character and 10 a line.
    Small,
}

impl Font {
    /// The size of the cells that [`Surface::text`] would fill.
    pub fn measure(self, text: &str) -> Size {
        let width = |line: &str| line.chars().map(|c| self.advance(c)).fold(0, i32::saturating_add);
        let lines = i32::try_from(text.lines().count()).unwrap_or(i32::MAX);
        Size::new(
            text.lines().map(width).max().unwrap_or(0),
            lines.saturating_mul(self.line_height()),
        )
    }

    /// The distance from one line to the next.
    pub fn line_height(self) -> i32 {
        if self == Self::System { 16 } else { self.glyphs().character_size.height as i32 }
    }

    fn advance(self, character: char) -> i32 {
        // The narrower space brings the tutorial's instruction line to the original's width.
        let narrower = self == Self::System && character == ' ';
        self.glyphs().character_size.width as i32 - i32::from(narrower)
    }

    fn glyphs(self) -> &'static MonoFont<'static> {
        match self {
            Self::System => &fonts::FONT_7X14_BOLD,
            Self::Regular => &fonts::FONT_6X13,
            Self::Small => &fonts::FONT_6X10,
        }
    }
}

impl<F: Format> Surface<F> {
    /// Draws text with the top left of its first cell on `at`. The background shows through, and
    /// `\n` starts a new line.
    pub fn text(&mut self, at: Point, text: &str, font: Font, color: Color) {
        let padding = (font.line_height() - font.glyphs().character_size.height as i32) / 2;
        let mut line_start = at + Point::new(0, padding);
        for line in text.lines() {
            let mut pen = line_start;
            for character in line.chars() {
                self.glyph(pen, character, font.glyphs(), color);
                pen += Point::new(font.advance(character), 0);
            }
            line_start += Point::new(0, font.line_height());
        }
    }

    /// A font is a one-bit sheet with a glyph in each cell.
    fn glyph(&mut self, at: Point, character: char, font: &MonoFont, color: Color) {
        let cell = Size::new(font.character_size.width as i32, font.character_size.height as i32);
        let columns = font.image.size().width as i32 / cell.width;
        let index = font.glyph_mapping.index(character) as i32;
        let corner = Point::new(index % columns * cell.width, index / columns * cell.height);
        for pixel in Rect::at(at, cell).intersection(self.clip()).points() {
            let Point { x, y } = corner + (pixel - at);
            if font.image.pixel(SheetPoint::new(x, y)) == Some(BinaryColor::On) {
                self.plot(pixel, color);
            }
        }
    }
}
