//! Geometry only: outlines, the four collision methods and the tracer. Nothing here draws.

mod circle;
pub mod classic;
mod exact;
mod integer;
mod mask;
mod octagon;
mod outline;
mod trace;
mod tree;

pub use circle::BoundingCircle;
pub use exact::{Contact, RayHit, Relation, Sweep, colliding_pairs};
pub use mask::Mask;
pub use outline::{Body, Outline};
pub use trace::{Detail, Fit};
