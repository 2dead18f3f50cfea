//! New sprites from an old one: a frame of a sheet, a turned copy, or a copy in other colours.

use anyhow::Result;

use crate::engine::{Depth, Sprite};
use crate::geometry::{Point, Rect, Sampler, Size, Transform};

impl<D: Depth> Sprite<D> {
    /// One frame of a sheet, as a sprite of its own. `area` is cut to the sheet.
    #[must_use]
    pub fn frame(&self, area: Rect) -> Self {
        let area = area.intersection(self.surface.rect());
        self.resampled(area.size(), |at| at + area.top_left())
    }

    /// Every whole cell of a sheet, row by row. For a sheet with a margin or spacing, take the
    /// [`frame`](Self::frame) of each of [`Rect::spaced_cells`].
    pub fn frames(&self, cell: Size) -> Vec<Self> {
        self.surface.rect().cells(cell).map(|area| self.frame(area)).collect()
    }

    /// A mirrored, scaled or rotated copy, made by taking the nearest pixel. The copy holds the
    /// pixels of [`Transform::bounds`].
    ///
    /// # Errors
    /// Fails if the transform flattens the sprite or makes it larger than [`Size`]'s limits.
    pub fn transformed(&self, transform: Transform) -> Result<Self> {
        let transform = transform.fitted(self.size());
        let sampler = Sampler::new(transform)?;
        let bounds = transform.bounds();
        bounds.size().checked_area()?;
        Ok(self.resampled(bounds.size(), |at| sampler.source_of(at + bounds.top_left())))
    }

    /// A copy with each solid pixel's colour or index changed, such as for a second player. Those
    /// pixels stay solid whatever they become.
    #[must_use]
    pub fn recolored(&self, change: impl Fn(D::Value) -> D::Value) -> Self {
        // The new pixels are read twice, and the user's closure should run only once for each.
        let mut pixels = Vec::new();
        for at in self.surface.rect().points() {
            pixels.push(self.get(at).map(|old| D::to_pixel(change(old))));
        }
        Self::from_pixels(self.size(), self.key, pixels.iter().copied())
    }

    /// A sprite of `size` that takes each pixel from the point of this one that `source` gives.
    fn resampled(&self, size: Size, source: impl Fn(Point) -> Point) -> Self {
        let pixels = Rect::from(size).points().map(|at| self.pixel(source(at)));
        Self::with_key(size, self.key, pixels)
    }
}
