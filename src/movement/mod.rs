//! How a game's characters move. Exact collision says where a straight move is blocked, and this
//! folder decides what happens next.
//!
//! | Files, in the order to read them | Say |
//! |---|---|
//! | `mover` | What a game can ask for |
//! | `obstacles`, `one_way` | What stops a straight move, and how one-way platforms hold feet |
//! | `turn`, `slide` | Where a move ends if it carries on along the walls that block it |
//! | `touch`, `walk` | How a hero moves over floors, slopes and steps |
//! | `platform`, `surroundings`, `carry` | How lifts carry and shove a hero |
//! | `dropping` | How a hero drops through a one-way platform |
//! | `shape`, `fit` | How room is made for an outline that has changed |

mod carry;
mod dropping;
mod fit;
mod mover;
mod obstacles;
mod one_way;
mod platform;
mod shape;
mod slide;
mod surroundings;
mod touch;
mod turn;
mod walk;

pub use mover::Mover;
pub use platform::Platform;
pub use touch::{Touch, Touches};
