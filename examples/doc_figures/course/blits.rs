//! The colour key and clipping.

use retroblit::{Color, Point, Result, Size};

use super::figure::{self, Canvas, SKY, enlarged, filled, painted, sheet};

const MAGENTA: Color = Color::hex(0xFF00FF);

pub fn keyed() -> Result<Canvas> {
    let ship = figure::ship()?;
    let at = Point::new(12, 8);
    let mut copied = filled(128, 116, SKY)?;
    copied.blit(&ship, ship.rect(), at);
    let mut keyed = filled(128, 116, SKY)?;
    keyed.blit_keyed(&ship, ship.rect(), at, Color::BLACK);
    sheet(&[&[("Every pixel", &enlarged(&copied, 2)?), ("All but black", &enlarged(&keyed, 2)?)]])
}

pub fn fringe() -> Result<Canvas> {
    let ship = figure::ship()?;
    let mut art = filled(112, 108, MAGENTA)?;
    art.blit_keyed(&ship, ship.rect(), Point::new(4, 4), Color::BLACK);
    // Halved as a paint program would do it, by averaging each four pixels.
    let smoothed = painted(Size::new(56, 54), |at| {
        let pixel = |dx, dy| art.get(Point::new(2 * at.x + dx, 2 * at.y + dy)).unwrap_or(MAGENTA);
        let row = |dy| pixel(0, dy).mix(pixel(1, dy), 128);
        row(0).mix(row(1), 128)
    })?;
    let mut screen = filled(56, 54, SKY)?;
    screen.blit_keyed(&smoothed, smoothed.rect(), Point::ZERO, MAGENTA);
    sheet(&[&[
        ("Art smoothed against magenta", &enlarged(&smoothed, 4)?),
        ("Blitted with a magenta key", &enlarged(&screen, 4)?),
    ]])
}

pub fn clipped() -> Result<Canvas> {
    let ship = figure::ship()?;
    let mut screen = filled(400, 190, SKY)?;
    for at in [(-45, 60), (140, -45), (345, 20), (200, 130)] {
        screen.blit_keyed(&ship, ship.rect(), at.into(), Color::BLACK);
    }
    sheet(&[&[("A ship over each edge", &screen)]])
}
