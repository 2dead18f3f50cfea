//! Finding a command's files, and checking its outputs before it does any work.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::{Rect, files};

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

/// Each frame of a sheet has a file of its own.
pub fn outline_of_frame(sheet: &Path, frame: Rect) -> PathBuf {
    let mut name = sheet.file_stem().unwrap_or_default().to_owned();
    name.push(format!("_{}_{}_{}_{}.txt", frame.left, frame.top, frame.width(), frame.height()));
    sheet.with_file_name(name)
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

pub const PICTURE: &[&str] = &["bmp", "png"];

/// Fails if a name was given that does not end in one of these, in any letter case.
pub fn ensure_extension(path: &Option<PathBuf>, extensions: &[&str]) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    ensure!(
        extensions.iter().any(|extension| has_extension(path, extension)),
        "{}: the name does not say which format to write; end it in .{}",
        path.display(),
        extensions.join(" or .")
    );
    Ok(())
}

/// Fails if a folder of outlines would get a name that was surely meant for a file.
pub fn ensure_folder_name(path: &Path) -> Result<()> {
    let is_tileds = ["tsx", "tsj", "tmx", "tmj", "xml"].iter().any(|end| has_extension(path, end));
    ensure!(
        path.is_dir() || !is_tileds,
        "{}: that kind of file is not written here; for Tiled, trace a --grid to a name that \
         ends in .tsx, or else give a folder or a name that ends in .json",
        path.display()
    );
    ensure!(
        !path.is_file(),
        "{}: a sheet's outlines go in a folder or a .json file; give one of those",
        path.display()
    );
    Ok(())
}

/// Fails if an output cannot be written, or is an input or another output under any name.
pub fn check_outputs(
    inputs: &[PathBuf],
    outputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<()> {
    let real = |path: &Path| files::destination(path).unwrap_or(path.into());
    let mut taken: HashSet<PathBuf> = inputs.iter().map(|path| real(path)).collect();
    for output in outputs {
        files::check_writable(output.as_ref())?;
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
