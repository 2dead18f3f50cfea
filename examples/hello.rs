//! A window with a moving keyed sprite: `cargo run --release --example hello`

use retroblit::{Color, Font, Key, Picture, Point, Rect, Result, Screen, Size, Sprite, Window};

fn main() -> Result<()> {
    let picture = Picture::from_bytes(include_bytes!("../assets/circlecol1.bmp"))?;
    let ship: Sprite = Sprite::new(&picture, Color::BLACK.into());
    let size = Size::new(640, 480);
    let mut screen = Screen::new(size)?;
    screen.back().set_clip(Rect::from(size).grown(-4));
    let mut window = Window::open("retroblit hello", size, 1)?;

    let mut y = size.height / 2;
    while let Some(input) = window.next_frame() {
        if input.pressed(Key::Escape) {
            break;
        }
        y = if y < -ship.size().height { size.height } else { y - 3 };

        if window.is_behind() {
            continue;
        }
        let back = screen.back();
        back.clear(Color::hex(0x102040));
        back.draw(&ship, Point::new(268, y));
        back.text(Point::new(8, 8), "Hello! Escape quits.", Font::System, Color::WHITE);
        screen.flip();
        window.present(screen.front())?;
    }
    Ok(())
}
