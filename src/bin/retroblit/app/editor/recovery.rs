//! The copy of unsaved work, for when the editor is closed, killed or crashes.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use retroblit::Outline;

use super::document::Rings;
use crate::{files, new_file};

pub struct Recovery {
    /// The outline's name in its own folder, and then in the temporary one.
    places: [PathBuf; 2],
    copy: Option<OwnCopy>,
}

/// The file that this run made.
struct OwnCopy {
    path: PathBuf,
    rings: Rings,
    text: String,
}

impl OwnCopy {
    /// Once someone else has changed it, it is not ours to replace or remove.
    fn is_intact(&self) -> bool {
        fs::read(&self.path).is_ok_and(|bytes| bytes == self.text.as_bytes())
    }
}

impl Recovery {
    pub fn new(outline: &Path) -> Self {
        let temporary = std::env::temp_dir().join(outline.file_name().unwrap_or_default());
        Self { places: [outline.into(), temporary], copy: None }
    }

    pub fn path(&self) -> Option<&Path> {
        self.copy.as_ref().map(|copy| copy.path.as_path())
    }

    /// Makes the copy hold `rings`, which are not empty.
    pub fn update(&mut self, rings: &Rings) -> Result<()> {
        let intact = self.copy.as_ref().filter(|copy| copy.is_intact());
        if intact.is_some_and(|copy| copy.rings == *rings) {
            return Ok(());
        }
        let text = Outline::from_rings(rings.clone())?.to_text();
        let write = |path: &Path| files::write(path, text.as_bytes());
        let create = |beside: &Path| new_file::create(|number| copy_name(beside, number), write);
        let rewritten = intact.map(|copy| write(&copy.path).map(|()| copy.path.clone()));
        let path = match rewritten {
            Some(Ok(path)) => path,
            _ => create(&self.places[0]).or_else(|error| create(&self.places[1]).or(Err(error)))?,
        };
        self.copy = Some(OwnCopy { path, rings: rings.clone(), text });
        Ok(())
    }

    pub fn remove(&mut self) {
        if let Some(copy) = self.copy.take().filter(OwnCopy::is_intact) {
            // If this fails, a spare file is left behind and no work is lost.
            let _ = fs::remove_file(copy.path);
        }
    }

    /// The copies that other runs left, the newest first.
    pub fn earlier_copies(&self) -> Vec<PathBuf> {
        let mut copies = Vec::new();
        for place in &self.places {
            let Ok(entries) = place.with_file_name(".").read_dir() else { continue };
            for entry in entries.flatten() {
                let path = place.with_file_name(entry.file_name());
                if number_in(&path).is_some_and(|number| copy_name(place, number) == path) {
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

fn copy_name(outline: &Path, number: u64) -> PathBuf {
    outline.with_extension(format!("recovered-{number}.txt"))
}

fn number_in(copy: &Path) -> Option<u64> {
    copy.file_stem()?.to_string_lossy().rsplit_once('-')?.1.parse().ok()
}
