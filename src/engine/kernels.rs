//! The inner loops, on the widest vector instructions that the processor has.
//!
//! `dispatch!` compiles its body once for each instruction set and picks one at run time. That
//! only reaches code inlined into it, hence `#[inline(always)]` throughout. Each kernel has a
//! `_plain` twin: its explanation, its path for short rows and its test oracle.

use std::fmt::Debug;

use fearless_simd::{Level, SimdIntElement, dispatch, prelude::*, u16x8, u16x32, u32x4, u32x16};

use super::{Format, Rgb565, Xrgb8888};

/// A pixel as one lane of a vector.
pub trait Lane: SimdIntElement + Into<u32> + TryFrom<u32> + Send + Sync + 'static {
    /// 64 bytes of pixels, and the vector for them. A narrower processor uses several registers.
    type Strip: AsRef<[Self]> + AsMut<[Self]> + Copy + Default + Debug + Eq + Send + Sync;
    type Wide<S: Simd>: SimdBase<S, Element = Self>;
    /// The vector for short rows.
    type Narrow<S: Simd>: SimdBase<S, Element = Self>;
}

impl Lane for u16 {
    type Strip = [u16; 32];
    type Wide<S: Simd> = u16x32<S>;
    type Narrow<S: Simd> = u16x8<S>;
}

impl Lane for u32 {
    type Strip = [u32; 16];
    type Wide<S: Simd> = u32x16<S>;
    type Narrow<S: Simd> = u32x4<S>;
}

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
        let (mut to, mut from) = (0, 0);
        for _ in 0..self.height {
            draw(&mut self.target[to..to + self.width], &self.source[from..from + self.width]);
            (to, from) = (to + self.target_pitch, from + self.source_pitch);
        }
    }
}

/// Sets every pixel. The compiler turns the plain loop into vectors by itself.
pub(super) fn fill<T: Lane>(pixels: &mut [T], value: T) {
    if value == T::default() {
        // A known zero compiles to memset, which beats vector stores on what outgrows the cache.
        return pixels.fill(T::default());
    }
    // Wide stores are quickest from the start of a cache line.
    let (head, rest) = pixels.split_at_mut(pixels.as_ptr().align_offset(64).min(pixels.len()));
    head.fill(value);
    dispatch!(Level::new(), _ => rest.fill(value));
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
        copy_keyed_vectors(block, T::Native::splat(simd, key));
    } else if block.width >= T::Narrow::<S>::LEN {
        copy_keyed_vectors(block, T::Narrow::splat(simd, key));
    } else {
        block.for_each_row(|target, source| copy_keyed_plain(target, source, key));
    }
}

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

/// A sprite's solid pixels, cut into strips of 64 bytes.
///
/// Drawing them has no branch to mispredict and touches little that is transparent. So it suits
/// large solid sprites as run-length coding would, and noisy ones as that would not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Strips<T: Lane> {
    /// Those that can be copied without a look at the target.
    solid: StripList<T>,
    /// Those with transparent pixels. One that passes the end of its row is padded with the key.
    keyed: StripList<T>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct StripList<T: Lane> {
    /// Column and row.
    places: Vec<[u16; 2]>,
    pixels: Vec<Aligned<T::Strip>>,
}

/// A load that straddles two cache lines costs a third more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Aligned<T>(T);

impl<T: Lane> Strips<T> {
    pub const WIDTH: usize = 64 / size_of::<T>();

    pub fn new<'a>(rows: impl Iterator<Item = &'a [T]>, key: T) -> Self {
        let (mut solid, mut keyed) = (StripList::default(), StripList::default());
        for (row, y) in rows.zip(0..) {
            let mut next = 0;
            while let Some(start) = (next..row.len()).find(|&x| row[x] != key) {
                let end = (start..row.len()).find(|&x| row[x] == key).unwrap_or(row.len());
                next = end.max(start + Self::WIDTH);
                let list = if next == end { &mut solid } else { &mut keyed };
                // The last strip of a long run overlaps the one before it.
                for x in (start..next).step_by(Self::WIDTH).map(|x| x.min(next - Self::WIDTH)) {
                    let mut strip = T::Strip::default();
                    (x..)
                        .zip(strip.as_mut())
                        .for_each(|(x, pixel)| *pixel = row.get(x).copied().unwrap_or(key));
                    list.places.push([x as u16, y]);
                    list.pixels.push(Aligned(strip));
                }
            }
        }
        Self { solid, keyed }
    }

    /// `target` starts at the sprite's top left, and goes on for a strip past its last pixel.
    pub fn draw(&self, target: &mut [T], pitch: usize, key: T) {
        dispatch!(Level::new(), simd => self.draw_on(simd, target, pitch, key));
    }

    #[inline(always)]
    fn draw_on<S: Simd>(&self, simd: S, target: &mut [T], pitch: usize, key: T) {
        let start = |&[x, y]: &[u16; 2]| usize::from(y) * pitch + usize::from(x);
        for (place, strip) in self.solid.places.iter().zip(&self.solid.pixels) {
            T::Wide::from_slice(simd, strip.0.as_ref())
                .store_slice(&mut target[start(place)..][..Self::WIDTH]);
        }
        for (place, strip) in self.keyed.places.iter().zip(&self.keyed.pixels) {
            let target = &mut target[start(place)..][..Self::WIDTH];
            old_or_new(simd, target, strip.0.as_ref(), T::Wide::splat(simd, key))
                .store_slice(target);
        }
    }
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

    fn strips_equal_plain<T: Lane + From<u16>>() {
        let (key, pitch) = (T::from(7), 200);
        let background: Vec<T> = noise(900, 2 * 200).map(T::from).collect();
        for (level, width) in
            levels().into_iter().flat_map(|level| (1..=130).map(move |width| (level, width)))
        {
            // Long solid runs in the first row, and long gaps in the second.
            let pixel = |(index, n): (usize, u16)| {
                if n.is_multiple_of(40) == (index < width) { key } else { (n | 8).into() }
            };
            let source: Vec<T> = noise(1, 2 * width as u32).enumerate().map(pixel).collect();
            let strips = Strips::new(source.chunks(width), key);
            for to in 0..32 {
                let (mut expected, mut actual) = (background.clone(), background.clone());
                source
                    .chunks(width)
                    .zip([to, to + pitch])
                    .for_each(|(row, to)| copy_keyed_plain(&mut expected[to..], row, key));
                dispatch!(level, simd => strips.draw_on(simd, &mut actual[to..], pitch, key));
                assert_eq!(actual, expected, "{level:?}, width {width}, offset {to}");
            }
        }
    }

    #[test]
    fn strips_equal_the_plain_loop_at_every_length_and_alignment() {
        strips_equal_plain::<u16>();
        strips_equal_plain::<u32>();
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
