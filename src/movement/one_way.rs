//! The two shapes that one-way platforms go by: a body's feet, and a piece's top.

use crate::collision::Outline;
use crate::collision::exact::queries::BodyPair;
use crate::collision::predicates::Point64;
use crate::geometry::{Point, Rect};

/// The lowest quarter of an outline. It is all that a one-way platform can hold, so a body never
/// hangs by its head or its arms.
pub(super) fn feet_of(outline: &Outline) -> Outline {
    let bounds = outline.bounds();
    let cut = bounds.bottom - (bounds.height() / 4).max(1);
    let rings = outline.rings().iter().flat_map(|ring| parts_below(ring, cut));
    // This fails only if the cuts have taken the count of points over its limit.
    Outline::from_rings(rings).unwrap_or_else(|_| outline.clone())
}

/// Each run of a ring that is below the height `cut`, as a ring of its own.
fn parts_below(ring: &[Point], cut: i32) -> Vec<Vec<Point>> {
    let Some(start) = ring.iter().position(|point| point.y <= cut) else {
        return vec![ring.to_vec()];
    };
    let mut parts = Vec::new();
    let mut part = Vec::new();
    for place in start..start + ring.len() {
        let from = ring[place % ring.len()];
        let to = ring[(place + 1) % ring.len()];
        match (from.y > cut, to.y > cut) {
            (false, false) => {}
            (false, true) => part.extend([crossing(to, from, cut), to]),
            (true, true) => part.push(to),
            (true, false) => {
                part.push(crossing(from, to, cut));
                parts.push(std::mem::take(&mut part));
            }
        }
    }
    parts
}

/// Where an edge crosses the height `cut`. It rounds towards `below`, which favours no side.
fn crossing(below: Point, above: Point, cut: i32) -> Point {
    let edge = Point64::from(above - below);
    let across = edge.x * i64::from(cut - below.y) / edge.y;
    Point::new(below.x + across as i32, cut)
}

/// Whether the tops of two pieces lie on one straight line, as those of a plank's tiles do. Each
/// pair has the same feet against one of the pieces.
pub(super) fn are_in_line(first: BodyPair, second: BodyPair) -> bool {
    let (Some([left, right]), Some(other)) = (straight_top(first), straight_top(second)) else {
        return false;
    };
    other.iter().all(|&end| (right - left).wide_cross(end - left) == 0)
}

/// The ends of a piece's top, measured from the feet. A piece with a hump has no straight top.
fn straight_top(pair: BodyPair) -> Option<[Point64; 2]> {
    let points = || pair.b.rings().iter().flatten().map(|&point| Point64::from(point));
    let Rect { left, right, .. } = pair.b.bounds();
    let highest_at = |x: i32| points().filter(|at| at.x == i64::from(x)).min_by_key(|at| at.y);
    let [start, end] = [highest_at(left)?, highest_at(right)?];
    let has_hump = points().any(|at| (end - start).cross(at - start) < 0);
    (left < right && !has_hump).then_some([start - pair.offset, end - pair.offset])
}

/// Whether the feet are inside one of the `pieces` that is in line with this `piece`. They are then
/// passing through the whole plank, and no part of it holds them.
pub(super) fn is_passed<'a>(
    piece: BodyPair,
    mut pieces: impl Iterator<Item = BodyPair<'a>>,
) -> bool {
    piece.overlaps() || pieces.any(|other| other.overlaps() && are_in_line(piece, other))
}
