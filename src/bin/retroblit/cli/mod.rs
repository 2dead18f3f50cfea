//! Arguments and output.

mod changes;
mod check;
mod compare;
mod demo;
mod edit;
pub mod output;
mod paths;
mod play;
mod ships;
mod sprite;
mod start;
mod trace;
mod trace_report;
mod transparency;

use clap::{Parser, Subcommand};

pub use play::Playback;
pub use start::Depth;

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
pub enum Command {
    Demo(demo::Arguments),
    Check(check::Arguments),
    Trace(trace::Arguments),
    Edit(edit::Arguments),
    Compare(compare::Arguments),
}

/// Wrong usage ends the program here.
pub fn parse() -> Command {
    let line = CommandLine::parse();
    line.command.unwrap_or(Command::Demo(line.demo))
}

/// Ends the program as clap does, for a rule that clap cannot express.
fn usage_error(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit()
}
