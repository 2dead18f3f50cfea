//! The shape that line art or dithering stands for.

use crate::collision::Mask;
use crate::geometry::{Point, Rect};

/// A pixel's four corners, measured from its top left one.
const CORNERS: [Point; 4] =
    [Point::new(0, 0), Point::new(1, 0), Point::new(0, 1), Point::new(1, 1)];

impl Mask {
    /// These pixels, joined across gaps of one pixel and with every hole filled. Trace this for
    /// line art or dithering, whose own pixels make only slivers.
    ///
    /// ```
    /// # use retroblit::{Mask, Size};
    /// let chequers = Mask::from_fn(Size::new(5, 5), |at| (at.x + at.y) % 2 == 0)?;
    /// assert_eq!(chequers.silhouette().count(), 25);
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn silhouette(&self) -> Self {
        // A flood from outside runs over the pixels' corners, and stops at those of solid pixels.
        // The pixels on both sides of a one-pixel gap have corners side by side, which seals it.
        let area = Rect::from(self.size());
        let corners = Rect::new(-1, -1, area.right + 2, area.bottom + 2);
        let index =
            |at: Point| (at.y + 1) as usize * corners.width() as usize + (at.x + 1) as usize;
        let mut is_flooded = vec![false; corners.width() as usize * corners.height() as usize];
        let mut shore = std::collections::VecDeque::from([corners.top_left()]);
        while let Some(at) = shore.pop_front() {
            for next in [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|step| at + step.into()) {
                let is_dry = corners.contains(next) && !is_flooded[index(next)];
                if is_dry && !CORNERS.iter().any(|&corner| self.is_solid(next - corner)) {
                    is_flooded[index(next)] = true;
                    shore.push_back(next);
                }
            }
        }
        Self::from_checked(self.size(), |at| {
            CORNERS.iter().all(|&corner| !is_flooded[index(at + corner)])
        })
    }
}
