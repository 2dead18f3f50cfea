//! Reading a font from a sheet of equal cells.

use anyhow::{Result, ensure};

use super::font::{BitmapFont, Dot, Glyph, Inks};
use crate::engine::{Depth, Sprite};
use crate::geometry::{Point, Rect, Size};

impl BitmapFont {
    /// Reads a font whose cells, row by row, are these `characters`. The sheet's solid pixels are
    /// the ink. Every character is as wide as a cell. The sheet's last column and row of cells may
    /// be cut short.
    ///
    /// A line break in `characters` goes on to the next row. The exception is a list that starts at
    /// `\0`, as a whole code page does: there every character takes a cell.
    ///
    /// # Errors
    /// Fails if the sheet has too few cells or no transparent pixel, or a character is given twice.
    pub fn new<D: Depth>(sheet: &Sprite<D>, cell: Size, characters: &str) -> Result<Self> {
        let (columns, rows) = count_cells(sheet, cell);
        let places = places(characters, columns.max(1));
        let needed = places.last().map_or(0, |&(_, place)| place + 1);
        ensure!(
            needed <= columns * rows,
            "the font's characters take {needed} cells, but its {} sheet has room for only {} of \
             {cell}. Check the size of a cell, and the list of characters.",
            sheet.size(),
            columns * rows
        );
        ensure!(
            !Rect::from(sheet.size()).points().all(|at| sheet.is_solid(at)),
            "the font's sheet has no transparent pixel. Load it with its ground as the key, such \
             as by `ColorKey::Corner`."
        );
        let mut glyphs = Vec::new();
        for (character, place) in places {
            let (column, row) = ((place % columns) as i32, (place / columns) as i32);
            let corner = Point::new(column * cell.width, row * cell.height);
            let dot = |at| Some(Dot::of_value::<D>(at, sheet.get(corner + at)?));
            let ink = Rect::from(cell).points().filter_map(dot).collect();
            glyphs.push((character, Glyph::new(ink, cell.width)));
        }
        Self::from_sheet(cell, glyphs, Inks::of_depth::<D>())
    }
}

/// The columns and the rows of cells, with those that are cut short.
fn count_cells<D: Depth>(sheet: &Sprite<D>, cell: Size) -> (usize, usize) {
    let Size { width, height } = sheet.size();
    if !(1..=2 * width).contains(&cell.width) || !(1..=2 * height).contains(&cell.height) {
        return (0, 0);
    }
    let rows = (height + cell.height - 1) / cell.height;
    // A blank strip at the right is only a margin. As a column, it would shift every later row.
    let strip = Rect::new(width - width % cell.width, 0, width, height);
    let is_column = strip.points().any(|at| rows == 1 || sheet.is_solid(at));
    ((width / cell.width) as usize + usize::from(is_column), rows as usize)
}

/// Each character, with the number of its cell.
fn places(characters: &str, columns: usize) -> Vec<(char, usize)> {
    if characters.starts_with('\0') {
        return characters.chars().zip(0..).collect();
    }
    let mut places = Vec::new();
    let mut row_start = 0;
    for line in characters.lines() {
        places.extend(line.chars().zip(row_start..));
        row_start += line.chars().count().next_multiple_of(columns);
    }
    places
}
