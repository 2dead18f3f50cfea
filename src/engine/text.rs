//! Bitmap text. A glyph is the picture of one character, kept as a list of its inked pixels.

use super::picture::glyphs::{self, Glyphs};
use super::{Color, Format, Surface, fast};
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
        self.glyphs().cell.height
    }

    /// The characters whose cells meet `visible`, each with its cell's top left.
    pub(super) fn lay_out(self, text: &str, visible: Rect) -> impl Iterator<Item = (Point, char)> {
        let cell = self.glyphs().cell;
        let lines = (0..visible.bottom).step_by(cell.height as usize).zip(text.lines());
        let lines = lines.skip_while(move |&(y, _)| y <= visible.top.saturating_sub(cell.height));
        lines.flat_map(move |(y, line)| {
            let placed = line.chars().scan(Point::new(0, y), move |pen, character| {
                let corner = *pen;
                pen.x = pen.x.saturating_add(self.advance(character));
                (corner.x < visible.right).then_some((corner, character))
            });
            placed.skip_while(move |(corner, _)| corner.x + cell.width <= visible.left)
        })
    }

    fn advance(self, character: char) -> i32 {
        // The narrower space brings the tutorial's instruction line to the original's width.
        let narrower = self == Self::System && character == ' ';
        self.glyphs().cell.width - i32::from(narrower)
    }

    pub(super) fn glyphs(self) -> &'static Glyphs {
        match self {
            Self::System => &glyphs::SYSTEM,
            Self::Regular => &glyphs::REGULAR,
            Self::Small => &glyphs::SMALL,
        }
    }
}

impl<F: Format> Surface<F> {
    /// Draws text with the top left of its first cell on `at`. The background shows through, and
    /// `\n` starts a new line.
    #[doc(alias = "DrawText")]
    pub fn text(&mut self, at: Point, text: &str, font: Font, color: Color) {
        self.text_scaled(at, text, font, color, 1);
    }

    /// Like [`text`](Self::text), with each pixel of the font `scale` pixels square. It covers
    /// `font.measure(text) * scale`. A scale under 1 draws nothing.
    pub fn text_scaled(&mut self, at: Point, text: &str, font: Font, color: Color, scale: i32) {
        if scale < 1 {
            return;
        }
        if fast::text(self, at, text, font, color, scale) {
            return;
        }
        let visible = self.clip().unscaled(scale, at);
        for (pen, character) in font.lay_out(text, visible) {
            for &dot in font.glyphs().ink(character) {
                let square = Rect::at(pen + dot, Size::new(1, 1)).scaled_and_moved(scale, at);
                self.fill(square, color);
            }
        }
    }
}

#[cfg(test)]
#[test]
fn only_the_characters_that_show_are_laid_out() {
    let text = "abcdef\n".repeat(100_000);
    let shown: Vec<_> = Font::Small.lay_out(&text, Rect::new(6, 500_000, 13, 500_010)).collect();
    assert_eq!(shown, [(Point::new(6, 500_000), 'b'), (Point::new(12, 500_000), 'c')]);
}
