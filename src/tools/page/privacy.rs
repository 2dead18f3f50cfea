//! Keeping the user's own paths out of a page that is going to be published.

use std::path::Path;

use memchr::memmem;

/// It overwrites a path with as many slashes, so nothing else in a file moves. In the page, that
/// names the top folder. So a path that was made from `CARGO_MANIFEST_DIR` still finds `assets`.
pub struct Eraser {
    /// Each text to look for, and how much of its start to erase.
    paths: Vec<(String, usize)>,
}

impl Eraser {
    pub fn new(game_folder: &Path) -> Self {
        let mut eraser = Self { paths: Vec::new() };
        eraser.add(game_folder, game_folder);
        let Some(home) = std::env::home_dir() else { return eraser };
        if home.parent().and_then(Path::parent).is_some() {
            eraser.add(&home.join(""), &home);
            return eraser;
        }
        // A home as short as /root could be part of an asset's path. So it is erased only before
        // the name of something that is in the home.
        for entry in home.read_dir().into_iter().flatten().flatten() {
            eraser.add(&entry.path(), &home);
        }
        eraser
    }

    fn add(&mut self, path: &Path, start: &Path) {
        // Windows' paths are written in three ways.
        for separator in ["\\", "\\\\", "/"] {
            let [path, start] =
                [path, start].map(|it| it.to_string_lossy().replace('\\', separator));
            self.paths.push((path, start.len()));
        }
        self.paths.dedup();
    }

    /// Says whether there were any.
    pub fn erase_paths(&self, bytes: &mut [u8]) -> bool {
        let mut has_erased = false;
        for (path, length) in self.paths.iter().filter(|(_, length)| *length > 1) {
            for start in Vec::from_iter(memmem::find_iter(bytes, path)) {
                bytes[start..start + length].fill(b'/');
                has_erased = true;
            }
        }
        has_erased
    }
}
