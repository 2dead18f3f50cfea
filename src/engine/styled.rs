//! Drawing either kind of sprite with any transform, opacity and blend.
//!
//! One loop does it all. It fetches a row of the sprite, and then combines that row with the
//! target. Fetching knows nothing about blends, and combining knows nothing about transforms, so
//! each works with any form of the other.

use super::{AlphaSprite, Blend, Color, Format, Rgb565, Sprite, Surface, fast};
use crate::geometry::{Point, Sampler, Size, Transform};

/// How [`Surface::draw_styled`] draws a sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub(super) transform: Option<Transform>,
    pub(super) opacity: u8,
    pub(super) blend: Blend,
}

impl Style {
    /// No transform, an opacity of 255, and [`Blend::Over`].
    pub const fn new() -> Self {
        Self { transform: None, opacity: 255, blend: Blend::Over }
    }

    /// Mirrors, scales or turns the sprite. This replaces any transform that the style had.
    #[must_use]
    pub const fn transform(self, transform: Transform) -> Self {
        Self { transform: Some(transform), ..self }
    }

    /// Fades the whole sprite. At 0 nothing is drawn, and at 255 the sprite is not faded.
    #[must_use]
    pub const fn opacity(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    /// Chooses whether the sprite acts like paint or like light.
    #[must_use]
    pub const fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }
}

impl Default for Style {
    fn default() -> Self {
        Self::new()
    }
}

/// Either kind of sprite. [`Surface::draw_styled`] makes this from `&sprite` by itself.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum AnySprite<'a, F: Format = Rgb565> {
    /// A sprite whose pixels are each solid or transparent.
    Keyed(&'a Sprite<F>),
    /// A sprite with an alpha for each pixel.
    Alpha(&'a AlphaSprite<F>),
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

impl<F: Format> AnySprite<'_, F> {
    fn size(self) -> Size {
        match self {
            Self::Keyed(sprite) => sprite.size(),
            Self::Alpha(sprite) => sprite.size(),
        }
    }

    /// A pixel's premultiplied colour and its alpha. Any point outside the sprite is transparent.
    fn fetch(self, at: Point) -> (Color, u8) {
        let pixel = match self {
            Self::Keyed(sprite) => sprite.get(at).map(|color| (color, 255)),
            Self::Alpha(sprite) => sprite.get(at),
        };
        pixel.unwrap_or((Color::BLACK, 0))
    }
}

impl<F: Format> Surface<F> {
    /// Draws a [`Sprite`] or an [`AlphaSprite`] with any transform, opacity and blend.
    ///
    /// The transform's [pivot](Transform::about) lands on `at`. With no pivot, the top left of the
    /// result does. A transform that flattens the sprite draws nothing. The call allocates nothing,
    /// and its cost follows the area that shows, so the result may be of any size.
    ///
    /// At 16 bits, many faint layers turn a grey green, because green has finer steps than red and
    /// blue. Use a 32-bit surface for smoke or light that builds up in that way.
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
    #[inline]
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
        let Ok(sampler) = Sampler::new(transform) else { return };
        let visible = transform.bounds().moved(at).intersection(self.clip());
        for y in visible.top..visible.bottom {
            let fetch = |x| sprite.fetch(sampler.source_of(Point::new(x, y) - at));
            let fetched = (visible.left..visible.right).map(fetch);
            for (old, new) in self.row_within(visible, y).iter_mut().zip(fetched) {
                *old = F::pack(style.blend.combine(F::unpack(*old), new, style.opacity));
            }
        }
    }
}
