//! What the demo and the editor run in: a window, or a script that ends in a picture or a GIF.

#[cfg(all(unix, not(target_os = "macos")))]
pub mod input_method;
mod recorder;
mod script;

use std::iter::{self, Peekable};
use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::demo::Demo;
use super::{Request, SCREEN, new_file, terminal};
use crate::{Format, Input, Key, Picture, Surface, Window};
use recorder::Recorder;

pub use script::Script;

/// How long news stays in the title bar.
const NOTICE_FRAMES: u32 = 180;

/// How the user asked to play.
pub struct Playback {
    pub scale: i32,
    /// Empty if none was given.
    pub script: Script,
    /// With either of these files to write, no window opens.
    pub screenshot: Option<PathBuf>,
    pub record: Option<PathBuf>,
    /// The command line that started the program, less the flags that describe its scene.
    pub command: String,
}

pub struct Host {
    playback: Playback,
    /// The frames of the script that are still to be played.
    script: Peekable<Box<dyn Iterator<Item = Input>>>,
    window: Option<Window>,
    recorder: Option<Recorder>,
    /// What the user sees, and whether it has to be drawn again.
    canvas: Surface,
    is_stale: bool,
    /// The flags of a scene that is to be saved once it has been drawn.
    wanted_screenshot: Option<String>,
    /// News that stands in for the title, and for how many more frames.
    notice: (String, u32),
    has_quit: bool,
    /// With no window, an error is kept until the files are written.
    outcome: Result<()>,
}

impl Host {
    pub fn open(title: &str, mut playback: Playback) -> Result<Self> {
        let has_window = playback.screenshot.is_none() && playback.record.is_none();
        let window = has_window.then(|| Window::open(title, SCREEN, playback.scale)).transpose();
        let window = window.map_err(|error| {
            anyhow!("{error}, or use --screenshot FILE.png, which needs no window")
        })?;
        let inputs = playback.script.take_inputs();
        let script: Box<dyn Iterator<Item = Input>> = if has_window {
            Box::new(inputs)
        } else {
            // The first frame shows the scene before the script has done anything.
            Box::new(iter::once(Input::default()).chain(terminal::with_progress("playing", inputs)))
        };
        Ok(Self {
            script: script.peekable(),
            window,
            recorder: playback.record.is_some().then(|| Recorder::new(SCREEN)).transpose()?,
            canvas: Surface::new(SCREEN)?,
            is_stale: true,
            wanted_screenshot: None,
            notice: (String::new(), 0),
            has_quit: false,
            outcome: Ok(()),
            playback,
        })
    }

    /// The next frame's input, or `None` when it is time to stop. In a window, the script plays
    /// first, until it ends or the user presses Escape.
    pub fn next_input(&mut self) -> Option<Input> {
        if self.has_quit {
            return None;
        }
        let mut live_input = None;
        if let Some(window) = &mut self.window {
            let input = window.next_frame()?;
            if input.pressed(Key::Escape) {
                while self.script.next().is_some() {}
                self.playback.script.closes = false;
            }
            live_input = (!self.playback.script.closes).then(|| input.clone());
        }
        let input = self.script.next().or(live_input)?;
        self.is_stale |= !input.is_idle();
        Some(input)
    }

    pub fn carry_out(&mut self, request: Request) {
        match request {
            Request::Continue => return,
            Request::Screenshot(flags) => self.wanted_screenshot = Some(flags),
            Request::Tell(news) => terminal::message(news),
            Request::Report(error) if self.window.is_some() => terminal::error(&error),
            Request::Report(error) => self.outcome = Err(error),
            Request::Quit => self.has_quit = true,
        }
        self.is_stale = true;
    }

    /// Shows the demo's finished frame, under the inspector if that is open.
    pub fn present<F: Format>(&mut self, frame: &Surface<F>, demo: &Demo) -> Result<()> {
        self.is_stale |= !demo.has_panels();
        self.show(&demo.title(), |canvas| {
            F::widen(frame.pixels(), canvas.pixels_mut());
            demo.draw_panels(canvas);
        })
    }

    /// Shows what `draw` draws. It is called only if its picture may have changed, and is needed.
    pub fn show(&mut self, title: &str, draw: impl FnOnce(&mut Surface)) -> Result<()> {
        let is_seen = match &self.window {
            Some(window) => !window.is_behind(),
            None => self.recorder.is_some() || self.has_quit || self.script.peek().is_none(),
        };
        if !is_seen && self.wanted_screenshot.is_none() {
            return Ok(());
        }
        let is_new = std::mem::take(&mut self.is_stale);
        if is_new {
            draw(&mut self.canvas);
        }
        if let Some(flags) = self.wanted_screenshot.take()
            && let Err(error) = self.save_screenshot(&flags)
        {
            self.notice = (format!("retroblit - {error:#}"), NOTICE_FRAMES);
            self.carry_out(Request::Report(error));
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.add(&self.canvas)?;
        }
        let Some(window) = &mut self.window else { return Ok(()) };
        let (notice, frames_left) = &mut self.notice;
        *frames_left = frames_left.saturating_sub(1);
        window.set_title(if *frames_left > 0 { notice } else { title });
        if is_new { window.present(&self.canvas) } else { Ok(()) }
    }

    /// Saves the canvas under a new name, and prints the command line for its scene.
    fn save_screenshot(&mut self, flags: &str) -> Result<()> {
        let picture = Picture::from(&self.canvas);
        let name = |number| format!("retroblit-{number:03}.png").into();
        let path = new_file::create(name, None, |path| picture.save(path))?;
        let news = format!("saved {}", path.display());
        terminal::message(&news);
        self.notice = (format!("retroblit - {news}"), NOTICE_FRAMES);
        terminal::print(format!("{}{flags}\n", self.playback.command))
    }

    /// Whether a window is open, and is to stay open.
    pub fn is_live(&self) -> bool {
        self.window.is_some() && !self.has_quit
    }

    /// Whether the frames ended because the user or the script closed the window.
    pub fn was_closed(&self) -> bool {
        !self.has_quit && (self.window.is_some() || self.playback.script.closes)
    }

    /// Writes the files that were asked for.
    pub fn finish(self) -> Result<()> {
        if let Some((recorder, path)) = self.recorder.zip(self.playback.record) {
            recorder.finish(&self.canvas, &path)?;
        }
        if let Some(path) = self.playback.screenshot {
            Picture::from(&self.canvas).save(path)?;
        }
        self.outcome
    }
}
