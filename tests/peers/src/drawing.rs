//! Keyed blits, fills and whole frames. Each first checks that every contender gives the same
//! pixels.

use std::cell::RefCell;
use std::hint::black_box;

use anyhow::{Context, Result, ensure};

use retroblit::{Color, Font, Format, Point, Rgb565, Sprite, Surface, Xrgb8888};

use crate::native::{Image, Layout, Libraries, Peer};
use crate::scene::{
    INSTRUCTION, POSITIONS, SCREEN, art, background, bits, layout, positions, values, widened,
};
use crate::timing::{Bench, Contender, contender};

/// SDL widens by tables and scaling where we repeat bits, so a channel may differ by this much.
const WIDENING_SLACK: u8 = 1;

pub fn run(bench: &mut Bench, libraries: &Libraries) -> Result<()> {
    for (side, is_noisy) in
        [(16, false), (16, true), (64, false), (64, true), (256, true), (256, false)]
    {
        blit::<Rgb565>(bench, libraries, side, is_noisy)?;
        blit::<Xrgb8888>(bench, libraries, side, is_noisy)?;
    }
    for (name, color) in [("black", Color::BLACK), ("colour", Color::hex(0x3070C8))] {
        fill::<Rgb565>(bench, name, color)?;
        fill::<Xrgb8888>(bench, name, color)?;
    }
    solid_square(bench, libraries)?;
    widen(bench, libraries)?;
    frame(bench, libraries)
}

pub fn peer_sprite<F: Format>(peer: &dyn Peer, art: &Surface<F>) -> Image {
    peer.sprite(&values(art), &widened(art), art.size(), layout::<F>())
}

fn ensure_close(peer: &dyn Peer, theirs: &Image, ours: &[u32]) -> Result<()> {
    let channels =
        |pixels: &[u32]| pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).collect::<Vec<u8>>();
    let worst = channels(&theirs.pixels())
        .into_iter()
        .zip(channels(ours))
        .map(|(a, b)| a.abs_diff(b))
        .max();
    ensure!(worst <= Some(WIDENING_SLACK), "{} widens differently, by {worst:?}", peer.name());
    Ok(())
}

fn blit<F: Format>(
    bench: &mut Bench,
    libraries: &Libraries,
    side: i32,
    is_noisy: bool,
) -> Result<()> {
    let kind = if side == 256 && !is_noisy { "blit-large" } else { "blit" };
    let name =
        format!("{side}x{side} {}, {} bits", if is_noisy { "noisy" } else { "ship" }, bits::<F>());
    let art = art::<F>(side, is_noisy)?;
    let positions = &positions(side);
    let mut screen = background::<F>()?;
    let sprite = Sprite::from_surface(art.clone(), Color::BLACK);
    let ours = |screen: &mut Surface<F>| {
        for &at in positions {
            black_box(&mut *screen).draw(&sprite, at);
        }
    };
    ours(&mut screen);
    let expected = values(&screen);

    let mut contenders = vec![contender("ours", || ours(&mut screen))];
    contenders.extend(peer_blits(libraries, &art, positions, &expected).context(name.clone())?);
    bench.time(kind, &name, POSITIONS, contenders);
    Ok(())
}

/// A contender for each peer, which draws `art` at the positions. The result must be `expected`.
fn peer_blits<'a, F: Format>(
    libraries: &'a Libraries,
    art: &Surface<F>,
    positions: &'a [Point],
    expected: &[u32],
) -> Result<Vec<Contender<'a>>> {
    let before = values(&background::<F>()?);
    let mut contenders = Vec::new();
    for peer in &libraries.peers {
        let sprite = peer_sprite(&**peer, art);
        let screen = peer.image(&before, SCREEN, layout::<F>());
        let batch = move || {
            for &at in positions {
                peer.blit(&sprite, &screen, at);
            }
        };
        batch();
        ensure!(screen.pixels() == expected, "{} draws other pixels", peer.name());
        contenders.push(contender(&peer.name(), batch));
    }
    Ok(contenders)
}

/// With no transparent pixel there is only memory to move, so copying each row is the floor.
fn solid_square(bench: &mut Bench, libraries: &Libraries) -> Result<()> {
    let mut art: Surface = Surface::new(retroblit::Size::new(256, 256))?;
    art.clear(|at: Point, _| Color::new(at.x as u8, at.y as u8, 255));
    let sprite = Sprite::from_surface(art.clone(), Color::BLACK);
    let positions = &positions(256);
    let screen = RefCell::new(background::<Xrgb8888>()?);
    let ours = || {
        for &at in positions {
            screen.borrow_mut().draw(&sprite, at);
        }
    };
    let memcpy = || {
        for &at in positions {
            screen.borrow_mut().blit(&art, art.rect(), at);
        }
    };
    ours();
    let expected = values(&screen.borrow());
    let mut contenders = vec![contender("ours", ours), contender("memcpy", memcpy)];
    contenders.extend(peer_blits(libraries, &art, positions, &expected).context("the square")?);
    bench.time("blit-large", "256x256 square, 32 bits", POSITIONS, contenders);
    Ok(())
}

/// memset cannot write a colour, so it is the floor and not a rival. Both write the same memory.
fn fill<F: Format>(bench: &mut Bench, name: &str, color: Color) -> Result<()> {
    let screen = RefCell::new(background::<F>()?);
    screen.borrow_mut().clear(color);
    ensure!(
        screen.borrow().pixels().iter().all(|&pixel| pixel == F::pack(color)),
        "the fill missed pixels"
    );
    let memset = || black_box(screen.borrow_mut().pixels_mut()).fill(F::Pixel::default());
    let contenders = vec![
        contender("ours", || screen.borrow_mut().clear(black_box(color))),
        contender("memset", memset),
    ];
    bench.time("fill", &format!("800x600 {name}, {} bits", bits::<F>()), 1, contenders);
    Ok(())
}

fn widen(bench: &mut Bench, libraries: &Libraries) -> Result<()> {
    let screen = background::<Rgb565>()?;
    let expected = widened(&screen);
    let mut wide = widened(&screen);
    let mut contenders =
        vec![contender("ours", || Rgb565::widen(screen.pixels(), black_box(&mut wide)))];
    for peer in &libraries.peers {
        let from = peer.image(&values(&screen), SCREEN, Layout::Rgb565);
        let to = peer.image(&values(&screen), SCREEN, Layout::Xrgb8888);
        peer.convert(&from, &to);
        ensure_close(&**peer, &to, &expected)?;
        contenders.push(contender(&peer.name(), move || peer.convert(&from, &to)));
    }
    bench.time("widen", "800x600, 565 to 8888", 1, contenders);
    Ok(())
}

/// The peers have no text, so they get the line ready-made, as a keyed sprite.
fn frame(bench: &mut Bench, libraries: &Libraries) -> Result<()> {
    let art = art::<Rgb565>(100, false)?;
    let positions = &positions(100)[..8];
    let mut screen = background::<Rgb565>()?;
    let sprite = Sprite::from_surface(art.clone(), Color::BLACK);
    let before = values(&screen);
    let mut text = Surface::<Rgb565>::new(Font::System.measure(INSTRUCTION))?;
    text.text(Point::ZERO, INSTRUCTION, Font::System, Color::WHITE);
    let mut wide = widened(&screen);
    let mut ours = |wide: &mut [u32]| {
        for pair in positions.chunks(2) {
            screen.clear(Color::BLACK);
            for &at in pair {
                screen.draw(&sprite, at);
            }
            screen.text(Point::ZERO, black_box(INSTRUCTION), Font::System, Color::WHITE);
            Rgb565::widen(screen.pixels(), black_box(&mut *wide));
        }
    };
    ours(&mut wide);
    let expected = wide.clone();

    let mut contenders = vec![contender("ours", || ours(&mut wide))];
    for peer in &libraries.peers {
        let sprite = peer_sprite(&**peer, &art);
        let text = peer_sprite(&**peer, &text);
        let screen = peer.image(&before, SCREEN, Layout::Rgb565);
        let wide = peer.image(&before, SCREEN, Layout::Xrgb8888);
        let batch = move || {
            for pair in positions.chunks(2) {
                peer.clear(&screen);
                for &at in pair {
                    peer.blit(&sprite, &screen, at);
                }
                peer.blit(&text, &screen, Point::ZERO);
                peer.convert(&screen, &wide);
            }
        };
        batch();
        ensure_close(&**peer, &wide, &expected)?;
        contenders.push(contender(&peer.name(), batch));
    }
    bench.time("frame", "fill, two blits, text, widen", positions.len() / 2, contenders);
    Ok(())
}
