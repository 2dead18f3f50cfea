//! Geometry only: outlines, the four collision methods and the tracer. Nothing here draws.

mod circle;
pub mod classic;
mod exact;
mod integer;
mod mask;
mod octagon;
mod outline;
mod spans;
mod trace;
mod tree;
mod wedge;

pub use circle::BoundingCircle;
pub use exact::{
    Contact, Mover, RayHit, Relation, Sweep, Touch, Touches, colliding_pairs,
    colliding_pairs_between,
};
pub use mask::Mask;
pub use outline::{Body, Outline};
pub use trace::{Detail, Fit};
