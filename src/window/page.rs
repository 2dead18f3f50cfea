//! The window of a game in a web page. It is a pair of device files, which the page's script
//! supplies. `tools/page/js/display.js` is their other end.
//!
//! Each write to the first file is one message: a line of words, and then any bytes that go with
//! it. Reading the second file gives a line for each event since it was last read.

use std::fs::File;
use std::io::{self, Read, Write};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::engine::{Color, Format, Surface};
use crate::geometry::{Point, Size};
use crate::input::{Event, Input, Key};
use crate::key_names;

pub struct SystemWindow {
    pub input: Input,
    pub has_keyboard: bool,
    is_behind: bool,
    messages: File,
    events: File,
    /// The last frame's message. It is kept only for its memory.
    frame: Vec<u8>,
}

impl SystemWindow {
    /// The page chooses its own zoom.
    pub fn open(title: &str, size: Size, _zoomed: Size) -> Result<Self> {
        let cure = "cannot open a window; build this game with `retroblit page`, and open the page";
        let mut window = Self {
            input: Input::default(),
            has_keyboard: false,
            is_behind: false,
            messages: File::options().write(true).open("/dev/window").context(cure)?,
            events: File::open("/dev/events").context(cure)?,
            frame: Vec::new(),
        };
        window.tell(&format!("size {} {}\n", size.width, size.height))?;
        window.set_title(title);
        window.show_pointer(true);
        Ok(window)
    }

    // The page never refuses a message, and `present` would report it if it did.
    pub fn set_title(&mut self, title: &str) {
        let _ = self.tell(&format!("title\n{title}"));
    }

    pub fn show_pointer(&mut self, is_shown: bool) {
        let _ = self.tell(&format!("pointer {is_shown}\n"));
    }

    fn tell(&mut self, message: &str) -> io::Result<()> {
        self.messages.write_all(message.as_bytes())
    }

    /// Says whether the window is still open.
    pub fn wait_for_step(&mut self) -> bool {
        // Only a sleep lets the browser run. After this message, it lasts until the step is due.
        let _ = self.tell("step\n");
        std::thread::sleep(Duration::from_nanos(1));
        let mut lines = String::new();
        let is_open = self.events.read_to_string(&mut lines).is_ok();
        for (kind, words) in lines.lines().filter_map(|line| line.split_once(' ')) {
            match kind {
                "behind" => self.is_behind = words == "true",
                "focus" => self.has_keyboard = words == "true",
                _ => {}
            }
            if let Some(event) = event(kind, words) {
                self.input.push(event);
            }
        }
        is_open
    }

    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub fn present<F: Format>(&mut self, frame: &Surface<F>) -> Result<()> {
        let heading = format!("frame {} {}\n", frame.size().width, frame.size().height);
        self.frame.resize(heading.len() + 4 * frame.pixels().len(), 0);
        let (start, rgba) = self.frame.split_at_mut(heading.len());
        start.copy_from_slice(heading.as_bytes());
        for (bytes, &pixel) in rgba.as_chunks_mut().0.iter_mut().zip(frame.pixels()) {
            let Color { r, g, b } = F::unpack(pixel);
            *bytes =
                (u32::from(r) | u32::from(g) << 8 | u32::from(b) << 16 | 255 << 24).to_le_bytes();
        }
        Ok(self.messages.write_all(&self.frame)?)
    }
}

fn event(kind: &str, words: &str) -> Option<Event> {
    Some(match kind {
        "down" => Event::Down(key(words)?),
        "up" => Event::Up(key(words)?),
        "text" => Event::Text(words.chars().next()?),
        "mouse" => Event::Mouse(point(words)),
        "wheel" => Event::Wheel(words.parse().ok()?),
        "focus" if words == "false" => Event::FocusLost,
        _ => return None,
    })
}

fn key(name: &str) -> Option<Key> {
    match name {
        "button0" => Some(Key::MouseLeft),
        "button1" => Some(Key::MouseMiddle),
        "button2" => Some(Key::MouseRight),
        _ => key_names::key(name).ok(),
    }
}

fn point(words: &str) -> Option<Point> {
    let (x, y) = words.split_once(' ')?;
    Some(Point::new(x.parse().ok()?, y.parse().ok()?))
}
