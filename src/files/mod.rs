//! Reading and writing files safely, with errors that give the file, the cause and the cure.
//!
//! Every `load` and `save` in this crate goes through these calls.

mod access;
#[cfg(feature = "cli")]
mod lock;
mod read;
mod text;
mod write;

#[cfg(feature = "cli")]
pub use access::{Access, create_new};
#[cfg(feature = "cli")]
pub use lock::Lock;
pub use read::read;
pub use text::decode_text;
#[cfg(feature = "tools")]
pub use write::destination;
pub use write::write;
#[cfg(feature = "cli")]
pub use write::{Draft, check_writable, patiently, real_folder};

/// The size of the largest outline file that is read, in MiB.
pub const MAX_OUTLINE_MIB: u64 = 16;
/// The size of the largest picture file that is read, in MiB. It has room for the largest picture
/// at 8 bytes a pixel.
pub const MAX_PICTURE_MIB: u64 = 500;
