//! One file of outlines, with the user's edits to it. Saving never discards a version of the file
//! that the user has not seen.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::contents::{Contents, Edits};
use super::recovery::Recovery;
use super::stamp::Stamp;
use crate::tools::new_file;
use crate::tools::recipe::Recipe;
use crate::tools::sheet::Layout;
use crate::tools::transparency::Transparency;
use crate::{Point, files};

pub struct OutlineFile {
    pub path: PathBuf,
    /// Whether this is one of a folder's files. There, a frame with no outline has no file.
    is_in_folder: bool,
    stamp: Stamp,
    /// What was in the file at the last look, or `None` if there was no file.
    bytes: Option<Vec<u8>>,
    /// The last version of the file that passed the checks.
    contents: Contents,
    recipe: Recipe,
    condition: Condition,
    edits: Edits,
    /// The edited frames that another program has changed as well.
    pub conflicts: BTreeSet<usize>,
    pub recovery: Recovery,
}

/// How the file on disk stands to `contents`.
#[derive(PartialEq)]
enum Condition {
    Sound,
    /// The file has been removed or holds no outlines. Saving writes it again.
    Lost,
    /// The file cannot be read, or is now another sheet's. Saving is refused, for this reason.
    Unusable(String),
}

impl OutlineFile {
    /// The file need not exist, and then it has the `empty` contents. A file that does not parse or
    /// is another sheet's is an error.
    pub fn open(
        path: PathBuf,
        empty: Contents,
        is_in_folder: bool,
        layout: &Layout,
    ) -> Result<Self> {
        let (extension, limit) = empty.format();
        let stamp = Stamp::of(&path);
        let (bytes, contents, recipe) = match path.try_exists() {
            Ok(false) => (None, empty, Recipe::default()),
            _ => files::read(&path, limit, |bytes| {
                let contents = empty.parse_another(bytes)?;
                let recipe = Recipe::of_bytes(bytes, &path)?;
                contents.check_against(layout, &recipe)?;
                Ok((Some(bytes.to_vec()), contents, recipe))
            })?,
        };
        Ok(Self {
            recovery: Recovery::new(&path, extension),
            path,
            is_in_folder,
            stamp,
            bytes,
            contents,
            recipe,
            condition: Condition::Sound,
            edits: Edits::new(),
            conflicts: BTreeSet::new(),
        })
    }

    /// A frame's rings as the user should see them: edited, or else as they are on disk.
    pub fn rings(&self, frame: usize, layout: &Layout) -> &[Vec<Point>] {
        self.edits.get(&frame).map_or(self.contents.rings(frame, layout), Vec::as_slice)
    }

    pub fn edit(&mut self, frame: usize, rings: &[Vec<Point>], layout: &Layout) {
        if rings == self.contents.rings(frame, layout) {
            self.edits.remove(&frame);
            self.conflicts.remove(&frame);
        } else {
            self.edits.insert(frame, rings.to_vec());
        }
        self.recovery.is_out_of_date = true;
    }

    /// Whether the user sees something that is not on disk.
    pub fn is_modified(&self, layout: &Layout) -> bool {
        if self.condition != Condition::Sound {
            return !self.edits.is_empty()
                || self.condition == Condition::Lost && !self.is_in_folder;
        }
        self.edits.iter().any(|(&frame, rings)| rings != self.contents.rings(frame, layout))
    }

    /// Whether another program's change stands in the way of the user's work.
    pub fn is_contested(&self) -> bool {
        self.condition != Condition::Sound || !self.conflicts.is_empty()
    }

    /// Like `read_again`, but it reads the file only if its size or time has changed.
    pub fn look(&mut self, layout: &Layout) -> bool {
        Stamp::of(&self.path) != self.stamp && self.read_again(layout)
    }

    /// Reads the file again, and says whether another program has changed or removed it.
    pub fn read_again(&mut self, layout: &Layout) -> bool {
        self.stamp = Stamp::of(&self.path);
        let read = || files::read(&self.path, self.contents.format().1, |bytes| Ok(bytes.to_vec()));
        match self.path.is_file().then(read).transpose() {
            Ok(bytes)
                if bytes == self.bytes && !matches!(self.condition, Condition::Unusable(_)) =>
            {
                return false;
            }
            Ok(bytes) => {
                self.bytes = bytes;
                self.condition = self.take_in_bytes(layout);
            }
            Err(error) => self.condition = Condition::Unusable(error.to_string()),
        }
        self.recovery.is_out_of_date = true;
        true
    }

    fn take_in_bytes(&mut self, layout: &Layout) -> Condition {
        let contents = match self.bytes.as_deref().map(|bytes| self.contents.parse_another(bytes)) {
            Some(Ok(contents)) => contents,
            None if self.is_in_folder => Contents::EMPTY_TEXT,
            Some(Err(_)) | None => return Condition::Lost,
        };
        let recipe = Recipe::of_bytes(self.bytes.as_deref().unwrap_or_default(), &self.path);
        let recipe = recipe.unwrap_or_default();
        if let Err(error) = contents.check_against(layout, &recipe) {
            return Condition::Unusable(format!(
                "{}: another program has replaced it, and now {error}, or move the file away and \
                 save again",
                self.path.display()
            ));
        }
        for (&frame, rings) in &self.edits {
            let theirs = contents.rings(frame, layout);
            if theirs != self.contents.rings(frame, layout) && theirs != rings {
                self.conflicts.insert(frame);
            }
        }
        self.contents = contents;
        self.recipe = recipe;
        Condition::Sound
    }

    /// The recipe to save: the editor's, with whatever else the file remembers.
    fn new_recipe(&self, layout: &Layout) -> Recipe {
        // One frame's file stays a part of its folder, even when it is edited by itself.
        let is_part = self.recipe.has_frames() && !layout.recipe.has_frames();
        let recipe = if is_part { self.recipe.clone() } else { layout.recipe.or(&self.recipe) };
        Recipe { transparency: layout.recipe.transparency, ..recipe }
    }

    /// The key and the alpha that the file remembers, if it remembers anything.
    pub fn transparency(&self) -> Option<Transparency> {
        self.recipe.picture.is_some().then_some(self.recipe.transparency)
    }

    pub fn has_new_key(&self, layout: &Layout) -> bool {
        self.bytes.is_some() && layout.recipe.transparency != self.recipe.transparency
    }

    /// Writes the edits into the file as it was last read. If that would lose something that the
    /// user has not seen, the old file is kept under another name, which is returned.
    pub fn save(&mut self, layout: &Layout) -> Result<Option<PathBuf>> {
        let recipe = self.new_recipe(layout);
        let is_up_to_date =
            !self.has_new_key(layout) && (self.bytes.is_some() || self.is_in_folder);
        if is_up_to_date && !self.is_modified(layout) {
            return Ok(None);
        }
        if let Condition::Unusable(reason) = &self.condition {
            bail!("{reason}");
        }
        let mut kept = None;
        if self.is_in_folder && self.edits.values().any(Vec::is_empty) {
            kept = Some(new_file::set_aside(&self.path)?);
            self.contents = Contents::EMPTY_TEXT;
            self.bytes = None;
        } else {
            let name = || self.path.display().to_string();
            let text = self.contents.text_with(&self.edits, layout, &recipe, &self.path);
            let text = text.with_context(name)?;
            // Nothing is written that we could not open again.
            let contents = self.contents.parse_another(text.as_bytes()).with_context(name)?;
            let draft = files::Draft::new(&self.path, text.as_bytes())?;
            if let Some(old) = &self.bytes
                && (self.is_contested() || self.contents.would_change_unseen(old))
            {
                kept = Some(new_file::keep_version(&self.path, old)?);
            }
            draft.commit()?;
            self.contents = contents;
            self.recipe = recipe;
            self.bytes = Some(text.into_bytes());
        }
        self.condition = Condition::Sound;
        self.conflicts.clear();
        // A sheet's saved frames follow the disk again, since others may be working on the sheet.
        // A lone outline stays the user's work, and counts as unsaved if the file is changed.
        let is_lone = layout.frames.len() == 1;
        let saved = self.contents.rings(0, layout).to_vec();
        self.edits = if is_lone { Edits::from([(0, saved)]) } else { Edits::new() };
        Ok(kept)
    }

    /// Makes the recovery copy hold the work that is not on disk, or removes it if there is none.
    pub fn update_copy(&mut self, layout: &Layout) -> Result<()> {
        let is_blank = matches!(self.contents, Contents::Text { .. })
            && self.edits.values().any(Vec::is_empty);
        if is_blank || !self.is_modified(layout) {
            self.recovery.remove();
            return Ok(());
        }
        let recipe = self.new_recipe(layout);
        self.recovery.update(|| self.contents.text_with(&self.edits, layout, &recipe, &self.path))
    }
}
