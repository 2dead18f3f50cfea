//! Arguments, output and exit status.

mod check;
mod compare;
mod demo;
mod edit;
mod output;
mod paths;
mod play;
mod scene;
mod sprite;
mod trace;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
}

/// Exits with 0 when the job is done, 1 for bad input or a failed write, and 2 for wrong usage.
pub fn main() -> ExitCode {
    let arguments = CommandLine::parse();
    let result = match arguments.command.unwrap_or(Command::Demo(arguments.demo)) {
        Command::Demo(arguments) => arguments.run(),
        Command::Check(arguments) => arguments.run(),
        Command::Trace(arguments) => arguments.run(),
        Command::Edit(arguments) => arguments.run(),
        Command::Compare(arguments) => arguments.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(&error);
            ExitCode::FAILURE
        }
    }
}

/// Ends the program as clap does, for a rule that clap cannot express.
fn usage_error(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit()
}
