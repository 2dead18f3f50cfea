//! The routine's tests on one pair of edges, in words and with their real numbers.

use retroblit::classic::{self, Fault, FaultKind, Line, Probe, Verdict};
use retroblit::{Body, Point, Rect, Vec2};

use super::disagreement::EdgePair;
use super::findings::{Findings, Outcome};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Passed,
    Failed,
    /// VB ends the program here.
    Stopped,
}

pub struct Check {
    pub mark: Mark,
    pub title: String,
    pub numbers: Vec<String>,
}

/// The checks end with the one at which the routine left the pair.
pub struct Checklist {
    pub checks: Vec<Check>,
    pub conclusion: String,
}

impl Checklist {
    pub fn new(findings: &Findings, bodies: [Body; 2], pair: EdgePair) -> Self {
        let mut list = Self { checks: Vec::new(), conclusion: String::new() };
        if findings.plain_outcome(pair) == Outcome::NeverReached {
            list.conclusion =
                "Never reached: an earlier pair was a hit, which ends the routine.".into();
            return list;
        }
        let probe = findings.probe(pair);
        let edges = [0, 1].map(|side| findings.edges[side][pair[side]]);
        let boxes = [0, 1].map(|side| {
            let segment = classic::segments(bodies[side].outline).nth(pair[side]);
            segment
                .map_or(Rect::default(), |segment| segment.grown_box().moved(bodies[side].position))
        });
        let ending = list.run(probe, edges, boxes);
        let verdict = verdict_words(probe.map_or(Verdict::BoxesApart, |probe| probe.verdict));
        list.conclusion = match ending {
            Some(fault) => {
                list.add(Mark::Stopped, format!("VB stops with {fault}"), []);
                format!("The port goes on. {verdict}")
            }
            None => verdict.into(),
        };
        list
    }

    /// Gives the fault that ended the list, if one did.
    fn run(
        &mut self,
        probe: Option<&Probe>,
        edges: [[Point; 2]; 2],
        boxes: [Rect; 2],
    ) -> Option<Fault> {
        let fault = probe.and_then(|probe| probe.faults().next());
        if fault.is_some_and(|fault| fault.kind == FaultKind::CoordinateOverflow) {
            return fault;
        }
        let corners =
            |Rect { left, top, right, bottom }| format!("({left},{top})-({right},{bottom})");
        let boxes = [boxes.map(corners).join(" ")];
        let Some((probe, lines)) = probe.and_then(|probe| Some((probe, probe.lines?))) else {
            self.add(Mark::Failed, "The boxes do not overlap", boxes);
            return None;
        };
        self.add(Mark::Passed, "The boxes overlap", boxes);

        let equations = [0, 1].map(|side| format!("{}: {}", NAMES[side], equation(lines[side])));
        let Some(point) = probe.point else {
            self.add(Mark::Failed, "The slopes are equal", equations);
            return fault;
        };
        self.add(Mark::Passed, "The slopes differ", equations);
        let place = format!("x = {}, y = {}", point.x as f32, point.y as f32);
        self.add(
            Mark::Passed,
            format!("The lines meet: a dot on pixel {}", point.round()),
            [place],
        );

        let worked_back = lines.map(|line| point.y - f64::from(line.slope) * point.x);
        if let Some(value) = worked_back.into_iter().find(|&value| overflows(value)) {
            self.add_overflow("y - mx", value);
            return fault;
        }
        for (side, miss) in [Verdict::OffSegmentA, Verdict::OffSegmentB].into_iter().enumerate() {
            let is_off = probe.verdict == miss;
            let (mark, place) = if is_off { (Mark::Failed, "off") } else { (Mark::Passed, "on") };
            self.add(
                mark,
                format!("It is {place} edge {}", NAMES[side]),
                [spans(edges[side], point)],
            );
            if is_off {
                return None;
            }
        }
        let intercepts = lines.map(|line| f64::from(line.intercept));
        if let Some(value) = intercepts.into_iter().find(|&value| overflows(value)) {
            self.add_overflow("b", value);
            return fault;
        }
        let roundings = [0, 1].map(|side| {
            format!("{}: {}", NAMES[side], roundings(intercepts[side], worked_back[side]))
        });
        if probe.verdict == Verdict::Hit {
            self.add(Mark::Passed, "b and y - mx round alike", roundings);
        } else {
            self.add(Mark::Failed, "b and y - mx round differently", roundings);
        }
        None
    }

    fn add(&mut self, mark: Mark, title: impl Into<String>, numbers: impl Into<Vec<String>>) {
        self.checks.push(Check { mark, title: title.into(), numbers: numbers.into() });
    }

    fn add_overflow(&mut self, name: &str, value: f64) {
        let numbers = format!("{} is outside -32768 to 32767", digits(value));
        self.add(Mark::Failed, format!("{name} does not fit an Integer"), [numbers]);
    }
}

pub const NAMES: [&str; 2] = ["A", "B"];

fn verdict_words(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::BoxesApart => "Boxes apart: the pair is passed over.",
        Verdict::Parallel => "Equal slopes: finding x divides by zero.",
        Verdict::OffSegmentA => "Off segment A: the dot stays green.",
        Verdict::OffSegmentB => "Off segment B: the dot stays green.",
        Verdict::InterceptFailed => "Intercept check failed: the dot stays green.",
        Verdict::Hit => "Hit: the dot turns blue, and the routine ends.",
    }
}

fn overflows(value: f64) -> bool {
    !(-32_768.0..=32_767.0).contains(&value.round_ties_even())
}

fn equation(Line { slope, intercept, .. }: Line) -> String {
    let sign = if intercept < 0.0 { '-' } else { '+' };
    // Adding zero turns -0 into 0.
    format!("y = {} x {sign} {}", slope + 0.0, intercept.abs())
}

fn spans([from, to]: [Point; 2], point: Vec2) -> String {
    let axis = |name: &str, from: i32, to: i32, value: f64| {
        let (low, high) = (from.min(to), from.max(to));
        let is_within = (f64::from(low)..=f64::from(high)).contains(&value);
        format!("{name} {} {low}..{high}", if is_within { "in" } else { "not in" })
    };
    format!("{}, {}", axis("x", from.x, to.x, point.x), axis("y", from.y, to.y, point.y))
}

fn roundings(intercept: f64, worked_back: f64) -> String {
    let [first, second] = [intercept, worked_back].map(digits);
    let [one, other] = [intercept, worked_back].map(|value| value.round_ties_even() + 0.0);
    if one == other {
        format!("{first} and {second} round to {one}")
    } else {
        format!("{first} rounds to {one}, but {second} rounds to {other}")
    }
}

/// Two decimals, or as many more as it takes to show on which side of a half the number is.
fn digits(value: f64) -> String {
    let is_half = |value: f64| value.fract().abs() == 0.5;
    let shortened = |places: usize| format!("{value:.places$}").parse::<f64>().unwrap_or(value);
    let shown = (2..17).map(shortened).find(|&short| is_half(short) == is_half(value));
    (shown.unwrap_or(value) + 0.0).to_string()
}
