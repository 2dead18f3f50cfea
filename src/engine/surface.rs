//! The surface, which is a rectangle of pixels in memory. Here one pixel is set, and then many.
//!
//! Later files explain `D` and `Paint`. Until then, read `D::Pixel` as a number that stores one
//! colour, read `D::Value` and `paint` as a colour, and read `paint.apply(..)` as "that colour's
//! number".

use std::fmt;

use anyhow::Result;

use super::{Depth, Paint, Xrgb8888, fast};
use crate::geometry::{Point, Rect, Size};

/// A rectangle of pixels to draw on or copy from. x counts from the left, and y from the top.
///
/// Every drawing call accepts any position, and draws only the part that shows.
#[doc(alias("DirectDrawSurface7", "SDL_Surface"))]
#[derive(Clone, PartialEq, Eq)]
pub struct Surface<D: Depth = Xrgb8888> {
    /// The top row, then the next row, and so on.
    pub(super) pixels: Vec<D::Pixel>,
    size: Size,
    /// The rectangle that may be drawn on. It never reaches outside the surface.
    pub(super) clip: Rect,
    /// Whether `fast/` may draw here. The plain loops do not use it.
    pub(super) fast: fast::Switch,
}

impl<D: Depth> Surface<D> {
    /// Paints one pixel.
    #[inline]
    pub fn plot(&mut self, at: Point, mut paint: impl Paint<D>) {
        if self.clip.contains(at) {
            let index = self.index(at);
            self.pixels[index] = paint.apply(at, self.pixels[index]);
        }
    }

    /// Where a pixel is in memory: skip `y` rows, and then `x` pixels.
    #[inline]
    pub(super) fn index(&self, at: Point) -> usize {
        at.y as usize * self.pitch() + at.x as usize
    }

    /// The distance in memory from one row to the next. Our rows have no gap, so it is the width.
    #[inline]
    pub(super) fn pitch(&self) -> usize {
        self.size.width as usize
    }

    /// Fills a rectangle. The fill stops just before the rectangle's `right` and `bottom`.
    ///
    /// ```
    /// # use retroblit::{Color, Point, Rect, Size, Surface};
    /// let mut surface: Surface = Surface::new(Size::new(8, 8))?;
    /// surface.fill(Rect::new(-100, -100, 4, 4), Color::RED);
    /// assert_eq!(surface.get(Point::new(3, 3)), Some(Color::RED));
    /// assert_eq!(surface.get(Point::new(4, 4)), Some(Color::BLACK));
    /// # anyhow::Ok(())
    /// ```
    #[doc(alias("DDColorFill", "BltColorFill", "SDL_FillRect"))]
    pub fn fill(&mut self, area: Rect, mut paint: impl Paint<D>) {
        if fast::fill(self, area, &mut paint) {
            return;
        }
        let visible = area.intersection(self.clip);
        for y in visible.top..visible.bottom {
            for x in visible.left..visible.right {
                let at = Point::new(x, y);
                let index = self.index(at);
                self.pixels[index] = paint.apply(at, self.pixels[index]);
            }
        }
    }

    /// Fills the whole surface, or as much as its [clip](Self::set_clip) allows.
    pub fn clear(&mut self, paint: impl Paint<D>) {
        self.fill(self.clip, paint);
    }

    /// The colour of a pixel, or `None` outside the surface. At 8 bits it is the pixel's index.
    pub fn get(&self, at: Point) -> Option<D::Value> {
        if !self.rect().contains(at) {
            return None;
        }
        Some(D::to_value(self.pixels[self.index(at)]))
    }

    /// A surface whose pixels are all 0, which is black.
    ///
    /// Write out the type, or Rust may say "type annotations needed". That is
    /// `let frame: Surface = Surface::new(size)?` for 32 bits a pixel, or
    /// `Surface::<Rgb565>::new(size)?` for 16.
    ///
    /// # Errors
    /// Fails if a side is negative or the size is over [`Size`]'s limits.
    pub fn new(size: Size) -> Result<Self> {
        let pixels = vec![D::Pixel::default(); size.checked_area()?];
        Ok(Self::from_pixels(size, pixels))
    }

    pub(super) fn from_pixels(size: Size, pixels: Vec<D::Pixel>) -> Self {
        Self { pixels, size, clip: Rect::from(size), fast: fast::Switch::ON }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The whole surface as a rectangle.
    pub fn rect(&self) -> Rect {
        Rect::from(self.size)
    }

    /// Every pixel, row after row from the top, with no padding.
    pub fn pixels(&self) -> &[D::Pixel] {
        &self.pixels
    }
}

impl<D: Depth> fmt::Debug for Surface<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Surface<{:?}>({})", D::default(), self.size)
    }
}
