//! The `retroblit` program. It uses the library only through its public interface.

mod app;
mod cli;
#[path = "../../files/mod.rs"]
mod files;
mod host;
mod new_file;

fn main() -> std::process::ExitCode {
    cli::main()
}
