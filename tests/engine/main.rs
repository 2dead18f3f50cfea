//! Tests of drawing and of picture files, through the public interface.

#[path = "../common/mod.rs"]
mod common;

mod blending;
mod clipping;
mod directdraw;
mod drawing;
#[cfg(feature = "embedded-graphics")]
mod embedded;
mod font_marks;
mod fonts;
mod keys;
mod palettes;
mod pictures;
mod styled;
mod transforms;
