//! How a game's characters move. Exact collision says where a straight move is blocked, and this
//! folder decides what happens next.
//!
//! | Files, in the order to read them | Say |
//! |---|---|
//! | `mover` | What a game can ask for |
//! | `turn`, `slide` | Where a move ends if it carries on along the walls that block it |
//! | `touch`, `walk` | How a hero moves over floors, slopes and steps |
//! | `platform` | How lifts carry and shove a hero |
//! | `dropping` | How a hero drops through a one-way platform |
//! | `fit` | How room is made for an outline that has changed |

mod dropping;
mod fit;
mod mover;
mod platform;
mod slide;
mod touch;
mod turn;
mod walk;

pub use mover::Mover;
pub use platform::Platform;
pub use touch::{Touch, Touches};
