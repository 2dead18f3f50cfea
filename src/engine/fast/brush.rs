//! A brush is a paint in the form that the shapes' loops need: it can paint many pixels at once.

use fearless_simd::dispatch;

use super::blend::fill_translucent;
use super::channels::medium_len;
use super::{Lane, level};
use crate::engine::{Depth, Format, Paint, Surface, Translucent};
use crate::geometry::{Point, Rect};

const CACHE_LINE_BYTES: usize = 64;
/// No column of a surface has a higher bit than these.
const COLUMN_BITS: i32 = 16_383;

pub trait Brush<D: Depth> {
    /// `Paint::apply`.
    fn pixel(&mut self, at: Point, old: D::Pixel) -> D::Pixel;

    /// Paints an area that is within the clip.
    fn fill_visible(&mut self, on: &mut Surface<D>, visible: Rect);

    /// Whether the brush gives the same pixel everywhere. It may then paint a pixel twice.
    fn is_solid(&self) -> bool {
        false
    }

    /// `Surface::fill`.
    #[inline(always)]
    fn fill(&mut self, on: &mut Surface<D>, area: Rect) {
        self.fill_visible(on, area.intersection(on.clip));
    }
}

impl<D: Depth> Surface<D> {
    /// `Surface::plot`.
    #[inline(always)]
    pub(super) fn dab(&mut self, at: Point, brush: &mut (impl Brush<D> + ?Sized)) {
        if self.clip.contains(at) {
            let index = self.index(at);
            self.pixels[index] = brush.pixel(at, self.pixels[index]);
        }
    }

    /// Paints part of row `y`, which is within the clip. The columns need not be.
    #[inline(always)]
    pub(super) fn fill_span(
        &mut self,
        y: i32,
        left: i32,
        right: i32,
        brush: &mut (impl Brush<D> + ?Sized),
    ) {
        let span = Rect::new(left.max(self.clip.left), y, right.min(self.clip.right), y + 1);
        if span.left >= span.right {
            return;
        }
        if brush.is_solid() {
            self.row_within(span, y).fill(brush.pixel(Point::ZERO, D::Pixel::default()));
        } else {
            brush.fill_visible(self, span);
        }
    }
}

/// A colour or an index, as its pixel.
pub struct Solid<T>(pub T);

impl<D: Depth<Pixel: Lane>> Brush<D> for Solid<D::Pixel> {
    #[inline(always)]
    fn pixel(&mut self, _: Point, _: D::Pixel) -> D::Pixel {
        self.0
    }

    fn fill_visible(&mut self, on: &mut Surface<D>, visible: Rect) {
        if visible.width() == on.size().width {
            // Whole rows follow one another in memory, so they are one long run of pixels.
            let (pixels, pitch) = on.pixels_from(visible.top_left());
            return fill_run(&mut pixels[..pitch * visible.height() as usize], self.0);
        }
        for y in visible.top..visible.bottom {
            on.row_within(visible, y).fill(self.0);
        }
    }

    #[inline(always)]
    fn is_solid(&self) -> bool {
        true
    }
}

/// The compiler turns a slice's `fill` into vector stores by itself.
fn fill_run<T: Lane>(run: &mut [T], pixel: T) {
    if pixel == T::default() {
        // A known zero compiles to memset, which on Intel beats vector stores for a whole screen.
        return run.fill(T::default());
    }
    // Wide stores are quickest from the start of a cache line.
    let before_line = run.as_ptr().align_offset(CACHE_LINE_BYTES).min(run.len());
    let (head, rest) = run.split_at_mut(before_line);
    head.fill(pixel);
    dispatch!(level(), _ => rest.fill(pixel));
}

impl<F: Format<Pixel: Lane>> Brush<F> for Translucent {
    fn pixel(&mut self, at: Point, old: F::Pixel) -> F::Pixel {
        Paint::<F>::apply(self, at, old)
    }

    fn fill_visible(&mut self, on: &mut Surface<F>, visible: Rect) {
        if self.opacity == 0 || (visible.width() as usize) < medium_len::<F::Pixel>() {
            PixelByPixel(self).fill_visible(on, visible);
        } else {
            fill_translucent(on, visible, *self);
        }
    }
}

/// Any paint, asked about each pixel in turn.
pub struct PixelByPixel<'a, P>(pub &'a mut P);

impl<D: Depth, P: Paint<D>> Brush<D> for PixelByPixel<'_, P> {
    fn pixel(&mut self, at: Point, old: D::Pixel) -> D::Pixel {
        self.0.apply(at, old)
    }

    fn fill_visible(&mut self, on: &mut Surface<D>, visible: Rect) {
        for y in visible.top..visible.bottom {
            paint_row(on.row_within(visible, y), Point::new(visible.left, y), self.0);
        }
    }
}

/// As arguments, the row and the paint are known not to overlap. So the compiler need not read what
/// a closure has captured again for each pixel.
fn paint_row<D: Depth>(row: &mut [D::Pixel], start: Point, paint: &mut impl Paint<D>) {
    for (x, pixel) in (start.x..).zip(row) {
        // The mask changes nothing, but with it the compiler can run a closure on vectors.
        *pixel = paint.apply(Point::new(x & COLUMN_BITS, start.y), *pixel);
    }
}
