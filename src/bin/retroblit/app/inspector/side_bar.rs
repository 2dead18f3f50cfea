//! The side bar. Each of its four parts always has the same place.

use retroblit::{Color, Font, Format, Point, Rect, Surface};

use super::checklist::{Check, Checklist, Mark, NAMES};
use super::findings::edges_meet;
use super::grid::{self, Grid};
use super::queries::Queries;
use super::{Inspector, SIDE_BAR, bodies};
use crate::app::Method;
use crate::app::ship::Ship;
use crate::app::ui::{self, Column, SHAPES};

const HEADLINE: Rect = Rect { bottom: 108, ..SIDE_BAR };
const SHIPS: Rect = Rect { top: HEADLINE.bottom - 1, bottom: 176, ..SIDE_BAR };
const PAIR: Rect = Rect { top: SHIPS.bottom - 1, bottom: grid::PANEL.top + 1, ..SIDE_BAR };

impl Inspector {
    pub(super) fn draw_side_bar<F: Format>(&self, surface: &mut Surface<F>, ships: &[Ship<F>; 2]) {
        self.draw_headline(surface);
        self.draw_ships(surface, ships);
        self.draw_pair(surface, ships);
        Grid::new(&self.findings).draw(surface, self.pair());
    }

    fn draw_headline<F: Format>(&self, surface: &mut Surface<F>) {
        let headline = self.findings.headline();
        let mut column = Column::panel(surface, HEADLINE, "");
        let corner = HEADLINE.top_left() + Point::new(ui::PADDING, 4);
        column.surface.text(corner, &headline.title, Font::System, headline.color);
        for (method, answer) in ["Classic:", "Exact:"].into_iter().zip(self.findings.answers()) {
            column.entry(method, 54, &answer, ui::FAINT);
        }
        column.skip(3);
        column.text(&headline.detail, headline.color);
    }

    fn draw_ships<F: Format>(&self, surface: &mut Surface<F>, ships: &[Ship<F>; 2]) {
        let heading = match self.findings.method {
            Method::Classic => "Showing classic, the tutorial's routine",
            Method::Exact => "Showing exact",
        };
        let mut column = Column::panel(surface, SHIPS, heading);
        for (side, ship) in ships.iter().enumerate() {
            column.text(&format!("{} {}", NAMES[side], describe(ship)), SHAPES[side]);
        }
        if ships.iter().any(|ship| ship.is_traced) && !self.is_figure {
            column.text("T traces fewer points, and Shift+T more.", ui::FAINT);
        }
    }

    fn draw_pair<F: Format>(&self, surface: &mut Surface<F>, ships: &[Ship<F>; 2]) {
        let pair @ [a, b] = self.pair();
        let number = self.findings.ordinal(pair) + 1;
        let heading = format!("A{a} and B{b}: pair {number} of {}", self.findings.pair_count());
        let mut column = Column::panel(surface, PAIR, &heading);
        for (side, ship) in ships.iter().enumerate() {
            let [from, to] = self.findings.edges[side][pair[side]];
            let own = ship.outline.edges().nth(pair[side]);
            let is_nudged = own.is_some_and(|ends| ends[0] + ship.position != from);
            let note = if is_nudged { ", nudged" } else { "" };
            column.text(&format!("{}: ({from}) to ({to}){note}", NAMES[side]), SHAPES[side]);
        }
        column.skip(3);
        if let Some(queries) = &self.queries {
            return self.explain_exact(&mut column, ships, queries);
        }
        let list = Checklist::new(&self.findings, bodies(ships), pair);
        for check in &list.checks {
            draw_check(&mut column, check);
        }
        column.skip(2);
        column.text(&list.conclusion, Color::WHITE);
    }

    fn explain_exact<F: Format>(
        &self,
        column: &mut Column<F>,
        ships: &[Ship<F>; 2],
        queries: &Queries,
    ) {
        let meeting = match self.dot() {
            Some(dot) => format!("They meet at {:.4}, {:.4}.", dot.x, dot.y),
            None if edges_meet(bodies(ships), self.pair()) => {
                "They meet, at an earlier pair's dot.".into()
            }
            None => "They do not meet.".into(),
        };
        column.text(&meeting, Color::WHITE);
        column.text("Whole numbers decide that: no slopes, no nudge and no rounding.", ui::FAINT);
        column.skip(8);
        for (color, words) in queries.words() {
            column.swatch(color, &words);
            column.skip(4);
        }
        let hint = if self.is_figure { "" } else { " Drag the round handles." };
        column.text(&format!("Normals are white.{hint}"), ui::FAINT);
    }
}

fn describe<F: Format>(ship: &Ship<F>) -> String {
    let origin = if ship.is_traced { "traced with" } else { "with" };
    format!("is at {}, {origin} {} points", ship.position, ship.outline.point_count())
}

fn draw_check<F: Format>(column: &mut Column<F>, check: &Check) {
    let corner = column.area.top_left();
    let tick: &[_] = &[[(0, 6), (3, 9)], [(3, 9), (8, 2)]];
    let cross: &[_] = &[[(1, 3), (7, 9)], [(7, 3), (1, 9)]];
    let (strokes, color) = match check.mark {
        Mark::Passed => (tick, ui::GOOD),
        Mark::Failed => (cross, ui::WARNING),
        Mark::Stopped => (cross, ui::BAD),
    };
    for &[from, to] in strokes {
        for shift in [Point::ZERO, Point::new(1, 0)] {
            column.surface.line(corner + shift + from.into(), corner + shift + to.into(), color);
        }
    }
    column.area.left += 14;
    column.text(&check.title, color);
    for numbers in &check.numbers {
        column.text(numbers, ui::TEXT);
    }
    column.area.left -= 14;
}
