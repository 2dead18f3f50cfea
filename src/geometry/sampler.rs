//! A transform run backwards: which pixel of a picture each pixel of the result shows.

use anyhow::Result;

use super::{Point, Size, Transform, Vec2};

/// Positions in the picture are in fixed point, with this many bits of fraction. Adding a step to
/// one is then exact, so walking along a row gives the same pixels as asking for each in turn.
pub(crate) const FRACTION_BITS: u32 = 40;
const ONE: i128 = 1 << FRACTION_BITS;

/// A centre can fall exactly between two pixels, and then takes the one to the right or below.
/// This is more than the steps' rounding adds up to, so that rounding never decides.
const TIE_BREAK: i128 = ONE >> 24;

/// The x and y of a position in the picture, or of a step between two.
pub(crate) type Fixed = [i128; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sampler {
    /// Where the centre of the result's top left pixel is.
    start: Fixed,
    /// How far a step right in the result, and a step down, move in the picture.
    pub right: Fixed,
    down: Fixed,
}

impl Sampler {
    /// Fails if the transform flattens the picture.
    pub fn new(transform: Transform) -> Result<Self> {
        let fixed = |step: Vec2| [step.x, step.y].map(|x| (x * ONE as f64).round() as i64 as i128);
        let [right, down] = transform.steps_back()?.map(fixed);
        let sides = |size: Size| [size.width, size.height].map(i128::from);
        let source = sides(transform.source());
        let [width, height] = sides(transform.size());
        // The two middles coincide. The first centre is half of (side - 1) before the result's.
        let start = [0, 1].map(|axis| {
            let to_middle = right[axis] * (width - 1) + down[axis] * (height - 1);
            (source[axis] * ONE - to_middle) / 2 + TIE_BREAK
        });
        Ok(Self { start, right, down })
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
        let whole = |fixed: i128| (fixed >> FRACTION_BITS).clamp(-1, i32::MAX.into()) as i32;
        let [x, y] = self.position(at).map(whole);
        Point::new(x, y)
    }
}
