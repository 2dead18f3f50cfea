//! The `retroblit` program. It uses the library only through its public interface.

mod app;
mod cli;
mod new_file;
mod safe_read;
mod safe_write;

fn main() -> std::process::ExitCode {
    cli::main()
}
