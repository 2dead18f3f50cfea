//! Lines, by Bresenham's method.
//!
//! A line takes one pixel for each step along its longer axis. Each step adds the shorter distance
//! to a running total. When the total reaches the longer distance, the line has moved a whole pixel
//! sideways.

use std::collections::BTreeSet;

use crate::engine::paint::Borrowed;
use crate::engine::{Depth, Paint, Surface, fast};
use crate::geometry::Point;

impl<D: Depth> Surface<D> {
    /// Draws a line, both ends included. Swapping the ends gives the same pixels.
    ///
    /// Each step along the longer axis takes the nearest pixel; a tie goes right or down.
    #[doc(alias("DrawLine", "SDL_RenderDrawLine"))]
    pub fn line(&mut self, from: Point, to: Point, mut paint: impl Paint<D>) {
        if fast::line(self, from, to, &mut paint) {
            return;
        }
        walk_line(from, to, |at| self.plot(at, Borrowed(&mut paint)));
    }

    /// Draws a [`line`](Self::line) from each point to the next. To close the shape, give the first
    /// point again at the end.
    #[doc(alias = "SDL_RenderDrawLines")]
    pub fn polyline(&mut self, points: &[Point], mut paint: impl Paint<D>) {
        if fast::polyline(self, points, &mut paint) {
            return;
        }
        // Lines share pixels where they meet or cross, and a set holds each pixel once.
        let mut pixels = BTreeSet::new();
        let Some(mut from) = points.first().copied() else { return };
        for &to in points {
            walk_line(from, to, |at| {
                if self.clip.contains(at) {
                    pixels.insert(at);
                }
            });
            from = to;
        }
        for at in pixels {
            self.plot(at, Borrowed(&mut paint));
        }
    }
}

/// Visits each pixel of a line. A steep line is a shallow one with x and y swapped.
fn walk_line(from: Point, to: Point, mut visit: impl FnMut(Point)) {
    if is_steep(from, to) {
        walk_shallow_line(swapped(from), swapped(to), |at| visit(swapped(at)));
    } else {
        walk_shallow_line(from, to, visit);
    }
}

fn walk_shallow_line(from: Point, to: Point, mut visit: impl FnMut(Point)) {
    let (left, right) = if from.x <= to.x { (from, to) } else { (to, from) };
    // The distance between two `i32`s needs 64 bits.
    let run = i64::from(right.x) - i64::from(left.x);
    let rise = i64::from(right.y) - i64::from(left.y);
    // The total starts half way, so that y is rounded to the nearest pixel.
    let mut total = run / 2;
    let mut y = left.y;
    visit(left);
    for previous_x in left.x..right.x {
        total += rise;
        if total >= run {
            total -= run;
            y += 1;
        } else if total < 0 {
            // `rise` is negative if the line goes up the screen.
            total += run;
            y -= 1;
        }
        visit(Point::new(previous_x + 1, y));
    }
}

#[inline]
pub fn is_steep(from: Point, to: Point) -> bool {
    from.y.abs_diff(to.y) > from.x.abs_diff(to.x)
}

#[inline]
pub fn swapped(point: Point) -> Point {
    Point::new(point.y, point.x)
}
