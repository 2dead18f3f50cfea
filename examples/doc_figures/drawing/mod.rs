//! The pictures of docs/drawing.md.

mod calls;
#[allow(dead_code, reason = "its main opens a window")]
#[path = "../../retro.rs"]
mod retro;

use retroblit::{Color, Picture, Result, Size, Surface, Transform};

pub fn pictures() -> Result<Vec<(&'static str, Picture)>> {
    let mut pictures = Vec::new();
    for &(name, draw) in calls::PICTURES {
        let mut surface = Surface::new(Size::new(250, 70))?;
        surface.clear(Color::hex(0x283050));
        draw(&mut surface)?;
        pictures.push((name, doubled(&surface)?));
    }
    let mut flight = retro::Flight::new()?;
    for _ in 0..9 {
        flight.step(230);
    }
    let mut surface = Surface::new(Size::new(320, 200))?;
    flight.draw(&mut surface);
    pictures.push(("retro", doubled(&surface)?));
    Ok(pictures)
}

fn doubled(surface: &Surface) -> Result<Picture> {
    Picture::from(surface).transformed(Transform::new(surface.size()).scale(2.0, 2.0))
}
