//! Lets the embedded-graphics crate draw on a surface.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::{self, Rgb888};
use embedded_graphics::prelude::{self as theirs, DrawTarget, OriginDimensions, Pixel, RgbColor};
use embedded_graphics::primitives::Rectangle;

use crate::engine::{Color, Format, Rgb565, Surface, Xrgb8888};
use crate::geometry::{Point, Rect};

/// A format that embedded-graphics has a colour type for.
pub trait Matched: Format {
    type Theirs: RgbColor + Into<Rgb888>;
}

impl Matched for Xrgb8888 {
    type Theirs = Rgb888;
}

impl Matched for Rgb565 {
    type Theirs = pixelcolor::Rgb565;
}

impl<F: Format> OriginDimensions for Surface<F> {
    fn size(&self) -> theirs::Size {
        theirs::Size::new(self.rect().right as u32, self.rect().bottom as u32)
    }
}

/// A 32-bit surface takes `Rgb888`, and a 16-bit one takes that crate's `Rgb565`. The clip applies.
impl<F: Matched> DrawTarget for Surface<F> {
    type Color = F::Theirs;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<F::Theirs>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            self.plot(Point::new(at.x, at.y), ours(color.into()));
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: F::Theirs) -> Result<(), Infallible> {
        let Rectangle { top_left, size } = *area;
        let right = top_left.x.saturating_add_unsigned(size.width);
        let bottom = top_left.y.saturating_add_unsigned(size.height);
        self.fill(Rect::new(top_left.x, top_left.y, right, bottom), ours(color.into()));
        Ok(())
    }
}

fn ours(color: Rgb888) -> Color {
    Color::new(color.r(), color.g(), color.b())
}
