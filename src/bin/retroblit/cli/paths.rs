//! Finding a command's files, and keeping its outputs off its inputs.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

/// The entry of `folder` with this name in any letter case. An exact match comes first.
pub fn find_ignoring_case(folder: &Path, name: &OsStr) -> Option<PathBuf> {
    let exact = folder.join(name);
    if exact.exists() {
        return Some(exact);
    }
    let entries = folder.join(".").read_dir().ok()?.flatten().map(|entry| entry.file_name());
    entries.filter(|entry| entry.eq_ignore_ascii_case(name)).min().map(|entry| folder.join(entry))
}

/// The `.txt` beside a sprite, if there is one.
pub fn outline_beside(sprite: &Path) -> Option<PathBuf> {
    find_ignoring_case(sprite.parent()?, sprite.with_extension("txt").file_name()?)
        .filter(|found| found != sprite)
}

/// Fails if an output is one of the inputs, under any name, or another of the outputs.
pub fn ensure_distinct(
    inputs: &[PathBuf],
    outputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<()> {
    let real = |path: &Path| {
        path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or(path.into())
    };
    let mut taken: std::collections::HashSet<PathBuf> =
        inputs.iter().map(|path| real(path)).collect();
    for output in outputs {
        let is_new = taken.insert(real(output.as_ref()));
        ensure!(
            is_new,
            "{}: this command already reads or writes that file, and would replace it; choose \
             another name",
            output.as_ref().display()
        );
    }
    Ok(())
}
