//! Finding the walls that a move could reach, so that the others cost almost nothing.

use crate::collision::Body;
use crate::collision::exact::queries::BodyPair;
use crate::collision::predicates::Point64;

/// A wall's place in the caller's list, and the body against it.
pub(crate) type Wall<'a> = (usize, BodyPair<'a>);

/// The walls that `body` could touch by any move from the least of `reach` to the greatest. A wall
/// that is further away costs only a test of its box.
pub(crate) fn within_reach<'a>(
    body: Body<'a>,
    walls: &[Body<'a>],
    reach: [Point64; 2],
) -> Vec<Wall<'a>> {
    let mut near = Vec::new();
    let area = reachable(body, reach);
    for (index, &wall) in walls.iter().enumerate() {
        if boxes_meet(area, wall.corners()) {
            near.push((index, BodyPair::new(body, wall)));
        }
    }
    near
}

/// The least and greatest corners of all that `body` covers in any move from `least` to `most`.
#[inline]
pub(crate) fn reachable(body: Body, [least, most]: [Point64; 2]) -> [Point64; 2] {
    let [low, high] = body.corners();
    [low + least, high + most]
}

#[inline]
pub(crate) fn boxes_meet([low, high]: [Point64; 2], [start, end]: [Point64; 2]) -> bool {
    start.x <= high.x && low.x <= end.x && start.y <= high.y && low.y <= end.y
}

/// The reach of a move of this many pixels in any direction.
pub(crate) fn all_round(distance: i64) -> [Point64; 2] {
    let most = Point64 { x: distance, y: distance };
    [-most, most]
}
