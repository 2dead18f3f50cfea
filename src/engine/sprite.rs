//! Sprites: pictures made ready to draw, with the choice of transparent pixels made on loading.

use anyhow::Result;

use super::picture::Cutout;
use super::{Color, ColorKey, Format, Picture, Rgb565, Surface, fast};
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
pub struct Sprite<F: Format = Rgb565> {
    pub(super) surface: Surface<F>,
    /// The value of the transparent pixels. No solid pixel has it.
    pub(super) key: F::Pixel,
    /// What `fast/` works out in advance. The plain loops do not use it.
    pub(super) cache: fast::SpriteCache<F::Pixel>,
}

impl<F: Format> Surface<F> {
    /// Draws a sprite's solid pixels, with its top left on `at`.
    #[doc(alias("DDBltFast", "SDL_BlitSurface"))]
    pub fn draw(&mut self, sprite: &Sprite<F>, at: Point) {
        if fast::draw(self, sprite, at) {
            return;
        }
        self.copy_keyed(&sprite.surface, sprite.surface.rect(), at, sprite.key);
    }
}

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
        let (surface, key) = cutout.keyed_surface(picture);
        Self::from_parts(surface, key)
    }

    /// Turns something that you drew into a sprite, transparent where it has the `key` colour.
    pub fn from_surface(surface: Surface<F>, key: Color) -> Self {
        Self::from_parts(surface, F::pack(key))
    }

    fn from_parts(surface: Surface<F>, key: F::Pixel) -> Self {
        Self { cache: fast::sprite_cache(&surface, key), surface, key }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.surface.size()
    }

    /// The colour of a solid pixel, or `None` for one that is transparent or outside.
    pub fn get(&self, at: Point) -> Option<Color> {
        let pixel = self.pixel(at);
        (pixel != self.key).then(|| F::unpack(pixel))
    }

    /// Whether drawing the sprite draws this pixel.
    pub fn is_solid(&self, at: Point) -> bool {
        self.pixel(at) != self.key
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
        let sampler = Sampler::new(transform)?;
        let bounds = transform.bounds();
        bounds.size().checked_area()?;
        Ok(self.resampled(bounds.size(), |at| sampler.source_of(at + bounds.top_left())))
    }

    /// A copy with each solid pixel's colour changed, such as to white for a hit flash. Those
    /// pixels stay solid whatever colour they get.
    #[must_use]
    pub fn recolored(&self, change: impl Fn(Color) -> Color) -> Self {
        let changed = |at| self.get(at).map_or((Color::BLACK, 0), |color| (change(color), 255));
        Self::new(&Picture::from_fn(self.size(), changed), ColorKey::None)
    }

    /// A sprite of `size` that takes each pixel from the point of this one that `source` gives.
    fn resampled(&self, size: Size, source: impl Fn(Point) -> Point) -> Self {
        let pixels = Rect::from(size).points().map(|at| self.pixel(source(at))).collect();
        Self::from_parts(Surface::from_pixels(size, pixels), self.key)
    }

    /// The stored value of a pixel. Any point outside the sprite gives the key.
    fn pixel(&self, at: Point) -> F::Pixel {
        if self.surface.rect().contains(at) {
            self.surface.pixels[self.surface.index(at)]
        } else {
            self.key
        }
    }
}
