//! What the routine reports: a probe for each pair of edges, with its dots and faults.

use std::fmt;

use super::{Line, integer};
use crate::geometry::{Point, Vec2};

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

/// A dot that the original draws: a circle of radius 1 on its [`pixel`](Self::pixel).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dot {
    /// Its colour.
    pub color: DotColor,
    /// Its place. Both numbers are exact `f32` values.
    pub point: Vec2,
}

impl Dot {
    /// The pixel that the original draws it on. As in VB, a half goes to the even neighbour.
    pub fn pixel(self) -> Point {
        nearest_pixel(self.point)
    }
}

/// The pixel that VB makes of a point.
pub(crate) fn nearest_pixel(point: Vec2) -> Point {
    Point::new(integer(point.x) as i32, integer(point.y) as i32)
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
    /// The edge of each outline. A coordinate overflow involves only one outline, and then the
    /// other's edge is given as 0.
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
    /// A coordinate overflow, and then a fault in this pair's own arithmetic.
    faults: [Option<Fault>; 2],
}

impl Probe {
    /// A pair before its box test.
    #[inline]
    pub(super) fn start(edges: [usize; 2], overflow: Option<Fault>) -> Self {
        let verdict = Verdict::BoxesApart;
        Self { edges, verdict, lines: None, point: None, faults: [overflow, None] }
    }

    #[inline]
    pub(super) fn record(&mut self, kind: FaultKind) {
        self.faults[1] = Some(Fault { kind, edges: self.edges });
    }

    #[inline]
    pub(super) fn has_dot_or_fault(&self) -> bool {
        self.point.is_some() || self.faults().next().is_some()
    }

    /// The dots drawn for this pair, in order: none, a green one, or green and then blue.
    #[inline]
    pub fn dots(&self) -> impl Iterator<Item = Dot> + use<> {
        let green = self.point.map(|point| Dot { color: DotColor::Green, point });
        let hit = self.point.filter(|_| self.verdict == Verdict::Hit);
        let blue = hit.map(|point| Dot { color: DotColor::Blue, point });
        [green, blue].into_iter().flatten()
    }

    /// The faults met at this pair, in order.
    #[inline]
    pub fn faults(&self) -> impl Iterator<Item = Fault> + use<> {
        self.faults.into_iter().flatten()
    }
}
