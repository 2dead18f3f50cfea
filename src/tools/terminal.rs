//! Results and messages. `println!` would panic on a closed pipe.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Writes to standard output.
pub fn print(text: impl Display) -> Result<()> {
    stream(|out| write!(out, "{}", harmless(text)))
}

/// Writes to standard output piece by piece. A reader that has gone away, like `head`, is no
/// failure.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    match write(&mut stdout).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            bail!("standard output cannot be written: {error}; send it somewhere else")
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error, if anyone is there to read it.
pub fn message(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", harmless(text));
}

/// A file's name may hold control characters, which a terminal would obey. This spells them out.
fn harmless(text: impl Display) -> String {
    let mut safe = String::new();
    let text = text.to_string();
    for (place, character) in text.char_indices() {
        let is_layout = matches!(character, '\n' | '\t') || text[place..].starts_with("\r\n");
        if character.is_control() && !is_layout {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

pub fn messages(lines: &[String]) {
    for line in lines {
        message(line);
    }
}

pub fn warning(text: impl Display) {
    message(format!("warning: {text}"));
}

/// Writes an error with its causes on one line.
pub fn error(error: &anyhow::Error) {
    message(format!("error: {error:#}"));
}

/// Shows progress on standard error once the work has taken a second: a bar on a terminal, and
/// elsewhere a line every few seconds.
pub fn with_progress<T>(
    label: &'static str,
    items: impl ExactSizeIterator<Item = T>,
) -> impl Iterator<Item = T> {
    let total = items.len();
    let mut due = Instant::now() + Duration::from_secs(1);
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")
        .unwrap_or(ProgressStyle::default_bar());
    let bar = ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear);
    items.enumerate().map(move |(done, item)| {
        if Instant::now() >= due {
            if io::stderr().is_terminal() {
                bar.set_position(done as u64);
            } else {
                message(format!("{label}: {}%", 100 * done / total));
                due += Duration::from_secs(5);
            }
        }
        item
    })
}
