//! A small software framebuffer engine in the shape of DirectDraw, with exact collision between
//! irregular shapes.
//!
//! ```
//! use retroblit::{ColorKey, Detail, Mask, Outline, Point, Size, Sprite, Surface};
//!
//! let ship: Sprite = Sprite::load("assets/circlecol1.bmp", ColorKey::default())?;
//! let outline = Outline::trace(&Mask::from(&ship), Detail::MaxPoints(24))?;
//! let (here, there) = (Point::new(10, 10), Point::new(80, 30));
//!
//! let mut frame: Surface = Surface::new(Size::new(200, 150))?;
//! frame.draw(&ship, here);
//! frame.draw(&ship, there);
//! assert!(outline.at(here).hits(outline.at(there)));
//! # Ok::<(), retroblit::Error>(())
//! ```
//!
//! # What to read, in order
//!
//! | For | Start at |
//! |---|---|
//! | Positions | [`Point`], [`Size`], [`Rect`] |
//! | Drawing | [`Surface`], [`Sprite`], [`Screen`], then [`Paint`], [`Style`] and [`Picture`] |
//! | 8 bits with a palette | [`Indexed8`] and [`Palette`] |
//! | Collision for a game | [`Outline`], then [`Body`], [`Mover`] and [`colliding_pairs`] |
//! | The tutorial's own routine | [`classic`], and its rivals [`BoundingCircle`] and [`Mask`] |
//! | Sprite sheets | `Atlas`, `Animation` and `Outlines` |
//! | A window | `Window` and [`Input`] |
//!
//! In the source that is `geometry/`, `engine/`, `collision/`, `input.rs` and `window/`. If
//! software rendering is new to you, start with `docs/course.md` and `examples/tutorial/`.
//!
//! # Which call draws what
//!
//! | To draw | Call |
//! |---|---|
//! | A [`Sprite`], whose pixels are solid or transparent | [`Surface::draw`] |
//! | A sprite that is turned, scaled, faded or tinted | [`Surface::draw_styled`] |
//! | An [`AlphaSprite`], with soft edges | [`Surface::draw_styled`] |
//! | A sprite that fills a rectangle | [`Surface::draw_stretched`] |
//! | Part of another surface | [`Surface::blit`], [`Surface::blit_keyed`] |
//! | A background or a solid rectangle | [`Surface::clear`], [`Surface::fill`] |
//! | A shape | [`Surface::line`], [`Surface::circle`], [`Surface::polygon`] |
//! | Another surface, faded, zoomed or as a light map | [`Surface::draw_styled`] |
//! | Text in one paint | [`Surface::text`] |
//! | Text in its font's own colours | [`BitmapFont::sprite`], then any call for a sprite |
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `window` | `Window`, through minifb. Without it, the library needs no window system. |
//! | `atlas` | `Atlas` and `Outlines`, which read a sprite sheet's frames and their outlines |
//! | `embedded-graphics` | That crate's ellipses, arcs, thick lines and fonts on a [`Surface`] |
//! | `cli`, the default | All of those, and the `retroblit` program |

#![warn(missing_docs, missing_debug_implementations)]
#![warn(clippy::missing_errors_doc, clippy::return_self_not_must_use)]
// A game's page has no tools, whatever the features say, so what only they use is left over there.
#![cfg_attr(target_os = "wasi", allow(dead_code, unused_imports))]

mod collision;
mod engine;
mod files;
mod geometry;
mod input;
#[cfg(any(feature = "tools", target_os = "wasi"))]
mod key_names;
mod movement;
mod outline_file;
#[cfg(feature = "atlas")]
mod sheet;
mod sprite_mask;
#[cfg(all(feature = "tools", not(target_os = "wasi")))]
#[doc(hidden)]
#[allow(missing_debug_implementations, clippy::return_self_not_must_use)]
pub mod tools;
#[cfg(feature = "window")]
mod window;

/// Errors are anyhow's. Each prints as one line with the cause and the cure, after the name of the
/// file if there is one. One from the file system can be downcast to `std::io::Error`.
#[doc(no_inline)]
pub use anyhow::{Error, Result};
pub use collision::{
    Body, BoundingCircle, Contact, Detail, Fit, Mask, Outline, RayHit, Relation, Sweep, classic,
    colliding_pairs, colliding_pairs_between,
};
pub use engine::{
    AlphaSprite, AnySprite, BitmapFont, Blend, Color, ColorKey, Depth, Font, Format, Indexed8,
    Paint, Palette, Picture, Rgb565, Screen, Sprite, Style, Surface, Translucent, Xrgb8888,
};
pub use geometry::{Point, Rect, Size, Transform, Vec2};
pub use input::{Event, Input, Key};
pub use movement::{Mover, Platform, Touch, Touches};
#[cfg(feature = "atlas")]
pub use sheet::{Animation, Atlas, AtlasFrame, Outlines};
#[cfg(feature = "window")]
pub use window::Window;
