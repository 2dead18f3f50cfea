//! Geometry only: outlines, the four collision methods and the tracer. Nothing here draws.

mod bounds;
mod circle;
pub mod classic;
mod exact;
mod mask;
mod outline;
mod trace;
mod tree;
mod vector;

pub use circle::BoundingCircle;
pub use exact::{Contact, RayHit, Relation, Sweep, colliding_pairs};
pub use mask::Mask;
pub use outline::{Body, Outline};
pub use trace::{Detail, Fit};
