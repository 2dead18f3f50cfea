//! Filling a polygon by walking its edges down the rows, with no division for each row.

use fearless_simd::dispatch;

use super::brush::Brush;
use super::level;
use crate::engine::{Depth, Surface};
use crate::geometry::polygon::ring_edges;
use crate::geometry::{Point, Rect};

/// A polygon within these bounds has no edge taller than 2^15 rows, which `ScanEdge` relies on.
pub const BOUNDS: Rect = Rect::new(-16_384, -16_384, 16_384, 16_384);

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

/// The points are within `BOUNDS`, and `visible` is within the clip.
pub fn fill<D: Depth>(
    on: &mut Surface<D>,
    points: &[Point],
    visible: Rect,
    brush: &mut (impl Brush<D> + ?Sized),
) {
    let mut edges = edges_from_the_top(points, visible);
    dispatch!(level(), _ => walk_edges(on, &mut edges, visible, brush));
}

fn edges_from_the_top(points: &[Point], visible: Rect) -> Vec<ScanEdge> {
    let mut edges = Vec::with_capacity(points.len());
    edges.extend(ring_edges(points).filter_map(|edge| ScanEdge::clipped(edge, visible)));
    edges.sort_unstable_by_key(|edge| edge.top);
    edges
}

/// The edges that a row crosses are `edges[ended..started]`, kept in order of x.
#[inline(always)]
fn walk_edges<D: Depth>(
    on: &mut Surface<D>,
    edges: &mut [ScanEdge],
    visible: Rect,
    brush: &mut (impl Brush<D> + ?Sized),
) {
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
                sort_by_column(crossed);
            }
            for pair in crossed.chunks_exact_mut(2) {
                on.fill_span(y, pair[0].column(), pair[1].column(), brush);
                pair[0].x += pair[0].step;
                pair[1].x += pair[1].step;
            }
        }
        y = next_change;
    }
}

/// This is outside `walk_edges` so that it is compiled once, and not for each instruction set.
fn sort_by_column(edges: &mut [ScanEdge]) {
    edges.sort_unstable_by_key(|edge| edge.x);
}

#[cfg(test)]
#[test]
fn the_tallest_edges_never_drift_from_the_exact_crossing() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let ends = [-16_384, 16_384].map(|y: i32| {
            Point::new(random.i32(-16_384..=16_384), y - y.signum() * random.i32(0..9))
        });
        let mut edge = ScanEdge::clipped(ends, BOUNDS).unwrap();
        for y in edge.top..edge.bottom {
            let exact = crate::geometry::polygon::row_crossing(ends, y);
            assert_eq!(Some(edge.column()), exact, "{ends:?}, row {y}");
            edge.x += edge.step;
        }
    }
}
