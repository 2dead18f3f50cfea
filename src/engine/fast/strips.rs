//! A sprite's solid pixels, cut in advance into strips along its rows.
//!
//! A long run of them is one strip, which is simply copied. The rest go in strips of 64 bytes that
//! hold some key. So a large solid sprite gets what run-length coding would give it, and a noisy
//! one still has no branch to mispredict.

use fearless_simd::{Level, dispatch, prelude::*};

use super::Lane;
use super::blend::{mix_keyed_on, mix_solid_on};
use super::keyed::old_or_new;
use crate::engine::clip::Rows;
use crate::engine::{Format, Sprite, Surface};
use crate::geometry::{Point, Rect};

/// No pixel is in two strips.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strips<T: Lane> {
    /// Where each run is, and its length, which is at least `WIDTH`.
    runs: Vec<(Place, u16)>,
    run_pixels: Vec<T>,
    keyed_places: Vec<Place>,
    /// One that passes the end of its row is padded with the key.
    keyed: Vec<Aligned<T::Strip>>,
}

/// Where a strip starts in its sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    x: u16,
    y: u16,
}

impl Place {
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

    /// The sprite's strips, if it has them and there is room.
    #[inline]
    pub(in crate::engine) fn strips_that_fit<'a>(
        &self,
        sprite: &'a Sprite<F>,
        at: Point,
    ) -> Option<&'a Strips<F::Pixel>> {
        sprite.strips.as_ref().filter(|_| self.has_room_for_strips(Rect::at(at, sprite.size())))
    }

    /// The pixels from `at` on, and the pitch.
    #[inline]
    pub(super) fn pixels_from(&mut self, at: Point) -> (&mut [F::Pixel], usize) {
        let start = self.index(at);
        let pitch = self.pitch();
        (&mut self.pixels[start..], pitch)
    }

    /// Does what `blit::copy_keyed` does, where there is room.
    #[inline]
    pub(in crate::engine) fn draw_strips(
        &mut self,
        strips: &Strips<F::Pixel>,
        at: Point,
        key: F::Pixel,
    ) {
        let (target, pitch) = self.pixels_from(at);
        dispatch!(Level::new(), simd => strips.draw_on(simd, target, pitch, key));
    }

    /// Does what `blend::mix_keyed` does, where there is room.
    pub(in crate::engine) fn mix_strips(
        &mut self,
        strips: &Strips<F::Pixel>,
        at: Point,
        key: F::Pixel,
        opacity: u8,
    ) {
        let (target, pitch) = self.pixels_from(at);
        dispatch!(Level::new(), simd => strips.mix_on(simd, target, pitch, key, opacity));
    }
}

impl<T: Lane> Strips<T> {
    const WIDTH: usize = size_of::<T::Strip>() / size_of::<T>();

    /// `None` if they would take over twice the memory of the pixels, as a narrow sprite's do.
    pub fn new<F: Format<Pixel = T>>(surface: &Surface<F>, key: T) -> Option<Self> {
        let mut strips = Self::default();
        for (y, row) in surface.rows().enumerate() {
            strips.cut_row(row, y, key);
        }
        let bytes = trim(&mut strips.runs)
            + trim(&mut strips.run_pixels)
            + trim(&mut strips.keyed_places)
            + trim(&mut strips.keyed);
        (bytes <= 2 * size_of_val(surface.pixels())).then_some(strips)
    }

    fn cut_row(&mut self, row: &[T], y: usize, key: T) {
        let mut covered = 0;
        while let Some(start) = (covered..row.len()).find(|&x| row[x] != key) {
            let end = (start..row.len()).find(|&x| row[x] == key).unwrap_or(row.len());
            if end - start >= Self::WIDTH {
                self.runs.push((Place::new(start, y), (end - start) as u16));
                self.run_pixels.extend(&row[start..end]);
                covered = end;
            } else {
                let mut strip = T::Strip::default();
                for (pixel, x) in strip.as_mut().iter_mut().zip(start..) {
                    *pixel = row.get(x).copied().unwrap_or(key);
                }
                self.keyed_places.push(Place::new(start, y));
                self.keyed.push(Aligned(strip));
                covered = start + Self::WIDTH;
            }
        }
    }

    #[inline(always)]
    fn runs(&self) -> impl Iterator<Item = (Place, &[T])> {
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

    /// Reads a little of what is under each strip. This short loop has many reads from memory under
    /// way at once, where the long one of a blend would wait for them a few at a time.
    #[inline(always)]
    fn fetch(&self, target: &mut [T], pitch: usize) {
        let mut sum = T::default();
        for (place, run) in self.runs() {
            let under = place.under(target, pitch, run.len());
            sum ^= under[0] ^ under[run.len() - 1];
        }
        for place in &self.keyed_places {
            sum ^= place.under(target, pitch, 1)[0];
        }
        std::hint::black_box(sum);
    }

    #[inline(always)]
    fn mix_on<S: Simd>(&self, simd: S, target: &mut [T], pitch: usize, key: T, opacity: u8) {
        self.fetch(target, pitch);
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

/// `target.copy_from_slice(run)` for 64 bytes or more. A store that straddles two cache lines is
/// slow, so only the first and last may. They overlap the aligned ones between them.
#[inline(always)]
fn copy_run<S: Simd, T: Lane>(simd: S, target: &mut [T], run: &[T]) {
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

#[cfg(test)]
mod tests {
    use super::super::testing::{levels, random_argb, random_pixels};
    use super::*;
    use crate::engine::{Color, Rgb565, Xrgb8888, blend, blit};
    use crate::geometry::Size;

    fn compare<F: Format>(level: Level) {
        let key = F::pack(Color::BLUE);
        let background = random_pixels::<F>(2, 300);
        let mut runs = 0;
        let mut keyed = 0;
        for width in 33..230 {
            let pixel = |argb: u32| if argb >> 24 < 40 { key } else { F::pack(Color::hex(argb)) };
            let row: Vec<_> = random_argb(width as u64, width).into_iter().map(pixel).collect();
            let surface = Surface::<F>::from_pixels(Size::new(width as i32, 1), row.clone());
            let Some(strips) = Strips::new(&surface, key) else { continue };
            runs += strips.runs.len();
            keyed += strips.keyed.len();
            for to in 0..32 {
                let mut expected = background.clone();
                let mut actual = background.clone();
                blend::mix_keyed::<F>(Rows::one(&mut expected[to..to + width], &row), key, 99);
                dispatch!(level, simd => strips.mix_on(simd, &mut actual[to..], 300, key, 99));
                assert_eq!(actual, expected, "mixed: {level:?}, width {width}, offset {to}");
                blit::copy_keyed(Rows::one(&mut expected[to..to + width], &row), key);
                dispatch!(level, simd => strips.draw_on(simd, &mut actual[to..], 300, key));
                assert_eq!(actual, expected, "copied: {level:?}, width {width}, offset {to}");
            }
        }
        assert!(runs > 50 && keyed > 50, "the cases make only {runs} runs and {keyed} others");
    }

    #[test]
    fn equal_the_plain_loops_at_every_length_and_alignment() {
        for level in levels() {
            compare::<Rgb565>(level);
            compare::<Xrgb8888>(level);
        }
    }
}
