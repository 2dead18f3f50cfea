//! Pixels only: formats, surfaces, drawing and picture files. Read in the order declared.

mod color;

mod surface;

mod blit;

mod kernels;

mod sprite;

mod shapes;

mod text;

mod screen;

mod picture;

pub use color::{Color, Format, Rgb565, Xrgb8888};
pub use picture::Picture;
pub use screen::Screen;
pub use sprite::{ColorKey, Sprite};
pub use surface::Surface;
pub use text::Font;
