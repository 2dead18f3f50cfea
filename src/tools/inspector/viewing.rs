//! Where the scene is on the screen, and when the camera moves.

use super::side_bar::SIDE_BAR;
use super::{Camera, Inspector, Medium};
use crate::tools::SCREEN;
use crate::tools::ships::Ship;
use crate::tools::ui::{self, View};
use crate::{Input, Point, Rect, Vec2};

/// The rows at the foot of a window that the key hints take.
const HINT_ROWS: i32 = 34;

impl Inspector {
    pub(super) fn scene_area(&self) -> Rect {
        match self.medium {
            Medium::Page(size) => size.into(),
            _ if self.choices.hides_side_bar => SCREEN.into(),
            _ => Rect { right: SIDE_BAR.left, ..SCREEN.into() },
        }
    }

    pub(super) fn camera(&self) -> Camera {
        self.choices.camera.unwrap_or(self.framing)
    }

    pub(super) fn view(&self) -> View {
        self.camera().view(self.scene_area())
    }

    /// Where a point's marker goes. One that is out of sight is brought in to the scene's rim.
    pub(super) fn on_screen(&self, point: Vec2) -> Point {
        let mut inner = self.scene_area().grown(-10);
        if !matches!(self.medium, Medium::Page(_)) {
            inner.bottom -= HINT_ROWS;
        }
        let middle = Vec2::from(inner.center());
        let offset = (point - self.view().to_world(inner.center())) * self.camera().zoom;
        let excess = |offset: f64, side: i32| 2.0 * offset.abs() / f64::from(side);
        let excess = excess(offset.x, inner.width()).max(excess(offset.y, inner.height()));
        if excess > 1.0 { (middle + offset / excess).round() } else { self.view().to_screen(point) }
    }

    /// The framing depends only on where the ships are, and not on how they got there, so a
    /// reopened scene has the same one. It holds still during a drag.
    pub fn frame_ships(&mut self, ships: &[Ship; 2]) {
        if self.press.is_none() {
            self.framing = Camera::framing(box_around(ships), self.scene_area());
        }
    }

    /// If the selected dot is outside the ships' box, this puts it in the middle with both in view.
    pub fn frame_dot(&mut self, ships: &[Ship; 2]) {
        let Some(dot) = self.dots().next() else { return };
        let both = box_around(ships);
        if !both.grown(1).contains(dot.floor()) {
            let Rect { left, top, right, bottom } = both.moved(-dot.floor());
            let around = both.spanning(Rect::new(-right, -bottom, -left, -top).moved(dot.floor()));
            self.choices.camera = Some(Camera::framing(around, self.scene_area()));
        }
    }

    /// The wheel zooms about the mouse, and the keys about the selected dot.
    pub(super) fn zoom(&mut self, input: &Input) {
        let steps = ui::zoom_notches(input);
        if steps == 0 {
            return;
        }
        let area = self.scene_area();
        let mouse = self.mouse.filter(|_| input.wheel() != 0);
        let dot = self.dots().next().map(|dot| self.view().to_screen(dot));
        let fixed = [mouse, dot].into_iter().flatten().find(|&point| area.contains(point));
        self.choices.camera =
            Some(self.camera().zoomed(steps, fixed.unwrap_or(area.center()), area));
    }
}

fn box_around(ships: &[Ship; 2]) -> Rect {
    let [a, b] = ships.each_ref().map(|ship| ship.own_bounds().moved(ship.position));
    a.spanning(b)
}
