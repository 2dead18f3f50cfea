//! Outlines, the four collision methods and the tracer. Nothing here draws.
//!
//! Read `outline/mod.rs` first, for the shapes. `classic/mod.rs` is the tutorial's routine, and
//! `circle.rs` and `mask.rs` are the two methods that the tutorial compares it with. `exact/` is
//! the method for real games. `trace/` makes an outline from a sprite's pixels. Under them all is
//! `predicates/`, which has the small exact tests on points and edges.

mod circle;
pub mod classic;
pub(crate) mod exact;
mod mask;
mod outline;
pub(crate) mod predicates;
mod trace;

pub use circle::BoundingCircle;
pub use exact::moving::{RayHit, Sweep};
pub use exact::queries::{Contact, Relation, colliding_pairs, colliding_pairs_between};
pub use mask::Mask;
pub use outline::{Body, Outline};
pub use trace::{Detail, Fit};
