//! What drawing and collision share. x points right and y points down.

mod point;
pub(crate) mod polygon;
mod rect;
mod transform;

pub use point::{Point, Vec2};
pub use rect::{Rect, Size};
pub use transform::Transform;
