//! Finding the ground: the part of a picture that is around its sprite. docs/formats.md states the
//! rule.

use super::Picture;
use super::keying::SOLID_ALPHA;
use crate::engine::Color;
use crate::geometry::{Point, Size};

const MAGENTA: Color = Color::hex(0xFF00FF);

/// What a whole picture shows of its ground. A frame that is cut from the picture keeps this.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Ground {
    /// Whether alpha has cleared the ground, so that no key is needed.
    pub is_clear: bool,
    /// The colour that seems to stand for transparent, going by the colours alone.
    pub key: Option<Color>,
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
        Self { is_clear, key: find_key(picture), corner }
    }
}

fn find_key(picture: &Picture) -> Option<Color> {
    let corners = corners(picture).map(|(color, _)| color);
    let rim = rim(picture);
    let has_all_corners = |color| corners == [color; 4];
    let share_of_rim =
        |color| rim.iter().filter(|&&other| other == color).count() as f64 / rim.len() as f64;
    let share_of_picture = |Color { r, g, b }| {
        share(picture, |pixel| pixel & 0xFF_FFFF == u32::from_le_bytes([r, g, b, 0]))
    };

    let first = corners[0];
    let share_of_first = if share_of_rim(first) >= 0.95 { share_of_picture(first) } else { 0.0 };
    if share_of_first == 1.0 {
        return None;
    }
    if corners.contains(&MAGENTA) || share_of_picture(MAGENTA) >= 0.05 {
        return Some(MAGENTA);
    }
    let is_likely =
        |&color: &Color| is_usual(color) && (has_all_corners(color) || share_of_rim(color) > 0.5);
    let surrounds = has_all_corners(first) && share_of_rim(first) >= 0.95 && share_of_first < 0.99;
    corners.into_iter().find(is_likely).or(surrounds.then_some(first))
}

/// Black, pure green, and pale colours such as white, cyan and pink.
fn is_usual(color: Color) -> bool {
    color == Color::BLACK || color == Color::GREEN || color.b >= 216 && color.r.max(color.g) >= 216
}

/// The part of the picture, from 0 to 1, whose pixels pass a test. A pixel is `0xAABBGGRR`.
pub fn share(picture: &Picture, test: impl Fn(u32) -> bool) -> f64 {
    let (pixels, _) = picture.rgba.as_chunks();
    let count: u32 = pixels.iter().map(|&pixel| u32::from(test(u32::from_le_bytes(pixel)))).sum();
    f64::from(count) / pixels.len() as f64
}

pub fn corners(picture: &Picture) -> [(Color, u8); 4] {
    let (right, bottom) = (picture.size.width - 1, picture.size.height - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    corners.map(|at| picture.get(at.into()).unwrap_or_default())
}

/// The colours of the outermost pixels.
fn rim(picture: &Picture) -> Vec<Color> {
    let Size { width, height } = picture.size;
    let rows = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
    let columns = (1..height - 1).flat_map(|y| [(0, y), (width - 1, y)]);
    rows.chain(columns).filter_map(|at| Some(picture.get(at.into())?.0)).collect()
}
