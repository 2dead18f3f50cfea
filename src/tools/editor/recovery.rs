//! The copy of unsaved work, for when the editor is closed, killed or crashes.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::stamp::Stamp;
use crate::files::{self, Access};
use crate::tools::new_file;
use crate::tools::sheet::file_names::checksum;

pub struct Recovery {
    outline: PathBuf,
    extension: &'static str,
    /// The copy that this run made, and its stamp just afterwards.
    copy: Option<(PathBuf, Stamp)>,
    /// Whether the work has changed since the copy was written.
    pub is_out_of_date: bool,
}

impl Recovery {
    pub fn new(outline: &Path, extension: &'static str) -> Self {
        Self { outline: outline.into(), extension, copy: None, is_out_of_date: true }
    }

    /// The copy that this run made. Once someone else has changed it, it is no longer ours.
    pub fn path(&self) -> Option<&Path> {
        let (path, stamp) = self.copy.as_ref()?;
        (Stamp::of(path) == *stamp).then_some(path)
    }

    /// The paths that the copy's name is made from. The first is the outline's own, and the second
    /// is in the temporary folder. Outlines from every folder meet there, so the second name starts
    /// with a checksum of the outline's whole path.
    pub fn places(&self) -> [PathBuf; 2] {
        let whole =
            files::destination(&self.outline).or_else(|_| std::path::absolute(&self.outline));
        let sum = checksum(whole.unwrap_or_default().as_os_str().as_encoded_bytes());
        let mut name = OsString::from(format!("{sum:08x}-"));
        name.push(self.outline.file_name().unwrap_or_default());
        [self.outline.clone(), std::env::temp_dir().join(name)]
    }

    /// `text` is asked for only if the copy has to be written.
    pub fn update(&mut self, text: impl FnOnce() -> Result<String>) -> Result<()> {
        if !self.is_out_of_date && self.path().is_some() {
            return Ok(());
        }
        let text = text()?;
        let write = |path: &Path| files::write(path, text.as_bytes());
        let create = |place: &Path, access| {
            let name =
                |number| place.with_extension(format!("recovered-{number}.{}", self.extension));
            new_file::create(name, access, write)
        };
        let [beside, temporary] = self.places();
        let path = match self.path() {
            Some(path) if write(path).is_ok() => path.into(),
            _ => create(&beside, Access::of(&self.outline))
                .or_else(|error| create(&temporary, Some(Access::PRIVATE)).or(Err(error)))?,
        };
        self.copy = Some((path.clone(), Stamp::of(&path)));
        self.is_out_of_date = false;
        Ok(())
    }

    pub fn remove(&mut self) {
        if let Some(path) = self.path() {
            // If this fails, a spare file is left behind and no work is lost.
            let _ = fs::remove_file(path);
        }
        self.copy = None;
    }

    /// The copies of any outline in the two folders where ours would go, the newest first. Each
    /// comes with the place that its name was made from, without the extension.
    pub fn copies_nearby(&self) -> Vec<(PathBuf, PathBuf)> {
        let mut copies = Vec::new();
        for place in self.places() {
            for entry in place.with_file_name(".").read_dir().into_iter().flatten().flatten() {
                let path = place.with_file_name(entry.file_name());
                if number_in(&path).is_some() && path.extension() == Some(self.extension.as_ref()) {
                    copies.push(path);
                }
            }
        }
        let age = |path: &PathBuf| path.metadata().and_then(|file| file.modified()).ok();
        copies.sort_by_cached_key(|path| std::cmp::Reverse((age(path), number_in(path))));
        copies.dedup_by_key(|path| files::destination(path).ok());
        copies.into_iter().map(|copy| (copy.with_extension("").with_extension(""), copy)).collect()
    }
}

fn number_in(copy: &Path) -> Option<u64> {
    Path::new(copy.file_stem()?).extension()?.to_str()?.strip_prefix("recovered-")?.parse().ok()
}
