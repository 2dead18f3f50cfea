//! Lines, rectangles and polygons.
//!
//! Only the visible rows or columns are walked. So a vast shape costs no more than one that fills
//! the surface, and clipping never moves a pixel.

use super::{Color, Format, Surface, fast};
use crate::geometry::polygon::{self, ring_edges, row_crossing};
use crate::geometry::{Point, Rect};

impl<F: Format> Surface<F> {
    /// Draws a line, both ends included. Swapping the ends gives the same pixels.
    ///
    /// Each step along the longer axis takes the nearest pixel; a tie goes right or down.
    #[doc(alias("DrawLine", "SDL_RenderDrawLine"))]
    pub fn line(&mut self, from: Point, to: Point, color: Color) {
        // A steep line is a shallow one with x and y swapped.
        let is_steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
        let turn = |point: Point| if is_steep { Point::new(point.y, point.x) } else { point };
        let start = turn(from).min(turn(to));
        let end = turn(from).max(turn(to));
        let clip = self.clip();
        let visible = if is_steep { clip.top..clip.bottom } else { clip.left..clip.right };
        let first = start.x.max(visible.start);
        let last = end.x.min(visible.end - 1);

        // Bresenham's walk. y + error / run is the line's true height, plus a half for rounding.
        // Doubling the rise and the run keeps that half whole.
        let rise = 2 * (i64::from(end.y) - i64::from(start.y));
        let run = 2 * (i64::from(end.x) - i64::from(start.x)).max(1);
        let (mut y, mut error) = join_line_at(first, start, rise, run);
        for x in first..=last {
            self.plot(turn(Point::new(x, y as i32)), color);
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

    /// Draws the outermost pixels of what [`fill`](Self::fill) would cover.
    #[doc(alias("DrawBox", "SDL_RenderDrawRect"))]
    pub fn rectangle(&mut self, area: Rect, color: Color) {
        if !area.is_empty() {
            self.fill(Rect { bottom: area.top + 1, ..area }, color);
            self.fill(Rect { top: area.bottom - 1, ..area }, color);
            self.fill(Rect { right: area.left + 1, ..area }, color);
            self.fill(Rect { left: area.right - 1, ..area }, color);
        }
    }

    /// Draws a [`line`](Self::line) from each point to the next, and from the last to the first.
    pub fn polygon(&mut self, points: &[Point], color: Color) {
        for [from, to] in ring_edges(points) {
            self.line(from, to, color);
        }
    }

    /// Fills the pixels whose centres are inside the polygon. A point is inside if a line from it
    /// to the far left crosses an odd number of edges, which is called the even-odd rule.
    ///
    /// The points are corners of pixels, so the four corners of a rectangle fill the same pixels as
    /// [`fill`](Self::fill). A centre that is exactly on an edge belongs to the right-hand side, so
    /// polygons that share an edge leave no gap.
    pub fn fill_polygon(&mut self, points: &[Point], color: Color) {
        if fast::fill_polygon(self, points, color) {
            return;
        }
        let visible = polygon::bounds(points).intersection(self.clip());
        let mut crossings = Vec::new();
        for y in visible.top..visible.bottom {
            // The edges cross a row at an even number of places. The inside runs from the first
            // crossing to the second, from the third to the fourth, and so on.
            crossings.clear();
            crossings.extend(ring_edges(points).filter_map(|edge| row_crossing(edge, y)));
            crossings.sort_unstable();
            for pair in crossings.chunks_exact(2) {
                self.fill(Rect::new(pair[0], y, pair[1], y + 1), color);
            }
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
