//! The mistakes that belong to one step. Each is really made here, so the checker can compare its
//! results with the learner's. The course shows the first mistake of each step.
//!
//! A mistake's words start with what is seen, because two slips can give the same results.

use super::attempt::Stop;
use super::trial::Trial;
use crate::renderer::Renderer;

/// Our answers, with one function replaced by a mistaken one.
macro_rules! mistake {
    ($function:ident, $says:expr, $mistaken:expr $(,)?) => {
        Mistake {
            function: stringify!($function),
            says: $says,
            renderer: crate::renderer::Renderer {
                $function: $mistaken,
                ..crate::renderer::ANSWERS
            },
        }
    };
}

mod blits;
mod collision;
mod colors;
mod moves;
mod pixels;
mod shapes;
mod strokes;

pub struct Mistake {
    function: &'static str,
    pub says: &'static str,
    pub renderer: Renderer,
}

const AT_CORNER: &str =
    "You measured to each pixel's corner: add 0.5 to x and y to get its centre.";
const HEIGHT_AS_PITCH: &str =
    "The rows are mixed up: a row is as long as the width, not the height.";
const TRANSPOSED: &str =
    "Rows and columns have traded places: the index is y times the width, plus x.";

pub fn of(function: &str) -> Vec<&'static Mistake> {
    let all = [
        pixels::MISTAKES,
        blits::MISTAKES,
        strokes::MISTAKES,
        collision::MISTAKES,
        shapes::MISTAKES,
        moves::MISTAKES,
        colors::MISTAKES,
    ];
    all.into_iter().flatten().filter(|mistake| mistake.function == function).collect()
}

/// What we say of the known mistake that gives the learner's result for every input.
pub fn named(function: &str, trials: &[Trial]) -> Option<String> {
    // Two ways of writing one mistake can panic with different words. But if there are only panics
    // to go by, their words must be the same too.
    let has_wrong_drawing = trials.iter().any(|trial| !trial.faults.is_empty());
    let agrees = |mistake: &Mistake, trial: &Trial| match trial.case.attempt(mistake.renderer) {
        Ok(drawing) => trial.drew(&drawing),
        Err(Stop::Panicked { message, .. }) => {
            trial.panic().is_some_and(|yours| has_wrong_drawing || yours == message)
        }
        Err(Stop::Endless(_)) => false,
    };
    let fits = |mistake: &&Mistake| trials.iter().all(|trial| agrees(mistake, trial));
    of(function).into_iter().find(fits).map(|mistake| mistake.says.into())
}
