//! Questions about bodies that stand still.
//!
//! A shape is its edges and the area inside them. Two shapes overlap if a point of one is in the
//! interior of the other. Then either their boundaries meet somewhere, or a whole ring of one lies
//! inside the other. So those are the only two things to look for.
//!
//! | File | Says |
//! |---|---|
//! | `corner` | Which side is inside, very close to one point of an outline |
//! | `simple` | Whether an outline is simple enough to use wedges, which are quicker than corners |
//! | `meet` | Which edges of two outlines meet, and whether a ring of one is inside the other |
//! | `overlap` | Whether two bodies are apart, touching or overlapping |
//! | `contacts`, `distance`, `many`, `spans` | The other public queries |

mod contacts;
mod corner;
mod distance;
mod many;
mod meet;
mod overlap;
mod simple;
mod spans;

pub use contacts::Contact;
pub(super) use corner::{Corner, Place, place};
pub use many::{colliding_pairs, colliding_pairs_between};
pub(crate) use meet::BodyPair;
pub(super) use overlap::Overlap;
pub use overlap::Relation;
