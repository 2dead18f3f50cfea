//! The course of docs/course.md: its checker, its pictures and its scenes.
//!
//! | Part | Job |
//! |---|---|
//! | `programs/` | `cargo learn` starts here. It runs `../check.rs`, with the learner's code. |
//! | `commands`, `report` | What each of its words does, and what it prints |
//! | `steps` | The steps and the parts, in order |
//! | `checker/` | Tries a function, and names its mistake |
//! | `pictures/`, `scenes/` | What a right answer draws, and the picture of a wrong one |
//! | `renderer`, `drawing` | What all of those share |

pub mod checker;
pub mod commands;
mod drawing;
pub mod figures;
mod pictures;
pub mod renderer;
mod report;
mod scenes;
mod steps;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

/// The top folder of the repository, which is two above this package.
pub fn repository() -> PathBuf {
    // Cargo says where the package is now. It may have been moved since it was built.
    let package = std::env::var_os("CARGO_MANIFEST_DIR");
    let mut folder = PathBuf::from(package.unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
    folder.pop();
    folder.pop();
    folder
}
