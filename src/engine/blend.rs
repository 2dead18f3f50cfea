//! Mixing new colours with those that are already there.
//!
//! Each pixel is unpacked to 8 bits a channel, mixed, and packed again.

use super::{Color, Format, Paint, Surface};
use crate::geometry::{Point, Rect};

/// How a sprite or a [`Translucent`] paint combines with what is under it.
#[doc(alias = "SDL_BlendMode")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blend {
    /// The new colour covers as much as its alpha says, like paint or glass.
    Over,
    /// The new colour times its alpha is added, like light. Each channel stops at 255.
    Add,
    /// The new colour darkens the old, like a shadow or a filter. White changes nothing.
    Multiply,
}

impl Blend {
    /// Combines a sprite's pixel with the `old` colour under it. The `new` colour is premultiplied,
    /// which means that it has already been multiplied by its `alpha`.
    pub(super) fn combine(self, old: Color, (new, alpha): (Color, u8), opacity: u8) -> Color {
        let over_255 = |product: u32| (product + 127) / 255;
        let covered = over_255(u32::from(alpha) * u32::from(opacity));
        let laid_on = |under: Color, hidden: u32| {
            let channel = |under: u8, new: u8| {
                let sum = u32::from(under) * (255 - hidden) + u32::from(new) * u32::from(opacity);
                over_255(sum).min(255) as u8
            };
            Color::new(channel(under.r, new.r), channel(under.g, new.g), channel(under.b, new.b))
        };
        match self {
            Self::Over => laid_on(old, covered),
            Self::Add => laid_on(old, 0),
            Self::Multiply => old.times(laid_on(Color::WHITE, covered)),
        }
    }
}

/// A [`Paint`] that lets the old colour show through. [`Color::with_opacity`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Translucent {
    pub(super) color: Color,
    pub(super) opacity: u8,
    pub(super) blend: Blend,
}

impl Color {
    /// This colour as a paint that draws nothing at an `opacity` of 0, and is solid at 255.
    ///
    /// Painting with it every frame makes a fade, which reaches this colour at any opacity above 0.
    pub const fn with_opacity(self, opacity: u8) -> Translucent {
        Translucent { color: self, opacity, blend: Blend::Over }
    }
}

impl Translucent {
    /// Chooses whether the colour covers, lights or darkens what is under it.
    #[must_use]
    pub const fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }
}

impl<F: Format> Paint<F> for Translucent {
    #[inline]
    fn apply(&mut self, _: Point, old: F::Pixel) -> F::Pixel {
        if self.opacity == 0 {
            return old;
        }
        F::pack(match self.blend {
            Blend::Over => faded::<F>(F::unpack(old), self.color, self.opacity),
            blend => blend.combine(F::unpack(old), (self.color, 255), self.opacity),
        })
    }
}

impl<F: Format> Surface<F> {
    /// The same as [`fill`](Self::fill) with [`color.with_opacity(opacity)`](Color::with_opacity).
    pub fn fill_translucent(&mut self, area: Rect, color: Color, opacity: u8) {
        self.fill(area, color.with_opacity(opacity));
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
