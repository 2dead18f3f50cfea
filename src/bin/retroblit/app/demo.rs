//! The tutorial's demo: two ships, a line of instructions and the routine's dots.

use retroblit::classic::{self, DotColor};
use retroblit::{Color, Font, Format, Input, Key, Point, Surface};

use super::inspector::{self, Inspector, Pair};
use super::ship::Ship;
use super::{App, Method, Request};

/// Pixels a frame while an arrow key is held.
const SPEED: i32 = 3;

pub struct Demo<F: Format> {
    ships: [Ship<F>; 2],
    method: Method,
    inspector: Option<Inspector>,
    shows_help: bool,
}

impl<F: Format> App<F> for Demo<F> {
    fn update(&mut self, input: &Input) -> Request {
        if input.pressed(Key::Escape) && !std::mem::take(&mut self.shows_help) {
            return Request::Quit;
        }
        self.shows_help ^= input.pressed(Key::F(1));
        if input.pressed(Key::Char('i')) && self.inspector.take().is_none() {
            self.inspect(None);
        }
        let before = self.placing();
        if input.pressed(Key::Char('m')) {
            self.method =
                if self.method == Method::Classic { Method::Exact } else { Method::Classic };
        }
        let held = input.arrows(Input::held);
        let fine = input.held(Key::Shift);
        self.ships[0].move_by(if fine {
            input.arrows(Input::pressed)
        } else {
            Point::new(held.x * SPEED, held.y * SPEED)
        });
        if let Some(inspector) = &mut self.inspector {
            inspector.update(input, &mut self.ships);
        }
        let has_changed = self.placing() != before;
        if let Some(inspector) = self.inspector.as_mut().filter(|_| has_changed) {
            inspector.refresh(&self.ships, self.method);
        }
        if input.pressed(Key::Char('s')) {
            Request::Screenshot(self.flags())
        } else {
            Request::Continue
        }
    }

    fn draw(&self, back: &mut Surface<F>) {
        self.draw_original(back);
        if let Some(inspector) = &self.inspector {
            inspector.draw(back, &self.ships);
        }
        if self.shows_help {
            inspector::draw_help(back);
        }
    }

    fn title(&self) -> String {
        let method = if self.method == Method::Exact { " (exact)" } else { "" };
        format!(
            "retroblit{method} - arrows: move, Shift: one pixel, I: inspect, F1: keys, Esc: quit"
        )
    }
}

impl<F: Format> Demo<F> {
    pub fn new(ships: [Ship<F>; 2], method: Method) -> Self {
        Self { ships, method, inspector: None, shows_help: false }
    }

    /// Opens the inspector, on a pair of edges or else on the most telling one.
    pub fn inspect(&mut self, pair: Option<Pair>) {
        self.inspector = Some(Inspector::new(&self.ships, self.method, pair));
    }

    fn placing(&self) -> ([Point; 2], Method) {
        (self.ships.each_ref().map(|ship| ship.position), self.method)
    }

    fn flags(&self) -> String {
        let [a, b] = self.placing().0;
        let method = if self.method == Method::Exact { " --method exact" } else { "" };
        let pair = self.inspector.as_ref().map(Inspector::pair);
        let inspect = pair.map_or(String::new(), |[a, b]| format!(" --inspect --pair {a},{b}"));
        format!("--at1 {a} --at2 {b}{method}{inspect}")
    }

    /// The body of the tutorial's main loop, in its order.
    fn draw_original(&self, back: &mut Surface<F>) {
        back.clear(Color::BLACK);
        back.text(Point::ZERO, "Use the arrow keys to move the ship", Font::System, Color::WHITE);
        for ship in &self.ships {
            back.draw(&ship.sprite, ship.position);
        }
        let [a, b] = self.ships.each_ref().map(Ship::body);
        let hit = match self.method {
            Method::Classic => classic::check(a, b, |probe| {
                for dot in probe.dots() {
                    back.circle(
                        dot.point.round(),
                        1,
                        if dot.color == DotColor::Blue { Color::BLUE } else { Color::GREEN },
                    );
                }
            }),
            Method::Exact => {
                a.contacts(b)
                    .iter()
                    .for_each(|contact| back.circle(contact.point.round(), 1, Color::BLUE));
                a.hits(b)
            }
        };
        if hit {
            back.text(Point::new(0, 20), "Collision!", Font::System, Color::WHITE);
        }
    }
}
