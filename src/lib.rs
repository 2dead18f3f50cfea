//! A small software framebuffer engine, and collision between irregular shapes.

mod collision;
mod engine;
mod geometry;
mod safe_read;
mod safe_write;

pub use collision::{Body, Outline, classic};
pub use engine::{
    Color, ColorKey, Font, Format, Picture, Rgb565, Screen, Sprite, Surface, Xrgb8888,
};
pub use geometry::{Point, Rect, Size, Vec2};
