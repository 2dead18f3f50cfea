//! Colour cycling at 8 bits: `cargo run --release --example palette`
//!
//! The waterfall is painted once, as indices into a palette. It flows because the palette changes.

use std::ops::Range;

use retroblit::{
    ColorKey, Font, Indexed8, Key, Palette, Picture, Point, Rect, Result, Size, Sprite, Surface,
    Transform, Vec2, Window,
};

pub const SIZE: Size = Size::new(160, 120);
// The palette is the one in fish.png, and these are its entries.
const SKY: u8 = 0;
const SUN: u8 = 1;
const ROCK: u8 = 2;
const SHADOW: u8 = 3;
/// The entries that cycle, from deep blue to foam. The fish's stripe has them too.
const WATER: Range<usize> = 4..20;
const ORANGE: u8 = 20;
const GREEN: u8 = 22;
/// Frames between two steps of the cycle.
const PACE: i32 = 4;

fn main() -> Result<()> {
    let (mut palette, fish) = load()?;
    let green_fish = fish.recolored(|index| if index == ORANGE { GREEN } else { index });
    let waterfall = paint()?;
    let mut indices = waterfall.clone();
    let mut shown: Surface = Surface::new(SIZE)?;
    let mut window = Window::open("retroblit palette - Esc: quit", SIZE, 5)?;
    let mut frames = 0;
    while window.next_frame().is_some_and(|input| !input.pressed(Key::Escape)) {
        frames += 1;
        if frames % PACE == 0 {
            cycle(&mut palette);
        }
        indices.blit(&waterfall, waterfall.rect(), Point::ZERO);
        indices.draw_stretched(
            &green_fish,
            Rect::at(Point::new(frames / 3 % 192 - 32, 103), fish.size() * 2),
        );
        leap(&mut indices, &fish, 3 * frames % 360);
        indices.text(Point::new(3, 2), "8 bits", Font::Small, SHADOW);
        shown.blit_indexed(&indices, indices.rect(), Point::ZERO, &palette);
        window.present(&shown)?;
    }
    Ok(())
}

/// The file's palette, and a sprite with the file's own indices.
pub fn load() -> Result<(Palette, Sprite<Indexed8>)> {
    let picture = Picture::from_bytes(include_bytes!("../assets/fish.png"))?;
    let palette =
        picture.palette().cloned().ok_or(retroblit::Error::msg("fish.png has no palette"))?;
    let fish = palette.sprite(&picture, ColorKey::default());
    Ok((palette, fish))
}

pub fn cycle(palette: &mut Palette) {
    palette[WATER].rotate_right(1);
}

/// The fish faces left and circles a pivot below itself. The clip hides it under the water.
fn leap(indices: &mut Surface<Indexed8>, fish: &Sprite<Indexed8>, degrees: i32) {
    let turn = Transform::new(fish.size()).about(Vec2::new(8.0, 26.0));
    indices.set_clip(Rect::new(0, 0, SIZE.width, 98));
    indices.draw_transformed(fish, Point::new(126, 98), turn.mirror_x().rotate((-degrees).into()));
    indices.set_clip(indices.rect());
}

/// A waterfall and its pool, a byte to a pixel.
pub fn paint() -> Result<Surface<Indexed8>> {
    let mut waterfall = Surface::new(SIZE)?;
    waterfall.clear(|at: Point, _| index_at(at));
    waterfall.fill_circle(Point::new(104, 13), 7, SUN);
    Ok(waterfall)
}

fn index_at(Point { x, y }: Point) -> u8 {
    // The water's index rises in the direction in which it should seem to flow.
    let water = |distance: i32| (WATER.start + distance as usize % WATER.len()) as u8;
    let distance_to = |dx: i32, dy: i32| Vec2::from(Point::new(dx, dy)).length() as i32;
    let from_middle = (x - SIZE.width / 2).abs();
    if y >= 88 {
        water(distance_to(from_middle, 4 * (y - 88)) / 2)
    } else if y < 34 - from_middle / 6 {
        SKY
    } else if from_middle < 18 {
        water(y / 2 + x * x % 7)
    } else if (y + x / 9 * 5) % 11 < 3 {
        SHADOW
    } else {
        ROCK
    }
}
