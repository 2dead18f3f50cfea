//! A picture for each step of part 3.

use std::f64::consts::TAU;

use super::art::{NIGHT, around, ball, hills, night, rainbow, stars, sunset};
use crate::checker::answers::{self, Point, Size};
use crate::drawing::{Drawing, Kind, center, nearest, pixels, ships};
use crate::renderer::Renderer;

const SIZE: Size = (400, 300);
const WHITE: u32 = 0xFFFFFF;

/// The indices of a spiral, which run from 0 to just before `count`.
pub fn spiral(size: Size, count: usize) -> Vec<u8> {
    let index = |at: Point| {
        let x = center(at).0 - f64::from(size.0) / 2.0;
        let y = center(at).1 - f64::from(size.1) / 2.0;
        let turns = 3.0 * y.atan2(x) / TAU - 1.3 * x.hypot(y).ln();
        ((turns * count as f64).floor() as i32).rem_euclid(count as i32) as u8
    };
    pixels(size).map(index).collect()
}

/// One spiral of indices, after each of four moves of its palette.
pub fn palette(with: &Renderer) -> Drawing {
    let size = (196, 146);
    let indices = spiral(size, 8);
    let mut palette: Vec<u32> = (0..8).map(|entry| rainbow(f64::from(entry) / 8.0)).collect();
    let mut picture = night(SIZE);
    for (column, row) in pixels((2, 2)) {
        let mut frame = night(size);
        (with.cycle_and_show)(&mut palette, 0, 8, &indices, &mut frame.values);
        frame.paste(&Drawing::painted((8, 1), |(x, _)| palette[x as usize]).enlarged(10), (0, 0));
        picture.paste(&frame, (2 + 200 * column, 2 + 150 * row));
    }
    picture
}

/// Four moments of a landscape that comes in from the right, a strip at a time.
pub fn scroll(with: &Renderer) -> Drawing {
    const STRIP: i32 = 20;
    let size = (196, 146);
    let sky = sunset(size);
    let (mut screen, mut picture) = (night(size), night(SIZE));
    for left in (0..12 * STRIP).step_by(STRIP as usize) {
        (with.scroll)(&mut screen.values, size, (-STRIP, 0));
        let strip = Drawing::painted((STRIP, size.1), |(x, y)| {
            let is_below =
                |level, shift: i32| f64::from(y) > level + 14.0 * hills(f64::from(shift));
            match ball((left + x, y), (140.0, 80.0), 24.0) {
                _ if is_below(126.0, 2 * (left + x) + 90) => 0x183828,
                _ if is_below(102.0, 3 * (left + x)) => 0x483060,
                Some(_) => 0xFFF0B0,
                None => sky.color((x, y)),
            }
        });
        screen.paste(&strip, (size.0 - STRIP, 0));
        // Three strips land in each quarter of the picture, and the last of them stays.
        let moment = left / (3 * STRIP);
        picture.paste(&screen, (2 + 200 * (moment % 2), 2 + 150 * (moment / 2)));
    }
    picture
}

pub fn stretch(with: &Renderer) -> Drawing {
    let [ship, _] = ships();
    let mut picture = sunset(SIZE);
    let areas = [
        ((8, 20), (21, 20)),
        ((36, 12), (42, 40)),
        ((88, 8), (300, 50)),
        ((10, 70), (50, 220)),
        ((72, 130), (90, 86)),
        ((165, 70), (229, 220)),
    ];
    for (at, size) in areas {
        let mut stretched = night(size);
        (with.stretch)(&mut stretched.values, size, &ship.values, ship.size);
        picture.paste_keyed(&stretched, at);
    }
    picture
}

/// Ships that fly outwards in a ring.
pub fn turn(with: &Renderer) -> Drawing {
    let [ship, _] = ships();
    let mut picture = stars((400, 400));
    for step in 0..8 {
        let turns = f64::from(step) / 8.0 + 0.03;
        let mut turned = Drawing::filled(Kind::Color, (150, 150), 0);
        (with.turn)(&mut turned.values, turned.size, &ship.values, ship.size, 360.0 * turns + 90.0);
        picture.paste_keyed(&turned, nearest(around((125.0, 125.0), 146.0, turns)));
    }
    picture
}

/// Discs of coloured glass over a ship.
pub fn blend(with: &Renderer) -> Drawing {
    let mut picture = stars(SIZE);
    picture.paste_keyed(&ships()[0].enlarged(2), (96, 42));
    for disc in 0..6 {
        let turns = f64::from(disc) / 6.0;
        let middle = around((200.0, 150.0), 72.0, turns);
        for at in pixels(SIZE).filter(|&at| ball(at, middle, 76.0).is_some()) {
            picture.set(at, (with.blend)(picture.color(at), rainbow(turns), 100));
        }
    }
    picture
}

/// Two balls, in only black and white.
pub fn dither(with: &Renderer) -> Drawing {
    let size = (256, 192);
    let greys = Drawing::from_fn(Kind::Grey, size, |at| {
        let balls = ball(at, (196.0, 140.0), 38.0).or(ball(at, (104.0, 92.0), 76.0));
        (255.0 * balls.unwrap_or(f64::from(at.1) / 400.0).min(1.0)) as u32
    });
    greys.changed(|greys| (with.dither)(greys, size))
}

/// A tiny ship enlarged. Its left half takes the nearest pixel, and its right half is smoothed.
pub fn bilinear(with: &Renderer) -> Drawing {
    let [ship, _] = ships();
    let mut tiny = sunset((40, 30));
    tiny.paste_keyed(&Drawing::painted((26, 25), |(x, y)| ship.color((4 * x + 2, 4 * y))), (7, 2));
    let mut picture =
        Drawing::painted(SIZE, |at| match (center(at).0 / 10.0, center(at).1 / 10.0) {
            (..20.0, _) => tiny.color((at.0 / 10, at.1 / 10)),
            place => (with.bilinear)(&tiny.values, tiny.size, place),
        });
    picture.write((6, 4), "Nearest", WHITE);
    picture.write((338, 4), "Bilinear", WHITE);
    picture
}

/// A flower. Its left half takes one sample a pixel, and its right half is smoothed.
pub fn supersample(with: &Renderer) -> Drawing {
    let is_inside = |x: f64, y: f64| {
        let (distance, angle) = ((x - 80.0).hypot(y - 64.0), (x - 80.0).atan2(y - 64.0));
        let rim = 40.0 + 13.0 * (7.0 * angle).cos();
        distance < rim && (distance / rim * 5.0) as i32 % 2 == 0
    };
    let mut picture = Drawing::painted((160, 120), |at| {
        let alpha = match at.0 {
            ..80 => 255 * u8::from(is_inside(center(at).0, center(at).1)),
            _ => (with.coverage)(at, &is_inside),
        };
        answers::blend(NIGHT, 0xFFD040, alpha)
    })
    .enlarged(5);
    picture.write((10, 8), "One sample a pixel", WHITE);
    picture.write((698, 8), "Supersampled", WHITE);
    picture
}
