//! One keyed blit, made fast in four timed stages: `cargo run --release --example stages`

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use retroblit::{Color, Picture, Point, Rect, Rgb565, Size, Sprite, Surface};

const SCREEN: Size = Size::new(800, 600);
/// Large enough that the processor cannot learn the noise by heart.
const ART: Size = Size::new(256, 256);
const KEY: u16 = 0;

fn row_with_branch(target: &mut [u16], source: &[u16]) {
    for (old, &new) in target.iter_mut().zip(source) {
        if new != KEY {
            *old = new;
        }
    }
}

fn row_without_branch(target: &mut [u16], source: &[u16]) {
    for (old, &new) in target.iter_mut().zip(source) {
        let keep = if new == KEY { 0xFFFF } else { 0 };
        *old = *old & keep | new & !keep;
    }
}

/// The same art in both of the forms that the stages need.
struct Art {
    surface: Surface<Rgb565>,
    sprite: Sprite<Rgb565>,
}

type Stage = fn(&mut Surface<Rgb565>, &Art, Point);

const STAGES: [(&str, Stage); 4] = [
    ("Branch", |screen, art, at| by_rows(screen, art, at, row_with_branch)),
    ("Branchless", |screen, art, at| by_rows(screen, art, at, row_without_branch)),
    ("Vectors", |screen, art, at| screen.blit_keyed(&art.surface, ART.into(), at, Color::BLACK)),
    ("Strips", |screen, art, at| screen.draw(&art.sprite, at)),
];

fn main() -> Result<()> {
    let picture = Picture::from_bytes(include_bytes!("../assets/circlecol1.bmp"))?;
    let small: Surface<Rgb565> = Surface::from(&picture);
    let ship = art(|at| {
        let x = at.x * small.size().width / ART.width;
        let y = at.y * small.size().height / ART.height;
        small.get(Point::new(x, y)).unwrap_or(Color::BLACK)
    })?;
    let mut random = fastrand::Rng::with_seed(1);
    let noise = art(|_| if random.bool() { Color::WHITE } else { Color::BLACK })?;

    println!("| Stage | Ship, µs | Noise, µs |\n|---|--:|--:|");
    for (name, stage) in STAGES {
        println!("| {name} | {:.1} | {:.1} |", time(stage, &ship)?, time(stage, &noise)?);
    }
    Ok(())
}

/// The art must lie wholly on the screen.
fn by_rows(screen: &mut Surface<Rgb565>, art: &Art, at: Point, row: impl Fn(&mut [u16], &[u16])) {
    for (target, source) in screen.rows_mut().skip(at.y as usize).zip(art.surface.rows()) {
        row(&mut target[at.x as usize..], source);
    }
}

fn art(mut color_at: impl FnMut(Point) -> Color) -> Result<Art> {
    let mut surface = Surface::new(ART)?;
    for at in Rect::from(ART).points() {
        surface.plot(at, color_at(at));
    }
    Ok(Art { sprite: Sprite::from_surface(surface.clone(), Color::BLACK), surface })
}

/// Microseconds a blit, from the quickest batch in half a second.
fn time(stage: Stage, art: &Art) -> Result<f64> {
    let places: Vec<Point> = (0..16).map(|n| Point::new(n * 33, n * 149 % 340)).collect();
    let batch = |stage: Stage, screen: &mut Surface<Rgb565>| {
        for &at in &places {
            stage(black_box(&mut *screen), art, at);
        }
    };
    let mut screen = Surface::new(SCREEN)?;
    screen.clear(Color::BLUE);
    let mut expected = screen.clone();
    batch(STAGES[0].1, &mut expected);

    let mut quickest = Duration::MAX;
    let first_start = Instant::now();
    while first_start.elapsed() < Duration::from_millis(500) {
        let start = Instant::now();
        batch(stage, &mut screen);
        quickest = quickest.min(start.elapsed());
    }
    ensure!(screen == expected, "a stage draws other pixels than the first does");
    Ok(quickest.as_secs_f64() * 1e6 / places.len() as f64)
}
