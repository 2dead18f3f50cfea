//! Whether two outlines at rest overlap or only touch.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::Relation;
use super::corner::{self, Corner};
use super::meet::BodyPair;
use crate::collision::integer::{ExactPoint, Segment64};
use crate::collision::wedge::SidedEdge;

/// What shows that two shapes overlap.
pub(super) enum Overlap {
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
        let points = [point.moved(-self.offset), point];
        let rays = [corner::rays(self.a, points[0]), corner::rays(self.b, point)];
        // The usual case is two lone edges that cross. Which side is inside does not matter then.
        if let ([a, a_back], [b, b_back]) = (&rays[0][..], &rays[1][..])
            && a.cross(*b) != 0
            && [(a, a_back), (b, b_back)]
                .iter()
                .all(|(ray, back)| ray.cross(**back) == 0 && ray.dot(**back) < 0)
        {
            return true;
        }
        let [rays_a, rays_b] = rays;
        Corner::new(self.a, points[0], rays_a).overlaps(&Corner::new(self.b, point, rays_b))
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
