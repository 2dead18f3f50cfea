//! Blits: copying rectangles of pixels.

use super::clip::{Visible, clip_blit};
use super::{Depth, Surface, fast};
use crate::geometry::{Point, Rect};

impl<D: Depth> Surface<D> {
    /// Copies `area` of `source` so that the area's top left lands on `at`.
    #[doc(alias("BltFast", "SDL_BlitSurface"))]
    pub fn blit(&mut self, source: &Self, area: Rect, at: Point) {
        let Some(mut rows) = self.clipped_rows(source, area, at) else { return };
        for y in 0..rows.height {
            let (target, source) = rows.row(y);
            target.copy_from_slice(source);
        }
    }

    /// Like [`blit`](Self::blit), but leaves out the pixels of the `key` colour or index.
    ///
    /// The key is compared after packing, so at 16 bits near-black counts as black.
    ///
    /// ```
    /// # use retroblit::{Color, Point, Rgb565, Size, Surface};
    /// let mut ship = Surface::<Rgb565>::new(Size::new(2, 1))?;
    /// ship.plot(Point::new(1, 0), Color::RED);
    /// let mut sky = Surface::new(Size::new(2, 1))?;
    /// sky.clear(Color::BLUE);
    /// sky.blit_keyed(&ship, ship.rect(), Point::ZERO, Color::BLACK);
    /// assert_eq!(sky.pixels(), [0x001F, 0xF800]);
    /// # anyhow::Ok(())
    /// ```
    #[doc(alias("DDBLTFAST_SRCCOLORKEY", "SDL_SetColorKey"))]
    pub fn blit_keyed(&mut self, source: &Self, area: Rect, at: Point, key: D::Value) {
        self.copy_keyed(source, area, at, D::to_pixel(key));
    }

    /// The keyed blit: every source pixel that is not `key` replaces the pixel under it.
    #[inline]
    pub(super) fn copy_keyed(&mut self, source: &Self, area: Rect, at: Point, key: D::Pixel) {
        if fast::copy_keyed(self, source, area, at, key) {
            return;
        }
        let Some(mut rows) = self.clipped_rows(source, area, at) else { return };
        for y in 0..rows.height {
            let (target, source) = rows.row(y);
            for (old, &new) in target.iter_mut().zip(source) {
                if new != key {
                    *old = new;
                }
            }
        }
    }

    /// Copies `area` of this surface to `at`. The two places may overlap, as they do in scrolling.
    pub fn blit_within(&mut self, area: Rect, at: Point) {
        let Some(Visible { from, to, size }) = clip_blit(self.rect(), area, at, self.clip()) else {
            return;
        };
        for step in 0..size.height {
            // Moving down starts at the bottom, so that no row is overwritten before it is read.
            let y = if to.y > from.y { size.height - 1 - step } else { step };
            let source = self.index(from + Point::new(0, y));
            let target = self.index(to + Point::new(0, y));
            self.pixels.copy_within(source..source + size.width as usize, target);
        }
    }
}
