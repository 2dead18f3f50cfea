//! The blends, a vector of pixels at a time.

use fearless_simd::{dispatch, prelude::*, u16x16, u32x8};

use super::channels::{Channels, Overlay, is_16_bits, medium_len, over_255};
use super::keyed::{copy_keyed_on, fills_a_vector};
use super::{Lane, level};
use crate::engine::clip::Rows;
use crate::engine::{AlphaSprite, Blend, Color, Format, Sprite, Style, Surface, Xrgb8888};
use crate::geometry::Rect;

/// A kind of sprite, whose stored pixels can be combined with those of a target in the format `F`.
pub(super) trait Combine<F: Format> {
    type Stored: Format;

    fn stored(&self) -> &Surface<Self::Stored>;

    /// `Blend::combine` for each pixel of the rows. It ignores the style's transform.
    fn combine(&self, rows: RowsOf<F, Self::Stored>, style: &Style);
}

type RowsOf<'a, Target, Source> = Rows<'a, <Target as Format>::Pixel, <Source as Format>::Pixel>;

impl<F: Format> Combine<F> for Sprite<F> {
    type Stored = F;

    fn stored(&self) -> &Surface<F> {
        &self.surface
    }

    fn combine(&self, rows: Rows<F::Pixel>, style: &Style) {
        let is_copy = style.opacity == 255 && fills_a_vector::<F::Pixel>(rows.width);
        dispatch!(level(), simd => match style.blend {
            Blend::Over if is_copy => copy_keyed_on(simd, rows, self.key),
            Blend::Over => blend_keyed_on(simd, rows, self.key, Blend::Over, style.opacity),
            Blend::Add => blend_keyed_on(simd, rows, self.key, Blend::Add, style.opacity),
        });
    }
}

impl<F: Format> Combine<F> for AlphaSprite<F> {
    type Stored = Xrgb8888;

    fn stored(&self) -> &Surface<Xrgb8888> {
        &self.surface
    }

    fn combine(&self, rows: Rows<F::Pixel, u32>, style: &Style) {
        // The choice is made out here, so that each loop is compiled with no branch in it.
        dispatch!(level(), simd => match (style.blend, style.opacity) {
            (Blend::Over, 255) => overlay_on(simd, rows, Blend::Over, 255),
            (Blend::Over, opacity) => overlay_on(simd, rows, Blend::Over, opacity),
            (Blend::Add, 255) => overlay_on(simd, rows, Blend::Add, 255),
            (Blend::Add, opacity) => overlay_on(simd, rows, Blend::Add, opacity),
        });
    }
}

pub fn fill_translucent<F: Format>(
    surface: &mut Surface<F>,
    visible: Rect,
    color: Color,
    opacity: u8,
) -> bool {
    let width = visible.width() as usize;
    let height = visible.height() as usize;
    if surface.fast.is_off || width < medium_len::<F::Pixel>() {
        return false;
    }
    let (target, target_pitch) = surface.pixels_from(visible.top_left());
    // A fill has no source, so it gets a row of `()`, which takes no memory.
    let source = &vec![(); width];
    let rows = Rows { target, target_pitch, source, source_pitch: 0, width, height };
    dispatch!(level(), simd => fade_on::<_, F>(simd, rows, color, opacity));
    true
}

#[inline(always)]
fn overlay_on<S: Simd, T: Lane>(simd: S, rows: Rows<T, u32>, blend: Blend, opacity: u8) {
    change_vectors(
        simd,
        rows,
        #[inline(always)]
        |old, new| {
            let new = Overlay::load::<T>(simd, new);
            match (blend, opacity) {
                (Blend::Over, 255) => over::<S, T>(old, new),
                (Blend::Over, _) => faded_over::<S, T>(old, new, opacity),
                (Blend::Add, _) => add::<S, T>(old, new.colors::<T>(), opacity),
            }
        },
    );
}

/// `Blend::Over` at full opacity.
#[inline(always)]
pub(super) fn over<S: Simd, T: Lane>(old: T::Medium<S>, new: Overlay<S>) -> T::Medium<S> {
    let under = Channels::unpack::<T>(old).scaled(new.alpha::<T>() ^ 255);
    if is_16_bits::<T>() {
        // What was taken from the old colour leaves room for the new, so no sum passes 255.
        return under.plus(new.colors::<T>()).pack::<T>();
    }
    add::<S, T>(under.pack::<T>(), new.colors::<T>(), 255)
}

#[inline(always)]
fn faded_over<S: Simd, T: Lane>(old: T::Medium<S>, new: Overlay<S>, opacity: u8) -> T::Medium<S> {
    let opacity = u16x16::splat(old.token(), opacity.into());
    let kept = over_255(new.alpha::<T>() * opacity) ^ 255;
    Channels::unpack::<T>(old).weighed(kept, new.colors::<T>(), opacity).pack::<T>()
}

#[inline(always)]
fn add<S: Simd, T: Lane>(old: T::Medium<S>, mut new: Channels<S>, opacity: u8) -> T::Medium<S> {
    if opacity != 255 {
        new = new.scaled(u16x16::splat(old.token(), opacity.into()));
    }
    if is_16_bits::<T>() {
        return Channels::unpack::<T>(old).plus(new).at_most_255().pack::<T>();
    }
    old.to_bytes().saturating_add(new.pack::<T>().to_bytes()).bitcast()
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
pub(super) fn blend_keyed_on<S: Simd, T: Lane>(
    simd: S,
    rows: Rows<T>,
    key: T,
    blend: Blend,
    opacity: u8,
) {
    let key = T::Medium::splat(simd, key);
    change_vectors(
        simd,
        rows,
        #[inline(always)]
        |old, new| {
            let new = T::Medium::from_slice(simd, new);
            let blended = match blend {
                Blend::Over => mix::<S, T>(old, new, opacity),
                Blend::Add => add::<S, T>(old, Channels::unpack::<T>(new), opacity),
            };
            new.simd_eq(key).select(old, blended)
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
/// The last vector of a row overlaps the one before it. So it is worked out first, from the old
/// pixels, and no pixel is blended twice.
#[inline(always)]
fn change_vectors<S: Simd, T: Lane, Source: Copy + Default>(
    simd: S,
    mut rows: Rows<T, Source>,
    change: impl Fn(T::Medium<S>, &[Source]) -> T::Medium<S>,
) {
    let len = medium_len::<T>();
    if rows.width < len {
        // A short row is padded to fill a vector.
        let mut old = [T::default(); 16];
        let mut new = [Source::default(); 16];
        for y in 0..rows.height {
            let (target, source) = rows.row(y);
            old[..target.len()].copy_from_slice(target);
            new[..source.len()].copy_from_slice(source);
            let changed = change(T::Medium::from_slice(simd, &old[..len]), &new[..len]);
            target.copy_from_slice(&changed.as_slice()[..target.len()]);
        }
        return;
    }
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
