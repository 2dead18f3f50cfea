//! Drawing. The tutorial drew with DirectDraw, which was Windows' library for 2D games. The files
//! in this folder are the core, and do all that the tutorial asks of it. Read them in this order:
//!
//! | File | What it shows |
//! |---|---|
//! | `surface` | Setting one pixel, and filling a rectangle |
//! | `color` | How a colour is packed into a pixel |
//! | `blit` | Copying a picture, but not its background |
//! | `clip` | Cutting that copy down to the part that shows |
//! | `sprite` | A picture that is ready to be copied |
//! | `circle` | The circle that draws the tutorial's dots |
//! | `screen` | Drawing a frame out of sight, and then showing it |
//! | `depth`, `paint` | The traits that let those loops work with any pixel and any colouring |
//!
//! The core can be understood without the three folders. `effects/` has what the tutorial lacks,
//! such as lines, text and blends. `picture/` reads files. `fast/` draws the same pixels as the
//! plain loops do, in less time.
//!
//! Skip each `if fast::something(..) { return; }` as you read. It hands the job to `fast/`, so in
//! most programs the plain loop below it does not run. To see an edit to a plain loop, draw inside
//! `Surface::with_plain_loops`. The demo does, so `cargo run` shows your edit.

mod blit;
mod circle;
mod clip;
mod color;
mod depth;
mod paint;
mod screen;
mod sprite;
mod surface;

mod effects;
mod fast;
mod picture;

pub use color::{Color, Rgb565, Xrgb8888};
pub use depth::{Depth, Format};
pub use effects::{AlphaSprite, AnySprite, Blend, Indexed8, Palette, Style, Translucent};
pub use paint::Paint;
pub(crate) use picture::Cutout;
pub use picture::{BitmapFont, ColorKey, Font, Picture};
pub use screen::Screen;
pub use sprite::Sprite;
pub use surface::Surface;
