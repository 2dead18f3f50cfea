//! A sheet of equal cells.

use anyhow::{Result, ensure};

use super::{Atlas, AtlasFrame};
use crate::geometry::{Point, Rect, Size};

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub cell: Size,
    pub margin: i32,
    pub spacing: i32,
}

impl Grid {
    /// The column and row of a cell.
    pub fn place_of(self, cell: Rect) -> Point {
        let column = (cell.left - self.margin) / self.cell.width.saturating_add(self.spacing);
        Point::new(column, (cell.top - self.margin) / self.cell.height.saturating_add(self.spacing))
    }

    pub fn whole_cells(self, picture: Size) -> impl Iterator<Item = Rect> {
        Rect::from(picture).spaced_cells(self.cell, self.margin, self.spacing)
    }

    /// The frames, row by row.
    pub fn frames(self, picture: Size) -> Result<Vec<AtlasFrame>> {
        let Self { cell, margin, spacing } = self;
        picture.checked_area()?;
        ensure!(
            cell.width > 0 && cell.height > 0 && margin >= 0 && spacing >= 0,
            "a grid needs cells of at least 1x1, and a margin and a spacing of at least 0"
        );
        ensure!(
            self.whole_cells(picture).next().is_some(),
            "a cell of {cell} is larger than the picture's {picture}{}; give the grid the size of \
             one frame",
            if margin > 0 { ", less its margin" } else { "" }
        );
        let cells: Vec<Rect> = self.cells(picture).take(Atlas::MAX_FRAMES + 1).collect();
        ensure!(
            cells.len() <= Atlas::MAX_FRAMES,
            "cells of {cell} would make over 65,536 frames; give the grid the size of one frame, \
             not the number of frames"
        );
        let frame = |area: Rect| {
            let Point { x: column, y: row } = self.place_of(area);
            AtlasFrame::new(format!("{row}_{column}"), area.intersection(picture.into()))
        };
        Ok(cells.into_iter().map(frame).collect())
    }

    /// With no gaps, what is left over at the right and bottom makes smaller frames.
    fn cells(self, picture: Size) -> impl Iterator<Item = Rect> {
        let Size { width, height } = self.cell;
        let padded = Size::new(picture.width + width - 1, picture.height + height - 1);
        self.whole_cells(if self.margin == 0 && self.spacing == 0 { padded } else { picture })
    }

    /// Says so if the cells do not come out even in a picture that has frames.
    #[cfg(feature = "cli")]
    pub fn misfit(self, picture: Size) -> Option<String> {
        let last = self.cells(picture).last()?;
        let left_over = [picture.width - last.right, picture.height - last.bottom];
        let result = if left_over.iter().any(|&pixels| pixels < 0) {
            "the last ones are cut short; if it has gaps between cells, give --margin and --spacing"
        } else if left_over.iter().any(|&pixels| pixels > self.margin + self.spacing) {
            "the rest is left out; check --margin and --spacing"
        } else {
            return None;
        };
        Some(format!("{picture} is not a whole number of {} cells, so {result}", self.cell))
    }
}
