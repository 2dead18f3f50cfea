//! The tutorial's frame: a line of instructions, two ships and the routine's dots.

use super::Demo;
use crate::classic::{self, DotColor, Probe};
use crate::tools::Method;
use crate::{Body, Color, Font, Format, Point, Sprite, Surface};

impl Demo {
    /// The body of the tutorial's main loop, from the fill up to the flip.
    pub fn draw<F: Format>(&self, back: &mut Surface<F>, sprites: &[Sprite<F>; 2]) {
        let [ship1, ship2] = &self.ships;
        back.clear(Color::BLACK);
        back.text(Point::ZERO, "Use the arrow keys to move the ship", Font::System, Color::WHITE);
        back.draw(&sprites[0], ship1.position);
        back.draw(&sprites[1], ship2.position);

        let is_hit = match self.method {
            Method::Classic => {
                classic::check(ship1.body(), ship2.body(), |probe| draw_dots(back, probe))
            }
            Method::Exact => {
                draw_contacts(back, ship1.body(), ship2.body());
                ship1.body().hits(ship2.body())
            }
        };
        if is_hit {
            back.text(Point::new(0, 20), "Collision!", Font::System, Color::WHITE);
        }
    }
}

fn draw_dots<F: Format>(back: &mut Surface<F>, probe: &Probe) {
    for dot in probe.dots() {
        let color = match dot.color {
            DotColor::Green => Color::GREEN,
            DotColor::Blue => Color::BLUE,
        };
        back.circle(dot.pixel(), 1, color);
    }
}

fn draw_contacts<F: Format>(back: &mut Surface<F>, a: Body, b: Body) {
    for contact in a.contacts(b) {
        back.circle(classic::nearest_pixel(contact.point), 1, Color::BLUE);
    }
}
