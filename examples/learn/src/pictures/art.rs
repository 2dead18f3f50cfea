//! The colours and backgrounds that the pictures and the scenes share.

use std::f64::consts::TAU;

use crate::checker::answers::{Point, Size, blend, color};
use crate::drawing::{Drawing, Kind, Place, center};

pub const NIGHT: u32 = 0x0C1028;

/// A colour of the rainbow. It goes round once as `turns` goes from 0 to 1.
pub fn rainbow(turns: f64) -> u32 {
    color([0.0, 1.0, 2.0].map(|channel| 145.0 + 110.0 * (TAU * (turns - channel / 3.0)).cos()))
}

/// A number from 0 to 1 that looks random, but is always the same for one pixel.
pub fn noise((x, y): Point) -> f64 {
    let mut bits = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA6B);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D).wrapping_add(1);
    }
    f64::from(bits >> 8) / f64::from(1 << 24)
}

/// The place that is `radius` from `middle`, after so many turns clockwise from the right.
pub fn around(middle: Place, radius: f64, turns: f64) -> Place {
    let (sin, cos) = (turns * TAU).sin_cos();
    (middle.0 + radius * cos, middle.1 + radius * sin)
}

pub fn night(size: Size) -> Drawing {
    Drawing::filled(Kind::Color, size, NIGHT)
}

pub fn stars(size: Size) -> Drawing {
    Drawing::painted(size, |at| match noise(at) {
        0.99.. => blend(NIGHT, 0xFFFFFF, (255.0 * noise((at.1, at.0))) as u8),
        _ => NIGHT,
    })
}

/// A sky that goes from dark blue at the top to gold at the bottom.
pub fn sunset(size: Size) -> Drawing {
    const COLORS: [u32; 5] = [0x101848, 0x482878, 0xB84878, 0xF88850, 0xFFD878];
    Drawing::painted(size, |(_, y)| {
        let down = 4 * 256 * y / size.1;
        let band = (down / 256) as usize;
        blend(COLORS[band], COLORS[band + 1], down as u8)
    })
}

/// How brightly a pixel of a ball is lit, from 0 to 1. It is `None` outside the ball.
pub fn ball(at: Point, middle: Place, radius: f64) -> Option<f64> {
    let (x, y) = ((center(at).0 - middle.0) / radius, (center(at).1 - middle.1) / radius);
    let depth_squared = 1.0 - x * x - y * y;
    (depth_squared > 0.0).then(|| (0.62 * depth_squared.sqrt() - 0.6 * x - 0.5 * y).max(0.03))
}

/// The height of a range of hills, from -1 to 1.
pub fn hills(x: f64) -> f64 {
    0.55 * (x * 0.021).sin() + 0.3 * (x * 0.057 + 1.0).sin() + 0.15 * (x * 0.13).sin()
}
