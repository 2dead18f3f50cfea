//! Tests of what the documentation says: its pages and its examples.

#[path = "../common/mod.rs"]
mod common;

mod course_answers;
#[cfg(feature = "window")]
mod pages;
#[cfg(all(feature = "window", feature = "atlas"))]
mod platformer_example;
#[cfg(feature = "cli")]
mod tutorial_example;
