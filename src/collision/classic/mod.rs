//! The tutorial's collision routine, with its order, its arithmetic and its wrong answers.
//!
//! It takes each edge of one outline with each edge of the other, solves `y = mx + b` for where
//! their lines meet, and stops at the first such point that is on both edges. Only the first ring
//! of an outline counts. Where VB would have stopped with an error, this records a [`Fault`] and
//! goes on. Nothing here allocates. For a game, use [`Body::hits`] instead.
//!
//! ```
//! # use retroblit::{Outline, Point, classic};
//! let a = Outline::new([(0, 0), (30, 10), (5, 25)])?;
//! let b = Outline::new([(2, 0), (20, 30), (-9, 14)])?;
//! let mut dots = Vec::new();
//! let hit = classic::check(a.at(Point::ZERO), b.at(Point::new(10, 0)), |probe| {
//!     dots.extend(probe.dots());
//! });
//! assert!(hit);
//! assert_eq!(dots.last().map(|dot| dot.color), Some(classic::DotColor::Blue));
//! # anyhow::Ok(())
//! ```

mod overflow;
mod report;
mod skip;

use super::{Body, Outline};
use crate::geometry::{Point, Rect, Vec2};
use overflow::{Overflow, fit_integers};

#[cfg(feature = "tools")]
pub(crate) use report::nearest_pixel;
pub use report::{Dot, DotColor, Fault, FaultKind, Probe, Verdict};

/// Whether the routine finds a hit. `each` gets, in order, those of the [`probes`] that have a dot
/// or a fault.
pub fn check(a: Body, b: Body, mut each: impl FnMut(&Probe)) -> bool {
    let overflow = Overflow::first(a, b);
    for edge_a in 0..segments(a.outline).len() {
        // Every edge of `b` in order, less those that are sure to fail the box test.
        for edge_b in skip::edges_worth_trying(a, edge_a, b, overflow) {
            let probe = try_pair(a, b, [edge_a, edge_b], overflow);
            if probe.has_dot_or_fault() {
                each(&probe);
            }
            if probe.verdict == Verdict::Hit {
                return true;
            }
        }
    }
    false
}

/// The body of the tutorial's inner loop.
#[inline(always)]
fn try_pair(a: Body, b: Body, edges: [usize; 2], overflow: Option<Overflow>) -> Probe {
    let first = Segment::new(a.outline, edges[0]);
    let second = Segment::new(b.outline, edges[1]);
    let mut probe = Probe::start(edges, overflow.and_then(|overflow| overflow.fault_at(edges)));

    // Edges whose boxes are apart are not solved. Both boxes are measured from `b`.
    let first_box = first.grown_box().moved(a.position - b.position);
    if first_box.intersection(second.grown_box()).is_empty() {
        return probe;
    }

    // Write each edge's line as y = mx + b.
    let lines = [first.line(a.position), second.line(b.position)];
    probe.lines = Some(lines);
    let [m1, m2] = lines.map(|line| f64::from(line.slope));
    let [b1, b2] = lines.map(|line| f64::from(line.intercept));
    if m1 == m2 {
        probe.verdict = Verdict::Parallel;
        probe.record(if b1 == b2 { FaultKind::SameLine } else { FaultKind::ParallelLines });
        return probe;
    }

    // The lines meet where m1 x + b1 = m2 x + b2.
    let x = single((b2 - b1) / (m1 - m2));
    let y = single(m1 * x + b1);
    let point = Vec2::new(x, y);
    probe.point = Some(point);

    // It is a hit if the point is on both edges, and gives each line's intercept back.
    let worked_back = [integer(y - m1 * x), integer(y - m2 * x)];
    if !fit_integers(worked_back) {
        probe.record(FaultKind::InterceptOverflow);
    }
    probe.verdict = if !first.spans(a.position, point) {
        Verdict::OffSegmentA
    } else if !second.spans(b.position, point) {
        Verdict::OffSegmentB
    } else {
        let intercepts = [integer(b1), integer(b2)];
        if !fit_integers(intercepts) {
            probe.record(FaultKind::InterceptOverflow);
        }
        if intercepts == worked_back { Verdict::Hit } else { Verdict::InterceptFailed }
    };
    probe
}

/// A value once it is stored in VB's `Single`. Expressions are worked out in `f64` until then.
#[inline]
fn single(value: f64) -> f64 {
    f64::from(value as f32)
}

/// VB's `CInt`, without its limits: a half goes to the even neighbour.
#[inline]
fn integer(value: f64) -> f64 {
    value.round_ties_even()
}

/// An edge as the routine sees it, in the outline's own coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Segment {
    /// The first point. In a vertical edge it is one pixel to the right, so that a slope exists.
    pub from: Point,
    /// The second point.
    pub to: Point,
}

impl Segment {
    #[inline]
    fn new(outline: &Outline, index: usize) -> Self {
        let edge = outline.edges[index];
        let nudge = i32::from(edge.from.x == edge.to.x);
        Self { from: Point::new(edge.from.x + nudge, edge.from.y), to: edge.to }
    }

    /// The segment's box, grown by 1 on each side: what the routine hands to `IntersectRect`.
    #[inline]
    pub(crate) fn grown_box(self) -> Rect {
        let Self { from, to } = self;
        Rect {
            left: from.x.min(to.x) - 1,
            top: from.y.min(to.y) - 1,
            right: from.x.max(to.x) + 1,
            bottom: from.y.max(to.y) + 1,
        }
    }

    /// The line through the segment when its outline is at `position`.
    #[inline]
    pub(crate) fn line(self, position: Point) -> Line {
        let from = Vec2::from(self.from) + position.into();
        let step = Vec2::from(self.from - self.to);
        let slope = (step.y / step.x) as f32;
        let intercept = (from.y - f64::from(slope) * from.x) as f32;
        Line { slope, intercept }
    }

    /// Whether a point is in the segment's box, sides included.
    #[inline]
    fn spans(self, position: Point, point: Vec2) -> bool {
        let from = Vec2::from(self.from) + position.into();
        let to = Vec2::from(self.to) + position.into();
        (from.x.min(to.x)..=from.x.max(to.x)).contains(&point.x)
            && (from.y.min(to.y)..=from.y.max(to.y)).contains(&point.y)
    }
}

/// `y = slope * x + intercept`, in VB's `Single`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// `m`
    pub slope: f32,
    /// `b`
    pub intercept: f32,
}

/// The segments of an outline's first ring, in order.
pub fn segments(outline: &Outline) -> impl ExactSizeIterator<Item = Segment> {
    (0..outline.rings()[0].len()).map(|index| Segment::new(outline, index))
}

/// The routine step by step: a probe for every pair of edges in order, up to the first hit.
pub fn probes<'a>(a: Body<'a>, b: Body<'a>) -> impl Iterator<Item = Probe> {
    let overflow = Overflow::first(a, b);
    let edges_a = 0..segments(a.outline).len();
    let edges_b = 0..segments(b.outline).len();
    let mut pairs = edges_a.flat_map(move |i| edges_b.clone().map(move |j| [i, j]));
    let mut has_hit = false;
    std::iter::from_fn(move || {
        if has_hit {
            return None;
        }
        let probe = try_pair(a, b, pairs.next()?, overflow);
        has_hit = probe.verdict == Verdict::Hit;
        Some(probe)
    })
}
