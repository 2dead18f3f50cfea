//! Questions about a body that moves in a straight line.
//!
//! | Files, in the order to read them | Say |
//! |---|---|
//! | `reach` | Which walls are near enough to matter |
//! | `junction`, `boxes`, `block`, `walls` | When a straight move is first blocked, and by what |
//! | `sweep`, `ray` | The same for users, for a body and for a single point |
//! | `proof`, `ruled_out`, `push` | The shortest move that ends an overlap |

mod block;
mod boxes;
mod junction;
mod proof;
mod push;
mod ray;
mod reach;
mod ruled_out;
mod sweep;
mod walls;

pub(crate) use block::Block;
pub(crate) use junction::Face;
pub(crate) use push::short_moves;
pub use ray::RayHit;
pub(crate) use reach::{Wall, all_round, boxes_meet, reachable, within_reach};
pub use sweep::Sweep;
pub(crate) use walls::Walls;
