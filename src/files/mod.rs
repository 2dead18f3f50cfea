//! Reading and writing files, with errors that say what to do.
//!
//! The library and the program each compile this module, which keeps it out of the public
//! interface.

mod read;
mod text;
pub(crate) mod write;

pub(crate) use read::read;
pub(crate) use text::decode_text;
pub(crate) use write::write;

pub(crate) const MAX_OUTLINE_MIB: u64 = 16;
/// Room for the largest picture at 8 bytes a pixel.
pub(crate) const MAX_PICTURE_MIB: u64 = 500;
