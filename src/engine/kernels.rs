//! The inner loops, on the widest vector instructions that the processor has.
//!
//! `dispatch!` compiles its body once for each instruction set and picks one at run time. That
//! only reaches code inlined into it, hence `#[inline(always)]` throughout. Each kernel has a
//! `_plain` twin: its explanation, its path for short rows and its test oracle.

use fearless_simd::{Level, SimdIntElement, dispatch, prelude::*};

use super::{Format, Rgb565, Xrgb8888};

/// A pixel as one lane of a vector.
pub trait Lane: SimdIntElement + Into<u32> + TryFrom<u32> + Send + Sync {}
impl Lane for u16 {}
impl Lane for u32 {}

/// A clipped blit. Each slice starts at its top left pixel.
pub(super) struct Block<'a, T> {
    pub target: &'a mut [T],
    pub target_pitch: usize,
    pub source: &'a [T],
    pub source_pitch: usize,
    pub width: usize,
    pub height: usize,
}

impl<T> Block<'_, T> {
    /// Calls `draw` with each row of the target and the source row that lands on it.
    #[inline(always)]
    pub fn for_each_row(self, mut draw: impl FnMut(&mut [T], &[T])) {
        for row in 0..self.height {
            let target = &mut self.target[row * self.target_pitch..][..self.width];
            draw(target, &self.source[row * self.source_pitch..][..self.width]);
        }
    }
}

/// Sets every pixel. The compiler turns the plain loop into vectors by itself.
pub(super) fn fill<T: Lane>(pixels: &mut [T], value: T) {
    dispatch!(Level::new(), _ => pixels.fill(value));
}

/// Copies every source pixel that is not `key`.
pub(super) fn copy_keyed<T: Lane>(block: Block<T>, key: T) {
    dispatch!(Level::new(), simd => copy_keyed_on(simd, block, key));
}

/// Always writes, the old pixel or the new: a branch for each pixel would be mispredicted.
#[inline(always)]
fn copy_keyed_plain<T: Lane>(target: &mut [T], source: &[T], key: T) {
    for (old, &new) in target.iter_mut().zip(source) {
        *old = if new == key { *old } else { new };
    }
}

/// Picks the widest vector that fits in a row.
#[inline(always)]
fn copy_keyed_on<S: Simd, T: Lane>(simd: S, block: Block<T>, key: T) {
    if block.width >= T::Native::<S>::LEN {
        copy_keyed_vectors(block, T::Native::<S>::splat(simd, key));
    } else if block.width >= Narrow::<S, T>::LEN {
        copy_keyed_vectors(block, Narrow::<S, T>::splat(simd, key));
    } else {
        block.for_each_row(|target, source| copy_keyed_plain(target, source, key));
    }
}

/// The 128-bit vector of `T`.
type Narrow<S, T> = <<T as SimdIntElement>::Native<S> as SimdBase<S>>::Block;

/// The last vector of a row overlaps the one before it, so that no pixels are left over.
#[inline(always)]
fn copy_keyed_vectors<S: Simd, V: SimdBase<S>>(block: Block<V::Element>, key: V) {
    let (simd, last) = (key.token(), block.width - V::LEN);
    block.for_each_row(
        #[inline(always)]
        |target, source| {
            // Read before the loop writes: a load that overlaps a recent store has to wait for it.
            let tail = old_or_new(simd, &target[last..], &source[last..], key);
            let mut x = 0;
            while x < last {
                let target = &mut target[x..x + V::LEN];
                old_or_new(simd, target, &source[x..x + V::LEN], key).store_slice(target);
                x += V::LEN;
            }
            tail.store_slice(&mut target[last..]);
        },
    );
}

#[inline(always)]
fn old_or_new<S: Simd, V: SimdBase<S>>(
    simd: S,
    old: &[V::Element],
    new: &[V::Element],
    key: V,
) -> V {
    let new = V::from_slice(simd, new);
    new.simd_eq(key).select(V::from_slice(simd, old), new)
}

/// Converts RGB565 to XRGB8888, as many pixels as both slices hold.
pub(super) fn widen(pixels: &[u16], wide: &mut [u32]) {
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
    use super::*;

    /// Every instruction set that this processor can run, not only its best.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        let mut levels = vec![best, Level::baseline()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(
            [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)]
                .into_iter()
                .flatten(),
        );
        levels.dedup_by_key(|level| std::mem::discriminant(level));
        levels
    }

    fn noise(seed: u32, count: u32) -> impl Iterator<Item = u16> {
        (seed..seed + count).map(|n| (n.wrapping_mul(n).wrapping_mul(0x9E37_79B1) >> 13) as u16)
    }

    fn keyed_equals_plain<T: Lane + From<u16>>() {
        let key = T::from(7);
        let source: Vec<T> =
            noise(1, 200).map(|n| if n % 3 == 0 { key } else { n.into() }).collect();
        let background: Vec<T> = noise(900, 200).map(T::from).collect();
        for level in levels() {
            for (width, to, from) in
                (0..=130).flat_map(|w| (0..32 * 32).map(move |n| (w, n / 32, n % 32)))
            {
                let (mut expected, mut actual, source) =
                    (background.clone(), background.clone(), &source[from..]);
                copy_keyed_plain(&mut expected[to..to + width], source, key);
                let target = &mut actual[to..];
                let block =
                    Block { target, target_pitch: 0, source, source_pitch: 0, width, height: 1 };
                dispatch!(level, simd => copy_keyed_on(simd, block, key));
                assert_eq!(actual, expected, "{level:?}, width {width}, offsets {to} and {from}");
            }
        }
    }

    #[test]
    fn keyed_copy_equals_the_plain_loop_at_every_length_and_alignment() {
        keyed_equals_plain::<u16>();
        keyed_equals_plain::<u32>();
    }

    #[test]
    fn widening_equals_the_plain_loop_for_every_pixel_length_and_alignment() {
        let every_pixel: Vec<u16> = (0..=u16::MAX).collect();
        let mixed: Vec<u16> = noise(5, 200).collect();
        let short = (0..=130).flat_map(|length| (0..32).map(move |from| from..from + length));
        for pixels in short.map(|range| &mixed[range]).chain([&every_pixel[..]]) {
            for (level, to) in
                levels().into_iter().flat_map(|level| (0..16).map(move |to| (level, to)))
            {
                let mut expected = vec![1; pixels.len() + 60];
                let mut actual = expected.clone();
                widen_plain(pixels, &mut expected[to..]);
                dispatch!(level, simd => widen_on(simd, pixels, &mut actual[to..]));
                assert!(actual == expected, "{level:?}, {} pixels, offset {to}", pixels.len());
            }
        }
    }
}
