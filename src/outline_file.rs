//! Loading one outline, from either kind of file that can hold one.

use std::path::Path;

use anyhow::Result;

use crate::collision::Outline;
use crate::files;

impl Outline {
    /// Reads an outline's text file. With the `atlas` feature, it also reads a JSON file of
    /// outlines that has just one frame.
    ///
    /// # Errors
    /// Fails if the file cannot be read or holds no outline. The message gives the file, the line,
    /// the cause and the cure.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        files::read(path.as_ref(), files::MAX_OUTLINE_MIB, Self::from_bytes)
    }

    /// Reads the bytes of an outline file, such as those from `include_bytes!`.
    ///
    /// # Errors
    /// Fails if the bytes hold no outline. The message gives the line, the cause and the cure.
    ///
    /// ```
    /// # use retroblit::Outline;
    /// let typed = Outline::from_bytes(b"0,0\n10,0  # the nose\n5,8")?;
    /// assert_eq!(typed.to_text(), "2\r\n0\r\n0\r\n10\r\n0\r\n5\r\n8\r\n");
    /// # anyhow::Ok(())
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let outline = Self::from_text_file(bytes);
        #[cfg(feature = "atlas")]
        if outline.is_err() && crate::sheet::is_json(bytes) {
            return crate::Outlines::from_bytes(bytes)?.into_only_outline();
        }
        outline
    }
}
