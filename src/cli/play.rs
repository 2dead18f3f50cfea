//! Running an app: in a window, or from a script with no window.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use retroblit::{Format, Key, Picture, Screen, Window};

use super::files;
use crate::app::script::Script;
use crate::app::{App, Request, SCREEN};
use crate::safe_read;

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
}

impl PlayFlags {
    /// `inputs` are the files that the app has read, which no output may replace.
    pub fn run<F: Format>(&self, app: &mut impl App<F>, mut inputs: Vec<PathBuf>) -> Result<()> {
        inputs.extend(self.script.clone());
        files::ensure_distinct(&inputs, &self.screenshot)?;
        let script = match &self.script {
            Some(path) => safe_read::read(path, MAX_SCRIPT_MIB, Script::parse)?,
            None => Script::default(),
        };
        let mut screen = Screen::new(SCREEN)?;
        let Some(path) = &self.screenshot else { return self.in_window(app, &script, &mut screen) };
        for input in script.inputs() {
            if app.update(&input) == Request::Quit {
                break;
            }
        }
        redraw(app, &mut screen);
        Picture::from(screen.front()).save(path)
    }

    /// Plays the script, if there is one, and then hands over to the user.
    fn in_window<F: Format>(
        &self,
        app: &mut impl App<F>,
        script: &Script,
        screen: &mut Screen<F>,
    ) -> Result<()> {
        let mut window = Window::open(&app.title(), SCREEN, self.scale).map_err(|error| {
            anyhow!("{error}, or use --screenshot FILE.png, which needs no window")
        })?;
        let mut scripted = script.inputs();
        redraw(app, screen);
        while let Some(live) = window.next_frame() {
            let next = scripted.next().filter(|_| !live.pressed(Key::Escape));
            let input = next.as_ref().unwrap_or(live);
            if !input.is_idle() {
                if app.update(input) == Request::Quit {
                    break;
                }
                redraw(app, screen);
                window.set_title(&app.title());
            }
            window.present(screen.front())?;
            if script.closes && scripted.len() == 0 {
                break;
            }
        }
        Ok(())
    }
}

fn redraw<F: Format>(app: &impl App<F>, screen: &mut Screen<F>) {
    app.draw(screen.back());
    screen.flip();
}
