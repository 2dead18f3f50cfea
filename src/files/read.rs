//! Reading a file of unknown size.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

/// Reads at most `limit_mib` MiB and hands them to `parse`. Every error starts with the path.
pub(crate) fn read<T>(
    path: &Path,
    limit_mib: u64,
    parse: impl FnOnce(&[u8]) -> Result<T>,
) -> Result<T> {
    read_bytes(path, limit_mib)
        .and_then(|bytes| parse(&bytes))
        .with_context(|| path.display().to_string())
}

fn read_bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let limit = limit_mib << 20;
    let too_large = || {
        format!(
            "the file is over the limit of {limit_mib} MiB; check that it is the right one, or \
             use a smaller one"
        )
    };
    ensure!(!path.is_dir(), "this is a folder; give the name of a file in it");
    let file = File::open(path).map_err(explain)?;
    let length = file.metadata().map_err(explain)?.len();
    ensure!(length <= limit, too_large());
    // A pipe or a device reports no length, so the limit also applies while reading.
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length as usize).map_err(|error| explain(error.into()))?;
    file.take(limit + 1).read_to_end(&mut bytes).map_err(explain)?;
    ensure!(bytes.len() as u64 <= limit, too_large());
    Ok(bytes)
}

fn explain(error: io::Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::NotFound => anyhow!("there is no such file; check the name and the folder"),
        _ => {
            anyhow!("cannot be read: {error}; check that it is an ordinary file that you may read")
        }
    }
}
