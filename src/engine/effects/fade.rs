//! Making a fade reach its colour.
//!
//! A game fades out by laying a little black over the screen in every frame. Near the end, the
//! change is smaller than a pixel can store, so it is rounded away and the fade stops short. The
//! cure is to move each channel by at least one step.

use crate::engine::{Color, Format};

/// The least change in each channel that a pixel can store: 1 at 32 bits, and 8, 4 and 8 at 16.
#[inline]
pub fn least_steps<F: Format>() -> Color {
    if size_of::<F::Pixel>() == 2 { Color::new(8, 4, 8) } else { Color::new(1, 1, 1) }
}

/// Corrects `mixed`, which is `old` with a little of `goal` mixed in, so that packing it cannot
/// give `old` again.
#[inline]
pub fn keep_moving<F: Format>(old: Color, mixed: Color, goal: Color) -> Color {
    // The fade ends at the colour that a pixel can really store.
    let goal = F::unpack(F::pack(goal));
    let mut steps = least_steps::<F>();

    // At 16 bits, red and blue have larger steps than green. If they took one every time, they
    // would arrive first and a fading grey would turn green. So they wait for green.
    let green_distance = old.g.abs_diff(goal.g);
    if steps.r > steps.g && old.r.abs_diff(goal.r) < green_distance {
        steps.r = 0;
    }
    if steps.b > steps.g && old.b.abs_diff(goal.b) < green_distance {
        steps.b = 0;
    }

    let red = towards(old.r, goal.r, mixed.r, steps.r);
    let green = towards(old.g, goal.g, mixed.g, steps.g);
    let blue = towards(old.b, goal.b, mixed.b, steps.b);
    Color::new(red, green, blue)
}

/// Goes from `old` towards `goal`, as far as `mixed` or by one `step`, whichever is further.
#[inline]
fn towards(old: u8, goal: u8, mixed: u8, step: u8) -> u8 {
    let lowest = old.saturating_sub(step).min(mixed);
    let highest = old.saturating_add(step).max(mixed);
    goal.clamp(lowest, highest)
}
