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

use std::collections::HashMap;

use anyhow::{Context, Result};
use retroblit::tools::transparency::{self, Transparency};
use retroblit::tools::{Request, SCREEN, inspector, key_names};
use retroblit::{Event, Input, Key, Point, Size};
use wasm_bindgen::prelude::*;

use address::Address;
use session::{Change, Session};
use ships::{File, PictureSource, Source};

/// A method that fails throws a message, and leaves the scene as it was. A `side` is 0
/// for ship 1, and 1 for ship 2.
#[wasm_bindgen]
pub struct Page {
    session: Session,
    /// The ships that each entry of the browser's history had, with the user's files.
    kept: HashMap<u32, [Source; 2]>,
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
        let session = Session::new(Default::default(), Default::default(), SCREEN, None);
        Ok(Self {
            session: session.map_err(thrown)?,
            kept: HashMap::new(),
            canvas: SCREEN,
            files: Vec::new(),
            input: Input::default(),
            needs_frame: true,
            wants_screenshot: false,
        })
    }

    /// Opens the part of an address that follows `#`, which is that of this `entry` of the history.
    pub fn open(&mut self, address: &str, entry: u32) -> Result<(), String> {
        let session = Address::parse(address).and_then(|address| {
            let kept = self.kept.get(&entry).cloned();
            let sources = kept.unwrap_or_else(|| self.session.sources_for(&address));
            Session::new(sources, address.scene, self.canvas, None)
        });
        self.replace(session.context("The address was not opened"))
    }

    /// Keeps the present ships, for when the browser comes back to this entry of its history.
    pub fn keep(&mut self, entry: u32) {
        self.kept.insert(entry, self.session.sources.clone());
    }

    /// Adds a file to the next `load`.
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push(File { name, bytes });
    }

    /// Gives a ship all of the added files, or none of them.
    pub fn load(&mut self, side: usize) -> Result<(), String> {
        let files = std::mem::take(&mut self.files);
        let old = self.session.sources[side].clone();
        // With no picture, an outline is what shows of the ship.
        let is_filled = matches!(old.picture, PictureSource::LeftBehind(_));
        let looks_new = is_filled || files.iter().any(|file| !file.is_outline());
        let source = old.with_files(files).map_err(thrown)?;
        self.change(side, if looks_new { Change::Picture } else { Change::Setting }, source)
    }

    /// Goes back to the built-in ship, at its own place and with no settings.
    pub fn reset(&mut self, side: usize) -> Result<(), String> {
        self.change(side, Change::Reset, Source::default())
    }

    /// Drops a ship's own outline, so that its picture is traced.
    pub fn trace(&mut self, side: usize) -> Result<(), String> {
        self.change(
            side,
            Change::Setting,
            Source { outline: None, ..self.session.sources[side].clone() },
        )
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
        let mut source = self.session.sources[side].clone();
        source.transparency = Transparency { key, alpha }.or(source.transparency);
        self.change(side, Change::Setting, source)
    }

    fn change(&mut self, side: usize, change: Change, source: Source) -> Result<(), String> {
        self.replace(self.session.with_change(side, change, source, self.canvas))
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

    /// Opens the inspector on the dot that the enlargement shows.
    pub fn inspect_sight(&mut self) {
        self.session.running.demo.inspect_sight();
        self.needs_frame = true;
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
