//! Filled shapes as runs of pixels, with no division or square root for each row.

use fearless_simd::dispatch;

use super::level;
use crate::engine::{Depth, Paint, Surface};
use crate::geometry::polygon::{self, ring_edges};
use crate::geometry::{Point, Rect};

/// Every row of a disc is walked here, even a hidden one. So a larger disc goes to the plain loop,
/// which skips hidden rows.
const LARGEST_WALKED_RADIUS: i32 = 512;

/// A polygon within these bounds has no edge taller than 2^15 rows, which `ScanEdge` relies on.
const WALKED_POLYGON_BOUNDS: Rect = Rect::new(-16_384, -16_384, 16_384, 16_384);

/// An edge on its way down the rows.
///
/// `x` has 32 bits of fraction and is never above the true crossing. It falls behind by under 2^-32
/// a row, while a true crossing is on a pixel's centre or at least 1 / (2 * height) from it. So for
/// any edge within the bounds, it picks exactly the pixel that `polygon::row_crossing` does.
#[derive(Clone, Copy)]
struct ScanEdge {
    top: i32,
    bottom: i32,
    x: i64,
    step: i64,
}

impl ScanEdge {
    /// The part of an edge in the rows of `visible`, if there is any.
    fn clipped([from, to]: [Point; 2], visible: Rect) -> Option<Self> {
        let (upper, lower) = if from.y < to.y { (from, to) } else { (to, from) };
        let top = upper.y.max(visible.top);
        let bottom = lower.y.min(visible.bottom);
        if top >= bottom {
            return None;
        }
        let step = (i64::from(lower.x - upper.x) << 32).div_euclid((lower.y - upper.y).into());
        let crossing = (i64::from(upper.x) << 32) + (step >> 1) + step * i64::from(top - upper.y);
        // With just under a half added, dropping the fraction gives the first centre to the right.
        Some(Self { top, bottom, x: crossing + (1 << 31) - 1, step })
    }

    #[inline(always)]
    fn column(&self) -> i32 {
        (self.x >> 32) as i32
    }
}

pub fn fill_polygon<D: Depth>(
    surface: &mut Surface<D>,
    points: &[Point],
    paint: &mut impl Paint<D>,
) -> bool {
    let bounds = polygon::bounds(points);
    let visible = bounds.intersection(surface.clip());
    if surface.fast.is_off || visible.is_empty() || !WALKED_POLYGON_BOUNDS.contains_rect(bounds) {
        return false;
    }
    let mut edges = Vec::with_capacity(points.len());
    edges.extend(ring_edges(points).filter_map(|edge| ScanEdge::clipped(edge, visible)));
    edges.sort_unstable_by_key(|edge| edge.top);
    dispatch!(level(), _ => surface.walk_edges(&mut edges, visible, paint));
    true
}

pub fn fill_circle<D: Depth>(
    surface: &mut Surface<D>,
    center: Point,
    radius: i32,
    paint: &mut impl Paint<D>,
) -> bool {
    let shows = surface.clip().grown(radius).contains(center);
    if surface.fast.is_off || !shows || !(0..=LARGEST_WALKED_RADIUS).contains(&radius) {
        return false;
    }
    dispatch!(level(), _ => surface.walk_rim(center, radius, paint));
    true
}

impl<D: Depth> Surface<D> {
    /// The edges that a row crosses are `edges[ended..started]`, kept in order of x.
    #[inline(always)]
    fn walk_edges(&mut self, edges: &mut [ScanEdge], visible: Rect, paint: &mut impl Paint<D>) {
        let mut ended = 0;
        let mut started = 0;
        let mut y = visible.top;
        while y < visible.bottom {
            while edges.get(started).is_some_and(|edge| edge.top == y) {
                started += 1;
            }
            // The same edges cross every row until one starts or ends.
            let mut next_change = edges.get(started).map_or(visible.bottom, |edge| edge.top);
            let first = ended;
            for index in first..started {
                if edges[index].bottom == y {
                    edges[ended..=index].rotate_right(1);
                    ended += 1;
                } else {
                    next_change = next_change.min(edges[index].bottom);
                }
            }
            let crossed = &mut edges[ended..started];
            for y in y..next_change {
                if !crossed.is_sorted_by_key(|edge| edge.x) {
                    crossed.sort_unstable_by_key(|edge| edge.x);
                }
                for pair in crossed.chunks_exact_mut(2) {
                    self.fill_span(y, pair[0].column(), pair[1].column(), paint);
                    pair[0].x += pair[0].step;
                    pair[1].x += pair[1].step;
                }
            }
            y = next_change;
        }
    }

    #[inline(always)]
    fn walk_rim(&mut self, center: Point, radius: i32, paint: &mut impl Paint<D>) {
        let visible_rows = self.clip().top..self.clip().bottom;
        let mut reach = radius;
        for row in 0..=radius {
            // The midpoint rule, x(x - 1) + y² < r², with x the longer of the two distances.
            while reach > 0 && reach * reach + row * row - reach.max(row) >= radius * radius {
                reach -= 1;
            }
            let [left, right] = [center.x - reach, center.x + reach + 1];
            if visible_rows.contains(&(center.y - row)) {
                self.fill_span(center.y - row, left, right, paint);
            }
            if row > 0 && visible_rows.contains(&(center.y + row)) {
                self.fill_span(center.y + row, left, right, paint);
            }
        }
    }
}

#[cfg(test)]
#[test]
fn the_tallest_edges_never_drift_from_the_exact_crossing() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let ends = [-16_384, 16_384].map(|y: i32| {
            Point::new(random.i32(-16_384..=16_384), y - y.signum() * random.i32(0..9))
        });
        let mut edge = ScanEdge::clipped(ends, WALKED_POLYGON_BOUNDS).unwrap();
        for y in edge.top..edge.bottom {
            assert_eq!(Some(edge.column()), polygon::row_crossing(ends, y), "{ends:?}, row {y}");
            edge.x += edge.step;
        }
    }
}
