//! A short piece in the manner of the demo scene, drawn by the functions of part 3.

use super::{Keys, Scene};
use crate::checker::answers::{self, Size};
use crate::drawing::{Drawing, Kind, center, nearest, pixels, ships};
use crate::pictures::art::{around, ball, night, rainbow};
use crate::pictures::canvas::{GLYPH, rows_of};
use crate::pictures::effects::spiral;
use crate::renderer::Renderer;

const SCREEN: Size = (400, 300);
const ENTRIES: usize = 96;
/// The piece fades out and starts again after this many frames.
const LENGTH: i32 = 1200;
const FADE: i32 = 60;
const MESSAGE: &str = "YOU WROTE THIS! A CYCLING PALETTE, A SCROLLER, A SHIP THAT TURNS AND ZOOMS, \
                       A DITHERED MOON, SMOOTH STARS AND A FADE.    ";
/// The scroller is shown at twice this size.
const SCROLLER: Size = (200, GLYPH.1);

pub struct Show {
    with: Renderer,
    frame: i32,
    ship: Drawing,
    palette: Vec<u32>,
    indices: Vec<u8>,
    background: Drawing,
    scroller: Drawing,
    glow: Drawing,
}

impl Show {
    pub fn new(with: Renderer) -> Self {
        let entry = |entry: usize| {
            let turns = entry as f64 / ENTRIES as f64;
            let strength = 95.0 + 60.0 * (turns * 2.0 * std::f64::consts::TAU).sin();
            answers::blend(
                0x080820,
                rainbow(0.72 + 0.2 * (turns - 0.5).abs() * 2.0),
                strength as u8,
            )
        };
        // A glow of 7x7 greys, which is enlarged smoothly.
        let tiny = Drawing::painted((7, 7), |at| {
            let distance = (center(at).0 - 3.5).hypot(center(at).1 - 3.5);
            (230.0 - 78.0 * distance) as u32
        });
        let glow = Drawing::from_fn(Kind::Grey, (280, 280), |at| {
            (with.bilinear)(&tiny.values, tiny.size, (center(at).0 / 40.0, center(at).1 / 40.0))
        });
        let [ship, _] = ships();
        Self {
            with,
            frame: 0,
            ship,
            palette: (0..ENTRIES).map(entry).collect(),
            indices: spiral(SCREEN, ENTRIES),
            background: night(SCREEN),
            scroller: Drawing::filled(Kind::Color, SCROLLER, 0),
            glow,
        }
    }

    fn seconds(&self) -> f64 {
        f64::from(self.frame) / 60.0
    }

    fn draw_glow(&self, frame: &mut Drawing) {
        for (x, y) in pixels(self.glow.size) {
            let (at, alpha) = ((60 + x, y - 10), self.glow.get((x, y)).unwrap_or(0) as u8);
            if alpha > 0 {
                frame.set(at, (self.with.blend)(frame.color(at), 0xFFD890, alpha));
            }
        }
    }

    fn draw_moon(&self, frame: &mut Drawing) {
        let size = (32, 32);
        let light = |at| ball(at, (16.0, 16.0), 16.0);
        let greys =
            Drawing::from_fn(Kind::Grey, size, |at| (250.0 * light(at).unwrap_or(0.0)) as u32);
        let dithered = greys.changed(|greys| (self.with.dither)(greys, size));
        let moon = Drawing::painted(size, |at| match (light(at), dithered.get(at)) {
            (None, _) => 0,
            (_, Some(0)) => 0x101020,
            _ => 0xF0F0FF,
        });
        let (x, y) = around((0.0, 0.0), 1.0, self.seconds() / 14.0 + 0.45);
        frame.paste_keyed(&moon.enlarged(2), nearest((168.0 + 160.0 * x, 95.0 + 85.0 * y)));
    }

    fn draw_stars(&self, frame: &mut Drawing) {
        for star in 0..5 {
            let turns = f64::from(star) / 5.0 - self.seconds() / 10.0;
            let middle = around((200.0, 130.0), 112.0, turns);
            let (sin, cos) = (self.seconds() + f64::from(star)).sin_cos();
            let is_inside = |x: f64, y: f64| {
                let (x, y) = (x - middle.0, y - middle.1);
                (x * cos + y * sin).abs().sqrt() + (y * cos - x * sin).abs().sqrt() < 4.0
            };
            for (x, y) in pixels((32, 32)) {
                let at = (middle.0 as i32 - 16 + x, middle.1 as i32 - 16 + y);
                let alpha = (self.with.coverage)(at, &is_inside);
                frame.set(at, (self.with.blend)(frame.color(at), 0xFFFFFF, alpha));
            }
        }
    }

    fn draw_ship(&self, frame: &mut Drawing) {
        let zoom = 1.15 - 0.6 * (self.seconds() * 1.1).cos();
        let size =
            nearest((zoom * f64::from(self.ship.size.0), zoom * f64::from(self.ship.size.1)));
        let mut zoomed = night(size);
        (self.with.stretch)(&mut zoomed.values, size, &self.ship.values, self.ship.size);
        let mut turned = Drawing::filled(Kind::Color, (240, 240), 0);
        let degrees = 50.0 * self.seconds() - 100.0;
        (self.with.turn)(&mut turned.values, turned.size, &zoomed.values, size, degrees);
        frame.paste_keyed(&turned, (80, 10));
    }

    fn draw_scroller(&self, frame: &mut Drawing) {
        for (x, y) in pixels((SCREEN.0, 48)) {
            let at = (x, 248 + y);
            let wave = (8.0 * (f64::from(x) * 0.02 + 3.0 * self.seconds()).sin()) as i32;
            let letter = self.scroller.get((x / 2, (y - 10 - wave).div_euclid(2)));
            let band = || (self.with.blend)(frame.color(at), 0, 150);
            let color = letter.filter(|&color| color != 0).unwrap_or_else(band);
            frame.set(at, color);
        }
    }
}

impl Scene for Show {
    fn keys(&self) -> &'static str {
        "Esc: quit"
    }

    fn advance(&mut self, _: Keys) {
        let (with, background) = (self.with, &mut self.background.values);
        (with.cycle_and_show)(&mut self.palette, 0, ENTRIES, &self.indices, background);

        // The scroller moves left, and only the column that comes into view is drawn.
        (with.scroll)(&mut self.scroller.values, SCROLLER, (-1, 0));
        let place = (self.frame / GLYPH.0) as usize % MESSAGE.len();
        for (bits, y) in rows_of(MESSAGE.as_bytes()[place].into()).into_iter().zip(0..) {
            let is_ink = bits & 64 >> (self.frame % GLYPH.0) != 0;
            let color = if is_ink { rainbow(self.seconds() / 4.0) | 0x404040 } else { 0 };
            self.scroller.set((SCROLLER.0 - 1, y), color);
        }
        self.frame += 1;
    }

    fn draw(&mut self) -> Drawing {
        let mut frame = self.background.clone();
        self.draw_glow(&mut frame);
        self.draw_moon(&mut frame);
        self.draw_stars(&mut frame);
        self.draw_ship(&mut frame);
        self.draw_scroller(&mut frame);
        let from_either_end = (self.frame % LENGTH).min(LENGTH - self.frame % LENGTH);
        if from_either_end < FADE {
            for pixel in &mut frame.values {
                *pixel = (self.with.blend)(0, *pixel, (255 * from_either_end / FADE) as u8);
            }
        }
        frame
    }
}
