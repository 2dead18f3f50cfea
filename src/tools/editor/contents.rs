//! What an outline file holds, in either format, and the text that saves it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::document::Rings;
use crate::tools::recipe::{self, Recipe};
use crate::tools::sheet::Layout;
use crate::{Outline, Outlines, Point, files};

/// The frames that the user has changed, by their numbers, as they are now.
pub type Edits = BTreeMap<usize, Rings>;

#[allow(clippy::large_enum_variant, reason = "the large one is the common one")]
pub enum Contents {
    /// The text file of one frame. A frame with no file has no outline.
    Text { outline: Option<Outline>, comments: String },
    /// One JSON file for all the frames.
    Json(Outlines),
}

impl Contents {
    pub const EMPTY_TEXT: Self = Self::Text { outline: None, comments: String::new() };

    /// The file name's extension for this format, and the size of the largest file in MiB.
    pub fn format(&self) -> (&'static str, u64) {
        match self {
            Self::Text { .. } => ("txt", files::MAX_OUTLINE_MIB),
            Self::Json(_) => ("json", Outlines::MAX_MIB),
        }
    }

    /// Reads another file of the same format as this one.
    pub fn parse_another(&self, bytes: &[u8]) -> Result<Self> {
        let (_, limit) = self.format();
        ensure!(
            bytes.len() as u64 <= limit << 20,
            "it would be over {limit} MiB; use fewer points"
        );
        Ok(match self {
            Self::Text { .. } => Self::Text {
                outline: Some(Outline::from_bytes(bytes)?),
                comments: comments(&files::decode_text(bytes)?),
            },
            Self::Json(_) => Self::Json(Outlines::from_bytes(bytes)?),
        })
    }

    /// Fails if this was made for other frames. `made` is its recipe.
    pub fn check_against(&self, layout: &Layout, made: &Recipe) -> Result<()> {
        const CURE: &str = "give the --atlas or --grid that it was traced with";
        if layout.recipe.has_frames() {
            layout.recipe.ensure_same_frames(made)?;
        }
        let Self::Json(outlines) = self else { return Ok(()) };
        let is_of_atlas = |name: &String| outlines.frame_size(name).is_some();
        let mut has_match =
            outlines.names().next().is_none() || layout.other_names.iter().any(is_of_atlas);
        for frame in &layout.frames {
            let Some(size) = outlines.frame_size(&frame.name) else { continue };
            ensure!(
                frame.may_have_size(size),
                "frame {frame} is {size} here, and {} in the sheet; {CURE}",
                frame.size
            );
            has_match = true;
        }
        ensure!(has_match, "none of its frames is in the sheet; {CURE}");
        Ok(())
    }

    /// A frame with no outline has no rings.
    pub fn rings(&self, frame: usize, layout: &Layout) -> &[Vec<Point>] {
        let outline = match self {
            Self::Text { outline, .. } => outline.as_ref(),
            Self::Json(outlines) => outlines.get(&layout.frames[frame].name),
        };
        outline.map_or(&[], Outline::rings)
    }

    /// Whether saving would change something in the file that the editor does not show.
    pub fn would_change_unseen(&self, bytes: &[u8]) -> bool {
        match self {
            // Letters from an old code page do not survive decoding.
            Self::Text { comments, .. } => comments.contains(char::REPLACEMENT_CHARACTER),
            Self::Json(outlines) => {
                outlines.has_extra_fields() && outlines.to_text().as_bytes() != bytes
            }
        }
    }

    /// The text of this file with the edits made. Every other frame stays as it is.
    pub fn text_with(
        &self,
        edits: &Edits,
        layout: &Layout,
        recipe: &Recipe,
        path: &Path,
    ) -> Result<String> {
        let outline_of = |rings: &Rings| {
            (!rings.is_empty()).then(|| Outline::from_rings(rings.clone())).transpose()
        };
        match self {
            Self::Text { outline, comments } => {
                let outline = edits.values().next().map_or(Ok(outline.clone()), outline_of)?;
                let outline =
                    outline.context("an outline file needs a point; add one, or press T")?;
                // The original reads only the first ring, so the largest goes first and the
                // comments last.
                let comments = comments.replace(char::REPLACEMENT_CHARACTER, "?");
                Ok(outline.largest_first().to_text() + &comments + &recipe.to_comment(path))
            }
            Self::Json(outlines) => {
                let mut outlines = outlines.clone();
                layout.describe_in(&mut outlines, recipe, path);
                for (number, frame) in layout.frames.iter().enumerate() {
                    if let Some(rings) = edits.get(&number) {
                        let outline =
                            outline_of(rings).with_context(|| format!("frame {frame}"))?;
                        outlines.insert_frame(frame, outline);
                    } else if outlines.frame_size(&frame.name).is_none() {
                        outlines.insert_frame(frame, None);
                    }
                }
                Ok(outlines.to_text())
            }
        }
    }
}

/// Every line with a title or a comment, as a comment. A point stays with the remark on it.
fn comments(text: &str) -> String {
    let is_prose =
        |c: char| matches!(c, '#' | '\'') || c.is_alphabetic() && !matches!(c, 'e' | 'E');
    let mut comments = String::new();
    let is_kept = |line: &&str| line.contains(is_prose) && !line.starts_with(recipe::COMMENT);
    for line in text.lines().map(str::trim).filter(is_kept) {
        let mark = if line.starts_with(['#', '\'']) { "" } else { "# " };
        comments += &format!("{mark}{line}\r\n");
    }
    comments
}
