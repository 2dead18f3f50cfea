//! The engine's loops again, on the widest vector instructions that the processor has.
//!
//! Nothing here decides what is drawn: each file is tested equal to a plain loop.
//!
//! `dispatch!` compiles its body once for each instruction set and picks one at run time. That
//! only reaches code inlined into it, hence `#[inline(always)]` throughout.

mod alpha_strips;
mod blend;
mod channels;
mod fill;
mod ink;
mod keyed;
mod lane;
mod spans;
mod stretch;
mod strips;
#[cfg(test)]
mod testing;
mod transform;
mod widen;

pub(super) use alpha_strips::AlphaStrips;
pub(super) use blend::{blend_rows, can_blend, mix_keyed};
pub(super) use fill::fill;
pub(super) use keyed::{copy_keyed, fills_a_vector};
pub(super) use lane::Lane;
pub(super) use spans::{LARGEST_WALKED_RADIUS, WALKED_POLYGON_BOUNDS};
pub(super) use strips::Strips;
pub(super) use transform::can_walk;
pub(super) use widen::widen;
