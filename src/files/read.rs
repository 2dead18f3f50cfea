//! Reading a file of unknown size.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Result, anyhow};

/// Reads a whole file and hands its bytes to `parse`.
///
/// # Errors
/// Fails if the file cannot be read, if it is larger than `limit_mib` MiB, or if `parse` fails.
/// The message starts with the path.
pub fn read<T>(path: &Path, limit_mib: u64, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let bytes = read_bytes(path, limit_mib.saturating_mul(1 << 20)).map_err(|error| {
        let cause_and_cure = match error.kind() {
            ErrorKind::NotFound => "there is no such file; check the name and the folder".into(),
            ErrorKind::IsADirectory => "this is a folder; give the name of a file in it".into(),
            ErrorKind::FileTooLarge => format!(
                "the file is over the limit of {limit_mib} MiB; check that it is the right one, \
                 or use a smaller one"
            ),
            _ => format!(
                "cannot be read: {error}; check that it is an ordinary file that you may read"
            ),
        };
        io::Error::new(error.kind(), format!("{}: {cause_and_cure}", path.display()))
    })?;
    parse(&bytes).map_err(|error| anyhow!("{}: {error:#}", path.display()))
}

fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    // A pipe or a device reports no length, so the limit also applies while reading.
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length as usize)?;
    file.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}
