//! What the drawing rows share: the art, the screen and the places on it.

use anyhow::Result;
use fastrand::Rng;
use retroblit::{
    Color, ColorKey, Format, Picture, Point, Rect, Size, Sprite, Surface, Vec2, Xrgb8888,
};

use crate::native::Layout;

pub const SCREEN: Size = Size::new(800, 600);
pub const POSITIONS: usize = 64;
pub const INSTRUCTION: &str = "Use the arrow keys to move the ship";
const EFFECT_ART: Size = Size::new(100, 75);

pub fn ship<F: Format>() -> Result<Sprite<F>> {
    Sprite::load(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/circlecol1.bmp"),
        ColorKey::default(),
    )
}

/// The built-in ship scaled to a square, or a square with half its pixels transparent at random.
pub fn art<F: Format>(side: i32, is_noisy: bool) -> Result<Surface<F>> {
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

pub fn background<F: Format>() -> Result<Surface<F>> {
    let mut rng = Rng::with_seed(2);
    let mut surface = Surface::<F>::new(SCREEN)?;
    for pixel in surface.rows_mut().flatten() {
        *pixel = F::pack(Color::hex(rng.u32(..)));
    }
    Ok(surface)
}

/// Anywhere on screen, at any alignment. One in sixteen hangs over an edge.
pub fn positions(side: i32) -> Vec<Point> {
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

pub fn bits<F: Format>() -> usize {
    8 * size_of::<F::Pixel>()
}

pub fn layout<F: Format>() -> Layout {
    if bits::<F>() == 16 { Layout::Rgb565 } else { Layout::Xrgb8888 }
}

pub fn values<F: Format>(surface: &Surface<F>) -> Vec<u32> {
    surface.pixels().iter().map(|&pixel| pixel.into()).collect()
}

pub fn widened<F: Format>(surface: &Surface<F>) -> Vec<u32> {
    let mut wide = vec![0; surface.pixels().len()];
    F::widen(surface.pixels(), &mut wide);
    wide
}

fn painted(pixel: impl Fn(Vec2) -> [u8; 4]) -> Result<Picture> {
    let rgba = Rect::from(EFFECT_ART).points().map(Vec2::from).flat_map(pixel).collect();
    Picture::from_rgba(EFFECT_ART, rgba)
}

/// The built-in ship with an edge that fades over a pixel or two, as a paint program leaves it.
pub fn soft_ship() -> Result<Picture> {
    let ship = ship::<Xrgb8888>()?;
    let sample = |at: Vec2| ship.get(Vec2::new(at.x * 1.04, at.y * 4.0 / 3.0).floor());
    painted(|at| {
        let offsets = Rect::new(0, 0, 4, 4).points().map(|step| Vec2::from(step) * 0.4);
        let solid: Vec<Color> = offsets.filter_map(|offset| sample(at + offset)).collect();
        let Color { r, g, b } = solid.first().copied().unwrap_or_default();
        [r, g, b, (solid.len() * 255 / 16) as u8]
    })
}

/// No pixel of it is opaque, and none transparent.
pub fn glow() -> Result<Picture> {
    painted(|at| {
        let distance = (at - Vec2::new(50.0, 37.0)).length();
        [255, 250 - (3.0 * distance) as u8, 60, 220 - (3.2 * distance) as u8]
    })
}
