//! Mixing new colours with those that are already there.
//!
//! Each pixel is unpacked to 8 bits a channel, mixed, and packed again. Packing drops the low bits,
//! so at 16 bits a result is right to within one step of each channel.

use super::{Color, Format, Surface, fast};
use crate::geometry::Rect;

/// How a sprite combines with what is under it.
#[doc(alias = "SDL_BlendMode")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blend {
    /// The sprite covers as much as its alpha says, like paint or glass.
    Over,
    /// The sprite's colour times its alpha is added, like light. Each channel stops at 255.
    Add,
}

impl Blend {
    /// Combines a sprite's pixel with the `old` colour under it. The `new` colour is premultiplied,
    /// which means that it has already been multiplied by its `alpha`.
    pub(super) fn combine(self, old: Color, (new, alpha): (Color, u8), opacity: u8) -> Color {
        let over_255 = |product: u32| (product + 127) / 255;
        let opacity = u32::from(opacity);
        let hidden = match self {
            Self::Over => over_255(u32::from(alpha) * opacity),
            Self::Add => 0,
        };
        let channel = |old: u8, new: u8| {
            let sum = u32::from(old) * (255 - hidden) + u32::from(new) * opacity;
            over_255(sum).min(255) as u8
        };
        Color::new(channel(old.r, new.r), channel(old.g, new.g), channel(old.b, new.b))
    }
}

impl<F: Format> Surface<F> {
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
