//! A sprite's solid pixels, cut in advance into strips of 64 bytes.
//!
//! Drawing them has no branch to mispredict and touches little that is transparent. So it suits
//! large solid sprites as run-length coding would, and noisy ones as that would not.

use fearless_simd::{Level, dispatch, prelude::*};

use super::Lane;
use super::keyed::old_or_new;
use crate::engine::{Format, Surface};
use crate::geometry::{Point, Rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strips<T: Lane> {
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

impl<F: Format> Surface<F> {
    /// Whether a sprite that covers `area` needs no clipping, and its last strip ends within the
    /// surface. A strip may reach past the sprite, where it writes back the pixels that it read.
    #[inline]
    pub(in crate::engine) fn has_room_for_strips(&self, area: Rect) -> bool {
        if area.is_empty() || !self.clip().contains_rect(area) {
            return false;
        }
        let end = self.index(Point::new(area.right, area.bottom - 1));
        end + Strips::<F::Pixel>::WIDTH <= self.pixels.len()
    }

    /// Does what `blit::copy_keyed` does, where there is room.
    #[inline]
    pub(in crate::engine) fn draw_strips(
        &mut self,
        strips: &Strips<F::Pixel>,
        at: Point,
        key: F::Pixel,
    ) {
        let start = self.index(at);
        let pitch = self.pitch();
        let target = &mut self.pixels[start..];
        dispatch!(Level::new(), simd => strips.draw_on(simd, target, pitch, key));
    }
}

impl<T: Lane> Strips<T> {
    const WIDTH: usize = size_of::<T::Strip>() / size_of::<T>();

    pub fn new<'a>(rows: impl Iterator<Item = &'a [T]>, key: T) -> Self {
        let mut strips = Self { solid: StripList::default(), keyed: StripList::default() };
        for (y, row) in rows.enumerate() {
            strips.cut_row(row, y, key);
        }
        strips
    }

    fn cut_row(&mut self, row: &[T], y: usize, key: T) {
        let mut covered = 0;
        while let Some(start) = (covered..row.len()).find(|&x| row[x] != key) {
            let end = (start..row.len()).find(|&x| row[x] == key).unwrap_or(row.len());
            if end - start < Self::WIDTH {
                self.keyed.push(row, start, y, key);
                covered = start + Self::WIDTH;
            } else {
                // The last strip of a long run overlaps the one before it.
                for x in (start..end).step_by(Self::WIDTH) {
                    self.solid.push(row, x.min(end - Self::WIDTH), y, key);
                }
                covered = end;
            }
        }
    }

    /// `target` starts at the sprite's top left.
    #[inline(always)]
    fn draw_on<S: Simd>(&self, simd: S, target: &mut [T], pitch: usize, key: T) {
        let start = |&[x, y]: &[u16; 2]| usize::from(y) * pitch + usize::from(x);
        for (place, strip) in self.solid.places.iter().zip(&self.solid.pixels) {
            let under = &mut target[start(place)..][..Self::WIDTH];
            T::Wide::from_slice(simd, strip.0.as_ref()).store_slice(under);
        }
        let key = T::Wide::splat(simd, key);
        for (place, strip) in self.keyed.places.iter().zip(&self.keyed.pixels) {
            let under = &mut target[start(place)..][..Self::WIDTH];
            old_or_new(simd, under, strip.0.as_ref(), key).store_slice(under);
        }
    }
}

impl<T: Lane> StripList<T> {
    /// Adds the strip that starts at column `x` of row `y`.
    fn push(&mut self, row: &[T], x: usize, y: usize, key: T) {
        let mut strip = T::Strip::default();
        for (offset, pixel) in strip.as_mut().iter_mut().enumerate() {
            *pixel = row.get(x + offset).copied().unwrap_or(key);
        }
        self.places.push([x as u16, y as u16]);
        self.pixels.push(Aligned(strip));
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{levels, noise};
    use super::*;
    use crate::engine::blit;
    use crate::engine::clip::Rows;

    const PITCH: usize = 200;

    /// Long solid runs in the first row, and long gaps in the second.
    fn two_rows<T: From<u16> + Copy>(width: usize, key: T) -> Vec<T> {
        let pixel = |(index, n): (usize, u16)| {
            let is_rare = n.is_multiple_of(40);
            let is_solid = if index < width { !is_rare } else { is_rare };
            if is_solid { T::from(n | 8) } else { key }
        };
        noise(1, 2 * width).into_iter().enumerate().map(pixel).collect()
    }

    fn compare<T: Lane + From<u16>>(level: Level) {
        let key = T::from(7);
        let background: Vec<T> = noise(2, 2 * PITCH);
        let mut solid_strips = 0;
        for width in 1..=130 {
            let source = &two_rows(width, key);
            let strips = Strips::new(source.chunks(width), key);
            solid_strips += strips.solid.places.len();
            for to in 0..32 {
                let mut expected = background.clone();
                let target = &mut expected[to..];
                let rows = Rows {
                    target,
                    target_pitch: PITCH,
                    source,
                    source_pitch: width,
                    width,
                    height: 2,
                };
                blit::copy_keyed(rows, key);
                let mut actual = background.clone();
                dispatch!(level, simd => strips.draw_on(simd, &mut actual[to..], PITCH, key));
                assert_eq!(actual, expected, "{level:?}, width {width}, offset {to}");
            }
        }
        assert!(solid_strips > 50, "the cases make only {solid_strips} solid strips");
    }

    #[test]
    fn equal_the_plain_loop_at_every_length_and_alignment() {
        for level in levels() {
            compare::<u16>(level);
            compare::<u32>(level);
        }
    }
}
