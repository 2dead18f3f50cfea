//! Reading a sprite pixel by pixel, and building one in that way. `None` is a transparent pixel.

use super::key_clashes::{KeyClashes, choose_key};
use crate::engine::{Depth, Sprite, Surface, fast};
use crate::geometry::{Point, Rect, Size};

impl<D: Depth> Sprite<D> {
    /// The colour or index of a solid pixel, or `None` for one that is transparent or outside.
    pub fn get(&self, at: Point) -> Option<D::Value> {
        self.pixel(at).map(D::to_value)
    }

    /// Whether drawing the sprite draws this pixel.
    pub fn is_solid(&self, at: Point) -> bool {
        self.pixel(at).is_some()
    }

    /// The stored value of a solid pixel.
    #[inline]
    pub(super) fn pixel(&self, at: Point) -> Option<D::Pixel> {
        if !self.surface.rect().contains(at) {
            return None;
        }
        let pixel = self.surface.pixels[self.surface.index(at)];
        if pixel != self.key {
            return Some(pixel);
        }
        self.clashes.contains(at).then_some(pixel)
    }

    /// `pixels` go row by row. The sprite's key is `wanted_key`, unless a solid pixel has that.
    pub(in crate::engine) fn from_pixels(
        size: Size,
        wanted_key: D::Pixel,
        pixels: impl Iterator<Item = Option<D::Pixel>> + Clone,
    ) -> Self {
        let key = choose_key::<D>(wanted_key, pixels.clone().flatten());
        Self::with_key(size, key, pixels)
    }

    /// `pixels` go row by row.
    pub(super) fn with_key(
        size: Size,
        key: D::Pixel,
        pixels: impl Iterator<Item = Option<D::Pixel>>,
    ) -> Self {
        let mut stored = Vec::with_capacity((size.width * size.height) as usize);
        let mut clashes = Vec::new();
        for (at, pixel) in Rect::from(size).points().zip(pixels) {
            stored.push(pixel.unwrap_or(key));
            if pixel == Some(key) {
                clashes.push(at);
            }
        }
        let surface = Surface::from_pixels(size, stored);
        let cache = fast::sprite_cache(&surface, key);
        Self { surface, key, clashes: KeyClashes::from_places(clashes), cache }
    }
}
