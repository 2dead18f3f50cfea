//! The stretching blit, with its divisions taken out of the loop.
//!
//! Every row takes the same columns of the sprite, so those go in a table. Neighbouring rows often
//! take the same row of it too, so that is stretched once and then copied to each.

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use super::Lane;
use super::keyed::{NARROW_BYTES, copy_keyed_on};
use crate::engine::clip::Rows;
use crate::engine::stretch::under_center;
use crate::engine::{Format, Sprite, Surface};
use crate::geometry::{Point, Rect};

/// The most columns in one table. A wider target is drawn in bands, so nothing is allocated.
const BAND: usize = 256;

/// When a row is enlarged, the pixels of one vector all come from one vector of the sprite.
#[derive(Clone, Copy, Default)]
struct Shuffle {
    /// The column at which that starts.
    start: u16,
    /// Which of its bytes each byte of the result is.
    bytes: [u8; NARROW_BYTES],
}

impl Shuffle {
    /// `columns` rise by at most one at a time, and the sprite is at least a vector wide.
    fn new<T>(columns: &[u16], sprite_width: usize) -> Self {
        let pixel_bytes = size_of::<T>();
        let start = usize::from(columns[0]).min(sprite_width - NARROW_BYTES / pixel_bytes);
        let mut bytes = [0; NARROW_BYTES];
        for (pixel, &column) in bytes.chunks_exact_mut(pixel_bytes).zip(columns) {
            for (byte, offset) in pixel.iter_mut().zip(0..) {
                *byte = ((usize::from(column) - start) * pixel_bytes) as u8 + offset;
            }
        }
        Self { start: start as u16, bytes }
    }

    #[inline(always)]
    fn apply<S: Simd, T: Lane>(&self, simd: S, source: &[T], target: &mut [T]) {
        let pixels = T::Narrow::from_slice(simd, &source[self.start.into()..][..target.len()]);
        pixels.swizzle_dyn_within_blocks(u8x16::load_array(simd, self.bytes)).store_slice(target);
    }
}

impl<F: Format> Surface<F> {
    /// Does what `draw_sampled` does for a stretch. `visible` is at least a vector wide.
    pub(in crate::engine) fn stretch_by_table(
        &mut self,
        sprite: &Sprite<F>,
        to: Rect,
        visible: Rect,
    ) {
        if sprite.surface.pixels.is_empty() {
            return;
        }
        // Bands of equal width, so that the last is not too narrow for a vector.
        let bands = (visible.width() as usize).div_ceil(BAND) as i32;
        let side = |band: i32| visible.left + visible.width() * band / bands;
        for band in 0..bands {
            let band = Rect { left: side(band), right: side(band + 1), ..visible };
            dispatch!(Level::new(), simd => self.stretch_band(simd, sprite, to, band));
        }
    }

    #[inline(always)]
    fn stretch_band<S: Simd>(&mut self, simd: S, sprite: &Sprite<F>, to: Rect, band: Rect) {
        let size = sprite.size();
        let width = band.width() as usize;
        let mut columns = [0; BAND];
        for (column, x) in columns.iter_mut().zip(band.left..band.right) {
            *column = under_center(x, to.left, to.right, size.width) as u16;
        }
        let columns = &columns[..width];

        let lanes = NARROW_BYTES / size_of::<F::Pixel>();
        let is_enlarged = (lanes as i32..=to.width()).contains(&size.width);
        let mut shuffles = [Shuffle::default(); BAND / 4];
        let shuffles = &mut shuffles[..if is_enlarged { width.div_ceil(lanes) } else { 0 }];
        for (shuffle, columns) in shuffles.iter_mut().zip(columns.chunks(lanes)) {
            *shuffle = Shuffle::new::<F::Pixel>(columns, size.width as usize);
        }

        let mut stretched = [sprite.key; BAND];
        let mut stretched_row = None;
        for y in band.top..band.bottom {
            let row = under_center(y, to.top, to.bottom, size.height);
            let source = &sprite.surface.pixels[sprite.surface.index(Point::new(0, row))..];
            if stretched_row != Some(row) && is_enlarged {
                for (shuffle, vector) in shuffles.iter().zip(stretched.chunks_exact_mut(lanes)) {
                    shuffle.apply(simd, source, vector);
                }
            } else if stretched_row != Some(row) {
                for (pixel, &column) in stretched.iter_mut().zip(columns) {
                    *pixel = source[usize::from(column)];
                }
            }
            stretched_row = Some(row);
            let start = self.index(Point::new(band.left, y));
            let rows = Rows::one(&mut self.pixels[start..start + width], &stretched);
            copy_keyed_on(simd, rows, sprite.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{levels, random_pixels};
    use super::*;
    use crate::engine::{Rgb565, Xrgb8888};
    use crate::geometry::Size;

    fn compare<F: Format>(sprite_width: i32, width: i32) {
        let pixels = random_pixels::<F>(1, 3 * sprite_width as usize);
        let key = F::unpack(pixels[1]);
        let sprite =
            Sprite::from_surface(Surface::from_pixels(Size::new(sprite_width, 3), pixels), key);
        let blank = Surface::<F>::new(Size::new(600, 5)).unwrap();
        let to = Rect::new(-3, 0, width, 5);
        let visible = to.intersection(blank.rect());
        let mut expected = blank.clone();
        expected.draw_sampled(&sprite, visible, |Point { x, y }| {
            Point::new(under_center(x, -3, width, sprite_width), under_center(y, 0, 5, 3))
        });
        let mut actual = blank.clone();
        actual.stretch_by_table(&sprite, to, visible);
        assert!(actual == expected, "{sprite_width} to {width}");
        for level in levels().into_iter().filter(|_| width <= BAND as i32) {
            let mut actual = blank.clone();
            dispatch!(level, simd => actual.stretch_band(simd, &sprite, to, visible));
            assert!(actual == expected, "{level:?}, {sprite_width} to {width}");
        }
    }

    #[test]
    fn equals_the_plain_loop_whether_it_shrinks_or_enlarges() {
        for sprite_width in (1..20).chain([100, 700]) {
            for width in (8..40).chain([97, 255, 256, 257, 513, 900]) {
                compare::<Rgb565>(sprite_width, width);
                compare::<Xrgb8888>(sprite_width, width);
            }
        }
    }
}
