//! The surface: rows of pixels, a clip rectangle, and the fills.

use std::fmt;

use anyhow::Result;

use super::{Depth, Paint, Xrgb8888, fast};
use crate::geometry::{Point, Rect, Size};

/// A rectangle of pixels to draw on or copy from.
///
/// | To draw | Call |
/// |---|---|
/// | A [`Sprite`](super::Sprite), whose pixels are solid or transparent | [`draw`](Self::draw) |
/// | A sprite that is turned, scaled, faded or tinted | [`draw_styled`](Self::draw_styled) |
/// | An [`AlphaSprite`](super::AlphaSprite), with soft edges | [`draw_styled`](Self::draw_styled) |
/// | A sprite that fills a rectangle | [`draw_stretched`](Self::draw_stretched) |
/// | Part of another surface | [`blit`](Self::blit), [`blit_keyed`](Self::blit_keyed) |
/// | A background or a solid rectangle | [`clear`](Self::clear), [`fill`](Self::fill) |
/// | A shape | [`line`](Self::line), [`circle`](Self::circle), [`polygon`](Self::polygon) |
/// | Text | [`text`](Self::text) |
///
/// Every drawing call accepts any `i32` position. It changes only the pixels inside the
/// [clip rectangle](Self::set_clip). Fills, shapes and text take a colour or any other [`Paint`].
///
/// `D` is the [`Depth`]. Rust applies its default only where a type is written out, so a bare
/// `Surface::new(size)` can fail with "type annotations needed". Write
/// `let frame: Surface = Surface::new(size)?` for 32 bits, or `Surface::<Rgb565>::new(size)` for
/// 16. The same goes for [`Sprite`](super::Sprite) and [`Screen`](super::Screen).
///
/// ```
/// # use retroblit::{Color, Point, Rect, Size, Surface};
/// let mut surface: Surface = Surface::new(Size::new(8, 8))?;
/// surface.fill(Rect::new(-100, -100, 4, 4), Color::RED);
/// assert_eq!(surface.get(Point::new(3, 3)), Some(Color::RED));
/// assert_eq!(surface.get(Point::new(4, 4)), Some(Color::BLACK));
/// # anyhow::Ok(())
/// ```
#[doc(alias("DirectDrawSurface7", "SDL_Surface"))]
#[derive(Clone, PartialEq, Eq)]
pub struct Surface<D: Depth = Xrgb8888> {
    pub(super) pixels: Vec<D::Pixel>,
    size: Size,
    /// The clip is always within the surface, so a pixel inside it needs no further check.
    clip: Rect,
    /// While this is off, `fast/` turns down every job.
    pub(super) fast: fast::Switch,
}

impl<D: Depth> Surface<D> {
    /// A black surface. At 8 bits, every pixel is index 0.
    ///
    /// # Errors
    /// Fails if a side is negative or the size is over [`Size`]'s limits.
    pub fn new(size: Size) -> Result<Self> {
        Ok(Self::from_pixels(size, vec![D::Pixel::default(); size.checked_area()?]))
    }

    pub(super) fn from_pixels(size: Size, pixels: Vec<D::Pixel>) -> Self {
        Self { pixels, size, clip: size.into(), fast: fast::Switch::ON }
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

    /// Confines drawing to `clip`. Pass [`rect`](Self::rect) to draw anywhere again.
    #[doc(alias("SetClipper", "SDL_SetClipRect"))]
    pub fn set_clip(&mut self, clip: Rect) {
        self.clip = clip.intersection(self.rect());
    }

    /// Runs `draw` with the engine's faster loops switched off for this surface.
    ///
    /// The pixels come out the same, only more slowly. Use it to step through the plain loops in a
    /// debugger, or to see what a change to one of them does. The demo draws its frame this way.
    ///
    /// ```
    /// # use retroblit::{Color, Size, Surface};
    /// let mut fast: Surface = Surface::new(Size::new(64, 64))?;
    /// let mut plain = fast.clone();
    /// fast.clear(Color::RED);
    /// plain.with_plain_loops(|surface| surface.clear(Color::RED));
    /// assert_eq!(plain, fast);
    /// # anyhow::Ok(())
    /// ```
    pub fn with_plain_loops<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.fast, fast::Switch::OFF);
        let result = draw(self);
        self.fast = before;
        result
    }

    /// Every pixel, row after row from the top, with no padding.
    pub fn pixels(&self) -> &[D::Pixel] {
        &self.pixels
    }

    /// Every pixel, to write directly. The clip does not apply.
    #[doc(alias("Lock", "SDL_LockSurface"))]
    pub fn pixels_mut(&mut self) -> &mut [D::Pixel] {
        &mut self.pixels
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[D::Pixel]> {
        self.pixels.chunks_exact(self.pitch().max(1))
    }

    /// The rows, from the top, to write directly. The clip does not apply.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [D::Pixel]> {
        let pitch = self.pitch().max(1);
        self.pixels.chunks_exact_mut(pitch)
    }

    /// The colour or index of a pixel, or `None` outside the surface.
    pub fn get(&self, at: Point) -> Option<D::Value> {
        self.rect().contains(at).then(|| D::to_value(self.pixels[self.index(at)]))
    }

    /// Paints one pixel.
    pub fn plot(&mut self, at: Point, mut paint: impl Paint<D>) {
        self.paint_pixel(at, &mut paint);
    }

    /// Fills everything inside the clip.
    pub fn clear(&mut self, paint: impl Paint<D>) {
        self.fill(self.clip, paint);
    }

    /// Fills a rectangle. Its right and bottom sides are just outside the filled pixels.
    #[doc(alias("DDColorFill", "BltColorFill", "SDL_FillRect"))]
    pub fn fill(&mut self, area: Rect, mut paint: impl Paint<D>) {
        self.paint_area(area, &mut paint);
    }

    /// `plot`, for a shape that lends its paint to each of its pixels.
    #[inline]
    pub(super) fn paint_pixel(&mut self, at: Point, paint: &mut impl Paint<D>) {
        if self.clip.contains(at) {
            let index = self.index(at);
            self.pixels[index] = paint.apply(at, self.pixels[index]);
        }
    }

    /// `fill`, for a shape that lends its paint to each of its parts.
    pub(super) fn paint_area(&mut self, area: Rect, paint: &mut impl Paint<D>) {
        let visible = area.intersection(self.clip);
        if fast::fill(self, visible, paint) {
            return;
        }
        for y in visible.top..visible.bottom {
            for (x, pixel) in (visible.left..visible.right).zip(self.row_within(visible, y)) {
                *pixel = paint.apply(Point::new(x, y), *pixel);
            }
        }
    }

    /// The pixels of row `y` that are in `visible`, which has been clipped already.
    #[inline]
    pub(super) fn row_within(&mut self, visible: Rect, y: i32) -> &mut [D::Pixel] {
        let start = self.index(Point::new(visible.left, y));
        let end = self.index(Point::new(visible.right, y));
        &mut self.pixels[start..end]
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

impl<D: Depth> fmt::Debug for Surface<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Surface<{:?}>({})", D::default(), self.size)
    }
}
