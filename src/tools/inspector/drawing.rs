//! The scene, enlarged: the ships, their edges, the selected pair's boxes and lines, and the dots.

use super::Inspector;
use super::findings::{Finding, Look, Outcome};
use crate::classic::{self, Line};
use crate::tools::ships::Ship;
use crate::tools::ui::{self, SHAPES};
use crate::tools::{Method, SCREEN};
use crate::{Color, Font, Point, Rect, Size, Surface, Vec2};

/// With more dots than this, all but the selected one are drawn small.
pub const MANY_DOTS: usize = 40;
/// From this zoom, the scene shows the pixels that the demo draws for a dot.
const PIXEL_ZOOM: f64 = 6.0;
/// The ground beyond the demo's own screen.
const OFF_SCREEN: Color = Color::hex(0x303848);
const HINTS: [&str; 2] = [
    "N, P: pairs   D: dots   W: find a fault   M: method   Q: sweep, ray",
    "Drag: move   Wheel: zoom   F: frame   B: side bar   Esc: close   F1: all keys",
];

impl Inspector {
    /// `surface` must be clipped to the scene's area.
    pub fn draw_scene(&self, surface: &mut Surface, ships: &[Ship; 2]) {
        let view = self.view();
        surface.clear(OFF_SCREEN);
        surface.fill(view.rect(SCREEN.into()), Color::BLACK);
        for ship in ships {
            surface.draw_stretched(&ship.sprite, view.rect(ship.rect()));
        }
        // The ships are dimmed, so that the lines over them stand out.
        surface.fill(self.scene_area(), Color::BLACK.with_opacity(130));
        if view.zoom >= PIXEL_ZOOM {
            view.draw_grid(surface, ui::FAINT.with_opacity(36));
        }
        if self.findings.method == Method::Classic {
            self.draw_boxes_and_lines(surface, ships);
        }
        self.draw_edges(surface);
        if let Some(queries) = &self.queries {
            self.draw_queries(surface, queries, ships[0].body());
        }
        self.draw_edge_names(surface, ships);
        self.draw_dots(surface);
    }

    /// Only as far as the routine got with the selected pair.
    fn draw_boxes_and_lines(&self, surface: &mut Surface, ships: &[Ship; 2]) {
        let view = self.view();
        let pair = self.pair();
        if self.findings.plain_outcome(pair) == Outcome::NeverReached {
            return;
        }
        for (side, ship) in ships.iter().enumerate() {
            if let Some(segment) = classic::segments(&ship.outline).nth(pair[side]) {
                let grown = view.rect(segment.grown_box().moved(ship.position));
                let dashes =
                    |at: Point, old| if (at.x + at.y) % 6 < 3 { SHAPES[side] } else { old };
                surface.rectangle(grown, dashes);
            }
        }
        let lines = self.findings.probe(pair).and_then(|probe| probe.lines);
        for (Line { slope, intercept, .. }, color) in lines.into_iter().flatten().zip(SHAPES) {
            let [from, to] = [0, self.scene_area().right].map(|column| {
                let x = view.to_world(Point::new(column, 0)).x;
                view.to_screen(Vec2::new(x, f64::from(slope) * x + f64::from(intercept)))
            });
            surface.line(from, to, color.mix(Color::BLACK, 90));
        }
    }

    fn draw_edges(&self, surface: &mut Surface) {
        let view = self.view();
        for (edges, color) in self.findings.edges.iter().zip(SHAPES) {
            for &[from, to] in edges {
                surface.line(view.to_screen(from), view.to_screen(to), color);
            }
        }
        for (side, edge) in self.pair().into_iter().enumerate() {
            let [from, to] = self.findings.edges[side][edge];
            ui::thick_line(surface, view.to_screen(from), view.to_screen(to), SHAPES[side]);
        }
    }

    /// Draw these last, so that nothing covers them.
    pub(super) fn draw_dots(&self, surface: &mut Surface) {
        let is_crowded = self.findings.list.len() > MANY_DOTS;
        let selected = self.findings.of_pair(self.pair());
        for finding in &self.findings.list {
            self.draw_dot(surface, finding, is_crowded);
        }
        for finding in selected {
            self.draw_dot(surface, finding, false);
        }
        for dot in self.dots() {
            match self.pixels_of(dot) {
                Some(pixels) => ui::ring(surface, pixels.center(), pixels.width() * 5 / 8),
                None => surface.circle(self.on_screen(dot), 10, Color::WHITE),
            }
        }
    }

    fn draw_dot(&self, surface: &mut Surface, finding: &Finding, is_small: bool) {
        let Some(dot) = finding.dot else { return };
        let mut at = self.on_screen(dot);
        let Look { marker, color, .. } = finding.outcome.look(self.findings.method);
        if let Some(pixels) = self.pixels_of(dot) {
            // The marker stands beside the demo's four pixels, which are drawn in its place.
            at = Point::new(pixels.right + 6, pixels.top - 6);
            let lit = if finding.outcome == Outcome::Hit { Color::BLUE } else { Color::GREEN };
            for step in [(0, -1), (-1, 0), (1, 0), (0, 1)] {
                let pixel = Rect::at(classic::nearest_pixel(dot) + step.into(), Size::new(1, 1));
                surface.fill(self.view().rect(pixel), lit);
            }
        } else if at != self.view().to_screen(dot) {
            let outwards = at - self.scene_area().center();
            return ui::arrowhead(surface, at, outwards.into(), color);
        }
        if is_small {
            surface.fill(ui::square(at, 1), color);
        } else if let Some(marker) = marker {
            marker.draw(surface, at);
        }
    }

    /// Where the 3x3 pixels around a dot are, if the zoom is high enough to show them.
    pub(super) fn pixels_of(&self, dot: Vec2) -> Option<Rect> {
        let view = self.view();
        let pixels = view.rect(ui::square(classic::nearest_pixel(dot), 1));
        (view.zoom >= PIXEL_ZOOM && self.scene_area().contains(pixels.center())).then_some(pixels)
    }

    pub(super) fn draw_captions(&self, surface: &mut Surface, status: &str) {
        let notice = self.notice.as_deref().unwrap_or_default();
        let bottom = SCREEN.height;
        for (top, text, color) in [
            (4, status, ui::FAINT),
            (19, notice, ui::WARNING),
            (bottom - 32, HINTS[0], ui::FAINT),
            (bottom - 17, HINTS[1], ui::FAINT),
        ] {
            let at = Point::new(ui::PADDING, top);
            surface.fill(Rect::at(at, Font::Regular.measure(text)), Color::BLACK.with_opacity(190));
            surface.text(at, text, Font::Regular, color);
        }
    }
}
