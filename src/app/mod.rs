//! The demo and the tools: state, `update` and `draw`. Nothing here reads a clock or opens a
//! window, so a window, a script and a test all drive the same code.

pub mod compare;
pub mod demo;
mod inspector;
pub mod script;
pub mod ship;
mod ui;

use retroblit::{Format, Input, Size, Surface};

/// The tutorial's display mode, which the tools share.
pub const SCREEN: Size = Size::new(800, 600);

/// What an app wants after a frame.
#[derive(Debug, PartialEq)]
pub enum Request {
    Continue,
    /// Save the frame. These flags would give the scene again.
    Screenshot(String),
    Quit,
}

/// An app changes only in answer to input, so it need not be redrawn while the input is idle.
pub trait App<F: Format> {
    fn update(&mut self, input: &Input) -> Request;
    fn draw(&self, surface: &mut Surface<F>);
    fn title(&self) -> String;
}
