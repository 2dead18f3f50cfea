//! `cargo learn`. It has cargo build and run check.rs, which holds the learner's code. Being a
//! program apart, it can go on watching while that code does not compile.

use std::ffi::OsString;
use std::process::{Command, ExitCode};
use std::time::Duration;

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    match words.split_first() {
        Some((first, rest)) if first == "watch" || first == "--watch" => watch(rest),
        _ => check(&words),
    }
}

fn check(words: &[OsString]) -> ExitCode {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--quiet", "--example", "check", "--manifest-path"]);
    cargo.arg(course::repository().join("examples/learn/Cargo.toml")).arg("--").args(words);
    match cargo.status() {
        // A stack overflow ends a program with no status of its own.
        Ok(status) => ExitCode::from(status.code().and_then(|it| it.try_into().ok()).unwrap_or(1)),
        Err(error) => {
            eprintln!("Cannot run cargo: {error}. Start the checker with `cargo learn`.");
            ExitCode::from(2)
        }
    }
}

fn watch(words: &[OsString]) -> ! {
    let yours = course::repository().join("examples/learn/yours.rs");
    let mut checked = None;
    loop {
        // Some editors remove a file for a moment as they save it.
        let saved = yours.metadata().and_then(|file| file.modified()).ok();
        if saved.is_some() && saved != checked {
            checked = saved;
            check(words);
            println!("\nSave examples/learn/yours.rs to check again. Ctrl+C stops.\n");
        }
        std::thread::sleep(Duration::from_millis(200));
    }
}
