//! From the 16-bit screen to the 32 bits that a window takes.

use fearless_simd::{Level, dispatch, prelude::*};

use crate::engine::{Format, Rgb565, Xrgb8888};

/// Converts RGB565 to XRGB8888, as many pixels as both slices hold.
pub fn widen(pixels: &[u16], wide: &mut [u32]) {
    dispatch!(Level::new(), simd => widen_on(simd, pixels, wide));
}

#[inline(always)]
fn widen_plain(pixels: &[u16], wide: &mut [u32]) {
    for (wide, &pixel) in wide.iter_mut().zip(pixels) {
        *wide = Xrgb8888::pack(Rgb565::unpack(pixel));
    }
}

/// Builds each result as two 16-bit halves, since twice as many of those fit in a vector.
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
    let done = pixels.len().min(wide.len()) / lanes * lanes;
    widen_plain(&pixels[done..], &mut wide[done..]);
}

#[cfg(test)]
mod tests {
    use super::super::testing::{levels, noise};
    use super::*;

    fn compare(pixels: &[u16]) {
        for level in levels() {
            for to in 0..16 {
                let mut expected = vec![1; pixels.len() + 60];
                let mut actual = expected.clone();
                widen_plain(pixels, &mut expected[to..]);
                dispatch!(level, simd => widen_on(simd, pixels, &mut actual[to..]));
                assert!(actual == expected, "{level:?}, {} pixels, offset {to}", pixels.len());
            }
        }
    }

    #[test]
    fn equals_the_plain_loop_for_every_pixel_length_and_alignment() {
        let every_pixel: Vec<u16> = (0..=u16::MAX).collect();
        compare(&every_pixel);
        let mixed = noise(5, 200);
        for length in 0..=130 {
            for from in 0..32 {
                compare(&mixed[from..from + length]);
            }
        }
    }
}
