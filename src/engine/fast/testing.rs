//! What the tests of the vector code share.

use fearless_simd::Level;

use crate::engine::{Color, Format};

/// Every instruction set that this processor can run, not only its best.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
    }
    levels
}

pub fn noise<Pixel: From<u16>>(seed: u64, count: usize) -> Vec<Pixel> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..count).map(|_| random.u16(..).into()).collect()
}

pub fn random_pixels<F: Format>(seed: u64, count: usize) -> Vec<F::Pixel> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..count).map(|_| F::pack(Color::hex(random.u32(..)))).collect()
}

/// Premultiplied `0xAARRGGBB`, in runs that are transparent, opaque, or of any alpha.
pub fn random_argb(seed: u64, count: usize) -> Vec<u32> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut pixels = Vec::new();
    while pixels.len() < count {
        let alphas = [0..=0, 255..=255, 0..=255][random.usize(..3)].clone();
        for _ in 0..random.usize(1..40) {
            let alpha = random.u8(alphas.clone());
            let [r, g, b] = [(); 3].map(|()| random.u8(..=alpha));
            pixels.push(u32::from_be_bytes([alpha, r, g, b]));
        }
    }
    pixels.truncate(count);
    pixels
}
