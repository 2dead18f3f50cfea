//! A sprite's solid pixels, cut in advance into strips along its rows.
//!
//! A long run of solid pixels is one strip, which is simply copied. The other solid pixels go in
//! strips of 64 bytes, which also hold some key pixels and are drawn through a mask. So a large
//! solid sprite is as quick as with run-length coding, and a noisy one has no branch to mispredict.
//!
//! Strips cannot be clipped. A sprite that is partly outside the clip is drawn by whole rows.

use fearless_simd::{dispatch, prelude::*};

use super::blend::{mix_keyed_on, mix_solid_on};
use super::keyed::{copy_keyed, old_or_new};
use super::rows::Rows;
use super::{Lane, level};
use crate::engine::{Depth, Sprite, Surface};
use crate::geometry::{Point, Rect};

/// From this length, the system's own copy is quicker than `copy_run`'s loop.
const MEMCPY_BYTES: usize = 1024;

/// A sprite of more bytes than this seldom fits within a clip, so its strips would lie unused.
const LARGEST_SPRITE_BYTES: usize = 16 << 20;

/// `None` for a sprite that is too large, or whose strips would take over twice the memory of its
/// pixels, as those of a narrow sprite do.
pub type SpriteCache<T> = Option<Strips<T>>;

/// Any depth, together with what only `compiled.rs` knows: the type of its sprites' caches.
pub trait HasStrips: Depth<Pixel: Lane, SpriteCache = SpriteCache<<Self as Depth>::Pixel>> {}

impl<D: Depth<Pixel: Lane, SpriteCache = SpriteCache<<D as Depth>::Pixel>>> HasStrips for D {}

/// No pixel is in two strips.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strips<T: Lane> {
    /// Where each run is, and its length, which is at least `WIDTH`.
    runs: Vec<(StripStart, u16)>,
    run_pixels: Vec<T>,
    keyed_places: Vec<StripStart>,
    /// A strip that passes the end of its row is padded with the key.
    keyed: Vec<Aligned<T::Strip>>,
}

/// Where a strip starts in its sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct StripStart {
    x: u16,
    y: u16,
}

impl StripStart {
    pub fn new(x: usize, y: usize) -> Self {
        Self { x: x as u16, y: y as u16 }
    }

    /// The pixels under a strip. `target` starts at the sprite's top left.
    #[inline(always)]
    pub fn under<T>(self, target: &mut [T], pitch: usize, len: usize) -> &mut [T] {
        let start = usize::from(self.y) * pitch + usize::from(self.x);
        &mut target[start..start + len]
    }
}

/// A load that straddles two cache lines costs a third more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Aligned<T>(pub T);

pub fn sprite_cache<D: Depth<Pixel: Lane>>(
    surface: &Surface<D>,
    key: D::Pixel,
) -> SpriteCache<D::Pixel> {
    if size_of_val(surface.pixels()) > LARGEST_SPRITE_BYTES {
        return None;
    }
    let mut strips =
        Strips { runs: vec![], run_pixels: vec![], keyed_places: vec![], keyed: vec![] };
    for (y, row) in surface.rows().enumerate() {
        strips.cut_row(row, y, key);
    }
    let bytes = trim(&mut strips.runs)
        + trim(&mut strips.run_pixels)
        + trim(&mut strips.keyed_places)
        + trim(&mut strips.keyed);
    (bytes <= 2 * size_of_val(surface.pixels())).then_some(strips)
}

pub fn draw<D: HasStrips>(surface: &mut Surface<D>, sprite: &Sprite<D>, at: Point) {
    if !draw_whole(surface, sprite, at) {
        copy_keyed(surface, &sprite.surface, sprite.surface.rect(), at, sprite.key);
    }
    surface.draw_key_clashes(sprite, at);
}

/// Draws a sprite's strips, if they can be used.
#[inline]
pub(super) fn draw_whole<D: HasStrips>(
    surface: &mut Surface<D>,
    sprite: &Sprite<D>,
    at: Point,
) -> bool {
    let Some(strips) = &sprite.cache else { return false };
    if !can_take_strips(surface, Rect::at(at, sprite.size())) {
        return false;
    }
    let (target, pitch) = surface.pixels_from(at);
    dispatch!(level(), simd => strips.draw_on(simd, target, pitch, sprite.key));
    true
}

/// Draws a sprite with `Blend::Over` at some opacity, if its strips can be used.
#[inline]
pub(super) fn draw_translucent<D: HasStrips>(
    surface: &mut Surface<D>,
    sprite: &Sprite<D>,
    at: Point,
    opacity: u8,
) -> bool {
    let Some(strips) = &sprite.cache else { return false };
    if !can_take_strips(surface, Rect::at(at, sprite.size())) {
        return false;
    }
    let (target, pitch) = surface.pixels_from(at);
    dispatch!(level(), simd => strips.mix_on(simd, target, pitch, sprite.key, opacity));
    true
}

/// Whether a sprite that covers `area` may be drawn in strips. It must need no clipping. A strip
/// can reach past the sprite, where it writes back the pixels that it read, so there must also be
/// room for one strip after the sprite's last pixel.
#[inline]
pub(super) fn can_take_strips<D: Depth<Pixel: Lane>>(surface: &Surface<D>, area: Rect) -> bool {
    if area.is_empty() || !surface.clip().contains_rect(area) {
        return false;
    }
    let end = surface.index(Point::new(area.right, area.bottom - 1));
    end + Strips::<D::Pixel>::WIDTH <= surface.pixels.len()
}

impl<T: Lane> Strips<T> {
    const WIDTH: usize = size_of::<T::Strip>() / size_of::<T>();

    fn cut_row(&mut self, row: &[T], y: usize, key: T) {
        let mut covered = 0;
        while let Some(start) = (covered..row.len()).find(|&x| row[x] != key) {
            let end = (start..row.len()).find(|&x| row[x] == key).unwrap_or(row.len());
            if end - start >= Self::WIDTH {
                self.runs.push((StripStart::new(start, y), (end - start) as u16));
                self.run_pixels.extend(&row[start..end]);
                covered = end;
            } else {
                let mut strip = T::BLANK_STRIP;
                for (pixel, x) in strip.as_mut().iter_mut().zip(start..) {
                    *pixel = row.get(x).copied().unwrap_or(key);
                }
                self.keyed_places.push(StripStart::new(start, y));
                self.keyed.push(Aligned(strip));
                covered = start + Self::WIDTH;
            }
        }
    }

    #[inline(always)]
    fn runs(&self) -> impl Iterator<Item = (StripStart, &[T])> {
        let mut rest = &self.run_pixels[..];
        self.runs
            .iter()
            .map_while(move |&(place, len)| Some((place, rest.split_off(..len.into())?)))
    }

    #[inline(always)]
    fn draw_on<S: Simd>(&self, simd: S, target: &mut [T], pitch: usize, key: T) {
        for (place, run) in self.runs() {
            copy_run(simd, place.under(target, pitch, run.len()), run);
        }
        let key = T::Wide::splat(simd, key);
        for (place, strip) in self.keyed_places.iter().zip(&self.keyed) {
            let under = place.under(target, pitch, Self::WIDTH);
            old_or_new(simd, under, strip.0.as_ref(), key).store_slice(under);
        }
    }

    #[inline(always)]
    fn mix_on<S: Simd>(&self, simd: S, target: &mut [T], pitch: usize, key: T, opacity: u8) {
        for (place, run) in self.runs() {
            let under = place.under(target, pitch, run.len());
            mix_solid_on(simd, Rows::one(under, run), opacity);
        }
        for (place, strip) in self.keyed_places.iter().zip(&self.keyed) {
            let under = place.under(target, pitch, Self::WIDTH);
            mix_keyed_on(simd, Rows::one(under, strip.0.as_ref()), key, opacity);
        }
    }
}

/// Frees a list's spare room, and gives the bytes that it then takes.
pub(super) fn trim<Item>(list: &mut Vec<Item>) -> usize {
    list.shrink_to_fit();
    size_of_val(&list[..])
}

/// Does what `target.copy_from_slice(run)` does, for 64 bytes or more. A store that straddles two
/// cache lines is slow, so all but the first and the last are aligned. This gains only about 15%,
/// but without it a large solid sprite is no quicker here than in SDL.
#[inline(always)]
fn copy_run<S: Simd, T: Lane>(simd: S, target: &mut [T], run: &[T]) {
    if size_of_val(run) >= MEMCPY_BYTES {
        return target.copy_from_slice(run);
    }
    let half = T::Medium::<S>::LEN;
    let wide = T::Wide::<S>::LEN;
    let last = run.len() - wide;
    T::Medium::from_slice(simd, &run[..half]).store_slice(&mut target[..half]);
    let mut x = half - target.as_ptr().addr() / size_of::<T>() % half;
    while x < last {
        T::Wide::from_slice(simd, &run[x..x + wide]).store_slice(&mut target[x..x + wide]);
        x += wide;
    }
    T::Wide::from_slice(simd, &run[last..]).store_slice(&mut target[last..]);
}
