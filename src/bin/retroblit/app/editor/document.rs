//! The outline being edited: its points, their history, and keeping them safe on disk.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use retroblit::{Outline, Point};

use crate::new_file;

/// A ring, and a point's place in it.
pub type Handle = (usize, usize);

/// Undo keeps whole copies, and forgets the oldest beyond this many points in all.
const MAX_HISTORY_POINTS: usize = 10_000_000;

#[derive(Clone, Default)]
pub struct Drawing {
    /// Every ring has at least one point.
    pub rings: Vec<Vec<Point>>,
    pub selected: Option<Handle>,
}

impl Drawing {
    pub fn point_count(&self) -> usize {
        self.rings.iter().map(Vec::len).sum()
    }
}

pub struct Document {
    path: PathBuf,
    pub drawing: Drawing,
    saved: Vec<Vec<Point>>,
    undo: Vec<Drawing>,
    redo: Vec<Drawing>,
    /// The drawing as it was when the present gesture began, until the gesture changes it.
    before_gesture: Option<Drawing>,
    /// The recovery file that this run made, and what is in it.
    recovery: Option<(PathBuf, Vec<Vec<Point>>)>,
}

impl Document {
    /// Starts empty if there is no file. One that does not parse is an error, so it is never
    /// overwritten.
    pub fn open(path: PathBuf) -> Result<Self> {
        let saved = match path.try_exists() {
            Ok(false) => Vec::new(),
            _ => Outline::load(&path)?.rings().to_vec(),
        };
        let drawing = Drawing { rings: saved.clone(), selected: None };
        Ok(Self {
            path,
            drawing,
            saved,
            undo: Vec::new(),
            redo: Vec::new(),
            before_gesture: None,
            recovery: None,
        })
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn is_modified(&self) -> bool {
        self.drawing.rings != self.saved
    }

    /// Starts a step of undo. All changes until the next call belong to it.
    pub fn begin_gesture(&mut self) {
        self.before_gesture = Some(self.drawing.clone());
    }

    pub fn change(&mut self, edit: impl FnOnce(&mut Drawing)) {
        edit(&mut self.drawing);
        let changed_from = self.before_gesture.take_if(|before| before.rings != self.drawing.rings);
        if let Some(before) = changed_from {
            self.undo.push(before);
            self.redo.clear();
            while self.undo.iter().map(Drawing::point_count).sum::<usize>() > MAX_HISTORY_POINTS {
                self.undo.remove(0);
            }
        }
    }

    /// Undoes or redoes a step, and says whether there was one.
    pub fn step_history(&mut self, back: bool) -> bool {
        let (from, to) =
            if back { (&mut self.undo, &mut self.redo) } else { (&mut self.redo, &mut self.undo) };
        let Some(drawing) = from.pop() else { return false };
        to.push(std::mem::replace(&mut self.drawing, drawing));
        self.begin_gesture();
        true
    }

    /// An edited outline goes largest ring first, since the original reads only that one. One that
    /// is as it was opened stays so, with its comments.
    pub fn save(&mut self) -> Result<()> {
        if self.is_modified() || !self.path.exists() {
            let outline = Outline::from_rings(self.drawing.rings.clone()).context("not saved")?;
            if self.path.is_file() {
                Outline::load(&self.path)
                    .context("not saved, because the file was changed into something else")?;
            }
            outline.largest_first().save(&self.path)?;
            self.saved = self.drawing.rings.clone();
        }
        self.remove_recovery();
        Ok(())
    }

    /// Brings the recovery file up to date with any unsaved work, and says where it is.
    pub fn write_recovery(&mut self) -> Result<Option<&Path>> {
        let rings = &self.drawing.rings;
        if !self.is_modified() || rings.is_empty() {
            self.remove_recovery();
            return Ok(None);
        }
        if self.recovery.as_ref().is_none_or(|(_, written)| written != rings) {
            let outline = Outline::from_rings(rings.clone())?;
            let create = |beside: &Path| {
                new_file::create(|number| recovery_name(beside, number), |path| outline.save(path))
            };
            let own = self.recovery.take().map(|(path, _)| path);
            let rewritten = own.map(|path| outline.save(&path).map(|()| path));
            let path = match rewritten {
                Some(Ok(path)) => path,
                _ => create(&self.path)
                    .or_else(|_| create(&std::env::temp_dir().join(self.name())))?,
            };
            self.recovery = Some((path, rings.clone()));
        }
        Ok(self.recovery.as_ref().map(|(path, _)| path.as_path()))
    }

    pub fn remove_recovery(&mut self) {
        if let Some((path, _)) = self.recovery.take() {
            // If this fails, a spare file is left behind and no work is lost.
            let _ = std::fs::remove_file(path);
        }
    }

    /// The newest recovery file that an earlier run left.
    pub fn earlier_recovery(&self) -> Option<PathBuf> {
        (1..)
            .map(|number| recovery_name(&self.path, number))
            .take_while(|path| path.exists())
            .last()
    }
}

fn recovery_name(outline: &Path, number: u64) -> PathBuf {
    outline.with_extension(format!("recovered-{number}.txt"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_stopped_parsing_since_it_was_opened_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("ship.txt");
        let mut document = Document::open(path.clone()).unwrap();
        document.change(|drawing| drawing.rings.push(vec![Point::ZERO]));
        std::fs::write(&path, "notes").unwrap();
        assert!(document.save().is_err() && document.is_modified());
        assert_eq!(std::fs::read(&path).unwrap(), b"notes");
    }
}
