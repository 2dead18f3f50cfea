//! The copy of unsaved work, for when the editor is closed, killed or crashes.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use retroblit::files;

use crate::{new_file, shell};

pub struct Recovery {
    /// The outline's name in its own folder, and then in the temporary one.
    places: [PathBuf; 2],
    extension: &'static str,
    copy: Option<OwnCopy>,
}

/// The file that this run made.
struct OwnCopy {
    path: PathBuf,
    text: String,
}

impl OwnCopy {
    /// Once someone else has changed it, it is not ours to replace or remove.
    fn is_intact(&self) -> bool {
        fs::read(&self.path).is_ok_and(|bytes| bytes == self.text.as_bytes())
    }
}

impl Recovery {
    pub fn new(outline: &Path, extension: &'static str) -> Self {
        let temporary = std::env::temp_dir().join(outline.file_name().unwrap_or_default());
        Self { places: [outline.into(), temporary], extension, copy: None }
    }

    pub fn path(&self) -> Option<&Path> {
        self.copy.as_ref().map(|copy| copy.path.as_path())
    }

    pub fn update(&mut self, text: String) -> Result<()> {
        let intact = self.copy.as_ref().filter(|copy| copy.is_intact());
        if intact.is_some_and(|copy| copy.text == text) {
            return Ok(());
        }
        let write = |path: &Path| files::write(path, text.as_bytes());
        let name = |beside: &Path, number| {
            beside.with_extension(format!("recovered-{number}.{}", self.extension))
        };
        let create = |beside: &Path| new_file::create(|number| name(beside, number), write);
        let rewritten = intact.map(|copy| write(&copy.path).map(|()| copy.path.clone()));
        let path = match rewritten {
            Some(Ok(path)) => path,
            _ => create(&self.places[0]).or_else(|error| create(&self.places[1]).or(Err(error)))?,
        };
        self.copy = Some(OwnCopy { path, text });
        Ok(())
    }

    pub fn remove(&mut self) {
        if let Some(copy) = self.copy.take().filter(OwnCopy::is_intact) {
            // If this fails, a spare file is left behind and no work is lost.
            let _ = fs::remove_file(copy.path);
        }
    }

    /// The copies of any outline that are where this one's would go, the newest first.
    pub fn copies_nearby(&self) -> Vec<PathBuf> {
        let mut copies = Vec::new();
        for place in &self.places {
            let Ok(entries) = place.with_file_name(".").read_dir() else { continue };
            for entry in entries.flatten() {
                let path = place.with_file_name(entry.file_name());
                if number_in(&path).is_some() && path.extension() == Some(self.extension.as_ref()) {
                    copies.push(path);
                }
            }
        }
        let age = |path: &PathBuf| path.metadata().and_then(|file| file.modified()).ok();
        copies.sort_by_cached_key(|path| std::cmp::Reverse((age(path), number_in(path))));
        copies.dedup_by_key(|path| path.canonicalize().ok());
        copies
    }
}

pub fn open_with(command: &str, copy: &Path) -> String {
    format!("open it with: {command} {}", shell::word(copy))
}

/// `ship`, for `ship.recovered-1.txt`.
pub fn stem_of_original(copy: &Path) -> Option<&OsStr> {
    Path::new(copy.file_stem()?).file_stem()
}

fn number_in(copy: &Path) -> Option<u64> {
    Path::new(copy.file_stem()?).extension()?.to_str()?.strip_prefix("recovered-")?.parse().ok()
}
