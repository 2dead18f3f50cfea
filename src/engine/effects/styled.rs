//! Drawing a sprite or a surface with any transform, tint, opacity and blend.
//!
//! `turn.rs` chooses a pixel of the sprite for each pixel of the target, and `blend.rs` mixes
//! the two. Neither knows of the other, so any transform works with any blend.

use super::turn::map_backwards;
use crate::engine::{AlphaSprite, Blend, Color, Format, Sprite, Surface, Xrgb8888, fast};
use crate::geometry::{Point, Size, Transform};

impl<F: Format> Surface<F> {
    /// Draws a [`Sprite`], an [`AlphaSprite`] or another [`Surface`] with any transform, tint,
    /// opacity and blend. Every pixel of a surface is solid, whatever its clip.
    ///
    /// The transform's [pivot](Transform::about) lands on `at`. With no pivot, the top left of the
    /// result does. A transform that flattens the sprite draws nothing. The call allocates nothing,
    /// and its cost follows the area that shows, so the result may be of any size.
    ///
    /// ```
    /// # use retroblit::*;
    /// let ship: Sprite = Sprite::load("assets/circlecol1.bmp", ColorKey::default())?;
    /// let turn = Transform::new(ship.size()).about(Vec2::new(52.0, 60.0)).rotate(30.0);
    /// let mut surface = Surface::new(Size::new(320, 200))?;
    /// surface.draw_styled(&ship, Point::new(160, 100), Style::new().transform(turn).opacity(128));
    /// # anyhow::Ok(())
    /// ```
    #[doc(alias("SDL_RenderCopyEx", "SDL_SetSurfaceBlendMode", "SDL_SetSurfaceAlphaMod"))]
    pub fn draw_styled<'a>(
        &mut self,
        sprite: impl Into<AnySprite<'a, F>>,
        at: Point,
        style: Style,
    ) {
        let sprite = sprite.into();
        if fast::draw_styled(self, sprite, at, &style) {
            return;
        }
        let transform = style.transform.unwrap_or(Transform::new(sprite.size()));
        map_backwards(sprite.size(), transform, at, self.clip, |target, source| {
            let (new, alpha) = sprite.fetch(source);
            let index = self.index(target);
            let old = F::unpack(self.pixels[index]);
            self.pixels[index] = F::pack(style.combine(old, new, alpha));
        });
    }
}

/// How [`Surface::draw_styled`] draws a sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub(in crate::engine) transform: Option<Transform>,
    pub(in crate::engine) tint: Color,
    pub(in crate::engine) flash: (Color, u8),
    pub(in crate::engine) opacity: u8,
    pub(in crate::engine) blend: Blend,
}

impl Style {
    /// No transform, tint or flash, an opacity of 255, and [`Blend::Over`].
    pub const fn new() -> Self {
        let flash = (Color::WHITE, 0);
        Self { transform: None, tint: Color::WHITE, flash, opacity: 255, blend: Blend::Over }
    }

    /// Mirrors, scales or turns the sprite. This replaces any transform that the style had.
    #[must_use]
    pub const fn transform(self, transform: Transform) -> Self {
        Self { transform: Some(transform), ..self }
    }

    /// Multiplies the sprite's colours by this one. White changes nothing.
    #[doc(alias = "SDL_SetSurfaceColorMod")]
    #[must_use]
    pub const fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Mixes the sprite's colours towards this one, after any tint. An `amount` of 0 changes
    /// nothing, and 255 draws a silhouette.
    #[must_use]
    pub const fn flash(self, color: Color, amount: u8) -> Self {
        Self { flash: (color, amount), ..self }
    }

    /// Fades the whole sprite. At 0 nothing is drawn, and at 255 the sprite is not faded.
    #[must_use]
    pub const fn opacity(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    /// Chooses whether the sprite covers, lights or darkens what is under it.
    #[must_use]
    pub const fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// The colour that results when a sprite's premultiplied pixel lands on the `old` one.
    fn combine(&self, old: Color, new: Color, alpha: u8) -> Color {
        let (flash, amount) = self.flash;
        let premultiplied_flash = Color::BLACK.mix(flash, alpha);
        let tinted = new.times(self.tint);
        let flashed = tinted.mix(premultiplied_flash, amount);
        self.blend.combine(old, flashed, alpha, self.opacity)
    }
}

impl Default for Style {
    fn default() -> Self {
        Self::new()
    }
}

/// Whatever [`Surface::draw_styled`] can draw. It makes this from a reference by itself.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum AnySprite<'a, F: Format = Xrgb8888> {
    /// A sprite whose pixels are each solid or transparent.
    Keyed(&'a Sprite<F>),
    /// A sprite with an alpha for each pixel.
    Alpha(&'a AlphaSprite<F>),
    /// A surface, which has no transparent pixel.
    Opaque(&'a Surface<F>),
}

impl<'a, F: Format> From<&'a Sprite<F>> for AnySprite<'a, F> {
    fn from(sprite: &'a Sprite<F>) -> Self {
        Self::Keyed(sprite)
    }
}

impl<'a, F: Format> From<&'a AlphaSprite<F>> for AnySprite<'a, F> {
    fn from(sprite: &'a AlphaSprite<F>) -> Self {
        Self::Alpha(sprite)
    }
}

impl<'a, F: Format> From<&'a Surface<F>> for AnySprite<'a, F> {
    fn from(surface: &'a Surface<F>) -> Self {
        Self::Opaque(surface)
    }
}

impl<F: Format> AnySprite<'_, F> {
    fn size(self) -> Size {
        match self {
            Self::Keyed(sprite) => sprite.size(),
            Self::Alpha(sprite) => sprite.size(),
            Self::Opaque(surface) => surface.size(),
        }
    }

    /// A pixel's premultiplied colour and its alpha. Any point outside the sprite is transparent.
    fn fetch(self, at: Point) -> (Color, u8) {
        let pixel = match self {
            Self::Keyed(sprite) => sprite.get(at).map(|color| (color, 255)),
            Self::Alpha(sprite) => sprite.get(at),
            Self::Opaque(surface) => surface.get(at).map(|color| (color, 255)),
        };
        pixel.unwrap_or((Color::BLACK, 0))
    }
}
