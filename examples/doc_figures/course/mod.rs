//! The pictures of the course.
//!
//! The scenes and the mistakes are drawn by examples/learn, with the code that the learner runs.

mod blend;
mod blits;
mod diagrams;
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
    ("crossings", diagrams::crossings),
    ("edge-function", diagrams::edge_function),
    ("areas", diagrams::areas),
    ("backwards", diagrams::backwards),
    ("bilinear-weights", diagrams::bilinear_weights),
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
    Ok(pictures)
}
