//! Changing several files together, so that a failure or Ctrl+C changes none of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::{Context, Result, ensure};
use signal_hook::{consts::TERM_SIGNALS, flag, low_level};

use crate::files::{self, Draft, Lock};
use crate::tools::{new_file, terminal};

/// Files that are written but not yet in place. Dropping this removes them, and any new folders.
/// If a signal has come meanwhile, the program then ends by that signal, as its shell expects.
#[derive(Default)]
pub struct Changes {
    drafts: Vec<Draft>,
    /// The old files that hold something which would be lost, and their bytes.
    to_keep: Vec<(PathBuf, Vec<u8>)>,
    /// The deepest comes first.
    new_folders: Vec<PathBuf>,
    lock: Option<Lock>,
    is_interrupted: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

/// An old file, and the name under which it is kept.
pub struct Kept {
    pub old_name: PathBuf,
    pub new_name: PathBuf,
    /// Whether a new file has taken the old name.
    pub is_replaced: bool,
}

impl Changes {
    /// From now on, Ctrl+C is only noted, so that we can tidy up. A second press ends the program.
    pub fn begin() -> Result<Self> {
        let changes = Self::default();
        let mut signals = TERM_SIGNALS.to_vec();
        #[cfg(unix)]
        signals.push(signal_hook::consts::SIGHUP);
        for signal in signals.into_iter().filter(|&signal| !is_ignored(signal)) {
            flag::register_usize(signal, changes.signal.clone(), signal as usize)?;
            flag::register_conditional_default(signal, changes.is_interrupted.clone())?;
            flag::register(signal, changes.is_interrupted.clone())?;
        }
        Ok(changes)
    }

    /// Fails if the user has pressed Ctrl+C. Long work should ask often.
    pub fn check_interruption(&self) -> Result<()> {
        ensure!(!self.is_interrupted.load(Ordering::Relaxed), "interrupted");
        Ok(())
    }

    /// Keeps other saves away from a file that is about to be read and then replaced.
    pub fn lock(&mut self, path: &Path) -> Result<()> {
        self.lock = Some(Lock::for_file(path)?);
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

    /// A copy is kept of any old file at `path`, unless `is_own` says that we wrote all of it.
    pub fn write(
        &mut self,
        path: &Path,
        bytes: &[u8],
        is_own: impl FnOnce(&[u8]) -> bool,
    ) -> Result<()> {
        if path.is_file() {
            let old = files::read(path, files::MAX_PICTURE_MIB, |old| Ok(old.to_vec()))?;
            if !old.is_empty() && old != bytes && !is_own(&old) {
                self.to_keep.push((path.into(), old));
            }
        }
        self.drafts.push(Draft::new(path, bytes)?);
        self.check_interruption()
    }

    /// Puts every file in place, and sets the `stale` ones aside.
    pub fn commit(mut self, stale: &[PathBuf]) -> Result<Vec<Kept>> {
        let mut kept = Vec::new();
        for (old_name, bytes) in self.to_keep.drain(..) {
            let new_name = new_file::keep_version(&old_name, &bytes)?;
            kept.push(Kept { old_name, new_name, is_replaced: true });
        }
        for draft in self.drafts.drain(..) {
            draft.commit()?;
        }
        self.new_folders.clear();
        for old_name in stale.iter().cloned() {
            let new_name = new_file::set_aside(&old_name)?;
            kept.push(Kept { old_name, new_name, is_replaced: false });
        }
        Ok(kept)
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        self.drafts.clear();
        for folder in &self.new_folders {
            // The error that brought us here is the one to report.
            let _ = fs::remove_dir(folder);
        }
        if self.is_interrupted.load(Ordering::Relaxed) {
            terminal::message("interrupted; no file was left half written");
            let _ = low_level::emulate_default_handler(self.signal.load(Ordering::Relaxed) as i32);
        }
    }
}

/// Whether we were started with this signal ignored, as `nohup` does. Only Linux tells.
fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let bits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let bits = bits.and_then(|bits| u64::from_str_radix(bits.trim(), 16).ok());
    bits.is_some_and(|bits| bits >> (signal - 1) & 1 == 1)
}
