//! The program's third host, beside the window and the script: a web page.
//!
//! It compiles the program's own `app` and its flags. page.js only gathers input and shows frames.

#[allow(dead_code, reason = "scripts and the comparison are not in the page")]
#[path = "../../../src/bin/retroblit/app/mod.rs"]
mod app;
#[allow(dead_code, reason = "the page has no sheets")]
#[path = "../../../src/bin/retroblit/keyed_picture.rs"]
mod keyed_picture;
mod output;
mod scene;

#[path = "../../../src/bin/retroblit/cli/start.rs"]
mod start;
#[allow(dead_code, reason = "the page has no file system")]
#[path = "../../../src/bin/retroblit/cli/transparency.rs"]
mod transparency;

use retroblit::{Event, Input, Key, Point};

use wasm_bindgen::prelude::*;

use app::Request;
use scene::{File, OwnFiles, Scene};

#[wasm_bindgen]
pub struct Page {
    scene: Box<dyn Scene>,
    files: OwnFiles,
    input: Input,
    needs_frame: bool,
    wants_screenshot: bool,
}

/// JavaScript gets an error as a plain string.
fn as_text(error: anyhow::Error) -> String {
    format!("{error:#}")
}

#[wasm_bindgen]
impl Page {
    /// The demo as it starts with no flags.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Page, String> {
        let files = OwnFiles::default();
        let scene = scene::open("", &files).map_err(as_text)?;
        Ok(Self {
            scene,
            files,
            input: Input::default(),
            needs_frame: true,
            wants_screenshot: false,
        })
    }

    /// Starts afresh from an address's fragment, and gives any warnings. After an error the scene
    /// is as it was.
    pub fn open(&mut self, fragment: &str) -> Result<String, String> {
        self.replace(fragment, self.files.clone())
    }

    /// Gives ship 0 or 1 a picture or an outline, as `open` does an address.
    pub fn load(&mut self, ship: usize, name: String, bytes: Vec<u8>) -> Result<String, String> {
        let files = self.files.with(ship, File { name, bytes });
        self.replace(&scene::without_selection(&self.fragment()), files)
    }

    fn replace(&mut self, fragment: &str, files: OwnFiles) -> Result<String, String> {
        let scene = scene::open(fragment, &files);
        let warnings = output::take();
        self.scene = scene.map_err(as_text)?;
        self.files = files;
        self.needs_frame = true;
        Ok(warnings)
    }

    /// The fragment that would give this scene again.
    pub fn fragment(&self) -> String {
        self.scene.fragment()
    }

    /// Takes a key by the name that scripts give it, and says whether there is such a key.
    pub fn key(&mut self, name: &str, is_down: bool) -> bool {
        let Ok(key) = app::key_names::key(name) else { return false };
        self.input.push(if is_down { Event::Down(key) } else { Event::Up(key) });
        true
    }

    /// Numbered as in a `PointerEvent`.
    pub fn button(&mut self, number: usize, is_down: bool) {
        if let Some(&key) = [Key::MouseLeft, Key::MouseMiddle, Key::MouseRight].get(number) {
            self.input.push(if is_down { Event::Down(key) } else { Event::Up(key) });
        }
    }

    pub fn text(&mut self, character: char) {
        self.input.push(Event::Text(character));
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

    /// A 60th of a second. A page has nothing to quit to, so that request is ignored.
    pub fn step(&mut self) {
        self.input.next_frame();
        if !self.input.is_idle() {
            self.needs_frame = true;
            self.wants_screenshot |=
                matches!(self.scene.update(&self.input), Request::Screenshot(_));
        }
    }

    /// Red, green, blue and alpha, if they may have changed since the last call.
    pub fn new_frame(&mut self) -> Option<Vec<u8>> {
        std::mem::take(&mut self.needs_frame).then(|| self.scene.rgba())
    }

    pub fn take_screenshot_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_screenshot)
    }
}
