//! Drawing that mixes with what is already there.
//!
//! Each pixel is unpacked to 8 bits a channel, mixed, and packed again. Packing drops the low bits,
//! so at 16 bits a result is right to within one step of each channel.

use super::{Color, Format, Picture, Rgb565, Sprite, Surface, Xrgb8888, fast};
use crate::geometry::{Point, Rect, Size};

/// How an [`AlphaSprite`] combines with what is under it.
#[doc(alias = "SDL_BlendMode")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blend {
    /// The sprite covers as much as its alpha says, like paint or glass.
    Over,
    /// The sprite's colour times its alpha is added, like light. Each channel stops at 255.
    Add,
}

/// A sprite that keeps its picture's alpha, for soft edges, smoke and glows.
///
/// ```
/// # use retroblit::{AlphaSprite, Blend, Color, Picture, Point, Size, Surface, Xrgb8888};
/// let red_glass = Picture::from_rgba(Size::new(1, 1), vec![255, 0, 0, 51])?;
/// let mut surface = Surface::<Xrgb8888>::new(Size::new(1, 1))?;
/// surface.clear(Color::BLUE);
/// surface.blend(&AlphaSprite::new(&red_glass), Point::ZERO, Blend::Over);
/// assert_eq!(surface.get(Point::ZERO), Some(Color::new(51, 0, 204)));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlphaSprite<F: Format = Rgb565> {
    /// Each pixel is `0xAARRGGBB`, and its colour is already multiplied by its alpha.
    pub(super) surface: Surface<Xrgb8888>,
    /// What `fast/` works out in advance. The plain loops do not use it.
    pub(super) cache: fast::AlphaSpriteCache<F::Pixel>,
}

impl<F: Format> AlphaSprite<F> {
    /// Makes a sprite from a picture. No colour key applies, so a picture without alpha gives a
    /// solid rectangle.
    pub fn new(picture: &Picture) -> Self {
        let pixel = |(color, alpha)| {
            let premultiplied = Color::BLACK.mix(color, alpha);
            u32::from(alpha) << 24 | Xrgb8888::pack(premultiplied)
        };
        let surface = Surface::from_pixels(picture.size(), picture.pixels().map(pixel).collect());
        Self { cache: fast::alpha_sprite_cache::<F>(&surface), surface }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.surface.size()
    }
}

impl<F: Format> Surface<F> {
    /// Draws an [`AlphaSprite`] with its top left on `at`. Each pixel is mixed by its own alpha.
    ///
    /// Where the alpha is 0 nothing changes, and where it is 255, [`Blend::Over`] copies the pixel.
    /// To fade a [`Sprite`] as a whole, use [`draw_translucent`](Self::draw_translucent).
    #[doc(alias = "SDL_SetSurfaceBlendMode")]
    pub fn blend(&mut self, sprite: &AlphaSprite<F>, at: Point, blend: Blend) {
        if fast::blend(self, sprite, at, blend) {
            return;
        }
        let area = sprite.surface.rect();
        let Some(mut rows) = self.clipped_rows(&sprite.surface, area, at) else { return };
        for y in 0..rows.height {
            let (target, source) = rows.row(y);
            for (old, &new) in target.iter_mut().zip(source) {
                let alpha = (new >> 24) as u8;
                let under = match blend {
                    Blend::Over => F::unpack(*old).mix(Color::BLACK, alpha),
                    Blend::Add => F::unpack(*old),
                };
                *old = F::pack(under.plus(Color::hex(new)));
            }
        }
    }

    /// Like [`draw`](Self::draw), but the background shows through the whole sprite alike. An
    /// `opacity` of 0 draws nothing, and 255 draws the sprite solid.
    ///
    /// For soft edges, where each pixel has its own opacity, use [`blend`](Self::blend).
    #[doc(alias = "SDL_SetSurfaceAlphaMod")]
    pub fn draw_translucent(&mut self, sprite: &Sprite<F>, at: Point, opacity: u8) {
        if fast::draw_translucent(self, sprite, at, opacity) {
            return;
        }
        let area = sprite.surface.rect();
        let Some(mut rows) = self.clipped_rows(&sprite.surface, area, at) else { return };
        for y in 0..rows.height {
            let (target, source) = rows.row(y);
            for (old, &new) in target.iter_mut().zip(source) {
                if new != sprite.key {
                    *old = F::pack(F::unpack(*old).mix(F::unpack(new), opacity));
                }
            }
        }
    }

    /// Like [`fill`](Self::fill), but the background shows through. An `opacity` of 0 draws
    /// nothing, and 255 fills solid.
    ///
    /// Calling it every frame makes a fade, which reaches `color` at any opacity above 0.
    pub fn fill_translucent(&mut self, area: Rect, color: Color, opacity: u8) {
        if opacity == 0 {
            return;
        }
        let visible = area.intersection(self.clip());
        if fast::fill_translucent(self, visible, color, opacity) {
            return;
        }
        for y in visible.top..visible.bottom {
            for pixel in self.row_within(visible, y) {
                *pixel = F::pack(faded::<F>(F::unpack(*pixel), color, opacity));
            }
        }
    }
}

/// Mixes `color` into `old`, and moves each channel by at least one step of the format. Packing
/// would round a smaller change away, and a fade would then stop short of its colour.
fn faded<F: Format>(old: Color, color: Color, opacity: u8) -> Color {
    let goal = F::unpack(F::pack(color));
    let mixed = old.mix(color, opacity);
    let channel = |old_value: u8, mixed: u8, goal_value: u8, step: u8| {
        // At 16 bits, red and blue have steps twice as large as green's. If they took one every
        // time, they would arrive first and a fading grey would turn green. So they wait for green.
        let is_ahead = old_value.abs_diff(goal_value) < old.g.abs_diff(goal.g);
        let step = if step > F::STEP.g && is_ahead { 0 } else { step };
        let lowest = old_value.saturating_sub(step).min(mixed);
        let highest = old_value.saturating_add(step).max(mixed);
        goal_value.clamp(lowest, highest)
    };
    let r = channel(old.r, mixed.r, goal.r, F::STEP.r);
    let g = channel(old.g, mixed.g, goal.g, F::STEP.g);
    let b = channel(old.b, mixed.b, goal.b, F::STEP.b);
    Color::new(r, g, b)
}
