//! Circles in time that follows what shows of them.
//!
//! The midpoint rule can be solved for x with a square root. So the walk over a vast circle can
//! start at the first row or column that shows.

use std::ops::{Range, RangeInclusive};

use fearless_simd::dispatch;

use super::brush::Brush;
use super::level;
use crate::engine::circle::is_midpoint_outside;
use crate::engine::effects::shapes::circle_bounds;
use crate::engine::{Depth, Surface};
use crate::geometry::Point;

/// Up to this radius, walking every row of a disc is quicker than a square root for each visible
/// row.
const LARGEST_WALKED_RADIUS: i32 = 512;

pub fn circle<D: Depth>(
    on: &mut Surface<D>,
    center: Point,
    radius: i32,
    brush: &mut (impl Brush<D> + ?Sized),
) {
    let visible = circle_bounds(center, radius).intersection(on.clip);
    if visible.is_empty() {
        return;
    }
    // The arcs at the left and right, with a pixel in each row.
    walk_eighth(radius, distances(center.y, visible.top..visible.bottom), |x, y| {
        dab_mirrored(on, center, Point::new(x, y), brush);
    });
    // The arcs at the top and bottom, with a pixel in each column. The diagonal is done.
    walk_eighth(radius, distances(center.x, visible.left..visible.right), |x, y| {
        if x != y {
            dab_mirrored(on, center, Point::new(y, x), brush);
        }
    });
}

pub fn fill_circle<D: Depth>(
    on: &mut Surface<D>,
    center: Point,
    radius: i32,
    brush: &mut (impl Brush<D> + ?Sized),
) {
    let visible = circle_bounds(center, radius).intersection(on.clip);
    if !visible.is_empty() && radius <= LARGEST_WALKED_RADIUS {
        return dispatch!(level(), _ => walk_rows(on, center, radius, brush));
    }
    for y in visible.top..visible.bottom {
        let reach = half_width(radius, (y - center.y).abs());
        let left = center.x.saturating_sub(reach);
        let right = center.x.saturating_add(reach).saturating_add(1);
        on.fill_span(y, left, right, brush);
    }
}

/// The plain walk over an eighth of the rim, for only the pixels whose y is in `wanted`.
#[inline(always)]
fn walk_eighth(radius: i32, wanted: RangeInclusive<i32>, mut visit: impl FnMut(i32, i32)) {
    let mut y = *wanted.start();
    let mut x = if y == 0 { radius } else { greatest_x(radius, y) };
    while x >= y && y <= *wanted.end() {
        visit(x, y);
        y += 1;
        if is_midpoint_outside(x, y, radius) {
            x -= 1;
        }
    }
}

#[inline(always)]
fn dab_mirrored<D: Depth>(
    on: &mut Surface<D>,
    center: Point,
    Point { x, y }: Point,
    brush: &mut (impl Brush<D> + ?Sized),
) {
    on.dab(center + Point::new(x, y), brush);
    if x != 0 {
        on.dab(center + Point::new(-x, y), brush);
    }
    if y != 0 {
        on.dab(center + Point::new(x, -y), brush);
    }
    if x != 0 && y != 0 {
        on.dab(center + Point::new(-x, -y), brush);
    }
}

#[inline(always)]
fn walk_rows<D: Depth>(
    on: &mut Surface<D>,
    center: Point,
    radius: i32,
    brush: &mut (impl Brush<D> + ?Sized),
) {
    let visible_rows = on.clip.top..on.clip.bottom;
    let mut reach = radius;
    for row in 0..=radius {
        // The midpoint rule, x(x - 1) + y² < r², with x the longer of the two distances.
        while reach > 0 && reach * reach + row * row - reach.max(row) >= radius * radius {
            reach -= 1;
        }
        let [left, right] = [center.x - reach, center.x + reach + 1];
        if visible_rows.contains(&(center.y - row)) {
            on.fill_span(center.y - row, left, right, brush);
        }
        if row > 0 && visible_rows.contains(&(center.y + row)) {
            on.fill_span(center.y + row, left, right, brush);
        }
    }
}

/// The least and greatest distance from `center` to some rows or columns of the circle's square.
fn distances(center: i32, visible: Range<i32>) -> RangeInclusive<i32> {
    let to_first = visible.start - center;
    let from_last = center - (visible.end - 1);
    let least = to_first.max(from_last).max(0);
    least..=to_first.abs().max(from_last.abs())
}

/// The greatest x that the midpoint rule allows for this y. Multiplied by 4, the rule is
/// (2x - 1)² < 4(r² - y²), so 2x - 1 is at most the square root of the right-hand side.
fn greatest_x(radius: i32, y: i32) -> i32 {
    let room = (i64::from(radius).pow(2) - i64::from(y).pow(2)) as u64;
    (4 * room).isqrt().div_ceil(2) as i32
}

/// How far a filled circle reaches to each side, `row` rows from its centre.
fn half_width(radius: i32, row: i32) -> i32 {
    let x = greatest_x(radius, row);
    if x >= row {
        return x;
    }
    // Past the diagonal the row is the longer distance, so the rule is solved for the shorter.
    let (radius, row) = (i64::from(radius), i64::from(row));
    (radius * radius - row * (row - 1) - 1).isqrt() as i32
}
