//! The `retroblit` program. It uses the library only through its public interface.
//!
//! To follow the demo to its pixels, read this file, the loop in `host/window.rs`, and the frame
//! in `app/demo.rs`.

mod app;
mod cli;
mod host;
mod keyed_picture;
mod new_file;
mod sheet;
mod shell;
mod transparency;

use std::process::ExitCode;

use anyhow::Result;
use retroblit::{Format, Rgb565, Xrgb8888};

use app::App;
use cli::{Command, Depth, Playback};

/// Exits with 0 when the job is done, 1 for bad input or a failed write, and 2 for wrong usage.
fn main() -> ExitCode {
    match run(cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            cli::output::error(&error);
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    #[cfg(all(unix, not(target_os = "macos")))]
    if matches!(command, Command::Demo(_) | Command::Edit(_)) {
        host::input_method::use_built_in();
    }
    match command {
        Command::Demo(arguments) => match arguments.start.depth {
            Depth::Sixteen => play(arguments.load::<Rgb565>()?),
            Depth::ThirtyTwo => play(arguments.load::<Xrgb8888>()?),
        },
        Command::Edit(arguments) => play(arguments.load()?),
        Command::Check(arguments) => arguments.run(),
        Command::Trace(arguments) => arguments.run(),
        Command::Compare(arguments) => arguments.run(),
    }
}

fn play<F: Format>((mut app, playback): (impl App<F>, Playback)) -> Result<()> {
    if playback.screenshot.is_some() || playback.record.is_some() {
        host::script::run(&mut app, &playback)
    } else {
        host::window::run(&mut app, &playback)
    }
}
