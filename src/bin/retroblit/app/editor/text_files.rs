//! An outline file for each frame: a single sprite's, or a folder of them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use retroblit::{Outline, Point};

use super::file::OutlineFile;
use super::recovery::{self, Recovery};
use super::store::{Store, Work};
use crate::shell;

pub struct TextFiles {
    /// Where they all are, if they are a sheet's.
    folder: Option<PathBuf>,
    files: Vec<(OutlineFile, Recovery)>,
}

impl TextFiles {
    /// The files need not exist. One that does not parse is an error.
    pub fn open(folder: Option<PathBuf>, paths: impl Iterator<Item = PathBuf>) -> Result<Self> {
        let open =
            |path: PathBuf| Ok((OutlineFile::open(path.clone())?, Recovery::new(&path, "txt")));
        Ok(Self { folder, files: paths.map(open).collect::<Result<_>>()? })
    }

    fn way_back(&self, command: &str, copy: &Path, file: &OutlineFile) -> String {
        match self.folder {
            None => recovery::open_with(command, copy),
            Some(_) => {
                format!("to use it, rename {} to {}", shell::word(copy), shell::word(file.path()))
            }
        }
    }
}

impl Store for TextFiles {
    fn name(&self) -> String {
        self.folder
            .as_ref()
            .map_or_else(|| self.files[0].0.name(), |folder| folder.display().to_string())
    }

    fn rings(&self, frame: usize) -> &[Vec<Point>] {
        self.files[frame].0.rings()
    }

    fn holds(&self, work: &Work) -> bool {
        work.iter().all(|&(frame, rings)| self.rings(frame) == rings)
    }

    fn look(&mut self, work: &Work) -> Result<bool> {
        let looks: Vec<_> = work.iter().map(|&(frame, _)| self.files[frame].0.look()).collect();
        looks.into_iter().try_fold(false, |any, has_changed| Ok(any | has_changed?))
    }

    /// One file that fails does not stop the others.
    fn save(&mut self, work: &Work) -> Result<Vec<PathBuf>> {
        if let Some(folder) = &self.folder {
            // If this fails, so does each file, and says why.
            let _ = std::fs::create_dir_all(folder);
        }
        let mut outcomes = Vec::new();
        for &(frame, rings) in work {
            let (file, _) = &mut self.files[frame];
            outcomes.push(match self.folder {
                Some(_) if rings.is_empty() => file.set_aside(),
                _ => file.save(rings),
            });
        }
        outcomes.into_iter().filter_map(Result::transpose).collect()
    }

    fn update_copies(&mut self, work: &Work) -> Result<()> {
        for &(frame, rings) in work {
            let (file, recovery) = &mut self.files[frame];
            if rings.is_empty() || file.rings() == rings {
                recovery.remove();
            } else {
                let text =
                    Outline::from_rings(rings.clone()).with_context(|| file.name())?.to_text();
                recovery.update(text)?;
            }
        }
        Ok(())
    }

    fn remove_copies(&mut self) {
        for (_, recovery) in &mut self.files {
            recovery.remove();
        }
    }

    fn own_copies(&self, command: &str) -> Vec<String> {
        let way_back =
            |(file, recovery): &(_, Recovery)| Some(self.way_back(command, recovery.path()?, file));
        self.files.iter().filter_map(way_back).collect()
    }

    fn earlier_copies(&self, command: &str) -> Vec<String> {
        let files = self.files.iter().map(|(file, _)| file);
        let by_stem: HashMap<_, _> = files.map(|file| (file.path().file_stem(), file)).collect();
        let copies = self.files[0].1.copies_nearby();
        let way_back = |copy: &PathBuf| {
            let file = by_stem.get(&recovery::stem_of_original(copy))?;
            Some(self.way_back(command, copy, file))
        };
        copies.iter().filter_map(way_back).collect()
    }
}
