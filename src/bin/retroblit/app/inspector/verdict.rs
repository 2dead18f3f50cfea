//! The headline: whether the tutorial's routine gets this scene right, and if not, why.

use retroblit::classic::{Fault, FaultKind};
use retroblit::{Color, Relation};

use super::findings::Findings;
use crate::app::ui;

pub struct Headline {
    pub title: String,
    pub color: Color,
    pub detail: String,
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
}

fn cause(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::CoordinateOverflow => "a coordinate is too large for an Integer",
        FaultKind::ParallelLines => "the edges are parallel",
        FaultKind::SameLine => "the edges lie on one line",
        FaultKind::InterceptOverflow => "an intercept is too large for an Integer",
    }
}
