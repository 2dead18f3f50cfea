//! The outline file, in the original's format. `lenient.rs` reads it as people really save it.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use super::{Outline, lenient};
use crate::files;

const OTHER_KIND: &str = "such as an atlas or the outlines of a whole sheet, and not one outline's \
    text file; trace the sheet to a folder, and use a frame's file from there";

impl Outline {
    /// Reads the bytes of an outline's text file.
    pub(crate) fn from_text_file(bytes: &[u8]) -> Result<Self> {
        let is_picture = bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"BM");
        ensure!(
            !(is_picture && bytes.contains(&0)),
            "this is a picture, not an outline; trace an outline from it first"
        );
        let text = files::decode_text(bytes)?;
        let rings = lenient::rings(&text).map_err(|error| match text.trim_start().chars().next() {
            Some('{') => anyhow!("this is JSON, {OTHER_KIND}"),
            Some('<') => anyhow!("this is XML, {OTHER_KIND}"),
            _ => error,
        });
        let outline = Self::from_rings(rings?)?;
        // A file just as `to_text` writes it always means what it says.
        ensure!(
            !lenient::may_lack_last_index(&text, outline.rings())
                || bytes.starts_with(outline.to_text().as_bytes()),
            "the first number makes a ring that encloses nothing, so the last index may be \
             missing; add it as the first line, or else write each point as x,y"
        );
        Ok(outline)
    }

    /// Writes an outline file.
    ///
    /// # Errors
    /// Fails if the file cannot be written. The old file is then left as it was.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::write(path.as_ref(), self.to_text().as_bytes())
    }

    /// The text of an outline file: for each ring its last index, then x and y on a line each.
    /// The original reads the first ring and ignores the rest.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for ring in self.rings() {
            text += &format!("{}\r\n", ring.len() - 1);
            for point in ring {
                text += &format!("{}\r\n{}\r\n", point.x, point.y);
            }
        }
        text
    }
}
