//! Whether two outlines at rest overlap or only touch.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::corner::{self, Corner, Place};
use super::meet::BodyPair;
use crate::collision::Body;
use crate::collision::predicates::{ExactPoint, Point64, Segment64, SidedEdge};
use crate::geometry::Point;

/// How two bodies lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Relation {
    /// They share no point.
    Apart,
    /// Their boundaries meet and their interiors do not. This counts as a hit.
    Touching,
    /// One reaches into the interior of the other.
    Overlapping,
}

/// Writes `apart`, `touching` or `overlapping`.
impl std::fmt::Display for Relation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Apart => "apart",
            Self::Touching => "touching",
            Self::Overlapping => "overlapping",
        })
    }
}

impl Body<'_> {
    /// Whether two bodies touch or overlap. This is the quickest query, and it never allocates.
    ///
    /// ```
    /// # use retroblit::{Outline, Point};
    /// let square = Outline::new([(0, 0), (10, 0), (10, 10), (0, 10)])?;
    /// assert!(square.at(Point::ZERO).hits(square.at(Point::new(10, 5))));
    /// assert!(!square.at(Point::ZERO).hits(square.at(Point::new(11, 5))));
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn hits(self, other: Body) -> bool {
        let pair = BodyPair::new(self, other);
        pair.boundaries_meet() || pair.has_ring_inside()
    }

    /// Whether two bodies are apart, touching or overlapping.
    ///
    /// ```
    /// # use retroblit::{Outline, Point, Relation};
    /// let square = Outline::new([(0, 0), (10, 0), (10, 10), (0, 10)])?;
    /// let relation = |x| square.at(Point::ZERO).relation(square.at(Point::new(x, 0)));
    /// assert_eq!(relation(9), Relation::Overlapping);
    /// assert_eq!(relation(10), Relation::Touching);
    /// assert_eq!(relation(11), Relation::Apart);
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn relation(self, other: Body) -> Relation {
        BodyPair::new(self, other).relation()
    }

    /// Whether a point of the world is inside the body or on its boundary.
    #[must_use]
    pub fn contains(self, point: Point) -> bool {
        corner::place(self.outline, Point64::from(point) - self.position.into()) != Place::Outside
    }
}

/// What shows that two shapes overlap.
pub(crate) enum Overlap {
    /// An edge of each, crossing away from their ends. Both are in the second's coordinates.
    Crossing([Segment64; 2]),
    /// The boundaries meet at the end of an edge, and the shapes overlap around it.
    AtVertex,
    /// A whole ring is inside the other shape, and the boundaries may or may not touch elsewhere.
    Inside,
}

impl BodyPair<'_> {
    pub fn relation(self) -> Relation {
        match self.overlap() {
            Some(_) => Relation::Overlapping,
            None if self.boundaries_meet() => Relation::Touching,
            None => Relation::Apart,
        }
    }

    pub fn overlaps(self) -> bool {
        self.overlap().is_some()
    }

    #[inline]
    pub fn overlap(self) -> Option<Overlap> {
        if !self.is_near() {
            return None;
        }
        let mut overlap = None;
        let mut stop_if = |overlaps: bool, [a, b]: [Segment64; 2]| {
            if !overlaps {
                return ControlFlow::Continue(());
            }
            overlap =
                Some(if a.crosses(b) { Overlap::Crossing([a, b]) } else { Overlap::AtVertex });
            ControlFlow::Break(())
        };
        if let Some(sided) = self.sided_edges() {
            let _ = self.meetings(|[i, j], edges| {
                stop_if(wedges_overlap(&sided[0][i as usize], &sided[1][j as usize], edges), edges)
            });
        } else {
            // Many edges may meet at one point, and looking around it once is enough.
            let mut seen = BTreeSet::new();
            let _ = self.meetings(|_, [a, b]| {
                let (first, second) = a.shared(b);
                let points = [Some(first), second].into_iter().flatten();
                let mut unseen = points.filter(|point| seen.insert(point.in_lowest_terms()));
                stop_if(unseen.any(|point| self.corners_overlap(point)), [a, b])
            });
        }
        overlap.or_else(|| self.has_ring_inside().then_some(Overlap::Inside))
    }

    /// Whether the shapes overlap around a point that is on both boundaries.
    fn corners_overlap(self, point: ExactPoint) -> bool {
        Corner::at(self.a, point.moved(-self.offset)).overlaps(&Corner::at(self.b, point))
    }
}

/// For two edges of simple outlines that meet. An edge's last point is left to the next edge.
#[inline(always)]
fn wedges_overlap(sided_a: &SidedEdge, sided_b: &SidedEdge, [a, b]: [Segment64; 2]) -> bool {
    if a.from == b.from {
        return sided_a.start.overlaps(&sided_b.start);
    }
    a.crosses(b)
        || b.has_between_ends(a.from) && sided_a.start.overlaps(&sided_b.middle())
        || a.has_between_ends(b.from) && sided_b.start.overlaps(&sided_a.middle())
}
