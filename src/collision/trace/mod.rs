//! From a mask to an outline: follow the pixel boundaries exactly, then take points away.

mod budget;
mod contour;
mod fit;
mod linked_rings;
mod misfit;
#[cfg(feature = "cli")]
mod pieces;
mod silhouette;
mod tile;
mod tolerance;

use anyhow::{Result, ensure};

use super::outline::sort_largest_first;
use super::{Mask, Outline};
use crate::geometry::{Point, Size};

pub use fit::Fit;
use tile::Seams;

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
    /// though two may touch at a corner. So that tiles meet, a shape that lies along the mask's
    /// sides keeps to them and reaches the corners: at any tolerance from 1, and at any budget for
    /// a plain slope.
    ///
    /// # Errors
    /// Fails if nothing is solid, if the tolerance is negative, if fewer than 3 points are allowed,
    /// or if the result has more than [`MAX_POINTS`](Self::MAX_POINTS).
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
        let seams = Seams::find(&rings, mask.size());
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
                    rings = tolerance::simplify(&rings, pixels, &seams);
                }
            }
            Detail::MaxPoints(budget) => {
                ensure!(budget >= 3, "{budget} points cannot enclose anything; allow 3 or more");
                let budget = budget.min(Self::MAX_POINTS);
                rings = plain_slope(&rings, mask.size(), &seams, budget)
                    .unwrap_or_else(|| budget::simplify(rings, mask, budget));
            }
        }
        ensure!(rings.iter().map(Vec::len).sum::<usize>() <= Self::MAX_POINTS, TOO_INTRICATE);
        sort_largest_first(&mut rings);
        Self::from_rings(rings)
    }

    /// The same shape with its rings in falling order of area. The original reads only the first.
    #[must_use]
    #[cfg(feature = "cli")]
    pub(crate) fn largest_first(&self) -> Self {
        let mut rings = self.rings().to_vec();
        sort_largest_first(&mut rings);
        Self::prepare(rings)
    }
}

/// The outline of a tile that is cut by a straight line, if the budget is too small for its pixels.
/// The best fit would spend spare points on a few of the slope's steps, and each would be a lip.
fn plain_slope(
    rings: &[Vec<Point>],
    size: Size,
    seams: &Seams,
    budget: usize,
) -> Option<Vec<Vec<Point>>> {
    let [ring] = rings else { return None };
    let most_in_a_staircase = 2 * size.width.min(size.height) as usize + 4;
    if !seams.has_any() || !(budget + 1..=most_in_a_staircase).contains(&ring.len()) {
        return None;
    }
    let simple = tolerance::simplify(rings, 1.0, seams);
    let is_on_side = |point: &Point| point.x % size.width == 0 || point.y % size.height == 0;
    (simple[0].len() <= budget.min(5) && simple[0].iter().all(is_on_side)).then_some(simple)
}
