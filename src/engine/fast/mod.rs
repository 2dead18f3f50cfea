//! Faster versions of the engine's loops. Nothing here decides what is drawn: each loop gives the
//! same pixels as the plain call that it stands for, and `tests.rs` checks that.
//!
//! A job comes in through `entries.rs`, and crosses into code that was compiled with this crate in
//! `compiled.rs`. The other files hold the loops. They save time in two ways: they skip what cannot
//! show, and they use the widest vector instructions that the processor has.
//!
//! `dispatch!` compiles its body once for each instruction set, and picks one at run time. Only
//! code that is inlined into the body gains from this, which is why `#[inline(always)]` is so
//! common.

mod alpha_strips;
mod blend;
mod brush;
mod channels;
mod circles;
mod compiled;
mod copy;
mod entries;
mod keyed;
mod lane;
mod lines;
mod look_up;
mod polygons;
mod rows;
mod scan;
mod shape;
mod shortcuts;
mod stretch;
mod strips;
mod styled;
mod switch;
#[cfg(test)]
mod tests;
mod text;
mod text_sprite;
mod turn;
mod widen;

use fearless_simd::Level;

use lane::Lane;

pub(super) use alpha_strips::AlphaSpriteCache;
pub(super) use compiled::Loops;
pub(super) use entries::*;
pub(super) use shortcuts::Shortcuts;
pub(super) use switch::Switch;
pub(super) use text_sprite::FontCache;
pub(super) use widen::widen;

/// The instruction set to draw with. It is the processor's best, except that tests try each one.
#[inline(always)]
fn level() -> Level {
    #[cfg(test)]
    return tests::LEVEL.get();
    #[cfg(not(test))]
    Level::new()
}
