//! The circle, by the midpoint rule.
//!
//! A circle is eight mirror images of one arc. Measured from the centre, the arc starts at
//! (radius, 0) and goes down until y passes x. Each next pixel is either straight below the last,
//! or below and one to the left. The point midway between those two choices decides: if that point
//! is outside the circle, the arc goes left.

use super::paint::Borrowed;
use super::{Depth, Paint, Surface, fast};
use crate::geometry::Point;

impl<D: Depth> Surface<D> {
    /// Draws the rim of a circle. It reaches `radius` pixels each way from `center`.
    ///
    /// Radius 0 is one pixel, and a negative radius draws nothing.
    ///
    /// ```
    /// # use retroblit::{Color, Point, Size, Surface};
    /// let mut surface: Surface = Surface::new(Size::new(3, 3))?;
    /// surface.circle(Point::new(1, 1), 1, Color::BLUE);
    /// assert_eq!(surface.pixels(), [  0, 255,   0,
    ///                               255,   0, 255,
    ///                                 0, 255,   0]);
    /// # anyhow::Ok(())
    /// ```
    #[doc(alias("DDDrawCircle", "DrawCircle"))]
    pub fn circle(&mut self, center: Point, radius: i32, mut paint: impl Paint<D>) {
        if fast::circle(self, center, radius, &mut paint) {
            return;
        }
        let mut x = radius;
        let mut y = 0;
        while x >= y {
            self.plot_mirrored(center, x, y, &mut paint);
            if x != y {
                self.plot_mirrored(center, y, x, &mut paint);
            }
            y += 1;
            if is_midpoint_outside(x, y, radius) {
                x -= 1;
            }
        }
    }

    /// Plots (x, y) from the centre, and its mirror images. A pixel on an axis is its own image,
    /// and is not plotted again. That would show with a translucent paint.
    fn plot_mirrored(&mut self, center: Point, x: i32, y: i32, paint: &mut impl Paint<D>) {
        self.plot(center + Point::new(x, y), Borrowed(paint));
        if x != 0 {
            self.plot(center + Point::new(-x, y), Borrowed(paint));
        }
        if y != 0 {
            self.plot(center + Point::new(x, -y), Borrowed(paint));
        }
        if x != 0 && y != 0 {
            self.plot(center + Point::new(-x, -y), Borrowed(paint));
        }
    }
}

/// Whether the point (x - 1/2, y) is outside the circle. By Pythagoras, it is if
/// (x - 1/2)² + y² > radius². Multiplied out, the left side is x(x - 1) + y² + 1/4. All the rest is
/// whole numbers, so the quarter only turns `>` into `>=`.
#[inline]
pub(super) fn is_midpoint_outside(x: i32, y: i32, radius: i32) -> bool {
    // The square of an `i32` needs 64 bits.
    let (x, y, radius) = (i64::from(x), i64::from(y), i64::from(radius));
    x * (x - 1) + y * y >= radius * radius
}
