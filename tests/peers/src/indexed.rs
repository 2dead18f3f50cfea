//! Drawing at 8 bits, and looking the indices up. Each row first checks that all contenders agree.

use std::hint::black_box;

use anyhow::{Result, ensure};
use fastrand::Rng;
use retroblit::{Color, Indexed8, Palette, Point, Sprite, Surface, Xrgb8888};

use crate::native::Libraries;
use crate::scene::{POSITIONS, SCREEN, art, positions};
use crate::timing::{Bench, contender};

/// Allegro keeps only the high 6 bits of each channel.
const COMPARED_BITS: u32 = 0xFC_FCFC;

pub fn run(bench: &mut Bench, libraries: &Libraries) -> Result<()> {
    let mut rng = Rng::with_seed(4);
    let colors: Vec<Color> = (0..256).map(|_| Color::hex(rng.u32(..))).collect();
    let palette = Palette::new(&colors)?;
    for side in [16, 64, 256] {
        keyed(bench, libraries, &palette, side)?;
    }
    look_up(bench, libraries, &palette)
}

fn keyed(bench: &mut Bench, libraries: &Libraries, palette: &Palette, side: i32) -> Result<()> {
    let name = format!("{side}x{side} ship");
    let ship = art::<Xrgb8888>(side, false)?;
    let mut indices = Surface::<Indexed8>::new(ship.size())?;
    for (index, &pixel) in indices.pixels_mut().iter_mut().zip(ship.pixels()) {
        *index = if pixel == 0 { 0 } else { pixel as u8 | 1 };
    }
    let sprite = Sprite::from_surface(indices.clone(), 0);
    let positions = &positions(side);
    let ours = |screen: &mut Surface<Indexed8>| {
        for &at in positions {
            black_box(&mut *screen).draw(&sprite, at);
        }
    };
    let mut screen = Surface::new(SCREEN)?;
    ours(&mut screen);
    let expected: Vec<u32> = screen.pixels().iter().map(|&index| index.into()).collect();

    let mut contenders = vec![contender("ours", || ours(&mut screen))];
    for peer in &libraries.indexed {
        let job = peer.keyed(&indices, palette, SCREEN);
        let batch = move || {
            for &at in positions {
                (job.draw)(at);
            }
        };
        batch();
        ensure!((job.screen)() == expected, "{name}: {} draws other pixels", peer.label());
        contenders.push(contender(&peer.label(), batch));
    }
    bench.time("8-bit", &name, POSITIONS, contenders);
    Ok(())
}

fn look_up(bench: &mut Bench, libraries: &Libraries, palette: &Palette) -> Result<()> {
    let mut indices = Surface::<Indexed8>::new(SCREEN)?;
    Rng::with_seed(5).fill(indices.pixels_mut());
    let ours =
        |screen: &mut Surface| screen.blit_indexed(&indices, indices.rect(), Point::ZERO, palette);
    let mut screen = Surface::new(SCREEN)?;
    ours(&mut screen);
    let compared =
        |pixels: &[u32]| pixels.iter().map(|pixel| pixel & COMPARED_BITS).collect::<Vec<_>>();
    let expected = compared(screen.pixels());

    let mut contenders = vec![contender("ours", || ours(black_box(&mut screen)))];
    for peer in &libraries.indexed {
        let job = peer.looked_up(&indices, palette);
        (job.draw)(Point::ZERO);
        ensure!(compared(&(job.screen)()) == expected, "{} finds other colours", peer.label());
        contenders.push(contender(&peer.label(), move || (job.draw)(Point::ZERO)));
    }
    bench.time("8-bit", "800x600 looked up to 32 bits", 1, contenders);
    Ok(())
}
