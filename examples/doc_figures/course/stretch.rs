//! Stretching and turning.

use retroblit::{Color, Font, Point, Rect, Result, Size, Sprite, Style, Transform, Vec2, Xrgb8888};

use super::figure::{self, Canvas, INK, SKY, filled, sheet};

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
    sheet(&[&[("Stretched and shrunk", &stretched), ("Turned", &turned), ("Enlarged text", &text)]])
}
