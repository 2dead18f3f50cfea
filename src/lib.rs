//! A small software framebuffer engine, and collision between irregular shapes.

mod collision;
mod engine;
mod geometry;
mod input;
mod safe_read;
mod safe_write;
mod sprite_mask;
#[cfg(feature = "window")]
mod window;

pub use collision::{
    Body, BoundingCircle, Contact, Detail, Fit, Mask, Outline, RayHit, Relation, Sweep, classic,
    colliding_pairs,
};
pub use engine::{
    Color, ColorKey, Font, Format, Picture, Rgb565, Screen, Sprite, Surface, Xrgb8888,
};
pub use geometry::{Point, Rect, Size, Vec2};
pub use input::{Event, Input, Key};
#[cfg(feature = "window")]
pub use window::Window;
