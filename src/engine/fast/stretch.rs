//! The stretching blit, with its divisions taken out of the loop.
//!
//! Every row takes the same columns of the sprite, so those go in a table. Neighbouring rows often
//! take the same row of it too, so that is stretched once and then copied to each.

use fearless_simd::{Level, dispatch, prelude::*};

use super::keyed::copy_keyed_on;
use crate::engine::clip::Rows;
use crate::engine::stretch::under_center;
use crate::engine::{Format, Sprite, Surface};
use crate::geometry::{Point, Rect};

/// The most columns in one table. A wider target is drawn in bands, so nothing is allocated.
const BAND: usize = 256;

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
        let mut columns = [0_u16; BAND];
        for (column, x) in columns.iter_mut().zip(band.left..band.right) {
            *column = under_center(x, to.left, to.right, size.width) as u16;
        }

        let mut stretched = [sprite.key; BAND];
        let mut stretched_row = None;
        for y in band.top..band.bottom {
            let row = under_center(y, to.top, to.bottom, size.height);
            if stretched_row != Some(row) {
                let source = &sprite.surface.pixels[sprite.surface.index(Point::new(0, row))..];
                for (pixel, &column) in stretched.iter_mut().zip(&columns[..width]) {
                    *pixel = source[usize::from(column)];
                }
                stretched_row = Some(row);
            }
            let start = self.index(Point::new(band.left, y));
            let rows = Rows::one(&mut self.pixels[start..start + width], &stretched);
            copy_keyed_on(simd, rows, sprite.key);
        }
    }
}
