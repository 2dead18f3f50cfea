//! Sprites: pictures made ready to draw, with the choice of transparent pixels made on loading.

use anyhow::Result;

use super::picture::{Cutout, spare_value};
use super::{ColorKey, Depth, Format, Picture, Surface, Xrgb8888, fast};
use crate::geometry::{Point, Rect, Sampler, Size, Transform};

/// A picture in a surface's format, each of whose pixels is either solid or transparent.
///
/// ```
/// # use retroblit::{ColorKey, Point, Size, Sprite, Surface};
/// let ship: Sprite = Sprite::load("assets/circlecol1.bmp", ColorKey::default())?;
/// let mut surface = Surface::new(Size::new(320, 200))?;
/// surface.draw(&ship, Point::new(100, 50));
/// assert!(!ship.is_solid(Point::ZERO));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite<D: Depth = Xrgb8888> {
    pub(super) surface: Surface<D>,
    /// The value of the transparent pixels.
    pub(super) key: D::Pixel,
    /// The pixels that have the key's value and are solid all the same, in sorted order. There are
    /// none unless the picture leaves no value free, as one with all 256 indices does.
    pub(super) solid_keys: Vec<Point>,
    /// What `fast/` works out in advance. The plain loops do not use it.
    pub(super) cache: fast::SpriteCache<D::Pixel>,
}

impl<D: Depth> Surface<D> {
    /// Draws a sprite's solid pixels, with its top left on `at`.
    #[doc(alias("DDBltFast", "SDL_BlitSurface"))]
    pub fn draw(&mut self, sprite: &Sprite<D>, at: Point) {
        for &offset in &sprite.solid_keys {
            self.plot(at + offset, |_, _| D::to_value(sprite.key));
        }
        if fast::draw(self, sprite, at) {
            return;
        }
        self.copy_keyed(&sprite.surface, sprite.surface.rect(), at, sprite.key);
    }
}

/// For a sprite at 8 bits, see [`Palette::sprite`](super::Palette::sprite).
impl<F: Format> Sprite<F> {
    /// Reads a BMP or PNG file: [`Picture::load`], then [`new`](Self::new).
    ///
    /// # Errors
    /// Fails where [`Picture::load`] does.
    #[doc(alias("DDCreateSurface", "SDL_LoadBMP"))]
    pub fn load(path: impl AsRef<std::path::Path>, key: ColorKey) -> Result<Self> {
        Ok(Self::new(&Picture::load(path)?, key))
    }

    /// Makes a sprite from a picture. A pixel is transparent if it has the `key` colour, or an
    /// alpha under 128. In a faint picture, where no alpha reaches 128, the limit is half of the
    /// strongest alpha.
    pub fn new(picture: &Picture, key: ColorKey) -> Self {
        Self::with_alpha_threshold(picture, key, picture.usual_alpha(picture.size().into()))
    }

    /// Like [`new`](Self::new), but a pixel is transparent if its alpha is under `threshold`.
    pub fn with_alpha_threshold(picture: &Picture, key: ColorKey, threshold: u8) -> Self {
        Self::cut_out(picture, Cutout::new::<F>(picture, key, Some(threshold)))
    }

    pub(crate) fn cut_out(picture: &Picture, cutout: Cutout) -> Self {
        let solid = |pixel| cutout.is_solid(pixel).then(|| F::pack(pixel.0));
        Self::from_pixels(
            picture.size(),
            cutout.key_pixel::<F>(picture),
            picture.pixels().map(solid),
        )
    }
}

impl<D: Depth> Sprite<D> {
    /// Turns something that you drew into a sprite. It is transparent where it has the `key` colour
    /// or index.
    pub fn from_surface(surface: Surface<D>, key: D::Value) -> Self {
        let key = D::to_pixel(key);
        Self { cache: fast::sprite_cache(&surface, key), surface, key, solid_keys: Vec::new() }
    }

    /// `pixels` go row by row, with `None` for each transparent one.
    pub(super) fn from_pixels(
        size: Size,
        key: D::Pixel,
        pixels: impl Iterator<Item = Option<D::Pixel>>,
    ) -> Self {
        let mut stored = Vec::with_capacity((size.width * size.height) as usize);
        let mut solid_keys = Vec::new();
        for (at, pixel) in Rect::from(size).points().zip(pixels) {
            stored.push(pixel.unwrap_or(key));
            if pixel == Some(key) {
                solid_keys.push(at);
            }
        }
        solid_keys.sort_unstable();
        let surface = Surface::from_pixels(size, stored);
        Self { cache: fast::sprite_cache(&surface, key), surface, key, solid_keys }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.surface.size()
    }

    /// The colour or index of a solid pixel, or `None` for one that is transparent or outside.
    pub fn get(&self, at: Point) -> Option<D::Value> {
        self.pixel(at).map(D::to_value)
    }

    /// Whether drawing the sprite draws this pixel.
    pub fn is_solid(&self, at: Point) -> bool {
        self.pixel(at).is_some()
    }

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
        let changed = |at| self.get(at).map(&change).map(D::to_pixel);
        let pixels: Vec<_> = self.surface.rect().points().map(changed).collect();
        let key = spare_value::<D>(pixels.iter().copied().flatten());
        Self::from_pixels(self.size(), key, pixels.into_iter())
    }

    /// A sprite of `size` that takes each pixel from the point of this one that `source` gives.
    fn resampled(&self, size: Size, source: impl Fn(Point) -> Point) -> Self {
        Self::from_pixels(
            size,
            self.key,
            Rect::from(size).points().map(|at| self.pixel(source(at))),
        )
    }

    /// The stored value of a solid pixel.
    fn pixel(&self, at: Point) -> Option<D::Pixel> {
        let is_inside = self.surface.rect().contains(at);
        let pixel = is_inside.then(|| self.surface.pixels[self.surface.index(at)])?;
        (pixel != self.key || self.solid_keys.binary_search(&at).is_ok()).then_some(pixel)
    }
}
