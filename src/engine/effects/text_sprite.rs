//! Text in its font's own colours. It becomes a sprite, so whatever draws a sprite can draw it.

use anyhow::{Result, ensure};

use crate::engine::picture::Inks;
use crate::engine::{BitmapFont, Depth, Sprite, fast};
use crate::geometry::Point;

impl BitmapFont {
    /// A sprite of some text, with the colours that its letters have on the sheet. At 8 bits it has
    /// the sheet's indices. Its size is what [`measure`](Self::measure) gives.
    ///
    /// It is quick enough to make in every frame.
    ///
    /// ```
    /// # use retroblit::*;
    /// let sheet: Sprite = Sprite::load("assets/font.png", ColorKey::default())?;
    /// let font = BitmapFont::new(&sheet, Size::new(8, 8), "ABCDEFGHIJKLMNOPQRSTUVWXYZ")?;
    /// let mut surface: Surface = Surface::new(Size::new(320, 200))?;
    /// surface.draw_styled(&font.sprite("GAME OVER")?, Point::ZERO, Style::new().opacity(128));
    /// # anyhow::Ok(())
    /// ```
    ///
    /// # Errors
    /// Fails if the text is over [`Size`](crate::Size)'s limits. It also fails if an 8-bit sprite
    /// is wanted from a sheet that had no indices, or any other from an 8-bit sprite's font.
    #[doc(alias = "TTF_RenderText")]
    pub fn sprite<D: Depth>(&self, text: &str) -> Result<Sprite<D>> {
        let needs = Inks::of_depth::<D>();
        ensure!(
            self.inks.indices || !needs.indices,
            "this font has no indices to draw at 8 bits. Read it from a `Palette::sprite`, or draw \
             it in one index with `text`."
        );
        ensure!(
            self.inks.colors || !needs.colors,
            "this font was read from an 8-bit sprite, so it has no colours. Read it from a \
             `Sprite` of 16 or 32 bits."
        );
        let size = self.measure(text);
        size.checked_area()?;
        match fast::text_sprite(self, text, size) {
            Some(sprite) => Ok(sprite),
            None => self.plain_sprite(text),
        }
    }

    pub(in crate::engine) fn plain_sprite<D: Depth>(&self, text: &str) -> Result<Sprite<D>> {
        let size = self.measure(text);
        let mut pixels = vec![None; size.checked_area()?];
        for (line, row) in text.lines().zip(0..) {
            for (left, glyph) in self.lay_out(line) {
                for dot in &glyph.ink {
                    let at = Point::new(left, row * self.line_height()) + dot.at;
                    pixels[(at.y * size.width + at.x) as usize] = Some(dot.pixel::<D>());
                }
            }
        }
        Ok(Sprite::from_pixels(size, D::Pixel::default(), pixels.iter().copied()))
    }
}
