//! Making a game into one web page.
//!
//! The game is built for WASI, which is WebAssembly with files and clocks. The scripts in `js/`
//! supply those, and the window. `html.rs` lists them.

pub mod assets;
pub mod game;
pub mod html;
pub mod imports;
pub mod privacy;
