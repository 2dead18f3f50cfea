//! The inspector: what is selected and shown, and how the keys change that.

mod camera;
mod checklist;
mod findings;
mod grid;
mod help;
mod mouse;
mod names;
mod queries;
mod query_marks;
mod scene;
mod search;
mod side_bar;
#[cfg(test)]
mod tests;
mod verdict;

use retroblit::{Body, Format, Input, Key, Point, Rect, Surface, Vec2};

use super::ship::Ship;
use super::ui::{self, View};
use super::{Method, SCREEN};
use findings::{Finding, Findings};
use mouse::Press;
use queries::Queries;
use search::Found;

pub use camera::Camera;
pub use findings::EdgePair;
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

/// The selection.
impl Inspector {
    fn pair(&self) -> EdgePair {
        let [rows, columns] = self.findings.shape();
        let chosen = self.chosen.filter(|&[row, column]| row < rows && column < columns);
        chosen.unwrap_or_else(|| self.findings.most_telling_pair())
    }

    /// The selection's place in the list of findings, or the place where it would go.
    fn index(&self) -> usize {
        let pair = self.pair();
        self.findings.list.partition_point(|finding| finding.pair < pair) + self.chosen_dot
    }

    fn finding(&self) -> Option<&Finding> {
        self.findings.list.get(self.index()).filter(|finding| finding.pair == self.pair())
    }

    fn dot(&self) -> Option<Vec2> {
        self.finding()?.dot.map(|(point, _)| point)
    }

    pub fn choose(&mut self, pair: Option<EdgePair>) {
        self.chosen = pair;
        self.chosen_dot = 0;
    }

    fn choose_finding(&mut self, index: usize) {
        self.choose(Some(self.findings.list[index].pair));
        self.chosen_dot = index - self.index();
    }

    fn step_pair(&mut self, backwards: bool) {
        let count = self.findings.pair_count();
        let columns = self.findings.shape()[1] as u64;
        let step = if backwards { count - 1 } else { 1 };
        let next = (self.findings.ordinal(self.pair()) + step) % count;
        self.choose(Some([(next / columns) as usize, (next % columns) as usize]));
    }

    fn step_finding(&mut self, backwards: bool) {
        let count = self.findings.list.len();
        if count > 0 {
            let step = if backwards { count - 1 } else { usize::from(self.finding().is_some()) };
            self.choose_finding((self.index() + step) % count);
        }
    }

    fn go_to_trouble<F: Format>(&mut self, ships: &mut [Ship<F>; 2], backwards: bool) {
        let start = self.searched_to.take().unwrap_or(ships[0].position);
        match search::next_trouble(bodies(ships), start, backwards) {
            Found::At(position) => {
                ships[0].position = position;
                self.choose(None);
                self.camera_follows = true;
            }
            Found::Nowhere => {
                self.notice = Some("Classic is right at every position, and never stops.".into());
            }
            Found::NotYet(count, last) => {
                self.searched_to = Some(last);
                self.notice = Some(format!("Nothing in the next {count} positions. W looks on."));
            }
        }
    }
}

/// The camera.
impl Inspector {
    fn scene_area(&self) -> Rect {
        let right = if self.shows_side_bar { SIDE_BAR.left } else { SCREEN.width };
        Rect { right, ..SCREEN.into() }
    }

    fn view(&self) -> View {
        self.camera.view(self.scene_area())
    }

    /// Where a point's marker goes. One that is out of sight is brought in to the scene's rim.
    fn on_screen(&self, point: Vec2) -> Point {
        // The hints have the last rows.
        let inner = Rect { bottom: SCREEN.height - 44, ..self.scene_area().grown(-10) };
        let middle = Vec2::from(inner.center());
        let offset = (point - self.view().to_world(inner.center())) * self.camera.zoom;
        let excess = |offset: f64, side: i32| 2.0 * offset.abs() / f64::from(side);
        let excess = excess(offset.x, inner.width()).max(excess(offset.y, inner.height()));
        if excess > 1.0 { (middle + offset / excess).round() } else { self.view().to_screen(point) }
    }

    fn framing<F: Format>(&self, ships: &[Ship<F>; 2]) -> Camera {
        let [a, b] = ships.each_ref().map(|ship| ship.rect().union(ship.body().bounds()));
        Camera::framing(a.union(b), self.scene_area())
    }

    fn take_camera(&mut self, camera: Camera) {
        self.camera = camera;
        self.camera_follows = false;
    }

    /// The wheel zooms about the mouse, and the keys about the selected dot.
    fn zoom(&mut self, input: &Input) {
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
    fn keep_in_sight<F: Format>(&mut self, ships: &[Ship<F>; 2]) {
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
