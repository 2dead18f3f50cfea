//! The blends, a vector of pixels at a time.

use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use super::Lane;
use super::channels::{Channels, medium_len, over_255};
use crate::engine::clip::Rows;
use crate::engine::{Blend, Color, Format};

/// Whether a row of this many pixels is long enough for the functions here.
#[inline]
pub fn can_blend<T>(width: usize) -> bool {
    width >= medium_len::<T>()
}

/// Does what `blend::blend_rows` does.
pub fn blend_rows<T: Lane>(rows: Rows<T, u32>, blend: Blend) {
    dispatch!(Level::new(), simd => blend_rows_on(simd, rows, blend));
}

/// Does what `blend::mix_keyed` does.
pub fn mix_keyed<T: Lane>(rows: Rows<T>, key: T, opacity: u8) {
    dispatch!(Level::new(), simd => mix_keyed_on(simd, rows, key, opacity));
}

/// Does what `blend::fade_row` does.
pub fn fade_row<F: Format>(row: &mut [F::Pixel], color: Color, opacity: u8) {
    dispatch!(Level::new(), simd => fade_row_on::<_, F>(simd, row, color, opacity));
}

#[inline(always)]
fn blend_rows_on<S: Simd, T: Lane>(simd: S, rows: Rows<T, u32>, blend: Blend) {
    match blend {
        Blend::Over => change_vectors(
            simd,
            rows,
            #[inline(always)]
            |old, new| over::<S, T>(old, new),
        ),
        Blend::Add => change_vectors(
            simd,
            rows,
            #[inline(always)]
            |old, new| add::<S, T>(old, new),
        ),
    }
}

#[inline(always)]
pub(super) fn over<S: Simd, T: Lane>(old: T::Medium<S>, new: &[u32]) -> T::Medium<S> {
    let (color, alpha) = Channels::with_alpha::<T>(old.token(), new);
    Channels::unpack::<T>(old).mix(color, alpha).pack::<T>()
}

#[inline(always)]
fn add<S: Simd, T: Lane>(old: T::Medium<S>, new: &[u32]) -> T::Medium<S> {
    let (color, alpha) = Channels::with_alpha::<T>(old.token(), new);
    let sum = Channels::unpack::<T>(old).combine(
        color,
        #[inline(always)]
        |old, new| (old + over_255(new * alpha)).min(255),
    );
    sum.pack::<T>()
}

#[inline(always)]
fn mix_keyed_on<S: Simd, T: Lane>(simd: S, rows: Rows<T>, key: T, opacity: u8) {
    let key = T::Medium::splat(simd, key);
    let opacity = u16x16::splat(simd, opacity.into());
    change_vectors(
        simd,
        rows,
        #[inline(always)]
        |old, new| {
            let new = T::Medium::from_slice(simd, new);
            let mixed = Channels::unpack::<T>(old).mix(Channels::unpack::<T>(new), opacity);
            new.simd_eq(key).select(old, mixed.pack::<T>())
        },
    );
}

#[inline(always)]
fn fade_row_on<S: Simd, F: Format>(simd: S, row: &mut [F::Pixel], color: Color, opacity: u8) {
    let goal = Channels::splat::<F::Pixel>(simd, color);
    let step = Channels::splat::<F::Pixel>(simd, F::STEP);
    // A fill has no source, and these take no memory.
    let nothing = vec![(); row.len()];
    change_vectors(
        simd,
        Rows::one(row, &nothing),
        #[inline(always)]
        |old, _| {
            let old = Channels::unpack::<F::Pixel>(old);
            let mut faded = old;
            for n in 0..3 {
                let gap = old.0[n].max(goal.0[n]) - old.0[n].min(goal.0[n]);
                let change = over_255(gap * u16::from(opacity)).max(step.0[n]);
                faded.0[n] = goal.0[n].max(old.0[n].saturating_sub(change)).min(old.0[n] + change);
            }
            faded.pack::<F::Pixel>()
        },
    );
}

/// Replaces each vector of the target with what `change` makes of it and the source's pixels.
///
/// The last of a row overlaps the one before it. It is worked out first, from the old pixels, so
/// that none is blended twice.
#[inline(always)]
fn change_vectors<S: Simd, T: Lane, Source>(
    simd: S,
    mut rows: Rows<T, Source>,
    change: impl Fn(T::Medium<S>, &[Source]) -> T::Medium<S>,
) {
    let len = medium_len::<T>();
    let last = rows.width - len;
    let before_last = last.next_multiple_of(len);
    for y in 0..rows.height {
        let (target, source) = rows.row(y);
        let tail = change(T::Medium::from_slice(simd, &target[last..]), &source[last..]);
        for (old, new) in target[..before_last].chunks_exact_mut(len).zip(source.chunks_exact(len))
        {
            change(T::Medium::from_slice(simd, old), new).store_slice(old);
        }
        tail.store_slice(&mut target[last..]);
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{levels, random_argb, random_pixels};
    use super::*;
    use crate::engine::{Rgb565, Xrgb8888, blend};

    fn compare<F: Format>(level: Level, width: usize) {
        let seed = width as u64;
        let old = random_pixels::<F>(seed, width);
        let same = |fast: &dyn Fn(&mut [F::Pixel]), plain: &dyn Fn(&mut [F::Pixel])| {
            let mut actual = old.clone();
            fast(&mut actual);
            let mut expected = old.clone();
            plain(&mut expected);
            assert_eq!(actual, expected, "{level:?}, width {width}");
        };

        let argb = random_argb(seed + 1, width);
        for mode in [Blend::Over, Blend::Add] {
            same(
                &|row| dispatch!(level, simd => blend_rows_on(simd, Rows::one(row, &argb), mode)),
                &|row| blend::blend_rows::<F>(Rows::one(row, &argb), mode),
            );
        }
        let new = random_pixels::<F>(seed + 2, width);
        let key = new[width / 2];
        for (opacity, &color) in (0..=255).zip(argb.iter().cycle()) {
            same(
                &|row| dispatch!(level, s => mix_keyed_on(s, Rows::one(row, &new), key, opacity)),
                &|row| blend::mix_keyed::<F>(Rows::one(row, &new), key, opacity),
            );
            let color = Color::hex(color);
            same(
                &|row| dispatch!(level, simd => fade_row_on::<_, F>(simd, row, color, opacity)),
                &|row| blend::fade_row::<F>(row, color, opacity),
            );
        }
    }

    #[test]
    fn equal_the_plain_loops_at_every_length_and_opacity() {
        for level in levels() {
            for width in (8..70).chain([5000]) {
                compare::<Xrgb8888>(level, width);
                compare::<Rgb565>(level, width + 8);
            }
        }
    }
}
