//! Blits with no key: from another surface, and within one surface to scroll it.

use crate::engine::{Depth, Surface, fast};
use crate::geometry::{Point, Rect};

impl<D: Depth> Surface<D> {
    /// Copies `area` of `source` so that the area's top left lands on `at`.
    #[doc(alias("BltFast", "SDL_BlitSurface"))]
    pub fn blit(&mut self, source: &Self, area: Rect, at: Point) {
        if fast::blit(self, source, area, at) {
            return;
        }
        let shift = at - area.top_left();
        let visible = self.clip_copy(source.rect(), area, shift);
        for y in visible.top..visible.bottom {
            for x in visible.left..visible.right {
                let to = self.index(Point::new(x, y));
                let from = source.index(Point::new(x, y) - shift);
                self.pixels[to] = source.pixels[from];
            }
        }
    }

    /// Copies `area` of this surface to `at`. The two places may overlap, as they do in scrolling.
    pub fn blit_within(&mut self, area: Rect, at: Point) {
        if fast::blit_within(self, area, at) {
            return;
        }
        let shift = at - area.top_left();
        let visible = self.clip_copy(self.rect(), area, shift);
        // Start at the side that the picture moves towards, to read each pixel before it changes.
        for row in 0..visible.height() {
            let y = if shift.y > 0 { visible.bottom - 1 - row } else { visible.top + row };
            for column in 0..visible.width() {
                let x =
                    if shift.x > 0 { visible.right - 1 - column } else { visible.left + column };
                let to = self.index(Point::new(x, y));
                let from = self.index(Point::new(x, y) - shift);
                self.pixels[to] = self.pixels[from];
            }
        }
    }
}
