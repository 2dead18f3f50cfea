//! Polygons in time that follows what shows of them, and rims in time that follows their length.

use std::borrow::Cow;

use super::brush::Brush;
use super::scan;
use crate::engine::effects::polygons::crossings;
use crate::engine::{Depth, Surface};
use crate::geometry::{Point, Rect, polygon};

pub fn fill_polygon<D: Depth>(
    on: &mut Surface<D>,
    points: &[Point],
    brush: &mut (impl Brush<D> + ?Sized),
) {
    let bounds = polygon::bounds(points);
    let visible = bounds.intersection(on.clip);
    if visible.is_empty() {
        return;
    }
    let points = without_hidden_corners(points, bounds, visible);
    if scan::BOUNDS.contains_rect(bounds) {
        return scan::fill(on, &points, visible, brush);
    }
    for y in visible.top..visible.bottom {
        for pair in crossings(&points, y).chunks_exact(2) {
            on.fill_span(y, pair[0], pair[1], brush);
        }
    }
}

/// A pixel is on the rim or not by what it and its four neighbours are. Along a row, that can
/// change only at a crossing of one of three rows. So one test decides every pixel up to the next.
pub fn polygon<D: Depth>(
    on: &mut Surface<D>,
    points: &[Point],
    brush: &mut (impl Brush<D> + ?Sized),
) {
    let bounds = polygon::bounds(points);
    let visible = bounds.intersection(on.clip);
    let points = without_hidden_corners(points, bounds, visible.grown(1));
    let mut above = crossings(&points, visible.top - 1);
    let mut row = crossings(&points, visible.top);
    for y in visible.top..visible.bottom {
        let below = crossings(&points, y + 1);
        let mut x = visible.left;
        while x < visible.right {
            let stretches = [(&row, x), (&row, x - 1), (&row, x + 1), (&above, x), (&below, x)]
                .map(|(columns, at)| stretch_from(columns, at));
            let length =
                stretches.iter().fold(visible.right - x, |least, one| least.min(one.length));
            let [own, neighbors @ ..] = stretches;
            if own.is_filled && !neighbors.iter().all(|neighbor| neighbor.is_filled) {
                on.fill_span(y, x, x + length, brush);
            }
            x += length;
        }
        above = row;
        row = below;
    }
}

/// A polygon that fills the same pixels within `area`, with fewer corners outside it. If a corner
/// and both of its neighbours are beyond one side, cutting it off changes only what is beyond too.
fn without_hidden_corners(points: &[Point], bounds: Rect, area: Rect) -> Cow<'_, [Point]> {
    if area.contains_rect(bounds) {
        return Cow::Borrowed(points);
    }
    let are_beyond_one_side = |corners: [Point; 3]| {
        let Rect { left, top, right, bottom } = polygon::bounds(&corners);
        right <= area.left || left >= area.right || bottom <= area.top || top >= area.bottom
    };
    let mut kept = Vec::new();
    for &next in points {
        if let [.., previous, corner] = kept[..]
            && are_beyond_one_side([previous, corner, next])
        {
            kept.pop();
        }
        kept.push(next);
    }
    Cow::Owned(kept)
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

#[cfg(test)]
#[test]
fn a_long_graph_keeps_only_the_corners_that_show_and_its_ends() {
    let graph: Vec<Point> = (-40_000..40_000).map(|x| Point::new(x, 300 + x % 7)).collect();
    let kept = without_hidden_corners(&graph, polygon::bounds(&graph), Rect::new(0, 0, 800, 600));
    let columns = [-40_000].into_iter().chain(0..=800).chain([39_999]);
    assert!(kept.iter().map(|corner| corner.x).eq(columns));
}
