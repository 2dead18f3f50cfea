//! Rotation at draw time, with two additions a pixel.
//!
//! A row of the result is a straight line through the sprite. Where it enters and leaves is worked
//! out first, so the empty corners cost nothing and the walk between needs no test.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::engine::{Format, Sprite, Surface};
use crate::geometry::{FRACTION_BITS, Point, Rect, Sampler};

/// Positions and steps under this can be added and subtracted in an `i64`.
const LIMIT: i128 = 1 << 60;

/// The transform's result has its top left on `at`, and `visible` is the part that shows.
pub fn draw_transformed<F: Format>(
    surface: &mut Surface<F>,
    sprite: &Sprite<F>,
    sampler: &Sampler,
    at: Point,
    visible: Rect,
) -> bool {
    if surface.is_plain || !fits_64_bits(sampler, visible.moved(-at)) {
        return false;
    }
    let source = &sprite.surface.pixels[..];
    let size = sprite.size();
    let [step_x, step_y] = sampler.right.map(|step| step as i64);
    for row in visible.top..visible.bottom {
        let [x, y] = sampler.position(Point::new(visible.left, row) - at).map(|value| value as i64);
        let within_width = steps_within(x, step_x, size.width);
        let within_height = steps_within(y, step_y, size.height);
        let first = within_width.start.max(within_height.start).max(0);
        let end = within_width.end.min(within_height.end).min(visible.width().into());
        if first >= end {
            continue;
        }
        let mut x = x + first * step_x;
        let mut y = y + first * step_y;
        for old in &mut surface.row_within(visible, row)[first as usize..end as usize] {
            let index = (y >> FRACTION_BITS) * i64::from(size.width) + (x >> FRACTION_BITS);
            let new = source[index as usize];
            *old = select_unpredictable(new == sprite.key, *old, new);
            x += step_x;
            y += step_y;
        }
    }
    true
}

/// Whether the positions of all of `area`, a part of the result, are under the limit.
fn fits_64_bits(sampler: &Sampler, area: Rect) -> bool {
    let Rect { left, top, right, bottom } = area;
    let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
    let fits = |position: [i128; 2]| position.iter().all(|value| value.abs() < LIMIT);
    corners.iter().all(|&corner| fits(sampler.position(corner.into())))
}

/// The numbers of steps from `start` that end within a side of this many pixels.
fn steps_within(start: i64, step: i64, pixels: i32) -> Range<i64> {
    let last = (i64::from(pixels) << FRACTION_BITS) - 1;
    if step == 0 {
        return if (0..=last).contains(&start) { 0..i64::MAX } else { 0..0 };
    }
    // A walk towards zero is the mirror image of one away from it.
    let start = if step < 0 { last - start } else { start };
    let step = step.abs();
    -start.div_euclid(step)..(last - start).div_euclid(step) + 1
}
