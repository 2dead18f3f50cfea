//! Reading a game's `assets` folder.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::html;
use super::privacy::Eraser;
use crate::files;

/// A browser holds several copies of the page while it starts.
const MOST_MIB: u64 = 64;
const MOST_FILES: usize = 10_000;

pub struct Asset {
    /// Its path from the game's folder, with `/` between the parts.
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Assets {
    pub files: Vec<Asset>,
    /// What was left out or changed.
    pub notes: Vec<String>,
}

impl Assets {
    /// `page` is the file that will be written. It is no asset, wherever it is.
    pub fn read(game_folder: &Path, page: &Path) -> Result<Self> {
        let mut assets = Self::default();
        let game_folder = files::real_folder(game_folder)?;
        let folder = game_folder.join("assets");
        if !folder.is_dir() {
            assets.notes.push("the game has no folder called `assets`, so it gets no files".into());
            return Ok(assets);
        }
        let real_folder = files::real_folder(&folder)?;
        if !real_folder.starts_with(&game_folder) {
            assets.notes.push("left out assets: it is a link out of the game's folder".into());
            return Ok(assets);
        }

        let page = files::destination(page)?;
        let mut chosen = Vec::new();
        let mut total = 0;
        let mut walk = WalkDir::new(&folder).follow_links(true).sort_by_file_name().into_iter();
        while let Some(entry) = walk.next() {
            let path =
                entry.as_ref().map_or_else(|error| error.path().unwrap_or(&folder), |it| it.path());
            let (path, name) = (path.to_owned(), path.strip_prefix(&game_folder)?.to_owned());
            let is_loop = entry.as_ref().is_err_and(|error| error.loop_ancestor().is_some());
            if let Some(reason) = reason_to_leave_out(&path, &real_folder, &page, is_loop) {
                assets.notes.push(format!("left out {}: {reason}", name.display()));
                if entry.is_ok_and(|entry| entry.file_type().is_dir()) {
                    walk.skip_current_dir();
                }
                continue;
            }
            let about = entry.and_then(|entry| entry.metadata());
            let about = about.with_context(|| format!("{}: cannot be read", path.display()))?;
            if about.is_file() {
                total += about.len();
                chosen.push((path, name.clone()));
            }
            ensure!(
                total <= MOST_MIB << 20 && chosen.len() <= MOST_FILES,
                "{}: a page can hold {MOST_MIB} MiB of assets in {MOST_FILES} files, and this file \
                 passes that limit; move out whatever the game does not load",
                name.display()
            );
        }
        for (path, name) in chosen {
            let parts = Vec::from_iter(name.iter().map(|part| part.to_string_lossy()));
            let bytes = files::read(&path, MOST_MIB, |bytes| Ok(bytes.to_vec()))?;
            if html::is_ours(&bytes) {
                assets.notes.push(format!("left out {}: it is an earlier page", name.display()));
                continue;
            }
            assets.files.push(Asset { name: parts.join("/"), bytes });
        }
        Ok(assets)
    }

    /// Editors often save an absolute path in their files. Only text can safely be changed.
    pub fn erase_paths(&mut self, eraser: &Eraser) {
        for Asset { name, bytes } in &mut self.files {
            if str::from_utf8(bytes).is_ok() && eraser.erase_paths(bytes) {
                self.notes.push(format!("erased a path of yours from the page's copy of {name}"));
            }
        }
    }
}

fn reason_to_leave_out(
    path: &Path,
    folder: &Path,
    page: &Path,
    is_loop: bool,
) -> Option<&'static str> {
    let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    if path.file_name().is_some_and(is_hidden) {
        return Some("it is hidden");
    }
    let real = if path.is_dir() { files::real_folder(path) } else { files::destination(path) };
    let real = real.unwrap_or_default();
    match real.strip_prefix(folder) {
        _ if path.is_symlink() && !path.exists() => Some("it is a link to nothing"),
        _ if is_loop => Some("it is a link to a folder that it is in"),
        _ if real == page => Some("it is the page"),
        Err(_) => Some("it is a link out of the folder"),
        Ok(within) if within.iter().any(is_hidden) => Some("it is a link to a hidden file"),
        Ok(_) => None,
    }
}
