//! What both methods find for one placing of the ships, in the form that the inspector shows.

use retroblit::classic::{self, Probe, Verdict};
use retroblit::{Body, Color, Contact, Point, Relation, Vec2};

use crate::app::Method;
use crate::app::ui::{self, Marker};

/// An edge of A and an edge of B. Arrays compare in the routine's order.
pub type EdgePair = [usize; 2];

/// What became of a pair. Where one cell of the grid stands for many, the greatest shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    NeverReached,
    BoxesApart,
    OffSegment,
    InterceptFailed,
    Fault,
    Hit,
}

impl Outcome {
    fn of(probe: &Probe) -> Self {
        match probe.verdict {
            Verdict::Hit => Self::Hit,
            _ if probe.faults().next().is_some() => Self::Fault,
            Verdict::InterceptFailed => Self::InterceptFailed,
            Verdict::OffSegmentA | Verdict::OffSegmentB => Self::OffSegment,
            Verdict::BoxesApart | Verdict::Parallel => Self::BoxesApart,
        }
    }

    pub fn color(self) -> Color {
        match self {
            Self::NeverReached => Color::hex(0x242A34),
            Self::BoxesApart => Color::hex(0x606C7C),
            Self::OffSegment => ui::GOOD,
            Self::InterceptFailed => ui::WARNING,
            Self::Fault => ui::BAD,
            Self::Hit => ui::CONTACT,
        }
    }
}

/// A pair for which the method has something to show.
#[derive(Clone, Copy)]
pub struct Finding {
    pub pair: EdgePair,
    pub outcome: Outcome,
    pub dot: Option<(Vec2, Marker)>,
}

pub struct Findings {
    pub method: Method,
    /// The edges of A and B in the world, as the method sees them.
    pub edges: [Vec<[Point; 2]>; 2],
    /// Those of the method, in order of their pairs.
    pub list: Vec<Finding>,
    /// The classic routine's probes that have a dot or a fault.
    pub probes: Vec<Probe>,
    /// The pair at which the classic routine ended with a hit.
    pub classic_hit: Option<EdgePair>,
    pub relation: Relation,
    /// Why the methods disagree, if they do.
    pub disagreement: Option<String>,
}

impl Findings {
    pub fn new(bodies: [Body; 2], method: Method) -> Self {
        let [a, b] = bodies;
        let mut probes = Vec::new();
        let is_hit = classic::check(a, b, |&probe| probes.push(probe));
        let classic_hit = probes.last().filter(|_| is_hit).map(|probe| probe.edges);
        let contacts = a.contacts(b);
        let relation = a.relation(b);

        let from_probe = |probe: &Probe| {
            let outcome = Outcome::of(probe);
            let marker = match outcome {
                Outcome::Hit => Marker::Diamond,
                Outcome::Fault => Marker::Cross,
                _ => Marker::Ring,
            };
            Finding { pair: probe.edges, outcome, dot: probe.point.map(|point| (point, marker)) }
        };
        let from_contact = |contact: &Contact| Finding {
            pair: contact.edges,
            outcome: Outcome::Hit,
            dot: Some((contact.point, Marker::Square)),
        };
        let mut list: Vec<Finding> = match method {
            Method::Classic => probes.iter().map(from_probe).collect(),
            Method::Exact => contacts.iter().map(from_contact).collect(),
        };
        list.sort_by_key(|finding| finding.pair);
        let edges = bodies.map(|body| {
            let edges: Vec<_> = match method {
                Method::Classic => classic::segments(body.outline)
                    .map(|segment| [segment.from, segment.to])
                    .collect(),
                Method::Exact => body.outline.edges().collect(),
            };
            edges.into_iter().map(|ends| ends.map(|end| end + body.position)).collect()
        });

        let mut findings =
            Self { method, edges, list, probes, classic_hit, relation, disagreement: None };
        findings.disagreement = findings.explain_disagreement(bodies, &contacts);
        findings
    }

    /// The number of edges that the method sees in A and in B.
    pub fn shape(&self) -> EdgePair {
        self.edges.each_ref().map(Vec::len)
    }

    /// The place of a pair in the routine's order.
    pub fn ordinal(&self, [row, column]: EdgePair) -> usize {
        row * self.shape()[1] + column
    }

    pub fn pair_count(&self) -> usize {
        self.shape()[0] * self.shape()[1]
    }

    pub fn probe(&self, pair: EdgePair) -> Option<&Probe> {
        self.probes
            .binary_search_by_key(&pair, |probe| probe.edges)
            .ok()
            .map(|index| &self.probes[index])
    }

    /// The outcome of a pair that is not in the list.
    pub fn plain_outcome(&self, pair: EdgePair) -> Outcome {
        let ended_before =
            self.method == Method::Classic && self.classic_hit.is_some_and(|hit| hit < pair);
        if ended_before { Outcome::NeverReached } else { Outcome::BoxesApart }
    }

    fn explain_disagreement(&self, bodies: [Body; 2], contacts: &[Contact]) -> Option<String> {
        let rings = bodies.map(|body| &body.outline.rings()[0]);
        let is_nudged = |pair: EdgePair| {
            (0..2).any(|side| {
                rings[side][pair[side]].x == rings[side][(pair[side] + 1) % rings[side].len()].x
            })
        };
        let (pair, cause) = match (self.classic_hit, self.relation) {
            (None, Relation::Apart) | (Some(_), Relation::Touching | Relation::Overlapping) => {
                return None;
            }
            (Some(pair), _) if is_nudged(pair) => {
                (pair, "do not meet, but nudging a vertical edge one pixel right closed the gap")
            }
            (Some(pair), _) => {
                (pair, "do not meet, but rounding to Single put their dot in both boxes")
            }
            _ if contacts.is_empty() => return Some(
                "One shape is inside the other. No edges cross, and classic looks only for that."
                    .into(),
            ),
            _ => {
                let in_first_rings =
                    |pair: &EdgePair| pair[0] < rings[0].len() && pair[1] < rings[1].len();
                let Some(pair) =
                    contacts.iter().map(|contact| contact.edges).filter(in_first_rings).min()
                else {
                    return Some(
                        "The contact is on a later ring, and classic reads only the first.".into(),
                    );
                };
                let cause = match self.probe(pair).map(|probe| probe.verdict) {
                    Some(Verdict::Parallel) => {
                        "meet, but they are parallel, so classic has no point to test"
                    }
                    Some(Verdict::InterceptFailed) => {
                        "meet, but rounding made classic's intercept check fail"
                    }
                    _ if is_nudged(pair) => {
                        "meet, but nudging a vertical edge one pixel right parted them"
                    }
                    _ => "meet, but rounding to Single put their dot just off an edge",
                };
                (pair, cause)
            }
        };
        Some(format!("A{} and B{} {cause}.", pair[0], pair[1]))
    }
}
