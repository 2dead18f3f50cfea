//! Clipping a blit. It is done once, before any pixel moves, so the inner loops check nothing.

use super::{Depth, Surface};
use crate::geometry::{Point, Rect, Size};

/// The part of a blit that shows. All of it is within both surfaces.
pub(super) struct Visible {
    /// Its top left in the source.
    pub from: Point,
    /// Its top left in the target.
    pub to: Point,
    pub size: Size,
}

/// Cuts a blit of `area` to what the `source` has and the target's `clip` allows.
#[inline]
pub(super) fn clip_blit(source: Rect, area: Rect, at: Point, clip: Rect) -> Option<Visible> {
    // How far each pixel moves. This saturates only if the blit lands far beyond any surface.
    let shift = at - area.top_left();
    let readable = area.intersection(source);
    let landing = readable.moved(shift).intersection(clip);
    if landing.is_empty() {
        return None;
    }
    Some(Visible { from: landing.top_left() - shift, to: landing.top_left(), size: landing.size() })
}

/// The pixels on both sides of a clipped blit. Each slice starts at its top left pixel.
pub(super) struct Rows<'a, Pixel, Source = Pixel> {
    pub target: &'a mut [Pixel],
    pub target_pitch: usize,
    pub source: &'a [Source],
    pub source_pitch: usize,
    pub width: usize,
    pub height: usize,
}

impl<Pixel, Source> Rows<'_, Pixel, Source> {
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
        let Visible { from, to, size } = clip_blit(source.rect(), area, at, self.clip())?;
        let start = self.index(to);
        Some(Rows {
            target_pitch: self.pitch(),
            target: &mut self.pixels[start..],
            source_pitch: source.pitch(),
            source: &source.pixels[source.index(from)..],
            width: size.width as usize,
            height: size.height as usize,
        })
    }
}
