//! What the checker prints and saves.

use anyhow::{Context, Result};

use crate::checker::{Failure, Verdict};
use crate::drawing::Drawing;
use crate::renderer::absent;
use crate::steps::{PARTS, STEPS, Step};

pub fn progress(step: &Step, verdict: &Verdict) {
    let state = match verdict {
        Verdict::Right => "right",
        Verdict::Skipped | Verdict::Absent => "skipped",
        Verdict::NotStarted => "not started",
        Verdict::Wrong(_) => "not right yet",
    };
    println!("{:>2} of {}  {:<12} {state}", step.number(), STEPS.len(), step.name);
    if let Verdict::Absent = verdict {
        println!("          This step is newer than your yours.rs. To take it, add this there:");
        println!("          {} {{ todo!() }}", absent::SIGNATURE);
    }
}

pub fn hint(step: &Step) {
    println!("Step {}, {}: {}", step.number(), step.name, step.hint);
}

pub fn failure(step: &Step, failure: &Failure) {
    println!("The input to `{}`: {}.", step.function, failure.trial.case.input);
    println!("{}", failure.problem);
    if let Some(mistake) = &failure.mistake {
        println!("This looks like a known mistake. {mistake}");
    }
    for clue in &failure.clues {
        println!("{clue}");
    }
}

pub fn next_move(step: &Step, verdict: &Verdict) {
    if let Verdict::NotStarted = verdict {
        println!("Read step {} in {}.", step.number(), PARTS[step.part - 1].page);
        println!("Then write `{}` in examples/learn/yours.rs.", step.function);
    }
    println!("For a hint, run `cargo learn hint {}`.", step.name);
}

/// `subject` says what the picture shows.
pub fn save(picture: &Drawing, subject: &str) -> Result<()> {
    let folder = crate::repository().join("target");
    std::fs::create_dir_all(&folder).with_context(|| {
        format!("Cannot make {}. Check that you may write there", folder.display())
    })?;
    picture.save(&folder.join("learn.png"), png::Compression::Fast)?;
    println!("target/learn.png shows {subject}.");
    Ok(())
}
