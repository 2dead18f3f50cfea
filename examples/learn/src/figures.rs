//! The pictures in docs/course that this package draws.

use std::path::PathBuf;

use anyhow::Result;

use crate::checker::mistakes;
use crate::drawing::Drawing;
use crate::pictures::panels;
use crate::renderer::ANSWERS;
use crate::steps::{PARTS, STEPS};

pub fn save_all() -> Result<()> {
    for (path, picture) in all() {
        picture.save(&path, png::Compression::High)?;
    }
    Ok(())
}

/// A step's picture is its last case, drawn rightly and with its first known mistake.
pub(crate) fn all() -> Vec<(PathBuf, Drawing)> {
    let path = |name: String| crate::repository().join("docs/course").join(name);
    let mut figures = Vec::new();
    for (part, number) in PARTS.iter().zip(1..) {
        let still = (part.scene)(ANSWERS).still();
        figures.push((path(format!("scene-{number}.png")), still.enlarged(800 / still.size.0)));
    }
    for step in STEPS {
        let cases = (step.cases)();
        let case = &cases[cases.len() - 1];
        let right = (case.draw)(&ANSWERS);
        let mistaken = (case.draw)(&mistakes::of(step.function)[0].renderer);
        let picture = panels::pair(&case.setting, &right, &mistaken);
        figures.push((path(format!("{}-mistake.png", step.name)), picture));
    }
    figures
}
