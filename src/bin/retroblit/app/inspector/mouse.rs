//! Clicks and drags. A press that moves is a drag, and one that does not is a click.

use retroblit::{Format, Input, Key, Point, Vec2};

use super::Inspector;
use super::camera::Camera;
use super::findings::Finding;
use super::grid::Grid;
use super::queries::Handle;
use crate::app::ship::Ship;

/// How near a press must be to a dot or a handle, in screen pixels.
const REACH: f64 = 10.0;
/// A hand shakes by this much in a click.
const SHAKE: f64 = 2.0;
/// Enter stands in for the left button, since a tap on a trackpad can be too short to see.
const BUTTONS: [Key; 4] = [Key::MouseLeft, Key::Enter, Key::MouseMiddle, Key::MouseRight];

#[derive(Clone, Copy)]
pub struct Press {
    button: Key,
    start: Point,
    has_moved: bool,
    grip: Grip,
}

/// What a drag would move, and where that was at the press.
#[derive(Clone, Copy)]
enum Grip {
    Nothing,
    Ship(usize, Point),
    Handle(Handle, Point),
    Scene(Camera),
}

impl Inspector {
    pub(super) fn use_mouse<F: Format>(&mut self, input: &Input, ships: &mut [Ship<F>; 2]) {
        self.mouse = input.mouse();
        let pressed = BUTTONS.into_iter().find(|&button| input.pressed(button));
        if let (Some(button), Some(start)) = (pressed, self.mouse) {
            let grip = self.grip(button, start, ships);
            self.press = Some(Press { button, start, has_moved: false, grip });
        }
        let Some(mut press) = self.press else { return };
        if let Some(mouse) = self.mouse {
            press.has_moved |= Vec2::from(mouse - press.start).length() > SHAKE;
            if press.has_moved {
                self.drag(press.grip, mouse - press.start, ships);
            }
        }
        self.press = input.held(press.button).then_some(press);
        if self.press.is_none() && !press.has_moved && BUTTONS[..2].contains(&press.button) {
            self.click(press.start);
        }
    }

    fn grip<F: Format>(&self, button: Key, mouse: Point, ships: &[Ship<F>; 2]) -> Grip {
        if !self.scene_area().contains(mouse) {
            return Grip::Nothing;
        }
        if !BUTTONS[..2].contains(&button) {
            return Grip::Scene(self.camera);
        }
        let is_near =
            |place: Point| Vec2::from(self.on_screen(place.into()) - mouse).length() <= REACH;
        let mut handles = self.queries.iter().flat_map(|queries| queries.handles());
        if let Some((handle, place)) = handles.find(|&(_, place)| is_near(place)) {
            return Grip::Handle(handle, place);
        }
        let pixel = self.view().pixel_under(mouse);
        let is_on = |ship: &Ship<F>| {
            ship.sprite.is_solid(pixel - ship.position) || ship.body().contains(pixel)
        };
        let ship = ships.iter().rposition(is_on);
        // A small ship is hard to hit, so near one will do.
        let is_by = |ship: &Ship<F>| {
            self.view().rect(ship.body().bounds()).grown(REACH as i32).contains(mouse)
        };
        let ship = ship.or_else(|| ships.iter().rposition(is_by));
        ship.map_or(Grip::Scene(self.camera), |side| Grip::Ship(side, ships[side].position))
    }

    fn drag<F: Format>(&mut self, grip: Grip, pixels: Point, ships: &mut [Ship<F>; 2]) {
        let distance = (Vec2::from(pixels) / self.camera.zoom).round();
        match (grip, &self.queries) {
            (Grip::Ship(side, start), _) => {
                ships[side].move_by(start + distance - ships[side].position)
            }
            (Grip::Handle(Handle::Motion, start), Some(queries)) => {
                self.aims.motion = Some(start + distance - queries.middle);
            }
            (Grip::Handle(Handle::Ray(end), start), Some(queries)) => {
                let mut ray = queries.ray;
                ray[end] = start + distance;
                self.aims.ray = Some(ray);
            }
            (Grip::Scene(camera), _) => self.take_camera(camera.panned(pixels)),
            (Grip::Nothing | Grip::Handle(..), _) => {}
        }
    }

    fn click(&mut self, mouse: Point) {
        if !self.scene_area().contains(mouse) {
            if let Some(pair) = Grid::new(&self.findings).pair_at(mouse) {
                self.choose(Some(pair));
            }
            return;
        }
        let distance =
            |finding: &Finding| Some(Vec2::from(self.on_screen(finding.dot?.0) - mouse).length());
        let dots = self.findings.list.iter().enumerate();
        let near = dots.filter_map(|(index, finding)| Some((distance(finding)?, index)));
        // Of dots in one place, the last is the one drawn on top.
        let nearest = near.rev().min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, index)) = nearest.filter(|&(distance, _)| distance <= REACH) {
            self.choose_finding(index);
        }
    }
}
