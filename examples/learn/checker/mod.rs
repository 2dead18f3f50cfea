//! The checker. It tries a step's cases in order, and explains the first that goes wrong.

#[path = "../answers.rs"]
pub mod answers;
mod attempt;
mod case;
mod demo_cases;
mod drawing;
mod effect_cases;
pub mod mistakes;
mod panels;
pub mod renderer;
mod shape_cases;
pub mod steps;

use std::sync::Arc;

use retroblit::{Result, Surface};

use attempt::{Outcome, PATIENCE, attempt};
use case::Case;
use drawing::Drawing;
use renderer::{ANSWERS, Renderer};
use steps::Step;

/// A known mistake is compared with this many of the learner's wrong results, at most.
const COMPARED_FAILURES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Skipped,
    NotStarted,
    Wrong,
}

pub struct Report {
    pub verdict: Verdict,
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// The smallest input that goes wrong, in words.
    pub input: String,
    pub problem: String,
    pub mistake: Option<&'static str>,
    pub picture: Surface,
}

pub fn check(step: &Step, renderer: Renderer) -> Result<Report> {
    let mut failures = Vec::new();
    for case in (step.cases)().into_iter().map(Arc::new) {
        let outcome = attempt(&case, renderer);
        if matches!(&outcome, Outcome::Drew(drawing) if (case.judge)(drawing).is_empty()) {
            continue;
        }
        let is_endless = matches!(outcome, Outcome::Endless);
        failures.push((case, outcome));
        if is_endless || failures.len() == COMPARED_FAILURES {
            break;
        }
    }
    let Some((case, outcome)) = failures.first() else {
        return Ok(Report { verdict: Verdict::Right, failure: None });
    };
    let verdict = match outcome {
        Outcome::Panicked { message, .. } if message == "not yet implemented: skip" => {
            return Ok(Report { verdict: Verdict::Skipped, failure: None });
        }
        Outcome::Panicked { message, .. } if message == "not yet implemented" => {
            Verdict::NotStarted
        }
        _ => Verdict::Wrong,
    };
    let mistake =
        mistakes::of(step.name).into_iter().find(|known| explains(known.renderer, &failures));
    let failure = describe(case, outcome, mistake.map(|known| known.says))?;
    Ok(Report { verdict, failure: Some(failure) })
}

/// Whether a known mistake gives the learner's first wrong result, and most of the others. It need
/// not give all of them, because two versions of one mistake can round differently.
fn explains(mistaken: Renderer, failures: &[(Arc<Case>, Outcome)]) -> bool {
    let agrees = |(case, outcome): &&(Arc<Case>, Outcome)| match (outcome, attempt(case, mistaken))
    {
        (Outcome::Drew(yours), Outcome::Drew(known)) => {
            yours.is_like(&known) && !(case.judge)(&known).is_empty()
        }
        (Outcome::Panicked { message: yours, .. }, Outcome::Panicked { message, .. }) => {
            *yours == message
        }
        _ => false,
    };
    agrees(&&failures[0]) && 3 * failures.iter().filter(agrees).count() >= 2 * failures.len()
}

fn describe(case: &Case, outcome: &Outcome, mistake: Option<&'static str>) -> Result<Failure> {
    let right = (case.draw)(&ANSWERS);
    let nothing = Drawing { values: vec![0; right.values.len()], ..right };
    let (yours, caption, faults) = match outcome {
        Outcome::Drew(yours) => (yours, "Yours", (case.judge)(yours)),
        _ => (&nothing, "Yours: no result", Vec::new()),
    };
    let problem = match outcome {
        Outcome::Drew(_) => faults[0].words.clone(),
        Outcome::Panicked { message, place } => format!("Your function stopped{place}: {message}."),
        Outcome::Endless => format!(
            "Your function was still running after {PATIENCE:?}. Look for a loop that does not end."
        ),
    };
    let difference = panels::difference(&right, &faults);
    let picture = panels::side_by_side(&[
        (caption, yours),
        ("Right", &right),
        ("Wrong pixels", &difference),
    ])?;
    Ok(Failure { input: case.input.clone(), problem, mistake, picture })
}

/// The course's picture for a step: its last case, drawn rightly and with its first mistake.
#[allow(dead_code, reason = "examples/doc_figures calls it")]
pub fn right_and_mistaken(step: &Step) -> Result<Surface> {
    let cases = (step.cases)();
    let draw = &cases[cases.len() - 1].draw;
    let mistaken = draw(&mistakes::of(step.name)[0].renderer);
    panels::side_by_side(&[("Right", &draw(&ANSWERS)), ("The mistake", &mistaken)])
}
