//! Where the editor's work is kept: an outline file for each frame, or one JSON file for all.

use std::path::PathBuf;

use anyhow::Result;
use retroblit::Point;

use super::document::Rings;

/// The frames that the user has opened, by their numbers, as they are now.
pub type Work<'a> = [(usize, &'a Rings)];

pub trait Store {
    /// For the title and the messages.
    fn name(&self) -> String;

    /// A frame's outline as of the last look. It is empty if there is none.
    fn rings(&self, frame: usize) -> &[Vec<Point>];

    /// Whether all of the work was on disk at the last look.
    fn holds(&self, work: &Work) -> bool;

    /// Reads the work's files again, and says whether another program has changed or removed any.
    fn look(&mut self, work: &Work) -> Result<bool>;

    /// Gives the copies that it first made of anything that the user has not seen.
    fn save(&mut self, work: &Work) -> Result<Vec<PathBuf>>;

    /// Makes the recovery copies hold whatever of the work is not on disk.
    fn update_copies(&mut self, work: &Work) -> Result<()>;

    fn remove_copies(&mut self);

    /// How to get back the work in each of this run's copies. `command` opens the picture.
    fn own_copies(&self, command: &str) -> Vec<String>;

    /// The same for those that other runs left, the newest first.
    fn earlier_copies(&self, command: &str) -> Vec<String>;
}
