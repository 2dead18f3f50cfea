//! The outline's file. Saving never discards a version of the file that the user has not seen.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use retroblit::{Outline, files};

use super::document::Rings;
use crate::new_file;

pub struct OutlineFile {
    path: PathBuf,
    /// What was in it at the last look, or `None` if there was no file.
    bytes: Option<Vec<u8>>,
    /// The outline in those bytes. It is empty if they hold none.
    rings: Rings,
    /// Whether another program wrote those bytes, so that the user has not seen them here.
    is_unseen: bool,
}

impl OutlineFile {
    /// The file need not exist. One that does not parse is an error.
    pub fn open(path: PathBuf) -> Result<Self> {
        let mut file = Self { path, bytes: None, rings: Vec::new(), is_unseen: false };
        if !matches!(file.path.try_exists(), Ok(false)) {
            let parse = |bytes: &[u8]| Ok((bytes.to_vec(), Outline::from_bytes(bytes)?));
            let (bytes, outline) = files::read(&file.path, files::MAX_OUTLINE_MIB, parse)?;
            file.bytes = Some(bytes);
            file.rings = outline.rings().to_vec();
        }
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// As of the last look.
    pub fn rings(&self) -> &Rings {
        &self.rings
    }

    /// Reads the file again, and says whether another program has changed or removed it.
    pub fn look(&mut self) -> Result<bool> {
        let read = || files::read(&self.path, files::MAX_OUTLINE_MIB, |bytes| Ok(bytes.to_vec()));
        let bytes = self.path.is_file().then(read).transpose();
        if bytes.is_err() {
            // A file that cannot be read cannot be trusted to hold the work.
            self.bytes = None;
            self.rings.clear();
        }
        let bytes = bytes?;
        if bytes == self.bytes {
            return Ok(false);
        }
        let outline = bytes.as_deref().and_then(|bytes| Outline::from_bytes(bytes).ok());
        self.rings = outline.map(|outline| outline.rings().to_vec()).unwrap_or_default();
        self.bytes = bytes;
        self.is_unseen = true;
        Ok(true)
    }

    /// For a frame that is to have no outline: renames its file, if it has one, and gives the new
    /// name.
    pub fn set_aside(&mut self) -> Result<Option<PathBuf>> {
        self.look()?;
        let Some(old) = &self.bytes else { return Ok(None) };
        let copy = self.keep(old)?;
        std::fs::remove_file(&self.path).with_context(|| {
            format!("{}: cannot be removed; allow writing to its folder", self.path.display())
        })?;
        self.bytes = None;
        self.rings.clear();
        Ok(Some(copy))
    }

    fn keep(&self, old: &[u8]) -> Result<PathBuf> {
        let name = |number| self.path.with_extension(format!("replaced-{number}.txt"));
        new_file::create(name, |path| files::write(path, old))
    }

    /// Makes the file hold `rings`. If that would lose something that the user has not seen, the
    /// old file is first copied, and the copy's name is returned.
    pub fn save(&mut self, rings: &Rings) -> Result<Option<PathBuf>> {
        let outline = Outline::from_rings(rings.clone())?;
        self.look()?;
        if *rings == self.rings {
            return Ok(None);
        }
        let old_text = self.bytes.as_deref().and_then(|old| files::decode_text(old).ok());
        let comments = old_text
            .filter(|_| !self.rings.is_empty())
            .map_or(String::new(), |text| comments(&text));
        // Letters from an old code page do not survive decoding.
        let garbles_comments = comments.contains(char::REPLACEMENT_CHARACTER);
        let mut copy = None;
        if let Some(old) = self.bytes.as_ref().filter(|_| self.is_unseen || garbles_comments) {
            copy = Some(self.keep(old)?);
        }

        // The original reads only the first ring, so the largest goes first and the comments last.
        let text =
            outline.largest_first().to_text() + &comments.replace(char::REPLACEMENT_CHARACTER, "?");
        files::write(&self.path, text.as_bytes())?;
        self.bytes = Some(text.into_bytes());
        self.rings = rings.clone();
        self.is_unseen = false;
        Ok(copy)
    }
}

/// Every line with a title or a comment, as a comment. A point stays with the remark on it.
fn comments(text: &str) -> String {
    let is_prose =
        |c: char| matches!(c, '#' | '\'') || c.is_alphabetic() && !matches!(c, 'e' | 'E');
    let mut comments = String::new();
    for line in text.lines().map(str::trim).filter(|line| line.contains(is_prose)) {
        let mark = if line.starts_with(['#', '\'']) { "" } else { "# " };
        comments += &format!("{mark}{line}\r\n");
    }
    comments
}

#[cfg(test)]
mod tests {
    use std::fs;

    use retroblit::Point;

    use super::*;

    const OURS: &[u8] = b"0\r\n7\r\n7\r\n";

    fn ours() -> Rings {
        vec![vec![Point::new(7, 7)]]
    }

    fn opened(bytes: &[u8]) -> (tempfile::TempDir, OutlineFile) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("ship.txt");
        fs::write(&path, bytes).unwrap();
        (folder, OutlineFile::open(path).unwrap())
    }

    #[test]
    fn a_save_after_another_program_reverted_the_file_really_writes() {
        let (_folder, mut file) = opened(b"1,1");
        assert_eq!(file.save(&ours()).unwrap(), None);
        fs::write(file.path(), "1,1").unwrap();
        file.save(&ours()).unwrap();
        assert_eq!(fs::read(file.path()).unwrap(), OURS);
    }

    #[test]
    fn whatever_another_program_wrote_is_kept_once() {
        for theirs in ["2,2", "notes, and no outline", ""] {
            let (folder, mut file) = opened(b"1,1");
            fs::write(file.path(), theirs).unwrap();
            assert!(file.look().unwrap() && !file.look().unwrap());
            let copy = file.save(&ours()).unwrap().unwrap();
            assert_eq!(copy, folder.path().join("ship.replaced-1.txt"));
            assert_eq!(fs::read_to_string(copy).unwrap(), theirs);
            assert_eq!(fs::read(file.path()).unwrap(), OURS);
            assert_eq!(file.save(&vec![vec![Point::ZERO]]).unwrap(), None);
        }
    }

    #[test]
    fn a_removed_file_is_written_again() {
        let (_folder, mut file) = opened(OURS);
        fs::remove_file(file.path()).unwrap();
        assert_eq!(file.save(&ours()).unwrap(), None);
        assert_eq!(fs::read(file.path()).unwrap(), OURS);
    }

    #[test]
    fn a_title_in_an_old_code_page_survives_in_a_copy() {
        let old = b"Fl\xFCgel\n1,1";
        let (_folder, mut file) = opened(old);
        assert_eq!(fs::read(file.save(&ours()).unwrap().unwrap()).unwrap(), old);
    }
}
