//! A folder that has an outline file for each frame of a sheet.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Layout, Sheet, file_names};
use crate::tools::recipe::Recipe;
use crate::{Picture, Point};

pub struct Folder {
    pub path: PathBuf,
    /// The file of each frame. It need not exist.
    pub files: Vec<PathBuf>,
    /// Files that are named for this sheet, but belong to none of its present frames. They are left
    /// from another grid, or from before two frames' names came to clash.
    pub leftovers: Vec<PathBuf>,
}

impl Folder {
    /// The folder need not exist.
    pub fn of(sheet: &Sheet, path: &Path) -> Self {
        let existing = names_in(path);
        let Layout { frames, recipe, .. } = &sheet.layout;
        let (files, related): (Vec<String>, BTreeSet<String>) = match recipe.grid() {
            Some(grid) => {
                let name = |cell: Point| file_names::of_cell(&sheet.stem, cell);
                let files = frames.iter().map(|frame| name(grid.place_of(frame.area)));
                let cells = existing.iter().filter_map(|it| file_names::cell_of(&sheet.stem, it));
                (files.collect(), cells.map(name).collect())
            }
            None => {
                let names: Vec<&str> = frames.iter().map(|frame| frame.name.as_str()).collect();
                let related = names.iter().flat_map(|name| file_names::candidates(name));
                (file_names::for_frames(&names, &existing), related.collect())
            }
        };
        let in_use: HashSet<&String> = files.iter().collect();
        let leftovers = related.intersection(&existing).filter(|name| !in_use.contains(name));
        Self {
            path: path.into(),
            leftovers: leftovers.map(|name| path.join(name)).collect(),
            files: files.iter().map(|name| path.join(name)).collect(),
        }
    }
}

fn names_in(folder: &Path) -> BTreeSet<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

/// What the file or the folder at `path` remembers. In a folder, that is the recipe of the newest
/// outline of the picture that `chosen` names.
pub fn remembered(path: &Path, chosen: &Recipe) -> Result<Recipe> {
    let is_outline = |name: &String| {
        name.ends_with(".txt") && !name.contains(".replaced-") && !name.contains(".recovered-")
    };
    let names = names_in(path).into_iter().filter(is_outline);
    let mut files: Vec<PathBuf> = names.map(|name| path.join(name)).collect();
    files.sort_by_cached_key(|file| file.metadata().and_then(|file| file.modified()).ok());
    let mut recipes = files.iter().rev().filter_map(|file| Recipe::of_file(file).ok());
    let newest = recipes.find(|recipe| recipe.has_frames() && recipe.picture == chosen.picture);
    newest.map_or_else(|| Recipe::of_file(path), Ok)
}

/// The upright picture of the frame that one file of a folder is the outline of.
pub fn frame_of_file(sheet: &Sheet, file: &Path) -> Result<Picture> {
    let files = Folder::of(sheet, file.parent().unwrap_or(file)).files;
    let number = files.iter().position(|it| it.file_name() == file.file_name());
    let frame = &sheet.layout.frames[number.with_context(|| {
        format!("{}: no frame has this file's name; give it back its name", file.display())
    })?];
    Ok(frame.cut_from(&sheet.picture))
}
