//! The pictures that go in target/learn.png.
//!
//! `demo`, `shapes` and `effects` have a picture for each step, which rewards a right answer. They
//! give a function only the inputs that its comment allows.

pub mod art;
pub mod canvas;
pub mod demo;
pub mod effects;
pub mod panels;
pub mod shapes;
