//! A glyph that needs no clipping.

use crate::engine::{Format, Surface};
use crate::geometry::Point;

impl<F: Format> Surface<F> {
    /// Does what plotting each point at `corner + point` does, if all are within the clip.
    #[inline]
    pub(in crate::engine) fn plot_unclipped(
        &mut self,
        corner: Point,
        points: &[Point],
        pixel: F::Pixel,
    ) {
        let start = self.index(corner);
        let pitch = self.pitch();
        let target = &mut self.pixels[start..];
        for point in points {
            target[point.y as usize * pitch + point.x as usize] = pixel;
        }
    }
}
