//! The exact queries, drawn on the scene.

use retroblit::{Body, Color, Format, Point, Surface, Vec2};

use super::Inspector;
use super::queries::{Handle, PUSH, Queries, RAY, SLIDE, SWEEP};
use crate::app::ui;

/// On the screen, whatever the zoom.
const NORMAL_LENGTH: f64 = 34.0;

impl Inspector {
    pub(super) fn draw_queries<F: Format>(
        &self,
        surface: &mut Surface<F>,
        queries: &Queries,
        a: Body,
    ) {
        let view = self.view();
        let middle_at = |position: Point| view.to_screen(queries.middle + (position - a.position));
        let start = middle_at(a.position);
        surface.line(start, middle_at(a.position + queries.motion), SWEEP.mix(Color::BLACK, 110));
        if let Some(push) = queries.push {
            self.draw_ghost(surface, a.outline.at(a.position + push), PUSH);
            arrow(surface, start, middle_at(a.position + push), PUSH);
        } else if let Some(sweep) = queries.sweep {
            let stop = middle_at(sweep.stop);
            self.draw_ghost(surface, a.outline.at(queries.slide), SLIDE);
            self.draw_ghost(surface, a.outline.at(sweep.stop), SWEEP);
            arrow(surface, start, stop, SWEEP);
            arrow(surface, stop, middle_at(queries.slide), SLIDE);
            draw_normal(surface, stop, sweep.normal);
        }
        if let Some(ends) = queries.nearest {
            let [from, to] = ends.map(|end| view.to_screen(end));
            ui::thick_line(surface, from, to, PUSH);
        }

        let [from, to] = queries.ray.map(|end| view.to_screen(end));
        surface.line(from, to, RAY.mix(Color::BLACK, 110));
        let reached = queries.ray_hit.map_or(to, |hit| view.to_screen(hit.point));
        arrow(surface, from, reached, RAY);
        if let Some(hit) = queries.ray_hit {
            draw_normal(surface, reached, hit.normal);
        }
        for (handle, place) in queries.handles().into_iter().filter(|_| !self.is_figure) {
            let at = self.on_screen(place.into());
            surface.fill_circle(at, 6, Color::BLACK);
            surface.fill_circle(at, 5, if handle == Handle::Motion { SWEEP } else { RAY });
        }
    }

    /// An outline where its ship might be.
    fn draw_ghost<F: Format>(&self, surface: &mut Surface<F>, body: Body, color: Color) {
        for ends in body.outline.edges() {
            let [from, to] = ends.map(|end| self.view().to_screen(end + body.position));
            surface.line(from, to, color.mix(Color::BLACK, 60));
        }
    }
}

fn arrow<F: Format>(surface: &mut Surface<F>, from: Point, to: Point, color: Color) {
    let direction = Vec2::from(to - from);
    surface.line(from, to, color);
    if direction.length() > 8.0 {
        ui::arrowhead(surface, to - (direction.unit() * 6.0).round(), direction, color);
    }
}

fn draw_normal<F: Format>(surface: &mut Surface<F>, at: Point, normal: Vec2) {
    arrow(surface, at, at + (normal * NORMAL_LENGTH).round(), Color::WHITE);
}
