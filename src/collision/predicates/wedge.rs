//! What a simple outline looks like from very close to a point of its boundary.
//!
//! An outline is simple if each edge touches only its two neighbours. Near any point of its
//! boundary, the inside is then a wedge between two edges. A wedge answers in a few multiplications
//! the same questions as a `Corner`, which works for any outline.

use super::integer::Point64;

/// The directions of the edge that leaves the point and of the one that arrives, going round so
/// that the inside is on the right. In the middle of an edge the two are the same.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wedge {
    pub leaving: Point64,
    pub arriving: Point64,
}

/// An edge of a simple outline.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SidedEdge {
    /// At its first point.
    pub start: Wedge,
    /// Its direction or the reverse, whichever has the inside on the right.
    pub along: Point64,
}

impl SidedEdge {
    #[inline]
    pub fn middle(&self) -> Wedge {
        Wedge { leaving: self.along, arriving: self.along }
    }
}

impl Wedge {
    fn sides(&self) -> [Point64; 2] {
        [self.leaving, self.arriving]
    }

    /// Whether the inside spans more than half a turn.
    fn is_notch(&self) -> bool {
        self.arriving.cross(self.leaving) < 0
    }

    /// Whether all of this wedge is on the line of another's side, or outside it.
    fn is_outside(&self, side: Point64) -> bool {
        let leaving = side.cross(self.leaving);
        let arriving = side.cross(self.arriving);
        let covers_the_inside = leaving == 0 && side.dot(self.leaving) > 0;
        leaving <= 0 && arriving >= 0 && !covers_the_inside && !self.is_notch()
    }

    /// Whether two wedges at the same point overlap.
    pub fn overlaps(&self, other: &Self) -> bool {
        let keeps_out = |a: &Self, b: &Self| {
            let [first, second] = a.sides().map(|side| b.is_outside(side));
            if a.is_notch() { first && second } else { first || second }
        };
        !keeps_out(self, other) && !keeps_out(other, self)
    }

    /// Whether the least move along `motion` makes this wedge overlap one that it only touches.
    pub fn is_blocked_by(&self, other: &Self, motion: Point64) -> bool {
        let lets_by = |wall: &Self, comer: &Self, motion: Point64| {
            let [first, second] =
                wall.sides().map(|side| side.cross(motion) <= 0 && comer.is_outside(side));
            if wall.is_notch() { first && second } else { first || second }
        };
        !lets_by(other, self, motion) && !lets_by(self, other, -motion)
    }

    /// The directions of the edges of either wedge that the other runs into.
    pub fn faces(self, other: Self, motion: Point64) -> impl Iterator<Item = Point64> {
        let faces_of = |wall: Self, comer: Self, motion: Point64| {
            let sides = wall.sides().into_iter();
            sides.filter(move |&side| side.cross(motion) > 0 && comer.is_outside(side))
        };
        faces_of(other, self, motion).chain(faces_of(self, other, -motion))
    }
}
