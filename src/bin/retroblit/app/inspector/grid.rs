//! The grid of all the pairs. With many edges, a cell stands for a block of pairs and shows the
//! most telling of them.

use retroblit::{Color, Font, Format, Point, Rect, Size, Surface};

use super::SIDE_BAR;
use super::disagreement::EdgePair;
use super::findings::{Findings, Outcome};
use crate::app::Method;
use crate::app::ui::{self, Column, Marker, SHAPES};

pub const PANEL: Rect = Rect { top: 456, ..SIDE_BAR };
/// The room for the cells, each way.
const SIDE: usize = 100;
const SMALLEST_CELL: usize = 4;
const LARGEST_CELL: usize = 20;

pub struct Grid<'a> {
    findings: &'a Findings,
    /// Edges of A and of B to a cell.
    block: EdgePair,
    cell: Size,
    area: Rect,
}

impl<'a> Grid<'a> {
    pub fn new(findings: &'a Findings) -> Self {
        let block = findings.shape().map(|edges| edges.div_ceil(SIDE / SMALLEST_CELL));
        let [rows, columns] = [0, 1].map(|side| findings.shape()[side].div_ceil(block[side]));
        let [height, width] = [rows, columns].map(|cells| (SIDE / cells).min(LARGEST_CELL) as i32);
        let area = Rect::at(
            PANEL.top_left() + Point::new(34, 37),
            Size::new(columns as i32 * width, rows as i32 * height),
        );
        Self { findings, block, cell: Size::new(width, height), area }
    }

    fn cell_of(&self, [row, column]: EdgePair) -> Rect {
        let x = (column / self.block[1]) as i32;
        let y = (row / self.block[0]) as i32;
        Rect::at(
            self.area.top_left() + Point::new(x * self.cell.width, y * self.cell.height),
            self.cell,
        )
    }

    /// The first pair of the cell under a point of the grid.
    fn first_pair(&self, point: Point) -> EdgePair {
        let within = point - self.area.top_left();
        [
            (within.y / self.cell.height) as usize * self.block[0],
            (within.x / self.cell.width) as usize * self.block[1],
        ]
    }

    /// The pair that the cell under a point shows.
    pub fn pair_at(&self, point: Point) -> Option<EdgePair> {
        let in_cell =
            self.findings.list.iter().filter(|finding| self.cell_of(finding.pair).contains(point));
        let shown = in_cell.max_by_key(|finding| finding.outcome).map(|finding| finding.pair);
        self.area.contains(point).then(|| shown.unwrap_or_else(|| self.first_pair(point)))
    }

    pub fn draw<F: Format>(&self, surface: &mut Surface<F>, selected: EdgePair) {
        let [rows, columns] = self.findings.shape();
        let mut column =
            Column::panel(surface, PANEL, &format!("All {rows} x {columns} pairs of edges"));
        column.area.left = self.area.left + SIDE as i32 + 10;
        self.draw_legend(&mut column);

        let face = |cell: Rect| Rect { right: cell.right - 1, bottom: cell.bottom - 1, ..cell };
        for cell in self.area.cells(self.cell) {
            surface.fill(
                face(cell),
                self.findings.plain_outcome(self.first_pair(cell.top_left())).color(),
            );
        }
        let mut findings: Vec<_> = self.findings.list.iter().collect();
        findings.sort_by_key(|finding| finding.outcome);
        for finding in findings {
            let cell = face(self.cell_of(finding.pair));
            surface.fill(cell, finding.outcome.color());
            if self.cell.width.min(self.cell.height) >= 14 {
                let initial = match finding.outcome {
                    Outcome::Hit => "H",
                    Outcome::Fault => "V",
                    Outcome::Rejected => "!",
                    _ => "o",
                };
                surface.text(
                    ui::label_rect(cell.center() + Point::new(1, 0), initial).top_left(),
                    initial,
                    Font::Small,
                    Color::BLACK,
                );
            }
        }
        self.draw_headings(surface);
        let chosen = face(self.cell_of(selected));
        for margin in [1, 2] {
            surface.rectangle(chosen.grown(margin), Color::WHITE);
        }
    }

    /// Numbers as many rows and columns as have room.
    fn draw_headings<F: Format>(&self, surface: &mut Surface<F>) {
        for (side, letter) in ["A", "B"].into_iter().enumerate() {
            let edges = self.findings.shape()[side];
            let cell = [self.cell.height, self.cell.width][side] as usize;
            let room = [12, Font::Small.measure(&format!("B{edges} ")).width as usize][side];
            for edge in (0..edges).step_by(self.block[side] * room.div_ceil(cell)) {
                let text = if side == 0 && edges > 1000 {
                    edge.to_string()
                } else {
                    format!("{letter}{edge}")
                };
                let center = match side {
                    0 => Point::new(self.area.left - 14, self.cell_of([edge, 0]).center().y),
                    _ => Point::new(self.cell_of([0, edge]).center().x, self.area.top - 8),
                };
                let place = ui::label_rect(center, &text);
                // The last could run into the legend.
                if place.right <= self.area.left + SIDE as i32 + 6 {
                    surface.text(place.top_left(), &text, Font::Small, SHAPES[side]);
                }
            }
        }
    }

    fn draw_legend<F: Format>(&self, column: &mut Column<F>) {
        let findings = self.findings;
        if findings.method == Method::Exact {
            column.swatch(Outcome::Hit.color(), "gives a dot");
            column.swatch(Outcome::BoxesApart.color(), "gives none");
            column.skip(6);
            column.text(&format!("{} dots", findings.list.len()), ui::TEXT);
            column.text(
                "Exact looks only at edges near each other, and never stops early.",
                ui::FAINT,
            );
            return;
        }
        let legend = [
            (Outcome::BoxesApart, "boxes apart", None),
            (Outcome::Miss, "only lines meet", Some(Marker::Ring)),
            (Outcome::Rejected, "wrongly rejected", Some(Marker::Triangle)),
            (Outcome::Hit, "hit", Some(Marker::Diamond)),
            (Outcome::Fault, "VB would stop", Some(Marker::Cross)),
            (Outcome::NeverReached, "never reached", None),
        ];
        for (outcome, name, marker) in legend {
            if let Some(marker) = marker {
                marker.draw(column.surface, Point::new(column.area.right - 8, column.area.top + 6));
            }
            column.swatch(outcome.color(), name);
            column.skip(1);
        }
        let tried =
            findings.classic_hit.map_or(findings.pair_count(), |hit| findings.ordinal(hit) + 1);
        let solved = findings.probes.iter().filter(|probe| probe.point.is_some()).count();
        column.text(&format!("{tried} tried, {solved} solved"), ui::TEXT);
        if self.block != [1, 1] {
            column.text(&format!("a cell is {} x {}", self.block[0], self.block[1]), ui::FAINT);
        }
    }
}
