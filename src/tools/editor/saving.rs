//! Saving, quitting and the recovery copy, as the user meets them.

use anyhow::{Context, Result};

use super::Editor;
use super::keys::{self, ANSWERS, Answer};
use crate::Input;
use crate::tools::{Request, ui};

impl Editor {
    /// Tells the store of any change that the user has made to the present frame.
    pub(super) fn note_edits(&mut self) {
        self.store.edit(self.frame, &self.document.drawing.rings);
    }

    /// Shows the store's version of the present frame, and says whether that was a change. Call
    /// this after the store has read or written files, or the old points would count as an edit.
    pub(super) fn follow_store(&mut self) -> bool {
        self.follow_key();
        let rings = self.store.rings(self.frame);
        let is_change = rings != self.document.drawing.rings;
        if is_change {
            self.document.replace(rings.to_vec());
            self.refresh();
        }
        is_change
    }

    /// Shows the sprite with the store's key.
    pub(super) fn follow_key(&mut self) {
        if self.sheet.layout.recipe.transparency == self.store.transparency() {
            return;
        }
        self.sheet.layout.recipe.transparency = self.store.transparency();
        // This fails only for a frame that is too large, which the editor would not have opened.
        if let Ok(shape) = self.shape_of(self.frame) {
            self.shape = shape;
        }
        self.feedback = None;
        self.refresh();
    }

    /// Shows a warning, until the next click.
    pub fn warn(&mut self, text: &str) {
        self.status = (text.into(), ui::WARNING);
    }

    pub(super) fn save(&mut self) -> Result<Request> {
        let _lock = self.store.lock().context("not saved")?;
        self.store.look_closely();
        let conflicts = self.conflicts();
        let outcome = self.store.save();
        self.follow_store();
        let copies = outcome.context("not saved")?;
        self.store.remove_copies();
        self.alarm = None;
        self.has_saved = true;
        if copies.is_empty() {
            let flight = self.fly_command.iter().map(|command| format!(" To fly it: {command}"));
            self.status =
                (format!("Saved {}.{}", self.store.name(), String::from_iter(flight)), ui::GOOD);
            return Ok(Request::Continue);
        }
        let copies: Vec<String> = copies.iter().map(|copy| copy.display().to_string()).collect();
        let news = format!(
            "Saved {}.{conflicts} The old file had points or text that are not shown here, so it \
             is kept as {}.",
            self.store.name(),
            copies.join(", ")
        );
        self.warn(&news);
        Ok(Request::Tell(news))
    }

    /// A sentence that names the frames which another program has changed too, after a space.
    fn conflicts(&self) -> String {
        let names = self.store.conflicts();
        if names.is_empty() || !self.is_sheet() {
            return String::new();
        }
        format!(" Both you and another program changed {}.", names.join(", "))
    }

    pub(super) fn ask_to_quit(&mut self) -> Request {
        self.store.look_closely();
        self.follow_store();
        if !self.store.is_modified() {
            self.store.remove_copies();
            return Request::Quit;
        }
        self.is_asking_to_quit = true;
        self.drag = None;
        Request::Continue
    }

    pub(super) fn answer(&mut self, input: &Input) -> Result<Request> {
        let Some(&answer) = keys::asked_for(ANSWERS, input).first() else {
            return Ok(Request::Continue);
        };
        self.is_asking_to_quit = false;
        match answer {
            Answer::Save => {
                // With news to read, the editor stays open.
                let request = self.save()?;
                Ok(if matches!(request, Request::Continue) { Request::Quit } else { request })
            }
            Answer::Discard => {
                self.store.remove_copies();
                Ok(Request::Quit)
            }
            Answer::KeepEditing => Ok(Request::Continue),
        }
    }

    /// Follows other programs' changes, and keeps the recovery copies up to date. It speaks up once
    /// about each new trouble.
    pub fn watch_files(&mut self) -> Request {
        let has_changed = self.store.look(self.frame);
        let has_followed = self.follow_store();
        let outcome = self.store.update_copies().context("your changes have no recovery copy");
        let had_alarm = self.alarm.is_some();
        self.alarm = outcome.as_ref().err().map(|error| format!("{error:#}"));
        let name = self.store.name();
        let news = match outcome {
            Err(error) if !had_alarm => return Request::Report(error),
            Ok(()) if had_alarm => return Request::Tell("your changes are safe again".into()),
            _ if has_changed && self.store.is_contested() => format!(
                "{name} was changed or removed by another program.{} Saving will not lose that \
                 version.",
                self.conflicts()
            ),
            _ if has_followed => format!(
                "{name} was changed by another program, and this is its outline. Ctrl+Z goes back."
            ),
            _ => return Request::Continue,
        };
        self.warn(&news);
        Request::Tell(news)
    }
}
