//! Pixels only: formats, surfaces, drawing and picture files. docs/course.md teaches the ideas.
//!
//! Read `color`, `surface`, `blit`, `clip`, `sprite`, `shapes`, `circle`, `text`, `blend`,
//! `stretch` and `screen`, in that order. They hold the plain loops, which define what is drawn.
//! `fast` draws the same pixels sooner and `picture` reads pictures and fonts. Neither needs to be
//! read.

mod blend;
mod blit;
mod circle;
mod clip;
mod color;
mod fast;
mod picture;
mod screen;
mod shapes;
mod sprite;
mod stretch;
mod surface;
mod text;

pub use blend::{AlphaSprite, Blend};
pub use color::{Color, Format, Rgb565, Xrgb8888};
pub use picture::{ColorKey, Picture};
pub use screen::Screen;
pub use sprite::Sprite;
pub use surface::Surface;
pub use text::Font;
