//! The demo and the tools: state, `update` and `frame`. Nothing here reads a clock or opens a
//! window, so a window, a script and a test all drive the same code.

pub mod built_in;
pub mod canvas;
pub mod compare;
pub mod demo;
mod disagreement;
// The web page compiles this folder too, and has no files to edit.
#[cfg(feature = "cli")]
pub mod editor;
pub mod inspector;
pub mod key_names;
pub mod loading;
pub mod scene;
pub mod script;
pub mod ship;
pub mod tracing;
pub mod ui;

use retroblit::{Format, Input, Screen, Size};

/// The tutorial's display mode, which the tools share.
pub const SCREEN: Size = Size::new(800, 600);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// The tutorial's routine, with its faults
    Classic,
    /// Exact integer geometry
    Exact,
}

/// What an app wants after a frame.
pub enum Request {
    Continue,
    /// Save the frame. These flags would give the scene again.
    Screenshot(String),
    /// News for the terminal. The app has shown it too.
    Tell(String),
    /// Something failed. The app has shown it and goes on.
    Report(anyhow::Error),
    Quit,
}

/// An app changes only in `update` and `watch`.
pub trait App<F: Format> {
    fn update(&mut self, input: &Input) -> Request;

    /// Draws a whole frame on the back buffer, and flips.
    fn frame(&self, screen: &mut Screen<F>);

    fn title(&self) -> String;

    /// A window calls this several times a second, whatever the input, to look after files.
    fn watch(&mut self) -> Request {
        Request::Continue
    }

    /// A window's close cannot be refused. This puts unsaved work aside, and says where.
    fn close(&mut self) -> anyhow::Result<Option<String>> {
        Ok(None)
    }
}
