//! Lines, rectangles and polygons.
//!
//! Only the visible rows or columns are walked. So a vast shape costs no more than one that fills
//! the surface, and clipping never moves a pixel.

use std::collections::BTreeSet;

use super::{Depth, Paint, Surface, fast};
use crate::geometry::polygon::{self, ring_edges, row_crossing};
use crate::geometry::{Point, Rect};

impl<D: Depth> Surface<D> {
    /// Draws a line, both ends included. Swapping the ends gives the same pixels.
    ///
    /// Each step along the longer axis takes the nearest pixel; a tie goes right or down.
    #[doc(alias("DrawLine", "SDL_RenderDrawLine"))]
    pub fn line(&mut self, from: Point, to: Point, mut paint: impl Paint<D>) {
        walk_line(from, to, self.clip(), |at| self.paint_pixel(at, &mut paint));
    }

    /// Draws a [`line`](Self::line) from each point to the next. To close the shape, give the first
    /// point again at the end.
    #[doc(alias = "SDL_RenderDrawLines")]
    pub fn polyline(&mut self, points: &[Point], mut paint: impl Paint<D>) {
        if fast::polyline(self, points, &mut paint) {
            return;
        }
        // Lines share pixels where they meet or cross, and a set holds each pixel once.
        let mut pixels = BTreeSet::from_iter(points.first().copied());
        for pair in points.windows(2) {
            walk_line(pair[0], pair[1], self.clip(), |at| {
                pixels.insert(at);
            });
        }
        for at in pixels {
            self.paint_pixel(at, &mut paint);
        }
    }

    /// Draws the outermost pixels of what [`fill`](Self::fill) would cover.
    #[doc(alias("DrawBox", "SDL_RenderDrawRect"))]
    pub fn rectangle(&mut self, area: Rect, mut paint: impl Paint<D>) {
        let inside = area.grown(-1);
        if area.is_empty() || inside.is_empty() {
            return self.fill(area, paint);
        }
        self.paint_area(Rect { bottom: inside.top, ..area }, &mut paint);
        self.paint_area(Rect { top: inside.bottom, ..area }, &mut paint);
        self.paint_area(Rect { left: area.left, right: inside.left, ..inside }, &mut paint);
        self.paint_area(Rect { left: inside.right, right: area.right, ..inside }, &mut paint);
    }

    /// Draws the outermost pixels of what [`fill_polygon`](Self::fill_polygon) would cover. They
    /// are the ones with an unfilled pixel above, below or beside them.
    ///
    /// For lines that pass through the points themselves, use [`polyline`](Self::polyline).
    pub fn polygon(&mut self, points: &[Point], mut paint: impl Paint<D>) {
        if fast::polygon(self, points, &mut paint) {
            return;
        }
        let visible = polygon::bounds(points).intersection(self.clip());
        for y in visible.top..visible.bottom {
            let [above, row, below] = [y - 1, y, y + 1].map(|y| crossings(points, y));
            for x in visible.left..visible.right {
                let is_filled_beside = is_filled(&row, x - 1) && is_filled(&row, x + 1);
                let is_enclosed = is_filled_beside && is_filled(&above, x) && is_filled(&below, x);
                if is_filled(&row, x) && !is_enclosed {
                    self.paint_pixel(Point::new(x, y), &mut paint);
                }
            }
        }
    }

    /// Fills the pixels whose centres are inside the polygon. A point is inside if a line from it
    /// to the far left crosses an odd number of edges, which is called the even-odd rule.
    ///
    /// The points are corners of pixels, so the four corners of a rectangle fill the same pixels as
    /// [`fill`](Self::fill). A centre that is exactly on an edge belongs to the right-hand side, so
    /// polygons that share an edge leave no gap.
    pub fn fill_polygon(&mut self, points: &[Point], mut paint: impl Paint<D>) {
        if fast::fill_polygon(self, points, &mut paint) {
            return;
        }
        let visible = polygon::bounds(points).intersection(self.clip());
        for y in visible.top..visible.bottom {
            // The edges cross a row at an even number of places. The inside runs from the first
            // crossing to the second, from the third to the fourth, and so on.
            for pair in crossings(points, y).chunks_exact(2) {
                self.paint_area(Rect::new(pair[0], y, pair[1], y + 1), &mut paint);
            }
        }
    }
}

/// The columns at which a polygon's edges cross row `y`, from left to right.
fn crossings(points: &[Point], y: i32) -> Vec<i32> {
    let mut columns: Vec<_> = ring_edges(points).filter_map(|edge| row_crossing(edge, y)).collect();
    columns.sort_unstable();
    columns
}

/// The even-odd rule, for pixel `x` of a row with these `crossings`.
fn is_filled(crossings: &[i32], x: i32) -> bool {
    crossings.partition_point(|&column| column <= x) % 2 == 1
}

/// Visits the pixels of a line. It skips the ends that are beyond `clip` along the longer axis.
#[inline]
pub(super) fn walk_line(from: Point, to: Point, clip: Rect, mut visit: impl FnMut(Point)) {
    // A steep line is a shallow one with x and y swapped.
    let is_steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
    let turn = |point: Point| if is_steep { Point::new(point.y, point.x) } else { point };
    let start = turn(from).min(turn(to));
    let end = turn(from).max(turn(to));
    let visible = if is_steep { clip.top..clip.bottom } else { clip.left..clip.right };
    let first = start.x.max(visible.start);
    let last = end.x.min(visible.end - 1);

    // Bresenham's walk. y + error / run is the line's true height, plus a half for rounding.
    // Doubling the rise and the run keeps that half whole.
    let rise = 2 * (i64::from(end.y) - i64::from(start.y));
    let run = 2 * (i64::from(end.x) - i64::from(start.x)).max(1);
    let (mut y, mut error) = join_line_at(first, start, rise, run);
    for x in first..=last {
        visit(turn(Point::new(x, y as i32)));
        error += rise;
        if error >= run {
            error -= run;
            y += 1;
        } else if error < 0 {
            error += run;
            y -= 1;
        }
    }
}

/// The `y` and `error` that a line's walk from `start` would have on reaching column `x`.
fn join_line_at(x: i32, start: Point, rise: i64, run: i64) -> (i64, i64) {
    // In i128, because two differences of 33 bits are multiplied.
    let steps = i128::from(x) - i128::from(start.x);
    let total_error = i128::from(run / 2) + steps * i128::from(rise);
    let rows = total_error.div_euclid(run.into()) as i64;
    let error = total_error.rem_euclid(run.into()) as i64;
    (i64::from(start.y) + rows, error)
}
