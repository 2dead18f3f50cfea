//! The exact queries, drawn on the scene.

use super::queries::{Handle, PUSH, Queries, RAY, SLIDE, SWEEP};
use super::{Inspector, Medium};
use crate::tools::ui;
use crate::{Body, Color, Point, Surface, Vec2};

/// On the screen, whatever the zoom.
const NORMAL_LENGTH: f64 = 34.0;

impl Inspector {
    pub(super) fn draw_queries(&self, surface: &mut Surface, queries: &Queries, a: Body) {
        let view = self.view();
        let middle_at = |position| view.to_screen(a.bounds().center() + (position - a.position));
        let start = middle_at(a.position);
        if let Some(push) = queries.push {
            self.draw_ghost(surface, a.outline.at(a.position + push), PUSH);
            arrow(surface, start, middle_at(a.position + push), PUSH);
        }
        if let Some(ends) = queries.nearest {
            let [from, to] = ends.map(|end| view.to_screen(end));
            ui::thick_line(surface, from, to, PUSH);
        }
        let Some(moves) = &queries.moves else { return };

        surface.line(start, middle_at(a.position + moves.motion), SWEEP.mix(Color::BLACK, 110));
        if let Some(sweep) = moves.sweep.filter(|_| queries.push.is_none()) {
            let stop = middle_at(sweep.stop);
            self.draw_ghost(surface, a.outline.at(moves.slide), SLIDE);
            self.draw_ghost(surface, a.outline.at(sweep.stop), SWEEP);
            arrow(surface, start, stop, SWEEP);
            arrow(surface, stop, middle_at(moves.slide), SLIDE);
            draw_normal(surface, stop, sweep.normal);
        }

        let [from, to] = moves.ray.map(|end| view.to_screen(end));
        surface.line(from, to, RAY.mix(Color::BLACK, 110));
        let reached = moves.ray_hit.map_or(to, |hit| view.to_screen(hit.point));
        arrow(surface, from, reached, RAY);
        if let Some(hit) = moves.ray_hit {
            draw_normal(surface, reached, hit.normal);
        }
        for (handle, place) in moves.handles().into_iter().filter(|_| self.medium != Medium::Figure)
        {
            let at = self.on_screen(place.into());
            surface.fill_circle(at, 6, Color::BLACK);
            surface.fill_circle(at, 5, if handle == Handle::Motion { SWEEP } else { RAY });
        }
    }

    /// An outline where its ship might be.
    fn draw_ghost(&self, surface: &mut Surface, body: Body, color: Color) {
        for ends in body.outline.edges() {
            let [from, to] = ends.map(|end| self.view().to_screen(end + body.position));
            surface.line(from, to, color.mix(Color::BLACK, 60));
        }
    }
}

fn arrow(surface: &mut Surface, from: Point, to: Point, color: Color) {
    let direction = Vec2::from(to - from);
    surface.line(from, to, color);
    if direction.length() > 8.0 {
        ui::arrowhead(surface, to - (direction.unit() * 6.0).round(), direction, color);
    }
}

fn draw_normal(surface: &mut Surface, at: Point, normal: Vec2) {
    arrow(surface, at, at + (normal * NORMAL_LENGTH).round(), Color::WHITE);
}
