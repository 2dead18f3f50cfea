//! One JSON file for all of a sheet's frames. No version of it goes unless the user chose so.

use std::path::PathBuf;

use anyhow::Result;
use retroblit::{Point, Size, files};

use super::recovery::{self, Recovery};
use super::store::{Store, Work};
use crate::new_file;
use crate::sheet::Frame;
use crate::sheet::outline_set::{MAX_MIB, OutlineSet};

pub struct JsonFile {
    path: PathBuf,
    frames: Vec<(String, Size)>,
    /// What was in it at the last look, or `None` if there was no file.
    bytes: Option<Vec<u8>>,
    /// The last version that could be read. Frames that the user never opened are saved from here.
    set: OutlineSet,
    /// Whether that version has since gone from the disk.
    is_lost: bool,
    /// Whether another program wrote the bytes, so that the user has not seen them here.
    is_unseen: bool,
    recovery: Recovery,
}

impl JsonFile {
    /// The file need not exist. One that does not parse, or is another sheet's, is an error.
    pub fn open(path: PathBuf, frames: &[Frame]) -> Result<Self> {
        let mut bytes = None;
        let mut set = OutlineSet::default();
        if !matches!(path.try_exists(), Ok(false)) {
            set = files::read(&path, MAX_MIB, |read| {
                bytes = Some(read.to_vec());
                let set = OutlineSet::parse(read)?;
                set.check_against(frames)?;
                Ok(set)
            })?;
        }
        let frames = frames.iter().map(|frame| (frame.name.clone(), frame.size)).collect();
        let recovery = Recovery::new(&path, "json");
        Ok(Self { path, frames, bytes, set, is_lost: false, is_unseen: false, recovery })
    }

    /// Every frame of the sheet, and any others that the file has.
    fn with(&self, work: &Work) -> OutlineSet {
        let mut set = self.set.clone();
        for (name, size) in &self.frames {
            set.insert(name, *size, self.set.rings(name).to_vec());
        }
        for &(frame, rings) in work {
            let (name, size) = &self.frames[frame];
            set.insert(name, *size, rings.clone());
        }
        set
    }
}

impl Store for JsonFile {
    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn rings(&self, frame: usize) -> &[Vec<Point>] {
        self.set.rings(&self.frames[frame].0)
    }

    fn holds(&self, work: &Work) -> bool {
        !self.is_lost && work.iter().all(|&(frame, rings)| self.rings(frame) == rings)
    }

    fn look(&mut self, _: &Work) -> Result<bool> {
        let read = || files::read(&self.path, MAX_MIB, |bytes| Ok(bytes.to_vec()));
        let bytes = self.path.is_file().then(read).transpose();
        if bytes.is_err() {
            // A file that cannot be read cannot be trusted to hold the work.
            self.bytes = None;
            self.is_lost = true;
        }
        let bytes = bytes?;
        if bytes == self.bytes {
            return Ok(false);
        }
        let set = bytes.as_deref().and_then(|bytes| OutlineSet::parse(bytes).ok());
        self.is_lost = set.is_none();
        if let Some(set) = set {
            self.set = set;
        }
        self.bytes = bytes;
        self.is_unseen = true;
        Ok(true)
    }

    fn save(&mut self, work: &Work) -> Result<Vec<PathBuf>> {
        self.look(work)?;
        if self.bytes.is_some() && self.holds(work) {
            return Ok(Vec::new());
        }
        let mut copies = Vec::new();
        if let Some(old) =
            self.bytes.as_ref().filter(|_| self.is_unseen || self.set.has_other_fields)
        {
            let name = |number| self.path.with_extension(format!("replaced-{number}.json"));
            copies.push(new_file::create(name, |path| files::write(path, old))?);
        }
        let mut set = self.with(work);
        set.has_other_fields = false;
        let text = set.to_text();
        files::write(&self.path, text.as_bytes())?;
        self.bytes = Some(text.into_bytes());
        self.set = set;
        self.is_lost = false;
        self.is_unseen = false;
        Ok(copies)
    }

    fn update_copies(&mut self, work: &Work) -> Result<()> {
        if self.holds(work) {
            self.recovery.remove();
            return Ok(());
        }
        self.recovery.update(self.with(work).to_text())
    }

    fn remove_copies(&mut self) {
        self.recovery.remove();
    }

    fn own_copies(&self, command: &str) -> Vec<String> {
        self.recovery.path().map(|copy| recovery::open_with(command, copy)).into_iter().collect()
    }

    fn earlier_copies(&self, command: &str) -> Vec<String> {
        let mut copies = self.recovery.copies_nearby();
        copies.retain(|copy| recovery::stem_of_original(copy) == self.path.file_stem());
        copies.iter().map(|copy| recovery::open_with(command, copy)).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use retroblit::Rect;

    use super::*;

    const TWO: &str = r#"{"version": 1, "frames": {
        "a": {"size": [9, 9], "rings": [[[1, 1]]]}, "b": {"size": [9, 9], "rings": [[[2, 2]]]}}}"#;

    #[test]
    fn a_save_keeps_another_programs_version_and_the_frames_never_opened() {
        let frames =
            ["a", "b"].map(|name| Frame::plain(name.into(), "".into(), Rect::new(0, 0, 9, 9)));
        let ours = vec![vec![Point::new(7, 7)]];
        let edited = TWO.replace("[2, 2]", "[3, 3]");
        for (theirs, second) in [(Some(edited.as_str()), 3), (Some("not JSON"), 2), (None, 2)] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("all.json");
            fs::write(&path, TWO).unwrap();
            let mut file = JsonFile::open(path.clone(), &frames).unwrap();
            match theirs {
                Some(text) => fs::write(&path, text).unwrap(),
                None => fs::remove_file(&path).unwrap(),
            }
            let copies = file.save(&[(0, &ours)]).unwrap();
            let kept = copies.first().map(|copy| fs::read_to_string(copy).unwrap());
            assert_eq!(kept.as_deref(), theirs);
            let saved = OutlineSet::parse(&fs::read(&path).unwrap()).unwrap();
            assert_eq!(saved.rings("a"), ours);
            assert_eq!(saved.rings("b"), [[Point::new(second, second)]]);
        }
    }
}
