//! The README's first program: `cargo run --example first`

use retroblit::{ColorKey, Detail, Mask, Outline, Picture, Point, Size, Sprite, Surface};

fn main() -> retroblit::Result<()> {
    let ship: Sprite = Sprite::load("assets/circlecol1.bmp", ColorKey::default())?;
    let outline = Outline::trace(&Mask::from(&ship), Detail::MaxPoints(24))?;
    let here = Point::new(10, 10);
    let there = Point::new(80, 30);
    println!("hit: {}", outline.at(here).hits(outline.at(there)));

    let mut frame: Surface = Surface::new(Size::new(200, 150))?;
    frame.draw(&ship, here);
    frame.draw(&ship, there);
    Picture::from(&frame).save("frame.png")
}
