//! Clicks and drags. A press that moves is a drag, and one that does not is a click.

use super::camera::Camera;
use super::findings::Finding;
use super::queries::Handle;
use super::{EdgePair, Inspector, Medium, side_bar};
use crate::tools::ships::Ship;
use crate::{Input, Key, Point, Vec2};

/// How near a press must be to a dot or a handle, in screen pixels.
const REACH: f64 = 12.0;
/// Dots count as overlapping if their distances from a click differ by no more than this.
const OVERLAP: f64 = 5.0;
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
    pub(super) fn use_mouse(&mut self, input: &Input, ships: &mut [Ship; 2]) {
        self.mouse = input.mouse();
        let pressed = BUTTONS.into_iter().find(|&button| input.pressed(button));
        if let (Some(button), Some(start)) = (pressed, self.mouse) {
            let grip = self.grip(button, start, ships);
            self.press = Some(Press { button, start, has_moved: false, grip });
        }
        let Some(mut press) = self.press else { return };
        if let Some(mouse) = self.mouse {
            press.has_moved |= Vec2::from(mouse - press.start).length() > self.shake();
            if press.has_moved {
                self.drag(press.grip, mouse - press.start, ships);
            }
        }
        self.press = input.held(press.button).then_some(press);
        if self.press.is_none() && !press.has_moved && BUTTONS[..2].contains(&press.button) {
            self.click(press.start);
        }
    }

    /// How far a press may move and still be a click. On a page it may be a finger's.
    fn shake(&self) -> f64 {
        if matches!(self.medium, Medium::Page(_)) { 5.0 } else { 2.0 }
    }

    fn grip(&self, button: Key, mouse: Point, ships: &[Ship; 2]) -> Grip {
        if !self.scene_area().contains(mouse) {
            return Grip::Nothing;
        }
        if !BUTTONS[..2].contains(&button) {
            return Grip::Scene(self.camera());
        }
        let distance = |place: Point| Vec2::from(self.on_screen(place.into()) - mouse).length();
        let handles = self.moves().into_iter().flat_map(|moves| moves.handles());
        let nearest = handles.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        if let Some((handle, place)) = nearest.filter(|&(_, place)| distance(place) <= REACH) {
            // A handle that waits on the rim is picked up from where it shows.
            let shown = self.on_screen(place.into());
            let is_on_rim = shown != self.view().to_screen(place);
            let start = if is_on_rim { self.view().to_world(shown).round() } else { place };
            return Grip::Handle(handle, start);
        }
        let ship = self.ship_at(mouse, ships);
        ship.map_or(Grip::Scene(self.camera()), |side| Grip::Ship(side, ships[side].position))
    }

    pub fn ship_at(&self, mouse: Point, ships: &[Ship; 2]) -> Option<usize> {
        let pixel = self.view().pixel_under(mouse);
        let is_on = |ship: &Ship| {
            ship.sprite.is_solid(pixel - ship.position) || ship.body().contains(pixel)
        };
        // A small ship is hard to hit, so near one will do.
        let is_by = |ship: &Ship| {
            self.view().rect(ship.body().bounds()).grown(REACH as i32).contains(mouse)
        };
        ships.iter().rposition(is_on).or_else(|| ships.iter().rposition(is_by))
    }

    fn drag(&mut self, grip: Grip, pixels: Point, ships: &mut [Ship; 2]) {
        let distance = (Vec2::from(pixels) / self.camera().zoom).round();
        match (grip, self.moves()) {
            (Grip::Ship(side, start), _) => {
                ships[side].move_by(start + distance - ships[side].position)
            }
            (Grip::Handle(Handle::Motion, start), Some(moves)) => {
                self.choices.aims.motion = Some(start + distance - moves.middle);
            }
            (Grip::Handle(Handle::Ray(end), start), Some(moves)) => {
                let mut ray = moves.ray;
                ray[end] = start + distance;
                self.choices.aims.ray = Some(ray);
            }
            (Grip::Scene(camera), _) => self.choices.camera = Some(camera.panned(pixels)),
            (Grip::Nothing | Grip::Handle(..), _) => {}
        }
    }

    fn click(&mut self, mouse: Point) {
        let pair = match self.medium {
            _ if self.scene_area().contains(mouse) => self.pair_of_dot_at(mouse),
            Medium::Page(_) => None,
            _ => side_bar::pair_at(&self.grid(), mouse),
        };
        self.choices.pair = pair.or(self.choices.pair);
    }

    /// The pair of the nearest dot. Where dots overlap, each click takes the next of them.
    fn pair_of_dot_at(&self, mouse: Point) -> Option<EdgePair> {
        let within_reach = |finding: &Finding| {
            let distance = Vec2::from(self.on_screen(finding.dot?) - mouse).length();
            // At a high zoom a dot is four large pixels, with its marker beside them.
            let is_on_pixels =
                self.pixels_of(finding.dot?).is_some_and(|it| it.grown(12).contains(mouse));
            (distance <= REACH || is_on_pixels).then_some((distance, finding.pair))
        };
        // Of dots in one place, the last is drawn on top, so it comes first.
        let mut dots: Vec<_> = self.findings.list.iter().rev().filter_map(within_reach).collect();
        dots.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (nearest, _) = *dots.first()?;
        dots.retain(|&(distance, _)| distance <= nearest + OVERLAP);
        let chosen = dots.iter().rposition(|&(_, pair)| Some(pair) == self.choices.pair);
        Some(dots[chosen.map_or(0, |index| (index + 1) % dots.len())].1)
    }
}
