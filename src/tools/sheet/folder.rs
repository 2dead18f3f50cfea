//! A folder that has an outline file for each frame of a sheet.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{Layout, Sheet, file_names};
use crate::tools::recipe::Recipe;
use crate::tools::transparency::Transparency;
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

    /// The `chosen` key and alpha, or else those that the frames' files remember.
    pub fn transparency(&self, chosen: Transparency) -> Result<Transparency> {
        let has_files = self.files.iter().any(|file| file.is_file());
        let files = if has_files { &self.files } else { &self.leftovers };
        let read = |file: &PathBuf| Some(Recipe::of_file(file).ok()?.transparency);
        let remembered: Vec<Transparency> = files.iter().filter_map(read).collect();
        let mut settled = chosen;
        if chosen.key.is_none() {
            settled.key = self.agreed(remembered.iter().filter_map(|it| it.key), "key")?;
        }
        if chosen.alpha.is_none() {
            settled.alpha = self.agreed(remembered.iter().filter_map(|it| it.alpha), "alpha")?;
        }
        Ok(settled)
    }

    /// The one value that the files have for a flag. `trace` and the editor write all the files
    /// alike. So if just one file differs, its value was chosen since then, and it counts.
    fn agreed<T: Copy + PartialEq>(
        &self,
        values: impl Iterator<Item = T>,
        flag: &str,
    ) -> Result<Option<T>> {
        let values: Vec<T> = values.collect();
        let Some(&first) = values.first() else { return Ok(None) };
        let others: Vec<T> = values.iter().copied().filter(|&value| value != first).collect();
        let count_of_first = values.len() - others.len();
        match others[..] {
            [] => Ok(Some(first)),
            [odd] if count_of_first > 1 => Ok(Some(odd)),
            [other, _, ..] if count_of_first == 1 && others.iter().all(|&it| it == other) => {
                Ok(Some(first))
            }
            _ => bail!(
                "{}: its outlines do not all remember the same {flag}; give --{flag} once",
                self.path.display()
            ),
        }
    }
}

fn names_in(folder: &Path) -> BTreeSet<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

/// What the file or the folder at `path` remembers. For a folder, that is only how the picture that
/// `chosen` names was cut up. [`Folder::transparency`] has the rest.
pub fn remembered(path: &Path, chosen: &Recipe) -> Result<Recipe> {
    if !path.is_dir() {
        return Recipe::of_file(path);
    }
    let is_outline = |name: &String| {
        name.ends_with(".txt") && !name.contains(".replaced-") && !name.contains(".recovered-")
    };
    let mut cuts = BTreeMap::new();
    let mut damage = None;
    for name in names_in(path).into_iter().filter(is_outline) {
        match Recipe::of_file(&path.join(name)) {
            Ok(recipe) if recipe.has_frames() && recipe.picture == chosen.picture => {
                let cut = Recipe { transparency: Transparency::default(), ..recipe };
                cuts.insert(cut.cut_flags(), cut);
            }
            Ok(_) => {}
            Err(error) => damage = damage.or(Some(error)),
        }
    }
    if cuts.len() > 1 {
        let flags = Vec::from_iter(cuts.keys().cloned()).join(", and some with");
        cuts.retain(|_, cut| chosen.ensure_same_frames(cut).is_ok());
        ensure!(
            chosen.has_frames(),
            "{}: some of its outlines were traced with{flags}; give the flags that you mean",
            path.display()
        );
    }
    match (cuts.into_values().next(), damage) {
        (None, Some(error)) => Err(error),
        (cut, _) => Ok(cut.unwrap_or_default()),
    }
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
