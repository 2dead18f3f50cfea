//! Filling rectangles, and the runs of pixels that other shapes are made of.

use fearless_simd::dispatch;

use super::{Lane, level};
use crate::engine::{Depth, Paint, Surface};
use crate::geometry::{Point, Rect};

const CACHE_LINE_BYTES: usize = 64;
/// Below this width, choosing an instruction set takes longer than it saves.
const NARROWEST_DISPATCHED: i32 = 16;

#[inline]
pub fn fill<D: Depth, P: Paint<D>>(surface: &mut Surface<D>, visible: Rect, paint: &mut P) -> bool {
    if surface.fast.is_off {
        return false;
    }
    if paint.fill_by_vectors(surface, visible) {
        return true;
    }
    if !P::IS_SOLID && visible.width() >= NARROWEST_DISPATCHED {
        // This compiles a user's closure for the widest vectors too.
        dispatch!(level(), _ => surface.fill_rows(visible, paint));
        return true;
    }
    if !P::IS_SOLID || visible.width() != surface.size().width {
        return false;
    }
    // Whole rows follow one another in memory, so they are one long run of pixels.
    let pixel = paint.apply(Point::ZERO, D::Pixel::default());
    let (pixels, pitch) = surface.pixels_from(visible.top_left());
    fill_run(&mut pixels[..pitch * visible.height() as usize], pixel);
    true
}

impl<D: Depth> Surface<D> {
    #[inline(always)]
    fn fill_rows(&mut self, visible: Rect, paint: &mut impl Paint<D>) {
        for y in visible.top..visible.bottom {
            self.fill_span(y, visible.left, visible.right, paint);
        }
    }

    /// Row `y` is within the clip. The columns need not be.
    #[inline(always)]
    pub(super) fn fill_span(&mut self, y: i32, left: i32, right: i32, paint: &mut impl Paint<D>) {
        // The clip is never negative. Saying so lets a closure divide by shifting.
        let left = left.max(self.clip().left).max(0);
        let right = right.min(self.clip().right);
        let span = Rect::new(left, y, right, y + 1);
        if left >= right || paint.fill_by_vectors(self, span) {
            return;
        }
        for (x, pixel) in (left..right).zip(self.row_within(span, y)) {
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
