//! Stretching and turning.

use retroblit::{Color, Font, Point, Rect, Result, Size, Sprite, Transform, Vec2, Xrgb8888};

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
    let turn = Transform::new(ship.size()).rotate(30.0);
    let corner = turned.rect().center() - Rect::from(turn.size()).center();
    turned.draw_transformed(&ship, turn, corner);
    turned.rectangle(Rect::at(corner, turn.size()), INK);
    let mut text = filled(150, 160, SKY)?;
    for (scale, top) in [(1, 8), (2, 30), (5, 68)] {
        text.text_scaled(Point::new(6, top), "Zoom", Font::System, Color::WHITE, scale);
    }
    sheet(&[&[
        ("draw_stretched", &stretched),
        ("draw_transformed", &turned),
        ("text_scaled", &text),
    ]])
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
