//! What both methods find for one placing of the ships, in the form that the inspector shows.

use retroblit::classic::{self, Fault, Probe, Verdict};
use retroblit::{Body, Color, Contact, Outline, Point, Relation, Vec2};

use super::disagreement::{self, Disagreement, EdgePair};
use crate::app::Method;
use crate::app::ui::{self, Marker};

/// What became of a pair. Where one cell of the grid stands for many, the greatest shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    NeverReached,
    BoxesApart,
    Miss,
    /// The edges truly meet, and the routine says no.
    Rejected,
    Hit,
    Fault,
}

impl Outcome {
    fn of(probe: &Probe, bodies: [Body; 2]) -> Self {
        match probe.verdict {
            _ if probe.faults().next().is_some() => Self::Fault,
            Verdict::Hit => Self::Hit,
            _ if edges_meet(bodies, probe.edges) => Self::Rejected,
            _ => Self::Miss,
        }
    }

    pub fn color(self) -> Color {
        match self {
            Self::NeverReached => Color::hex(0x242A34),
            Self::BoxesApart => Color::hex(0x606C7C),
            Self::Miss => ui::GOOD,
            Self::Rejected => ui::WARNING,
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
    pub disagreement: Option<Disagreement>,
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
            let outcome = Outcome::of(probe, bodies);
            let marker = match outcome {
                Outcome::Hit => Marker::Diamond,
                Outcome::Fault => Marker::Cross,
                Outcome::Rejected => Marker::Triangle,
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

        let disagreement = disagreement::find(bodies, &probes, classic_hit, relation, &contacts);
        Self { method, edges, list, probes, classic_hit, relation, disagreement }
    }

    /// The number of edges that the method sees in A and in B.
    pub fn shape(&self) -> EdgePair {
        self.edges.each_ref().map(Vec::len)
    }

    /// The place of a pair in the routine's order.
    pub fn ordinal(&self, [row, column]: EdgePair) -> u64 {
        row as u64 * self.shape()[1] as u64 + column as u64
    }

    pub fn pair_count(&self) -> u64 {
        self.shape()[0] as u64 * self.shape()[1] as u64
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

    pub fn first_fault(&self) -> Option<Fault> {
        self.probes.iter().flat_map(Probe::faults).next()
    }

    /// Where VB would stop, or else where it goes wrong, or else the best of the dots.
    pub fn most_telling_pair(&self) -> EdgePair {
        let stop = self.probes.iter().find(|probe| probe.faults().next().is_some());
        let wrong = self.disagreement.as_ref().and_then(|disagreement| disagreement.pair);
        let trouble = stop.map(|probe| probe.edges).or(wrong);
        let best = || self.list.iter().rev().max_by_key(|finding| finding.outcome);
        let pair = trouble.filter(|_| self.method == Method::Classic);
        pair.or_else(|| best().map(|finding| finding.pair)).unwrap_or_default()
    }
}

/// Whether the true edges share a point.
pub fn edges_meet(bodies: [Body; 2], pair: EdgePair) -> bool {
    let alone = [0, 1].map(|side| Outline::new(edge(bodies[side].outline, pair[side])?).ok());
    matches!(alone, [Some(a), Some(b)] if a.at(bodies[0].position).hits(b.at(bodies[1].position)))
}

/// `Outline::edges().nth(number)`, without a walk along the rings before it.
fn edge(outline: &Outline, mut number: usize) -> Option<[Point; 2]> {
    for ring in outline.rings() {
        if number < ring.len() {
            return Some([ring[number], ring[(number + 1) % ring.len()]]);
        }
        number -= ring.len();
    }
    None
}
