//! Ellipses, arcs, thick lines and more fonts, from the embedded-graphics crate:
//! `cargo run --example embedded --features embedded-graphics`

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_10X20};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Arc, Ellipse, Line, PrimitiveStyle};
use embedded_graphics::text::Text;
use retroblit::{Color, Picture, Result, Surface};

fn main() -> Result<()> {
    // Both crates have a `Point` and a `Size`. The bare names here are embedded-graphics'.
    let mut frame: Surface = Surface::new(retroblit::Size::new(240, 120))?;
    frame.clear(Color::hex(0x182038));
    let pen = PrimitiveStyle::with_stroke(Rgb888::YELLOW, 5);
    Ellipse::new(Point::new(10, 10), Size::new(100, 60)).into_styled(pen).draw(&mut frame)?;
    Arc::new(Point::new(130, 10), 60, 90.0.deg(), 270.0.deg()).into_styled(pen).draw(&mut frame)?;
    Line::new(Point::new(205, 10), Point::new(230, 70)).into_styled(pen).draw(&mut frame)?;
    let letters = MonoTextStyle::new(&FONT_10X20, Rgb888::WHITE);
    Text::new("embedded-graphics", Point::new(35, 102), letters).draw(&mut frame)?;
    Picture::from(&frame).save("embedded.png")?;
    println!("wrote embedded.png");
    Ok(())
}
