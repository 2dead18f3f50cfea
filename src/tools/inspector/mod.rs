//! The inspector: what is selected and shown, and how the keys change that.

mod camera;
mod checklist;
mod drawing;
mod findings;
pub mod grid;
pub mod help;
mod mouse;
mod names;
mod queries;
mod query_marks;
mod report;
mod search;
mod selection;
mod side_bar;
#[cfg(test)]
mod tests;
mod verdict;
mod viewing;
pub mod words;

use super::ships::Ship;
use super::{Method, ui};
use crate::{Body, Input, Key, Point, Size, Surface, Vec2};
use findings::Findings;
use grid::Grid;
use mouse::Press;
use queries::{Moves, Queries};

pub use super::disagreement::EdgePair;
pub use camera::Camera;
pub use help::draw_help;
pub use queries::Aims;

/// What the user has chosen. Whatever is `None` follows the ships.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choices {
    pub pair: Option<EdgePair>,
    pub camera: Option<Camera>,
    pub aims: Aims,
    pub hides_side_bar: bool,
}

/// Where the inspector is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Window,
    /// A picture to print, which says nothing about keys or the mouse.
    Figure,
    /// A canvas of this size, which has only the scene. The page around it shows the words.
    Page(Size),
}

pub struct Inspector {
    pub choices: Choices,
    pub medium: Medium,
    /// The answer to the last key, if that needs words.
    pub notice: Option<String>,
    findings: Findings,
    /// Only the exact method has these.
    queries: Option<Queries>,
    /// The camera that shows both ships, for when the user has not chosen one.
    framing: Camera,
    mouse: Option<Point>,
    press: Option<Press>,
}

fn bodies(ships: &[Ship; 2]) -> [Body<'_>; 2] {
    ships.each_ref().map(Ship::body)
}

impl Inspector {
    pub fn new(ships: &[Ship; 2], method: Method, choices: Choices, medium: Medium) -> Self {
        let mut inspector = Self {
            choices,
            medium,
            notice: None,
            findings: Findings::new(bodies(ships), method),
            queries: None,
            framing: Camera::new(Vec2::ZERO, 1.0),
            mouse: None,
            press: None,
        };
        inspector.ask_queries(ships);
        inspector.frame_ships(ships);
        inspector
    }

    /// Call when a ship has moved, or its outline or the method has changed.
    pub fn refresh(&mut self, ships: &[Ship; 2], method: Method) {
        self.findings = Findings::new(bodies(ships), method);
        self.ask_queries(ships);
        self.frame_ships(ships);
    }

    fn ask_queries(&mut self, ships: &[Ship; 2]) {
        let is_exact = self.findings.method == Method::Exact;
        self.queries = is_exact.then(|| Queries::new(bodies(ships), self.choices.aims));
    }

    fn moves(&self) -> Option<&Moves> {
        self.queries.as_ref()?.moves.as_ref()
    }

    /// Hides the sweep and the ray if they show. Otherwise it shows them, which needs the exact
    /// method.
    fn toggle_moves(&mut self, ships: &[Ship; 2], method: &mut Method) {
        if self.moves().is_some() {
            self.choices.aims = Aims::default();
        } else {
            let Moves { motion, ray, .. } = Moves::new(bodies(ships), self.choices.aims);
            self.choices.aims = Aims { motion: Some(motion), ray: Some(ray) };
            *method = Method::Exact;
        }
    }

    pub fn update(&mut self, input: &Input, ships: &mut [Ship; 2], method: &mut Method) {
        let aims_before = self.choices.aims;
        let backwards = input.held(Key::Shift);
        if input.typed(Key::Char('n')) || input.typed(Key::Tab) {
            self.step_pair(backwards);
        }
        if input.typed(Key::Char('p')) {
            self.step_pair(true);
        }
        if input.typed(Key::Char('d')) {
            self.step_finding(backwards);
        }
        if input.typed(Key::Char('w')) {
            self.go_to_trouble(ships, backwards);
        }
        if input.pressed(Key::Char('q')) {
            self.toggle_moves(ships, method);
        }
        if input.pressed(Key::Char('h')) {
            self.choices.pair = None;
        }
        if input.pressed(Key::Char('b')) {
            self.choices.hides_side_bar = !self.choices.hides_side_bar;
        }
        if input.pressed(Key::Char('f')) {
            self.choices.camera = None;
        }
        self.use_mouse(input, ships);
        self.zoom(input);
        if self.choices.aims != aims_before {
            self.ask_queries(ships);
        }
        self.frame_ships(ships);
    }

    pub fn grid(&self) -> Grid {
        Grid::new(&self.findings, self.pair())
    }

    /// Draws over the whole of the demo's finished frame.
    pub fn draw(&self, surface: &mut Surface, ships: &[Ship; 2]) {
        let status = self.status(surface);
        ui::within(surface, self.scene_area(), |surface| {
            self.draw_scene(surface, ships);
            if self.medium == Medium::Window {
                self.draw_captions(surface, &status);
                self.draw_dots(surface);
            }
        });
        if !self.choices.hides_side_bar {
            side_bar::draw_report(surface, &self.report(ships));
            side_bar::draw_grid(surface, &self.grid(), self.findings.method);
        }
    }
}
