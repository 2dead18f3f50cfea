//! Checks the renderer that you write in yours.rs: `cargo run --example learn`
//!
//! docs/course.md is the course that goes with it.

mod checker;
mod fly;
#[cfg(test)]
mod second_answers;
#[cfg(test)]
mod tests;
// `cargo test` never reads yours.rs, so nothing that you write there can make it fail.
#[cfg(not(test))]
mod yours;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use retroblit::Picture;

#[cfg(test)]
use checker::answers as yours;
use checker::renderer::{ANSWERS, Renderer, renderer_of};
use checker::steps::{STEPS, Step};
use checker::{Report, Verdict, check};

const YOURS: Renderer = renderer_of!(yours);
const COMMAND: &str = "cargo run --example learn";
const USAGE: &str = "\
cargo run --example learn                 Check the steps in order, up to the first that is wrong.
cargo run --example learn -- STEP         Check one step, given by its name or its number.
cargo run --example learn -- hint [STEP]  Give a hint for a step, or for the one that you are on.
cargo run --example learn -- list         Check every step, and list them.
cargo run --example learn -- fly          Fly the demo, drawn by your functions. It needs part 1.";

fn main() -> ExitCode {
    let arguments: Vec<_> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let words: Vec<&str> = arguments.iter().map(|word| word.trim_start_matches('-')).collect();
    match run(&words) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::from(2)
        }
    }
}

/// Gives `false` if a step is not right.
fn run(words: &[&str]) -> Result<bool> {
    match *words {
        [] => return check_all(),
        ["h" | "help"] => println!("{USAGE}"),
        ["hint"] => match first_unsolved()? {
            Some(step) => print_hint(step),
            None => println!("Every step is done, so there is nothing to hint at."),
        },
        ["hint", name] => print_hint(find(name)?),
        ["list"] => {
            for step in STEPS {
                print_progress(step, check(step, YOURS)?.verdict);
            }
        }
        ["fly"] => return fly(),
        [name] => return Ok(check_in_order([find(name)?])?.is_some()),
        _ => bail!("That is too many words. These are the commands:\n{USAGE}"),
    }
    Ok(true)
}

fn check_all() -> Result<bool> {
    let Some(skipped) = check_in_order(STEPS)? else { return Ok(false) };
    match skipped.len() {
        0 => println!("\nEvery step is right. You have written a renderer."),
        count => println!("\nEvery step is right, apart from the {count} that you skipped."),
    }
    println!("Fly it with `{COMMAND} -- fly`, and then read docs/course/4-speed.md.");
    Ok(true)
}

fn fly() -> Result<bool> {
    let part_1 = STEPS.iter().filter(|step| step.part == 1);
    let Some(skipped) = check_in_order(part_1)? else { return Ok(false) };
    fly::fly(|step| if skipped.contains(&step) { ANSWERS } else { YOURS })?;
    Ok(true)
}

/// Gives the names of the skipped steps, or `None` once it has explained a step that is not right.
fn check_in_order(
    steps: impl IntoIterator<Item = &'static Step>,
) -> Result<Option<Vec<&'static str>>> {
    let mut skipped = Vec::new();
    for step in steps {
        let report = check(step, YOURS)?;
        print_progress(step, report.verdict);
        if report.failure.is_some() {
            explain(step, report)?;
            return Ok(None);
        }
        if report.verdict == Verdict::Skipped {
            skipped.push(step.name);
        }
    }
    Ok(Some(skipped))
}

fn first_unsolved() -> Result<Option<&'static Step>> {
    for step in STEPS {
        if check(step, YOURS)?.failure.is_some() {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

fn find(name: &str) -> Result<&'static Step> {
    let is_named =
        |step: &&Step| [step.name, step.function, &number(step).to_string()].contains(&name);
    let names: Vec<_> = STEPS.iter().map(|step| step.name).collect();
    STEPS.iter().find(is_named).with_context(|| {
        format!("There is no step called {name:?}. The steps are {}.\n{USAGE}", names.join(", "))
    })
}

fn number(step: &Step) -> usize {
    1 + STEPS.iter().take_while(|other| other.name != step.name).count()
}

fn print_progress(step: &Step, verdict: Verdict) {
    let state = match verdict {
        Verdict::Right => "right",
        Verdict::Skipped => "skipped",
        Verdict::NotStarted => "not started",
        Verdict::Wrong => "not right yet",
    };
    println!("{:>2} of {}  {:<12} {state}", number(step), STEPS.len(), step.name);
}

fn print_hint(step: &Step) {
    println!("Step {}, {}: {}", number(step), step.name, step.hint);
}

fn explain(step: &Step, Report { verdict, failure }: Report) -> Result<()> {
    let Some(failure) = failure else { return Ok(()) };
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target");
    std::fs::create_dir_all(&folder)
        .with_context(|| format!("cannot make {}", folder.display()))?;
    Picture::from(&failure.picture).save(folder.join("learn.png"))?;
    println!();
    if verdict == Verdict::NotStarted {
        println!("Read step {} in {}.", number(step), step.page());
        println!("Then write `{}` in examples/learn/yours.rs.", step.function);
    } else {
        println!("The input to `{}`: {}.", step.function, failure.input);
        println!("{}", failure.problem);
        if let Some(mistake) = failure.mistake {
            println!("This looks like a known mistake. {mistake}");
        }
        println!("target/learn.png shows your picture, the right one and the wrong pixels.");
    }
    println!("For a hint, run `{COMMAND} -- hint {}`.", step.name);
    if step.part > 1 && number(step) == 1 + STEPS.iter().filter(|step| step.part == 1).count() {
        println!("Once part 1 is done, `{COMMAND} -- fly` flies the demo with your functions.");
    }
    Ok(())
}
