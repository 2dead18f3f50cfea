//! Sprites with an alpha for each pixel, which is its opacity from 0 to 255.
//! `styled.rs` draws them.

use anyhow::Result;

use crate::engine::{Color, Cutout, Format, Picture, Surface, Xrgb8888, fast};
use crate::geometry::{Point, Rect, Size};

/// A sprite that keeps its picture's alpha, for soft edges, smoke and glows.
///
/// ```
/// # use retroblit::{AlphaSprite, Color, Picture, Point, Size, Style, Surface};
/// let red_glass = Picture::from_rgba(Size::new(1, 1), vec![255, 0, 0, 51])?;
/// let mut surface: Surface = Surface::new(Size::new(1, 1))?;
/// surface.clear(Color::BLUE);
/// surface.draw_styled(&AlphaSprite::new(&red_glass), Point::ZERO, Style::new());
/// assert_eq!(surface.get(Point::ZERO), Some(Color::new(51, 0, 204)));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlphaSprite<F: Format = Xrgb8888> {
    /// Each pixel is `0xAARRGGBB`, and its colour is already multiplied by its alpha.
    pub(in crate::engine) surface: Surface<Xrgb8888>,
    /// What `fast/` works out in advance. The plain loops do not use it.
    pub(in crate::engine) cache: fast::AlphaSpriteCache<F::Pixel>,
}

impl<F: Format> AlphaSprite<F> {
    /// Reads a BMP or PNG file: [`Picture::load`], then [`new`](Self::new).
    ///
    /// # Errors
    /// Fails where [`Picture::load`] does.
    pub fn load(path: impl AsRef<std::path::Path>) -> Result<Self> {
        Ok(Self::new(&Picture::load(path)?))
    }

    /// Makes a sprite from a picture. Each pixel keeps its alpha, except that a magenta ground is
    /// transparent. For a picture with any other key, use a [`Sprite`](crate::Sprite).
    pub fn new(picture: &Picture) -> Self {
        let cutout = Cutout::of_magenta(picture);
        let mut pixels =
            Vec::with_capacity((picture.size().width * picture.size().height) as usize);
        for ((color, alpha), solid) in picture.pixels().zip(cutout.pixels(picture)) {
            let alpha = if solid.is_some() { alpha } else { 0 };
            // Every blend multiplies the colour by its alpha, so that is done once, here.
            let premultiplied = Color::BLACK.mix(color, alpha);
            pixels.push((u32::from(alpha) << 24) | Xrgb8888::pack(premultiplied));
        }
        Self::from_pixels(picture.size(), pixels)
    }

    fn from_pixels(size: Size, pixels: Vec<u32>) -> Self {
        let surface = Surface::from_pixels(size, pixels);
        Self { cache: fast::alpha_sprite_cache::<F>(&surface), surface }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.surface.size()
    }

    /// One frame of a sheet, as a sprite of its own. `area` is cut to the sheet.
    #[must_use]
    pub fn frame(&self, area: Rect) -> Self {
        let area = area.intersection(self.surface.rect());
        let pixels = area.points().map(|at| self.surface.pixels[self.surface.index(at)]);
        Self::from_pixels(area.size(), pixels.collect())
    }

    /// Every whole cell of a sheet, row by row. For a sheet with a margin or spacing, take the
    /// [`frame`](Self::frame) of each of [`Rect::spaced_cells`].
    pub fn frames(&self, cell: Size) -> Vec<Self> {
        self.surface.rect().cells(cell).map(|area| self.frame(area)).collect()
    }

    /// A pixel's premultiplied colour and its alpha, or `None` outside the sprite.
    pub(crate) fn get(&self, at: Point) -> Option<(Color, u8)> {
        if !self.surface.rect().contains(at) {
            return None;
        }
        let pixel = self.surface.pixels[self.surface.index(at)];
        Some((Color::hex(pixel), (pixel >> 24) as u8))
    }
}
