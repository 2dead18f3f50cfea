//! Polygons, row by row.
//!
//! Walk along a row from the far left, which is outside the polygon. The first edge that you cross
//! takes you inside, the second takes you out, and so on. This is called the even-odd rule.

use crate::engine::paint::Borrowed;
use crate::engine::{Depth, Paint, Surface, fast};
use crate::geometry::polygon::{self, ring_edges, row_crossing};
use crate::geometry::{Point, Rect};

impl<D: Depth> Surface<D> {
    /// Fills the pixels whose centres are inside the polygon. A point is inside if a line from it
    /// to the far left crosses an odd number of edges.
    ///
    /// The points are corners of pixels, so the four corners of a rectangle fill the same pixels as
    /// [`fill`](Self::fill). A centre that is exactly on an edge belongs to the right-hand side, so
    /// polygons that share an edge leave no gap.
    pub fn fill_polygon(&mut self, points: &[Point], mut paint: impl Paint<D>) {
        if fast::fill_polygon(self, points, &mut paint) {
            return;
        }
        let visible = polygon::bounds(points).intersection(self.clip);
        for y in visible.top..visible.bottom {
            // Fill from the first crossing to the second, from the third to the fourth, and so on.
            for pair in crossings(points, y).chunks_exact(2) {
                self.fill(Rect::new(pair[0], y, pair[1], y + 1), Borrowed(&mut paint));
            }
        }
    }

    /// Draws the outermost pixels of what [`fill_polygon`](Self::fill_polygon) would cover. They
    /// are the ones with an unfilled pixel above, below or beside them.
    ///
    /// For lines that pass through the points themselves, use [`polyline`](Self::polyline).
    pub fn polygon(&mut self, points: &[Point], mut paint: impl Paint<D>) {
        if fast::polygon(self, points, &mut paint) {
            return;
        }
        let visible = polygon::bounds(points).intersection(self.clip);
        for y in visible.top..visible.bottom {
            let above = crossings(points, y - 1);
            let row = crossings(points, y);
            let below = crossings(points, y + 1);
            for x in visible.left..visible.right {
                let is_filled_beside = is_filled(&row, x - 1) && is_filled(&row, x + 1);
                let is_enclosed = is_filled_beside && is_filled(&above, x) && is_filled(&below, x);
                if is_filled(&row, x) && !is_enclosed {
                    self.plot(Point::new(x, y), Borrowed(&mut paint));
                }
            }
        }
    }
}

/// The columns at which a polygon's edges cross row `y`, from left to right.
///
/// An edge from (x₁, y₁) to (x₂, y₂) crosses the middle of the row at
/// x₁ + (y + 0.5 - y₁) × (x₂ - x₁) / (y₂ - y₁). `row_crossing` works that out. It is in
/// `geometry/polygon.rs`, because collision needs the very same pixels.
pub fn crossings(points: &[Point], y: i32) -> Vec<i32> {
    let mut columns = Vec::new();
    for edge in ring_edges(points) {
        if let Some(column) = row_crossing(edge, y) {
            columns.push(column);
        }
    }
    columns.sort_unstable();
    columns
}

/// The even-odd rule, for pixel `x` of a row with these `crossings`.
fn is_filled(crossings: &[i32], x: i32) -> bool {
    let crossed = crossings.iter().filter(|&&column| column <= x).count();
    crossed % 2 == 1
}
