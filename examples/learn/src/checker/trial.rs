//! What the learner's function made of one case, and whether a mistake would make the same of it.

use super::answers::channels;
use super::attempt::{Outcome, Stop};
use super::case::{Case, Fault};
use crate::drawing::{Drawing, Kind, Place};
use crate::renderer::{ANSWERS, Renderer};

pub struct Trial {
    pub case: Case,
    pub outcome: Outcome,
    pub faults: Vec<Fault>,
    /// What our answer draws.
    pub right: Drawing,
}

impl Trial {
    pub fn new(case: Case, renderer: Renderer) -> Self {
        let outcome = case.attempt(renderer);
        let faults = outcome.as_ref().map(&case.judge).unwrap_or_default();
        Self { right: (case.draw)(&ANSWERS), case, outcome, faults }
    }

    pub fn has_failed(&self) -> bool {
        self.outcome.is_err() || !self.faults.is_empty()
    }

    pub fn panic(&self) -> Option<&str> {
        match &self.outcome {
            Err(Stop::Panicked { message, .. }) => Some(message),
            _ => None,
        }
    }

    /// For each wrong pixel, the learner's value and ours.
    pub fn wrong_values(&self) -> Vec<[u32; 2]> {
        let Ok(yours) = &self.outcome else { return Vec::new() };
        let both = |fault: &Fault| Some([yours.get(fault.at)?, self.right.get(fault.at)?]);
        self.faults.iter().filter_map(both).collect()
    }

    /// Whether the learner drew this. Only the pixels that are wrong in one of the two are
    /// compared, because elsewhere two right methods may differ.
    pub fn drew(&self, other: &Drawing) -> bool {
        let Ok(yours) = &self.outcome else { return false };
        let other_faults = (self.case.judge)(other);
        if self.faults.is_empty() || other_faults.is_empty() {
            return self.faults.is_empty() && other_faults.is_empty();
        }
        let is_alike = |fault: &Fault| match (yours.get(fault.at), other.get(fault.at)) {
            (Some(a), Some(b)) => are_alike(yours.kind, a, b),
            _ => true,
        };
        is_same_point(yours.point, other.point)
            && self.faults.iter().chain(&other_faults).all(is_alike)
    }
}

/// Whether two values differ by no more than rounding.
fn are_alike(kind: Kind, a: u32, b: u32) -> bool {
    match kind {
        Kind::Color | Kind::Grey => {
            let is_near = |n: usize| (channels(a)[n] - channels(b)[n]).abs() <= 1.0;
            a >> 24 == b >> 24 && (0..3).all(is_near)
        }
        _ => a == b,
    }
}

fn is_same_point(a: Option<Place>, b: Option<Place>) -> bool {
    let (Some(a), Some(b)) = (a, b) else { return a.is_none() && b.is_none() };
    let is_finite = |(x, y): Place| x.is_finite() && y.is_finite();
    (a.0 - b.0).hypot(a.1 - b.1) < 0.01 || !is_finite(a) && !is_finite(b)
}
