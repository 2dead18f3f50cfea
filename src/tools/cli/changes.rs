//! Changing several files together, so that a failure or Ctrl+C changes none of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use signal_hook::{consts::TERM_SIGNALS, flag};

use crate::files::Draft;
use crate::tools::new_file;

/// Files that are written but not yet in place. Dropping this removes them, and any new folders.
#[derive(Default)]
pub struct Changes {
    drafts: Vec<Draft>,
    /// The deepest comes first.
    new_folders: Vec<PathBuf>,
    is_interrupted: Arc<AtomicBool>,
}

impl Changes {
    /// From now on, Ctrl+C is only noted, so that we can tidy up. A second press ends the program.
    pub fn begin() -> Result<Self> {
        let changes = Self::default();
        for &signal in TERM_SIGNALS {
            flag::register_conditional_default(signal, changes.is_interrupted.clone())?;
            flag::register(signal, changes.is_interrupted.clone())?;
        }
        Ok(changes)
    }

    /// Fails if the user has pressed Ctrl+C. Long work should ask often.
    pub fn check_interruption(&self) -> Result<()> {
        ensure!(!self.is_interrupted.load(Ordering::Relaxed), "interrupted; no file was changed");
        Ok(())
    }

    pub fn make_folder(&mut self, folder: &Path) -> Result<()> {
        let missing = folder.ancestors().take_while(|path| !path.exists());
        self.new_folders.extend(missing.map(Path::to_path_buf));
        fs::create_dir_all(folder).with_context(|| {
            format!(
                "{}: cannot be made a folder; for a sheet, give -o a folder that you may write to, \
                 or a name that ends in .json",
                folder.display()
            )
        })
    }

    pub fn write(&mut self, path: &Path, text: &str) -> Result<()> {
        self.drafts.push(Draft::new(path, text.as_bytes())?);
        self.check_interruption()
    }

    /// Puts every file in place and sets the `stale` ones aside. Gives the new names of those.
    pub fn commit(mut self, stale: &[PathBuf]) -> Result<Vec<PathBuf>> {
        for draft in self.drafts.drain(..) {
            draft.commit()?;
        }
        self.new_folders.clear();
        stale.iter().map(|path| new_file::set_aside(path)).collect()
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        self.drafts.clear();
        for folder in &self.new_folders {
            // The error that brought us here is the one to report.
            let _ = fs::remove_dir(folder);
        }
    }
}
