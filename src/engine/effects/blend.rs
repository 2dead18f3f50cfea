//! Mixing a new colour with the old one that is under it.
//!
//! An alpha says how much of the new colour to take, from 0 for none to 255 for all. Each formula
//! here works on one channel, and is used for red, green and blue in turn.

use crate::engine::Color;

/// Takes `alpha` parts of the new and the other parts of the old.
#[inline]
fn mix(old: u8, new: u8, alpha: u8) -> u8 {
    let (old, new, alpha) = (u16::from(old), u16::from(new), u16::from(alpha));
    divide_by_255(old * (255 - alpha) + new * alpha)
}

/// Multiplies two values as if each ran from 0 to 1, so 255 changes nothing.
#[inline]
fn times(a: u8, b: u8) -> u8 {
    divide_by_255(u16::from(a) * u16::from(b))
}

/// Adding half of 255 first rounds the result to the nearest whole number.
#[inline]
fn divide_by_255(sum: u16) -> u8 {
    ((sum + 127) / 255).min(255) as u8
}

impl Color {
    /// A blend, rounded to nearest: `amount` 0 gives this colour and 255 gives `other`.
    #[inline]
    #[must_use]
    pub fn mix(self, other: Self, amount: u8) -> Self {
        let red = mix(self.r, other.r, amount);
        let green = mix(self.g, other.g, amount);
        let blue = mix(self.b, other.b, amount);
        Self::new(red, green, blue)
    }

    /// Each channel times the other's, so white changes nothing.
    #[inline]
    pub(super) fn times(self, other: Self) -> Self {
        Self::new(times(self.r, other.r), times(self.g, other.g), times(self.b, other.b))
    }
}

/// How a sprite or a [`Translucent`](super::Translucent) paint combines with what is under it.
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
    /// Combines a sprite's pixel with the `old` colour under it.
    ///
    /// Two things can make that pixel translucent: its own `alpha`, and the `opacity` of the whole
    /// sprite. `new` is premultiplied, which means that it was multiplied by `alpha` on loading.
    #[inline]
    pub(super) fn combine(self, old: Color, new: Color, alpha: u8, opacity: u8) -> Color {
        let red = self.combine_channel(old.r, new.r, alpha, opacity);
        let green = self.combine_channel(old.g, new.g, alpha, opacity);
        let blue = self.combine_channel(old.b, new.b, alpha, opacity);
        Color::new(red, green, blue)
    }

    #[inline]
    fn combine_channel(self, old: u8, new: u8, alpha: u8, opacity: u8) -> u8 {
        match self {
            Self::Over => over(old, new, alpha, opacity),
            Self::Add => add(old, new, opacity),
            Self::Multiply => multiply(old, new, alpha, opacity),
        }
    }
}

/// With an `alpha` of 255, this is exactly `mix(old, new, opacity)`. With less, the new colour
/// covers less of the old. `new` has been multiplied by `alpha` already, so it needs only
/// `opacity`.
#[inline]
fn over(old: u8, new: u8, alpha: u8, opacity: u8) -> u8 {
    let covered = u16::from(times(alpha, opacity));
    let (old, new, opacity) = (u16::from(old), u16::from(new), u16::from(opacity));
    divide_by_255(old * (255 - covered) + new * opacity)
}

/// The old colour stays at full strength, so the new one acts like light.
#[inline]
fn add(old: u8, new: u8, opacity: u8) -> u8 {
    old.saturating_add(times(new, opacity))
}

/// The new colour is laid over white to make a filter, and the old colour is seen through that.
#[inline]
fn multiply(old: u8, new: u8, alpha: u8, opacity: u8) -> u8 {
    let filter = over(255, new, alpha, opacity);
    times(old, filter)
}
