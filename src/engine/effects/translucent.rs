//! A colour that lets the old one show through, as a paint.
//!
//! Each pixel is unpacked to a colour, blended by a formula from `blend.rs`, and packed again.

use super::{Blend, fade};
use crate::engine::{Color, Format, Paint};
use crate::geometry::Point;

/// A [`Paint`] that lets the old colour show through. [`Color::with_opacity`] makes one.
///
/// ```
/// # use retroblit::{Color, Point, Size, Surface};
/// let mut surface: Surface = Surface::new(Size::new(8, 8))?;
/// surface.clear(Color::BLUE);
/// surface.clear(Color::RED.with_opacity(51));
/// assert_eq!(surface.get(Point::ZERO), Some(Color::new(51, 0, 204)));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Translucent {
    pub(in crate::engine) color: Color,
    pub(in crate::engine) opacity: u8,
    pub(in crate::engine) blend: Blend,
}

impl<F: Format> Paint<F> for Translucent {
    #[inline]
    fn apply(&mut self, _at: Point, old: F::Pixel) -> F::Pixel {
        if self.opacity == 0 {
            return old;
        }
        let old = F::unpack(old);
        // A paint has an opacity but no alpha of its own, so its alpha is the full 255.
        let mut new = self.blend.combine(old, self.color, 255, self.opacity);
        if self.blend == Blend::Over {
            // A very faint paint would change nothing, and a fade would never end.
            new = fade::keep_moving::<F>(old, new, self.color);
        }
        F::pack(new)
    }
}

impl Color {
    /// This colour as a paint that draws nothing at an `opacity` of 0, and is solid at 255.
    ///
    /// Painting with it every frame makes a fade, which reaches this colour at any opacity above 0.
    pub const fn with_opacity(self, opacity: u8) -> Translucent {
        Translucent { color: self, opacity, blend: Blend::Over }
    }
}

impl Translucent {
    /// Chooses whether the colour covers, lights or darkens what is under it.
    #[must_use]
    pub const fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }
}
