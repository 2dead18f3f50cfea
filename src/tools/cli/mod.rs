//! The command line: each command's arguments, and its report.

mod changes;
mod check;
mod compare;
mod demo;
mod edit;
mod own_output;
mod page;
mod paths;
mod play;
mod scene;
mod ships;
mod sprite;
mod trace;
mod trace_report;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use super::terminal;

pub use demo::Arguments as DemoArguments;

/// Collisions between irregular shapes, on a small software framebuffer.
///
/// With no command, this runs the demo.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Example:\n  retroblit --at1 500,380"
)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    demo: demo::Arguments,
}

#[derive(Subcommand)]
enum Command {
    Demo(demo::Arguments),
    Check(check::Arguments),
    Trace(trace::Arguments),
    Edit(edit::Arguments),
    Compare(compare::Arguments),
    Page(page::Arguments),
}

/// Runs the command that was given, with `run_demo` for the demo. The status is 0 when the job is
/// done, 1 for bad input or a failed write, and 2 for wrong usage.
pub fn run(run_demo: impl FnOnce(&DemoArguments) -> Result<()>) -> ExitCode {
    let has_controls = |word: OsString| word.to_string_lossy().contains(char::is_control);
    let line = match CommandLine::try_parse() {
        Ok(line) => line,
        // clap would repeat a wrong argument as it is, and the terminal would obey it.
        Err(error) if error.use_stderr() && std::env::args_os().any(has_controls) => {
            terminal::message(error.to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(error) => error.exit(),
    };
    let command = line.command.unwrap_or(Command::Demo(line.demo));
    #[cfg(all(unix, not(target_os = "macos")))]
    if matches!(command, Command::Demo(_) | Command::Edit(_)) {
        super::host::input_method::use_built_in();
    }
    let outcome = match command {
        Command::Demo(arguments) => run_demo(&arguments),
        Command::Edit(arguments) => arguments.run(),
        Command::Check(arguments) => arguments.run(),
        Command::Trace(arguments) => arguments.run(),
        Command::Compare(arguments) => arguments.run(),
        Command::Page(arguments) => arguments.run(),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    terminal::error(&error);
    ExitCode::FAILURE
}

/// Ends the program as clap does, for a rule that clap cannot express.
fn usage_error(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit()
}
