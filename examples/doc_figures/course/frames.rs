//! What happens from one frame to the next: filling, flipping and cycling.

use retroblit::{Color, Font, Point, Rect, Result, Screen, Size, Xrgb8888};

use super::figure::{self, Canvas, SKY, filled, sheet};
use super::palette;

pub fn no_fill() -> Result<Canvas> {
    let ship = figure::ship()?;
    let mut screen = filled(420, 130, SKY)?;
    for frame in 0..25 {
        screen.blit_keyed(&ship, ship.rect(), Point::new(10 + 12 * frame, 15), Color::BLACK);
    }
    sheet(&[&[("25 frames with no fill between them", &screen)]])
}

pub fn flipping() -> Result<Canvas> {
    let ship = figure::ship()?;
    let draw_ship = |back: &mut Canvas, frame: i32| {
        back.blit_keyed(&ship, ship.rect(), Point::new(40 * frame - 36, 8), Color::BLACK);
        back.text(Point::new(4, 2), &frame.to_string(), Font::System, Color::WHITE);
    };
    let mut screen = Screen::<Xrgb8888>::new(Size::new(150, 116))?;
    screen.back().clear(SKY);
    draw_ship(screen.back(), 1);
    screen.flip();

    screen.back().clear(SKY);
    let mut filling = screen.clone();
    draw_ship(screen.back(), 2);
    let mut drawn = screen.clone();
    screen.flip();
    let [filling_back, drawn_back, flipped_back] =
        [&mut filling, &mut drawn, &mut screen].map(|screen| screen.back().clone());
    sheet(&[
        &[("Front", filling.front()), ("", drawn.front()), ("", screen.front())],
        &[("Back: filled", &filling_back), ("drawn", &drawn_back), ("flipped", &flipped_back)],
    ])
}

pub fn stale_back_buffer() -> Result<Canvas> {
    let ship = figure::ship()?;
    let mut screen = Screen::<Xrgb8888>::new(Size::new(420, 130))?;
    for _ in 0..2 {
        screen.back().clear(SKY);
        screen.flip();
    }
    let mut last_place = Point::ZERO;
    for frame in 0..13 {
        let place = Point::new(10 + 24 * frame, 15);
        screen.back().fill(Rect::at(last_place, ship.size()), SKY);
        screen.back().blit_keyed(&ship, ship.rect(), place, Color::BLACK);
        screen.flip();
        last_place = place;
    }
    sheet(&[&[("Erasing only where the ship was a frame ago", screen.front())]])
}

/// The waterfall and its palette, before any step and after a few.
pub fn cycling() -> Result<Canvas> {
    let panel = |steps: usize| -> Result<Canvas> {
        let (mut colors, _) = palette::load()?;
        for _ in 0..steps {
            palette::cycle(&mut colors);
        }
        let scene = palette::paint()?;
        let mut panel = filled(160, 140, figure::PAPER)?;
        panel.blit_indexed(&scene, scene.rect(), Point::ZERO, &colors);
        for (&color, x) in colors.iter().zip((0..).step_by(8)) {
            panel.fill(Rect::new(x, 124, x + 7, 140), color);
        }
        Ok(panel)
    };
    sheet(&[&[("At first", &panel(0)?), ("After 4 steps", &panel(4)?), ("After 8", &panel(8)?)]])
}
