//! Paints. A shape chooses pixels, and a paint colours them, so any paint works on any shape.

use super::{Color, Depth, Format, Indexed8, Xrgb8888, fast};
use crate::geometry::Point;

/// What a fill, a shape or text does to each of its pixels. One call changes a pixel only once.
///
/// | Paint | What it does |
/// |---|---|
/// | A [`Color`], or at 8 bits a `u8` | It replaces the pixel. |
/// | [`color.with_opacity(128)`](Color::with_opacity) | It lets the old colour show through. |
/// | `color.with_opacity(128).blend(Blend::Add)` | It acts like light. |
/// | `\|at: Point, old: Color\| -> Color` | It does whatever you write. |
///
/// A closure is given the pixel's place on the surface and its old value, which at 8 bits is a
/// `u8`. It sees the pixels in no fixed order. Write out the types of the arguments that it uses.
///
/// ```
/// # use retroblit::{Color, Point, Size, Surface};
/// let mut surface: Surface = Surface::new(Size::new(256, 256))?;
/// surface.clear(|at: Point, _| Color::new(0, 0, at.y as u8));
/// surface.fill_circle(Point::new(50, 100), 20, Color::RED.with_opacity(51));
/// assert_eq!(surface.get(Point::new(50, 100)), Some(Color::new(51, 0, 80)));
/// # anyhow::Ok(())
/// ```
pub trait Paint<D: Depth = Xrgb8888>: fast::Shortcuts<D> {
    /// The pixel that replaces the `old` one at this place.
    fn apply(&mut self, at: Point, old: D::Pixel) -> D::Pixel;
}

impl<F: Format> Paint<F> for Color {
    #[inline]
    fn apply(&mut self, _: Point, _: F::Pixel) -> F::Pixel {
        F::pack(*self)
    }
}

impl Paint<Indexed8> for u8 {
    #[inline]
    fn apply(&mut self, _: Point, _: u8) -> u8 {
        *self
    }
}

impl<D: Depth, Closure: FnMut(Point, D::Value) -> D::Value> Paint<D> for Closure {
    #[inline]
    fn apply(&mut self, at: Point, old: D::Pixel) -> D::Pixel {
        D::to_pixel(self(at, D::to_value(old)))
    }
}
