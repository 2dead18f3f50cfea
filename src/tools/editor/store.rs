//! Where the editor's work is kept: one file for all the frames, or a folder with a file for each.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::contents::Contents;
use super::file::OutlineFile;
use crate::files::Lock;
use crate::tools::sheet::folder::{self, Folder};
use crate::tools::sheet::{Layout, Sheet};
use crate::tools::shell;
use crate::tools::transparency::Transparency;
use crate::{Outlines, Point};

#[derive(Default)]
pub struct Store {
    layout: Layout,
    /// The command that opens the picture, once an outline's name is added.
    command: String,
    /// The folder, if each frame has a file of its own.
    folder: Option<PathBuf>,
    files: Vec<OutlineFile>,
    /// The files that the user has edited. Only they and the present frame's file are watched.
    edited: BTreeSet<usize>,
    /// Whether another program has changed any file since it was opened.
    has_changed: bool,
    /// The key and the alpha that the files remember. Those in `layout` are the ones in use.
    saved_transparency: Transparency,
    /// A key that the user picks is unsaved work. One that comes from a flag is not.
    is_key_picked: bool,
}

impl Store {
    /// The file need not exist.
    pub fn of_file(sheet: &Sheet, path: &Path, is_json: bool) -> Result<Self> {
        let empty =
            if is_json { Contents::Json(Outlines::default()) } else { Contents::EMPTY_TEXT };
        let file = OutlineFile::open(path.into(), empty, false, &sheet.layout)?;
        let saved_transparency = file.transparency().unwrap_or_default();
        Ok(Self { edited: BTreeSet::from([0]), saved_transparency, ..Self::new(sheet, vec![file]) })
    }

    /// The folder and its files need not exist.
    pub fn of_folder(sheet: &Sheet, folder: &Folder) -> Result<Self> {
        let open = |path| OutlineFile::open(path, Contents::EMPTY_TEXT, true, &sheet.layout);
        let files = folder.files.iter().cloned().map(open).collect::<Result<_>>()?;
        let saved_transparency = folder.transparency(Transparency::default()).unwrap_or_default();
        Ok(Self {
            folder: Some(folder.path.clone()),
            saved_transparency,
            ..Self::new(sheet, files)
        })
    }

    fn new(sheet: &Sheet, files: Vec<OutlineFile>) -> Self {
        let flags = sheet.layout.recipe.cut_flags();
        let command = format!("retroblit edit {}{flags}", shell::word(&sheet.path));
        Self { layout: sheet.layout.clone(), command, files, ..Self::default() }
    }

    /// The key and the alpha in use. They follow the files, unless the user has chosen others.
    pub fn transparency(&self) -> Transparency {
        self.layout.recipe.transparency
    }

    /// Takes note of a new key, which the next save writes into every file.
    pub fn set_transparency(&mut self, transparency: Transparency) {
        self.layout.recipe.transparency = transparency;
        self.is_key_picked = true;
    }

    /// The numbers of the files that lack a key which the user has chosen.
    fn files_with_old_key(&self) -> impl Iterator<Item = usize> {
        let is_new = self.transparency() != self.saved_transparency;
        let count = if is_new { self.files.len() } else { 0 };
        (0..count).filter(|&file| self.files[file].has_new_key(&self.layout))
    }

    /// Hold this from `look_closely` until `save` is done, so that no other save comes between.
    pub fn lock(&self) -> Result<Lock> {
        if let Some(folder) = &self.folder {
            // If this fails, so does each file, and says why.
            let _ = std::fs::create_dir_all(folder);
        }
        Lock::for_file(&self.files[0].path)
    }

    /// For the title and the messages.
    pub fn name(&self) -> String {
        let file_name = self.files[0].path.file_name().unwrap_or_default();
        self.folder.as_deref().unwrap_or(file_name.as_ref()).display().to_string()
    }

    fn file_of(&self, frame: usize) -> usize {
        if self.folder.is_some() { frame } else { 0 }
    }

    fn edited_files(&self) -> impl Iterator<Item = &OutlineFile> {
        self.edited.iter().map(|&file| &self.files[file])
    }

    /// A frame's rings as the user should see them: edited, or else as they are on disk.
    pub fn rings(&self, frame: usize) -> &[Vec<Point>] {
        self.files[self.file_of(frame)].rings(frame, &self.layout)
    }

    /// Takes note of a frame's rings, if the user has changed them.
    pub fn edit(&mut self, frame: usize, rings: &[Vec<Point>]) {
        if rings != self.rings(frame) {
            let file = self.file_of(frame);
            self.files[file].edit(frame, rings, &self.layout);
            self.edited.insert(file);
        }
    }

    pub fn is_modified(&self) -> bool {
        let has_new_key = self.is_key_picked && self.files_with_old_key().next().is_some();
        has_new_key || self.edited_files().any(|file| file.is_modified(&self.layout))
    }

    /// Whether another program's change stands in the way of unsaved work.
    pub fn is_contested(&self) -> bool {
        self.edited_files().any(|file| file.is_contested() && file.is_modified(&self.layout))
    }

    /// The names of the frames that both the user and another program have changed.
    pub fn conflicts(&self) -> Vec<String> {
        let frames = self.edited_files().flat_map(|file| &file.conflicts);
        frames.map(|&frame| self.layout.frames[frame].to_string()).collect()
    }

    /// Looks at the edited files and the file of this frame. Says whether any has been changed.
    pub fn look(&mut self, frame: usize) -> bool {
        let mut has_changed = false;
        for file in self.edited.clone().into_iter().chain([self.file_of(frame)]) {
            has_changed |= self.follow(file, OutlineFile::look);
        }
        has_changed
    }

    /// Has `read` bring one file up to date, and takes up any key that another program gave it.
    fn follow(&mut self, number: usize, read: fn(&mut OutlineFile, &Layout) -> bool) -> bool {
        let file = &mut self.files[number];
        let before = file.transparency();
        let has_changed = read(file, &self.layout);
        if let Some(theirs) = file.transparency().filter(|&theirs| Some(theirs) != before) {
            if self.transparency() == self.saved_transparency {
                self.layout.recipe.transparency = theirs;
            }
            self.saved_transparency = theirs;
        }
        self.has_changed |= has_changed;
        has_changed
    }

    /// Brings every file up to date, before a choice that could lose work. A file that will be
    /// saved is read even if its size and time are the same, since a quick change may keep both.
    pub fn look_closely(&mut self) {
        let has_new_key = self.transparency() != self.saved_transparency;
        for file in 0..self.files.len() {
            let will_be_saved = has_new_key || self.edited.contains(&file);
            self.follow(
                file,
                if will_be_saved { OutlineFile::read_again } else { OutlineFile::look },
            );
        }
    }

    /// Saves the edited frames and any new key, and gives the names under which old versions are
    /// kept. Call `look_closely` first. One file that fails does not stop the others.
    pub fn save(&mut self) -> Result<Vec<PathBuf>> {
        if let Some(folder) = self.folder.as_ref().filter(|_| self.has_changed) {
            let made = folder::remembered(folder, &self.layout.recipe)?;
            self.layout.recipe.ensure_same_frames(&made).context(self.name())?;
        }
        let to_save: BTreeSet<usize> =
            self.files_with_old_key().chain(self.edited.clone()).collect();
        let outcomes: Vec<_> =
            to_save.iter().map(|&file| self.files[file].save(&self.layout)).collect();
        let kept = outcomes.into_iter().filter_map(Result::transpose).collect::<Result<_>>()?;
        self.saved_transparency = self.transparency();
        Ok(kept)
    }

    /// Makes the recovery copies hold whatever of the work is not on disk.
    pub fn update_copies(&mut self) -> Result<()> {
        for &file in &self.edited {
            self.files[file].update_copy(&self.layout)?;
        }
        Ok(())
    }

    pub fn remove_copies(&mut self) {
        for &file in &self.edited {
            self.files[file].recovery.remove();
        }
    }

    /// A line for each of this run's copies.
    pub fn own_copies(&self) -> Vec<String> {
        let way_back = |file: &OutlineFile| Some(self.way_back(file.recovery.path()?, file));
        let ways = self.edited_files().filter_map(way_back);
        ways.map(|way_back| format!("the unsaved work is kept; {way_back}")).collect()
    }

    /// A warning for each copy that another run left, the newest first. That run may not be over.
    pub fn earlier_copies(&self) -> Vec<String> {
        let mut owners = HashMap::new();
        for file in &self.files {
            let [beside, temporary] = file.recovery.places();
            // An early release put no checksum in the name of a copy in the temporary folder.
            let unmarked = temporary.with_file_name(beside.file_name().unwrap_or_default());
            let doubt = ", perhaps for another file of this name";
            owners.insert(unmarked.with_extension(""), (file, doubt));
            owners.extend([beside, temporary].map(|place| (place.with_extension(""), (file, ""))));
        }
        let offer = |(place, copy): (PathBuf, PathBuf)| {
            let (file, doubt) = owners.get(&place)?;
            let way_back = self.way_back(&copy, file);
            Some(format!("warning: another run of the editor left unsaved work{doubt}; {way_back}"))
        };
        self.files[0].recovery.copies_nearby().into_iter().filter_map(offer).collect()
    }

    /// How to get back the work in a copy of this file.
    fn way_back(&self, copy: &Path, file: &OutlineFile) -> String {
        let copy = shell::word(copy);
        match self.folder {
            None => format!("open it with: {} {copy}", self.command),
            Some(_) => format!("to use it, rename {copy} to {}", shell::word(&file.path)),
        }
    }
}
