//! Going from frame to frame of a sheet. Each keeps its edits and its own undo.

use anyhow::Result;

use super::Editor;
use super::document::Document;
use super::screen::CANVAS;
use crate::tools::canvas;
use crate::{Mask, Outline};

impl Editor {
    pub(super) fn is_sheet(&self) -> bool {
        self.sheet.frames.len() > 1
    }

    /// The pixels that an outline should fit.
    pub(super) fn mask_of(&self, frame: usize) -> Result<Mask> {
        let mask = self.sheet.mask(&self.sheet.frames[frame])?;
        Ok(if self.uses_silhouette { mask.silhouette() } else { mask })
    }

    fn open_frame(&mut self, frame: usize) -> Result<()> {
        if frame == self.frame {
            return Ok(());
        }
        let old_size = self.mask.size();
        self.mask = self.mask_of(frame)?;
        // The frames of an animation are easier to compare in one view.
        if self.mask.size() != old_size {
            self.view = canvas::fitting(self.mask.size().into(), CANVAS);
        }
        self.store.look(frame);
        let document = self.parked.remove(&frame);
        let document = document.unwrap_or_else(|| Document::new(self.store.rings(frame).to_vec()));
        self.parked.insert(self.frame, std::mem::replace(&mut self.document, document));
        self.frame = frame;
        self.follow_store();
        self.feedback = None;
        self.is_mirrored = false;
        self.next_click_starts_ring = false;
        Ok(())
    }

    pub(super) fn step_frame(&mut self, backwards: bool) -> Result<()> {
        let count = self.sheet.frames.len();
        self.worst_first.clear();
        self.say("");
        self.open_frame((self.frame + if backwards { count - 1 } else { 1 }) % count)
    }

    /// The first press goes to the worst fit, and each further one to the next worst.
    pub(super) fn go_to_worst_fit(&mut self) -> Result<()> {
        let count = self.sheet.frames.len();
        if self.worst_first.is_empty() {
            let mut fits = Vec::new();
            for frame in 0..count {
                fits.push((self.fit_of(frame)?, frame));
            }
            fits.sort_by(|a, b| a.0.total_cmp(&b.0));
            self.worst_first = fits.into_iter().map(|(_, frame)| frame).collect();
        }
        let frame = self.worst_first.pop_front().unwrap_or(self.frame);
        let rank = count - self.worst_first.len();
        self.say(format!("Fit {rank} of {count}, counting from the worst. W goes to the next."));
        self.open_frame(frame)
    }

    fn fit_of(&self, frame: usize) -> Result<f64> {
        let mask = self.mask_of(frame)?;
        Ok(match Outline::from_rings(self.store.rings(frame).to_vec()) {
            Ok(outline) => mask.fit(&outline).intersection_over_union(),
            // No outline is right for an empty frame, and the worst there is for any other.
            Err(_) => f64::from(mask.count() == 0),
        })
    }
}
