//! A folder that has an outline file for each frame of a sheet.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::{Layout, POOR_FIT, Sheet, file_names, grid};
use crate::{AtlasFrame, Outline, Point, Rect};

pub struct Folder {
    pub path: PathBuf,
    /// The file of each frame. It need not exist.
    pub files: Vec<PathBuf>,
    /// Files that are named for this sheet, but belong to none of its present frames. They are left
    /// from another grid, or from before two frames' names came to clash.
    pub leftovers: Vec<PathBuf>,
}

impl Folder {
    /// The folder need not exist.
    pub fn of(sheet: &Sheet, path: &Path) -> Self {
        let entries = path.read_dir().into_iter().flatten().flatten();
        let existing: BTreeSet<String> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        let (files, related): (Vec<String>, BTreeSet<String>) = match sheet.layout {
            Layout::Grid(grid) => {
                let name = |cell: Point| grid::file_name(&sheet.stem, cell);
                let files = sheet.frames.iter().map(|frame| name(grid.place_of(frame.area)));
                let cells = existing.iter().filter_map(|name| grid::cell_of(&sheet.stem, name));
                (files.collect(), cells.map(name).collect())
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
        }
    }

    /// Says so if the folder's `outlines` seem to have been traced with another grid.
    ///
    /// An outline file does not record the size of its frame, so this goes by evidence. Smaller
    /// cells leave files beyond our last row or column. Larger cells give outlines that reach well
    /// past ours. In both cases, most of the outlines fit our cells badly.
    pub fn doubt(&self, sheet: &Sheet, outlines: &[(&AtlasFrame, &Outline)]) -> Option<String> {
        let Layout::Grid(grid) = sheet.layout else { return None };
        let holds_for_most = |test: &dyn Fn(&AtlasFrame, &Outline) -> bool| {
            2 * outlines.iter().filter(|(frame, outline)| test(frame, outline)).count()
                > outlines.len()
        };
        let is_too_large = |_: &AtlasFrame, outline: &Outline| {
            let Rect { right, bottom, .. } = outline.bounds();
            4 * right > 5 * grid.cell.width || 4 * bottom > 5 * grid.cell.height
        };
        let fits_badly = |frame: &AtlasFrame, outline: &Outline| {
            sheet
                .mask(frame)
                .is_ok_and(|mask| mask.fit(outline).intersection_over_union() < POOR_FIT)
        };
        let is_suspect = !self.leftovers.is_empty() || holds_for_most(&is_too_large);
        (is_suspect && holds_for_most(&fits_badly)).then(|| {
            format!(
                "{}: its outlines seem to be for another grid than {}; give the --grid that it was \
                 traced with, or choose another folder",
                self.path.display(),
                grid.cell
            )
        })
    }
}
