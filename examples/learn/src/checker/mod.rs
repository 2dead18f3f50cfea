//! The checker. It tries a function on each case of its step, and explains the first that fails.

#[path = "../../answers.rs"]
pub mod answers;
pub(crate) mod attempt;
pub(crate) mod case;
pub(crate) mod cases;
mod clues;
pub(crate) mod mistakes;
mod symptoms;
pub(crate) mod trial;
mod wording;

use attempt::Stop;
use case::Case;
use trial::Trial;

use crate::renderer::Renderer;

pub(crate) enum Verdict {
    Right,
    Skipped,
    /// yours.rs has no function for the step.
    Absent,
    NotStarted,
    Wrong(Box<Failure>),
}

pub(crate) struct Failure {
    /// The smallest input that goes wrong.
    pub trial: Trial,
    pub problem: String,
    pub mistake: Option<String>,
    /// What the failures have in common. It is given only if the mistake is not known.
    pub clues: Vec<String>,
}

/// `function` is the name of the function that the cases call.
pub(crate) fn check(function: &str, cases: Vec<Case>, renderer: Renderer) -> Verdict {
    let mut trials = Vec::new();
    for case in cases {
        let trial = Trial::new(case, renderer);
        match &trial.outcome {
            Err(Stop::Panicked { message, .. }) => match message.as_str() {
                "not yet implemented: skip" => return Verdict::Skipped,
                "not yet implemented: absent" => return Verdict::Absent,
                "not yet implemented" => return Verdict::NotStarted,
                _ => {}
            },
            // The other inputs might each take as long. Without them, no mistake can be named.
            Err(Stop::Endless(_)) => return wrong(trial, None, Vec::new()),
            Ok(_) => {}
        }
        trials.push(trial);
    }
    let Some(first) = trials.iter().position(Trial::has_failed) else { return Verdict::Right };
    let mistake = mistakes::named(function, &trials).or_else(|| symptoms::named(&trials));
    let clues = if mistake.is_none() { clues::of(&trials) } else { Vec::new() };
    // Whatever the learner's function prints for this input then comes last.
    let _ = trials[first].case.attempt(renderer);
    wrong(trials.swap_remove(first), mistake, clues)
}

fn wrong(trial: Trial, mistake: Option<String>, clues: Vec<String>) -> Verdict {
    let problem = match &trial.outcome {
        Ok(drawing) => wording::of_fault(&trial.case.setting, drawing, &trial.faults[0]),
        Err(stop) => stop.words(),
    };
    Verdict::Wrong(Box::new(Failure { trial, problem, mistake, clues }))
}
