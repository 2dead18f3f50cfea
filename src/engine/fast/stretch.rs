//! Fetching the rows of a sprite that is stretched or mirrored, but not turned.
//!
//! Every row of the target takes the same columns of the sprite, so the columns go in a table.
//! Neighbouring rows often take the same row of the sprite too, so that row is stretched only once.

use fearless_simd::{dispatch, prelude::*, u8x16};

use super::keyed::{NARROW_BYTES, copy_keyed_rows};
use super::rows::Rows;
use super::strips::Aligned;
use super::{Lane, level};
use crate::engine::effects::stretch::under_center;
use crate::engine::{Depth, Sprite, Surface};
use crate::geometry::{Point, Rect};

/// The most columns in one table. A wider target is drawn in bands, so nothing is allocated.
const BAND: usize = 256;

/// Unless a row is shrunk, the pixels of one vector all come from one vector of the sprite.
#[derive(Clone, Copy, Default)]
struct Shuffle {
    /// The column at which the sprite's vector starts.
    start: u16,
    /// For each byte of the result, the byte of the sprite's vector to take.
    bytes: [u8; NARROW_BYTES],
}

impl Shuffle {
    /// `columns` are within one vector's width, and the sprite is at least that wide.
    fn new<T>(columns: &[u16], sprite_width: usize) -> Self {
        let pixel_bytes = size_of::<T>();
        let leftmost = usize::from(columns[0].min(columns[columns.len() - 1]));
        let start = leftmost.min(sprite_width - NARROW_BYTES / pixel_bytes);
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
        let start = usize::from(self.start);
        let pixels = T::Narrow::from_slice(simd, &source[start..start + target.len()]);
        pixels.swizzle_dyn_within_blocks(u8x16::load_array(simd, self.bytes)).store_slice(target);
    }
}

pub fn draw_stretched<D: Depth<Pixel: Lane>>(
    surface: &mut Surface<D>,
    sprite: &Sprite<D>,
    to: Rect,
) {
    if sprite.surface.pixels.is_empty() || !sprite.clashes.is_empty() {
        return surface.with_plain_loops(|surface| surface.draw_stretched(sprite, to));
    }
    let column_of = |x| under_center(x, to.left, to.right, sprite.size().width);
    let row_of = |y| under_center(y, to.top, to.bottom, sprite.size().height);
    let visible = to.intersection(surface.clip());
    let copy = |rows: Rows<D::Pixel>| copy_keyed_rows(rows, sprite.key);
    draw_upright(surface, &sprite.surface, visible, copy, column_of, row_of);
}

/// `column_of` gives the sprite's column for an x of the target, and `row_of` its row for a y.
pub(super) fn draw_upright<D: Depth, Stored: Depth<Pixel: Lane>>(
    surface: &mut Surface<D>,
    stored: &Surface<Stored>,
    visible: Rect,
    combine: impl Fn(Rows<D::Pixel, Stored::Pixel>),
    column_of: impl Fn(i32) -> i32,
    row_of: impl Fn(i32) -> i32,
) {
    for left in (visible.left..visible.right).step_by(BAND) {
        let band = Rect { left, right: visible.right.min(left + BAND as i32), ..visible };
        dispatch!(level(), simd => {
            draw_band(simd, surface, stored, band, &combine, &column_of, &row_of)
        });
    }
}

#[inline(always)]
fn draw_band<S: Simd, D: Depth, Stored: Depth<Pixel: Lane>>(
    simd: S,
    surface: &mut Surface<D>,
    stored: &Surface<Stored>,
    band: Rect,
    combine: impl Fn(Rows<D::Pixel, Stored::Pixel>),
    column_of: impl Fn(i32) -> i32,
    row_of: impl Fn(i32) -> i32,
) {
    let width = band.width() as usize;
    let mut columns = [0; BAND];
    for (column, x) in columns.iter_mut().zip(band.left..band.right) {
        *column = column_of(x) as u16;
    }
    let columns = &columns[..width];

    let lanes = NARROW_BYTES / size_of::<Stored::Pixel>();
    let is_unshrunk = columns.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1);
    let can_shuffle = is_unshrunk && stored.pitch() >= lanes;
    let mut shuffles = [Shuffle::default(); BAND / 4];
    let shuffles = &mut shuffles[..if can_shuffle { width.div_ceil(lanes) } else { 0 }];
    for (shuffle, columns) in shuffles.iter_mut().zip(columns.chunks(lanes)) {
        *shuffle = Shuffle::new::<Stored::Pixel>(columns, stored.pitch());
    }

    let Aligned(fetched) = &mut Aligned([Stored::Pixel::default(); BAND]);
    let mut y = band.top;
    while y < band.bottom {
        let row = row_of(y);
        let source = &stored.pixels[stored.index(Point::new(0, row))..];
        if can_shuffle {
            for (shuffle, vector) in shuffles.iter().zip(fetched.chunks_exact_mut(lanes)) {
                shuffle.apply(simd, source, vector);
            }
        } else {
            for (pixel, &column) in fetched.iter_mut().zip(columns) {
                *pixel = source[usize::from(column)];
            }
        }
        let height = 1 + (y + 1..band.bottom).take_while(|&next| row_of(next) == row).count();
        let (target, target_pitch) = surface.pixels_from(Point::new(band.left, y));
        let rows = Rows { target, target_pitch, source: fetched, source_pitch: 0, width, height };
        combine(rows);
        y += height as i32;
    }
}
