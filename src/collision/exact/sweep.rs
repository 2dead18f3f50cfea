//! How far a move gets.
//!
//! Overlap can only begin as a vertex of one shape reaches an edge of the other. The search finds
//! each such moment, and the two corners there say whether the move is blocked or only grazes.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use super::corner::Corner;
use super::meet::BodyPair;
use crate::collision::Body;
use crate::collision::integer::{ExactPoint, Fraction, Point64};
use crate::collision::octagon::Octagon;
use crate::collision::tree::{Item, PairSearch, search_pairs};
use crate::geometry::{Point, Vec2};

/// Where a move is stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sweep {
    /// The share of the move that is free of overlap, from 0 up to but excluding 1.
    pub t: f64,
    /// The unit normal of the contact, pointing against the move. A start in overlap has no
    /// contact, and gives the reverse of the move.
    pub normal: Vec2,
    /// The last whole-pixel position along the move that the body can reach without overlap.
    /// For a start in overlap it is the start.
    pub stop: Point,
}

impl Body<'_> {
    /// Moves this body by `motion` towards `other`, and says where it would begin to overlap.
    ///
    /// `None` means that the whole move is free. Sliding along a touching edge is free, and so is
    /// leaving it. However long the move, nothing is skipped. If both bodies move, pass the
    /// difference of their moves.
    ///
    /// ```
    /// # use retroblit::{Outline, Point, Vec2};
    /// let bullet = Outline::new([(0, 0), (2, 0), (2, 2), (0, 2)])?;
    /// let wall = Outline::new([(10, -5), (11, -5), (11, 5), (10, 5)])?;
    /// let hit = bullet.at(Point::ZERO).sweep(Point::new(20, 0), wall.at(Point::ZERO)).unwrap();
    /// assert_eq!((hit.t, hit.normal, hit.stop), (0.4, Vec2::new(-1.0, 0.0), Point::new(8, 0)));
    /// # anyhow::Ok(())
    /// ```
    pub fn sweep(self, motion: Point, other: Body) -> Option<Sweep> {
        let pair = BodyPair::new(self, other);
        let block = first_block(pair, motion.into())?;
        let step = last_free(self, motion, block.t, &[other]);
        Some(Sweep {
            t: block.t.to_f64(),
            normal: Vec2::from(block.normal).unit(),
            stop: self.position + step,
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Block {
    pub t: Fraction,
    pub normal: Point64,
}

pub(super) fn blocks(body: Body, motion: Point, walls: &[Body]) -> impl Iterator<Item = Block> {
    walls.iter().filter_map(move |&wall| first_block(BodyPair::new(body, wall), motion.into()))
}

/// The longest whole-pixel step beside the first `t` of `motion` that is itself a free move.
///
/// Rounding leaves the line of the move, perhaps into a wall, so each candidate is swept in turn.
pub(super) fn last_free(body: Body, motion: Point, t: Fraction, walls: &[Body]) -> Point {
    let motion = Point64::from(motion);
    let length = motion.x.abs().max(motion.y.abs());
    let candidates = (1..=t.of(length)).rev().flat_map(|steps| {
        let ideal = ExactPoint::along(
            Point64::ZERO,
            motion,
            Fraction { numerator: steps, denominator: length },
        );
        // The longer axis is whole, so there are at most two pixels to choose from.
        let low = ideal.whole;
        let high = ideal.whole + Point64 { x: ideal.part.x.signum(), y: ideal.part.y.signum() };
        if 2 * (ideal.part.x + ideal.part.y) < ideal.scale { [low, high] } else { [high, low] }
    });
    let mut steps = candidates.map(|step| Point::new(step.x as i32, step.y as i32));
    steps.find(|&step| blocks(body, step, walls).next().is_none()).unwrap_or_default()
}

fn first_block(pair: BodyPair, motion: Point64) -> Option<Block> {
    if pair.overlaps() {
        return Some(Block { t: Fraction::ZERO, normal: -motion });
    }
    if motion == Point64::ZERO {
        return None;
    }
    let mut search = Search {
        pair,
        motion,
        t: Fraction::ONE,
        offsets: Octagon::of([pair.offset, pair.offset + motion]),
        blocked: Vec::new(),
    };
    // A line may start exactly on the point where a ring crosses itself, which is no vertex.
    let _ = pair.meetings(|_, [a, b]| {
        let point = a.shared(b).0;
        search.consider(
            Fraction::ZERO,
            [Corner::at(pair.a, point.moved(-pair.offset)), Corner::at(pair.b, point)],
        );
        ControlFlow::Continue(())
    });
    if pair.a.edge_tree.bounds.moved(&search.offsets).meets(&pair.b.edge_tree.bounds) {
        let _ = search_pairs([&pair.a.edge_tree, &pair.b.edge_tree], &mut search);
    }
    (!search.blocked.is_empty()).then(|| Block { t: search.t, normal: search.normal() })
}

struct Search<'a> {
    pair: BodyPair<'a>,
    motion: Point64,
    /// The earliest block so far, and the offsets passed through until then.
    t: Fraction,
    offsets: Octagon,
    /// The corners of the mover and the obstacle at each place that blocks at `t`.
    blocked: Vec<[Corner; 2]>,
}

impl Search<'_> {
    fn consider(&mut self, t: Fraction, corners: [Corner; 2]) {
        if corners[0].is_blocked_by(&corners[1], self.motion) {
            if t.compare(self.t).is_lt() {
                let travelled = Point64 { x: t.of(self.motion.x), y: t.of(self.motion.y) };
                // Rounding the travel down may have cost a pixel each way.
                self.offsets =
                    Octagon::of([self.pair.offset, self.pair.offset + travelled]).grown(2);
                self.t = t;
                self.blocked.clear();
            }
            self.blocked.push(corners);
        }
    }

    /// When a vertex of `pair.a` reaches an edge of `pair.b`, if that is soon enough to matter,
    /// and the two corners then.
    fn arrival(
        &self,
        pair: BodyPair,
        motion: Point64,
        [vertex, edge]: [usize; 2],
    ) -> Option<(Fraction, [Corner; 2])> {
        let vertex = Point64::from(pair.a.edges[vertex].from);
        let edge = pair.b.edges[edge].segment();
        let gap = edge.from - (vertex + pair.offset);
        let closing = motion.cross(edge.direction());
        let t = Fraction::share(gap.cross(edge.direction()), closing)?;
        let along_edge =
            Fraction::share(gap.wide_cross(motion).clamp(-(1 << 62), 1 << 62) as i64, closing)?;
        (t.compare(self.t).is_le() && t.compare(Fraction::ONE).is_lt()).then(|| {
            let point = ExactPoint::along(edge.from, edge.direction(), along_edge);
            (t, [Corner::at(pair.a, vertex.into()), Corner::at(pair.b, point)])
        })
    }

    /// Of the faces in contact, the one that lets the body slide on furthest. Where it is wedged
    /// and can slide along none, the one that it meets most squarely.
    fn normal(&self) -> Point64 {
        let motion = self.motion;
        let mut faces: Vec<_> = self.blocked.iter().flat_map(|[a, b]| a.faces(b, motion)).collect();
        faces.sort_unstable();
        faces.dedup();
        let lets_slide = |&normal: &Point64| {
            let along = normal.normal_against(-motion);
            along.dot(motion) > 0 && !self.blocked.iter().any(|[a, b]| a.is_blocked_by(b, along))
        };
        let by_squareness = |a: &Point64, b: &Point64| -> Ordering {
            let squareness =
                |normal: &Point64| -normal.dot(motion) as f64 / Vec2::from(*normal).length();
            // A tie is broken by handedness, which is the same if the bodies swap roles.
            squareness(a).total_cmp(&squareness(b)).then(a.cross(*b).cmp(&0))
        };
        let sliding = faces.iter().copied().filter(lets_slide).min_by(by_squareness);
        sliding.or_else(|| faces.iter().copied().max_by(by_squareness)).unwrap_or(-motion)
    }
}

impl PairSearch for Search<'_> {
    fn offsets(&self) -> Octagon {
        self.offsets
    }

    /// Whether the two overlap when seen along the move. If not, they pass each other by.
    fn may_meet(&self, a: Item, b: Item) -> bool {
        let (a_low, a_high) = a.bounds.across(self.motion);
        let (b_low, b_high) = b.bounds.across(self.motion);
        (i128::from(b_low - a_high)..=i128::from(b_high - a_low))
            .contains(&self.motion.wide_cross(self.pair.offset))
    }

    /// Every vertex starts an edge, so it is enough to try the start of each.
    fn visit(&mut self, a: usize, b: usize) -> ControlFlow<()> {
        if let Some((t, corners)) = self.arrival(self.pair, self.motion, [a, b]) {
            self.consider(t, corners);
        }
        if let Some((t, [obstacle, mover])) =
            self.arrival(self.pair.swapped(), -self.motion, [b, a])
        {
            self.consider(t, [mover, obstacle]);
        }
        ControlFlow::Continue(())
    }
}
