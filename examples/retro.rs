//! A flight over a chequered plain, at 8 bits: `cargo run --release --example retro`
//!
//! The mouse steers. The flight pauses when another window takes the keyboard.

use std::ops::Range;

use retroblit::*;

const SIZE: Size = Size::new(320, 200);
const HORIZON: i32 = 110;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?'-";
// The palette has four ramps of 32 entries, and then colours for the ship.
const SKY: Range<usize> = 32..64;
const SUN: u8 = 64;
const FLOOR: [u8; 2] = [0, 96];
/// Adding these to a fraction before rounding down turns it into a pattern, which is dithering.
const DITHER: [[i32; 2]; 2] = [[0, 2], [3, 1]];

pub struct Flight {
    palette: Palette,
    ship: Sprite<Indexed8>,
    font: BitmapFont,
    indices: Surface<Indexed8>,
    ship_x: i32,
    bank: i32,
    frames: i32,
}

impl Flight {
    pub fn new() -> Result<Self> {
        // The ship is made first, so that none of its pixels takes an entry that cycles.
        let mut palette = Palette::new(&[])?;
        for (entry, n) in palette[128..].iter_mut().zip(0..125) {
            *entry = Color::new(n / 25 * 63, n / 5 % 5 * 63, n % 5 * 63);
        }
        let picture = Picture::from_bytes(include_bytes!("../assets/circlecol1.bmp"))?;
        let ship = palette.sprite(&picture, ColorKey::default());
        let ramps = [(0, 0x5020A0), (0x100838, 0x9028A0), (0xFF2870, 0xFFF060), (0, 0x20C0E0)];
        for (ramp, (from, to)) in palette.chunks_mut(32).zip(ramps) {
            for (entry, amount) in ramp.iter_mut().zip((0..=255).step_by(8)) {
                *entry = Color::hex(from).mix(Color::hex(to), amount);
            }
        }
        // The sky's ramp goes up and down again, so that no seam shows as it cycles.
        let sky = palette[SKY].to_vec();
        for (step, entry) in palette[SKY].iter_mut().enumerate() {
            *entry = sky[2 * step.min(31 - step)];
        }

        let sheet = Picture::from_bytes(include_bytes!("../assets/font.png"))?;
        let sheet: Sprite = Sprite::new(&sheet, Color::BLACK.into());
        let font = BitmapFont::new(&sheet, Size::new(8, 8), LETTERS)?.proportional(1);
        let indices = Surface::new(SIZE)?;
        Ok(Self { palette, ship, font, indices, ship_x: SIZE.width / 2, bank: 0, frames: 0 })
    }

    pub fn step(&mut self, goal_x: i32) {
        self.frames = (self.frames + 1) % 4096;
        self.bank = ((goal_x - self.ship_x) / 2).clamp(-30, 30);
        self.ship_x += self.bank / 4;
        if self.frames % 4 == 0 {
            self.palette[SKY].rotate_right(1);
        }
    }

    pub fn draw(&mut self, shown: &mut Surface) {
        let Self { indices, frames, ship_x, .. } = self;
        indices.fill(Rect::new(0, 0, SIZE.width, HORIZON), |at: Point, _| {
            SKY.start as u8 + dithered(at, at.y * at.y / 60) % 32
        });
        indices.fill_circle(Point::new(160, 84), 44, |at: Point, old| {
            let is_slit = (at.y - *frames / 8).rem_euclid(8) < (at.y - 62) / 11;
            if is_slit { old } else { SUN + 31 - dithered(at, (at.y - 40) * 7 / 5) }
        });
        let peaks = [(-9, 111), (30, 78), (58, 98), (84, 86), (130, 111), (200, 111), (246, 80)];
        let peaks = [&peaks[..], &[(270, 96), (298, 72), (340, 111)]].concat();
        let peaks: Vec<Point> = peaks.into_iter().map(Point::from).collect();
        indices.fill_polygon(&peaks, FLOOR[0] + 6);
        indices.polygon(&peaks, FLOOR[1] + 28);
        indices.fill(Rect::new(0, HORIZON, SIZE.width, SIZE.height), |at: Point, _| {
            // Dividing by the distance below the horizon is all that perspective takes.
            let below = at.y - HORIZON + 6;
            let across = ((at.x - 160) * 48).div_euclid(below) + *ship_x;
            let ahead = 9000 / below + 2 * *frames;
            FLOOR[(across >> 5 ^ ahead >> 5) as usize & 1] + dithered(at, below * 5 / 4)
        });

        // The shadow moves each pixel of the floor half way down its own ramp.
        let shadow = [(0, 172), (26, 190), (-26, 190)].map(|(x, y)| Point::new(*ship_x + x, y));
        indices.fill_polygon(&shadow, |_, old: u8| old - old % 32 / 2);
        let flat = Transform::new(self.ship.size()).about(Vec2::new(52.0, 50.0)).scale(0.6, 0.35);
        indices.draw_transformed(
            &self.ship,
            Point::new(*ship_x, 158),
            flat.rotate(self.bank.into()),
        );

        let corner = Point::new(160 - self.font.measure("RETROBLIT").width * 3 / 2, 10);
        indices.text_scaled(corner + Point::new(2, 2), "RETROBLIT", &self.font, 0, 3);
        let fire = |at: Point, _| SUN + 31 - (at.y - corner.y) as u8;
        indices.text_scaled(corner, "RETROBLIT", &self.font, fire, 3);
        indices.text(Point::new(4, 190), "The mouse steers!", &self.font, SUN + 31);
        shown.blit_indexed(indices, indices.rect(), Point::ZERO, &self.palette);
    }
}

/// A number of quarters as a whole number, rounded up at some pixels and down at the others.
fn dithered(at: Point, quarters: i32) -> u8 {
    ((quarters + DITHER[at.y as usize % 2][at.x as usize % 2]) / 4) as u8
}

fn main() -> Result<()> {
    let mut flight = Flight::new()?;
    let mut shown = Surface::new(SIZE)?;
    let mut window = Window::open("retroblit retro - Esc: quit", SIZE, 3)?;
    window.show_pointer(false);
    while window.next_frame().is_some_and(|input| !input.pressed(Key::Escape)) {
        if window.has_keyboard() {
            flight.step(window.input().mouse().map_or(SIZE.width / 2, |mouse| mouse.x));
        }
        flight.draw(&mut shown);
        window.present(&shown)?;
    }
    Ok(())
}
