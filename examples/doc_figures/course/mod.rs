//! The pictures of the course.
//!
//! The picture of each step's mistake is drawn by the code that the checker recognises it by.

mod blend;
mod blits;
#[allow(dead_code, unused_imports, reason = "only its pictures are used")]
#[path = "../../learn/checker/mod.rs"]
mod checker;
mod figure;
mod frames;
mod memory;
#[allow(dead_code, reason = "it is a whole example, with a main of its own")]
#[path = "../../palette.rs"]
mod palette;
mod shapes;
mod speed;
mod stretch;

use retroblit::{Picture, Result};

type Draw = fn() -> Result<figure::Canvas>;

const FIGURES: &[(&str, Draw)] = &[
    ("memory", memory::layout),
    ("565", memory::depths),
    ("fill", memory::rectangles),
    ("trail", frames::no_fill),
    ("key", blits::keyed),
    ("fringe", blits::fringe),
    ("clip", blits::clipped),
    ("shapes", shapes::line_and_circle),
    ("text", shapes::glyph),
    ("flip", frames::flipping),
    ("stale", frames::stale_back_buffer),
    ("lines", shapes::meeting_lines),
    ("palette", frames::cycling),
    ("stretch", stretch::backwards),
    ("blend", blend::blends),
    ("fade", blend::stalled_fade),
    ("vectors", speed::vectors),
    ("strips", speed::strips),
    ("vectors-mistake", speed::lost_tail),
];

pub fn pictures() -> Result<Vec<(String, Picture)>> {
    let mut pictures = Vec::new();
    for (name, draw) in FIGURES {
        pictures.push((name.to_string(), Picture::from(&draw()?)));
    }
    for step in checker::steps::STEPS {
        let picture = Picture::from(&checker::right_and_mistaken(step)?);
        pictures.push((format!("{}-mistake", step.name), picture));
    }
    Ok(pictures)
}
