//! Saving under a name that no file has yet.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::files::{self, Access};

/// Claims the first free name, counting from 1, and has `write` fill it.
pub fn create(
    name: impl Fn(u64) -> PathBuf,
    access: Option<Access>,
    write: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let mut number = 1;
    let path = loop {
        let path = name(number);
        match files::create_new(&path, access) {
            Ok(_) => break path,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => {
                files::check_writable(&path)?;
                bail!("{}: cannot be written: {error}; choose another place", path.display());
            }
        }
    };
    write(&path).inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path)
}

/// A name such as `ship.replaced-1.txt`, for a version of a file that is no longer in use.
fn replaced_name(path: &Path, number: u64) -> PathBuf {
    let extension = path.extension().unwrap_or("txt".as_ref()).to_string_lossy();
    path.with_extension(format!("replaced-{number}.{extension}"))
}

/// Keeps the `bytes` that were in a file which is about to be replaced. Gives the copy's name.
pub fn keep_version(path: &Path, bytes: &[u8]) -> Result<PathBuf> {
    create(|number| replaced_name(path, number), Access::of(path), |copy| files::write(copy, bytes))
}

/// Renames an outline file so that no game loads it, and gives its new name.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
    let rename = |new_name: &Path| {
        files::patiently(|| fs::rename(path, new_name)).with_context(|| {
            format!("{}: cannot be set aside; move it away yourself", path.display())
        })
    };
    create(|number| replaced_name(path, number), None, rename)
}
