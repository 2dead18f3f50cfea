//! Where the scene is on the screen, and when the camera moves.

use retroblit::{Format, Input, Point, Rect, Vec2};

use super::{Camera, Inspector, SIDE_BAR};
use crate::app::SCREEN;
use crate::app::ship::Ship;
use crate::app::ui::{self, View};

impl Inspector {
    pub(super) fn scene_area(&self) -> Rect {
        let right = if self.shows_side_bar { SIDE_BAR.left } else { SCREEN.width };
        Rect { right, ..SCREEN.into() }
    }

    pub(super) fn view(&self) -> View {
        self.camera.view(self.scene_area())
    }

    /// Where a point's marker goes. One that is out of sight is brought in to the scene's rim.
    pub(super) fn on_screen(&self, point: Vec2) -> Point {
        // The hints have the last rows.
        let inner = Rect { bottom: SCREEN.height - 44, ..self.scene_area().grown(-10) };
        let middle = Vec2::from(inner.center());
        let offset = (point - self.view().to_world(inner.center())) * self.camera.zoom;
        let excess = |offset: f64, side: i32| 2.0 * offset.abs() / f64::from(side);
        let excess = excess(offset.x, inner.width()).max(excess(offset.y, inner.height()));
        if excess > 1.0 { (middle + offset / excess).round() } else { self.view().to_screen(point) }
    }

    pub(super) fn framing<F: Format>(&self, ships: &[Ship<F>; 2]) -> Camera {
        let [a, b] = ships.each_ref().map(|ship| ship.rect().union(ship.body().bounds()));
        Camera::framing(a.union(b), self.scene_area())
    }

    pub(super) fn take_camera(&mut self, camera: Camera) {
        self.camera = camera;
        self.camera_follows = false;
    }

    /// The wheel zooms about the mouse, and the keys about the selected dot.
    pub(super) fn zoom(&mut self, input: &Input) {
        let steps = ui::zoom_notches(input);
        if steps == 0 {
            return;
        }
        let area = self.scene_area();
        let mouse = self.mouse.filter(|_| input.wheel() != 0);
        let dot = self.dot().map(|dot| self.view().to_screen(dot));
        let fixed = [mouse, dot].into_iter().flatten().find(|&point| area.contains(point));
        self.take_camera(self.camera.zoomed(steps, fixed.unwrap_or(area.center()), area));
    }

    /// Frames the ships afresh only when one is leaving, or they could be shown far larger.
    pub(super) fn keep_in_sight<F: Format>(&mut self, ships: &[Ship<F>; 2]) {
        if !self.camera_follows || self.press.is_some() {
            return;
        }
        let is_in_sight =
            |ship: &Ship<F>| self.scene_area().contains_rect(self.view().rect(ship.rect()));
        let framing = self.framing(ships);
        if !ships.iter().all(is_in_sight) || framing.zoom > 2.5 * self.camera.zoom {
            self.camera = framing;
        }
    }
}
