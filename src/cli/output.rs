//! Results and messages. `println!` would panic on a closed pipe.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::{Result, bail};

/// Writes to standard output. A reader that has gone away, like `head`, is no failure.
pub fn print(text: impl Display) -> Result<()> {
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    match write!(stdout, "{text}").and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            bail!("standard output cannot be written: {error}; send it somewhere else")
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error, if anyone is there to read it.
pub fn message(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}
