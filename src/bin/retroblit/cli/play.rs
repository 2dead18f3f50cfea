//! Running an app: in a window, or from a script with no window.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use retroblit::{Format, Input, Key, Picture, Screen, Surface, Window};

use super::{output, paths};
use crate::app::script::Script;
use crate::app::{App, Request, SCREEN};
use crate::host::recorder::Recorder;
use crate::{files, new_file};

const MAX_SCRIPT_MIB: u64 = 16;

#[derive(Args)]
pub struct PlayFlags {
    /// Whole-number window zoom
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(i32).range(1..=8))]
    scale: i32,
    /// Play keys and mouse from a text file, with lines such as `hold right+down 60`, `press i`,
    /// `wait 30`, `click 400,300` and `drag 100,100 500,400`
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Open no window, and write the last frame as .bmp or .png
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Open no window, and write the script's frames as a GIF
    #[arg(long, value_name = "FILE.gif", requires = "script")]
    record: Option<PathBuf>,
}

impl PlayFlags {
    /// `inputs` are the files that no output may replace, and `command` is how the app was started.
    pub fn run<F: Format>(
        &self,
        app: &mut impl App<F>,
        mut inputs: Vec<PathBuf>,
        command: &str,
    ) -> Result<()> {
        inputs.extend(self.script.clone());
        paths::ensure_distinct(&inputs, self.screenshot.iter().chain(&self.record))?;
        if let Some(path) = &self.record {
            let is_gif =
                path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gif"));
            ensure!(
                is_gif,
                "{}: a recording is always a GIF; end the name in .gif",
                path.display()
            );
        }
        let script = match &self.script {
            Some(path) => files::read(path, MAX_SCRIPT_MIB, Script::parse)?,
            None => Script::default(),
        };
        let mut player =
            Player { app, screen: Screen::new(SCREEN)?, is_stale: true, is_unseen: true, command };
        if self.screenshot.is_some() || self.record.is_some() {
            self.without_window(&mut player, &script)
        } else {
            self.in_window(&mut player, &script)
        }
    }

    fn without_window<F: Format>(&self, player: &mut Player<F>, script: &Script) -> Result<()> {
        let mut recorder = self.record.as_ref().map(|_| Recorder::new(SCREEN)).transpose()?;
        let (mut outcome, mut closes) = (Ok(()), script.closes);
        for input in output::with_progress("playing", script.inputs()) {
            if let Some(recorder) = &mut recorder {
                recorder.add(player.frame())?;
            }
            match player.update(&input) {
                Request::Continue => {}
                Request::Screenshot(flags) => drop(player.save_screenshot(&flags)?),
                Request::Report(error) => outcome = Err(error),
                Request::Quit => {
                    closes = false;
                    break;
                }
            }
        }
        if closes {
            player.close()?;
        }
        if let Some((recorder, path)) = recorder.zip(self.record.as_ref()) {
            recorder.finish(player.frame(), path)?;
        }
        if let Some(path) = &self.screenshot {
            Picture::from(player.frame()).save(path)?;
        }
        outcome
    }

    /// Plays the script, if there is one, and hands over to the user at its end or on Escape.
    fn in_window<F: Format>(&self, player: &mut Player<F>, script: &Script) -> Result<()> {
        let mut window =
            Window::open(&player.app.title(), SCREEN, self.scale).map_err(|error| {
                anyhow!("{error}, or use --screenshot FILE.png, which needs no window")
            })?;
        let mut scripted = Some(script.inputs());
        let mut is_busy = false;
        // News for the title bar, and the frames for which it stays.
        let (mut notice, mut notice_frames) = (String::new(), 0_u32);
        while let Some(live) = window.next_frame() {
            if live.pressed(Key::Escape) {
                scripted = None;
            }
            let next = scripted.as_mut().and_then(Iterator::next);
            let input = next.as_ref().unwrap_or(live);
            let has_paused = std::mem::replace(&mut is_busy, !input.is_idle()) && input.is_idle();
            match player.update(input) {
                Request::Continue => notice_frames = notice_frames.saturating_sub(1),
                // A failed screenshot is no reason to lose the scene.
                Request::Screenshot(flags) => {
                    let outcome = player.save_screenshot(&flags).inspect_err(output::error);
                    (notice, notice_frames) =
                        (outcome.unwrap_or_else(|error| format!("{error:#}")), 180);
                }
                Request::Report(error) => output::error(&error),
                Request::Quit => return Ok(()),
            }
            // Work is protected at each pause, since a crash or a kill gives no chance later.
            // A failure to do so is reported on closing, when it matters.
            if has_paused {
                let _ = player.app.protect_work();
            }
            window.set_title(&if notice_frames > 0 {
                format!("retroblit - {notice}")
            } else {
                player.app.title()
            });
            if player.is_unseen && !window.is_behind() {
                player.is_unseen = false;
                window.present(player.frame())?;
            }
            if script.closes && scripted.as_ref().is_some_and(|rest| rest.len() == 0) {
                break;
            }
        }
        player.close()
    }
}

/// An app and its screen, which is redrawn only when a frame is wanted and may have changed.
struct Player<'a, F: Format> {
    app: &'a mut dyn App<F>,
    screen: Screen<F>,
    is_stale: bool,
    /// Whether the window has yet to show the latest change.
    is_unseen: bool,
    command: &'a str,
}

impl<F: Format> Player<'_, F> {
    fn update(&mut self, input: &Input) -> Request {
        if input.is_idle() {
            return Request::Continue;
        }
        (self.is_stale, self.is_unseen) = (true, true);
        self.app.update(input)
    }

    fn frame(&mut self) -> &Surface<F> {
        if std::mem::take(&mut self.is_stale) {
            self.app.draw(self.screen.back());
            self.screen.flip();
        }
        self.screen.front()
    }

    /// A window's close cannot be refused.
    fn close(&mut self) -> Result<()> {
        self.app.protect_work().map(|message| message.into_iter().for_each(output::message))
    }

    /// Saves under a new name, prints the command line for the scene, and says what it did.
    fn save_screenshot(&mut self, flags: &str) -> Result<String> {
        let picture = Picture::from(self.frame());
        let path = new_file::create(
            |number| format!("retroblit-{number:03}.png").into(),
            |path| picture.save(path),
        )?;
        let notice = format!("saved {}", path.display());
        output::message(&notice);
        output::print(format!("{} {flags}\n", self.command))?;
        Ok(notice)
    }
}
