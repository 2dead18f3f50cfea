//! Telling whether a file holds only what `trace` writes. Only then is no copy of it kept.

use std::collections::HashSet;
use std::path::Path;

use crate::tools::recipe::Recipe;
use crate::tools::sheet::Sheet;
use crate::{Outline, Outlines, files};

/// An outline in the original's format, with no comment but our own note.
pub fn is_text(old: &[u8], path: &Path) -> bool {
    let (Ok(outline), Ok(recipe)) = (Outline::from_bytes(old), Recipe::of_bytes(old, path)) else {
        return false;
    };
    has_lines_of(old, &(outline.to_text() + &recipe.to_comment(path)))
}

/// A JSON file of outlines with no field that the `new` one lacks, and no frame that someone added.
pub fn is_json(old: &[u8], path: &Path, sheet: &Sheet, new: &Outlines) -> bool {
    let (Ok(outlines), Ok(recipe)) = (Outlines::from_bytes(old), Recipe::of_bytes(old, path))
    else {
        return false;
    };
    let old_cells = recipe.grid().and_then(|grid| grid.frames(sheet.picture.size()).ok());
    let old_cells = old_cells.iter().flatten().map(|cell| cell.name.as_str());
    let traced: HashSet<&str> = new.names().chain(old_cells).collect();
    // A single sprite's frame is named after its picture, which may have been renamed.
    let is_one_sprite = !recipe.has_frames() && outlines.names().count() == 1;
    let has_only_traced_frames =
        is_one_sprite || outlines.names().all(|name| traced.contains(name));
    has_only_traced_frames
        && outlines.has_only_fields_of(new)
        && has_lines_of(old, &outlines.to_text())
}

/// Line endings do not count, since version control may change them.
fn has_lines_of(bytes: &[u8], text: &str) -> bool {
    files::decode_text(bytes).is_ok_and(|actual| actual.lines().eq(text.lines()))
}
