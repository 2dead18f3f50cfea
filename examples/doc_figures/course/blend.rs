//! Alpha, light and fades.

use retroblit::{
    AlphaSprite, Blend, Color, ColorKey, Format, Picture, Point, Rect, Result, Rgb565, Size,
    Sprite, Style, Surface, Vec2,
};

use super::figure::{self, CELL, Canvas, SKY, filled, painted, sheet};

/// Orange throughout, with an alpha that falls from the middle to the rim.
fn glow() -> Result<Picture> {
    let size = Size::new(80, 80);
    let pixel = |at: Point| {
        let distance = (Vec2::from(at) - Vec2::new(39.5, 39.5)).length();
        [255, 130, 30, (270.0 * (1.0 - distance / 40.0)) as u8]
    };
    Picture::from_rgba(size, Rect::from(size).points().flat_map(pixel).collect())
}

pub fn blends() -> Result<Canvas> {
    let on_checks = |draw: &dyn Fn(&mut Canvas)| -> Result<Canvas> {
        let check = |at: Point| if (at.x / 16 + at.y / 16) % 2 == 0 { SKY } else { CELL };
        let mut panel = painted(Size::new(160, 112), check)?;
        draw(&mut panel);
        Ok(panel)
    };
    let glow = glow()?;
    let pair = [Point::new(22, 16), Point::new(56, 16)];
    let hard = Sprite::new(&glow, ColorKey::None);
    let keyed = on_checks(&|panel| {
        for at in pair {
            panel.draw(&hard, at);
        }
    })?;
    let soft = AlphaSprite::new(&glow);
    let blended = |blend: Blend| {
        on_checks(&|panel| {
            for at in pair {
                panel.draw_styled(&soft, at, Style::new().blend(blend));
            }
        })
    };
    let ship = Sprite::from_surface(figure::ship()?, Color::BLACK);
    let at = Point::new(28, 6);
    let ghost = on_checks(&|panel| panel.draw_styled(&ship, at, Style::new().opacity(110)))?;
    let shaded = on_checks(&|panel| {
        panel.draw(&ship, at);
        panel.fill(Rect::new(0, 56, 160, 112), Color::BLACK.with_opacity(150));
    })?;
    let flash = ship.recolored(|color| color.mix(Color::RED, 170));
    let hit = on_checks(&|panel| panel.draw(&flash, at))?;
    sheet(&[
        &[
            ("A key: all or none", &keyed),
            ("As paint", &blended(Blend::Over)?),
            ("As light", &blended(Blend::Add)?),
        ],
        &[("A ghost", &ghost), ("A shadow", &shaded), ("A flash", &hit)],
    ])
}

/// White fading to black, with time running to the right.
pub fn stalled_fade() -> Result<Canvas> {
    let mut mixed = filled(480, 40, CELL)?;
    let mut pixel = Rgb565::pack(Color::WHITE);
    let mut filled_over = mixed.clone();
    let mut screen = Surface::<Rgb565>::new(Size::new(1, 1))?;
    screen.clear(Color::WHITE);
    for frame in 0..80 {
        let column = Rect::new(6 * frame, 0, 6 * frame + 6, 40);
        mixed.fill(column, Rgb565::unpack(pixel));
        pixel = Rgb565::pack(Rgb565::unpack(pixel).mix(Color::BLACK, 8));
        filled_over.fill(column, screen.get(Point::ZERO).unwrap_or_default());
        screen.clear(Color::BLACK.with_opacity(8));
    }
    sheet(&[
        &[("80 frames of mixing white with black, at opacity 8", &mixed)],
        &[("Moving by at least one step", &filled_over)],
    ])
}
