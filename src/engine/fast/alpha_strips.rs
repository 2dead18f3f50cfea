//! An alpha sprite's visible pixels, cut in advance into strips of one vector.
//!
//! Most sprites are opaque within a soft edge. The opaque strips are copied, the empty space is
//! left out, and only the rest is blended.

use fearless_simd::{Level, dispatch, prelude::*};

use super::Lane;
use super::blend::over;
use super::channels::medium_len;
use crate::engine::{Color, Format, Surface, Xrgb8888};
use crate::geometry::Point;

/// No two strips overlap. Each list of places gives a column and a row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AlphaStrips<T> {
    opaque_places: Vec<[u16; 2]>,
    opaque: Vec<T>,
    soft_places: Vec<[u16; 2]>,
    /// `0xAARRGGBB`. A strip that passes the end of its row is padded with alpha 0.
    soft: Vec<u32>,
}

impl<F: Format> Surface<F> {
    /// Does what `blend::blend_rows` does for `Blend::Over`, where there is room for strips.
    #[inline]
    pub(in crate::engine) fn blend_strips(&mut self, strips: &AlphaStrips<F::Pixel>, at: Point) {
        let start = self.index(at);
        let pitch = self.pitch();
        let target = &mut self.pixels[start..];
        dispatch!(Level::new(), simd => strips.blend_on(simd, target, pitch));
    }
}

impl<T: Lane> AlphaStrips<T> {
    const WIDTH: usize = medium_len::<T>();

    pub fn new<F: Format<Pixel = T>>(argb: &Surface<Xrgb8888>) -> Self {
        let mut strips = Self::default();
        for (y, row) in argb.rows().enumerate() {
            strips.cut_row::<F>(row, y);
        }
        strips.opaque_places.shrink_to_fit();
        strips.opaque.shrink_to_fit();
        strips.soft_places.shrink_to_fit();
        strips.soft.shrink_to_fit();
        strips
    }

    fn cut_row<F: Format<Pixel = T>>(&mut self, row: &[u32], y: usize) {
        let alpha = |pixel: u32| pixel >> 24;
        let mut covered = 0;
        while let Some(x) = (covered..row.len()).find(|&x| alpha(row[x]) != 0) {
            covered = x + Self::WIDTH;
            let strip = (x..covered).map(|x| row.get(x).copied().unwrap_or(0));
            if strip.clone().all(|pixel| alpha(pixel) == 255) {
                self.opaque_places.push([x as u16, y as u16]);
                self.opaque.extend(strip.map(|pixel| F::pack(Color::hex(pixel))));
            } else {
                self.soft_places.push([x as u16, y as u16]);
                self.soft.extend(strip);
            }
        }
    }

    /// `target` starts at the sprite's top left.
    #[inline(always)]
    fn blend_on<S: Simd>(&self, simd: S, target: &mut [T], pitch: usize) {
        let start = |&[x, y]: &[u16; 2]| usize::from(y) * pitch + usize::from(x);
        for (place, strip) in self.soft_places.iter().zip(self.soft.chunks_exact(Self::WIDTH)) {
            let under = &mut target[start(place)..][..Self::WIDTH];
            over::<S, T>(T::Medium::from_slice(simd, under), strip).store_slice(under);
        }
        for (place, strip) in self.opaque_places.iter().zip(self.opaque.chunks_exact(Self::WIDTH)) {
            let under = &mut target[start(place)..][..Self::WIDTH];
            T::Medium::from_slice(simd, strip).store_slice(under);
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
            let strips = AlphaStrips::new::<F>(&surface);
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
