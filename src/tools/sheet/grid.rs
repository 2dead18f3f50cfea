//! A sheet of equal cells.

use anyhow::{Result, ensure};

use crate::{Atlas, AtlasFrame, Point, Rect, Size};

#[derive(Clone, Copy)]
pub struct Grid {
    pub cell: Size,
    pub margin: i32,
    pub spacing: i32,
}

impl Grid {
    /// The column and row of a cell.
    pub fn place_of(self, cell: Rect) -> Point {
        let column = (cell.left - self.margin) / (self.cell.width + self.spacing);
        Point::new(column, (cell.top - self.margin) / (self.cell.height + self.spacing))
    }

    pub fn whole_cells(self, picture: Size) -> impl Iterator<Item = Rect> {
        Rect::from(picture).spaced_cells(self.cell, self.margin, self.spacing)
    }

    /// The frames, row by row, and a warning if the grid does not fit.
    pub fn frames(self, picture: Size) -> Result<(Vec<AtlasFrame>, Option<String>)> {
        let Self { cell, margin, spacing } = self;
        ensure!(
            self.whole_cells(picture).next().is_some(),
            "a cell of {cell} is larger than the picture's {picture}{}; give --grid the size of \
             one frame",
            if margin > 0 { ", less its margin" } else { "" }
        );
        // With no gaps, what is left over at the right and bottom makes smaller frames.
        let is_tight = margin == 0 && spacing == 0;
        let padded = Size::new(picture.width + cell.width - 1, picture.height + cell.height - 1);
        let cells: Vec<Rect> = self
            .whole_cells(if is_tight { padded } else { picture })
            .take(Atlas::MAX_FRAMES + 1)
            .collect();
        ensure!(
            cells.len() <= Atlas::MAX_FRAMES,
            "cells of {cell} would make over 65,536 files; give --grid the size of one frame, not \
             the number of frames"
        );

        let last = cells[cells.len() - 1];
        let left_over = [picture.width - last.right, picture.height - last.bottom];
        let warning = if left_over.iter().any(|&pixels| pixels < 0) {
            Some("the last ones are cut short")
        } else if left_over.iter().any(|&pixels| pixels > margin + spacing) {
            Some("the rest is left out; check --margin and --spacing")
        } else {
            None
        };
        let frame = |area: Rect| {
            let Point { x: column, y: row } = self.place_of(area);
            AtlasFrame::new(format!("{row}_{column}"), area.intersection(picture.into()))
        };
        let warning = warning
            .map(|result| format!("{picture} is not a whole number of {cell} cells, so {result}"));
        Ok((cells.into_iter().map(frame).collect(), warning))
    }
}

/// The name of a cell's outline file, in a folder.
pub fn file_name(stem: &str, cell: Point) -> String {
    format!("{stem}_{:02}_{:02}.txt", cell.y, cell.x)
}

/// The cell that has exactly this file name, if any does.
pub fn cell_of(stem: &str, name: &str) -> Option<Point> {
    let numbers = name.strip_prefix(stem)?.strip_prefix('_')?.strip_suffix(".txt")?;
    let (row, column) = numbers.split_once('_')?;
    let cell = Point::new(column.parse::<u16>().ok()?.into(), row.parse::<u16>().ok()?.into());
    (file_name(stem, cell) == name).then_some(cell)
}
