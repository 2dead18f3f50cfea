//! Drawing: pixel formats, surfaces and sprites. docs/course.md teaches the ideas.
//!
//! Read the files in this order: `color`, `surface`, `blit`, `clip`, `sprite`, `shapes`, `circle`,
//! `text`, `blend`, `stretch` and `screen`. They hold the plain loops, which define what is drawn.
//! The demo draws with those loops, so you can change one and see the result with `cargo run`.
//!
//! Many drawing calls start with `if fast::something(..) { return; }`. That line offers the job to
//! `fast/`, which draws the same pixels in less time. You can read on as if the line were not
//! there. `picture/` reads picture files and fonts, and you can skip it too.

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
