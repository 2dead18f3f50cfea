//! Drawing: pixel formats, surfaces and sprites. docs/course.md teaches the ideas.
//!
//! Read the files in this order: `color`, `depth`, `surface`, `paint`, `blit`, `clip`, `sprite`,
//! `shapes`, `circle`, `text`, `screen`, `stretch`, `alpha_sprite`, `blend`, `styled` and
//! `palette`. They hold the plain loops, which define what is drawn. `picture/` reads picture files
//! and fonts, and you can skip it.
//!
//! Many drawing calls start with `if fast::something(..) { return; }`. That line offers the job to
//! `fast/`, which draws the same pixels in less time. So in most programs, the plain loop below
//! that line does not run. It always runs inside `Surface::with_plain_loops`, which the demo's
//! frame and the `blit` example use. To see an edit to a plain loop in any other program, delete
//! its `if fast::` line.

mod alpha_sprite;
mod blend;
mod blit;
mod circle;
mod clip;
mod color;
mod depth;
#[cfg(feature = "embedded-graphics")]
mod draw_target;
mod fast;
mod paint;
mod palette;
mod picture;
mod screen;
mod shapes;
mod sprite;
mod stretch;
mod styled;
mod surface;
mod text;

pub use alpha_sprite::AlphaSprite;
pub use blend::{Blend, Translucent};
pub use color::{Color, Format, Rgb565, Xrgb8888};
pub use depth::{Depth, Indexed8};
pub use paint::Paint;
pub use palette::Palette;
pub(crate) use picture::Cutout;
pub use picture::{BitmapFont, ColorKey, Font, Picture};
pub use screen::Screen;
pub use sprite::Sprite;
pub use styled::{AnySprite, Style};
pub use surface::Surface;
