//! A wall that moves, or holds only from above.

use crate::collision::Body;
use crate::geometry::{Point, Rect};

/// The longest move in one call, in pixels each way. Walking takes them one at a time.
pub(super) const LONGEST_MOVE: i32 = 65_536;

/// A wall that moves, or holds only from above, or both. It is for
/// [`Mover::walk_among`](crate::Mover::walk_among), and costs nothing to make again in each frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Platform<'a> {
    pub(super) body: Body<'a>,
    pub(super) moved: Point,
    pub(super) is_one_way: bool,
}

impl<'a> Platform<'a> {
    /// A solid platform that has not moved. `body` is where the platform is now.
    pub fn new(body: Body<'a>) -> Self {
        Self { body, moved: Point::ZERO, is_one_way: false }
    }

    /// Says how far the platform has come since the last call. It is cut to 65,536 pixels each way.
    #[must_use]
    pub fn moved(self, step: Point) -> Self {
        let limit = |pixels: i32| pixels.clamp(-LONGEST_MOVE, LONGEST_MOVE);
        Self { moved: Point::new(limit(step.x), limit(step.y)), ..self }
    }

    /// Makes the platform hold only from above. It holds a body by the feet, which are the lowest
    /// quarter of the outline, once they are clear of the platform. A body passes through from
    /// below and from the sides. The top may slope, and a slope that starts at the floor is walked
    /// up.
    #[must_use]
    pub fn one_way(self) -> Self {
        Self { is_one_way: true, ..self }
    }

    /// The platform's box before its move.
    pub(super) fn old_bounds(&self) -> Rect {
        self.body.bounds().moved(-self.moved)
    }
}
