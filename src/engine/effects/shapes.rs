//! The rim of a rectangle, and the inside of a circle.

use crate::engine::circle::is_midpoint_outside;
use crate::engine::paint::Borrowed;
use crate::engine::{Depth, Paint, Surface, fast};
use crate::geometry::{Point, Rect};

impl<D: Depth> Surface<D> {
    /// Draws the outermost pixels of what [`fill`](Self::fill) would cover.
    #[doc(alias("DrawBox", "SDL_RenderDrawRect"))]
    pub fn rectangle(&mut self, area: Rect, mut paint: impl Paint<D>) {
        let inside = area.grown(-1);
        if area.is_empty() || inside.is_empty() {
            return self.fill(area, paint);
        }
        let top = Rect::new(area.left, area.top, area.right, inside.top);
        let bottom = Rect::new(area.left, inside.bottom, area.right, area.bottom);
        let left = Rect::new(area.left, inside.top, inside.left, inside.bottom);
        let right = Rect::new(inside.right, inside.top, area.right, inside.bottom);
        for side in [top, bottom, left, right] {
            self.fill(side, Borrowed(&mut paint));
        }
    }

    /// Draws the pixels of [`circle`](Self::circle) and all the pixels inside them.
    pub fn fill_circle(&mut self, center: Point, radius: i32, mut paint: impl Paint<D>) {
        if fast::fill_circle(self, center, radius, &mut paint) {
            return;
        }
        let visible = circle_bounds(center, radius).intersection(self.clip);
        for y in visible.top..visible.bottom {
            for x in visible.left..visible.right {
                let at = Point::new(x, y);
                if is_in_circle(at - center, radius) {
                    self.plot(at, Borrowed(&mut paint));
                }
            }
        }
    }
}

/// The square around a circle. It is empty if the radius is negative.
#[inline]
pub fn circle_bounds(center: Point, radius: i32) -> Rect {
    let first = center - Point::new(radius, radius);
    let after_last = center + Point::new(radius, radius) + Point::new(1, 1);
    Rect::new(first.x, first.y, after_last.x, after_last.y)
}

/// The rule that `circle` follows, for a pixel at this `offset` from the centre. That rule is for
/// the eighth of the circle where x is the longer distance, so the pixel is mirrored into it.
#[inline]
pub fn is_in_circle(offset: Point, radius: i32) -> bool {
    let longer = offset.x.abs().max(offset.y.abs());
    let shorter = offset.x.abs().min(offset.y.abs());
    longer == 0 || !is_midpoint_outside(longer, shorter, radius)
}
