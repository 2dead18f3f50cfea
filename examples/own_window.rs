//! Shows a surface through another window library: `cargo run --release --example own_window`

use retroblit::{Color, Point, Result, Size, Surface};

fn main() -> Result<()> {
    let mut surface: Surface = Surface::new(Size::new(320, 200))?;
    surface.fill_circle(Point::new(160, 100), 80, |at: Point, _| Color::new(255, at.y as u8, 0));

    let mut window = minifb::Window::new("another window", 320, 200, Default::default())?;
    while window.is_open() && !window.is_key_down(minifb::Key::Escape) {
        window.update_with_buffer(surface.pixels(), 320, 200)?;
    }
    Ok(())
}
