//! The keyed blit, a vector of pixels at a time.

use fearless_simd::{Level, dispatch, prelude::*};

use super::Lane;
use crate::engine::clip::Rows;

/// The size of `Lane::Narrow`.
pub(super) const NARROW_BYTES: usize = 16;

/// Whether rows of this many pixels are long enough for `copy_keyed`.
#[inline]
pub fn fills_a_vector<T>(width: usize) -> bool {
    width * size_of::<T>() >= NARROW_BYTES
}

/// Does what `blit::copy_keyed` does.
pub fn copy_keyed<T: Lane>(rows: Rows<T>, key: T) {
    dispatch!(Level::new(), simd => copy_keyed_on(simd, rows, key));
}

/// Picks the widest vector that fits in a row.
#[inline(always)]
pub(super) fn copy_keyed_on<S: Simd, T: Lane>(simd: S, rows: Rows<T>, key: T) {
    if rows.width >= T::Native::<S>::LEN {
        copy_vectors(rows, T::Native::splat(simd, key));
    } else {
        copy_vectors(rows, T::Narrow::splat(simd, key));
    }
}

/// The last vector of a row overlaps the one before it, so that no pixels are left over.
#[inline(always)]
fn copy_vectors<S: Simd, V: SimdBase<S>>(mut rows: Rows<V::Element>, key: V) {
    let simd = key.token();
    let last = rows.width - V::LEN;
    for y in 0..rows.height {
        let (target, source) = rows.row(y);
        // Read before the loop writes: a load that overlaps a recent store has to wait for it.
        let tail = old_or_new(simd, &target[last..], &source[last..], key);
        let mut x = 0;
        while x < last {
            let target = &mut target[x..x + V::LEN];
            old_or_new(simd, target, &source[x..x + V::LEN], key).store_slice(target);
            x += V::LEN;
        }
        tail.store_slice(&mut target[last..]);
    }
}

impl<'a, T, Source> Rows<'a, T, Source> {
    /// A single row, as long as `target`.
    #[inline(always)]
    pub(super) fn one(target: &'a mut [T], source: &'a [Source]) -> Self {
        Self { width: target.len(), height: 1, target, target_pitch: 0, source, source_pitch: 0 }
    }
}

/// In each lane, the old pixel if the new one is the key, and otherwise the new one.
#[inline(always)]
pub(super) fn old_or_new<S: Simd, V: SimdBase<S>>(
    simd: S,
    old: &[V::Element],
    new: &[V::Element],
    key: V,
) -> V {
    let old = V::from_slice(simd, old);
    let new = V::from_slice(simd, new);
    new.simd_eq(key).select(old, new)
}

#[cfg(test)]
mod tests {
    use super::super::testing::{levels, noise};
    use super::*;
    use crate::engine::blit;

    fn compare<T: Lane + From<u16>>(level: Level) {
        let key = T::from(7);
        let third_keyed = |n: u16| if n.is_multiple_of(3) { key } else { n.into() };
        let source: Vec<T> = noise(1, 200).into_iter().map(third_keyed).collect();
        let background: Vec<T> = noise(2, 200);
        for width in NARROW_BYTES / size_of::<T>()..=130 {
            for to in 0..32 {
                for from in 0..32 {
                    let mut expected = background.clone();
                    blit::copy_keyed(
                        Rows::one(&mut expected[to..to + width], &source[from..]),
                        key,
                    );
                    let mut actual = background.clone();
                    let rows = Rows::one(&mut actual[to..to + width], &source[from..]);
                    dispatch!(level, simd => copy_keyed_on(simd, rows, key));
                    assert_eq!(actual, expected, "{level:?}, width {width}, from {from} to {to}");
                }
            }
        }
    }

    #[test]
    fn equals_the_plain_loop_at_every_length_and_alignment() {
        for level in levels() {
            compare::<u16>(level);
            compare::<u32>(level);
        }
    }
}
