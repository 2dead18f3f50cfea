//! The demo and the inspector in a web page. Both come from `retroblit::tools`.
//!
//! The scripts in js/ gather input, and show what `Page` gives.

mod address;
mod json;
mod running;
mod session;
mod ships;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result};
use retroblit::tools::transparency::{self, Transparency};
use retroblit::tools::{Request, SCREEN, inspector, key_names};
use retroblit::{Event, Input, Key, Point, Size};
use wasm_bindgen::prelude::*;

use address::Address;
use session::{Session, Setup};
use ships::{File, Source};

/// A method that fails throws a message, and leaves the scene as it was. A `side` is 0
/// for ship 1, and 1 for ship 2.
#[wasm_bindgen]
pub struct Page {
    session: Session,
    /// The size that the canvas has while the inspector is open.
    canvas: Size,
    /// The files of a choice that is still being read.
    files: Vec<File>,
    input: Input,
    needs_frame: bool,
    wants_screenshot: bool,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Frame {
    pub width: i32,
    pub rgba: Vec<u8>,
}

/// The page has settings of the same names as the flags, without the dashes.
fn thrown(error: anyhow::Error) -> String {
    format!("{error:#}").replace(" --", " ")
}

// The changes that start the demo afresh.
#[wasm_bindgen]
impl Page {
    /// The demo as it starts with no flags.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Page, String> {
        let session = Session::new(Setup::default(), Default::default(), SCREEN, None);
        Ok(Self {
            session: session.map_err(thrown)?,
            canvas: SCREEN,
            files: Vec::new(),
            input: Input::default(),
            needs_frame: true,
            wants_screenshot: false,
        })
    }

    /// Opens the part of an address that follows `#`.
    pub fn open(&mut self, address: &str) -> Result<(), String> {
        let session = Address::parse(address)
            .and_then(|address| self.session.opening(&address, self.canvas))
            .context("The address was not opened");
        self.replace(session)
    }

    /// Adds a file to the next `load`.
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push(File { name, bytes });
    }

    /// Gives a ship all of the added files, or none of them.
    pub fn load(&mut self, side: usize) -> Result<(), String> {
        let files = std::mem::take(&mut self.files);
        let has_picture = files.iter().any(|file| !file.is_outline());
        let mut setup = self.session.setup.clone();
        let source = setup.sources[side].clone().with_files(files, setup.transparency);
        setup.sources[side] = source.map_err(thrown)?;
        self.try_setup(setup, has_picture.then_some(side))
    }

    /// Goes back to the built-in ship.
    pub fn reset(&mut self, side: usize) -> Result<(), String> {
        let mut setup = self.session.setup.clone();
        setup.sources[side] = Source::default();
        self.try_setup(setup, None)
    }

    /// Drops a ship's own outline, so that its picture is traced.
    pub fn trace(&mut self, side: usize) -> Result<(), String> {
        let mut setup = self.session.setup.clone();
        setup.sources[side].outline = None;
        self.try_setup(setup, None)
    }

    /// `key` and `alpha` are written as in an address.
    pub fn set_transparency(
        &mut self,
        side: usize,
        key: Option<String>,
        alpha: Option<String>,
    ) -> Result<(), String> {
        let key = key.as_deref().map(transparency::color_key).transpose().map_err(thrown)?;
        let alpha = alpha.as_deref().map(transparency::alpha).transpose().map_err(thrown)?;
        let mut setup = self.session.setup.clone();
        setup.change_transparency(side, Transparency { key, alpha });
        self.try_setup(setup, None)
    }

    fn try_setup(&mut self, setup: Setup, side_to_show: Option<usize>) -> Result<(), String> {
        let session = self.session.with_setup(setup, self.canvas, side_to_show);
        self.replace(session)
    }

    fn replace(&mut self, session: Result<Session>) -> Result<(), String> {
        self.session = session.map_err(thrown)?;
        self.needs_frame = true;
        Ok(())
    }
}

// Input.
#[wasm_bindgen]
impl Page {
    /// Takes a key by the name that scripts give it.
    pub fn key(&mut self, name: &str, is_down: bool) {
        if let Ok(key) = key_names::key(name) {
            self.input.push(if is_down { Event::Down(key) } else { Event::Up(key) });
        }
    }

    /// The buttons are numbered as in a `PointerEvent`.
    pub fn button(&mut self, number: usize, is_down: bool) {
        if let Some(&key) = [Key::MouseLeft, Key::MouseMiddle, Key::MouseRight].get(number) {
            self.input.push(if is_down { Event::Down(key) } else { Event::Up(key) });
        }
    }

    pub fn point(&mut self, x: i32, y: i32) {
        self.input.push(Event::Mouse(Some(Point::new(x, y))));
    }

    pub fn point_away(&mut self) {
        self.input.push(Event::Mouse(None));
    }

    pub fn wheel(&mut self, notches: i32) {
        self.input.push(Event::Wheel(notches));
    }

    pub fn lose_focus(&mut self) {
        self.input.push(Event::FocusLost);
    }

    pub fn choose_pair(&mut self, a: usize, b: usize) {
        if let Some(inspector) = &mut self.session.running.demo.inspector {
            inspector.choices.pair = Some([a, b]);
            self.needs_frame = true;
        }
    }

    pub fn resize(&mut self, width: i32, height: i32) {
        self.canvas = Size::new(width, height);
        self.session.running.resize(self.canvas);
        self.needs_frame = true;
    }

    /// Moves on by a 60th of a second. A page has nothing to quit to, so that request is ignored.
    pub fn step(&mut self) {
        self.input.next_frame();
        if !self.input.is_idle() {
            self.needs_frame = true;
            let request = self.session.running.demo.update(&self.input);
            self.wants_screenshot |= matches!(request, Request::Screenshot(_));
        }
    }
}

// Output.
#[wasm_bindgen]
impl Page {
    /// The canvas, if it may have changed since the last call.
    pub fn new_frame(&mut self) -> Result<Option<Frame>, String> {
        if !std::mem::take(&mut self.needs_frame) {
            return Ok(None);
        }
        let (size, rgba) = self.session.running.draw().map_err(thrown)?;
        Ok(Some(Frame { width: size.width, rgba }))
    }

    /// The JSON of the findings, and of the buttons' states.
    pub fn view(&self) -> String {
        json::view(&self.session).to_string()
    }

    /// The JSON of what each ship's box shows.
    pub fn ships(&self) -> String {
        json::ships(&self.session).to_string()
    }

    /// What should follow `#` in the address, so that it gives this scene again.
    pub fn address(&self) -> String {
        self.session.address().to_text()
    }

    pub fn thumbnail(&self, side: usize) -> Result<Vec<u8>, String> {
        self.session.running.thumbnail(side).map_err(thrown)
    }

    pub fn ship_at(&self, x: i32, y: i32) -> Option<usize> {
        self.session.running.ship_at(Point::new(x, y))
    }

    pub fn take_screenshot_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_screenshot)
    }

    /// The JSON of the inspector's keys, each with what it does.
    pub fn inspector_keys() -> String {
        serde_json::json!(inspector::help::INSPECTOR_KEYS).to_string()
    }
}
