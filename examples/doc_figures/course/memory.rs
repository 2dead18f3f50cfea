//! Pitch, 565 and fills.

use retroblit::{Color, Format, Point, Rect, Result, Rgb565, Size};

use super::figure::{self, CELL, Canvas, INK, SECOND_INK, enlarged, middle, painted, sheet};

pub fn layout() -> Result<Canvas> {
    let (width, height) = (6, 4);
    let pitch = 8;
    let color_of = |index: i32| match index {
        19 => INK,
        _ if index % pitch >= width => Color::hex(0x686868),
        _ => Color::hex(0x90B0E0).mix(SECOND_INK, (index / pitch % 2 * 255) as u8),
    };
    let numbered = |size: Size, zoom: i32| -> Result<Canvas> {
        let index = |at: Point| at.y * pitch + at.x;
        let mut panel = enlarged(&painted(size, |at| color_of(index(at)))?, zoom)?;
        for at in Rect::from(size).points() {
            figure::label(&mut panel, middle(at, zoom), &index(at).to_string(), Color::BLACK);
        }
        Ok(panel)
    };
    let rows = numbered(Size::new(pitch, height), 36)?;
    let memory = numbered(Size::new(pitch * height, 1), 19)?;
    sheet(&[
        &[("Width 6, pitch 8; grey is padding. Pixel (3, 2) is at 2 * 8 + 3 = 19", &rows)],
        &[("The same pixels in memory", &memory)],
    ])
}

pub fn depths() -> Result<Canvas> {
    let orange = Color::new(250, 140, 40);
    let pixel = Rgb565::pack(orange);
    let channel = |at: Point| match at.x {
        0..5 => Color::hex(0xF07070),
        5..11 => Color::hex(0x70E070),
        _ => Color::hex(0x80A0FF),
    };
    let mut bits = enlarged(&painted(Size::new(16, 1), channel)?, 32)?;
    for x in 0..16 {
        let bit = (pixel >> (15 - x) & 1).to_string();
        figure::label(&mut bits, middle(Point::new(x, 0), 32), &bit, Color::BLACK);
    }

    let ramp = |at: Point| {
        let level = 96 + (at.x / 8) as u8;
        [Color::new(level, 0, 0), Color::new(0, level, 0), Color::new(level, level, level)]
            [at.y as usize / 24]
    };
    let size = Size::new(512, 72);
    sheet(&[
        &[(&format!("Red 250, green 140 and blue 40 pack to 0x{pixel:04X}"), &bits)],
        &[("Levels 96 to 159, at 24 bits", &painted(size, ramp)?)],
        &[("The same at 16 bits", &painted(size, |at| Rgb565::unpack(Rgb565::pack(ramp(at))))?)],
    ])
}

pub fn rectangles() -> Result<Canvas> {
    let zoom = 30;
    let mut surface = figure::filled(14, 6, CELL)?;
    surface.fill(Rect::new(2, 1, 7, 5), INK);
    surface.fill(Rect::new(7, 1, 11, 5), SECOND_INK);
    let mut panel = enlarged(&surface, zoom)?;
    for x in 0..14 {
        figure::label(&mut panel, middle(Point::new(x, 0), zoom), &x.to_string(), Color::WHITE);
    }
    for y in 1..6 {
        figure::label(&mut panel, middle(Point::new(0, y), zoom), &y.to_string(), Color::WHITE);
    }
    sheet(&[&[("Left 2 to right 7, and 7 to 11: no gap and no overlap", &panel)]])
}
