//! Writing a file so that a failure leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};
use std::time::Duration;

use anyhow::Result;
use tempfile::{NamedTempFile, TempPath};

use super::access::{Access, create_new};

/// Linux follows no more than this either.
const MAX_LINKS: usize = 40;
pub(super) const WINDOWS_SHARING_VIOLATION: i32 = 32;
/// The codes for "not supported" that have no `ErrorKind`.
const NOT_SUPPORTED: &[i32] = if cfg!(windows) {
    &[1, 50]
} else if cfg!(target_os = "macos") {
    &[25, 45]
} else {
    &[25]
};

/// Writes a whole file. The bytes go to a temporary file beside `path`, which is then renamed.
///
/// # Errors
/// Fails if the file cannot be written. The old file is then left as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    Draft::new(path, bytes)?.commit()
}

/// The new contents of a file, written to disk but not yet under the file's name.
///
/// To replace several files together, make a draft of each and then commit them all. A full disk
/// then stops the work before any file has changed. A draft that is dropped leaves nothing behind.
#[derive(Debug)]
#[must_use = "the file is not replaced until the draft is committed"]
pub struct Draft {
    path: PathBuf,
    /// A device or a pipe has none. It cannot be renamed over, so it is written at once.
    temporary: Option<TempPath>,
}

impl Draft {
    /// Writes `bytes` to a temporary file beside `path`.
    ///
    /// # Errors
    /// Fails where [`write()`] does.
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        let temporary = write_beside(path, bytes).map_err(|error| explain(path, &error))?;
        Ok(Self { path: path.into(), temporary })
    }

    /// Renames the temporary file, which replaces any old file.
    ///
    /// # Errors
    /// Fails if the system refuses the new name. The old file is then left as it was.
    pub fn commit(self) -> Result<()> {
        let Some(mut temporary) = self.temporary else { return Ok(()) };
        let rename = || fs::rename(&temporary, destination(&self.path)?);
        patiently(rename).map_err(|error| explain(&self.path, &error))?;
        temporary.disable_cleanup(true);
        Ok(())
    }
}

/// Windows refuses to change a file while another program reads it, as virus scanners often do. So
/// there, a refused call is tried again for a second.
pub fn patiently<T>(mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let may_pass = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION)
    };
    for _ in 0..20 {
        match call() {
            Err(error) if cfg!(windows) && may_pass(&error) => {
                std::thread::sleep(Duration::from_millis(50))
            }
            outcome => return outcome,
        }
    }
    call()
}

/// Checks that [`write()`] would be allowed, so that a program can stop before it does long work.
///
/// # Errors
/// Gives the error that `write` would give, except for a full disk.
#[cfg(feature = "cli")]
pub fn check_writable(path: &Path) -> Result<()> {
    stand_in_for(path).map(drop).map_err(|error| explain(path, &error))
}

fn write_beside(path: &Path, bytes: &[u8]) -> io::Result<Option<TempPath>> {
    let Some(mut file) = stand_in_for(path)? else { return fs::write(path, bytes).map(|()| None) };
    file.write_all(bytes)?;
    where_supported(file.as_file().sync_all())?;
    Ok(Some(file.into_temp_path()))
}

/// Network drives lack some calls. That is no reason to refuse a save.
fn where_supported(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| {
        let is_lacking = matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || error.raw_os_error().is_some_and(|code| NOT_SUPPORTED.contains(&code));
        if is_lacking { Ok(()) } else { Err(error) }
    })
}

/// An empty file that could be renamed to `path`, or `None` for a device or a pipe. It is removed
/// when dropped.
fn stand_in_for(path: &Path) -> io::Result<Option<NamedTempFile>> {
    if path.is_dir() || path.to_string_lossy().ends_with(is_separator) {
        return Err(ErrorKind::IsADirectory.into());
    }
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => return Ok(None),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        // A rename needs no right to the old file, so ask for that right by opening it.
        Ok(_) => drop(patiently(|| File::options().write(true).open(path))?),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    let destination = destination(path)?;
    let folder = destination.parent().ok_or(ErrorKind::IsADirectory)?;
    let create = |name: &Path| create_new(name, Access::of(path));
    tempfile::Builder::new().make_in(folder, create).map(Some)
}

/// The absolute name of the file that a write to `path` would reach, with all links followed. The
/// file need not exist yet.
///
/// # Errors
/// Fails if the file's folder does not exist.
pub fn destination(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    let (folder, name) = path.parent().zip(path.file_name()).ok_or(ErrorKind::IsADirectory)?;
    path.canonicalize().or_else(|_| Ok(real_folder(folder)?.join(name)))
}

/// A folder's absolute name, with all links followed if the drive can tell where they lead.
pub fn real_folder(folder: &Path) -> io::Result<PathBuf> {
    let folder = folder.join(".");
    folder.canonicalize().or_else(|_| folder.metadata().and_then(|_| std::path::absolute(&folder)))
}

/// An error of the same kind that gives the file, the cause and the cure.
fn explain(path: &Path, error: &io::Error) -> anyhow::Error {
    let is_in_use = cfg!(windows) && error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION);
    let cause_and_cure = match error.kind() {
        _ if is_in_use => "it is open in another program; close it there",
        ErrorKind::NotFound => "its folder does not exist; create the folder or choose another",
        ErrorKind::IsADirectory => "that names a folder; give the name of a file",
        ErrorKind::NotADirectory => "a file stands where its folder should; choose another folder",
        ErrorKind::InvalidFilename => "its name is too long or not allowed; choose a simpler one",
        ErrorKind::PermissionDenied if cfg!(windows) => {
            "it is read-only, or open in another program; allow writing or close it there"
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "it or its folder is read-only to you; allow writing or choose another name"
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "there is no room for it; free some space or choose another place"
        }
        _ => &format!("{error}; choose another place"),
    };
    let message = format!("{}: cannot be written: {cause_and_cure}", path.display());
    io::Error::new(error.kind(), message).into()
}
