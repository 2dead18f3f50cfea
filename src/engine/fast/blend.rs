//! The blends, a vector of pixels at a time.

use fearless_simd::{Level, dispatch, prelude::*, u16x16, u32x8};

use super::Lane;
use super::channels::{Channels, Overlay, is_16_bits, medium_len};
use crate::engine::clip::Rows;
use crate::engine::{Blend, Color, Format, Surface, Xrgb8888};
use crate::geometry::Rect;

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

impl<F: Format> Surface<F> {
    /// Does what `blend::fade_row` does, to each row of `visible`.
    pub(in crate::engine) fn fade_by_vectors(&mut self, visible: Rect, color: Color, opacity: u8) {
        let width = visible.width() as usize;
        let height = visible.height() as usize;
        let (target, target_pitch) = self.pixels_from(visible.top_left());
        // A fill has no source, and these take no memory.
        let source = &vec![(); width];
        let rows = Rows { target, target_pitch, source, source_pitch: 0, width, height };
        dispatch!(Level::new(), simd => fade_on::<_, F>(simd, rows, color, opacity));
    }
}

#[inline(always)]
fn blend_rows_on<S: Simd, T: Lane>(simd: S, rows: Rows<T, u32>, blend: Blend) {
    match blend {
        Blend::Over => change_vectors(
            simd,
            rows,
            #[inline(always)]
            |old, new| over::<S, T>(old, Overlay::load::<T>(simd, new)),
        ),
        Blend::Add => change_vectors(
            simd,
            rows,
            #[inline(always)]
            |old, new| add::<S, T>(old, Overlay::load::<T>(simd, new)),
        ),
    }
}

#[inline(always)]
pub(super) fn over<S: Simd, T: Lane>(old: T::Medium<S>, new: Overlay<S>) -> T::Medium<S> {
    let under = Channels::unpack::<T>(old).scaled(new.transparency::<T>());
    if is_16_bits::<T>() {
        // What was taken from the old colour leaves room for the new, so no sum passes 255.
        let new = new.colors::<T>();
        under
            .combine(
                new,
                #[inline(always)]
                |old, new| old + new,
            )
            .pack::<T>()
    } else {
        add::<S, T>(under.pack::<T>(), new)
    }
}

#[inline(always)]
fn add<S: Simd, T: Lane>(old: T::Medium<S>, new: Overlay<S>) -> T::Medium<S> {
    if is_16_bits::<T>() {
        let new = new.colors::<T>();
        Channels::unpack::<T>(old)
            .combine(
                new,
                #[inline(always)]
                |old, new| (old + new).min(255),
            )
            .pack::<T>()
    } else {
        let new = new.0[0].bitcast::<u32x8<S>>() & 0xFF_FFFF;
        old.to_bytes().saturating_add(new.to_bytes()).bitcast()
    }
}

#[inline(always)]
pub(super) fn mix_solid_on<S: Simd, T: Lane>(simd: S, rows: Rows<T>, opacity: u8) {
    change_vectors(
        simd,
        rows,
        #[inline(always)]
        |old, new| mix::<S, T>(old, T::Medium::from_slice(simd, new), opacity),
    );
}

#[inline(always)]
pub(super) fn mix_keyed_on<S: Simd, T: Lane>(simd: S, rows: Rows<T>, key: T, opacity: u8) {
    let key = T::Medium::splat(simd, key);

    change_vectors(
        simd,
        rows,
        #[inline(always)]
        |old, new| {
            let new = T::Medium::from_slice(simd, new);
            new.simd_eq(key).select(old, mix::<S, T>(old, new, opacity))
        },
    );
}

#[inline(always)]
fn mix<S: Simd, T: Lane>(old: T::Medium<S>, new: T::Medium<S>, opacity: u8) -> T::Medium<S> {
    let opacity = u16x16::splat(old.token(), opacity.into());
    Channels::unpack::<T>(old).mix(Channels::unpack::<T>(new), opacity).pack::<T>()
}

#[inline(always)]
fn fade_on<S: Simd, F: Format>(simd: S, rows: Rows<F::Pixel, ()>, color: Color, opacity: u8) {
    let opacity = u16x16::splat(simd, opacity.into());
    let paint = Channels::splat::<F::Pixel>(simd, color);
    let goal = Channels::splat::<F::Pixel>(simd, F::unpack(F::pack(color)));
    let step = Channels::splat::<F::Pixel>(simd, F::STEP);
    let goal_bytes = u32x8::splat(simd, Xrgb8888::pack(color)).to_bytes();
    let step_bytes = u32x8::splat(simd, Xrgb8888::pack(F::STEP)).to_bytes();
    change_vectors(
        simd,
        rows,
        #[inline(always)]
        |pixels, _| {
            let old = Channels::unpack::<F::Pixel>(pixels);
            let mut mixed = old.mix(paint, opacity);
            if !is_16_bits::<F::Pixel>() {
                let mixed = mixed.pack::<F::Pixel>().to_bytes();
                return at_least_a_step(pixels.to_bytes(), mixed, goal_bytes, step_bytes).bitcast();
            }
            let gap = |n: usize| old.0[n].max(goal.0[n]) - old.0[n].min(goal.0[n]);
            for n in 0..3 {
                let step = gap(n).simd_lt(gap(1)).select(u16x16::splat(simd, 0), step.0[n]);
                mixed.0[n] = at_least_a_step(old.0[n], mixed.0[n], goal.0[n], step);
            }
            mixed.pack::<F::Pixel>()
        },
    );
}

/// From `old` towards `goal`, as far as `mixed` or by `step`, whichever is further.
#[inline(always)]
fn at_least_a_step<S: Simd, V: SimdInt<S>>(old: V, mixed: V, goal: V, step: V) -> V {
    let lowest = old.saturating_sub(step).min(mixed);
    let highest = old.saturating_add(step).max(mixed);
    goal.max(lowest).min(highest)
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
        let none = &vec![(); width];
        for (opacity, &color) in (0..=255).zip(argb.iter().cycle()) {
            same(
                &|row| dispatch!(level, s => mix_keyed_on(s, Rows::one(row, &new), key, opacity)),
                &|row| blend::mix_keyed::<F>(Rows::one(row, &new), key, opacity),
            );
            let color = Color::hex(color);
            same(
                &|row| {
                    let rows = Rows::one(row, none);
                    dispatch!(level, simd => fade_on::<_, F>(simd, rows, color, opacity));
                },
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
