//! What the fast loops know about each kind of paint.

use super::blend::fill_translucent;
use crate::engine::{Color, Depth, Format, Indexed8, Surface, Translucent};
use crate::geometry::{Point, Rect};

/// Users cannot name this trait, so a closure is their way to make a new kind of paint.
pub trait Shortcuts<D: Depth> {
    /// Whether the paint gives the same pixel everywhere. It may then paint a pixel twice.
    const IS_SOLID: bool = false;

    /// Fills an area that has been clipped, or draws nothing and returns `false`.
    #[inline(always)]
    fn fill_by_vectors(&self, _: &mut Surface<D>, _visible: Rect) -> bool {
        false
    }
}

impl<F: Format> Shortcuts<F> for Color {
    const IS_SOLID: bool = true;
}

impl Shortcuts<Indexed8> for u8 {
    const IS_SOLID: bool = true;
}

impl<F: Format> Shortcuts<F> for Translucent {
    #[inline]
    fn fill_by_vectors(&self, surface: &mut Surface<F>, visible: Rect) -> bool {
        fill_translucent(surface, visible, *self)
    }
}

impl<D: Depth, Closure: FnMut(Point, D::Value) -> D::Value> Shortcuts<D> for Closure {}
