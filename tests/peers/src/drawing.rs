//! The drawing rows. Each first checks that every contender gives the same pixels.

use std::cell::RefCell;
use std::hint::black_box;

use anyhow::{Result, ensure};
use fastrand::Rng;
use retroblit::{Color, ColorKey, Font, Format, Point, Rgb565, Size, Sprite, Surface, Xrgb8888};

use crate::native::{Image, Layout, Libraries, Peer};
use crate::timing::{Bench, contender};

const SCREEN: Size = Size::new(800, 600);
const POSITIONS: usize = 64;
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
    widen(bench, libraries)?;
    frame(bench, libraries)?;
    shapes(bench)
}

pub fn ship<F: Format>() -> Result<Sprite<F>> {
    Sprite::load(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/circlecol1.bmp"),
        ColorKey::default(),
    )
}

/// The built-in ship scaled to a square, or a square with half its pixels transparent at random.
fn art<F: Format>(side: i32, is_noisy: bool) -> Result<Surface<F>> {
    let ship = ship::<F>()?;
    let mut rng = Rng::with_seed(1);
    let mut art = Surface::new(Size::new(side, side))?;
    for at in art.rect().points() {
        let scaled = Point::new(at.x * ship.size().width / side, at.y * ship.size().height / side);
        let color = if is_noisy {
            rng.bool().then(|| Color::hex(rng.u32(..) | 0x80))
        } else {
            ship.get(scaled)
        };
        art.plot(at, color.unwrap_or(Color::BLACK));
    }
    Ok(art)
}

fn background<F: Format>() -> Result<Surface<F>> {
    let mut rng = Rng::with_seed(2);
    let mut surface = Surface::<F>::new(SCREEN)?;
    for pixel in surface.rows_mut().flatten() {
        *pixel = F::pack(Color::hex(rng.u32(..)));
    }
    Ok(surface)
}

/// Anywhere on screen, at any alignment. One in sixteen hangs over an edge.
fn positions(side: i32) -> Vec<Point> {
    let mut rng = Rng::with_seed(3);
    let position = |n: usize| {
        let at = Point::new(rng.i32(0..SCREEN.width - side), rng.i32(0..SCREEN.height - side));
        match n {
            0 => Point::new(-side / 3, at.y),
            16 => Point::new(at.x, -side / 3),
            32 => Point::new(SCREEN.width - side * 2 / 3, at.y),
            48 => Point::new(at.x, SCREEN.height - side * 2 / 3),
            _ => at,
        }
    };
    (0..POSITIONS).map(position).collect()
}

fn bits<F: Format>() -> usize {
    8 * size_of::<F::Pixel>()
}

fn layout<F: Format>() -> Layout {
    if bits::<F>() == 16 { Layout::Rgb565 } else { Layout::Xrgb8888 }
}

fn values<F: Format>(surface: &Surface<F>) -> Vec<u32> {
    surface.pixels().iter().map(|&pixel| pixel.into()).collect()
}

fn widened<F: Format>(surface: &Surface<F>) -> Vec<u32> {
    let mut wide = vec![0; surface.pixels().len()];
    F::widen(surface.pixels(), &mut wide);
    wide
}

fn peer_sprite<F: Format>(peer: &dyn Peer, art: &Surface<F>) -> Image {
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
    let before = values(&screen);
    let ours = |screen: &mut Surface<F>| {
        for &at in positions {
            black_box(&mut *screen).draw(&sprite, at);
        }
    };
    ours(&mut screen);
    let expected = values(&screen);

    let mut contenders = vec![contender("ours", || ours(&mut screen))];
    for peer in &libraries.peers {
        let sprite = peer_sprite(&**peer, &art);
        let screen = peer.image(&before, SCREEN, layout::<F>());
        let batch = move || {
            for &at in positions {
                peer.blit(&sprite, &screen, at);
            }
        };
        batch();
        ensure!(screen.pixels() == expected, "{name}: {} draws other pixels", peer.name());
        contenders.push(contender(&peer.name(), batch));
    }
    bench.time(kind, &name, POSITIONS, contenders);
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

fn frame(bench: &mut Bench, libraries: &Libraries) -> Result<()> {
    let art = art::<Rgb565>(100, false)?;
    let positions = &positions(100)[..8];
    let mut screen = background::<Rgb565>()?;
    let sprite = Sprite::from_surface(art.clone(), Color::BLACK);
    let before = values(&screen);
    let mut wide = widened(&screen);
    let mut ours = |wide: &mut [u32]| {
        for pair in positions.chunks(2) {
            screen.clear(Color::BLACK);
            for &at in pair {
                screen.draw(&sprite, at);
            }
            Rgb565::widen(screen.pixels(), black_box(&mut *wide));
        }
    };
    ours(&mut wide);
    let expected = wide.clone();

    let mut contenders = vec![contender("ours", || ours(&mut wide))];
    for peer in &libraries.peers {
        let sprite = peer_sprite(&**peer, &art);
        let screen = peer.image(&before, SCREEN, Layout::Rgb565);
        let wide = peer.image(&before, SCREEN, Layout::Xrgb8888);
        let batch = move || {
            for pair in positions.chunks(2) {
                peer.clear(&screen);
                for &at in pair {
                    peer.blit(&sprite, &screen, at);
                }
                peer.convert(&screen, &wide);
            }
        };
        batch();
        ensure_close(&**peer, &wide, &expected)?;
        contenders.push(contender(&peer.name(), batch));
    }
    bench.time("frame", "fill, two blits, widen", positions.len() / 2, contenders);
    Ok(())
}

fn shapes(bench: &mut Bench) -> Result<()> {
    let mut screen = background::<Rgb565>()?;
    let at = positions(100);
    let ink = Color::WHITE;
    bench.report("shapes", "circle, radius 1", POSITIONS, |n| screen.circle(at[n], 1, ink));
    bench.report("shapes", "circle, radius 50", POSITIONS, |n| screen.circle(at[n], 50, ink));
    bench.report("shapes", "filled circle, radius 50", POSITIONS, |n| {
        screen.fill_circle(at[n], 50, ink)
    });
    bench.report("shapes", "line, 100 pixels", POSITIONS, |n| {
        screen.line(at[n], at[n] + Point::new(99, n as i32), ink)
    });
    bench.report("shapes", "text, 35 characters", POSITIONS, |n| {
        screen.text(at[n], "Use the arrow keys to move the ship", Font::System, ink)
    });
    Ok(())
}
