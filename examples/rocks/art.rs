//! The game's pictures and outlines. All but the ship are painted by the code here.

use std::f64::consts::TAU;

use retroblit::{
    AlphaSprite, Color, ColorKey, Detail, Mask, Outline, Picture, Point, Rect, Result, Size,
    Sprite, Surface, Transform, Vec2,
};

const ROCK_RADII: [i32; 3] = [16, 32, 60];
const ROCK_LOOKS: usize = 3;
const BLAST: Size = Size::new(96, 96);
const BLAST_FRAMES: i32 = 4;

pub struct Shape {
    pub sprite: Sprite,
    pub outline: Outline,
    /// The point of the sprite that it turns about.
    pub pivot: Vec2,
}

impl Shape {
    fn new(sprite: Sprite, pivot: Vec2) -> Result<Self> {
        let outline = Outline::trace(&Mask::from(&sprite), Detail::MaxPoints(24))?;
        Ok(Self { sprite, outline, pivot })
    }

    /// The transform for this many whole turns about the pivot.
    pub fn turn(&self, turns: f64) -> Transform {
        Transform::new(self.sprite.size()).about(self.pivot).rotate(360.0 * turns)
    }
}

pub struct Art {
    pub ship: Shape,
    pub shield: AlphaSprite,
    /// A white light that fades with distance.
    pub lamp: AlphaSprite,
    pub bullet: Outline,
    /// The several looks of each size of rock, from the smallest.
    pub rocks: Vec<Vec<Shape>>,
    /// A ball of fire, from hot to cool.
    pub blast: Vec<AlphaSprite>,
}

impl Art {
    pub fn new() -> Result<Self> {
        let picture = Picture::from_bytes(include_bytes!("../../assets/circlecol1.bmp"))?;
        let ship = Sprite::new(&picture, ColorKey::default());
        let ship = ship.transformed(Transform::new(ship.size()).scale(0.42, 0.42))?;
        let mut rocks = Vec::new();
        for radius in ROCK_RADII {
            let center = Point::new(radius, radius).into();
            let looks = (0..ROCK_LOOKS).map(|_| Shape::new(rock_sprite(radius)?, center));
            rocks.push(looks.collect::<Result<_>>()?);
        }
        Ok(Self {
            // The ship turns about its wings, which are behind its middle.
            ship: Shape::new(ship, Vec2::new(22.0, 26.0))?,
            shield: AlphaSprite::new(&shield_picture()?),
            lamp: AlphaSprite::new(&lamp_picture()?),
            bullet: Outline::new([(-2, -2), (2, -2), (2, 2), (-2, 2)])?,
            rocks,
            blast: AlphaSprite::new(&blast_sheet()?).frames(BLAST),
        })
    }
}

/// A transform that places a picture of this size by its middle.
pub fn centered(size: Size) -> Transform {
    Transform::new(size).about(Vec2::new(size.width.into(), size.height.into()) / 2.0)
}

/// The direction that is this many whole turns clockwise from up.
pub fn heading(turns: f64) -> Vec2 {
    Vec2::new((turns * TAU).sin(), -(turns * TAU).cos())
}

/// A lumpy, cratered rock with a bite out of it, so that it is concave.
fn rock_sprite(radius: i32) -> Result<Sprite> {
    let mut surface = Surface::new(Size::new(2 * radius, 2 * radius))?;
    let center = surface.rect().center();
    let reach = f64::from(radius);
    let corner = |n: i32| {
        let share = if n == 0 { 0.35 } else { 0.72 + 0.28 * fastrand::f64() };
        center + (heading(f64::from(n) / 13.0) * (reach * share)).round()
    };
    let corners: Vec<Point> = (0..13).map(corner).collect();
    let stone = Color::hex(0x8C7C68);
    for (n, &from) in corners.iter().enumerate() {
        let facet = stone.mix(Color::BLACK, fastrand::u8(20..130));
        surface.fill_polygon(&[center, from, corners[(n + 1) % corners.len()]], facet);
    }
    let top = |&corner: &Point| center + (Vec2::from(corner - center) * 0.7).round();
    surface.fill_polygon(&corners.iter().map(top).collect::<Vec<_>>(), stone);
    for n in 1..4 {
        let at = center + (heading(f64::from(n) / 4.0) * (reach * 0.33)).round();
        let size = fastrand::i32(radius / 12..=radius / 6);
        surface.fill_circle(at + Point::new(1, 1), size, stone.mix(Color::WHITE, 70));
        surface.fill_circle(at, size, stone.mix(Color::BLACK, 90));
    }
    Ok(Sprite::from_surface(surface, Color::BLACK))
}

/// `pixel` gives a colour, and an alpha from 0 to 1.
fn painted(size: Size, pixel: impl Fn(Point) -> (Color, f64)) -> Result<Picture> {
    let bytes = |(Color { r, g, b }, alpha): (Color, f64)| [r, g, b, (255.0 * alpha) as u8];
    Picture::from_rgba(size, Rect::from(size).points().map(pixel).flat_map(bytes).collect())
}

/// A bubble, nearly clear in the middle.
fn shield_picture() -> Result<Picture> {
    painted(Size::new(72, 72), |at| {
        let distance = (Vec2::from(at) - Vec2::new(35.5, 35.5)).length();
        let rim = (36.0 - distance).clamp(0.0, 2.0) / 2.0;
        (Color::hex(0x70C0FF), rim * (0.1 + 0.7 * (distance / 36.0).powi(5)))
    })
}

fn lamp_picture() -> Result<Picture> {
    painted(Size::new(128, 128), |at| {
        let distance = (Vec2::from(at) - Vec2::new(63.5, 63.5)).length();
        (Color::WHITE, (1.0 - distance / 64.0).max(0.0))
    })
}

/// A spiky ball of fire that cools, with its frames side by side.
fn blast_sheet() -> Result<Picture> {
    let half = f64::from(BLAST.width) / 2.0;
    painted(Size::new(BLAST.width * BLAST_FRAMES, BLAST.height), |at| {
        let age = f64::from(at.x / BLAST.width) / f64::from(BLAST_FRAMES);
        let offset = Vec2::from(Point::new(at.x % BLAST.width, at.y)) / half - Vec2::new(1.0, 1.0);
        let angle = offset.y.atan2(offset.x);
        let reach = 0.82 + 0.11 * (5.0 * angle).sin() + 0.06 * (8.0 * angle).cos();
        let heat = (1.0 - offset.length() / reach).max(0.0);
        let whiteness = 400.0 * heat * (1.0 - age);
        (Color::hex(0xFF4800).mix(Color::hex(0xFFF8C0), whiteness as u8), 2.5 * heat)
    })
}
