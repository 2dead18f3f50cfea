//! What the test programs share.
#![allow(dead_code, reason = "each test program uses its own part")]

#[cfg(feature = "cli")]
pub mod program;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
use retroblit::{Body, Color, Mover, Outline, Picture, Point, Rect, Size};

/// A path within the repository.
pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Other people's test files, which are read in place and never committed.
pub fn outside(path: &str) -> PathBuf {
    let folder = std::env::var_os("RETROBLIT_OUTSIDE")
        .expect("set RETROBLIT_OUTSIDE to the folder of other people's test files");
    Path::new(&folder).join(path)
}

pub fn vectors(name: &str) -> serde_json::Value {
    serde_json::from_slice(&std::fs::read(repo("tests/vectors").join(name)).unwrap()).unwrap()
}

pub fn point(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

/// The point in a JSON `[x, y]`.
pub fn json_point(pair: &serde_json::Value) -> Point {
    serde_json::from_value::<(i32, i32)>(pair.clone()).unwrap().into()
}

/// The same `cases` on every run, unless `PROPTEST_CASES` or `PROPTEST_RNG_SEED` asks for others.
///
/// A case that `prop_assume!` turns down is not counted, so a test passes only when that many cases
/// have really run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        max_global_rejects: 1_000_000,
        rng_seed: RngSeed::Fixed(1998),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn outline(points: &[(i32, i32)]) -> Outline {
    Outline::new(points.iter().copied()).unwrap()
}

/// The rectangle with these corners.
pub fn boxed(x0: i32, y0: i32, x1: i32, y1: i32) -> Outline {
    outline(&[(x0, y0), (x1, y0), (x1, y1), (x0, y1)])
}

/// Where one mover ends after sliding by `motion` this many times.
pub fn slid(body: &Outline, start: Point, motion: Point, walls: &[Body], calls: usize) -> Point {
    let mut mover = Mover::new(start);
    for _ in 0..calls {
        mover.slide(body, motion.into(), walls);
    }
    mover.position
}

pub fn json_outline(points: &serde_json::Value) -> Outline {
    Outline::new(points.as_array().unwrap().iter().map(json_point)).unwrap()
}

pub fn built_in_outlines() -> [Outline; 2] {
    [1, 2].map(|ship| Outline::load(repo(&format!("assets/irregularcol{ship}.txt"))).unwrap())
}

pub const MAGENTA: Color = Color::hex(0xFF00FF);

/// A picture that has the colour and alpha of the last rectangle over each pixel.
pub fn painted(size: Size, layers: &[(Rect, Color, u8)]) -> Picture {
    let pixel = |at| {
        let &(_, Color { r, g, b }, alpha) = layers.iter().rfind(|layer| layer.0.contains(at))?;
        Some([r, g, b, alpha])
    };
    let rgba = Rect::from(size).points().flat_map(|at| pixel(at).unwrap_or_default());
    Picture::from_rgba(size, rgba.collect()).unwrap()
}
