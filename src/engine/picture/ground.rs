//! Finding the ground: the part of a picture that is around its sprite. docs/formats.md states the
//! rule. A ground that is wrongly left in is seen at once, so the rule leaves it in when in doubt.

use super::Picture;
use super::keying::SOLID_ALPHA;
use crate::engine::Color;
use crate::geometry::{Point, Rect};

pub const MAGENTA: Color = Color::hex(0xFF00FF);

/// A colour that may be a picture's key. In a file with a palette, two entries can have one colour,
/// and only one of them be the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Swatch {
    pub color: Color,
    /// This is `None` if the colour counts at any entry, or if there is no palette.
    pub entry: Option<u8>,
}

impl From<Color> for Swatch {
    fn from(color: Color) -> Self {
        Self { color, entry: None }
    }
}

/// What a whole picture shows of its ground. A frame that is cut from the picture keeps this.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Ground {
    /// Whether alpha has cleared the ground, so that no key is needed.
    pub is_clear: bool,
    /// Whether no pixel is opaque.
    pub is_translucent: bool,
    /// What seems to stand for transparent, going by the colours alone.
    pub key: Option<Swatch>,
    /// The colour of the top left pixel.
    pub corner: Color,
}

impl Ground {
    pub fn of(picture: &Picture) -> Self {
        let Some((corner, _)) = picture.get(Point::ZERO) else { return Self::default() };
        let has_clear_corner = corners(picture).iter().any(|&(_, alpha)| alpha < SOLID_ALPHA);
        let is_clear_pixel = |pixel: u32| pixel >> 24 < SOLID_ALPHA.into();
        let is_clear =
            has_clear_corner || picture.has_alpha && share(picture, is_clear_pixel) >= 0.01;
        let is_translucent = picture.pixels().all(|(_, alpha)| alpha < 255);
        Self { is_clear, is_translucent, key: find_key(picture), corner }
    }
}

fn find_key(picture: &Picture) -> Option<Swatch> {
    let corners = corner_points(picture).map(|at| swatch(picture, at));
    if picture.pixels().all(|(color, _)| color == corners[0].color) {
        return None;
    }
    let has_magenta_corner = corners.iter().any(|corner| corner.color == MAGENTA);
    if has_magenta_corner || share_of_picture(picture, MAGENTA) >= 0.05 {
        return Some(MAGENTA.into());
    }
    let is_ground = |&candidate: &Swatch| {
        let has_all_corners = corners == [candidate; 4];
        let share_of_rim = share_of_ring(picture, 0, candidate);
        if is_usual(candidate) {
            return has_all_corners || share_of_rim > 0.5;
        }
        has_all_corners && share_of_rim >= 0.95 && share_of_picture(picture, candidate.color) < 0.99
    };
    corners.into_iter().find(is_ground).filter(|&ground| !is_border(picture, ground))
}

/// A palette's first entry, black, pure green, and pale colours such as white, cyan and pink.
fn is_usual(Swatch { color, entry }: Swatch) -> bool {
    let is_pale = color.b >= 216 && color.r.max(color.g) >= 216;
    entry == Some(0) || color == Color::BLACK || color == Color::GREEN || is_pale
}

/// Whether a colour fills whole outer rings and then stops all at once, as a button's border does.
/// A ground thins out ring by ring instead.
fn is_border(picture: &Picture, candidate: Swatch) -> bool {
    let mut depth = 0;
    while share_of_ring(picture, depth, candidate) == 1.0 {
        depth += 1;
    }
    depth > 0 && share_of_ring(picture, depth, candidate) < 0.05
}

/// The part of the picture, from 0 to 1, whose pixels pass a test. A pixel is `0xAABBGGRR`.
pub fn share(picture: &Picture, test: impl Fn(u32) -> bool) -> f64 {
    let (pixels, _) = picture.rgba.as_chunks();
    let count: u32 = pixels.iter().map(|&pixel| u32::from(test(u32::from_le_bytes(pixel)))).sum();
    f64::from(count) / pixels.len() as f64
}

fn share_of_picture(picture: &Picture, Color { r, g, b }: Color) -> f64 {
    share(picture, |pixel| pixel & 0xFF_FFFF == u32::from_le_bytes([r, g, b, 0]))
}

/// The part of a ring that has this swatch. A ring is the pixels that are `depth` in from the
/// picture's edge. Past the middle there is no ring, and the answer is 0.
fn share_of_ring(picture: &Picture, depth: i32, wanted: Swatch) -> f64 {
    let area = Rect::from(picture.size).grown(-depth);
    if area.is_empty() {
        return 0.0;
    }
    let Rect { left, top, right, bottom } = area;
    let rows = (left..right).flat_map(|x| [(x, top), (x, bottom - 1)]);
    let columns = (top + 1..bottom - 1).flat_map(|y| [(left, y), (right - 1, y)]);
    let ring = rows.chain(columns);
    let matching = ring.clone().filter(|&at| swatch(picture, at.into()) == wanted);
    matching.count() as f64 / ring.count() as f64
}

pub fn corners(picture: &Picture) -> [(Color, u8); 4] {
    corner_points(picture).map(|at| picture.get(at).unwrap_or_default())
}

fn corner_points(picture: &Picture) -> [Point; 4] {
    let (right, bottom) = (picture.size.width - 1, picture.size.height - 1);
    [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(Point::from)
}

/// `at` is within the picture.
fn swatch(picture: &Picture, at: Point) -> Swatch {
    picture.swatch_and_alpha(picture.place_of(at)).0
}
