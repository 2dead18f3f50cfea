//! The routine's tests on one pair of edges, in words and with their real numbers.

use super::findings::{Findings, Outcome};
use super::verdict::error_name;
use super::words::{Bullet, Line, NAMES};
use crate::classic::{self, Fault, FaultKind, Probe, Verdict};
use crate::tools::disagreement::EdgePair;
use crate::tools::ui;
use crate::{Body, Color, Point, Rect, Vec2};

/// The tests as far as the one at which the routine left the pair, and then a conclusion.
pub fn checklist(findings: &Findings, bodies: [Body; 2], pair: EdgePair) -> Vec<Line> {
    if findings.plain_outcome(pair) == Outcome::NeverReached {
        let text = "Never reached: an earlier pair was a hit, which ends the routine.";
        return vec![Line::new(text, Color::WHITE)];
    }
    let probe = findings.probe(pair);
    let edges = [0, 1].map(|side| findings.edges[side][pair[side]]);
    let boxes = [0, 1].map(|side| {
        let segment = classic::segments(bodies[side].outline).nth(pair[side]);
        segment.map_or(Rect::default(), |segment| segment.grown_box().moved(bodies[side].position))
    });
    let mut list = Checklist::default();
    let fault = list.run(probe, edges, boxes);
    let mut conclusion = match probe.map_or(Verdict::BoxesApart, |probe| probe.verdict) {
        Verdict::Hit => "This is a hit, so the routine ends here.",
        Verdict::BoxesApart => "The edges are too far apart to get a dot.",
        Verdict::Parallel => "With equal slopes there is no dot.",
        _ if findings.of_pair(pair).iter().any(|found| found.outcome == Outcome::Rejected) => {
            "Wrongly rejected: the edges do meet."
        }
        _ => "This pair is no hit, so the routine goes on.",
    }
    .to_owned();
    if let Some(fault) = fault {
        let text = format!("VB6 stops here: {}", error_name(fault));
        list.lines.push(Line { color: ui::BAD, ..Line::after(Bullet::Failed, text) });
        conclusion.insert_str(0, "The port does not stop. ");
    }
    list.lines.push(Line::new(conclusion, Color::WHITE));
    list.lines
}

#[derive(Default)]
struct Checklist {
    lines: Vec<Line>,
}

impl Checklist {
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
            self.add(Bullet::Failed, "The edges' boxes do not overlap", boxes);
            return None;
        };
        self.add(Bullet::Passed, "The edges' boxes overlap", boxes);

        let equations = [0, 1].map(|side| format!("{}: {}", NAMES[side], equation(lines[side])));
        let Some(point) = probe.point else {
            self.add(Bullet::Failed, "The slopes are equal", equations);
            return fault;
        };
        self.add(Bullet::Passed, "The slopes differ", equations);
        let place = format!("x = {}, y = {}", point.x as f32, point.y as f32);
        let pixel = classic::nearest_pixel(point);
        self.add(Bullet::Passed, &format!("The lines meet: a dot on pixel {pixel}"), [place]);

        let worked_back = lines.map(|line| point.y - f64::from(line.slope) * point.x);
        if let Some(value) = worked_back.into_iter().find(|&value| overflows(value)) {
            self.add_overflow("y - mx", value);
            return fault;
        }
        for (side, miss) in [Verdict::OffSegmentA, Verdict::OffSegmentB].into_iter().enumerate() {
            let is_off = probe.verdict == miss;
            let (mark, place) =
                if is_off { (Bullet::Failed, "off") } else { (Bullet::Passed, "on") };
            let title = format!("The dot is {place} edge {}", NAMES[side]);
            self.add(mark, &title, [spans(edges[side], point)]);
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
            self.add(Bullet::Passed, "The intercept b and y - mx round alike", roundings);
        } else {
            self.add(Bullet::Failed, "The intercept b and y - mx round differently", roundings);
        }
        None
    }

    fn add<const N: usize>(&mut self, mark: Bullet, title: &str, numbers: [String; N]) {
        self.lines.push(Line::after(mark, title));
        self.lines.extend(numbers.map(|text| Line::after(Bullet::Indent, text)));
    }

    fn add_overflow(&mut self, name: &str, value: f64) {
        let numbers = format!("{} is outside -32768 to 32767", digits(value));
        self.add(Bullet::Failed, &format!("{name} does not fit an Integer"), [numbers]);
    }
}

fn overflows(value: f64) -> bool {
    !(-32_768.0..=32_767.0).contains(&value.round_ties_even())
}

fn equation(classic::Line { slope, intercept, .. }: classic::Line) -> String {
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
