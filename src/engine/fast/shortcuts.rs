//! Which compiled loops each kind of paint goes to.

use super::Loops;
use super::brush::PixelByPixel;
use super::shape::Shape;
use crate::engine::paint::Borrowed;
use crate::engine::{Color, Depth, Format, Indexed8, Surface, Translucent};
use crate::geometry::Point;

/// Users cannot name this trait, so a closure is their way to make a new kind of paint.
pub trait Shortcuts<D: Depth> {
    fn paint_shape(&mut self, on: &mut Surface<D>, shape: Shape);
}

impl<F: Format> Shortcuts<F> for Color {
    fn paint_shape(&mut self, on: &mut Surface<F>, shape: Shape) {
        F::paint_solid(on, shape, F::pack(*self));
    }
}

impl Shortcuts<Indexed8> for u8 {
    fn paint_shape(&mut self, on: &mut Surface<Indexed8>, shape: Shape) {
        Indexed8::paint_solid(on, shape, *self);
    }
}

impl<F: Format> Shortcuts<F> for Translucent {
    fn paint_shape(&mut self, on: &mut Surface<F>, shape: Shape) {
        F::paint_translucent(on, shape, *self);
    }
}

/// Only the brush is compiled with the closure, in the user's crate. The shape's loop is ours.
impl<D: Depth, Closure: FnMut(Point, D::Value) -> D::Value> Shortcuts<D> for Closure {
    fn paint_shape(&mut self, on: &mut Surface<D>, shape: Shape) {
        D::paint_with(on, shape, &mut PixelByPixel(self));
    }
}

impl<D: Depth, P: Shortcuts<D>> Shortcuts<D> for Borrowed<'_, P> {
    fn paint_shape(&mut self, on: &mut Surface<D>, shape: Shape) {
        self.0.paint_shape(on, shape);
    }
}
