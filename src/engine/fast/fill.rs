//! Filling whole rows. They follow one another in memory, so they are one long run of pixels.

use fearless_simd::dispatch;

use super::{Lane, level};
use crate::engine::{Format, Surface};
use crate::geometry::Rect;

const CACHE_LINE_BYTES: usize = 64;

#[inline]
pub fn fill<F: Format>(surface: &mut Surface<F>, visible: Rect, pixel: F::Pixel) -> bool {
    if surface.fast.is_off || visible.width() != surface.size().width {
        return false;
    }
    let (pixels, pitch) = surface.pixels_from(visible.top_left());
    fill_run(&mut pixels[..pitch * visible.height() as usize], pixel);
    true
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
