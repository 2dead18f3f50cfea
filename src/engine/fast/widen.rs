//! From the 16-bit screen to the 32 bits that a window takes.

use fearless_simd::{dispatch, prelude::*};

use super::level;

/// No vector holds more 16-bit pixels than this.
const MOST_LANES: usize = 32;

pub fn widen(pixels: &[u16], wide: &mut [u32]) -> bool {
    let count = pixels.len().min(wide.len());
    if count < MOST_LANES {
        return false;
    }
    // A second pass takes the end of the row, which may be less than a whole vector.
    for part in [0..count, count - MOST_LANES..count] {
        dispatch!(level(), simd => widen_on(simd, &pixels[part.clone()], &mut wide[part]));
    }
    true
}

/// Widens as many whole vectors as there are. It builds each result as two 16-bit halves, since
/// twice as many of those fit in a vector.
#[inline(always)]
fn widen_on<S: Simd>(simd: S, pixels: &[u16], wide: &mut [u32]) {
    let lanes = S::u16s::LEN;
    for (wide, pixels) in wide.chunks_exact_mut(lanes).zip(pixels.chunks_exact(lanes)) {
        let pixel = S::u16s::from_slice(simd, pixels);
        // Multiplying n bits by 2^n + 1 sets two copies side by side; the top eight are wanted.
        let red = ((pixel >> 11) * 33) >> 2;
        let green = ((pixel & 0x07E0) * 32 + ((pixel & 0x0600) >> 1)) & 0xFF00;
        let blue = ((pixel & 31) * 33) >> 2;
        let (low, high) =
            if cfg!(target_endian = "little") { (green | blue, red) } else { (red, green | blue) };
        let (first, second) = low.interleave(high);
        first.bitcast::<S::u32s>().store_slice(&mut wide[..lanes / 2]);
        second.bitcast::<S::u32s>().store_slice(&mut wide[lanes / 2..]);
    }
}
