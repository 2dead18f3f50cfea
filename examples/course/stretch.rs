//! Stretching and turning.

use retroblit::{Color, Font, Point, Rect, Result, Size, Sprite, Style, Transform, Vec2, Xrgb8888};

use super::figure::{self, Canvas, INK, SKY, enlarged, filled, sheet};

fn ship() -> Result<Sprite<Xrgb8888>> {
    Ok(Sprite::from_surface(figure::ship()?, Color::BLACK))
}

pub fn backwards() -> Result<Canvas> {
    let ship = ship()?;
    let mut stretched = filled(230, 160, SKY)?;
    stretched.draw_stretched(&ship, Rect::new(10, 6, 220, 106));
    stretched.draw_stretched(&ship, Rect::at(Point::new(95, 114), Size::new(40, 40)));
    let mut turned = filled(160, 160, SKY)?;
    let turn = Transform::new(ship.size()).about(Vec2::new(52.0, 50.0)).rotate(30.0);
    let at = turned.rect().center();
    turned.draw_styled(&ship, at, Style::new().transform(turn));
    turned.rectangle(turn.bounds().moved(at), INK);
    let mut text = filled(150, 160, SKY)?;
    for (scale, top) in [(1, 8), (2, 30), (5, 68)] {
        text.text_scaled(Point::new(6, top), "Zoom", Font::System, Color::WHITE, scale);
    }
    sheet(&[&[("draw_stretched", &stretched), ("draw_styled", &turned), ("text_scaled", &text)]])
}

pub fn forwards() -> Result<Canvas> {
    let ship = ship()?;
    let panel = |transform: Transform| {
        let mut screen = filled(150, 144, SKY)?;
        for at in Rect::from(ship.size()).points() {
            let center = Vec2::from(at) + Vec2::new(0.5, 0.5);
            if let Some(color) = ship.get(at) {
                screen.plot(transform.apply(center).floor(), color);
            }
        }
        enlarged(&screen, 2)
    };
    let same = Transform::new(ship.size());
    sheet(&[&[
        ("Sent forwards, at 1.4 times", &panel(same.scale(1.4, 1.4))?),
        ("And turned by 30 degrees", &panel(same.rotate(30.0))?),
    ]])
}

/// A face of 16x16 pixels.
fn face() -> Result<Sprite<Xrgb8888>> {
    let mut face = filled(16, 16, INK)?;
    face.rectangle(face.rect(), Color::hex(0xA05010));
    for eye in [Point::new(4, 4), Point::new(10, 4)] {
        face.fill(Rect::at(eye, Size::new(2, 3)), Color::hex(0x202020));
    }
    face.fill(Rect::new(4, 10, 12, 11), Color::RED);
    face.fill(Rect::new(5, 11, 11, 12), Color::RED);
    Ok(Sprite::from_surface(face, Color::BLACK))
}

pub fn torn() -> Result<Canvas> {
    let face = face()?;
    let (sin, cos) = 1.0_f64.to_radians().sin_cos();
    let in_box = |side: i32| {
        let mut screen = filled(20, 20, SKY)?;
        let corner = Point::new(10 - side / 2, 10 - side / 2);
        let to_middle = 0.5 - f64::from(side) / 2.0;
        for at in Rect::new(0, 0, side, side).points() {
            let Vec2 { x, y } = Vec2::from(at) + Vec2::new(to_middle, to_middle);
            let source = Vec2::new(8.0 + x * cos + y * sin, 8.0 + y * cos - x * sin);
            if let Some(color) = face.get(source.floor()) {
                screen.plot(corner + at, color);
            }
        }
        enlarged(&screen, 10)
    };
    let mut upright = filled(20, 20, SKY)?;
    upright.draw(&face, Point::new(2, 2));
    sheet(&[&[
        ("16x16, not turned", &enlarged(&upright, 10)?),
        ("1 degree, in a box of 17", &in_box(17)?),
        ("1 degree, in a box of 18", &in_box(18)?),
    ]])
}
