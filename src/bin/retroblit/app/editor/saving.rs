//! Saving, quitting and the recovery copy, as the user meets them.

use anyhow::{Context, Result};
use retroblit::Input;

use super::Editor;
use super::frames::work;
use super::keys::{self, ANSWERS, Answer};
use crate::app::{Request, ui};

impl Editor {
    pub(super) fn is_modified(&self) -> bool {
        !self.store.holds(&work(self.frame, &self.document, &self.parked))
    }

    /// A line for each copy that an earlier run left.
    pub fn offers(&self) -> Vec<String> {
        let copies = self.store.earlier_copies(&self.command);
        copies
            .iter()
            .map(|way_back| format!("an earlier run left unsaved work; {way_back}"))
            .collect()
    }

    /// Shows a warning, until the next click.
    pub fn warn(&mut self, text: &str) {
        self.status = (text.into(), ui::WARNING);
    }

    pub(super) fn save(&mut self) -> Result<Request> {
        let work = work(self.frame, &self.document, &self.parked);
        let copies = self.store.save(&work).context("not saved")?;
        self.store.remove_copies();
        self.alarm = None;
        if copies.is_empty() {
            self.status = (format!("Saved {}.", self.store.name()), ui::GOOD);
            return Ok(Request::Continue);
        }
        let copies: Vec<String> = copies.iter().map(|copy| copy.display().to_string()).collect();
        let news = format!(
            "Saved {}. It had changes or text that are not shown here, so the old file is kept as \
             {}.",
            self.store.name(),
            copies.join(", ")
        );
        self.warn(&news);
        Ok(Request::Tell(news))
    }

    pub(super) fn ask_to_quit(&mut self) -> Request {
        // A file that cannot be read counts as not holding the work, so the question is asked.
        let _ = self.store.look(&work(self.frame, &self.document, &self.parked));
        if !self.is_modified() {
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

    /// Brings the recovery copy up to date, and says whether another program changed the file.
    pub(super) fn protect_work(&mut self) -> Result<bool> {
        let work = work(self.frame, &self.document, &self.parked);
        let has_changed = self.store.look(&work).unwrap_or(false);
        self.store.update_copies(&work).context("your changes have no recovery copy")?;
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
                    self.store.name()
                );
                self.warn(&news);
                Request::Tell(news)
            }
            Ok(_) if had_alarm => Request::Tell("your changes are safe again".into()),
            _ => Request::Continue,
        }
    }
}
