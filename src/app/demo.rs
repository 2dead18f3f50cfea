//! The tutorial's demo: two ships, a line of instructions and the routine's dots.

use retroblit::classic::{self, DotColor};
use retroblit::{Color, Font, Format, Input, Key, Point, Surface};

use super::ship::Ship;
use super::{App, Request};

/// Pixels a frame while an arrow key is held.
const SPEED: i32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Classic,
    Exact,
}

pub struct Demo<F: Format> {
    pub ships: [Ship<F>; 2],
    pub method: Method,
}

impl<F: Format> App<F> for Demo<F> {
    fn update(&mut self, input: &Input) -> Request {
        if input.pressed(Key::Escape) {
            return Request::Quit;
        }
        let held = input.arrows(Input::held);
        let fine = input.held(Key::Shift);
        self.ships[0].move_by(if fine {
            input.arrows(Input::pressed)
        } else {
            Point::new(held.x * SPEED, held.y * SPEED)
        });
        Request::Continue
    }

    /// The body of the tutorial's main loop, in its order.
    fn draw(&self, back: &mut Surface<F>) {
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

    fn title(&self) -> String {
        "retroblit - arrows: move, Shift: one pixel, Esc: quit".into()
    }
}
