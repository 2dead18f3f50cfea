//! The keyed blit.
//!
//! To blit is to copy a rectangle of pixels. A ship is not a rectangle, so its picture has a
//! background in one colour, which is called the key. Pixels of that colour are not copied.

use super::{Depth, Surface, fast};
use crate::geometry::{Point, Rect};

impl<D: Depth> Surface<D> {
    /// Every pixel in `area` of `source` replaces the pixel that it lands on, unless it is the key.
    pub(super) fn copy_keyed(&mut self, source: &Self, area: Rect, at: Point, key: D::Pixel) {
        if fast::copy_keyed(self, source, area, at, key) {
            return;
        }
        // Each pixel moves as far as the area's top left does.
        let shift = at - area.top_left();
        // Leave out whatever would land off this surface. clip.rs shows how.
        let visible = self.clip_copy(source.rect(), area, shift);
        for y in visible.top..visible.bottom {
            for x in visible.left..visible.right {
                let to = self.index(Point::new(x, y));
                let from = source.index(Point::new(x, y) - shift);
                if source.pixels[from] != key {
                    self.pixels[to] = source.pixels[from];
                }
            }
        }
    }

    /// Copies `area` of `source` so that the area's top left lands on `at`. It leaves out the
    /// pixels of the `key` colour.
    ///
    /// The key is compared after packing, so at 16 bits near-black counts as black.
    ///
    /// ```
    /// # use retroblit::{Color, Point, Size, Surface};
    /// let mut ship: Surface = Surface::new(Size::new(2, 1))?;
    /// ship.plot(Point::new(1, 0), Color::RED);
    /// let mut sky = Surface::new(Size::new(2, 1))?;
    /// sky.clear(Color::BLUE);
    /// sky.blit_keyed(&ship, ship.rect(), Point::ZERO, Color::BLACK);
    /// assert_eq!(sky.pixels(), [0x0000FF, 0xFF0000]);
    /// # anyhow::Ok(())
    /// ```
    #[doc(alias("DDBLTFAST_SRCCOLORKEY", "SDL_SetColorKey"))]
    pub fn blit_keyed(&mut self, source: &Self, area: Rect, at: Point, key: D::Value) {
        self.copy_keyed(source, area, at, D::to_pixel(key));
    }
}
