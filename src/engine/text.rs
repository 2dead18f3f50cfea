//! Bitmap text. A glyph is the picture of one character, kept as a list of its inked pixels.

use super::picture::Glyph;
use super::{BitmapFont, Depth, Paint, Surface, fast};
use crate::geometry::{Point, Rect, Size};

impl BitmapFont {
    /// The size of the cells that [`Surface::text`] would fill.
    pub fn measure(&self, text: &str) -> Size {
        let advance = |character| self.glyph(character).advance;
        let width = |line: &str| line.chars().map(advance).fold(0, i32::saturating_add);
        let lines = i32::try_from(text.lines().count()).unwrap_or(i32::MAX);
        Size::new(
            text.lines().map(width).max().unwrap_or(0),
            lines.saturating_mul(self.line_height()),
        )
    }

    /// The distance from one line to the next.
    pub fn line_height(&self) -> i32 {
        self.cell.height
    }

    /// The glyphs whose cells meet `visible`, each with its cell's top left.
    pub(super) fn lay_out(
        &self,
        text: &str,
        visible: Rect,
    ) -> impl Iterator<Item = (Point, &Glyph)> {
        let hidden = visible.top_left() - Point::new(self.cell.width, self.cell.height);
        let lines = (0..visible.bottom).step_by(self.cell.height as usize).zip(text.lines());
        lines.skip_while(move |&(y, _)| y <= hidden.y).flat_map(move |(y, line)| {
            let placed = line.chars().scan(Point::new(0, y), move |pen, character| {
                let corner = *pen;
                let glyph = self.glyph(character);
                pen.x = pen.x.saturating_add(glyph.advance);
                (corner.x < visible.right).then_some((corner, glyph))
            });
            placed.skip_while(move |(corner, _)| corner.x <= hidden.x)
        })
    }
}

impl<D: Depth> Surface<D> {
    /// Draws text with the top left of its first cell on `at`. The background shows through, and
    /// `\n` starts a new line. `font` is a [`Font`](super::Font), or `&font` for a [`BitmapFont`].
    #[doc(alias = "DrawText")]
    pub fn text(
        &mut self,
        at: Point,
        text: &str,
        font: impl AsRef<BitmapFont>,
        paint: impl Paint<D>,
    ) {
        self.text_scaled(at, text, font, paint, 1);
    }

    /// Like [`text`](Self::text), with each pixel of the font `scale` pixels square. It covers
    /// `font.measure(text) * scale`. A scale under 1 draws nothing.
    pub fn text_scaled(
        &mut self,
        at: Point,
        text: &str,
        font: impl AsRef<BitmapFont>,
        mut paint: impl Paint<D>,
        scale: i32,
    ) {
        if scale < 1 {
            return;
        }
        if fast::text(self, at, text, font.as_ref(), &mut paint, scale) {
            return;
        }
        let visible = self.clip().unscaled(scale, at);
        for (pen, glyph) in font.as_ref().lay_out(text, visible) {
            for &dot in &glyph.ink {
                let square = Rect::at(pen + dot, Size::new(1, 1)).scaled_and_moved(scale, at);
                self.paint_area(square, &mut paint);
            }
        }
    }
}

#[cfg(test)]
#[test]
fn only_the_characters_that_show_are_laid_out() {
    let text = "abcdef\n".repeat(100_000);
    let font = super::Font::Small.as_ref();
    let shown: Vec<_> = font.lay_out(&text, Rect::new(6, 500_000, 13, 500_010)).collect();
    let b = (Point::new(6, 500_000), font.glyph('b'));
    assert_eq!(shown, [b, (Point::new(12, 500_000), font.glyph('c'))]);
}
