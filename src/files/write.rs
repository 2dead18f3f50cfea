//! Writing a file so that a failure leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Result, anyhow};

/// Writes to a temporary name beside `path`, then renames.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).map_err(|error| {
        let (cause, cure) = match error.kind() {
            ErrorKind::NotFound => {
                ("its folder does not exist".into(), "create the folder or choose another")
            }
            ErrorKind::IsADirectory => ("it is a folder".into(), "give the name of a file"),
            ErrorKind::PermissionDenied => {
                ("it or its folder is read-only".into(), "allow writing or choose another name")
            }
            kind => (kind.to_string(), "free some space or choose another place"),
        };
        anyhow!("{}: cannot be written: {cause}; {cure}", path.display())
    })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // A device or a pipe must not be renamed over, and has no old contents to keep.
        Some(old) if !old.is_file() => return fs::write(path, bytes),
        Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    // Through a symbolic link, replace the file and keep the link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.write_all(bytes)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
