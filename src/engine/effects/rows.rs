//! Direct access to a surface's pixels, for an effect that has a loop of its own.

use crate::engine::{Depth, Surface};

impl<D: Depth> Surface<D> {
    /// Every pixel, to write directly. The clip does not apply.
    #[doc(alias("Lock", "SDL_LockSurface"))]
    pub fn pixels_mut(&mut self) -> &mut [D::Pixel] {
        &mut self.pixels
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[D::Pixel]> {
        // A surface may have no width, and a slice cannot be cut into chunks of 0.
        self.pixels.chunks_exact(self.pitch().max(1))
    }

    /// The rows, from the top, to write directly. The clip does not apply.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [D::Pixel]> {
        let pitch = self.pitch().max(1);
        self.pixels.chunks_exact_mut(pitch)
    }
}
