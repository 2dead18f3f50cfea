//! From a mask to an outline: follow the pixel boundaries exactly, then take points away.

mod budget;
mod contour;
mod fit;
mod linked_rings;
mod tolerance;

use anyhow::{Result, ensure};

use super::outline::sort_largest_first;
use super::{Mask, Outline};

pub use fit::Fit;

/// How closely a traced outline follows the pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Detail {
    /// No corner of the pixels' boundary is further than this from the outline. Every part and
    /// hole is kept. At 0 the outline holds exactly the solid pixels.
    Tolerance(f64),
    /// At most this many points in all, 3 or more, placed to fit the pixels best. Specks and
    /// pinholes are dropped first.
    MaxPoints(usize),
}

/// A tolerance of one pixel.
impl Default for Detail {
    fn default() -> Self {
        Self::Tolerance(1.0)
    }
}

const TOO_INTRICATE: &str = "the shape needs more points than an outline's limit of 100,000; \
    set a larger tolerance or a budget of points";

impl Outline {
    /// Traces the solid pixels, with their holes, islands and detached parts, largest ring first.
    ///
    /// Pixel (x, y) is the square from (x, y) to (x+1, y+1). No ring crosses itself or another,
    /// though two may touch at a corner. Fails if nothing is solid or the result is over the limit.
    ///
    /// ```
    /// # use retroblit::{ColorKey, Detail, Mask, Outline, Sprite};
    /// let ship: Sprite = Sprite::load("assets/circlecol1.bmp", ColorKey::default())?;
    /// let mask = Mask::from(&ship);
    /// let outline = Outline::trace(&mask, Detail::MaxPoints(16))?;
    /// assert!(mask.fit(&outline).intersection_over_union() > 0.95);
    /// # anyhow::Ok(())
    /// ```
    pub fn trace(mask: &Mask, detail: Detail) -> Result<Self> {
        let mut rings = contour::rings(mask)?;
        ensure!(
            !rings.is_empty(),
            "nothing is solid, so there is nothing to trace; check the key or the alpha"
        );
        match detail {
            Detail::Tolerance(pixels) => {
                ensure!(
                    pixels >= 0.0,
                    "a tolerance of {pixels} is impossible; use 0 or more pixels"
                );
                ensure!(
                    3 * rings.len() <= Self::MAX_POINTS,
                    "{} parts and holes are too many to keep; set a budget of points",
                    rings.len()
                );
                if pixels > 0.0 {
                    rings = tolerance::simplify(&rings, pixels);
                }
            }
            Detail::MaxPoints(budget) => {
                ensure!(budget >= 3, "{budget} points cannot enclose anything; allow 3 or more");
                rings = budget::simplify(rings, mask, budget.min(Self::MAX_POINTS));
            }
        }
        ensure!(rings.iter().map(Vec::len).sum::<usize>() <= Self::MAX_POINTS, TOO_INTRICATE);
        sort_largest_first(&mut rings);
        Self::from_rings(rings)
    }

    /// The same shape with its rings in falling order of area. The original reads only the first.
    pub fn largest_first(&self) -> Self {
        let mut rings = self.rings().to_vec();
        sort_largest_first(&mut rings);
        Self::prepare(rings)
    }
}
