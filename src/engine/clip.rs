//! Clipping, which means drawing only the part that shows.
//!
//! A ship may hang over the edge of the screen. A loop could test every pixel, as `plot` does. It
//! is quicker to work out the visible rectangle once, and then to loop over that alone.
//!
//! `Rect::intersection` gives the part that two rectangles share. Its left is the larger of the two
//! lefts, its right is the smaller of the two rights, and so on.

use super::{Depth, Surface};
use crate::geometry::{Point, Rect};

impl<D: Depth> Surface<D> {
    /// Confines drawing to `clip`. Pass [`rect`](Self::rect) to draw anywhere again.
    #[doc(alias("SetClipper", "SDL_SetClipRect"))]
    pub fn set_clip(&mut self, clip: Rect) {
        self.clip = clip.intersection(self.rect());
    }

    /// The rectangle that drawing is confined to. At first it is the whole surface.
    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// Clips a copy from another surface to this one. The copy takes `area` out of the rectangle
    /// `source`, and moves it by `shift`. The result is the rectangle of this surface that changes.
    #[inline]
    pub(super) fn clip_copy(&self, source: Rect, area: Rect, shift: Point) -> Rect {
        let readable = area.intersection(source);
        let landing = readable.moved(shift);
        landing.intersection(self.clip)
    }
}
