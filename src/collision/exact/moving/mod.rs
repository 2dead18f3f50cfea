//! Questions about a body that moves.
//!
//! | Files, in the order to read them | Say |
//! |---|---|
//! | `junction`, `block`, `boxes`, `walls` | When a straight move is first blocked, and by what |
//! | `sweep`, `ray` | The same for users, for a body and for a single point |
//! | `proof`, `ruled_out`, `push` | The shortest move that ends an overlap |
//! | `turn`, `slide` | Where a move ends if it carries on along the walls that block it |
//! | `touch`, `walk`, `platform`, `mover` | How a hero moves over floors, slopes and lifts |

mod block;
mod boxes;
mod junction;
mod mover;
mod platform;
mod proof;
mod push;
mod ray;
mod ruled_out;
mod slide;
mod sweep;
mod touch;
mod turn;
mod walk;
mod walls;

pub use mover::Mover;
pub use platform::Platform;
pub use ray::RayHit;
pub use sweep::Sweep;
pub use touch::{Touch, Touches};
