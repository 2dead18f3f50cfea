//! A transform run backwards: which pixel of a picture each pixel of the result shows.

use anyhow::Result;

use super::transform::TIE_BREAK;
use super::{Point, Transform, Vec2};

/// Positions in the picture are in fixed point, with this many bits of fraction. Adding a step to
/// one is then exact, so walking along a row gives the same pixels as asking for each in turn.
pub(crate) const FRACTION_BITS: u32 = 40;

/// The x and y of a position in the picture, or of a step between two.
pub(crate) type Fixed = [i128; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sampler {
    /// Where in the picture the centre of the result's pixel (0, 0) is.
    pub start: Fixed,
    /// How far a step right in the result, and a step down, move in the picture.
    pub right: Fixed,
    pub down: Fixed,
}

impl Sampler {
    /// Fails if the transform flattens the picture.
    pub fn new(transform: Transform) -> Result<Self> {
        let [right, down] = transform.steps_back()?;
        // The steps are rounded, so they are counted from a pixel at the anchor, and not from a
        // corner that may be far away.
        let [in_picture, in_result] = transform.anchor();
        let pixel = in_result.floor();
        let to_center = Vec2::from(pixel) + Vec2::new(0.5, 0.5) - in_result;
        let center = in_picture + right * to_center.x + down * to_center.y;
        let start = fixed(center + Vec2::new(TIE_BREAK, TIE_BREAK));
        let from_pixel = Self { start, right: fixed(right), down: fixed(down) };
        Ok(Self { start: from_pixel.position(-pixel), ..from_pixel })
    }

    /// Where the centre of a pixel of the result is in the picture.
    #[inline]
    pub fn position(&self, at: Point) -> Fixed {
        let along = |axis: usize| {
            self.start[axis] + self.right[axis] * at.x as i128 + self.down[axis] * at.y as i128
        };
        [along(0), along(1)]
    }

    /// The pixel of the picture that a pixel of the result shows. It may be outside the picture.
    pub fn source_of(&self, at: Point) -> Point {
        Self::pixel_at(self.position(at))
    }

    /// The pixel that a position is in.
    pub fn pixel_at(position: Fixed) -> Point {
        let whole = |fixed: i128| (fixed >> FRACTION_BITS).clamp(-1, i32::MAX.into()) as i32;
        let [x, y] = position.map(whole);
        Point::new(x, y)
    }
}

/// The limit is far outside any picture, and leaves room to multiply by any `i32`.
fn fixed(vector: Vec2) -> Fixed {
    let one = (1_i64 << FRACTION_BITS) as f64;
    [vector.x, vector.y].map(|value| (value.clamp(-1e12, 1e12) * one).round() as i128)
}
