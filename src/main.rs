//! The `retroblit` program. It uses the library only through its public interface.

mod app;
mod cli;
mod safe_read;

fn main() -> std::process::ExitCode {
    cli::main()
}
