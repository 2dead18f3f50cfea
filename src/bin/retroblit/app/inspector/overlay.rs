//! What the inspector draws on the scene itself: edges, their numbers, lines, boxes and dots.

use retroblit::{Color, Font, Format, Point, Rect, Surface, Vec2, classic};

use super::Inspector;
use crate::app::Method;
use crate::app::SCREEN;
use crate::app::ship::Ship;
use crate::app::ui::{self, SHAPES, View};

/// With more dots than this, all but the selected one are drawn small.
const MANY_DOTS: usize = 40;
/// With more edges than this, only a few are numbered.
const MANY_EDGES: usize = 24;

impl Inspector {
    pub(super) fn draw_overlay<F: Format>(&self, surface: &mut Surface<F>, ships: &[Ship<F>; 2]) {
        dim(surface, ships);
        self.draw_edges(surface, ships, View { origin: Vec2::default(), zoom: 1.0 });
        for (side, ship) in ships.iter().enumerate() {
            let Some(segment) = self.selected_segment(side, ship) else { continue };
            let grown = segment.grown_box().moved(ship.position);
            let rim = grown
                .intersection(SCREEN.into())
                .points()
                .filter(|&at| !grown.grown(-1).contains(at));
            for at in rim.filter(|at| (at.x + at.y) % 4 < 2) {
                surface.plot(at, SHAPES[side]);
            }
        }
        self.draw_edge_numbers(surface, ships);
        self.draw_dots(surface);
        let hint = "N, P: pairs   D: dots   M: method   I: close   F1: all keys";
        surface.text(
            Point::new(SCREEN.width - 14 - Font::Regular.measure(hint).width, 16),
            hint,
            Font::Regular,
            ui::FAINT,
        );
    }

    pub(super) fn selected_edges(&self) -> [[Point; 2]; 2] {
        [0, 1].map(|side| self.findings.edges[side][self.pair()[side]])
    }

    /// The selected edge as the classic routine has it, while that is the method.
    pub(super) fn selected_segment<F: Format>(
        &self,
        side: usize,
        ship: &Ship<F>,
    ) -> Option<classic::Segment> {
        classic::segments(&ship.outline)
            .nth(self.pair()[side])
            .filter(|_| self.findings.method == Method::Classic)
    }

    /// Every edge, with the selected two thick and, for the classic routine, extended.
    pub(super) fn draw_edges<F: Format>(
        &self,
        surface: &mut Surface<F>,
        ships: &[Ship<F>; 2],
        view: View,
    ) {
        for (side, ship) in ships.iter().enumerate() {
            if let Some(line) =
                self.selected_segment(side, ship).map(|segment| segment.line(ship.position))
            {
                let [from, to] = [0, SCREEN.width].map(|column| {
                    let x = view.to_world(Point::new(column, 0)).x;
                    view.to_screen(Vec2::new(
                        x,
                        f64::from(line.slope) * x + f64::from(line.intercept),
                    ))
                });
                surface.line(from, to, SHAPES[side].mix(Color::BLACK, 90));
            }
        }
        for (edges, color) in self.findings.edges.iter().zip(SHAPES) {
            for &[from, to] in edges {
                surface.line(view.to_screen(from), view.to_screen(to), color);
            }
        }
        for ([from, to], color) in self.selected_edges().into_iter().zip(SHAPES) {
            ui::thick_line(surface, view.to_screen(from), view.to_screen(to), color);
        }
    }

    /// The selected edges are numbered first, and then as many others as have room.
    fn draw_edge_numbers<F: Format>(&self, surface: &mut Surface<F>, ships: &[Ship<F>; 2]) {
        let dots = self.findings.list.iter().filter_map(|finding| finding.dot).take(MANY_DOTS);
        let mut taken: Vec<Rect> = dots.map(|(dot, _)| ui::square(dot.round(), 5)).collect();
        taken.extend(self.dot().map(|dot| ui::square(dot.round(), 10)));
        let selected = [0, 1].map(|side| (side, self.pair()[side]));
        let spread = |side: usize| {
            let count = self.findings.shape()[side];
            (0..count)
                .step_by(if count <= MANY_EDGES { 1 } else { count.div_ceil(6) })
                .map(move |edge| (side, edge))
        };
        let others = spread(0).chain(spread(1)).filter(|edge| !selected.contains(edge));
        for (side, edge) in selected.into_iter().chain(others) {
            let [from, to] = self.findings.edges[side][edge].map(Vec2::from);
            let text = format!("{}{edge}", ["A", "B"][side]);
            let middle = (from + to) * 0.5;
            let body = ships[side].body();
            // Short edges point every way, so there the numbers stand off from the ship's middle.
            let outward = if self.findings.shape()[side] > MANY_EDGES {
                (middle - body.outline.bounds().moved(body.position).center().into()).unit() * 16.0
            } else {
                let normal = Vec2::new(to.y - from.y, from.x - to.x).unit();
                normal * if body.contains((middle + normal * 3.0).round()) { -12.0 } else { 12.0 }
            };
            let tries = [(0.5, 1.0), (0.25, 1.0), (0.75, 1.0), (0.5, 2.0)];
            let places =
                tries.map(|(along, out)| (from + (to - from) * along + outward * out).round());
            let is_free = |&place: &Point| {
                taken.iter().all(|rect| rect.intersection(ui::label_rect(place, &text)).is_empty())
            };
            if let Some(place) = places
                .into_iter()
                .find(is_free)
                .or(selected.contains(&(side, edge)).then_some(places[0]))
            {
                ui::label(surface, place, &text, SHAPES[side]);
                taken.push(ui::label_rect(place, &text).grown(2));
            }
        }
    }

    fn draw_dots<F: Format>(&self, surface: &mut Surface<F>) {
        let is_crowded = self.findings.list.len() > MANY_DOTS;
        let all = self.findings.list.iter().map(|finding| (finding, is_crowded));
        for (finding, is_small) in all.chain(self.finding().map(|finding| (finding, false))) {
            let Some((dot, marker)) = finding.dot else { continue };
            let at = self.layout.marker_place(dot);
            if at != dot.round() {
                let way = (dot - at.into()).unit() * 7.0;
                let wing = Vec2::new(way.y, -way.x) * 0.9;
                let arrow = [way, wing - way * 0.7, Vec2::default() - wing - way * 0.7];
                surface.fill_polygon(&arrow.map(|corner| at + corner.round()), marker.color());
            } else if is_small {
                surface.fill(ui::square(at, 1), marker.color());
            } else {
                marker.draw(surface, at);
            }
        }
        if let Some(dot) = self.dot() {
            surface.circle(self.layout.marker_place(dot), 10, Color::WHITE);
        }
    }
}

/// Darkens the ships, so that the lines over them stand out.
fn dim<F: Format>(surface: &mut Surface<F>, ships: &[Ship<F>; 2]) {
    for ship in ships {
        for at in ship.rect().intersection(surface.rect()).points() {
            if let Some(color) = ship.sprite.get(at - ship.position) {
                surface.plot(at, color.mix(Color::BLACK, 150));
            }
        }
    }
}
