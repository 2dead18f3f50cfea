//! Text in its font's own colours. It becomes a sprite, so whatever draws a sprite can draw it.

use anyhow::{Result, ensure};

use super::key_clashes::{KeyClashes, choose_key};
use crate::engine::picture::{Dot, Inks};
use crate::engine::{BitmapFont, Color, Depth, Sprite, Surface};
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
        let mut surface = Surface::<D>::new(self.measure(text))?;
        let ink = text.chars().flat_map(|character| &self.glyph(character).ink);
        let seldom_used = Dot { at: Point::ZERO, color: Color::hex(0xFF00FF), index: 255 };
        let key = choose_key::<D>(seldom_used.pixel::<D>(), ink.map(Dot::pixel::<D>));
        surface.pixels.fill(key);

        let mut clashes = Vec::new();
        for (line, row) in text.lines().zip(0..) {
            for (left, glyph) in self.lay_out(line) {
                let corner = surface.index(Point::new(left, row * self.line_height()));
                for dot in &glyph.ink {
                    let (index, pixel) = (corner + surface.index(dot.at), dot.pixel::<D>());
                    surface.pixels[index] = pixel;
                    if pixel == key {
                        clashes.push(Point::new(left, row * self.line_height()) + dot.at);
                    }
                }
            }
        }
        // A cache would take longer to make than it could save.
        Ok(Sprite {
            surface,
            key,
            clashes: KeyClashes::from_places(clashes),
            cache: Default::default(),
        })
    }
}
