//! What drawing and collision share. x points right and y points down.

mod point;
pub(crate) mod polygon;
mod rect;
mod sampler;
mod transform;

pub use point::{Point, Vec2};
pub(crate) use rect::saturated;
pub use rect::{Rect, Size};
pub(crate) use sampler::{FRACTION_BITS, Sampler};
pub use transform::Transform;
