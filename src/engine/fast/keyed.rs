//! The keyed blit, a vector of pixels at a time.

use fearless_simd::{dispatch, prelude::*};

use super::rows::Rows;
use super::{Lane, level};
use crate::engine::{Depth, Surface};
use crate::geometry::{Point, Rect};

/// The size of `Lane::Narrow`.
pub(super) const NARROW_BYTES: usize = 16;

#[inline]
pub fn copy_keyed<D: Depth<Pixel: Lane>>(
    surface: &mut Surface<D>,
    source: &Surface<D>,
    area: Rect,
    at: Point,
    key: D::Pixel,
) {
    if let Some(rows) = surface.clipped_rows(source, area, at) {
        copy_keyed_rows(rows, key);
    }
}

/// The keyed blit of rows of any length.
#[inline]
pub(super) fn copy_keyed_rows<T: Lane>(mut rows: Rows<T>, key: T) {
    if rows.width * size_of::<T>() >= NARROW_BYTES {
        return dispatch!(level(), simd => copy_keyed_on(simd, rows, key));
    }
    for y in 0..rows.height {
        let (target, source) = rows.row(y);
        for (old, &new) in target.iter_mut().zip(source) {
            *old = if new == key { *old } else { new };
        }
    }
}

/// Picks the widest vector that fits in a row.
#[inline(always)]
fn copy_keyed_on<S: Simd, T: Lane>(simd: S, rows: Rows<T>, key: T) {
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
