//! Tests of drawing and of picture files, through the public interface.

#[path = "../common/mod.rs"]
mod common;

mod blending;
mod clipping;
mod directdraw;
mod drawing;
mod keys;
mod pictures;
mod styled;
mod transforms;
