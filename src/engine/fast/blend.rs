//! The blends, a vector of pixels at a time.

use fearless_simd::{dispatch, prelude::*, u16x16, u32x8};

use super::channels::{Channel, Channels, Overlay, is_16_bits, medium_len, over_255};
use super::copy::copy_rows;
use super::keyed::copy_keyed_rows;
use super::rows::Rows;
use super::{Lane, level};
use crate::engine::effects::fade::least_steps;
use crate::engine::{Blend, Color, Format, Style, Surface, Translucent, Xrgb8888};
use crate::geometry::Rect;

impl Style {
    #[inline]
    pub(super) fn changes_colors(&self) -> bool {
        self.tint != Color::WHITE || self.flash.1 != 0
    }
}

/// `Style::combine` for each pixel of a keyed sprite's rows.
pub(super) fn combine_keyed<T: Lane>(rows: Rows<T>, key: T, style: &Style) {
    // The common styles are told apart out here, so that each has a loop with no branch in it.
    match (style.changes_colors(), style.blend, style.opacity) {
        (false, Blend::Over, 255) => copy_keyed_rows(rows, key),
        (false, Blend::Over, opacity) => {
            dispatch!(level(), simd => mix_keyed_on(simd, rows, key, opacity))
        }
        (false, Blend::Add, opacity) => {
            dispatch!(level(), simd => add_keyed_on(simd, rows, key, opacity))
        }
        _ => dispatch!(level(), simd => styled_keyed_on(simd, rows, key, style)),
    }
}

/// `Style::combine` for each pixel of a surface's rows.
pub(super) fn combine_opaque<T: Lane>(rows: Rows<T>, style: &Style) {
    match (style.changes_colors(), style.blend, style.opacity) {
        (false, Blend::Over, 255) => copy_rows(rows),
        (false, Blend::Over, opacity) => {
            dispatch!(level(), simd => mix_solid_on(simd, rows, opacity))
        }
        (false, Blend::Multiply, 255) => dispatch!(level(), simd => multiply_solid_on(simd, rows)),
        _ => dispatch!(level(), simd => styled_solid_on(simd, rows, style)),
    }
}

/// `Style::combine` for each pixel of an alpha sprite's rows.
pub(super) fn combine_alpha<T: Lane>(rows: Rows<T, u32>, style: &Style) {
    dispatch!(level(), simd => match (style.changes_colors(), style.blend, style.opacity) {
        (false, Blend::Over, 255) => overlay_on(simd, rows, Blend::Over, 255),
        (false, Blend::Over, opacity) => overlay_on(simd, rows, Blend::Over, opacity),
        (false, Blend::Add, 255) => overlay_on(simd, rows, Blend::Add, 255),
        (false, Blend::Add, opacity) => overlay_on(simd, rows, Blend::Add, opacity),
        _ => styled_overlay_on(simd, rows, style),
    });
}

/// `visible` is at least one vector wide, and the opacity is not 0.
pub(super) fn fill_translucent<F: Format<Pixel: Lane>>(
    surface: &mut Surface<F>,
    visible: Rect,
    paint: Translucent,
) {
    let width = visible.width() as usize;
    let height = visible.height() as usize;
    let (target, target_pitch) = surface.pixels_from(visible.top_left());
    // A fill has no source, so it gets a row of `()`, which takes no memory.
    let source = &[(); usize::MAX][..width];
    let rows = Rows { target, target_pitch, source, source_pitch: 0, width, height };
    match paint.blend {
        Blend::Over => {
            dispatch!(level(), simd => fade_on::<_, F>(simd, rows, paint.color, paint.opacity))
        }
        _ => dispatch!(level(), simd => light_on(simd, rows, paint)),
    }
}

/// A style's colours and amounts in every lane, for the loops that take any style.
struct StyleVectors<S: Simd> {
    tint: Channels<S>,
    flash: Option<(Channels<S>, Channel<S>)>,
    white: Channels<S>,
    opacity: u8,
    blend: Blend,
}

impl<S: Simd> StyleVectors<S> {
    #[inline(always)]
    fn new<T: Lane>(simd: S, style: &Style) -> Self {
        let (color, amount) = style.flash;
        let flash = (Channels::splat::<T>(simd, color), u16x16::splat(simd, amount.into()));
        Self {
            tint: Channels::splat::<T>(simd, style.tint),
            flash: (amount > 0).then_some(flash),
            white: Channels::splat::<T>(simd, Color::WHITE),
            opacity: style.opacity,
            blend: style.blend,
        }
    }

    /// `Style::combine`.
    #[inline(always)]
    fn combine<T: Lane>(
        &self,
        old: T::Medium<S>,
        new: Channels<S>,
        alpha: Channel<S>,
    ) -> T::Medium<S> {
        let mut new = new.times(self.tint);
        if let Some((color, amount)) = self.flash {
            new = new.mix(color.scaled(alpha), amount);
        }
        let opacity = u16x16::splat(old.token(), self.opacity.into());
        let kept = over_255(alpha * opacity) ^ 255;
        let under = Channels::unpack::<T>(old);
        match self.blend {
            Blend::Over => under.weighed(kept, new, opacity).pack::<T>(),
            Blend::Add => add::<S, T>(old, new, self.opacity),
            Blend::Multiply => under.times(self.white.weighed(kept, new, opacity)).pack::<T>(),
        }
    }
}

#[inline(always)]
fn styled_overlay_on<S: Simd, T: Lane>(simd: S, rows: Rows<T, u32>, style: &Style) {
    let style = StyleVectors::new::<T>(simd, style);
    change_vectors(
        simd,
        rows,
        #[inline(always)]
        |old, new| {
            let new = Overlay::load::<T>(simd, new);
            style.combine::<T>(old, new.colors::<T>(), new.alpha::<T>())
        },
    );
}

/// A fill that adds or multiplies.
#[inline(always)]
fn light_on<S: Simd, T: Lane>(simd: S, rows: Rows<T, ()>, paint: Translucent) {
    let style =
        StyleVectors::new::<T>(simd, &Style::new().opacity(paint.opacity).blend(paint.blend));
    let color = Channels::splat::<T>(simd, paint.color);
    let alpha = u16x16::splat(simd, 255);
    change_vectors(
        simd,
        rows,
        #[inline(always)]
        |old, _| style.combine::<T>(old, color, alpha),
    );
}

/// `blend` is `Over` or `Add`.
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
                _ => add::<S, T>(old, new.colors::<T>(), opacity),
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
fn multiply_solid_on<S: Simd, T: Lane>(simd: S, rows: Rows<T>) {
    change_vectors(
        simd,
        rows,
        #[inline(always)]
        |old, new| {
            let new = Channels::unpack::<T>(T::Medium::from_slice(simd, new));
            Channels::unpack::<T>(old).times(new).pack::<T>()
        },
    );
}

#[inline(always)]
fn styled_solid_on<S: Simd, T: Lane>(simd: S, rows: Rows<T>, style: &Style) {
    let style = StyleVectors::new::<T>(simd, style);
    let alpha = u16x16::splat(simd, 255);
    change_vectors(
        simd,
        rows,
        #[inline(always)]
        |old, new| {
            let new = Channels::unpack::<T>(T::Medium::from_slice(simd, new));
            style.combine::<T>(old, new, alpha)
        },
    );
}

#[inline(always)]
pub(super) fn mix_keyed_on<S: Simd, T: Lane>(simd: S, rows: Rows<T>, key: T, opacity: u8) {
    change_solid(
        simd,
        rows,
        key,
        #[inline(always)]
        |old, new| mix::<S, T>(old, new, opacity),
    );
}

#[inline(always)]
fn add_keyed_on<S: Simd, T: Lane>(simd: S, rows: Rows<T>, key: T, opacity: u8) {
    change_solid(
        simd,
        rows,
        key,
        #[inline(always)]
        |old, new| add::<S, T>(old, Channels::unpack::<T>(new), opacity),
    );
}

#[inline(always)]
fn styled_keyed_on<S: Simd, T: Lane>(simd: S, rows: Rows<T>, key: T, style: &Style) {
    let style = StyleVectors::new::<T>(simd, style);
    let alpha = u16x16::splat(simd, 255);
    change_solid(
        simd,
        rows,
        key,
        #[inline(always)]
        |old, new| style.combine::<T>(old, Channels::unpack::<T>(new), alpha),
    );
}

/// Like `change_vectors`, but keeps the old pixel wherever the new one is the key.
#[inline(always)]
fn change_solid<S: Simd, T: Lane>(
    simd: S,
    rows: Rows<T>,
    key: T,
    change: impl Fn(T::Medium<S>, T::Medium<S>) -> T::Medium<S>,
) {
    let key = T::Medium::splat(simd, key);
    change_vectors(
        simd,
        rows,
        #[inline(always)]
        |old, new| {
            let new = T::Medium::from_slice(simd, new);
            new.simd_eq(key).select(old, change(old, new))
        },
    );
}

#[inline(always)]
fn mix<S: Simd, T: Lane>(old: T::Medium<S>, new: T::Medium<S>, opacity: u8) -> T::Medium<S> {
    let opacity = u16x16::splat(old.token(), opacity.into());
    Channels::unpack::<T>(old).mix(Channels::unpack::<T>(new), opacity).pack::<T>()
}

#[inline(always)]
fn fade_on<S: Simd, F: Format<Pixel: Lane>>(
    simd: S,
    rows: Rows<F::Pixel, ()>,
    color: Color,
    opacity: u8,
) {
    let opacity = u16x16::splat(simd, opacity.into());
    let paint = Channels::splat::<F::Pixel>(simd, color);
    let goal = Channels::splat::<F::Pixel>(simd, F::unpack(F::pack(color)));
    let step = Channels::splat::<F::Pixel>(simd, least_steps::<F>());
    let goal_bytes = u32x8::splat(simd, Xrgb8888::pack(color)).to_bytes();
    let step_bytes = u32x8::splat(simd, Xrgb8888::pack(least_steps::<F>())).to_bytes();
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
