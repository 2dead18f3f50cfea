//! Bitmap text.
//!
//! A glyph is the picture of one character. A font file has a bit for each of its pixels. On
//! loading, the bits that are 1 become a list of points, which is called the glyph's `ink`. To draw
//! text, a pen starts at the left, inks one glyph, and advances by that glyph's width.

use crate::engine::paint::Borrowed;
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
        // The pen counts the font's own pixels from `at`. Each becomes a square on the surface.
        let mut pen = Point::ZERO;
        for line in text.lines() {
            for character in line.chars() {
                let glyph = font.glyph(character);
                for &dot in &glyph.ink {
                    let square = Rect::at(pen + dot, Size::new(1, 1)).scaled_and_moved(scale, at);
                    self.fill(square, Borrowed(&mut paint));
                }
                pen += Point::new(glyph.advance, 0);
            }
            pen.x = 0;
            pen += Point::new(0, font.line_height());
        }
    }
}

impl BitmapFont {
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
