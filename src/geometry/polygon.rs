//! A polygon's edges, and the one rule for which pixels lie inside them.

use super::{Point, Rect};

/// Each point with the next, and the last with the first.
pub(crate) fn ring_edges(ring: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// The pixels that a polygon can cover.
pub(crate) fn bounds(points: &[Point]) -> Rect {
    let corners = points.iter().map(|&Point { x, y }| Rect::new(x, y, x, y));
    corners.reduce(Rect::spanning).unwrap_or_default()
}

/// Where an edge crosses the middle of pixel row `y`, if it does: the first column whose centre is
/// on the edge or to its right.
pub(crate) fn row_crossing([from, to]: [Point; 2], y: i32) -> Option<i32> {
    let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
    if y < top.y || y >= bottom.y {
        return None;
    }
    // In i128, because two differences of 33 bits are multiplied.
    let run = i128::from(bottom.x) - i128::from(top.x);
    let rise = i128::from(bottom.y) - i128::from(top.y);
    let rows_down = i128::from(y) - i128::from(top.y);
    // The crossing is (rows_down + 1/2) * run / rise right of `top`. Take off the half pixel to a
    // column's centre, and double both sides of the fraction to keep them whole.
    let numerator = (2 * rows_down + 1) * run - rise;
    let rounded_up = (numerator + 2 * rise - 1).div_euclid(2 * rise);
    Some((i128::from(top.x) + rounded_up) as i32)
}

#[cfg(test)]
#[test]
fn a_small_polygon_has_only_its_own_rows_to_fill() {
    let triangle = [(40, 900), (45, 900), (40, 905)].map(Point::from);
    assert_eq!(bounds(&triangle), Rect::new(40, 900, 45, 905));
    assert!(bounds(&[]).is_empty());
}
