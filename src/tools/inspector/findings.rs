//! What both methods find for one placing of the ships, in the form that the inspector shows.

use crate::classic::{self, Fault, Probe, Verdict};
use crate::tools::Method;
use crate::tools::disagreement::{self, Cause, EdgePair, edges_meet};
use crate::tools::ui::{self, Marker};
use crate::{Body, Color, Contact, Point, Relation, Vec2};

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

    pub fn look(self, method: Method) -> Look {
        let (name, sign, marker, color) = match (self, method) {
            (Self::Hit, Method::Exact) => ("gives a dot", "H", Some(Marker::Square), ui::CONTACT),
            (_, Method::Exact) => ("gives no dot", "", None, Color::hex(0x606C7C)),
            (Self::NeverReached, _) => ("never reached", "", None, Color::hex(0x242A34)),
            (Self::BoxesApart, _) => ("boxes apart", "", None, Color::hex(0x606C7C)),
            (Self::Miss, _) => ("only lines meet", "o", Some(Marker::Ring), ui::GOOD),
            (Self::Rejected, _) => ("wrongly rejected", "!", Some(Marker::Triangle), ui::WARNING),
            (Self::Hit, _) => ("hit", "H", Some(Marker::Diamond), ui::CONTACT),
            (Self::Fault, _) => ("VB6 would stop", "V", Some(Marker::Cross), ui::BAD),
        };
        Look { name, sign, marker, color }
    }
}

/// How an outcome is shown.
pub struct Look {
    pub name: &'static str,
    /// This tells the grid's cells apart without their colours.
    pub sign: &'static str,
    /// How its dot is drawn, if it has one.
    pub marker: Option<Marker>,
    pub color: Color,
}

/// A pair for which the method has something to show.
#[derive(Clone, Copy)]
pub struct Finding {
    pub pair: EdgePair,
    pub outcome: Outcome,
    pub dot: Option<Vec2>,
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
    pub disagreement: Option<Cause>,
}

impl Findings {
    pub fn new(bodies: [Body; 2], method: Method) -> Self {
        let [a, b] = bodies;
        let mut probes = Vec::new();
        let is_hit = classic::check(a, b, |&probe| probes.push(probe));
        let classic_hit = probes.last().filter(|_| is_hit).map(|probe| probe.edges);
        let relation = a.relation(b);

        let from_probe = |probe: &Probe| Finding {
            pair: probe.edges,
            outcome: Outcome::of(probe, bodies),
            dot: probe.point,
        };
        let from_contact = |&Contact { edges, point, .. }: &Contact| Finding {
            pair: edges,
            outcome: Outcome::Hit,
            dot: Some(point),
        };
        let mut list: Vec<Finding> = match method {
            Method::Classic => probes.iter().map(from_probe).collect(),
            Method::Exact => a.contacts(b).iter().map(from_contact).collect(),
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

        let disagreement = disagreement::find(bodies);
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
        let index = self.probes.binary_search_by_key(&pair, |probe| probe.edges).ok()?;
        Some(&self.probes[index])
    }

    /// The findings for one pair. Exact has two for edges that share a stretch, one at each end.
    pub fn of_pair(&self, pair: EdgePair) -> &[Finding] {
        let start = self.list.partition_point(|finding| finding.pair < pair);
        let end = self.list.partition_point(|finding| finding.pair <= pair);
        &self.list[start..end]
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
        let wrong = match self.disagreement {
            Some(Cause::Parallel(pair) | Cause::Nudge(pair) | Cause::Rounding(pair)) => Some(pair),
            _ => None,
        };
        let trouble = stop.map(|probe| probe.edges).or(wrong);
        let best = || self.list.iter().rev().max_by_key(|finding| finding.outcome);
        let pair = trouble.filter(|_| self.method == Method::Classic);
        pair.or_else(|| best().map(|finding| finding.pair)).unwrap_or_default()
    }
}
