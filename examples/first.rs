//! The README's first program: `cargo run --example first`

use retroblit::*;

fn main() -> Result<()> {
    let size = Size::new(800, 600);
    let mut screen = Screen::<Rgb565>::new(size)?;
    let ship = Sprite::load("assets/circlecol1.bmp", Color::BLACK.into())?;
    let mut window = Window::open("first", size, 1)?;
    let mut at = Point::new(50, 50);

    while let Some(input) = window.next_frame() {
        at += input.arrows(Input::held) * 3;
        screen.back().clear(Color::BLACK); // Colour fill
        screen.back().draw(&ship, at); // Keyed blit
        screen.back().circle(at + Point::new(52, 56), 70, Color::GREEN); // Circle plot
        screen.flip();
        window.present(screen.front())?;
    }
    Ok(())
}
