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
//! let hit = classic::check(a.at(Point::ZERO), b.at(Point::new(10, 0)), |probe| dots.extend(probe.dots()));
//! assert!(hit);
//! assert_eq!(dots.last().map(|dot| dot.color), Some(classic::DotColor::Blue));
//! # anyhow::Ok(())
//! ```

use std::fmt;
use std::ops::ControlFlow;

use super::bounds::Bounds;
use super::vector::Vector;
use super::{Body, Outline};
use crate::geometry::{Point, Rect, Vec2};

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
    pub fn grown_box(self) -> Rect {
        let Self { from, to } = self;
        Rect::new(
            from.x.min(to.x) - 1,
            from.y.min(to.y) - 1,
            from.x.max(to.x) + 1,
            from.y.max(to.y) + 1,
        )
    }

    /// The line through the segment when its outline is at `position`.
    #[inline]
    pub fn line(self, position: Point) -> Line {
        let (from, run) =
            (Vec2::from(self.from) + position.into(), Vec2::from(self.from - self.to));
        let slope = (run.y / run.x) as f32;
        Line { slope, intercept: (from.y - f64::from(slope) * from.x) as f32 }
    }

    /// Whether a point is in the segment's box, sides included.
    #[inline]
    fn spans(self, position: Point, point: Vec2) -> bool {
        let (from, to) =
            (Vec2::from(self.from) + position.into(), Vec2::from(self.to) + position.into());
        (from.x.min(to.x)..=from.x.max(to.x)).contains(&point.x)
            && (from.y.min(to.y)..=from.y.max(to.y)).contains(&point.y)
    }
}

/// The segments of an outline's first ring, in order.
pub fn segments(outline: &Outline) -> impl ExactSizeIterator<Item = Segment> {
    (0..outline.rings()[0].len()).map(|index| Segment::new(outline, index))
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

/// How one pair of edges fared, in the order of the routine's tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The grown boxes do not overlap, so nothing was solved.
    BoxesApart,
    /// The slopes are equal, so there is no point. This is always a fault.
    Parallel,
    /// The lines meet outside the first outline's segment.
    OffSegmentA,
    /// The lines meet outside the second outline's segment.
    OffSegmentB,
    /// The intercepts, worked back from the point, round differently from the real ones.
    InterceptFailed,
    /// Every test passed. The routine ends here.
    Hit,
}

/// The colour of a dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DotColor {
    /// Two lines meet here, on their segments or not.
    Green,
    /// The hit.
    Blue,
}

/// A dot that the original draws: a circle of radius 1 on the nearest pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dot {
    /// Its colour.
    pub color: DotColor,
    /// Its place. Both numbers are exact `f32` values.
    pub point: Vec2,
}

/// Why VB would have stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FaultKind {
    /// A coordinate, or the difference of two, does not fit an `Integer`. Recorded once a check.
    CoordinateOverflow,
    /// Equal slopes and different intercepts: a number divided by zero.
    ParallelLines,
    /// Equal slopes and intercepts: zero divided by zero.
    SameLine,
    /// An intercept does not fit an `Integer`, as happens with steep edges.
    InterceptOverflow,
}

/// A place where VB would have stopped with a run-time error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fault {
    /// The cause.
    pub kind: FaultKind,
    /// The edge of each outline. For an overflow before the first pair, the blameless one is 0.
    pub edges: [usize; 2],
}

impl Fault {
    /// VB's error number: 11 is division by zero and 6 is overflow.
    pub fn error(self) -> u8 {
        if self.kind == FaultKind::ParallelLines { 11 } else { 6 }
    }
}

/// Writes the number and the cause, such as `error 11 (the edges are parallel)`.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self.kind {
            FaultKind::CoordinateOverflow => "a coordinate overflows an Integer",
            FaultKind::ParallelLines => "the edges are parallel",
            FaultKind::SameLine => "the edges lie on one line",
            FaultKind::InterceptOverflow => "an intercept overflows an Integer",
        };
        write!(f, "error {} ({cause})", self.error())
    }
}

/// Everything that the routine worked out for one pair of edges.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Probe {
    /// The edge of the first outline, and of the second.
    pub edges: [usize; 2],
    /// The first test that failed, or the hit.
    pub verdict: Verdict,
    /// The two lines, unless the boxes were apart.
    pub lines: Option<[Line; 2]>,
    /// Where the lines meet, if that was solved. Both numbers are exact `f32` values.
    pub point: Option<Vec2>,
    faults: [Option<Fault>; 2],
}

impl Probe {
    /// The dots drawn for this pair, in order: none, a green one, or green and then blue.
    #[inline]
    pub fn dots(&self) -> impl Iterator<Item = Dot> + use<> {
        let dot = |color| self.point.map(|point| Dot { color, point });
        [dot(DotColor::Green), dot(DotColor::Blue).filter(|_| self.verdict == Verdict::Hit)]
            .into_iter()
            .flatten()
    }

    /// The faults met at this pair, in order.
    #[inline]
    pub fn faults(&self) -> impl Iterator<Item = Fault> + use<> {
        self.faults.into_iter().flatten()
    }
}

/// The routine step by step: a probe for every pair of edges in order, up to the first hit.
pub fn probes<'a>(a: Body<'a>, b: Body<'a>) -> impl Iterator<Item = Probe> {
    let routine = Routine::new(a, b);
    let [rows, columns] = [a, b].map(|body| segments(body.outline).len());
    let pairs = (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column]));
    pairs.scan(false, move |ended, edges| {
        let probe = (!*ended).then(|| routine.probe(edges))?;
        *ended = probe.verdict == Verdict::Hit;
        Some(probe)
    })
}

/// Whether the routine finds a hit. `each` gets, in order, those of the [`probes`] that have a dot
/// or a fault. The others are skipped in bulk, which keeps large outlines quick.
pub fn check(a: Body, b: Body, mut each: impl FnMut(&Probe)) -> bool {
    let routine = Routine::new(a, b);
    let mut overflow_pair = routine.overflow.map(|(pair, _)| pair);
    let mut visit = |edges| {
        let probe = routine.probe(edges);
        if probe.verdict != Verdict::BoxesApart || probe.faults().next().is_some() {
            each(&probe);
        }
        if probe.verdict == Verdict::Hit {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let (offset, columns) =
        (Vector::from(a.position) - b.position.into(), segments(b.outline).len());
    for (row, segment) in segments(a.outline).enumerate() {
        // The routine compares boxes, so this must too: a tighter test would lose green dots.
        // The extra pixel covers the other edge's own growth and nudge.
        let Rect { left, top, right, bottom } = segment.grown_box().grown(1);
        let corners = [Point::new(left, top), Point::new(right, bottom)];
        let near = Bounds::of(corners.map(|corner| Vector::from(corner) + offset)).upright();
        let flow = b.outline.edge_tree.search(&near, |column| {
            if column >= columns {
                return ControlFlow::Continue(());
            }
            // The overflow has its turn even if its own pair is skipped.
            if let Some(pair) = overflow_pair
                .take_if(|pair| *pair <= [row, column])
                .filter(|&pair| pair != [row, column])
            {
                visit(pair)?;
            }
            visit([row, column])
        });
        if flow.is_break() {
            return true;
        }
    }
    overflow_pair.is_some_and(|pair| visit(pair).is_break())
}

#[derive(Clone, Copy)]
struct Routine<'a> {
    bodies: [Body<'a>; 2],
    /// The first coordinate overflow, and the pair at or before which VB would meet it.
    overflow: Option<([usize; 2], Fault)>,
}

impl<'a> Routine<'a> {
    fn new(a: Body<'a>, b: Body<'a>) -> Self {
        Self { bodies: [a, b], overflow: first_overflow(a, b) }
    }

    /// The body of the tutorial's inner loop. VB evaluates in f64 and rounds on assignment.
    #[inline(always)]
    fn probe(&self, edges: [usize; 2]) -> Probe {
        let [a, b] = self.bodies;
        let (first, second) =
            (Segment::new(a.outline, edges[0]), Segment::new(b.outline, edges[1]));
        let overflow = self.overflow.filter(|&(pair, _)| pair == edges).map(|(_, fault)| fault);
        let mut probe = Probe {
            edges,
            verdict: Verdict::BoxesApart,
            lines: None,
            point: None,
            faults: [overflow, None],
        };

        // In the second body's coordinates, where saturation can only happen far from its box.
        if first
            .grown_box()
            .moved(a.position - b.position)
            .intersection(second.grown_box())
            .is_empty()
        {
            return probe;
        }

        let lines = [first.line(a.position), second.line(b.position)];
        probe.lines = Some(lines);
        let [(m1, b1), (m2, b2)] =
            lines.map(|line| (f64::from(line.slope), f64::from(line.intercept)));
        if m1 == m2 {
            let kind = if b1 == b2 { FaultKind::SameLine } else { FaultKind::ParallelLines };
            return Probe {
                verdict: Verdict::Parallel,
                faults: [overflow, Some(Fault { kind, edges })],
                ..probe
            };
        }

        let x = f64::from(((b2 - b1) / (m1 - m2)) as f32);
        let y = f64::from((m1 * x + b1) as f32);
        let point = Vec2::new(x, y);
        probe.point = Some(point);

        let worked_back = [y - m1 * x, y - m2 * x].map(f64::round_ties_even);
        let mut overflows = !worked_back.into_iter().all(fits_integer);
        probe.verdict = if !first.spans(a.position, point) {
            Verdict::OffSegmentA
        } else if !second.spans(b.position, point) {
            Verdict::OffSegmentB
        } else {
            let intercepts = [b1, b2].map(f64::round_ties_even);
            overflows |= !intercepts.into_iter().all(fits_integer);
            if intercepts == worked_back { Verdict::Hit } else { Verdict::InterceptFailed }
        };
        probe.faults[1] = overflows.then_some(Fault { kind: FaultKind::InterceptOverflow, edges });
        probe
    }
}

#[inline]
fn fits_integer(value: impl Into<f64>) -> bool {
    (-32_768.0..=32_767.0).contains(&value.into())
}

#[inline]
fn rect_fits_integer(rect: Rect) -> bool {
    [rect.left, rect.top, rect.right, rect.bottom].into_iter().all(fits_integer)
}

/// Loading and translating come before all the pairs; growing a box comes in its pair's turn.
fn first_overflow(a: Body, b: Body) -> Option<([usize; 2], Fault)> {
    // Within this of the origin, no sum or difference of two numbers can overflow.
    let is_small = |value: i32| value.unsigned_abs() < 16_000;
    let is_safe = |Body { outline, position }: Body| {
        let Rect { left, top, right, bottom } = outline.bounds();
        [left, top, right, bottom, position.x, position.y].into_iter().all(is_small)
    };
    if is_safe(a) && is_safe(b) {
        return None;
    }
    let fault = |edges| Fault { kind: FaultKind::CoordinateOverflow, edges };
    let untranslatable = |body: Body| {
        segments(body.outline).position(|Segment { from, to }| {
            let points = [from, from - to, body.position, from + body.position, to + body.position];
            !points.iter().all(|point| fits_integer(point.x) && fits_integer(point.y))
        })
    };
    if let Some(edges) =
        untranslatable(a).map(|row| [row, 0]).or_else(|| Some([0, untranslatable(b)?]))
    {
        return Some(([0, 0], fault(edges)));
    }
    let ungrowable = |body: Body| {
        segments(body.outline).position(|s| !rect_fits_integer(s.grown_box().moved(body.position)))
    };
    let pair = [ungrowable(a).map(|row| [row, 0]), ungrowable(b).map(|column| [0, column])]
        .into_iter()
        .flatten()
        .min()?;
    Some((pair, fault(pair)))
}
