//! What the tests of the vector code share.

use fearless_simd::Level;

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
