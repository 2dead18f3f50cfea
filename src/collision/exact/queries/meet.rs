//! Two outlines at rest: where their boundaries meet, and whether one is inside the other.

use std::ops::ControlFlow;

use super::corner::{self, Place};
use crate::collision::predicates::{
    Item, Octagon, PairSearch, Point64, Segment64, SidedEdge, search_pairs,
};
use crate::collision::{Body, Outline};
use crate::geometry::Point;

/// Two outlines, placed in the second one's coordinates. Any edges that can meet are then near the
/// origin, so the arithmetic on them cannot overflow.
#[derive(Clone, Copy)]
pub(crate) struct BodyPair<'a> {
    pub a: &'a Outline,
    pub b: &'a Outline,
    /// Where `a`'s origin is.
    pub offset: Point64,
}

impl<'a> BodyPair<'a> {
    #[inline]
    pub fn new(a: Body<'a>, b: Body<'a>) -> Self {
        Self { a: a.outline, b: b.outline, offset: Point64::from(a.position) - b.position.into() }
    }

    /// Twice the step from the middle of `b`'s box to the middle of `a`'s. Doubled, it is whole.
    pub fn twice_apart(self) -> Point64 {
        let [a, b] = [self.a, self.b].map(|outline| outline.at(Point::ZERO).corners());
        a[0] + a[1] + self.offset + self.offset - b[0] - b[1]
    }

    pub fn moved(self, step: Point64) -> Self {
        Self { offset: self.offset + step, ..self }
    }

    #[inline]
    pub fn swapped(self) -> Self {
        Self { a: self.b, b: self.a, offset: -self.offset }
    }

    /// Calls `each` with the numbers and segments of every two edges that meet, until it breaks.
    #[inline]
    pub fn meetings(
        self,
        each: impl FnMut([u32; 2], [Segment64; 2]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if !self.is_near() {
            return ControlFlow::Continue(());
        }
        search_pairs([&self.a.edge_tree, &self.b.edge_tree], &mut Meetings { pair: self, each })
    }

    /// Whether the bounds of the two meet. If so, the offset is small enough for any arithmetic.
    #[inline]
    pub fn is_near(self) -> bool {
        self.a.edge_tree.bounds.meets_when_moved(self.offset, &self.b.edge_tree.bounds)
    }

    /// Whether a ring of either has a point inside the other and off its boundary. It finds every
    /// ring that is wholly inside, and may pass over those that are not.
    #[inline]
    pub fn has_ring_inside(self) -> bool {
        self.is_near() && (self.has_ring_inside_b() || self.swapped().has_ring_inside_b())
    }

    /// With one ring, which is usual, comparing the bounds nearly always settles it.
    #[inline(always)]
    fn has_ring_inside_b(self) -> bool {
        let fits = self.a.ring_points.len() > 1
            || self.b.edge_tree.bounds.contains_when_moved(&self.a.edge_tree.bounds, self.offset);
        fits && self.search_rings_inside_b()
    }

    #[inline(never)]
    fn search_rings_inside_b(self) -> bool {
        let room = self.b.edge_tree.bounds.moved(&Octagon::of_near(-self.offset));
        let is_inside = |ring: usize| {
            let place =
                corner::place(self.b, Point64::from(self.a.ring_points[ring]) + self.offset);
            if place == Place::Inside { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let may_be_inside = |item: Item| {
            item.leaf.is_none() || room.contains_when_moved(item.bounds, Point64::ZERO)
        };
        self.a.ring_tree.search_where(&room, may_be_inside, is_inside).is_break()
    }

    #[inline]
    pub fn boundaries_meet(self) -> bool {
        self.meetings(|_, _| ControlFlow::Break(())).is_break()
    }

    /// The edges of both outlines, if both are simple.
    #[inline]
    pub fn sided_edges(self) -> Option<[&'a [SidedEdge]; 2]> {
        Some([self.a.sided_edges()?, self.b.sided_edges()?])
    }
}

struct Meetings<'a, Each> {
    pair: BodyPair<'a>,
    each: Each,
}

impl<Each: FnMut([u32; 2], [Segment64; 2]) -> ControlFlow<()>> PairSearch for Meetings<'_, Each> {
    #[inline(always)]
    fn offsets(&self) -> Octagon {
        Octagon::of_near(self.pair.offset)
    }

    /// The bounds of a long edge cover many nodes that the edge itself misses, so test its line.
    #[inline(always)]
    fn may_meet(&self, a: Item, b: Item) -> bool {
        let BodyPair { a: first, b: second, offset } = self.pair;
        match (a.leaf, b.leaf) {
            (Some(edge), _) => b.bounds.is_cut_by(first.edges[edge].segment().moved(offset)),
            (_, Some(edge)) => a.bounds.is_cut_by(second.edges[edge].segment().moved(-offset)),
            _ => true,
        }
    }

    #[inline(always)]
    fn visit(&mut self, a: usize, b: usize) -> ControlFlow<()> {
        let (a, b) = (self.pair.a.edges[a], self.pair.b.edges[b]);
        let segments = [a.segment().moved(self.pair.offset), b.segment()];
        if segments[0].meets(segments[1]) {
            (self.each)([a.number, b.number], segments)
        } else {
            ControlFlow::Continue(())
        }
    }
}
