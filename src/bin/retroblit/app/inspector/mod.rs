//! The inspector: what is selected, and how keys and the mouse change that.

mod findings;
mod grid;
mod layout;
mod overlay;
mod panels;

use retroblit::{Format, Input, Key, Point, Surface, Vec2};

use super::ship::Ship;
use super::{Method, ui};
use findings::{Finding, Findings};
use grid::Grid;
use layout::Layout;

pub use findings::EdgePair;
pub use panels::draw_help;

/// How near a click must be to a dot, in pixels.
const REACH: f64 = 8.0;

pub struct Inspector {
    findings: Findings,
    layout: Layout,
    /// The user's choice. With none, the selection follows the most telling pair as ships move.
    chosen: Option<EdgePair>,
    /// Which dot of the pair. Two edges that share a stretch have two.
    chosen_dot: usize,
    mouse: Option<Point>,
    /// Whether the mouse moved more recently than the selection or a ship.
    magnifier_on_mouse: bool,
    magnification: i32,
    /// The ship being dragged, and where on it the mouse took hold.
    drag: Option<(usize, Point)>,
}

impl Inspector {
    pub fn new<F: Format>(ships: &[Ship<F>; 2], method: Method, chosen: Option<EdgePair>) -> Self {
        Self {
            findings: Findings::new(ships.each_ref().map(Ship::body), method),
            layout: Layout::clear_of(ships),
            chosen,
            chosen_dot: 0,
            mouse: None,
            magnifier_on_mouse: false,
            magnification: 12,
            drag: None,
        }
    }

    /// Call when a ship has moved or the method has changed.
    pub fn refresh<F: Format>(&mut self, ships: &[Ship<F>; 2], method: Method) {
        self.findings = Findings::new(ships.each_ref().map(Ship::body), method);
        self.layout = Layout::clear_of(ships);
        self.chosen_dot = 0;
        self.magnifier_on_mouse = false;
    }

    /// The selected pair.
    pub fn pair(&self) -> EdgePair {
        let [rows, columns] = self.findings.shape();
        let most_telling = || {
            self.findings
                .list
                .iter()
                .rev()
                .max_by_key(|finding| finding.outcome)
                .map(|finding| finding.pair)
        };
        self.chosen
            .filter(|&[row, column]| row < rows && column < columns)
            .or_else(most_telling)
            .unwrap_or_default()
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

    fn choose(&mut self, pair: Option<EdgePair>) {
        self.chosen = pair;
        self.chosen_dot = 0;
        self.magnifier_on_mouse = false;
    }

    fn choose_finding(&mut self, index: usize) {
        self.choose(Some(self.findings.list[index].pair));
        self.chosen_dot = index - self.index();
    }

    pub fn update<F: Format>(&mut self, input: &Input, ships: &mut [Ship<F>; 2]) {
        if input.mouse() != self.mouse {
            self.mouse = input.mouse();
            self.magnifier_on_mouse = true;
        }
        self.magnification =
            (self.magnification + 2 * ui::zoom_notches(input).clamp(-20, 20)).clamp(6, 40);

        let backwards = input.held(Key::Shift);
        if input.typed(Key::Char('n')) || input.typed(Key::Tab) {
            self.step_pair(backwards);
        } else if input.typed(Key::Char('p')) {
            self.step_pair(true);
        } else if input.typed(Key::Char('d')) {
            self.step_finding(backwards);
        } else if input.pressed(Key::Char('h')) {
            self.choose(None);
        }

        if let Some(mouse) = self.mouse {
            if ui::is_click(input) {
                self.click(mouse, ships);
            } else if let Some((ship, hold)) = self.drag {
                ships[ship].move_by(mouse - hold - ships[ship].position);
            }
        }
        if input.released(Key::MouseLeft) || input.released(Key::Enter) {
            self.drag = None;
        }
    }

    fn step_pair(&mut self, backwards: bool) {
        let count = self.findings.pair_count();
        let columns = self.findings.shape()[1];
        let next =
            (self.findings.ordinal(self.pair()) + if backwards { count - 1 } else { 1 }) % count;
        self.choose(Some([next / columns, next % columns]));
    }

    fn step_finding(&mut self, backwards: bool) {
        let count = self.findings.list.len();
        if count > 0 {
            let step = if backwards { count - 1 } else { usize::from(self.finding().is_some()) };
            self.choose_finding((self.index() + step) % count);
        }
    }

    fn click<F: Format>(&mut self, mouse: Point, ships: &[Ship<F>; 2]) {
        if self.layout.covers(mouse) {
            if let Some(pair) = Grid::new(&self.findings, self.layout.grid).pair_at(mouse) {
                self.choose(Some(pair));
            }
            return;
        }
        let distance = |finding: &Finding| {
            Some(Vec2::from(self.layout.marker_place(finding.dot?.0) - mouse).length())
        };
        let near = self
            .findings
            .list
            .iter()
            .enumerate()
            .filter_map(|(index, finding)| Some((distance(finding)?, index)));
        // Of dots in one place, the last is the one drawn on top.
        match near
            .rev()
            .filter(|&(distance, _)| distance <= REACH)
            .min_by(|a, b| a.0.total_cmp(&b.0))
        {
            Some((_, index)) => self.choose_finding(index),
            None => {
                let is_under = |ship: &Ship<F>| {
                    ship.sprite.is_solid(mouse - ship.position) || ship.body().contains(mouse)
                };
                self.drag = ships
                    .iter()
                    .rposition(is_under)
                    .map(|ship| (ship, mouse - ships[ship].position));
            }
        }
    }

    /// The mouse, if the magnifier is on it. Near the selected dot it stays on the dot.
    fn magnified_mouse(&self) -> Option<Point> {
        let is_on_dot = |mouse: Point| {
            self.dot().is_some_and(|dot| {
                Vec2::from(self.layout.marker_place(dot) - mouse).length() <= REACH
            })
        };
        self.mouse.filter(|&mouse| {
            self.magnifier_on_mouse && !self.layout.covers(mouse) && !is_on_dot(mouse)
        })
    }

    /// Draws over the demo's finished frame.
    pub fn draw<F: Format>(&self, surface: &mut Surface<F>, ships: &[Ship<F>; 2]) {
        let frame = surface.clone();
        self.draw_overlay(surface, ships);
        self.draw_summary(surface);
        self.draw_pair(surface, ships);
        Grid::new(&self.findings, self.layout.grid).draw(surface, self.pair());
        self.draw_magnifier(surface, &frame, ships);
    }
}
