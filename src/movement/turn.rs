//! Choosing a face to slide along, and finding the whole positions beside it.

use crate::collision::exact::moving::{Block, Face};
use crate::collision::predicates::Point64;
use crate::geometry::Vec2;

/// A face that the body is turning along.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub normal: Point64,
    /// The face's direction, whichever way the body is pushed.
    pub along: Point64,
}

/// Chooses the face to slide along. It is the one that keeps most of the push, and in a tie the
/// more level one. There is none if the body is wedged, or is balanced on a point between two.
pub(super) fn best_turn(block: &Block, faces: &[Face], push: Vec2) -> Option<Turn> {
    let mut turns: Vec<Turn> = faces.iter().map(|face| Turn::new(face.normal, push)).collect();
    turns.dedup_by_key(|turn| turn.normal);
    if let [only] = turns[..] {
        return Some(only);
    }
    turns.retain(|turn| turn.along == Point64::ZERO || block.allows(turn.along));
    let merit = |turn: &Turn| (turn.part_of(push).length(), Vec2::from(turn.normal).unit().y.abs());
    let best = turns.iter().copied().reduce(|a, b| if merit(&b) > merit(&a) { b } else { a })?;
    let equals = turns.iter().filter(|turn| merit(turn) == merit(&best));
    (equals.count() == 1).then_some(best)
}

impl Turn {
    fn new(normal: Point64, push: Vec2) -> Self {
        let across = Point64 { x: -normal.y, y: normal.x };
        let lean = Vec2::from(across).dot(push);
        let along = if lean > 0.0 {
            across
        } else if lean < 0.0 {
            -across
        } else {
            Point64::ZERO
        };
        Self { normal, along }
    }

    /// The part of a move that is along the face.
    pub fn part_of(self, motion: Vec2) -> Vec2 {
        let along = Vec2::from(self.along);
        along * along.dot(motion) / along.dot(along).max(1.0)
    }

    fn is_level(self) -> bool {
        self.normal.y.abs() >= self.normal.x.abs()
    }

    /// The coordinate on the axis that the face mostly runs along.
    pub fn main_axis(self, vector: Vec2) -> f64 {
        if self.is_level() { vector.x } else { vector.y }
    }

    /// Whether a step goes back along the face, against the push.
    pub fn is_backwards(self, step: Point64) -> bool {
        self.main_axis(self.along.into()) * self.main_axis(step.into()) < 0.0
    }

    /// The free position nearest to the face, at this distance on its main axis.
    pub fn beside(self, level: i64, distance: i64) -> Point64 {
        let Point64 { x, y } = self.normal;
        let (main, other) = if self.is_level() { (x, y) } else { (y, x) };
        let outwards = -(main * distance - level).div_euclid(other.abs());
        let height = outwards * other.signum();
        if self.is_level() {
            Point64 { x: distance, y: height }
        } else {
            Point64 { x: height, y: distance }
        }
    }
}
