//! Lines in time that follows what shows of them.
//!
//! The walk is the plain one, but it joins the line where that enters the clip, and stops where it
//! leaves. The join is worked out exactly, so clipping never moves a pixel.

use std::ops::Range;

use super::brush::Brush;
use crate::engine::effects::lines::{is_steep, swapped};
use crate::engine::{Depth, Surface};
use crate::geometry::{Point, Rect, polygon};

pub fn line<D: Depth>(
    on: &mut Surface<D>,
    from: Point,
    to: Point,
    brush: &mut (impl Brush<D> + ?Sized),
) {
    walk_visible(from, to, on.clip, |at| {
        let index = on.index(at);
        on.pixels[index] = brush.pixel(at, on.pixels[index]);
    });
}

pub fn polyline<D: Depth>(
    on: &mut Surface<D>,
    points: &[Point],
    brush: &mut (impl Brush<D> + ?Sized),
) {
    if let &[only] = points {
        return on.dab(only, brush);
    }
    if brush.is_solid() {
        for pair in points.windows(2) {
            line(on, pair[0], pair[1], brush);
        }
        return;
    }
    // Lines share pixels where they meet or cross, so a bit for each pixel says if it is painted.
    let visible = polygon::bounds(points).grown(1).intersection(on.clip);
    let mut painted = vec![0_u8; ((visible.width() * visible.height()) as usize).div_ceil(8)];
    for pair in points.windows(2) {
        walk_visible(pair[0], pair[1], visible, |at| {
            let place = ((at.y - visible.top) * visible.width() + at.x - visible.left) as usize;
            let bit = 1 << (place % 8);
            if painted[place / 8] & bit == 0 {
                painted[place / 8] |= bit;
                on.dab(at, brush);
            }
        });
    }
}

/// Visits the pixels of a line that are within `clip`, and spends no time on the others.
#[inline(always)]
fn walk_visible(from: Point, to: Point, clip: Rect, mut visit: impl FnMut(Point)) {
    if is_steep(from, to) {
        let clip = Rect::new(clip.top, clip.left, clip.bottom, clip.right);
        Shallow::new(swapped(from), swapped(to)).walk(clip, |at| visit(swapped(at)));
    } else {
        Shallow::new(from, to).walk(clip, visit);
    }
}

/// A line that is no taller than it is wide. After n steps, it has moved down by
/// (run / 2 + n * rise) / run rows, rounded down. Those sums need `i128`, because two differences
/// of 33 bits are multiplied.
struct Shallow {
    left: Point,
    right: Point,
    rise: i64,
    run: i64,
}

impl Shallow {
    #[inline]
    fn new(from: Point, to: Point) -> Self {
        let (left, right) = if from.x <= to.x { (from, to) } else { (to, from) };
        let rise = i64::from(right.y) - i64::from(left.y);
        let run = (i64::from(right.x) - i64::from(left.x)).max(1);
        Self { left, right, rise, run }
    }

    #[inline(always)]
    fn walk(&self, clip: Rect, mut visit: impl FnMut(Point)) {
        let columns = self.visible_columns(clip);
        if columns.is_empty() {
            return;
        }
        let (mut y, mut total) = self.join_at(columns.start);
        for x in columns {
            visit(Point::new(x, y));
            total += self.rise;
            if total >= self.run {
                total -= self.run;
                y += 1;
            } else if total < 0 {
                total += self.run;
                y -= 1;
            }
        }
    }

    #[inline]
    fn visible_columns(&self, clip: Rect) -> Range<i32> {
        let highest = self.left.y.min(self.right.y);
        let lowest = self.left.y.max(self.right.y);
        if lowest < clip.top || highest >= clip.bottom {
            return 0..0;
        }
        let start = self.left.x.max(clip.left);
        let end = self.right.x.saturating_add(1).min(clip.right);
        if start >= end || (clip.top <= highest && lowest < clip.bottom) {
            return start..end;
        }
        let [at_top, at_bottom] = [clip.top, clip.bottom]
            .map(|row| self.column_past(row).clamp(start.into(), end.into()) as i32);
        at_top.min(at_bottom)..at_top.max(at_bottom)
    }

    /// The first column in which the line has crossed the top of `row`. The line must not be level.
    fn column_past(&self, row: i32) -> i128 {
        let rows = i128::from(row) - i128::from(self.left.y);
        let distance = rows * i128::from(self.run) - i128::from(self.run / 2);
        let rise = i128::from(self.rise);
        let steps_before =
            if rise > 0 { (distance - 1).div_euclid(rise) } else { (-distance).div_euclid(-rise) };
        i128::from(self.left.x) + steps_before + 1
    }

    /// The `y` and `total` that the plain walk has on reaching column `x`.
    #[inline]
    fn join_at(&self, x: i32) -> (i32, i64) {
        if x == self.left.x {
            return (self.left.y, self.run / 2);
        }
        let steps = i128::from(x) - i128::from(self.left.x);
        let total = i128::from(self.run / 2) + steps * i128::from(self.rise);
        let y = i128::from(self.left.y) + total.div_euclid(self.run.into());
        (y as i32, total.rem_euclid(self.run.into()) as i64)
    }
}

#[cfg(test)]
#[test]
fn no_step_is_taken_outside_the_clip() {
    let steps = |from: (i32, i32), to: (i32, i32)| {
        let mut count = 0;
        walk_visible(from.into(), to.into(), Rect::new(0, 0, 800, 600), |_| count += 1);
        count
    };
    assert_eq!(steps((0, -5), (799, -300)), 0);
    assert_eq!(steps((-9, 0), (-1, 599)), 0);
    assert_eq!(steps((-500, 400), (400, -500)), 0);
    assert_eq!(steps((-1_000_000, 1_000_009), (1_000_009, -1_000_000)), 10);
}
