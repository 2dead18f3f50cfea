//! The verdict: whether the tutorial's routine gets this scene right, and if not, why.

use super::findings::Findings;
use super::words::{Line, Section};
use crate::Relation;
use crate::classic::{Fault, FaultKind};
use crate::tools::disagreement::Cause;
use crate::tools::ui;

pub fn verdict(findings: &Findings) -> Section {
    let fault = findings.first_fault();
    let is_hit = findings.classic_hit.is_some();
    let (title, color) = match (fault, findings.disagreement, is_hit) {
        (Some(fault), ..) => (format!("VB6 would stop: {}", error_name(fault)), ui::BAD),
        (None, None, true) => ("Classic and exact agree: a hit".into(), ui::GOOD),
        (None, None, false) => ("Classic and exact agree: no hit".into(), ui::GOOD),
        (None, Some(_), true) => ("Classic invents a hit".into(), ui::WARNING),
        (None, Some(_), false) => ("Classic misses a hit".into(), ui::WARNING),
    };
    let classic =
        findings.classic_hit.map_or("no hit".into(), |[a, b]| format!("hit at A{a}, B{b}"));
    let proviso = if fault.is_some() { ", if it could go on" } else { "" };
    let exact = match findings.relation {
        Relation::Apart => "no hit, the shapes are apart",
        Relation::Touching => "hit, the shapes touch",
        Relation::Overlapping => "hit, the shapes overlap",
    };
    let mut lines = vec![
        Line::new(format!("Classic, the tutorial's routine: {classic}{proviso}"), ui::TEXT),
        Line::new(format!("Exact geometry: {exact}"), ui::TEXT),
    ];
    let stop = fault.map(why_it_stops);
    let reason = findings.disagreement.map(|cause| why_it_is_wrong(cause, is_hit));
    lines.extend(stop.into_iter().chain(reason).map(|text| Line::new(text, color)));
    Section { heading: Line::new(title, color), lines }
}

pub fn error_name(fault: Fault) -> &'static str {
    if fault.kind == FaultKind::ParallelLines { "division by zero" } else { "overflow" }
}

fn why_it_stops(fault: Fault) -> String {
    let [a, b] = fault.edges;
    let cause = match fault.kind {
        FaultKind::ParallelLines => "are parallel, so the routine divides by zero",
        FaultKind::SameLine => "lie on one line, so the routine divides 0 by 0",
        FaultKind::InterceptOverflow => "give an intercept too large for a 16-bit Integer",
        FaultKind::CoordinateOverflow => "have a coordinate too large for a 16-bit Integer",
    };
    format!("A{a} and B{b} {cause}. That is VB6's error {}.", fault.error())
}

fn why_it_is_wrong(cause: Cause, is_classic_hit: bool) -> String {
    match (cause, is_classic_hit) {
        (Cause::Inside, _) => {
            "One shape is inside the other. Classic looks only for edges that cross.".into()
        }
        (Cause::LaterRing, _) => {
            "The shapes meet on a hole or a second part, and classic reads only the first.".into()
        }
        (Cause::Parallel([a, b]), _) => {
            format!("A{a} and B{b} meet, but equal slopes give no point to test.")
        }
        (Cause::Nudge([a, b]), true) => format!(
            "A{a} and B{b} do not meet, but nudging a vertical edge one pixel right closed the gap."
        ),
        (Cause::Nudge([a, b]), false) => {
            format!("A{a} and B{b} meet, but nudging a vertical edge one pixel right parted them.")
        }
        (Cause::Rounding([a, b]), true) => format!(
            "A{a} and B{b} do not meet, but rounding put their dot on both. This hit depends on \
             how VB6 rounded, which is not known."
        ),
        (Cause::Rounding([a, b]), false) => format!(
            "A{a} and B{b} meet, but rounding lost the crossing. This miss depends on how VB6 \
             rounded, which is not known."
        ),
    }
}
