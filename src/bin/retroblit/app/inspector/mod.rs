//! The inspector: what is selected and shown, and how the keys change that.

mod camera;
mod checklist;
mod disagreement;
mod findings;
mod grid;
mod help;
mod mouse;
mod names;
mod queries;
mod query_marks;
mod scene;
mod search;
mod selection;
mod side_bar;
#[cfg(test)]
mod tests;
mod verdict;
mod viewing;

use retroblit::{Body, Format, Input, Key, Point, Rect, Surface, Vec2};

use super::ship::Ship;
use super::ui;
use super::{Method, SCREEN};
use findings::Findings;
use mouse::Press;
use queries::Queries;

pub use camera::Camera;
pub use disagreement::EdgePair;
pub use help::draw_help;
pub use queries::Aims;

const SIDE_BAR: Rect = Rect::new(500, 0, SCREEN.width, SCREEN.height);

/// How the inspector starts. What is left out, it chooses.
#[derive(Clone, Copy, Default)]
pub struct Setup {
    pub pair: Option<EdgePair>,
    pub camera: Option<Camera>,
    pub aims: Aims,
    /// For a picture to print: nothing about keys or the mouse.
    pub is_figure: bool,
}

pub struct Inspector {
    findings: Findings,
    /// Only with the exact method.
    queries: Option<Queries>,
    aims: Aims,
    /// The user's choice. With none, the selection follows the most telling pair as ships move.
    chosen: Option<EdgePair>,
    /// Which dot of the pair. Two edges that share a stretch have two.
    chosen_dot: usize,
    camera: Camera,
    /// Until the user zooms or pans, the camera keeps the ships in sight.
    camera_follows: bool,
    shows_side_bar: bool,
    is_figure: bool,
    mouse: Option<Point>,
    press: Option<Press>,
    /// Where a search that ran out of time goes on from.
    searched_to: Option<Point>,
    /// The answer to the last key, if that needs words.
    pub notice: Option<String>,
}

fn bodies<F: Format>(ships: &[Ship<F>; 2]) -> [Body<'_>; 2] {
    ships.each_ref().map(Ship::body)
}

impl Inspector {
    pub fn new<F: Format>(ships: &[Ship<F>; 2], method: Method, setup: Setup) -> Self {
        let mut inspector = Self {
            findings: Findings::new(bodies(ships), method),
            queries: None,
            aims: setup.aims,
            chosen: setup.pair,
            chosen_dot: 0,
            camera: Camera::new(Vec2::ZERO, 1.0),
            camera_follows: setup.camera.is_none(),
            shows_side_bar: true,
            is_figure: setup.is_figure,
            mouse: None,
            press: None,
            searched_to: None,
            notice: None,
        };
        inspector.camera = setup.camera.unwrap_or_else(|| inspector.framing(ships));
        inspector.ask_queries(ships);
        inspector
    }

    /// Call when a ship has moved, or its outline or the method has changed.
    pub fn refresh<F: Format>(&mut self, ships: &[Ship<F>; 2], method: Method) {
        self.findings = Findings::new(bodies(ships), method);
        self.ask_queries(ships);
        self.chosen_dot = 0;
        self.searched_to = None;
        self.notice = None;
    }

    fn ask_queries<F: Format>(&mut self, ships: &[Ship<F>; 2]) {
        let is_exact = self.findings.method == Method::Exact;
        self.queries = is_exact.then(|| Queries::new(bodies(ships), self.aims));
    }

    /// The flags that would open it like this, each after a space.
    pub fn flags<F: Format>(&self, ships: &[Ship<F>; 2]) -> String {
        let mut flags = String::new();
        if self.camera != self.framing(ships) {
            flags += &format!(" --view {}", self.camera);
        }
        if let Some(motion) = self.aims.motion {
            flags += &format!(" --move {motion}");
        }
        if let Some([from, to]) = self.aims.ray {
            flags += &format!(" --ray {from},{to}");
        }
        let [a, b] = self.pair();
        format!("{flags} --inspect --pair {a},{b}")
    }

    pub fn update<F: Format>(&mut self, input: &Input, ships: &mut [Ship<F>; 2]) {
        let backwards = input.held(Key::Shift);
        if input.typed(Key::Char('n')) || input.typed(Key::Tab) {
            self.step_pair(backwards);
        } else if input.typed(Key::Char('p')) {
            self.step_pair(true);
        } else if input.typed(Key::Char('d')) {
            self.step_finding(backwards);
        } else if input.typed(Key::Char('w')) {
            self.go_to_trouble(ships, backwards);
        } else if input.pressed(Key::Char('h')) {
            self.choose(None);
        } else if input.pressed(Key::Char('b')) {
            self.shows_side_bar = !self.shows_side_bar;
        } else if input.pressed(Key::Char('f')) {
            self.camera = self.framing(ships);
            self.camera_follows = true;
        }
        let was_pressed = self.press.is_some();
        self.use_mouse(input, ships);
        if was_pressed {
            self.ask_queries(ships);
        }
        self.zoom(input);
        self.keep_in_sight(ships);
    }

    /// Draws over the whole of the demo's finished frame.
    pub fn draw<F: Format>(&self, surface: &mut Surface<F>, ships: &[Ship<F>; 2]) {
        ui::within(surface, self.scene_area(), |surface| self.draw_scene(surface, ships));
        if self.shows_side_bar {
            self.draw_side_bar(surface, ships);
        }
    }
}
