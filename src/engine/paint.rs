//! Paints. A shape chooses which pixels change, and a paint chooses what each one becomes.
//!
//! A colour is the simplest paint, and the only one in the core. `effects/` adds translucent
//! colours and closures. They need no new loops, because every shape calls `apply`.

use super::{Color, Depth, Format, Xrgb8888, fast};
use crate::geometry::Point;

/// What a fill, a shape or text does to each of its pixels. One call changes a pixel only once.
///
/// | Paint | What it does |
/// |---|---|
/// | A [`Color`], or at 8 bits a `u8` | It replaces the pixel. |
/// | [`color.with_opacity(128)`](Color::with_opacity) | It lets the old colour show through. |
/// | `color.with_opacity(128).blend(Blend::Add)` | It acts like light. |
/// | A closure that takes a [`Point`] and the old colour | It does whatever you write. |
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no paint for a surface of `{D}`",
    note = "a paint is a `Color`, a `u8` at 8 bits, `color.with_opacity(..)`, or a closure",
    note = "in generic code, take `paint: impl Paint<D> + Copy`, or use `F: Format` with a `Color`"
)]
// You can skip `Shortcuts`. It only lets `fast/` tell the kinds of paint apart.
pub trait Paint<D: Depth = Xrgb8888>: fast::Shortcuts<D> {
    /// The pixel that replaces the `old` one at this place.
    fn apply(&mut self, at: Point, old: D::Pixel) -> D::Pixel;
}

impl<F: Format> Paint<F> for Color {
    #[inline]
    fn apply(&mut self, _at: Point, _old: F::Pixel) -> F::Pixel {
        F::pack(*self)
    }
}

/// `plot` and `fill` take their paint by value, which uses it up. A shape that calls them many
/// times passes `Borrowed(&mut paint)`, and so keeps its paint for the next call.
pub(super) struct Borrowed<'a, P>(pub &'a mut P);

impl<D: Depth, P: Paint<D>> Paint<D> for Borrowed<'_, P> {
    #[inline]
    fn apply(&mut self, at: Point, old: D::Pixel) -> D::Pixel {
        self.0.apply(at, old)
    }
}
