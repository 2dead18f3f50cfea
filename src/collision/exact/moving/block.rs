//! The moment at which a move is blocked.
//!
//! Overlap can only begin as a vertex of one shape reaches an edge of the other. The search finds
//! each such moment, and the two corners there say whether the move is blocked or only grazes.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::boxes::{self, BoxMeeting};
use super::junction::{Face, Junction, Shapes, join_seams};
use super::reach::Wall;
use crate::collision::exact::queries::{BodyPair, Corner};
use crate::collision::predicates::{
    ExactPoint, Fraction, Item, Octagon, PairSearch, Point64, SidedEdge, search_pairs,
};

/// Where a move is blocked. `t` is how much of the move fits before the shapes would overlap, from
/// 0 to 1. `junctions` has every place at which they touch and block at that moment.
pub(crate) struct Block {
    pub t: Fraction,
    pub motion: Point64,
    junctions: Vec<Junction>,
}

impl Block {
    /// A block that has not been found yet. Only the part of `motion` before `limit` is searched.
    pub fn none(motion: Point64, limit: Fraction) -> Self {
        Self { t: limit, motion, junctions: Vec::new() }
    }

    pub fn is_found(&self) -> bool {
        !self.junctions.is_empty()
    }

    /// Takes one more wall into account. The pair must not start in overlap.
    #[inline]
    pub fn add_wall(&mut self, wall: usize, pair: BodyPair) {
        let offsets = self.offsets(pair);
        let trees = [&pair.a.edge_tree, &pair.b.edge_tree];
        if self.motion == Point64::ZERO || !trees[0].bounds.moved(&offsets).meets(&trees[1].bounds)
        {
            return;
        }
        let mut approach = Approach { block: self, wall, pair, offsets };
        if pair.a.is_box && pair.b.is_box && approach.try_boxes() {
            return;
        }
        if let Some(sided) = pair.sided_edges() {
            let _ = search_pairs(trees, &mut BlockSearch { approach, edges: sided });
        } else {
            let mut search = BlockSearch { approach, edges: AnyEdges::default() };
            search.try_start();
            let _ = search_pairs(trees, &mut search);
        }
    }

    /// Makes the walls act as one at their seams. Call it once all of them have been added.
    pub fn join_walls<'a>(&mut self, walls: impl Iterator<Item = Wall<'a>> + Clone) {
        let travelled = ExactPoint::along(Point64::ZERO, self.motion, self.t);
        // A seam ends at a vertex of a wall, and every vertex is on a whole pixel.
        if travelled.part == Point64::ZERO {
            let walls = walls.map(move |(index, pair)| (index, pair.moved(travelled.whole)));
            join_seams(&mut self.junctions, self.motion, walls);
        }
    }

    /// The bounds of the path that the mover's origin takes before it is blocked.
    #[inline]
    fn offsets(&self, pair: BodyPair) -> Octagon {
        if self.t.numerator == self.t.denominator {
            return Octagon::of([pair.offset, pair.offset + self.motion]);
        }
        let travelled = Point64 { x: self.t.of(self.motion.x), y: self.t.of(self.motion.y) };
        // Rounding the travel down may have cost a pixel each way.
        Octagon::of([pair.offset, pair.offset + travelled]).grown(2)
    }

    /// The faces that stop the move, sorted and without repeats.
    pub fn faces(&self) -> Vec<Face> {
        let mut faces: Vec<Face> = Vec::with_capacity(4);
        for junction in &self.junctions {
            junction.add_faces(self.motion, &mut faces);
        }
        faces.sort_unstable();
        faces.dedup();
        faces
    }

    /// The first of the walls that block.
    pub fn first_wall(&self) -> usize {
        self.junctions.first().map_or(0, |junction| junction.wall)
    }

    /// Whether the mover could set off this way from where it is blocked.
    pub fn allows(&self, direction: Point64) -> bool {
        !self.junctions.iter().any(|junction| junction.shapes.blocks(direction))
    }
}

/// One wall's part in finding a block.
struct Approach<'a> {
    block: &'a mut Block,
    wall: usize,
    pair: BodyPair<'a>,
    offsets: Octagon,
}

impl Approach<'_> {
    /// Whether a moment is before the limit, and no later than the block so far.
    #[inline(always)]
    fn matters(&self, t: Fraction) -> bool {
        let order = t.compare(self.block.t);
        order.is_lt() || order.is_eq() && self.block.is_found()
    }

    /// Notes a junction that blocks the move at `t`. An earlier moment replaces all the later ones.
    fn record(&mut self, t: Fraction, vertex: Option<Point64>, shapes: Shapes) {
        if t.compare(self.block.t).is_lt() {
            self.block.t = t;
            self.block.junctions.clear();
            self.offsets = self.block.offsets(self.pair);
        }
        self.block.junctions.push(Junction { wall: self.wall, vertex, shapes });
    }

    fn record_if_blocking(&mut self, t: Fraction, vertex: Option<Point64>, shapes: Shapes) {
        if shapes.blocks(self.block.motion) {
            self.record(t, vertex, shapes);
        }
    }

    /// Does the whole search for two boxes, and says whether it could.
    #[inline]
    fn try_boxes(&mut self) -> bool {
        match boxes::meeting(self.pair, self.block.motion) {
            BoxMeeting::AtCorner => return false,
            BoxMeeting::OnSide { t, sides, ends } if self.matters(t) => {
                self.record(t, ends[0].or(ends[1]), Shapes::Wedges(sides));
                if ends[0].is_some() && ends[1].is_some() {
                    self.record(t, ends[1], Shapes::Wedges(sides));
                }
            }
            _ => {}
        }
        true
    }

    /// Whether two items overlap when seen along the move. If not, they pass each other by.
    #[inline(always)]
    fn may_meet(&self, a: Item, b: Item) -> bool {
        let motion = self.block.motion;
        let (a_low, a_high) = a.bounds.across(motion);
        let (b_low, b_high) = b.bounds.across(motion);
        (i128::from(b_low - a_high)..=i128::from(b_high - a_low))
            .contains(&motion.wide_cross(self.pair.offset))
    }
}

/// The search through two outlines for the vertices that reach an edge. Every vertex starts an
/// edge, so for each pair of edges it is enough to try the start of each.
struct BlockSearch<'a, Edges> {
    approach: Approach<'a>,
    edges: Edges,
}

/// For two simple outlines.
impl PairSearch for BlockSearch<'_, [&[SidedEdge]; 2]> {
    #[inline(always)]
    fn offsets(&self) -> Octagon {
        self.approach.offsets
    }

    #[inline(always)]
    fn may_meet(&self, a: Item, b: Item) -> bool {
        self.approach.may_meet(a, b)
    }

    #[inline(always)]
    fn visit(&mut self, a: usize, b: usize) -> ControlFlow<()> {
        let approach = &mut self.approach;
        let motion = approach.block.motion;
        let a = approach.pair.a.edges[a];
        let b = approach.pair.b.edges[b];
        let sided_a = &self.edges[0][a.number as usize];
        let sided_b = &self.edges[1][b.number as usize];
        let gap = Point64::from(b.from) - a.from.into() - approach.pair.offset;
        let vertex = Some(a.from.into());
        // How far the start of `b` is to one side of the path that the start of `a` takes.
        let aside = motion.wide_cross(gap);
        if aside == 0 {
            if let Some(t) = motion.share_reaching(gap).filter(|&t| approach.matters(t)) {
                let shapes = Shapes::Wedges([sided_a.start, sided_b.start]);
                approach.record_if_blocking(t, vertex, shapes);
            }
            return ControlFlow::Continue(());
        }

        // A vertex that reaches the middle of an edge from outside is always blocked.
        let straddles = |width: i64| (aside + i128::from(width)) * aside.signum() < 0;
        let arrival = |along: Point64| {
            let closing = along.cross(motion);
            if closing > 0 { Fraction::share(along.cross(gap), closing) } else { None }
        };
        if straddles(motion.cross(b.segment().direction()))
            && let Some(t) = arrival(sided_b.along).filter(|&t| approach.matters(t))
        {
            approach.record(t, vertex, Shapes::Wedges([sided_a.start, sided_b.middle()]));
        }
        if straddles(-motion.cross(a.segment().direction()))
            && let Some(t) = arrival(-sided_a.along).filter(|&t| approach.matters(t))
        {
            approach.record(t, None, Shapes::Wedges([sided_a.middle(), sided_b.start]));
        }
        ControlFlow::Continue(())
    }
}

/// The points of the mover and of the wall that have been tried together. Many edges may meet at
/// each, and looking around them once is enough.
type AnyEdges = BTreeSet<[ExactPoint; 2]>;

impl BlockSearch<'_, AnyEdges> {
    /// A line may start exactly on the point where a ring crosses itself, which is no vertex.
    fn try_start(&mut self) {
        let pair = self.approach.pair;
        let _ = pair.meetings(|_, [a, b]| {
            let point = a.shared(b).0;
            self.try_points(Fraction::ZERO, [point.moved(-pair.offset), point]);
            ControlFlow::Continue(())
        });
    }

    fn try_points(&mut self, t: Fraction, points: [ExactPoint; 2]) {
        if self.approach.matters(t) && self.edges.insert(points.map(ExactPoint::in_lowest_terms)) {
            let BodyPair { a, b, .. } = self.approach.pair;
            let corners = [Corner::at(a, points[0]), Corner::at(b, points[1])];
            let vertex = (points[0].part == Point64::ZERO).then_some(points[0].whole);
            self.approach.record_if_blocking(t, vertex, Shapes::Corners(corners));
        }
    }

    /// The moment at which a vertex of `pair.a` reaches an edge of `pair.b`, and the point on each
    /// outline where they meet. It is `None` if they never meet, or meet too late to matter.
    fn arrival(
        &self,
        pair: BodyPair,
        motion: Point64,
        [vertex, edge]: [usize; 2],
    ) -> Option<(Fraction, [ExactPoint; 2])> {
        let vertex = Point64::from(pair.a.edges[vertex].from);
        let edge = pair.b.edges[edge].segment();
        let gap = edge.from - (vertex + pair.offset);
        let closing = motion.cross(edge.direction());
        let t = Fraction::share(gap.cross(edge.direction()), closing)?;
        let along_edge =
            Fraction::share(gap.wide_cross(motion).clamp(-(1 << 62), 1 << 62) as i64, closing)?;
        let points = || [vertex.into(), ExactPoint::along(edge.from, edge.direction(), along_edge)];
        self.approach.matters(t).then(|| (t, points()))
    }
}

impl PairSearch for BlockSearch<'_, AnyEdges> {
    fn offsets(&self) -> Octagon {
        self.approach.offsets
    }

    fn may_meet(&self, a: Item, b: Item) -> bool {
        self.approach.may_meet(a, b)
    }

    fn visit(&mut self, a: usize, b: usize) -> ControlFlow<()> {
        let pair = self.approach.pair;
        let motion = self.approach.block.motion;
        if let Some((t, points)) = self.arrival(pair, motion, [a, b]) {
            self.try_points(t, points);
        }
        if let Some((t, [wall, mover])) = self.arrival(pair.swapped(), -motion, [b, a]) {
            self.try_points(t, [mover, wall]);
        }
        ControlFlow::Continue(())
    }
}
