//! Going from frame to frame of a sheet. Each keeps its edits and its own undo.

use anyhow::Result;

use super::Editor;
use super::document::Document;
use super::screen::CANVAS;
use crate::Outline;
use crate::tools::canvas;
use crate::tools::sheet::Shape;

impl Editor {
    pub(super) fn is_sheet(&self) -> bool {
        self.sheet.layout.frames.len() > 1
    }

    /// The pixels that an outline should fit.
    pub(super) fn shape_of(&self, frame: usize) -> Result<Shape> {
        let shape = self.sheet.shape(frame)?;
        Ok(if self.uses_silhouette { shape.silhouette() } else { shape })
    }

    fn open_frame(&mut self, frame: usize) -> Result<()> {
        if frame == self.frame {
            return Ok(());
        }
        let old_area = self.shape.area;
        self.shape = self.shape_of(frame)?;
        // The frames of an animation are easier to compare in one view.
        if self.shape.area != old_area {
            self.view = canvas::fitting(self.shape.area, CANVAS);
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
        let count = self.sheet.layout.frames.len();
        self.worst_first.clear();
        self.say("");
        self.open_frame((self.frame + if backwards { count - 1 } else { 1 }) % count)
    }

    /// The first press goes to the worst fit, and each further one to the next worst.
    pub(super) fn go_to_worst_fit(&mut self) -> Result<()> {
        let count = self.sheet.layout.frames.len();
        if self.worst_first.is_empty() {
            let fits = (0..count).map(|frame| Ok((self.fit_of(frame)?, frame)));
            let mut fits = fits.collect::<Result<Vec<_>>>()?;
            fits.sort_by(|a, b| a.0.total_cmp(&b.0));
            self.worst_first = fits.into_iter().map(|(_, frame)| frame).collect();
        }
        let frame = self.worst_first.pop_front().unwrap_or(self.frame);
        let rank = count - self.worst_first.len();
        self.say(format!("Fit {rank} of {count}, counting from the worst. W goes to the next."));
        self.open_frame(frame)
    }

    fn fit_of(&self, frame: usize) -> Result<f64> {
        let shape = self.shape_of(frame)?;
        Ok(match Outline::from_rings(self.store.rings(frame).to_vec()) {
            Ok(outline) => shape.fit(&outline).intersection_over_union(),
            // No outline is right for an empty frame, and the worst there is for any other.
            Err(_) => f64::from(shape.mask.count() == 0),
        })
    }
}
