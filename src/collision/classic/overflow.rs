//! Where VB's 16-bit `Integer` would have overflowed.

use super::{Fault, FaultKind, Segment, segments};
use crate::collision::Body;
use crate::geometry::{Point, Rect};

/// Within this of the origin, no sum or difference of two coordinates can overflow.
const SAFE_REACH: u32 = 16_000;

#[inline]
pub(super) fn fit_integers<const N: usize>(values: [impl Into<f64>; N]) -> bool {
    values.into_iter().all(|value| (-32_768.0..=32_767.0).contains(&value.into()))
}

/// The first coordinate that overflows. Only that one is reported.
#[derive(Clone, Copy)]
pub(super) struct Overflow {
    /// The pair of edges whose probe carries the fault.
    pub reported_at: [usize; 2],
    /// The edges that the fault names.
    edges: [usize; 2],
}

impl Overflow {
    #[inline]
    pub fn first(a: Body, b: Body) -> Option<Self> {
        if is_near_origin(a) && is_near_origin(b) { None } else { Self::search(a, b) }
    }

    fn search(a: Body, b: Body) -> Option<Self> {
        // VB loads and moves every edge before it tries any pair, so the first pair reports these.
        if let Some(edge) = first_unmovable(a) {
            return Some(Self { reported_at: [0, 0], edges: [edge, 0] });
        }
        if let Some(edge) = first_unmovable(b) {
            return Some(Self { reported_at: [0, 0], edges: [0, edge] });
        }
        // It grows an edge's box on reaching the first pair that has that edge.
        let in_a = first_ungrowable(a).map(|edge| [edge, 0]);
        let in_b = first_ungrowable(b).map(|edge| [0, edge]);
        let edges = in_a.into_iter().chain(in_b).min()?;
        Some(Self { reported_at: edges, edges })
    }

    #[inline]
    pub fn fault_at(self, pair: [usize; 2]) -> Option<Fault> {
        let fault = Fault { kind: FaultKind::CoordinateOverflow, edges: self.edges };
        (pair == self.reported_at).then_some(fault)
    }
}

#[inline]
fn is_near_origin(body: Body) -> bool {
    let Rect { left, top, right, bottom } = body.outline.bounds();
    let Point { x, y } = body.position;
    [left, top, right, bottom, x, y].iter().all(|value| value.unsigned_abs() < SAFE_REACH)
}

fn first_unmovable(body: Body) -> Option<usize> {
    segments(body.outline).position(|Segment { from, to }| {
        let points = [from, from - to, body.position, from + body.position, to + body.position];
        !points.iter().all(|point| fit_integers([point.x, point.y]))
    })
}

fn first_ungrowable(body: Body) -> Option<usize> {
    segments(body.outline).position(|segment| {
        let Rect { left, top, right, bottom } = segment.grown_box().moved(body.position);
        !fit_integers([left, top, right, bottom])
    })
}
