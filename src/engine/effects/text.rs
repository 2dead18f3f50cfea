//! Bitmap text. A glyph is the picture of one character, kept as a list of its inked pixels. A pen
//! moves along each line, and each glyph is drawn where the pen is.

use crate::engine::paint::Borrowed;
use crate::engine::picture::Glyph;
use crate::engine::{BitmapFont, Depth, Paint, Surface, fast};
use crate::geometry::{Point, Rect, Size};

impl<D: Depth> Surface<D> {
    /// Draws text with the top left of its first cell on `at`. The background shows through, and
    /// `\n` starts a new line. `font` is a [`Font`](crate::Font), or `&font` for a [`BitmapFont`].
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
        let font = font.as_ref();
        if fast::text(self, at, text, font, &mut paint, scale) {
            return;
        }
        // The pen counts the font's own pixels from `at`, so measure the clip in that way too.
        let visible = self.clip.unscaled(scale, at);
        font.lay_out(text, visible, |pen, glyph| {
            for &dot in &glyph.ink {
                let pixel = Rect::at(pen + dot, Size::new(1, 1));
                self.fill(pixel.scaled_and_moved(scale, at), Borrowed(&mut paint));
            }
        });
    }
}

impl BitmapFont {
    /// Moves a pen through the text from (0, 0), and calls `draw` for each glyph that is `visible`.
    #[inline]
    pub(in crate::engine) fn lay_out<'a>(
        &'a self,
        text: &str,
        visible: Rect,
        mut draw: impl FnMut(Point, &'a Glyph),
    ) {
        let mut pen = Point::ZERO;
        for line in text.lines() {
            if pen.y >= visible.bottom {
                break;
            }
            for character in line.chars() {
                let cell = Rect::at(pen, self.cell);
                if cell.bottom <= visible.top || cell.left >= visible.right {
                    break;
                }
                let glyph = self.glyph(character);
                if cell.right > visible.left {
                    draw(pen, glyph);
                }
                pen += Point::new(glyph.advance, 0);
            }
            pen.x = 0;
            pen += Point::new(0, self.line_height());
        }
    }

    /// The size of the cells that [`Surface::text`] would fill.
    pub fn measure(&self, text: &str) -> Size {
        let mut size = Size::new(0, 0);
        for line in text.lines() {
            let mut width: i32 = 0;
            for character in line.chars() {
                width = width.saturating_add(self.glyph(character).advance);
            }
            size.width = size.width.max(width);
            size.height = size.height.saturating_add(self.line_height());
        }
        size
    }

    /// The distance from one line to the next.
    pub fn line_height(&self) -> i32 {
        self.cell.height
    }
}

#[cfg(test)]
#[test]
fn only_the_characters_that_show_are_laid_out() {
    let text = "abcdef\n".repeat(100_000);
    let font = crate::Font::Small.as_ref();
    let mut shown = Vec::new();
    font.lay_out(&text, Rect::new(6, 500_000, 13, 500_010), |pen, glyph| shown.push((pen, glyph)));
    let b = (Point::new(6, 500_000), font.glyph('b'));
    assert_eq!(shown, [b, (Point::new(12, 500_000), font.glyph('c'))]);
}
