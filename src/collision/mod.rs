//! Geometry only: outlines, the four collision methods and the tracer. Nothing here draws.

pub mod classic;
mod outline;
mod outline_file;
mod tree;
mod vector;

pub use outline::{Body, Outline};
