//! Draws the pictures that the docs show: `cargo run --example doc_figures`
//!
//! This is for people who edit the docs. To take the course, start at docs/course.md.

mod course;
mod drawing;

use retroblit::{Picture, Result};

fn main() -> Result<()> {
    for (path, picture) in pictures()? {
        picture.save(format!("docs/{path}"))?;
    }
    println!("wrote the pictures in docs/course and docs/drawing");
    Ok(())
}

/// Each picture, with its path within docs/.
pub fn pictures() -> Result<Vec<(String, Picture)>> {
    let mut pictures = Vec::new();
    for (name, picture) in course::pictures()? {
        pictures.push((format!("course/{name}.png"), picture));
    }
    for (name, picture) in drawing::pictures()? {
        pictures.push((format!("drawing/{name}.png"), picture));
    }
    Ok(pictures)
}
