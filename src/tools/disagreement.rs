//! Why the classic routine and exact collision give different answers, when they do.

use crate::classic::{self, Fault, Probe, Verdict};
use crate::{Body, Outline, Point, Rect};

/// An edge of A and an edge of B. Pairs compare in the order in which the routine tries them.
pub type EdgePair = [usize; 2];

/// Only `Rounding` depends on our guess at VB6's arithmetic.
#[derive(Clone, Copy)]
pub enum Cause {
    /// One shape is wholly inside the other.
    Inside,
    /// The shapes meet only on rings after the first.
    LaterRing,
    /// The edges meet, but they lie on one line.
    Parallel(EdgePair),
    /// Moving a vertical edge's first point closed a gap, or opened one.
    Nudge(EdgePair),
    /// With perfect arithmetic, the routine would have been right about these edges.
    Rounding(EdgePair),
}

/// What a collision method says of one position.
pub struct Answer {
    pub is_hit: bool,
    /// Where VB would first have stopped. Only the classic routine can have a fault.
    pub fault: Option<Fault>,
}

pub fn classic_answer(a: Body, b: Body) -> Answer {
    let mut fault = None;
    let is_hit = classic::check(a, b, |probe| fault = fault.or(probe.faults().next()));
    Answer { is_hit, fault }
}

/// The moves of `a` that leave it overlapping or touching `b`.
pub fn moves_that_meet(a: Rect, b: Rect) -> Rect {
    let least = b.top_left() - Point::new(a.right, a.bottom);
    let most = Point::new(b.right, b.bottom) - a.top_left() + Point::new(1, 1);
    Rect::new(least.x, least.y, most.x, most.y)
}

pub fn find(bodies: [Body; 2]) -> Option<Cause> {
    let [a, b] = bodies;
    let mut probes = Vec::new();
    let is_classic_hit = classic::check(a, b, |&probe| probes.push(probe));
    if is_classic_hit == a.hits(b) {
        return None;
    }
    let nudged_edges_meet = |pair: EdgePair| {
        segments_meet(bodies, |side| {
            let segment = classic::segments(bodies[side].outline).nth(pair[side])?;
            Some([segment.from, segment.to])
        })
    };
    if is_classic_hit {
        let pair = probes.last()?.edges;
        return Some(if nudged_edges_meet(pair) {
            Cause::Nudge(pair)
        } else {
            Cause::Rounding(pair)
        });
    }
    let is_lost = |probe: &&Probe| probe.point.is_some() && nudged_edges_meet(probe.edges);
    if let Some(probe) = probes.iter().find(is_lost) {
        return Some(Cause::Rounding(probe.edges));
    }
    let contacts = a.contacts(b);
    if contacts.is_empty() {
        return Some(Cause::Inside);
    }
    let [edges_a, edges_b] = bodies.map(|body| body.outline.rings()[0].len());
    let pairs = contacts.iter().map(|contact| contact.edges);
    let Some(pair) = pairs.filter(|&[a, b]| a < edges_a && b < edges_b).min() else {
        return Some(Cause::LaterRing);
    };
    let is_parallel = |probe: &Probe| probe.edges == pair && probe.verdict == Verdict::Parallel;
    Some(if probes.iter().any(is_parallel) { Cause::Parallel(pair) } else { Cause::Nudge(pair) })
}

/// Whether the true edges share a point.
pub fn edges_meet(bodies: [Body; 2], pair: EdgePair) -> bool {
    segments_meet(bodies, |side| edge(bodies[side].outline, pair[side]))
}

/// `ends` gives a segment of body 0 or 1, in that body's own coordinates.
fn segments_meet(bodies: [Body; 2], ends: impl Fn(usize) -> Option<[Point; 2]>) -> bool {
    let alone = [0, 1].map(|side| Outline::new(ends(side)?).ok());
    matches!(alone, [Some(a), Some(b)] if a.at(bodies[0].position).hits(b.at(bodies[1].position)))
}

/// `Outline::edges().nth(number)`, without a walk along the rings before it.
pub fn edge(outline: &Outline, mut number: usize) -> Option<[Point; 2]> {
    for ring in outline.rings() {
        if number < ring.len() {
            return Some([ring[number], ring[(number + 1) % ring.len()]]);
        }
        number -= ring.len();
    }
    None
}
