//! Saving under a name that no file has yet.

use std::fs::{self, Permissions};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::files;

/// Claims the first free name, counting from 1, and has `write` fill it. The file is no more
/// public than one with `permissions`.
pub fn create(
    name: impl Fn(u64) -> PathBuf,
    permissions: Option<Permissions>,
    write: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let mut number = 1;
    let path = loop {
        let path = name(number);
        match files::create_new(&path, permissions.as_ref()) {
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
pub fn replaced_name(path: &Path, extension: &str, number: u64) -> PathBuf {
    path.with_extension(format!("replaced-{number}.{extension}"))
}

/// Renames an outline file so that no game loads it, and gives its new name.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
    let rename = |new_name: &Path| {
        fs::rename(path, new_name).with_context(|| {
            format!("{}: cannot be set aside; move it away yourself", path.display())
        })
    };
    create(|number| replaced_name(path, "txt", number), None, rename)
}
