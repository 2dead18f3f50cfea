//! A sheet of equal cells.

use anyhow::{Result, ensure};
use retroblit::{Point, Rect, Size};

use super::{Frame, MAX_FRAMES};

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

    /// Row by row, and a warning if the grid does not fit. `stem` starts the files' names.
    pub fn frames(self, picture: Size, stem: &str) -> Result<(Vec<Frame>, Option<String>)> {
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
            .take(MAX_FRAMES + 1)
            .collect();
        ensure!(
            cells.len() <= MAX_FRAMES,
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
            let file_name = format!("{stem}_{row:02}_{column:02}.txt");
            Frame::plain(format!("{row}_{column}"), file_name, area.intersection(picture.into()))
        };
        let warning = warning
            .map(|result| format!("{picture} is not a whole number of {cell} cells, so {result}"));
        Ok((cells.into_iter().map(frame).collect(), warning))
    }
}
