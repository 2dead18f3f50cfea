//! The public-domain X11 fonts that embedded-graphics carries, read out of their one-bit sheets.

use std::sync::LazyLock;

use anyhow::Result;
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::mono_font::iso_8859_1::{FONT_6X10, FONT_6X13, FONT_7X14_BOLD};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{OriginDimensions, Point as SheetPoint};

use super::font::{BitmapFont, Dot, Glyph, Inks};
use crate::engine::{Color, Format, Sprite, Xrgb8888};
use crate::geometry::{Point, Rect, Size};

/// A built-in font. Each has the Latin-1 characters, and shows any other as a [`BitmapFont`] does.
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
    /// The size of the cells that [`Surface::text`](crate::Surface::text) would fill.
    pub fn measure(self, text: &str) -> Size {
        self.as_ref().measure(text)
    }

    /// The distance from one line to the next.
    pub fn line_height(self) -> i32 {
        self.as_ref().line_height()
    }

    /// Breaks text into lines that fit a width, as [`BitmapFont::wrap`] does.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        self.as_ref().wrap(text, width)
    }

    /// A white sprite of some text, to tint or to turn.
    ///
    /// # Errors
    /// Fails if the text is over [`Size`]'s limits.
    pub fn sprite<F: Format>(self, text: &str) -> Result<Sprite<F>> {
        self.as_ref().sprite(text)
    }
}

impl AsRef<BitmapFont> for Font {
    fn as_ref(&self) -> &BitmapFont {
        // The narrower space brings the tutorial's instruction line to the original's width.
        static SYSTEM: LazyLock<BitmapFont> = LazyLock::new(|| read(&FONT_7X14_BOLD, 1, 6));
        static REGULAR: LazyLock<BitmapFont> = LazyLock::new(|| read(&FONT_6X13, 0, 6));
        static SMALL: LazyLock<BitmapFont> = LazyLock::new(|| read(&FONT_6X10, 0, 6));
        match self {
            Self::System => &SYSTEM,
            Self::Regular => &REGULAR,
            Self::Small => &SMALL,
        }
    }
}

/// Each glyph gets `padding` blank rows above it and below.
fn read(font: &MonoFont, padding: i32, space_width: i32) -> BitmapFont {
    let size = Size::new(font.character_size.width as i32, font.character_size.height as i32);
    let columns = font.image.size().width as i32 / size.width;
    let glyph_of = |character: char| {
        let index = font.glyph_mapping.index(character) as i32;
        let corner = Point::new(index % columns * size.width, index / columns * size.height);
        let is_ink = |&at: &Point| {
            let Point { x, y } = corner + at;
            font.image.pixel(SheetPoint::new(x, y)) == Some(BinaryColor::On)
        };
        let dot = |at| Dot { at: at + Point::new(0, padding), color: Color::WHITE, index: 0 };
        let ink = Rect::from(size).points().filter(is_ink).map(dot);
        let width = if character == ' ' { space_width } else { size.width };
        (character, Glyph::new(ink.collect(), width))
    };
    let cell = Size::new(size.width, size.height + 2 * padding);
    let glyphs = (' '..='~').chain('\u{A0}'..='ÿ').map(glyph_of).collect();
    BitmapFont::from_glyphs(cell, glyphs, Inks::of_depth::<Xrgb8888>())
}
