//! Changing several files together, so that a failure or Ctrl+C changes none of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::{Context, Result, ensure};
use signal_hook::{consts::TERM_SIGNALS, flag, low_level};

use crate::files::{Draft, Lock};
use crate::tools::{new_file, terminal};

/// Files that are written but not yet in place. Dropping this removes them, and any new folders.
/// If a signal has come meanwhile, the program then ends by that signal, as its shell expects.
#[derive(Default)]
pub struct Changes {
    drafts: Vec<Draft>,
    /// The deepest comes first.
    new_folders: Vec<PathBuf>,
    lock: Option<Lock>,
    is_interrupted: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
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
