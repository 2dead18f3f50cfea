//! Circles, by the midpoint rule.
//!
//! Measure a pixel from the centre, and call the longer of its two distances x and the shorter y.
//! It belongs to the circle if the point half a pixel further in is within the radius r:
//! (x - 1/2)² + y² < r². In whole numbers that is x(x - 1) + y² < r².

use std::ops::{Range, RangeInclusive};

use super::{Depth, Paint, Surface, fast};
use crate::geometry::{Point, Rect};

/// The textbook walk over an eighth of the rim, from (radius, 0) to the diagonal. It visits only
/// the pixels whose y is in `wanted`, so a vast circle costs no more than what shows of it.
fn walk_eighth(radius: i32, wanted: RangeInclusive<i64>, mut visit: impl FnMut(i32, i32)) {
    let radius = i64::from(radius);
    let mut y = *wanted.start();
    if y > radius {
        return;
    }
    let mut x = greatest_x(radius, y);
    while x >= y && y <= *wanted.end() {
        visit(x as i32, y as i32);
        y += 1;
        if x * (x - 1) + y * y >= radius * radius {
            x -= 1;
        }
    }
}

impl<D: Depth> Surface<D> {
    /// Draws a midpoint circle that spans `center` ± `radius`, both ends included.
    ///
    /// Radius 0 is one pixel, and a negative radius draws nothing.
    ///
    /// ```
    /// # use retroblit::{Color, Point, Rgb565, Size, Surface};
    /// let mut surface = Surface::<Rgb565>::new(Size::new(3, 3))?;
    /// surface.circle(Point::new(1, 1), 1, Color::BLUE);
    /// assert_eq!(surface.pixels(), [0, 31, 0, 31, 0, 31, 0, 31, 0]);
    /// # anyhow::Ok(())
    /// ```
    #[doc(alias("DDDrawCircle", "DrawCircle"))]
    pub fn circle(&mut self, center: Point, radius: i32, mut paint: impl Paint<D>) {
        let clip = self.clip();
        // The arcs at the left and right, with a pixel in each row.
        walk_eighth(radius, distances(center.y, clip.top..clip.bottom), |x, y| {
            self.plot_mirrored(center, Point::new(x, y), &mut paint);
        });
        // The arcs at the top and bottom, with a pixel in each column. The diagonal is done.
        walk_eighth(radius, distances(center.x, clip.left..clip.right), |x, y| {
            if x != y {
                self.plot_mirrored(center, Point::new(y, x), &mut paint);
            }
        });
    }

    /// Draws the pixels of [`circle`](Self::circle) and all the pixels inside them.
    pub fn fill_circle(&mut self, center: Point, radius: i32, mut paint: impl Paint<D>) {
        if fast::fill_circle(self, center, radius, &mut paint) {
            return;
        }
        let first = center.y.saturating_sub(radius).max(self.clip().top);
        let last = center.y.saturating_add(radius).min(self.clip().bottom - 1);
        for y in first..=last {
            let reach = half_width(radius.into(), y.abs_diff(center.y).into()) as i32;
            let left = center.x.saturating_sub(reach);
            let right = center.x.saturating_add(reach).saturating_add(1);
            self.paint_area(Rect::new(left, y, right, y + 1), &mut paint);
        }
    }

    /// Paints a pixel and its mirror images. A pixel on an axis is its own image in that axis.
    #[inline]
    fn plot_mirrored(&mut self, center: Point, Point { x, y }: Point, paint: &mut impl Paint<D>) {
        self.paint_pixel(center + Point::new(x, y), paint);
        if x != 0 {
            self.paint_pixel(center + Point::new(-x, y), paint);
        }
        if y != 0 {
            self.paint_pixel(center + Point::new(x, -y), paint);
        }
        if x != 0 && y != 0 {
            self.paint_pixel(center + Point::new(-x, -y), paint);
        }
    }
}

/// The least and greatest distance from `center` to some rows or columns.
fn distances(center: i32, visible: Range<i32>) -> RangeInclusive<i64> {
    let to_first = i64::from(visible.start) - i64::from(center);
    let from_last = i64::from(center) - i64::from(visible.end - 1);
    let least = to_first.max(from_last).max(0);
    least..=to_first.abs().max(from_last.abs())
}

/// The greatest x that the midpoint rule allows for this y. Multiplied by 4, the rule is
/// (2x - 1)² < 4(r² - y²), so 2x - 1 is at most the square root of the right-hand side.
fn greatest_x(radius: i64, y: i64) -> i64 {
    let room = (radius * radius - y * y) as u64;
    (4 * room).isqrt().div_ceil(2) as i64
}

/// How far a filled circle reaches to each side, `row` rows from its centre.
fn half_width(radius: i64, row: i64) -> i64 {
    let x = greatest_x(radius, row);
    if x >= row {
        return x;
    }
    // Past the diagonal the row is the longer distance, so the rule is solved for the shorter.
    (radius * radius - row * (row - 1) - 1).isqrt()
}
