//! Pixels only: formats, surfaces, drawing and picture files. docs/engine.md is a guide.

mod blit;
mod color;
mod kernels;
mod picture;
mod screen;
mod shapes;
mod sprite;
mod surface;
mod text;

pub use color::{Color, Format, Rgb565, Xrgb8888};
pub use picture::Picture;
pub use screen::Screen;
pub use sprite::{ColorKey, Sprite};
pub use surface::Surface;
pub use text::Font;
