//! The blends, a vector of pixels at a time.

use fearless_simd::{dispatch, prelude::*, u16x16, u32x8};

use super::channels::{Channels, Overlay, is_16_bits, medium_len};
use super::{Lane, level};
use crate::engine::clip::Rows;
use crate::engine::{AlphaSprite, Blend, Color, Format, Sprite, Surface, Xrgb8888};
use crate::geometry::{Point, Rect};

/// `fast::blend`, by whole rows.
pub(super) fn blend_rows<F: Format>(
    surface: &mut Surface<F>,
    sprite: &AlphaSprite<F>,
    at: Point,
    blend: Blend,
) -> bool {
    let Some(rows) = long_rows(surface, &sprite.surface, at) else { return false };
    dispatch!(level(), simd => blend_rows_on(simd, rows, blend));
    true
}

/// `fast::draw_translucent`, by whole rows.
pub(super) fn mix_keyed<F: Format>(
    surface: &mut Surface<F>,
    sprite: &Sprite<F>,
    at: Point,
    opacity: u8,
) -> bool {
    let Some(rows) = long_rows(surface, &sprite.surface, at) else { return false };
    dispatch!(level(), simd => mix_keyed_on(simd, rows, sprite.key, opacity));
    true
}

/// The rows for drawing all of `source`, if they may be drawn here and each fills a vector.
#[inline]
fn long_rows<'a, F: Format, Source: Format>(
    surface: &'a mut Surface<F>,
    source: &'a Surface<Source>,
    at: Point,
) -> Option<Rows<'a, F::Pixel, Source::Pixel>> {
    if surface.is_plain {
        return None;
    }
    let rows = surface.clipped_rows(source, source.rect(), at)?;
    (rows.width >= medium_len::<F::Pixel>()).then_some(rows)
}

pub fn fill_translucent<F: Format>(
    surface: &mut Surface<F>,
    visible: Rect,
    color: Color,
    opacity: u8,
) -> bool {
    let width = visible.width() as usize;
    let height = visible.height() as usize;
    if surface.is_plain || width < medium_len::<F::Pixel>() {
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
/// The last vector of a row overlaps the one before it. So it is worked out first, from the old
/// pixels, and no pixel is blended twice.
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
