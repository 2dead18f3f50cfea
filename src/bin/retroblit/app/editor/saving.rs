//! Saving, quitting and the recovery copy, as the user meets them.

use std::path::Path;

use anyhow::{Context, Result};
use retroblit::{Input, Key};

use super::Editor;
use crate::app::{Request, ui};
use crate::shell;

impl Editor {
    pub(super) fn is_modified(&self) -> bool {
        self.document.drawing.rings != *self.file.rings()
    }

    /// A sentence about a recovery copy, which ends with the command that opens it.
    pub(super) fn offer(&self, what: &str, copy: &Path) -> String {
        format!("{what}; open it with: {} {}", self.command, shell::word(copy))
    }

    /// A line for each copy that an earlier run left.
    pub fn offers(&self) -> Vec<String> {
        let copies = self.recovery.earlier_copies();
        copies.iter().map(|copy| self.offer("an earlier run left unsaved work", copy)).collect()
    }

    /// Shows a warning, until the next click.
    pub fn warn(&mut self, text: &str) {
        self.status = (text.into(), ui::WARNING);
    }

    pub(super) fn save(&mut self) -> Result<Request> {
        let copy = self.file.save(&self.document.drawing.rings).context("not saved")?;
        self.recovery.remove();
        self.alarm = None;
        let Some(copy) = copy else {
            self.status = (format!("Saved {}.", self.file.name()), ui::GOOD);
            return Ok(Request::Continue);
        };
        let news = format!(
            "Saved {}. It had changes or text that are not shown here, so the old file is kept as \
             {}.",
            self.file.name(),
            copy.display()
        );
        self.warn(&news);
        Ok(Request::Tell(news))
    }

    pub(super) fn ask_to_quit(&mut self) -> Request {
        // A file that cannot be read counts as not holding the work, so the question is asked.
        let _ = self.file.look();
        if !self.is_modified() {
            self.recovery.remove();
            return Request::Quit;
        }
        self.is_asking_to_quit = true;
        self.drag = None;
        Request::Continue
    }

    /// Each answer has a key that is no letter, since some layouts send no letters.
    pub(super) fn answer(&mut self, input: &Input) -> Result<Request> {
        let is_pressed = |keys: &[Key]| keys.iter().any(|&key| input.pressed(key));
        if is_pressed(&[Key::Char('s'), Key::Enter, Key::F(2)]) {
            self.is_asking_to_quit = false;
            // With news to read, the editor stays open.
            let request = self.save()?;
            return Ok(if matches!(request, Request::Continue) { Request::Quit } else { request });
        }
        if is_pressed(&[Key::Char('d'), Key::F(8)]) {
            self.recovery.remove();
            return Ok(Request::Quit);
        }
        self.is_asking_to_quit = !input.pressed(Key::Escape);
        Ok(Request::Continue)
    }

    /// Brings the recovery copy up to date, and says whether another program changed the file.
    pub(super) fn protect_work(&mut self) -> Result<bool> {
        let has_changed = self.file.look().unwrap_or(false);
        let rings = &self.document.drawing.rings;
        if self.is_modified() && !rings.is_empty() {
            self.recovery.update(rings).context("your changes have no recovery copy")?;
        } else {
            self.recovery.remove();
        }
        Ok(has_changed)
    }

    /// Speaks up once about each new trouble.
    pub(super) fn watch_files(&mut self) -> Request {
        let outcome = self.protect_work();
        let had_alarm = self.alarm.is_some();
        self.alarm = outcome.as_ref().err().map(|error| format!("{error:#}"));
        match outcome {
            Err(error) if !had_alarm => Request::Report(error),
            Ok(true) if self.is_modified() => {
                let news = format!(
                    "{} was changed or removed by another program. Saving keeps any such version \
                     beside it.",
                    self.file.name()
                );
                self.warn(&news);
                Request::Tell(news)
            }
            Ok(_) if had_alarm => Request::Tell("your changes are safe again".into()),
            _ => Request::Continue,
        }
    }
}
