//! Writing several files so that a failure leaves none of the new ones behind.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// What this run has made so far. Dropping it removes them, unless it was told to `keep` them.
#[derive(Default)]
pub struct NewFiles {
    files: Vec<PathBuf>,
    /// The deepest first.
    folders: Vec<PathBuf>,
}

impl NewFiles {
    pub fn make_folder(&mut self, folder: &Path) -> Result<()> {
        let missing = folder.ancestors().take_while(|path| !path.exists());
        self.folders.extend(missing.map(Path::to_path_buf));
        fs::create_dir_all(folder).with_context(|| {
            format!(
                "{}: cannot be made a folder; for a sheet, give -o a folder that you may write to, \
                 or a name that ends in .json",
                folder.display()
            )
        })
    }

    pub fn write(&mut self, path: &Path, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let is_new = path.symlink_metadata().is_err();
        write(path)?;
        if is_new {
            self.files.push(path.into());
        }
        Ok(())
    }

    pub fn keep(mut self) {
        self.files.clear();
        self.folders.clear();
    }
}

impl Drop for NewFiles {
    fn drop(&mut self) {
        // The error that brought us here is the one to report.
        for file in &self.files {
            let _ = fs::remove_file(file);
        }
        for folder in &self.folders {
            let _ = fs::remove_dir(folder);
        }
    }
}
