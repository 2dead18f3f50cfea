//! An alpha sprite's visible pixels, cut in advance into strips of one vector.
//!
//! Most sprites are opaque within a soft edge. The opaque strips are copied, the empty space is
//! left out, and only the rest is blended.

use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use super::Lane;
use super::blend::over;
use super::channels::{Overlay, medium_len};
use super::strips::{Place, trim};
use crate::engine::{Color, Format, Surface, Xrgb8888};
use crate::geometry::Point;

/// Only opaque pixels are in two strips, and drawing those twice changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AlphaStrips<T> {
    opaque_places: Vec<Place>,
    opaque: Vec<T>,
    soft_places: Vec<Place>,
    /// What counts of each one's `Overlay`: two words for each pixel. A strip that passes the end
    /// of its row is padded with alpha 0.
    soft: Vec<u16>,
}

impl<F: Format> Surface<F> {
    /// Does what `blend::blend_rows` does for `Blend::Over`, where there is room for strips.
    #[inline]
    pub(in crate::engine) fn blend_strips(&mut self, strips: &AlphaStrips<F::Pixel>, at: Point) {
        let (target, pitch) = self.pixels_from(at);
        dispatch!(Level::new(), simd => strips.blend_on(simd, target, pitch));
    }
}

impl<T: Lane> AlphaStrips<T> {
    const WIDTH: usize = medium_len::<T>();

    /// `None` if nearly all of the sprite is soft, since whole rows are then quicker.
    pub fn new<F: Format<Pixel = T>>(argb: &Surface<Xrgb8888>) -> Option<Self> {
        let mut strips = Self::default();
        for (y, row) in argb.rows().enumerate() {
            strips.cut_row::<F>(row, y);
        }
        trim(&mut strips.opaque_places);
        trim(&mut strips.opaque);
        trim(&mut strips.soft_places);
        trim(&mut strips.soft);
        (4 * Self::WIDTH * strips.soft_places.len() < 3 * argb.pixels().len()).then_some(strips)
    }

    fn cut_row<F: Format<Pixel = T>>(&mut self, row: &[u32], y: usize) {
        let is_opaque = |pixel: &u32| pixel >> 24 == 255;
        let mut covered = 0;
        while let Some(x) = (covered..row.len()).find(|&x| row[x] >> 24 != 0) {
            let ahead = &row[x..row.len().min(x + Self::WIDTH)];
            let opaque_end = x + ahead.iter().take_while(|pixel| is_opaque(pixel)).count();
            // The last strip of an opaque run reaches back over the one before it.
            let start = opaque_end.saturating_sub(Self::WIDTH);
            if opaque_end > x && opaque_end >= Self::WIDTH && row[start..x].iter().all(is_opaque) {
                self.opaque_places.push(Place::new(start, y));
                self.opaque
                    .extend(row[start..opaque_end].iter().map(|&pixel| F::pack(Color::hex(pixel))));
                covered = opaque_end;
            } else {
                self.push_soft(ahead, Place::new(x, y));
                covered = x + Self::WIDTH;
            }
        }
    }

    fn push_soft(&mut self, pixels: &[u32], place: Place) {
        let mut padded = [0; 16];
        padded[..pixels.len()].copy_from_slice(pixels);
        let words: [[u16; 16]; 2] = dispatch!(Level::new(), simd => {
            Overlay::load::<T>(simd, &padded).0.map(Into::into)
        });
        self.soft_places.push(place);
        self.soft.extend(&words.as_flattened()[..2 * Self::WIDTH]);
    }

    /// `target` starts at the sprite's top left.
    #[inline(always)]
    fn blend_on<S: Simd>(&self, simd: S, target: &mut [T], pitch: usize) {
        // Stores need not wait for memory, and these fetch much of what the soft strips will read.
        for (place, strip) in self.opaque_places.iter().zip(self.opaque.chunks_exact(Self::WIDTH)) {
            let under = place.under(target, pitch, Self::WIDTH);
            T::Medium::from_slice(simd, strip).store_slice(under);
        }
        for (place, strip) in self.soft_places.iter().zip(self.soft.chunks_exact(2 * Self::WIDTH)) {
            let first = u16x16::from_slice(simd, &strip[..16]);
            let last = u16x16::from_slice(simd, &strip[strip.len() - 16..]);
            let under = place.under(target, pitch, Self::WIDTH);
            over::<S, T>(T::Medium::from_slice(simd, under), Overlay([first, last]))
                .store_slice(under);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{levels, random_argb, random_pixels};
    use super::*;
    use crate::engine::clip::Rows;
    use crate::engine::{Blend, Rgb565, blend};
    use crate::geometry::Size;

    fn compare<F: Format>(level: Level) {
        let mut opaque_strips = 0;
        for width in 1..200 {
            let source = random_argb(width as u64, width);
            let surface = Surface::from_pixels(Size::new(width as i32, 1), source.clone());
            let Some(strips) = AlphaStrips::new::<F>(&surface) else { continue };
            opaque_strips += strips.opaque_places.len();

            let mut expected = random_pixels::<F>(2, 240);
            let mut actual = expected.clone();
            blend::blend_rows::<F>(Rows::one(&mut expected[..width], &source), Blend::Over);
            dispatch!(level, simd => strips.blend_on(simd, &mut actual, 240));
            assert_eq!(actual, expected, "{level:?}, width {width}");
        }
        assert!(opaque_strips > 50, "the cases make only {opaque_strips} opaque strips");
    }

    #[test]
    fn equal_the_plain_loop_at_every_length() {
        for level in levels() {
            compare::<Rgb565>(level);
            compare::<Xrgb8888>(level);
        }
    }
}
