//! The stretching blit, with its divisions taken out of the loop.
//!
//! Every row of the target takes the same columns of the sprite, so the columns go in a table.
//! Neighbouring rows often take the same row of the sprite too, so that row is stretched only once.

use fearless_simd::{dispatch, prelude::*, u8x16};

use super::keyed::{NARROW_BYTES, copy_keyed_on, fills_a_vector};
use super::{Lane, level};
use crate::engine::clip::Rows;
use crate::engine::stretch::under_center;
use crate::engine::{Format, Sprite, Surface};
use crate::geometry::{Point, Rect};

/// The most columns in one table. A wider target is drawn in bands, so nothing is allocated.
const BAND: usize = 256;

/// When a row is enlarged, the pixels of one vector all come from one vector of the sprite.
#[derive(Clone, Copy, Default)]
struct Shuffle {
    /// The column at which the sprite's vector starts.
    start: u16,
    /// For each byte of the result, the byte of the sprite's vector to take.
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

pub fn draw_stretched<F: Format>(surface: &mut Surface<F>, sprite: &Sprite<F>, to: Rect) -> bool {
    let visible = to.intersection(surface.clip());
    let width = visible.width() as usize;
    if surface.is_plain || !fills_a_vector::<F::Pixel>(width) || sprite.surface.pixels.is_empty() {
        return false;
    }
    // The bands are of equal width, so that the last is not too narrow for a vector.
    let bands = width.div_ceil(BAND) as i32;
    let side = |band: i32| visible.left + visible.width() * band / bands;
    for band in 0..bands {
        let band = Rect { left: side(band), right: side(band + 1), ..visible };
        dispatch!(level(), simd => surface.stretch_band(simd, sprite, to, band));
    }
    true
}

impl<F: Format> Surface<F> {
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
            copy_keyed_on(simd, Rows::one(self.row_within(band, y), &stretched), sprite.key);
        }
    }
}
