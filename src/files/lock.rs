//! Keeping two programs from changing the files of one folder at the same moment.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::write::WINDOWS_SHARING_VIOLATION;

const PATIENCE: Duration = Duration::from_secs(10);

/// Hold this from reading a file to renaming its new version into place.
///
/// It locks the file's folder. A lock on the file itself would be lost with the rename.
pub struct Lock {
    /// There is none on a drive that has no locks, where saving must still work.
    _file: Option<File>,
}

impl Lock {
    pub fn for_file(path: &Path) -> Result<Self> {
        let Ok(mut folder) = super::destination(path) else { return Ok(Self { _file: None }) };
        folder.pop();
        let start = Instant::now();
        loop {
            let is_taken = match open(&folder).map(|file| (file.try_lock(), file)) {
                Ok((Ok(()), file)) => return Ok(Self { _file: Some(file) }),
                Ok((Err(error), _)) => matches!(error, TryLockError::WouldBlock),
                Err(error) => {
                    cfg!(windows) && error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION)
                }
            };
            if !is_taken {
                return Ok(Self { _file: None });
            }
            ensure!(
                start.elapsed() < PATIENCE,
                "{}: another program keeps its folder locked; let that one finish, and try again",
                path.display()
            );
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

#[cfg(not(windows))]
fn open(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// Windows cannot lock a folder, so a file stands in for it until the lock is dropped.
#[cfg(windows)]
fn open(folder: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const DELETE_ON_CLOSE: u32 = 0x0400_0000;
    let mut options = File::options();
    options.write(true).create(true).truncate(false).share_mode(0).custom_flags(DELETE_ON_CLOSE);
    options.open(folder.join(".retroblit-lock"))
}
