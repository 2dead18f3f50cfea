//! Telling that a file has changed, without reading it.

use std::path::Path;
use std::time::SystemTime;

/// A file's size and the time of its last change, or `None` if there is no file.
#[derive(PartialEq)]
pub struct Stamp(Option<(u64, Option<SystemTime>)>);

impl Stamp {
    pub fn of(path: &Path) -> Self {
        Self(path.metadata().ok().map(|file| (file.len(), file.modified().ok())))
    }
}
