//! What the tutorial lacks. Once you have read the core, choose any row here, and read its files
//! from the left.
//!
//! | For | Read | In the course |
//! |---|---|---|
//! | Lines | `lines` | Step 7 |
//! | A rectangle's rim, and a disc | `shapes` | |
//! | Text | `text`, `wrap`, `text_sprite` | Step 9 |
//! | Polygons | `polygons` | Step 13 |
//! | 8 bits with a palette | `palette` | Step 17 |
//! | Copying and scrolling | `copy` | Step 18 |
//! | Stretching and turning | `stretch`, `turn` | Steps 19 and 20 |
//! | Translucent colours | `blend`, `translucent`, `fade` | Step 21 |
//! | Soft, faded and tinted sprites | `blend`, `alpha_sprite`, `turn`, `styled` | |
//! | Gradients and patterns | `closures` | |
//! | One sprite made from another | `key_clashes`, `sprite_pixels`, `sprite_copies` | |
//! | Drawing with other code | `rows`, `draw_target` | |

mod alpha_sprite;
mod blend;
mod closures;
mod copy;
#[cfg(feature = "embedded-graphics")]
mod draw_target;
pub(super) mod fade;
pub(super) mod key_clashes;
pub(super) mod lines;
mod palette;
pub(super) mod polygons;
mod rows;
pub(super) mod shapes;
mod sprite_copies;
mod sprite_pixels;
pub(super) mod stretch;
mod styled;
mod text;
mod text_sprite;
mod translucent;
mod turn;
mod wrap;

pub use alpha_sprite::AlphaSprite;
pub use blend::Blend;
pub(super) use key_clashes::KeyClashes;
pub use palette::{Indexed8, Palette};
pub use styled::{AnySprite, Style};
pub use translucent::Translucent;
