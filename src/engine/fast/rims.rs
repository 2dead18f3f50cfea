//! Wireframes and polygons' rims, in time that follows their length and not their area.

use crate::engine::shapes::walk_line;
use crate::engine::{Depth, Paint, Surface};
use crate::geometry::Point;
use crate::geometry::polygon::{self, ring_edges, row_crossing};

pub fn polyline<D: Depth, P: Paint<D>>(
    surface: &mut Surface<D>,
    points: &[Point],
    paint: &mut P,
) -> bool {
    if surface.fast.is_off || !P::IS_SOLID || points.len() < 2 {
        return false;
    }
    for pair in points.windows(2) {
        walk_line(pair[0], pair[1], surface.clip(), |at| surface.paint_pixel(at, paint));
    }
    true
}

/// A pixel is on the rim or not by what it and its four neighbours are. Along a row, that can
/// change only at a crossing of one of three rows. So one test decides every pixel up to the next.
pub fn polygon<D: Depth>(
    surface: &mut Surface<D>,
    points: &[Point],
    paint: &mut impl Paint<D>,
) -> bool {
    if surface.fast.is_off {
        return false;
    }
    let visible = polygon::bounds(points).intersection(surface.clip());
    let find = |columns: &mut Vec<i32>, y| {
        columns.clear();
        columns.extend(ring_edges(points).filter_map(|edge| row_crossing(edge, y)));
        columns.sort_unstable();
    };
    let mut rows = [const { Vec::new() }; 3];
    find(&mut rows[1], visible.top - 1);
    find(&mut rows[2], visible.top);
    for y in visible.top..visible.bottom {
        rows.rotate_left(1);
        find(&mut rows[2], y + 1);
        let [above, row, below] = &rows;
        let mut x = visible.left;
        while x < visible.right {
            let stretches = [(row, x), (row, x - 1), (row, x + 1), (above, x), (below, x)]
                .map(|(columns, at)| stretch_from(columns, at));
            let length =
                stretches.iter().fold(visible.right - x, |least, one| least.min(one.length));
            let [own, neighbors @ ..] = stretches;
            if own.is_filled && !neighbors.iter().all(|neighbor| neighbor.is_filled) {
                surface.fill_span(y, x, x + length, paint);
            }
            x += length;
        }
    }
    true
}

/// Pixels of one row that are all filled, or all unfilled.
struct Stretch {
    is_filled: bool,
    length: i32,
}

#[inline]
fn stretch_from(crossings: &[i32], x: i32) -> Stretch {
    let passed = crossings.partition_point(|&column| column <= x);
    let length = crossings.get(passed).map_or(i32::MAX, |next| next.saturating_sub(x));
    Stretch { is_filled: passed % 2 == 1, length }
}
