//! Two outlines at rest: where their boundaries meet, and whether they overlap.

use std::ops::ControlFlow;

use super::Relation;
use super::corner::{self, Corner, Place};
use crate::collision::tree::{Bounds, Item, PairSearch, search_pairs};
use crate::collision::vector::{ExactPoint, Segment, Vector};
use crate::collision::{Body, Outline};

/// Two outlines, in the second one's coordinates. There, whatever can meet is near the origin.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub a: &'a Outline,
    pub b: &'a Outline,
    /// Where `a`'s origin is.
    pub offset: Vector,
}

impl<'a> Pair<'a> {
    #[inline]
    pub fn new(a: Body<'a>, b: Body<'a>) -> Self {
        Self { a: a.outline, b: b.outline, offset: Vector::from(a.position) - b.position.into() }
    }

    pub fn moved(self, step: Vector) -> Self {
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
        each: impl FnMut([u32; 2], [Segment; 2]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let offsets = [Bounds::of([self.offset]), Bounds::of([-self.offset])];
        search_pairs(
            [&self.a.edge_tree, &self.b.edge_tree],
            &mut Meetings { pair: self, offsets, each },
        )
    }

    /// Whether a ring of either has a point inside the other and off its boundary. It finds every
    /// ring that is wholly inside, and may pass over those that are not.
    #[inline]
    pub fn has_ring_inside(self) -> bool {
        self.has_ring_inside_b() || self.swapped().has_ring_inside_b()
    }

    #[inline]
    fn has_ring_inside_b(self) -> bool {
        let room = self.b.edge_tree.root.bounds.moved(&Bounds::of([-self.offset]));
        let is_inside = |ring: usize| {
            let place = corner::place(self.b, Vector::from(self.a.ring_points[ring]) + self.offset);
            if place == Place::Inside { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let rings = &self.a.ring_tree;
        rings
            .search_where(
                &room,
                |item| rings.leaf(item).is_none() || room.contains(&item.bounds),
                is_inside,
            )
            .is_break()
    }

    pub fn relation(self) -> Relation {
        let mut relation = Relation::Apart;
        let flow = self.meetings(|_, [a, b]| {
            relation = Relation::Touching;
            let (first, second) = a.shared(b);
            let overlaps =
                [Some(first), second].into_iter().flatten().any(|point| self.overlaps_at(point));
            if overlaps { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if flow.is_break() || self.has_ring_inside() { Relation::Overlapping } else { relation }
    }

    pub fn overlaps(self) -> bool {
        self.relation() == Relation::Overlapping
    }

    /// Whether the shapes overlap around a point that is on both boundaries.
    fn overlaps_at(self, point: ExactPoint) -> bool {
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

struct Meetings<'a, Each> {
    pair: Pair<'a>,
    offsets: [Bounds; 2],
    each: Each,
}

impl<Each: FnMut([u32; 2], [Segment; 2]) -> ControlFlow<()>> PairSearch for Meetings<'_, Each> {
    #[inline]
    fn offsets(&self) -> &[Bounds; 2] {
        &self.offsets
    }

    /// A long edge's bounds take in many nodes that its line passes by.
    #[inline]
    fn may_meet(&self, a: &Item, b: &Item) -> bool {
        let Pair { a: first, b: second, offset } = self.pair;
        match (first.edge_tree.leaf(a), second.edge_tree.leaf(b)) {
            (Some(edge), _) => b.bounds.is_cut_by(first.edges[edge].segment().moved(offset)),
            (_, Some(edge)) => a.bounds.is_cut_by(second.edges[edge].segment().moved(-offset)),
            _ => true,
        }
    }

    #[inline]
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
