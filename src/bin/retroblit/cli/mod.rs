//! Arguments and output.

mod check;
mod compare;
mod demo;
mod edit;
pub mod output;
mod paths;
mod play;
mod scene;
mod sprite;
mod trace;
mod transparency;

use clap::builder::PossibleValue;
use clap::{Parser, Subcommand, ValueEnum};

use crate::app::Method;

pub use demo::Depth;
pub use play::Playback;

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

impl ValueEnum for Method {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Classic, Self::Exact]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Classic => ("classic", "The tutorial's routine, with its faults"),
            Self::Exact => ("exact", "Exact integer geometry"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

/// Ends the program as clap does, for a rule that clap cannot express.
fn usage_error(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit()
}
