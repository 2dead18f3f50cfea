//! Draws the pictures of docs/course.md: `cargo run --example course`
//!
//! Each mistake in the course is really made here, so its picture is what that code draws.

mod blend;
mod blits;
mod figure;
mod frames;
mod memory;
#[allow(dead_code, reason = "it is a whole example, with a main of its own")]
#[path = "../palette.rs"]
mod palette;
mod shapes;
mod speed;
mod stretch;

use retroblit::{Picture, Result};

type Draw = fn() -> Result<figure::Canvas>;

pub const PICTURES: [(&str, Draw); 29] = [
    ("memory", memory::layout),
    ("memory-mistake", memory::width_for_pitch),
    ("565", memory::depths),
    ("565-mistake", memory::wrong_shifts),
    ("fill", memory::rectangles),
    ("fill-mistake", frames::no_fill),
    ("key", blits::keyed),
    ("key-mistake", blits::fringe),
    ("clip", blits::clipped),
    ("clip-mistake", blits::wrapped),
    ("shapes", shapes::line_and_circle),
    ("shapes-mistake", shapes::gaps),
    ("text", shapes::glyph),
    ("text-mistake", shapes::mirrored_text),
    ("flip", frames::flipping),
    ("flip-mistake", frames::stale_back_buffer),
    ("lines", shapes::meeting_lines),
    ("lines-mistake", shapes::whole_slopes),
    ("palette", frames::cycling),
    ("palette-mistake", frames::cycling_everything),
    ("stretch", stretch::backwards),
    ("stretch-mistake", stretch::forwards),
    ("turn-mistake", stretch::torn),
    ("blend", blend::blends),
    ("blend-mistake", blend::stalled_fade),
    ("blend-layers", blend::faint_layers),
    ("vectors", speed::vectors),
    ("strips", speed::strips),
    ("vectors-mistake", speed::lost_tail),
];

fn main() -> Result<()> {
    for (name, draw) in PICTURES {
        let path = format!("docs/course/{name}.png");
        Picture::from(&draw()?).save(&path)?;
        println!("wrote {path}");
    }
    Ok(())
}
