//! What a function's failures have in common, for when its mistake is not known.

use super::answers::channels;
use super::trial::Trial;
use crate::drawing::Kind;

pub fn of(trials: &[Trial]) -> Vec<String> {
    let inputs = shared_feature(trials).map(|it| format!("It goes wrong only when {it}."));
    inputs.into_iter().chain(shared_fault(trials).map(String::from)).collect()
}

/// The rarest feature that every failed input has. At least half of its inputs must fail, and it
/// must not be one that nearly every input has.
fn shared_feature(trials: &[Trial]) -> Option<&'static str> {
    let failed: Vec<&Trial> = trials.iter().filter(|trial| trial.has_failed()).collect();
    let has = |trial: &Trial, feature| trial.case.setting.features.contains(&feature);
    let count = |feature| trials.iter().filter(|trial| has(trial, feature)).count();
    let is_telling = |&feature: &&'static str| {
        failed.iter().all(|trial| has(trial, feature))
            && 4 * count(feature) <= 3 * trials.len()
            && count(feature) <= 2 * failed.len()
    };
    let features = failed.first()?.case.setting.features.iter().copied();
    features.filter(is_telling).min_by_key(|&feature| count(feature))
}

fn shared_fault(trials: &[Trial]) -> Option<&'static str> {
    if trials.iter().any(|trial| trial.outcome.is_err() || trial.right.point.is_some()) {
        return None;
    }
    let is_always = |test: fn([u32; 2], Option<u32>) -> bool| {
        trials.iter().all(|trial| {
            let background = trial.case.setting.background;
            trial.wrong_values().into_iter().all(|values| test(values, background))
        })
    };
    let is_colored = trials[0].right.kind == Kind::Color;
    if is_always(|[yours, _], background| Some(yours) == background) {
        Some("What you draw is right, but some pixels are left out.")
    } else if is_always(|[_, right], background| Some(right) == background) {
        Some("You draw all of the right pixels, and some others too.")
    } else if is_colored && is_always(|[yours, right], _| is_darker(yours, right)) {
        Some("Every wrong colour is too dark.")
    } else if is_colored && is_always(|[yours, right], _| is_darker(right, yours)) {
        Some("Every wrong colour is too bright.")
    } else {
        None
    }
}

fn is_darker(a: u32, b: u32) -> bool {
    a != b && (0..3).all(|n| channels(a)[n] <= channels(b)[n])
}
