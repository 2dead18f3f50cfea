//! Faster versions of the engine's loops, on the widest vector instructions that the processor has.
//!
//! Each function that is exported here stands for the plain call of the same name. It either draws
//! the same pixels as that call and returns `true`, or draws nothing and returns `false`. Nothing
//! here decides what is drawn, and `tests.rs` checks that.
//!
//! `dispatch!` compiles its body once for each instruction set, and picks one at run time. Only
//! code that is inlined into the body gains from this, which is why `#[inline(always)]` is so
//! common.

mod alpha_strips;
mod blend;
mod channels;
mod fill;
mod keyed;
mod lane;
mod look_up;
mod rims;
mod shortcuts;
mod spans;
mod stretch;
mod strips;
mod styled;
mod switch;
#[cfg(test)]
mod tests;
mod text;
mod turn;
mod widen;

use fearless_simd::Level;

use super::{Depth, Surface};
use crate::geometry::Point;

pub(super) use alpha_strips::{AlphaSpriteCache, alpha_sprite_cache};
pub(super) use fill::fill;
pub(super) use keyed::copy_keyed;
pub(super) use lane::Lane;
pub(super) use look_up::blit_indexed;
pub(super) use rims::{polygon, polyline};
pub(super) use shortcuts::Shortcuts;
pub(super) use spans::{fill_circle, fill_polygon};
pub(super) use stretch::draw_stretched;
pub(super) use strips::{SpriteCache, draw, sprite_cache};
pub(super) use styled::{draw_styled, draw_transformed};
pub(super) use switch::Switch;
pub(super) use text::text;
pub(super) use widen::widen;

/// The instruction set to draw with. It is the processor's best, except that tests try each one.
#[inline(always)]
fn level() -> Level {
    #[cfg(test)]
    return tests::LEVEL.get();
    #[cfg(not(test))]
    Level::new()
}

impl<D: Depth> Surface<D> {
    /// The pixels from `at` to the end of the surface, and the pitch.
    #[inline]
    fn pixels_from(&mut self, at: Point) -> (&mut [D::Pixel], usize) {
        let start = self.index(at);
        let pitch = self.pitch();
        (&mut self.pixels[start..], pitch)
    }
}
