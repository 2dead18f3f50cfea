//! The demo, the inspector, the editor and the commands: everything in the `retroblit` program but
//! its main loop. The web page uses this module too. It is no part of the library's interface.
//!
//! `demo`, `inspector`, `editor` and `compare` read no clock, open no window and know no argument
//! parser. So a window, a script, a test and the page all drive the same code. `host` is the window
//! or the script, and `cli` reads the arguments. The other modules are what they share.

pub mod canvas;
pub mod demo;
mod disagreement;
pub mod inspector;
pub mod key_names;
pub mod recipe;
mod shell;
pub mod ships;
pub mod transparency;
pub mod ui;
pub mod values;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "cli")]
mod compare;
#[cfg(feature = "cli")]
mod editor;
#[cfg(feature = "cli")]
pub mod host;
#[cfg(feature = "cli")]
mod new_file;
#[cfg(feature = "cli")]
mod page;
#[cfg(feature = "cli")]
mod sheet;
#[cfg(feature = "cli")]
mod terminal;

use crate::Size;

/// The tutorial's display mode, which the tools share.
pub const SCREEN: Size = Size::new(800, 600);

/// The bits in a pixel of the demo's own frame. The tools always draw with 32.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BitsPerPixel {
    Sixteen,
    ThirtyTwo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// The tutorial's routine, with its faults.
    Classic,
    /// Exact integer geometry.
    Exact,
}

/// What the demo or the editor wants from its host after a frame.
pub enum Request {
    Continue,
    /// Save the frame. These flags would give the scene again.
    Screenshot(String),
    /// News for the terminal. It is on screen too.
    Tell(String),
    /// Something failed. The error is on screen, and the work goes on.
    Report(anyhow::Error),
    Quit,
}
