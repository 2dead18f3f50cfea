//! What each word of `cargo learn` does.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::checker::Verdict;
use crate::checker::attempt::attempt;
use crate::drawing::Drawing;
use crate::pictures::panels;
use crate::renderer::{ANSWERS, Renderer};
use crate::steps::{PARTS, STEPS, Step};
use crate::{report, scenes};

const USAGE: &str = "\
cargo learn               Check the steps in order, up to the first that is not right.
cargo learn STEP          Check one step, given by its name or its number.
cargo learn watch [STEP]  Check again whenever yours.rs is saved.
cargo learn hint [STEP]   Give a hint for a step, or for the one that you are on.
cargo learn list          Check every step, and list them.
cargo learn scene [PART]  Draw the scene of part 1, 2 or 3 as a picture, with your functions.
cargo learn fly [PART]    Show that scene moving, in a window.";

/// A picture calls a function far more often than a case does.
const PICTURE_PATIENCE: Duration = Duration::from_secs(30);

/// The status is 1 if a step is not right, and 2 if the command could not be carried out.
pub fn main(yours: Renderer) -> ExitCode {
    let arguments: Vec<_> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let words = arguments.iter().map(|word| word.trim_start_matches('-'));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    match run(&words, yours) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::from(2)
        }
    }
}

/// Gives `false` if a step is not right.
fn run(words: &[&str], yours: Renderer) -> Result<bool> {
    match *words {
        [] => return check_all(yours),
        ["h" | "help"] => println!("{USAGE}"),
        ["hint"] => match STEPS.iter().find(|step| !is_passed(&step.check(yours))) {
            Some(step) => report::hint(step),
            None => println!("Every step is done, so there is nothing to hint at."),
        },
        ["hint", name] => report::hint(find(name)?),
        ["list"] => {
            for step in STEPS {
                report::progress(step, &step.check(yours));
            }
        }
        [word @ ("scene" | "fly")] => return scene(1, word == "fly", yours),
        [word @ ("scene" | "fly"), part] => return scene(find_part(part)?, word == "fly", yours),
        [name] => {
            let run = Run::through(&[find(name)?], yours);
            return Ok(run.show_step()? && run.explain());
        }
        _ => bail!("That is too many words. These are the commands:\n{USAGE}"),
    }
    Ok(true)
}

fn check_all(yours: Renderer) -> Result<bool> {
    let run = Run::through(&Vec::from_iter(STEPS), yours);
    let is_wrong = matches!(run.stop, Some((_, Verdict::Wrong(_))));
    let finished_part = run.last_right.filter(|step| step.ends_its_part() && !is_wrong);
    let is_drawn = match finished_part {
        Some(step) => run.show_scene(step.part)?,
        None => run.show_step()?,
    };
    if let Some(step) = finished_part {
        println!("`cargo learn fly {}` shows that scene moving, in a window.", step.part);
    }
    if !(is_drawn && run.explain()) {
        return Ok(false);
    }
    match run.skipped {
        0 => println!("\nEvery step is right. You have written a renderer."),
        count if count == STEPS.len() => println!("\nYou have skipped every step."),
        count => println!("\nEvery step is right, apart from the {count} that you skipped."),
    }
    println!("Go on to docs/course/4-speed.md.");
    Ok(true)
}

fn scene(part: usize, wants_window: bool, yours: Renderer) -> Result<bool> {
    let run = Run::through(&Vec::from_iter(STEPS.iter().filter(|step| step.part == part)), yours);
    if run.stop.is_some() {
        return Ok(run.show_step()? && run.explain());
    }
    let is_drawn = run.show_scene(part)?;
    if is_drawn && wants_window {
        scenes::play((PARTS[part - 1].scene)(run.renderer))?;
    }
    Ok(is_drawn)
}

fn is_passed(verdict: &Verdict) -> bool {
    !matches!(verdict, Verdict::NotStarted | Verdict::Wrong(_))
}

/// What came of checking some steps in order.
struct Run {
    /// The learner's functions that are right, and ours for the rest.
    renderer: Renderer,
    last_right: Option<&'static Step>,
    last_checked: &'static Step,
    skipped: usize,
    /// The step that is not right, if there is one. No later step was checked.
    stop: Option<(&'static Step, Verdict)>,
}

impl Run {
    fn through(steps: &[&'static Step], yours: Renderer) -> Self {
        let last_checked = steps[0];
        let mut run =
            Self { renderer: ANSWERS, last_right: None, last_checked, skipped: 0, stop: None };
        for &step in steps {
            let verdict = step.check(yours);
            report::progress(step, &verdict);
            run.last_checked = step;
            match verdict {
                Verdict::Right => {
                    run.renderer.take(step.function, &yours);
                    run.last_right = Some(step);
                }
                Verdict::Skipped | Verdict::Absent => run.skipped += 1,
                Verdict::NotStarted | Verdict::Wrong(_) => {
                    run.stop = Some((step, verdict));
                    break;
                }
            }
        }
        println!();
        run
    }

    /// Says what to do about the step that is not right. Gives `true` if there is no such step.
    fn explain(&self) -> bool {
        if let Some((step, verdict)) = &self.stop {
            report::next_move(step, verdict);
        }
        self.stop.is_none()
    }

    /// Saves the picture of the wrong step, or else of the last right one, or else of the goal.
    fn show_step(&self) -> Result<bool> {
        if let Some((step, Verdict::Wrong(failure))) = &self.stop {
            report::failure(step, failure);
            let picture = panels::failure(&failure.trial);
            report::save(&picture, "your result, the right one and the wrong pixels")?;
            return Ok(true);
        }
        let (step, verb) = match self.last_right {
            Some(step) => (step, "drew"),
            None => (self.last_checked, "will draw"),
        };
        let (picture, renderer) = (step.picture, self.renderer);
        show(&format!("what your `{}` {verb}", step.function), Box::new(move || picture(&renderer)))
    }

    fn show_scene(&self, part: usize) -> Result<bool> {
        let (scene, renderer) = (PARTS[part - 1].scene, self.renderer);
        let ours = if self.skipped > 0 { ", and by ours for any that you skipped" } else { "" };
        let subject = format!("the scene of part {part}, drawn by your functions{ours}");
        show(&subject, Box::new(move || scene(renderer).still()))
    }
}

/// Draws a picture and saves it. Gives `false` if one of the learner's functions failed on the way.
fn show(subject: &str, draw: Box<dyn FnOnce() -> Drawing + Send>) -> Result<bool> {
    match attempt("the larger inputs of a picture", PICTURE_PATIENCE, draw) {
        Ok(picture) => {
            report::save(&panels::framed(&picture, subject), subject)?;
            Ok(true)
        }
        Err(stop) => {
            println!("The checks passed, but the larger inputs of the picture did not.");
            println!("{}", stop.words());
            report::save(&panels::blank(), "nothing, because the picture was not finished")?;
            Ok(false)
        }
    }
}

pub(crate) fn find(name: &str) -> Result<&'static Step> {
    let is_named =
        |step: &&Step| [step.name, step.function, &step.number().to_string()].contains(&name);
    let names: Vec<_> = STEPS.iter().map(|step| step.name).collect();
    STEPS.iter().find(is_named).with_context(|| {
        format!("There is no step called {name:?}. The steps are {}.\n{USAGE}", names.join(", "))
    })
}

fn find_part(word: &str) -> Result<usize> {
    let part = word.parse().ok().filter(|part| (1..=PARTS.len()).contains(part));
    part.with_context(|| format!("There is no scene for part {word:?}. Give 1, 2 or 3."))
}
