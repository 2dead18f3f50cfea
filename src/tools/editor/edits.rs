//! The changes that keys and the mouse make to the points.

use anyhow::{Result, ensure};

use super::document::{Drawing, Handle};
use super::{Editor, FIRST_BUDGET, within_limits};
use crate::tools::transparency::{NOTHING_SOLID, Transparency};
use crate::{ColorKey, Detail, Input, Key, Outline, Point, Vec2};

impl Editor {
    pub(super) fn trace(&mut self, budget: usize) -> Result<()> {
        ensure!(self.shape.mask.count() > 0, NOTHING_SOLID);
        let outline = self.shape.trace(Detail::MaxPoints(budget.max(3)))?;
        self.replace_rings(outline.rings())?;
        let count = self.document.drawing.point_count();
        let subject = if self.uses_silhouette { " the silhouette" } else { "" };
        self.say(format!("Traced{subject} with {count} points. Ctrl+Z goes back."));
        Ok(())
    }

    /// Replaces all the points. In mirror mode, the left half of `rings` is used for both sides.
    fn replace_rings(&mut self, rings: &[Vec<Point>]) -> Result<()> {
        let rings = self.mirror().map_or(rings.to_vec(), |mirror| mirror.symmetric(rings));
        ensure!(
            rings.iter().map(Vec::len).sum::<usize>() <= Outline::MAX_POINTS,
            "with its mirror image, the outline would have over 100,000 points; use fewer"
        );
        self.document.replace(rings);
        Ok(())
    }

    pub(super) fn switch_silhouette(&mut self, count: usize) -> Result<()> {
        self.uses_silhouette ^= true;
        self.shape = self.shape_of(self.frame)?;
        self.feedback = None;
        self.trace(if count == 0 { FIRST_BUDGET } else { count })
    }

    /// Makes the colour under the mouse the key. If it is the key already, there is then no key.
    pub(super) fn pick_key(&mut self) {
        let place = self.mouse_on_canvas().map(|mouse| self.view.pixel_under(mouse));
        let pixel = place.and_then(|at| Some((at, self.sheet.pixel(self.frame, at)?)));
        let Some((at, (color, 1..))) = pixel else {
            return self
                .say("Point at a pixel of the colour that should be transparent, and press K.");
        };
        let before = self.store.transparency();
        let is_solid = self.sheet.solid_color(self.frame, self.shape.cutout, at).is_some();
        let is_key = self.shape.cutout.key() == Some(color) && !is_solid;
        let key = if is_key { ColorKey::None } else { color.into() };
        let chosen = Transparency { key: Some(key), ..before };
        if !is_key && chosen.key_in(&self.sheet.picture).is_none() {
            return self
                .say("This picture's alpha decides what is transparent, so no key is used.");
        }
        self.document.note_key_change(before);
        self.store.set_transparency(chosen);
        self.follow_key();
        self.say("The key has changed. T traces again, Ctrl+S saves, and Ctrl+Z goes back.");
    }

    pub(super) fn switch_mirror(&mut self) -> Result<()> {
        self.is_mirrored ^= true;
        self.say("");
        if self.is_mirrored {
            let Drawing { rings, is_unfinished, .. } = self.document.drawing.clone();
            self.replace_rings(&rings).inspect_err(|_| self.is_mirrored = false)?;
            self.document.drawing.is_unfinished = is_unfinished;
            self.say(
                "Mirror mode: the right half follows the left. Y ends it, and Ctrl+Z goes back.",
            );
        }
        Ok(())
    }

    /// Moves the test shape, or else the selected point, or else the view.
    pub(super) fn nudge(&mut self, input: &Input) {
        let step = input.arrows(Input::typed);
        let step = if input.held(Key::Shift) { step * 10 } else { step };
        if let Some(position) = &mut self.test_position {
            *position += step;
        } else if let Some((ring, index)) = self.document.drawing.selected {
            // A held key's repeats belong to the press that began them.
            if input.arrows(Input::pressed) != Point::ZERO {
                self.document.begin_gesture();
            }
            self.move_selected(self.document.drawing.rings[ring][index] + step);
        } else {
            self.view.origin += Vec2::from(step) * (24.0 / self.view.zoom).ceil();
        }
    }

    pub(super) fn move_selected(&mut self, to: Point) {
        let Some((ring, index)) = self.document.drawing.selected else { return };
        let (mirror, to) = (self.mirror(), within_limits(to));
        self.document.change(|drawing| match mirror {
            Some(mirror) => mirror.move_both(&mut drawing.rings, (ring, index), to),
            None => drawing.rings[ring][index] = to,
        });
    }

    pub(super) fn select_next(&mut self, backwards: bool) {
        let handles: Vec<Handle> = self.handles().map(|(handle, _)| handle).collect();
        let selected = &mut self.document.drawing.selected;
        let step = if backwards { handles.len().saturating_sub(1) } else { 1 };
        let next = handles
            .iter()
            .position(|&handle| Some(handle) == *selected)
            .map_or(0, |place| (place + step) % handles.len());
        *selected = handles.get(next).copied();
    }

    pub(super) fn remove(&mut self, handle: Option<Handle>) {
        let Some((ring, index)) = handle else { return };
        self.document.begin_gesture();
        let twin = self
            .mirror()
            .and_then(|mirror| mirror.twin(&self.document.drawing.rings, (ring, index)));
        self.document.change(|drawing| {
            // The later one goes first, so that the other keeps its place.
            let mut gone: Vec<Handle> = twin.into_iter().chain([(ring, index)]).collect();
            gone.sort_unstable();
            for &(ring, index) in gone.iter().rev() {
                drawing.rings[ring].remove(index);
            }
            let (ring, index) = gone[0];
            let left = drawing.rings[ring].len();
            drawing.selected = (left > 0).then(|| (ring, (index + left - 1) % left));
            drawing.rings.retain(|ring| !ring.is_empty());
        });
    }
}
