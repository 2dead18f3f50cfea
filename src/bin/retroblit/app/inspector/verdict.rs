//! The headline: whether the tutorial's routine gets this scene right, and if not, why.

use retroblit::classic::{Fault, FaultKind, Verdict};
use retroblit::{Body, Color, Contact, Relation};

use super::findings::{EdgePair, Findings};
use crate::app::ui;

pub struct Headline {
    pub title: String,
    pub color: Color,
    pub detail: String,
}

pub struct Disagreement {
    /// The edges that show it, if two do.
    pub pair: Option<EdgePair>,
    pub reason: String,
}

impl Findings {
    pub fn headline(&self) -> Headline {
        let reason = self.disagreement.as_ref().map_or("", |disagreement| &disagreement.reason);
        let is_hit = self.classic_hit.is_some();
        let (title, color) = match (&self.disagreement, is_hit) {
            (None, true) => ("They agree: a hit", ui::GOOD),
            (None, false) => ("They agree: no hit", ui::GOOD),
            (Some(_), true) => ("Classic invents a hit", ui::WARNING),
            (Some(_), false) => ("Classic misses a hit", ui::WARNING),
        };
        match self.first_fault() {
            Some(fault @ Fault { edges: [a, b], kind, .. }) => Headline {
                title: format!("VB would stop with error {}", fault.error()),
                color: ui::BAD,
                detail: format!("At A{a}, B{b}: {}. {reason}", cause(kind)).trim_end().into(),
            },
            None => Headline { title: title.into(), color, detail: reason.into() },
        }
    }

    /// What each method answers.
    pub fn answers(&self) -> [String; 2] {
        let classic =
            self.classic_hit.map_or("no hit".into(), |[a, b]| format!("hit at A{a}, B{b}"));
        let proviso = if self.first_fault().is_some() { ", if it goes on" } else { "" };
        let exact = match self.relation {
            Relation::Apart => "no hit, the shapes are apart",
            Relation::Touching => "hit, the shapes touch",
            Relation::Overlapping => "hit, the shapes overlap",
        };
        [classic + proviso, exact.into()]
    }

    pub(super) fn find_disagreement(
        &self,
        bodies: [Body; 2],
        contacts: &[Contact],
    ) -> Option<Disagreement> {
        let rings = bodies.map(|body| &body.outline.rings()[0]);
        let is_nudged = |pair: EdgePair| {
            (0..2).any(|side| {
                rings[side][pair[side]].x == rings[side][(pair[side] + 1) % rings[side].len()].x
            })
        };
        let about = |pair @ [a, b]: EdgePair, cause: &str| {
            Some(Disagreement { pair: Some(pair), reason: format!("A{a} and B{b} {cause}.") })
        };
        let in_general = |reason: &str| Some(Disagreement { pair: None, reason: reason.into() });

        if self.classic_hit.is_some() == (self.relation != Relation::Apart) {
            return None;
        }
        if let Some(pair) = self.classic_hit {
            let cause = if is_nudged(pair) {
                "do not meet, but nudging a vertical edge one pixel right closed the gap"
            } else {
                "do not meet, but rounding to Single put their dot in both boxes"
            };
            return about(pair, cause);
        }
        if contacts.is_empty() {
            return in_general(
                "One shape is inside the other. No edges cross, and classic looks only for that.",
            );
        }
        let in_first_rings = |pair: &EdgePair| pair[0] < rings[0].len() && pair[1] < rings[1].len();
        let Some(pair) = contacts.iter().map(|contact| contact.edges).filter(in_first_rings).min()
        else {
            return in_general("The contact is on a later ring, and classic reads only the first.");
        };
        let cause = match self.probe(pair).map(|probe| probe.verdict) {
            Some(Verdict::Parallel) => {
                "meet, but they are parallel, so classic has no point to test"
            }
            Some(Verdict::InterceptFailed) => "meet, but rounding made the intercept check fail",
            _ if is_nudged(pair) => "meet, but nudging a vertical edge one pixel right parted them",
            _ => "meet, but rounding to Single put their dot just off an edge",
        };
        about(pair, cause)
    }
}

fn cause(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::CoordinateOverflow => "a coordinate is too large for an Integer",
        FaultKind::ParallelLines => "the edges are parallel",
        FaultKind::SameLine => "the edges lie on one line",
        FaultKind::InterceptOverflow => "an intercept is too large for an Integer",
    }
}
