//! Running an app from a script, with no window, to a picture or a GIF.

use anyhow::Result;
use retroblit::{Format, Picture, Screen};

use super::recorder::Recorder;
use crate::app::{App, Request, SCREEN};
use crate::cli::{Playback, output};

/// An error that the app survives is returned once the files are written.
pub fn run<F: Format>(app: &mut impl App<F>, playback: &Playback) -> Result<()> {
    let mut screen = Screen::new(SCREEN)?;
    let mut recorder = playback.record.as_ref().map(|_| Recorder::new(SCREEN)).transpose()?;
    let mut outcome = Ok(());
    let mut has_quit = false;
    let mut needs_frame = true;

    for input in output::with_progress("playing", playback.script.inputs()) {
        if let Some(recorder) = &mut recorder {
            if needs_frame {
                app.frame(&mut screen);
            }
            recorder.add(screen.front())?;
        }
        needs_frame = !input.is_idle();
        if input.is_idle() {
            continue;
        }
        match app.update(&input) {
            Request::Continue => {}
            Request::Screenshot(flags) => {
                super::save_screenshot(app, &mut screen, &playback.command, &flags)?;
            }
            Request::Tell(news) => output::message(news),
            Request::Report(error) => outcome = Err(error),
            Request::Quit => {
                has_quit = true;
                break;
            }
        }
    }
    if playback.script.closes && !has_quit {
        super::close(app)?;
    }

    app.frame(&mut screen);
    if let Some((recorder, path)) = recorder.zip(playback.record.as_ref()) {
        recorder.finish(screen.front(), path)?;
    }
    if let Some(path) = &playback.screenshot {
        Picture::from(screen.front()).save(path)?;
    }
    outcome
}
