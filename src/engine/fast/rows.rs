//! A surface's pixels as slices, so that a loop needs no index for each pixel.

use crate::engine::{Depth, Surface};
use crate::geometry::{Point, Rect};

/// The pixels on both sides of a clipped blit. Each slice starts at its top left pixel.
pub(super) struct Rows<'a, Pixel, Source = Pixel> {
    pub target: &'a mut [Pixel],
    pub target_pitch: usize,
    pub source: &'a [Source],
    pub source_pitch: usize,
    pub width: usize,
    pub height: usize,
}

impl<'a, Pixel, Source> Rows<'a, Pixel, Source> {
    /// A single row, as long as `target`.
    #[inline(always)]
    pub fn one(target: &'a mut [Pixel], source: &'a [Source]) -> Self {
        Self { width: target.len(), height: 1, target, target_pitch: 0, source, source_pitch: 0 }
    }

    /// A row of the target, and the row of the source that lands on it.
    #[inline(always)]
    pub fn row(&mut self, y: usize) -> (&mut [Pixel], &[Source]) {
        let to = y * self.target_pitch;
        let from = y * self.source_pitch;
        (&mut self.target[to..to + self.width], &self.source[from..from + self.width])
    }
}

impl<D: Depth> Surface<D> {
    /// The rows that a blit of `area` to `at` involves, or `None` if none of it shows.
    #[inline]
    pub(super) fn clipped_rows<'a, Source: Depth>(
        &'a mut self,
        source: &'a Surface<Source>,
        area: Rect,
        at: Point,
    ) -> Option<Rows<'a, D::Pixel, Source::Pixel>> {
        let shift = at - area.top_left();
        let visible = self.clip_copy(source.rect(), area, shift);
        if visible.is_empty() {
            return None;
        }
        let (target, target_pitch) = self.pixels_from(visible.top_left());
        Some(Rows {
            target,
            target_pitch,
            source: &source.pixels[source.index(visible.top_left() - shift)..],
            source_pitch: source.pitch(),
            width: visible.width() as usize,
            height: visible.height() as usize,
        })
    }

    /// The pixels from `at` to the end of the surface, and the pitch.
    #[inline]
    pub(super) fn pixels_from(&mut self, at: Point) -> (&mut [D::Pixel], usize) {
        let start = self.index(at);
        let pitch = self.pitch();
        (&mut self.pixels[start..], pitch)
    }

    /// The pixels of row `y` that are in `visible`, which has been clipped already.
    #[inline]
    pub(super) fn row_within(&mut self, visible: Rect, y: i32) -> &mut [D::Pixel] {
        let start = self.index(Point::new(visible.left, y));
        let end = self.index(Point::new(visible.right, y));
        &mut self.pixels[start..end]
    }
}
