//! A small program as a user would write it. It prints the milliseconds that one 320x200 frame of
//! tiles, lights and text takes. `tests/peers/user-build` builds it in several ways.

use std::hint::black_box;
use std::time::{Duration, Instant};

use retroblit::*;

fn main() -> Result<()> {
    let mut art: Surface = Surface::new(Size::new(16, 16))?;
    art.clear(|at: Point, _| Color::new(90, 16 * at.x as u8, 16 * at.y as u8));
    let tile = Sprite::from_surface(art, Color::BLACK);
    let size = Size::new(64, 64);
    let alpha = |at: Point| (255.0 - 8.0 * Vec2::from(at - Point::new(32, 32)).length()) as u8;
    let rgba = Rect::from(size).points().flat_map(|at| [255, 255, 255, alpha(at)]);
    let glow = AlphaSprite::new(&Picture::from_rgba(size, rgba.collect())?);

    let mut frame: Surface = Surface::new(Size::new(320, 200))?;
    let mut quickest = Duration::MAX;
    for _ in 0..100 {
        let start = Instant::now();
        draw(black_box(&mut frame), &tile, &glow);
        quickest = quickest.min(start.elapsed());
    }
    println!("{:.3}", quickest.as_secs_f64() * 1000.0);

    // A game opens a window, so that code must be built too. The measuring never asks for one.
    if std::env::args().any(|argument| argument == "show") {
        let mut window = Window::open("tiles, lights and text", frame.size(), 3)?;
        while window.next_frame().is_some() {
            window.present(&frame)?;
        }
    }
    Ok(())
}

fn draw(frame: &mut Surface, tile: &Sprite, glow: &AlphaSprite) {
    frame.clear(Color::BLACK);
    for row in 0..13 {
        for column in 0..20 {
            frame.draw(tile, Point::new(16 * column, 16 * row));
        }
    }
    frame.clear(Color::hex(0x203060).with_opacity(200).blend(Blend::Multiply));
    let light = Style::new().tint(Color::hex(0xFFC840)).blend(Blend::Add);
    for lamp in 0..8 {
        frame.draw_styled(glow, Point::new(36 * lamp, 15 * lamp), light);
    }
    frame.fill_circle(Point::new(60, 140), 30, Color::WHITE.with_opacity(60));
    frame.text(Point::new(4, 4), "SCORE 001980   LIVES 3   LEVEL 12", Font::System, Color::WHITE);
}
