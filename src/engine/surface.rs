//! The surface: rows of pixels, a clip rectangle, and the fills.

use std::fmt;
use std::ops::Range;

use anyhow::Result;

use super::{Color, Format, Rgb565, fast};
use crate::geometry::{Point, Rect, Size};

/// A rectangle of pixels to draw on or copy from.
///
/// Every drawing call takes any `i32` and changes only pixels inside the [clip](Self::set_clip).
///
/// `F` is the pixel [`Format`]. Rust applies its default only where a type is written out, so a
/// bare `Surface::new(size)` can fail with "type annotations needed". Write
/// `let frame: Surface = Surface::new(size)?` for 16 bits, or `Surface::<Xrgb8888>::new(size)` for
/// 32. The same goes for [`Sprite`](super::Sprite) and [`Screen`](super::Screen).
///
/// ```
/// # use retroblit::{Color, Point, Rect, Rgb565, Size, Surface};
/// let mut surface = Surface::<Rgb565>::new(Size::new(8, 8))?;
/// surface.fill(Rect::new(-100, -100, 4, 4), Color::RED);
/// assert_eq!(surface.get(Point::new(3, 3)), Some(Color::RED));
/// assert_eq!(surface.get(Point::new(4, 4)), Some(Color::BLACK));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Surface<F: Format = Rgb565> {
    pub(super) pixels: Vec<F::Pixel>,
    size: Size,
    /// Always within the surface, which is why code that has clipped to it checks nothing more.
    clip: Rect,
}

impl<F: Format> Surface<F> {
    /// A black surface. Fails if a side is negative or the size is over [`Size`]'s limits.
    pub fn new(size: Size) -> Result<Self> {
        Ok(Self::from_pixels(size, vec![F::pack(Color::BLACK); size.checked_area()?]))
    }

    pub(super) fn from_pixels(size: Size, pixels: Vec<F::Pixel>) -> Self {
        Self { pixels, size, clip: size.into() }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The whole surface as a rectangle.
    pub fn rect(&self) -> Rect {
        self.size.into()
    }

    /// The rectangle that drawing is confined to.
    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// Confines drawing to `clip`. Pass [`rect`](Self::rect) to lift that again.
    pub fn set_clip(&mut self, clip: Rect) {
        self.clip = clip.intersection(self.rect());
    }

    /// Every pixel, row after row from the top, with no padding.
    pub fn pixels(&self) -> &[F::Pixel] {
        &self.pixels
    }

    /// Every pixel, to write directly. The clip does not apply.
    pub fn pixels_mut(&mut self) -> &mut [F::Pixel] {
        &mut self.pixels
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[F::Pixel]> {
        self.pixels.chunks_exact(self.pitch().max(1))
    }

    /// The rows, from the top, to write directly. The clip does not apply.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [F::Pixel]> {
        let pitch = self.pitch().max(1);
        self.pixels.chunks_exact_mut(pitch)
    }

    /// The colour of a pixel, or `None` outside the surface.
    pub fn get(&self, at: Point) -> Option<Color> {
        self.rect().contains(at).then(|| F::unpack(self.pixels[self.index(at)]))
    }

    /// Sets one pixel.
    pub fn plot(&mut self, at: Point, color: Color) {
        if self.clip.contains(at) {
            let index = self.index(at);
            self.pixels[index] = F::pack(color);
        }
    }

    /// Fills everything inside the clip.
    pub fn clear(&mut self, color: Color) {
        self.fill(self.clip, color);
    }

    /// Fills a rectangle, its right and bottom sides excluded.
    pub fn fill(&mut self, area: Rect, color: Color) {
        let visible = area.intersection(self.clip);
        let pixel = F::pack(color);
        let width = visible.width() as usize;
        if width == self.pitch() {
            return self.fill_whole_rows(visible.top..visible.bottom, pixel);
        }
        for y in visible.top..visible.bottom {
            let start = self.index(Point::new(visible.left, y));
            self.pixels[start..start + width].fill(pixel);
        }
    }

    /// Whole rows follow one another in memory, so they are a single run.
    fn fill_whole_rows(&mut self, rows: Range<i32>, pixel: F::Pixel) {
        let start = self.index(Point::new(0, rows.start));
        let end = self.index(Point::new(0, rows.end));
        fast::fill(&mut self.pixels[start..end], pixel);
    }

    /// The distance from one row to the next, in pixels.
    pub(super) fn pitch(&self) -> usize {
        self.size.width as usize
    }

    /// Where a point of the surface is in `pixels`.
    pub(super) fn index(&self, at: Point) -> usize {
        at.y as usize * self.pitch() + at.x as usize
    }
}

impl<F: Format> fmt::Debug for Surface<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Surface<{:?}>({})", F::default(), self.size)
    }
}
