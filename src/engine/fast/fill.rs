//! Filling rectangles, and the runs of pixels that other shapes are made of.

use fearless_simd::dispatch;

use super::{Lane, level};
use crate::engine::{Depth, Paint, Surface};
use crate::geometry::{Point, Rect};

const CACHE_LINE_BYTES: usize = 64;
/// No column of a surface has a higher bit than these.
const COLUMN_BITS: i32 = 16_383;

#[inline]
pub fn fill<D: Depth, P: Paint<D>>(surface: &mut Surface<D>, visible: Rect, paint: &mut P) -> bool {
    if surface.fast.is_off {
        return false;
    }
    if paint.fill_by_vectors(surface, visible) {
        return true;
    }
    if !P::IS_SOLID {
        for y in visible.top..visible.bottom {
            surface.fill_span(y, visible.left, visible.right, paint);
        }
        return true;
    }
    if visible.width() != surface.size().width {
        return false;
    }
    // Whole rows follow one another in memory, so they are one long run of pixels.
    let pixel = paint.apply(Point::ZERO, D::Pixel::default());
    let (pixels, pitch) = surface.pixels_from(visible.top_left());
    fill_run(&mut pixels[..pitch * visible.height() as usize], pixel);
    true
}

impl<D: Depth> Surface<D> {
    /// Row `y` is within the clip. The columns need not be.
    #[inline(always)]
    pub(super) fn fill_span<P: Paint<D>>(&mut self, y: i32, left: i32, right: i32, paint: &mut P) {
        let left = left.max(self.clip().left);
        let right = right.min(self.clip().right);
        let span = Rect::new(left, y, right, y + 1);
        if left >= right || paint.fill_by_vectors(self, span) {
            return;
        }
        let row = self.row_within(span, y);
        if P::IS_SOLID {
            return row.fill(paint.apply(Point::ZERO, D::Pixel::default()));
        }
        for (step, pixel) in row.iter_mut().enumerate() {
            // The mask changes nothing, but with it the compiler can run a closure on vectors.
            let x = (left + step as i32) & COLUMN_BITS;
            *pixel = paint.apply(Point::new(x, y), *pixel);
        }
    }
}

/// The compiler turns a slice's `fill` into vector stores by itself.
fn fill_run<T: Lane>(run: &mut [T], pixel: T) {
    if pixel == T::default() {
        // A known zero compiles to memset, which on Intel beats vector stores for a whole screen.
        return run.fill(T::default());
    }
    // Wide stores are quickest from the start of a cache line.
    let before_line = run.as_ptr().align_offset(CACHE_LINE_BYTES).min(run.len());
    let (head, rest) = run.split_at_mut(before_line);
    head.fill(pixel);
    dispatch!(level(), _ => rest.fill(pixel));
}
