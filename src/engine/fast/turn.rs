//! Fetching the rows of a turned sprite, with two additions a pixel.
//!
//! A row of the result is a straight line through the sprite. Where it enters and leaves is worked
//! out first, so the empty corners cost nothing and the pixels between need no test.

use std::ops::Range;

use super::rows::Rows;
use crate::engine::{Depth, Surface};
use crate::geometry::{FRACTION_BITS, Point, Rect, Sampler, Size};

/// Positions and steps under this can be added and subtracted in an `i64`.
const LIMIT: i128 = 1 << 60;

/// The most pixels that are fetched at once.
const BATCH: usize = 256;

/// A `Sampler` in 64 bits, for the pixels of the target that are `visible`.
pub(super) struct Path {
    visible: Rect,
    /// The position in the sprite of the first visible pixel.
    start: [i64; 2],
    right: [i64; 2],
    down: [i64; 2],
}

impl Path {
    /// The result is drawn at `at`. Gives `None` if any position would be over the limit.
    pub fn new(sampler: &Sampler, at: Point, visible: Rect) -> Option<Self> {
        let Rect { left, top, right, bottom } = visible.moved(-at);
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
        let positions = corners.map(|corner| sampler.position(corner.into()));
        let fits = positions.as_flattened().iter().all(|value| value.abs() < LIMIT);
        let narrow = |wide: [i128; 2]| wide.map(|value| value as i64);
        let [start, right, down] = [positions[0], sampler.right, sampler.down].map(narrow);
        fits.then_some(Self { visible, start, right, down })
    }

    #[inline(always)]
    fn position(&self, pixel: Point) -> [i64; 2] {
        let columns = i64::from(pixel.x - self.visible.left);
        let rows = i64::from(pixel.y - self.visible.top);
        [0, 1].map(|axis| self.start[axis] + self.right[axis] * columns + self.down[axis] * rows)
    }

    /// The pixel of the sprite that a visible pixel of the target shows.
    pub fn source_of(&self, pixel: Point) -> Point {
        let [x, y] = self.position(pixel).map(|value| (value >> FRACTION_BITS) as i32);
        Point::new(x, y)
    }

    /// If the sprite is only scaled or mirrored, the visible pixels that it covers.
    pub fn upright_area(&self, sprite: Size) -> Option<Rect> {
        if self.right[1] != 0 || self.down[0] != 0 {
            return None;
        }
        let columns =
            steps_within(self.start[0], self.right[0], sprite.width, self.visible.width());
        let rows = steps_within(self.start[1], self.down[1], sprite.height, self.visible.height());
        let area = Rect::new(columns.start, rows.start, columns.end, rows.end);
        Some(area.moved(self.visible.top_left()))
    }

    pub fn draw_turned<D: Depth, Stored: Depth>(
        &self,
        surface: &mut Surface<D>,
        stored: &Surface<Stored>,
        combine: impl Fn(Rows<D::Pixel, Stored::Pixel>),
    ) {
        let Self { visible, right: [step_x, step_y], .. } = *self;
        let source = stored.pixels();
        let size = stored.size();
        let mut fetched = [Default::default(); BATCH];
        for row in visible.top..visible.bottom {
            let [x, y] = self.position(Point::new(visible.left, row));
            let within_width = steps_within(x, step_x, size.width, visible.width());
            let within_height = steps_within(y, step_y, size.height, visible.width());
            let first = within_width.start.max(within_height.start);
            let end = within_width.end.min(within_height.end);
            if first >= end {
                continue;
            }
            let [mut x, mut y] = self.position(Point::new(visible.left + first, row));
            let covered = &mut surface.row_within(visible, row)[first as usize..end as usize];
            for target in covered.chunks_mut(BATCH) {
                for pixel in &mut fetched[..target.len()] {
                    let index = (y >> FRACTION_BITS) * i64::from(size.width) + (x >> FRACTION_BITS);
                    *pixel = source[index as usize];
                    x += step_x;
                    y += step_y;
                }
                combine(Rows::one(target, &fetched));
            }
        }
    }
}

/// The numbers of steps from `start`, from 0 to under `most`, that end within `0..pixels`.
#[inline(always)]
fn steps_within(start: i64, step: i64, pixels: i32, most: i32) -> Range<i32> {
    let end = i64::from(pixels) << FRACTION_BITS;
    // Steps towards zero are the mirror image of steps away from it.
    let start = if step < 0 { end - 1 - start } else { start };
    let step = step.abs();
    let steps_to_reach = |goal: i64| {
        // Many processors divide floats far more quickly. This is right, or one too few.
        let estimate = (((goal - start) as f64 / step as f64) as i32).clamp(0, most);
        let is_short = start + step * i64::from(estimate) < goal;
        most.min(estimate + i32::from(is_short))
    };
    steps_to_reach(0)..steps_to_reach(end)
}
