//! Colour cycling: `cargo run --release --example palette`
//!
//! The picture is painted once, as indices into a palette. After that only the palette changes.

use std::ops::Range;

use retroblit::{Color, Key, Point, Rect, Result, Size, Surface, Vec2, Window};

pub const SIZE: Size = Size::new(160, 120);
const SKY: u8 = 0;
const SUN: u8 = 1;
const ROCK: u8 = 2;
const SHADOW: u8 = 3;
/// The entries that cycle.
const WATER: Range<usize> = 4..20;
/// Frames between two steps of the cycle.
const PACE: usize = 4;

fn main() -> Result<()> {
    let indices = paint();
    let mut palette = palette();
    let mut surface = Surface::new(SIZE)?;
    let mut window = Window::open("retroblit palette - Esc: quit", SIZE, 5)?;
    let mut frames = 0;
    while let Some(input) = window.next_frame() {
        if input.pressed(Key::Escape) {
            break;
        }
        frames += 1;
        if frames % PACE == 0 {
            cycle(&mut palette);
        }
        look_up(&indices, &palette, &mut surface);
        window.present(&surface)?;
    }
    Ok(())
}

/// What a video card did for every pixel, on its way to the monitor.
pub fn look_up(indices: &[u8], palette: &[Color], surface: &mut Surface) {
    for (at, &index) in surface.rect().points().zip(indices) {
        surface.plot(at, palette[usize::from(index)]);
    }
}

pub fn cycle(palette: &mut [Color]) {
    palette[WATER].rotate_right(1);
}

/// Four fixed colours, and then the water from deep blue to foam.
pub fn palette() -> Vec<Color> {
    let mut palette = [0x88C0F0, 0xFFF0A0, 0x806048, 0x584030].map(Color::hex).to_vec();
    for step in 0..WATER.len() as u8 {
        palette.push(Color::hex(0x1848A8).mix(Color::WHITE, step * step));
    }
    palette
}

/// A waterfall and its pool, a byte to a pixel.
pub fn paint() -> Vec<u8> {
    Rect::from(SIZE).points().map(index_at).collect()
}

fn index_at(Point { x, y }: Point) -> u8 {
    // The water's index rises in the direction in which it should seem to flow.
    let water = |distance: i32| (WATER.start + distance as usize % WATER.len()) as u8;
    let distance_to = |dx: i32, dy: i32| Vec2::from(Point::new(dx, dy)).length() as i32;
    let from_middle = (x - SIZE.width / 2).abs();
    if y >= 88 {
        water(distance_to(from_middle, 4 * (y - 88)) / 2)
    } else if y < 34 - from_middle / 6 {
        if distance_to(x - 104, y - 13) < 8 { SUN } else { SKY }
    } else if from_middle < 18 {
        water(y / 2 + x * x % 7)
    } else if (y + x / 9 * 5) % 11 < 3 {
        SHADOW
    } else {
        ROCK
    }
}
