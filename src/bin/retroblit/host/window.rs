//! Running an app in a window.

use anyhow::{Result, anyhow};
use retroblit::{Format, Input, Key, Screen, Window};

use crate::app::{App, Request, SCREEN};
use crate::cli::{Playback, output};

/// How long news stays in the title bar.
const NOTICE_FRAMES: u32 = 180;
/// Frames between two calls of `App::watch`.
const WATCH_FRAMES: u64 = 10;

/// The tutorial's `Main_Loop`. A script plays first, until it ends or the user presses Escape.
pub fn run<F: Format>(app: &mut impl App<F>, playback: &Playback) -> Result<()> {
    let mut screen = Screen::new(SCREEN)?;
    let mut window = Window::open(&app.title(), SCREEN, playback.scale)
        .map_err(|error| anyhow!("{error}, or use --screenshot FILE.png, which needs no window"))?;
    let mut script = Some(playback.script.inputs());
    let mut notice = Notice::default();
    let mut needs_frame = true;

    for frame_number in 0_u64.. {
        if window.next_frame().is_none() {
            break;
        }
        if window.input().pressed(Key::Escape) {
            script = None;
        }
        let scripted: Option<Input> = script.as_mut().and_then(Iterator::next);
        let input = scripted.as_ref().unwrap_or(window.input());

        let mut request = app.update(input);
        if matches!(request, Request::Continue) && frame_number % WATCH_FRAMES == 0 {
            request = app.watch();
        }
        let is_still = input.is_idle() && matches!(request, Request::Continue);
        match request {
            Request::Continue => {}
            Request::Screenshot(flags) => {
                notice.show(super::save_screenshot(app, &mut screen, &playback.command, &flags));
            }
            Request::Tell(news) => output::message(news),
            Request::Report(error) => output::error(&error),
            Request::Quit => return Ok(()),
        }

        // The tutorial draws even when nothing has changed. That would give the same pixels again.
        needs_frame |= !is_still;
        if needs_frame && !window.is_behind() {
            app.frame(&mut screen);
            window.present(screen.front())?;
            needs_frame = false;
        }
        window.set_title(&notice.next_title().unwrap_or_else(|| app.title()));
        if playback.script.closes && script.as_ref().is_some_and(|rest| rest.len() == 0) {
            break;
        }
    }
    super::close(app)
}

/// News that stands in for the title for a while.
#[derive(Default)]
struct Notice {
    text: String,
    frames_left: u32,
}

impl Notice {
    /// A failure is shown too, and is no reason to lose the scene.
    fn show(&mut self, outcome: Result<String>) {
        self.text = match outcome {
            Ok(text) => text,
            Err(error) => {
                output::error(&error);
                format!("{error:#}")
            }
        };
        self.frames_left = NOTICE_FRAMES;
    }

    /// The title for one more frame, until the time is up.
    fn next_title(&mut self) -> Option<String> {
        self.frames_left = self.frames_left.checked_sub(1)?;
        Some(format!("retroblit - {}", self.text))
    }
}
