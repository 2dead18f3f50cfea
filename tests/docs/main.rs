//! Tests of what the documentation says: its pages, its examples and the traits that it lists.

#[path = "../common/mod.rs"]
mod common;

mod interface;
#[cfg(feature = "window")]
mod pages;
#[cfg(feature = "window")]
mod platformer_example;
#[cfg(feature = "cli")]
mod tutorial_example;
