//! Filled shapes as runs of pixels, with no division or square root for each row.

use fearless_simd::{Level, dispatch, prelude::*};

use super::Lane;
use crate::engine::{Format, Surface};
use crate::geometry::polygon::ring_edges;
use crate::geometry::{Point, Rect};

/// A disc's rows are all walked, so a larger one is left to the plain loop, which skips the hidden.
pub const LARGEST_WALKED_RADIUS: i32 = 512;

/// A polygon within these bounds has no edge taller than 2^15 rows, which `Edge` relies on.
pub const WALKED_POLYGON_BOUNDS: Rect = Rect::new(-16_384, -16_384, 16_384, 16_384);

/// An edge on its way down the rows.
///
/// `x` has 32 bits of fraction and is never above the true crossing. It falls behind by under 2^-32
/// a row, while a true crossing is on a pixel's centre or at least 1 / (2 * height) from it. So for
/// any edge within the bounds, it picks exactly the pixel that `polygon::row_crossing` does.
#[derive(Clone, Copy)]
struct Edge {
    top: i32,
    bottom: i32,
    x: i64,
    step: i64,
}

impl Edge {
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

impl<F: Format> Surface<F> {
    /// Does what `fill_between_crossings` does, for a polygon within `WALKED_POLYGON_BOUNDS`.
    pub(in crate::engine) fn fill_by_walking_edges(
        &mut self,
        points: &[Point],
        visible: Rect,
        pixel: F::Pixel,
    ) {
        let mut edges = Vec::with_capacity(points.len());
        edges.extend(ring_edges(points).filter_map(|edge| Edge::clipped(edge, visible)));
        edges.sort_unstable_by_key(|edge| edge.top);
        dispatch!(Level::new(), simd => self.walk_edges(simd, &mut edges, visible, pixel));
    }

    /// The edges that a row crosses are `edges[ended..started]`, kept in order of x.
    #[inline(always)]
    fn walk_edges<S: Simd>(&mut self, simd: S, edges: &mut [Edge], visible: Rect, pixel: F::Pixel) {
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
                    self.fill_span(simd, y, pair[0].column(), pair[1].column(), pixel);
                    pair[0].x += pair[0].step;
                    pair[1].x += pair[1].step;
                }
            }
            y = next_change;
        }
    }

    /// Does what `fill_by_half_widths` does, for a disc that shows and is small enough.
    pub(in crate::engine) fn fill_by_walking_rim(
        &mut self,
        center: Point,
        radius: i32,
        pixel: F::Pixel,
    ) {
        dispatch!(Level::new(), simd => self.walk_rim(simd, center, radius, pixel));
    }

    #[inline(always)]
    fn walk_rim<S: Simd>(&mut self, simd: S, center: Point, radius: i32, pixel: F::Pixel) {
        let visible_rows = self.clip().top..self.clip().bottom;
        let mut reach = radius;
        for row in 0..=radius {
            // The midpoint rule, x(x - 1) + y² < r², with x the longer of the two distances.
            while reach > 0 && reach * reach + row * row - reach.max(row) >= radius * radius {
                reach -= 1;
            }
            for y in [center.y - row, center.y + row] {
                if visible_rows.contains(&y) {
                    self.fill_span(simd, y, center.x - reach, center.x + reach + 1, pixel);
                }
            }
        }
    }

    /// Row `y` is within the clip. The columns need not be.
    #[inline(always)]
    fn fill_span<S: Simd>(&mut self, simd: S, y: i32, left: i32, right: i32, pixel: F::Pixel) {
        let left = left.max(self.clip().left);
        let right = right.min(self.clip().right);
        if left < right {
            let start = self.index(Point::new(left, y));
            fill_run(simd, &mut self.pixels[start..start + (right - left) as usize], pixel);
        }
    }
}

/// `run.fill(pixel)`, ending with a store that overlaps instead of with a loop over what is left.
#[inline(always)]
fn fill_run<S: Simd, T: Lane>(simd: S, run: &mut [T], pixel: T) {
    let len = run.len();
    let medium = T::Medium::<S>::LEN;
    let narrow = T::Narrow::<S>::LEN;
    if len >= medium {
        let vector = T::Medium::splat(simd, pixel);
        for chunk in run.chunks_exact_mut(medium) {
            vector.store_slice(chunk);
        }
        vector.store_slice(&mut run[len - medium..]);
    } else if len >= narrow {
        let vector = T::Narrow::splat(simd, pixel);
        vector.store_slice(&mut run[..narrow]);
        vector.store_slice(&mut run[len - narrow..]);
    } else {
        for index in 0..narrow - 1 {
            run[index.min(len - 1)] = pixel;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::levels;
    use super::*;
    use crate::engine::{Color, Rgb565, Xrgb8888};
    use crate::geometry::Size;
    use crate::geometry::polygon::row_crossing;

    #[test]
    fn the_tallest_edges_never_drift_from_the_exact_crossing() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let ends = [-16_384, 16_384].map(|y: i32| {
                Point::new(random.i32(-16_384..=16_384), y - y.signum() * random.i32(0..9))
            });
            let mut edge = Edge::clipped(ends, WALKED_POLYGON_BOUNDS).unwrap();
            for y in edge.top..edge.bottom {
                assert_eq!(Some(edge.column()), row_crossing(ends, y), "{ends:?}, row {y}");
                edge.x += edge.step;
            }
        }
    }

    #[test]
    fn a_run_of_any_length_is_filled_and_no_more() {
        for level in levels() {
            for len in 1..70 {
                let mut narrow = [0_u16; 72];
                dispatch!(level, simd => fill_run(simd, &mut narrow[1..=len], 7));
                let mut wide = [0_u32; 72];
                dispatch!(level, simd => fill_run(simd, &mut wide[1..=len], 7));
                let expected = std::array::from_fn(|n| 7 * u32::from((1..=len).contains(&n)));
                assert_eq!([narrow.map(u32::from), wide], [expected; 2]);
            }
        }
    }

    fn compare<F: Format>() {
        let mut random = fastrand::Rng::with_seed(2);
        let blank = Surface::<F>::new(Size::new(90, 70)).unwrap();
        let white = F::pack(Color::WHITE);
        for count in 0..=LARGEST_WALKED_RADIUS {
            let mut anywhere = || Point::new(random.i32(-20..110), random.i32(-20..90));
            let points: Vec<Point> = (0..count % 40).map(|_| anywhere()).collect();
            let mut expected = blank.clone();
            expected.fill_between_crossings(&points, blank.rect(), Color::WHITE);
            let mut actual = blank.clone();
            actual.fill_by_walking_edges(&points, blank.rect(), white);
            assert!(actual == expected, "{points:?}");

            let center = anywhere() + Point::new(0, count);
            expected.fill_by_half_widths(center, count, Color::BLACK);
            actual.fill_by_walking_rim(center, count, F::pack(Color::BLACK));
            assert!(actual == expected, "radius {count} about {center}");
        }
    }

    #[test]
    fn polygons_and_discs_equal_the_plain_loops() {
        compare::<Rgb565>();
        compare::<Xrgb8888>();
    }
}
