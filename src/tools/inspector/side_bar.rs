//! The desktop's side bar, which draws the report and the grid of pairs.

use super::grid::{Cell, Grid};
use super::words::{Bullet, Line, NAMES, Section};
use crate::tools::disagreement::EdgePair;
use crate::tools::ui::{self, Column, SHAPES};
use crate::tools::{Method, SCREEN};
use crate::{Color, Font, Point, Rect, Size, Surface};

pub const SIDE_BAR: Rect = Rect::new(500, 0, SCREEN.width, SCREEN.height);
pub const GRID_PANEL: Rect = Rect { top: 456, ..SIDE_BAR };
/// A section is taller only if its text needs the room, so the side bar seldom shifts.
const SECTION_HEIGHTS: [i32; 3] = [107, 56, 0];
/// The room for the grid's cells, each way.
const GRID_SIDE: i32 = 100;
const LARGEST_CELL: i32 = 20;
const INDENT: i32 = 14;

/// Gives the row at which the text ended.
pub fn draw_report(surface: &mut Surface, report: &[Section; 3]) -> i32 {
    let mut top = SIDE_BAR.top;
    for (Section { heading, lines }, least_height) in report.iter().zip(SECTION_HEIGHTS) {
        let mut column = Column::panel(surface, Rect { top, ..SIDE_BAR }, "");
        let corner = Point::new(column.area.left, top + 4);
        column.surface.text(corner, &heading.text, Font::System, heading.color);
        for line in lines {
            draw_line(&mut column, line);
        }
        top = (column.area.top + 4).max(top + least_height);
    }
    top
}

fn draw_line(column: &mut Column, line: &Line) {
    let strokes: &[_] = match line.bullet {
        Bullet::None => return column.text(&line.text, line.color),
        Bullet::Swatch(color) => return column.swatch(color, &line.text),
        Bullet::Indent => &[],
        Bullet::Passed => &[[(0, 6), (3, 9)], [(3, 9), (8, 2)]],
        Bullet::Failed => &[[(1, 3), (7, 9)], [(7, 3), (1, 9)]],
    };
    for &[from, to] in strokes {
        for shift in [Point::ZERO, Point::new(1, 0)] {
            let corner = column.area.top_left() + shift;
            column.surface.line(corner + from.into(), corner + to.into(), line.color);
        }
    }
    column.area.left += INDENT;
    column.text(&line.text, line.color);
    column.area.left -= INDENT;
}

/// Where a cell of the grid is on the screen, with the gap that follows it.
fn cell_rect(grid: &Grid, row: usize, column: usize) -> Rect {
    let side = |cells: usize| (GRID_SIDE / cells as i32).min(LARGEST_CELL);
    let size = Size::new(side(grid.rows[0].len()), side(grid.rows.len()));
    let offset = Point::new(34 + column as i32 * size.width, 37 + row as i32 * size.height);
    Rect::at(GRID_PANEL.top_left() + offset, size)
}

fn placed_cells(grid: &Grid) -> impl Iterator<Item = (Rect, Cell)> {
    grid.rows.iter().enumerate().flat_map(move |(row, cells)| {
        cells.iter().enumerate().map(move |(column, &cell)| (cell_rect(grid, row, column), cell))
    })
}

pub fn pair_at(grid: &Grid, point: Point) -> Option<EdgePair> {
    placed_cells(grid).find(|(rect, _)| rect.contains(point)).map(|(_, cell)| cell.pair)
}

pub fn draw_grid(surface: &mut Surface, grid: &Grid, method: Method) {
    let mut column = Column::panel(surface, GRID_PANEL, &grid.heading);
    column.area.left = cell_rect(grid, 0, 0).left + GRID_SIDE + 10;
    for outcome in grid.legend {
        let look = outcome.look(method);
        if let Some(marker) = look.marker.filter(|_| method == Method::Classic) {
            marker.draw(column.surface, Point::new(column.area.right - 8, column.area.top + 6));
        }
        column.swatch(look.color, look.name);
        column.skip(1);
    }
    for note in &grid.notes {
        column.text(note, ui::TEXT);
    }

    let face = |rect: Rect| Rect { right: rect.right - 1, bottom: rect.bottom - 1, ..rect };
    for (rect, cell) in placed_cells(grid) {
        let look = cell.outcome.look(method);
        surface.fill(face(rect), look.color);
        if rect.width().min(rect.height()) >= 14 {
            let corner = ui::label_rect(rect.center(), look.sign).top_left();
            surface.text(corner, look.sign, Font::Small, Color::BLACK);
        }
    }
    draw_edge_numbers(surface, grid);
    for (rect, _) in placed_cells(grid).filter(|(_, cell)| cell.is_selected) {
        surface.rectangle(face(rect).grown(1), Color::WHITE);
        surface.rectangle(face(rect).grown(2), Color::WHITE);
    }
}

/// Numbers as many rows and columns as have room.
fn draw_edge_numbers(surface: &mut Surface, grid: &Grid) {
    let first = cell_rect(grid, 0, 0);
    for (side, count) in [grid.rows.len(), grid.rows[0].len()].into_iter().enumerate() {
        let mut taken = Rect::default();
        for index in 0..count {
            let edge = index * grid.block[side];
            // Beside the rows there is room for four characters.
            let name = if side == 0 && edge >= 1000 { "" } else { NAMES[side] };
            let text = format!("{name}{edge}");
            let center = match side {
                0 => Point::new(first.left - 14, cell_rect(grid, index, 0).center().y),
                _ => Point::new(cell_rect(grid, 0, index).center().x, first.top - 8),
            };
            let place = ui::label_rect(center, &text);
            let is_clear_of_legend = place.right <= first.left + GRID_SIDE + 6;
            if place.intersection(taken).is_empty() && is_clear_of_legend {
                surface.text(place.top_left(), &text, Font::Small, SHAPES[side]);
                taken = place.grown(4);
            }
        }
    }
}
