//! Why the classic routine and exact collision give different answers, when they do.

use retroblit::classic::{Probe, Verdict};
use retroblit::{Body, Contact, Relation};

/// An edge of A and an edge of B. Pairs compare in the order in which the routine tries them.
pub type EdgePair = [usize; 2];

pub struct Disagreement {
    /// The edges that show it, if two do.
    pub pair: Option<EdgePair>,
    pub reason: String,
}

/// `probes` and `classic_hit` come from the classic routine, and the rest from exact collision.
pub fn find(
    bodies: [Body; 2],
    probes: &[Probe],
    classic_hit: Option<EdgePair>,
    relation: Relation,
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

    if classic_hit.is_some() == (relation != Relation::Apart) {
        return None;
    }
    if let Some(pair) = classic_hit {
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
    let cause = match probes.iter().find(|probe| probe.edges == pair).map(|probe| probe.verdict) {
        Some(Verdict::Parallel) => "meet, but they are parallel, so classic has no point to test",
        Some(Verdict::InterceptFailed) => "meet, but rounding made the intercept check fail",
        _ if is_nudged(pair) => "meet, but nudging a vertical edge one pixel right parted them",
        _ => "meet, but rounding to Single put their dot just off an edge",
    };
    about(pair, cause)
}
