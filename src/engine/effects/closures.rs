//! A closure as a paint, for gradients, patterns, textures and filters.

use crate::engine::{Depth, Paint};
use crate::geometry::Point;

/// A closure is given the pixel's place on the surface and its old colour, and returns the new
/// colour. At 8 bits, both colours are a `u8`. It sees the pixels in no fixed order. Write out the
/// types of the arguments that it uses.
///
/// ```
/// # use retroblit::{Color, Point, Size, Surface};
/// let mut surface: Surface = Surface::new(Size::new(256, 256))?;
/// surface.clear(|at: Point, _| Color::new(0, 0, at.y as u8));
/// assert_eq!(surface.get(Point::new(50, 100)), Some(Color::new(0, 0, 100)));
/// # anyhow::Ok(())
/// ```
impl<D: Depth, Closure: FnMut(Point, D::Value) -> D::Value> Paint<D> for Closure {
    #[inline]
    fn apply(&mut self, at: Point, old: D::Pixel) -> D::Pixel {
        let new = self(at, D::to_value(old));
        D::to_pixel(new)
    }
}
