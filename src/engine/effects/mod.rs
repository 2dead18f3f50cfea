//! What the tutorial lacks. Once you have read the core, you can read any one file here by itself.
//!
//! | For | Read |
//! |---|---|
//! | More shapes | `lines`, `shapes` (a rectangle's rim and a disc), `polygons` and `text` |
//! | More paints | `closures`, `translucent` and `fade` |
//! | Mixing colours | `blend` |
//! | Copying and scrolling | `copy` |
//! | Stretching and turning a sprite | `stretch` and `styled` |
//! | Sprites with soft edges | `alpha_sprite` |
//! | Making one sprite from another | `sprite_copies`, `sprite_pixels` and `key_clashes` |
//! | 8 bits with a palette | `palette` |
//! | Drawing with other code | `rows` and `draw_target` |

mod alpha_sprite;
mod blend;
mod closures;
mod copy;
#[cfg(feature = "embedded-graphics")]
mod draw_target;
pub(super) mod fade;
mod key_clashes;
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
mod translucent;

pub use alpha_sprite::AlphaSprite;
pub use blend::Blend;
pub(super) use key_clashes::KeyClashes;
pub use palette::{Indexed8, Palette};
pub use styled::{AnySprite, Style};
pub use translucent::Translucent;
