//! A polygon's edges, and the one rule for which pixels lie inside them.

use super::Point;

/// Each point with the next, and the last with the first.
pub(crate) fn ring_edges(ring: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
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
