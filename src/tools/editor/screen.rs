//! Drawing the editor.

use super::Editor;
use super::feedback::{Feedback, Trouble};
use super::keys::ANSWERS;
use crate::classic::{self, Verdict};
use crate::tools::ui::{self, Column, Marker};
use crate::tools::{SCREEN, canvas, disagreement};
use crate::{Color, Font, Point, Rect, Size, Surface, Vec2};

pub const CANVAS: Rect = Rect::new(0, 0, 570, 552);
const STATUS: Rect = Rect::new(0, CANVAS.bottom, CANVAS.right, SCREEN.height);
const FIGURES: Rect = Rect::new(CANVAS.right, 0, SCREEN.width, 265);
const KEY_LIST: Rect = Rect::new(CANVAS.right, FIGURES.bottom - 1, SCREEN.width, SCREEN.height);

impl Editor {
    pub fn draw(&self, surface: &mut Surface) {
        ui::within(surface, CANVAS, |surface| self.draw_canvas(surface));
        self.draw_figures(surface);

        let mut keys = Column::panel(surface, KEY_LIST, "Keys");
        for (key, action, _) in self.key_list() {
            keys.entry(key, 76, action, ui::WARNING);
        }
        // A long message grows upwards, over the canvas.
        let text_height = ui::wrapped(&self.status.0, STATUS.width() - 10).len() as i32 * 13;
        let status = Rect { top: STATUS.top.min(STATUS.bottom - text_height - 9), ..STATUS };
        surface.fill(status, ui::PANEL);
        Column { surface, area: status.grown(-5) }.text(&self.status.0, self.status.1);

        if self.is_sheet() {
            let frames = &self.sheet.layout.frames;
            let caption =
                format!("Frame {} of {}: {}", self.frame + 1, frames.len(), frames[self.frame]);
            ui::within(surface, CANVAS, |surface| {
                surface.fill(Rect { bottom: 16, ..CANVAS }, Color::BLACK.with_opacity(200));
                surface.text(Point::new(5, 0), &caption, Font::System, Color::WHITE);
            });
        }
        if let Some(alarm) = &self.alarm {
            let banner = Rect { bottom: 76, ..CANVAS };
            Column::panel(surface, banner, "Save soon").text(alarm, ui::BAD);
        }
        if self.is_asking_to_quit {
            let frame = Rect::at(CANVAS.center() - Point::new(140, 45), Size::new(280, 84));
            let mut question = Column::panel(surface, frame, "There are unsaved changes");
            for (key, action, _) in ANSWERS {
                question.skip(3);
                question.entry(key, 64, action, ui::WARNING);
            }
        }
    }

    fn draw_canvas(&self, surface: &mut Surface) {
        // Until a ring is finished, tinting the rest of the sprite as left out would only hide it.
        let outline = self.feedback.as_ref().map(|feedback| &feedback.outline);
        let outline = outline.filter(|_| !self.is_unfinished());
        let solid_color = |at| self.sheet.solid_color(self.frame, self.shape.cutout, at);
        canvas::paint(surface, self.view, self.shape.area, solid_color, outline);
        if let Some(mirror) = self.mirror() {
            let x = self.view.to_screen(Vec2::new(f64::from(mirror.0) / 2.0, 0.0)).x;
            surface.line(Point::new(x, CANVAS.top), Point::new(x, CANVAS.bottom), ui::SHAPES[0]);
        }
        if let Some(Feedback { outline, troubles, .. }) = &self.feedback {
            let colors = troubles
                .iter()
                .map(|&trouble| if self.shows(trouble) { trouble.color() } else { canvas::EDGE });
            canvas::draw_edges(surface, self.view, outline.edges().zip(colors));
            if self.test_position.is_none() {
                canvas::draw_points(surface, self.view, outline);
            }
        }
        if let Some(position) = self.test_position {
            self.draw_test(surface, position);
        } else if let Some(point) = self.selected_point() {
            surface.fill(ui::square(self.view.to_screen(point), 5), Color::BLACK);
            surface.fill(ui::square(self.view.to_screen(point), 4), ui::SHAPES[0]);
        }
    }

    fn is_unfinished(&self) -> bool {
        self.document.drawing.is_unfinished || self.document.drawing.point_count() < 3
    }

    /// The edge that closes an unfinished ring crosses others through no fault of the user's.
    fn shows(&self, trouble: Trouble) -> bool {
        match trouble {
            Trouble::Crossing => !self.is_unfinished(),
            _ => self.shows_vb_notes,
        }
    }

    fn selected_point(&self) -> Option<Point> {
        self.document.drawing.selected.map(|(ring, index)| self.document.drawing.rings[ring][index])
    }

    fn draw_test(&self, surface: &mut Surface, position: Point) {
        let Some(test_shape) = self.test_shape() else { return };
        let edges = test_shape.edges().map(|ends| (ends.map(|end| end + position), ui::SHAPES[0]));
        canvas::draw_edges(surface, self.view, edges);
        let Some(feedback) = &self.feedback else { return };
        let shape = test_shape.at(position);
        let body = feedback.sorted.at(Point::ZERO);
        for contact in shape.contacts(body) {
            Marker::Square.draw(surface, self.view.to_screen(contact.point));
        }
        classic::check(shape, body, |probe| {
            let marker = if probe.verdict == Verdict::Hit { Marker::Diamond } else { Marker::Ring };
            if let Some(point) = probe.point {
                marker.draw(surface, self.view.to_screen(point));
            }
        });
    }

    fn draw_figures(&self, surface: &mut Surface) {
        let heading = self
            .feedback
            .as_ref()
            .map_or("No points yet".into(), |feedback| canvas::count_of(&feedback.outline));
        let mut column = Column::panel(surface, FIGURES, &heading);
        let cursor = self.mouse_on_canvas().map(|mouse| self.view.to_world(mouse).round());
        let shown = |point: Option<Point>| point.map_or("-".into(), |point| point.to_string());
        column.entry("cursor", 60, &shown(cursor), ui::FAINT);
        column.entry("selected", 60, &shown(self.selected_point()), ui::FAINT);
        let size_and_zoom = format!("{} at {:.0}%", self.shape.area.size(), self.view.zoom * 100.0);
        column.entry("sprite", 60, &size_and_zoom, ui::FAINT);
        let key = self.shape.cutout.key();
        if let Some(key) = key {
            column.surface.fill(ui::square(column.area.top_left() + Point::new(48, 6), 4), key);
        }
        column.entry("key", 60, &key.map_or("none".into(), |key| key.to_string()), ui::FAINT);
        let Some(feedback) = &self.feedback else { return };
        column.skip(8);
        if self.is_unfinished() {
            return column.text(
                "Go on round the shape. Tab or a click on a point shows the fit.",
                ui::FAINT,
            );
        }
        canvas::draw_fit(&mut column, feedback.fit);
        feedback.list(&mut column, Trouble::Crossing, "crossing edges");
        if self.shows_vb_notes {
            column.skip(4);
            column.text("The original would stop on:", ui::FAINT);
            feedback.list(&mut column, Trouble::Steep, "edges too steep for VB");
            feedback.list(
                &mut column,
                Trouble::Level,
                "level edges, if the other shape has one too",
            );
        }

        let Some((position, test_shape)) = self.test_position.zip(self.test_shape()) else {
            return;
        };
        let shape = test_shape.at(position);
        let body = feedback.sorted.at(Point::ZERO);
        let disagreement::Answer { is_hit, fault } = disagreement::classic_answer(shape, body);
        let stop = fault.map_or(String::new(), |fault| format!("; VB error {}", fault.error()));
        column.skip(5);
        let classic = format!("classic: {}{stop}", if is_hit { "hit" } else { "no hit" });
        for (marker, text) in [
            (Marker::Square, format!("exact: {}", shape.relation(body))),
            (Marker::Diamond, classic),
            (Marker::Ring, "classic's other dots".into()),
        ] {
            marker.draw(column.surface, column.area.top_left() + Point::new(5, 6));
            column.entry("", 18, &text, ui::TEXT);
            column.skip(3);
        }
    }
}
