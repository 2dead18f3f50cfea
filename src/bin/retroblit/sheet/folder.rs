//! A folder that has an outline file for each frame of a sheet.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use retroblit::{Outline, Point, Rect};

use super::{Layout, Sheet, file_names, grid};

pub struct Folder {
    pub path: PathBuf,
    /// The file of each frame. It need not exist.
    pub files: Vec<PathBuf>,
    /// Files that are named for this sheet, but belong to none of its present frames. They are left
    /// from another grid, or from before two frames' names came to clash.
    pub leftovers: Vec<PathBuf>,
    /// The cells that have files, leftovers included, if the sheet is a grid.
    cells: Vec<Point>,
}

impl Folder {
    /// The folder need not exist.
    pub fn of(sheet: &Sheet, path: &Path) -> Self {
        let entries = path.read_dir().into_iter().flatten().flatten();
        let existing: BTreeSet<String> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        let mut cells = Vec::new();
        let (files, related): (Vec<String>, BTreeSet<String>) = match sheet.layout {
            Layout::Grid(grid) => {
                cells.extend(existing.iter().filter_map(|name| grid::cell_of(&sheet.stem, name)));
                let name = |cell: &Point| grid::file_name(&sheet.stem, *cell);
                let files = sheet.frames.iter().map(|frame| name(&grid.place_of(frame.area)));
                (files.collect(), cells.iter().map(name).collect())
            }
            _ => {
                let names: Vec<&str> =
                    sheet.frames.iter().map(|frame| frame.name.as_str()).collect();
                let related = names.iter().flat_map(|name| file_names::candidates(name));
                (file_names::for_frames(&names, &existing), related.collect())
            }
        };
        let in_use: HashSet<&String> = files.iter().collect();
        let leftovers = related.intersection(&existing).filter(|name| !in_use.contains(name));
        Self {
            path: path.into(),
            leftovers: leftovers.map(|name| path.join(name)).collect(),
            files: files.iter().map(|name| path.join(name)).collect(),
            cells,
        }
    }

    /// Fails if the `outlines` that the folder has for this sheet's frames were traced with another
    /// grid.
    ///
    /// An outline file does not record the size of its frame, so this goes by evidence. Smaller
    /// cells leave files beyond our last row or column. Larger cells give outlines that reach well
    /// past ours. In both cases, every outline must also fit the grid that the files' names
    /// suggest.
    pub fn check_grid(&self, sheet: &Sheet, outlines: &[&Outline]) -> Result<()> {
        let Layout::Grid(grid) = sheet.layout else { return Ok(()) };
        let picture = sheet.pixels.size();
        let last_column = self.cells.iter().map(|cell| cell.x).fold(1, i32::max);
        let last_row = self.cells.iter().map(|cell| cell.y).fold(1, i32::max);
        let largest_cell = Rect::new(0, 0, picture.width / last_column, picture.height / last_row);
        let fit_other_grid =
            outlines.iter().all(|outline| largest_cell.contains_rect(outline.bounds()));

        let is_too_large = |bounds: Rect| {
            4 * bounds.right > 5 * grid.cell.width || 4 * bounds.bottom > 5 * grid.cell.height
        };
        let too_large = outlines.iter().filter(|outline| is_too_large(outline.bounds())).count();
        let are_too_large = too_large >= 2 && 2 * too_large > outlines.len();
        ensure!(
            !(fit_other_grid && (are_too_large || !self.leftovers.is_empty())),
            "{}: its outlines are for another grid than {}; give the --grid that it was traced \
             with, or trace it again with --force",
            self.path.display(),
            grid.cell
        );
        Ok(())
    }
}
