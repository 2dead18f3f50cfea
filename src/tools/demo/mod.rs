//! The demo: its two ships, and what the keys do. `frame.rs` draws it.

mod frame;
pub mod loading;
pub mod magnifier;
mod scene;
pub mod settings;

use super::inspector::{self, Choices, Inspector, Medium};
use super::ships::{Ship, tracing};
use super::{BitsPerPixel, Method, Request, shell};
use crate::{Format, Input, Key, Point, Sprite, Surface};
use magnifier::Sight;

pub use scene::Scene;

/// Pixels a frame while an arrow key is held.
const SPEED: i32 = 3;

pub struct Demo {
    pub ships: [Ship; 2],
    method: Method,
    depth: BitsPerPixel,
    /// The most points for each ship if it is traced, where the user chose a number.
    max_points: [Option<usize>; 2],
    shows_magnifier: bool,
    pub inspector: Option<Inspector>,
    /// What was chosen when the inspector was last closed. It opens with that again.
    closed_with: Choices,
    pub medium: Medium,
    shows_help: bool,
}

impl Demo {
    /// The ships must already be at the scene's positions.
    pub fn new(ships: [Ship; 2], scene: Scene, medium: Medium) -> Self {
        let Scene { method, depth, max_points, shows_magnifier, .. } = scene;
        let inspector =
            scene.inspector.map(|choices| Inspector::new(&ships, method, choices, medium));
        let closed_with = Choices::default();
        Self {
            ships,
            method,
            depth,
            max_points,
            shows_magnifier,
            inspector,
            closed_with,
            medium,
            shows_help: false,
        }
    }

    /// The ships' sprites, in the format of the screen that they will be drawn on.
    pub fn sprites<F: Format>(&self) -> [Sprite<F>; 2] {
        self.ships.each_ref().map(|ship| ship.sprite.converted())
    }

    pub fn update(&mut self, input: &Input) -> Request {
        if input.pressed(Key::Escape) {
            if self.shows_help {
                self.shows_help = false;
            } else if self.inspector.is_some() {
                self.toggle_inspector();
            } else {
                return Request::Quit;
            }
        }
        if input.pressed(Key::F(1)) {
            self.shows_help = !self.shows_help;
        }
        if input.pressed(Key::Char('z')) && self.inspector.is_none() {
            self.shows_magnifier = !self.shows_magnifier;
        }
        let is_magnifying = self.shows_magnifier && self.inspector.is_none();
        let click = input.mouse().filter(|_| is_magnifying && input.pressed(Key::MouseLeft));
        if click.is_some_and(|click| self.sight().panel().contains(click)) {
            // The inspector must not take the same click for one of its own.
            self.inspect_sight();
            return Request::Continue;
        }
        match input.pressed(Key::Char('i')) {
            true if is_magnifying => self.inspect_sight(),
            true => self.toggle_inspector(),
            false => {}
        }
        self.update_scene(input);
        if input.typed(Key::Char('t')) {
            self.trace_again(input.held(Key::Shift));
        }
        if input.pressed(Key::Char('s')) {
            return Request::Screenshot(shell::flags(self.scene().settings()));
        }
        Request::Continue
    }

    pub fn title(&self) -> String {
        let method = if self.method == Method::Exact { " (exact)" } else { "" };
        format!("retroblit{method} - arrows: move, Z: magnify, I: inspect, F1: keys, Esc: quit")
    }

    pub fn sight(&self) -> Sight {
        Sight::of(&self.ships, self.method)
    }

    /// Opens the inspector with the magnifier's dot selected, and in view.
    pub fn inspect_sight(&mut self) {
        let pair = self.sight().dot.map(|dot| dot.pair);
        let choices = Choices { pair, aims: self.closed_with.aims, ..Choices::default() };
        let inspector = Inspector::new(&self.ships, self.method, choices, self.medium);
        self.inspector.insert(inspector).frame_dot(&self.ships);
    }

    /// Whether the inspector, the magnifier or the list of keys is open. The original has none.
    pub fn has_panels(&self) -> bool {
        self.inspector.is_some() || self.shows_magnifier || self.shows_help
    }

    /// Draws whichever of those are open, over a copy of the finished frame.
    pub fn draw_panels(&self, frame: &mut Surface) {
        if let Some(inspector) = &self.inspector {
            inspector.draw(frame, &self.ships);
        } else if self.shows_magnifier {
            self.sight().draw(frame);
        }
        if self.shows_help {
            inspector::draw_help(frame);
        }
    }

    pub fn scene(&self) -> Scene {
        Scene {
            positions: self.ships.each_ref().map(|ship| ship.position),
            method: self.method,
            depth: self.depth,
            max_points: self.max_points,
            shows_magnifier: self.shows_magnifier,
            inspector: self.inspector.as_ref().map(|inspector| inspector.choices),
        }
    }

    fn toggle_inspector(&mut self) {
        if let Some(inspector) = self.inspector.take() {
            self.closed_with = inspector.choices;
        } else {
            self.inspector =
                Some(Inspector::new(&self.ships, self.method, self.closed_with, self.medium));
        }
    }

    /// Moves the ships and switches the method, and keeps the inspector in step with both.
    fn update_scene(&mut self, input: &Input) {
        let before = self.scene();
        if input.pressed(Key::Char('m')) {
            self.method = match self.method {
                Method::Classic => Method::Exact,
                Method::Exact => Method::Classic,
            };
        }
        self.ships[0].move_by(steering(input));
        let Some(inspector) = &mut self.inspector else { return };
        inspector.update(input, &mut self.ships, &mut self.method);
        let positions = self.ships.each_ref().map(|ship| ship.position);
        if (positions, self.method) != (before.positions, before.method) {
            inspector.refresh(&self.ships, self.method);
            // A notice is about the scene as it was, unless W has just moved the ship.
            inspector.notice.take_if(|_| !input.typed(Key::Char('w')));
        }
    }

    /// Gives the traced ships fewer points or more, while the inspector is open.
    fn trace_again(&mut self, wants_more: bool) {
        let Some(inspector) = &mut self.inspector else { return };
        let traced = self.ships.iter().filter(|ship| ship.is_traced);
        let counts = traced.map(|ship| ship.outline.point_count());
        let Some(most) = counts.max() else {
            inspector.notice = Some("Neither ship was traced: both came with an outline.".into());
            return;
        };
        // A small sprite may not use up its budget, and more has to mean more than that.
        let budgets = self.max_points.into_iter().flatten();
        let count = if wants_more { budgets.fold(most, usize::max) } else { most };
        let Some(budget) = tracing::next_budget(count, wants_more) else { return };
        for (ship, max_points) in self.ships.iter_mut().zip(&mut self.max_points) {
            // The larger budget could give the simpler ship more points than it has.
            if ship.is_traced && !wants_more && ship.outline.point_count() < budget {
                continue;
            }
            *max_points = Some(budget);
            if ship.is_traced
                && let Ok(outline) = tracing::trace(&ship.sprite, *max_points)
            {
                ship.outline = outline;
            }
        }
        inspector.choices.pair = None;
        inspector.notice = None;
        inspector.refresh(&self.ships, self.method);
    }
}

/// How far the arrow keys move ship 1 in this frame.
fn steering(input: &Input) -> Point {
    if input.held(Key::Shift) {
        return input.arrows(Input::pressed);
    }
    let direction = input.arrows(Input::held);
    Point::new(direction.x * SPEED, direction.y * SPEED)
}
