//! Bitmap text.
//!
//! A glyph is the picture of one character. A font file has a bit for each of its pixels. On
//! loading, the bits that are 1 become a list of points, which is called the glyph's `ink`. To draw
//! text, a pen starts at the left, inks one glyph, and advances past it.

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
        // These places count the font's own pixels from `at`. Each becomes a square on the surface.
        let mut top = 0;
        for line in text.lines() {
            for (left, glyph) in font.lay_out(line) {
                for dot in &glyph.ink {
                    let pixel = Rect::at(Point::new(left, top) + dot.at, Size::new(1, 1));
                    self.fill(pixel.scaled_and_moved(scale, at), Borrowed(&mut paint));
                }
            }
            top = font.line_height().saturating_add(top);
        }
    }
}

impl BitmapFont {
    /// Each glyph of one line, with the x of its left side. Drawing, measuring and wrapping all go
    /// by this.
    pub(in crate::engine) fn lay_out(&self, line: &str) -> impl Iterator<Item = (i32, &Glyph)> {
        let mut pen = 0;
        line.chars().map(move |character| {
            let (left, glyph) = (pen, self.glyph(character));
            pen = glyph.advance.saturating_add(pen);
            (left, glyph)
        })
    }

    /// The size of some text. Each line ends with its last character, and not with a gap after it.
    pub fn measure(&self, text: &str) -> Size {
        let mut size = Size::new(0, 0);
        for line in text.lines() {
            if let Some((left, glyph)) = self.lay_out(line).last() {
                size.width = size.width.max(left.saturating_add(glyph.width));
            }
            size.height = size.height.saturating_add(self.line_height());
        }
        size
    }

    /// The distance from one line to the next.
    pub fn line_height(&self) -> i32 {
        self.cell.height
    }
}
