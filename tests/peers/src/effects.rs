//! Blending, stretching and rotating. Each row first checks that all contenders draw alike.

use std::hint::black_box;

use anyhow::{Result, ensure};
use retroblit::{
    AlphaSprite, Blend, Color, ColorKey, Format, Picture, Point, Rect, Rgb565, Sprite, Style,
    Surface, Transform, Xrgb8888,
};

use crate::drawing::peer_sprite;
use crate::native::{Art, Effect, Libraries};
use crate::scene::{self, POSITIONS, SCREEN, background, bits, layout, positions, values};
use crate::timing::{Bench, contender};

/// A peer may pick the other pixel where a centre falls between two. This many may differ.
const STRAY_PIXELS: usize = 40;

pub fn run(bench: &mut Bench, libraries: &Libraries) -> Result<()> {
    let ship = scene::soft_ship()?;
    let glow = scene::glow()?;
    for (name, picture, effect) in [
        ("constant opacity", &ship, Effect::Opacity(100)),
        ("alpha, mostly solid ship", &ship, Effect::Alpha(Blend::Over)),
        ("alpha, wholly translucent", &glow, Effect::Alpha(Blend::Over)),
        ("alpha, tinted", &ship, Effect::Tinted(Color::hex(0xFF8040))),
        ("additive", &ship, Effect::Alpha(Blend::Add)),
        ("translucent fill", &ship, Effect::Fill(Color::hex(0x3070C8), 100)),
        ("stretch to twice the size", &ship, Effect::Stretch(ship.size() * 2)),
        ("rotate by 30 degrees", &ship, Effect::Rotate(30.0)),
        ("alpha, turned and faded", &ship, Effect::TurnedAndFaded(30.0, 128)),
        ("alpha, doubled and added", &ship, Effect::ScaledAndAdded(2)),
    ] {
        row::<Rgb565>(bench, libraries, name, picture, effect)?;
        row::<Xrgb8888>(bench, libraries, name, picture, effect)?;
    }
    Ok(())
}

fn row<F: Format>(
    bench: &mut Bench,
    libraries: &Libraries,
    name: &str,
    picture: &Picture,
    effect: Effect,
) -> Result<()> {
    let name = format!("{name}, {} bits", bits::<F>());
    let mut on_black = Surface::<F>::new(picture.size())?;
    on_black.draw(&Sprite::new(picture, ColorKey::None), Point::ZERO);
    let keyed = Sprite::from_surface(on_black.clone(), Color::BLACK);
    let soft = AlphaSprite::new(picture);
    let ours = |screen: &mut Surface<F>, at: Point| match black_box(effect) {
        Effect::Opacity(opacity) => screen.draw_styled(&keyed, at, Style::new().opacity(opacity)),
        Effect::Alpha(blend) => screen.draw_styled(&soft, at, Style::new().blend(blend)),
        Effect::Tinted(tint) => screen.draw_styled(&soft, at, Style::new().tint(tint)),
        Effect::Fill(color, opacity) => {
            screen.fill(Rect::at(at, picture.size()), color.with_opacity(opacity))
        }
        Effect::Stretch(size) => screen.draw_stretched(&keyed, Rect::at(at, size)),
        Effect::Rotate(degrees) => screen.draw_styled(
            &keyed,
            at,
            Style::new().transform(Transform::new(keyed.size()).rotate(degrees)),
        ),
        Effect::TurnedAndFaded(degrees, opacity) => {
            let turn = Transform::new(soft.size()).rotate(degrees);
            screen.draw_styled(&soft, at, Style::new().transform(turn).opacity(opacity))
        }
        Effect::ScaledAndAdded(scale) => {
            let zoom = Transform::new(soft.size()).scale(scale.into(), scale.into());
            screen.draw_styled(&soft, at, Style::new().transform(zoom).blend(Blend::Add))
        }
    };
    let is_doubled = matches!(effect, Effect::Stretch(_) | Effect::ScaledAndAdded(_));
    let positions = &positions(if is_doubled { 200 } else { 100 });
    let mut screen = background::<F>()?;
    let before = values(&screen);
    ours(&mut screen, positions[1]);
    let expected = values(&screen);

    let mut contenders = vec![contender("ours", || {
        for &at in positions {
            ours(&mut screen, at);
        }
    })];
    for peer in &libraries.peers {
        let art = Art { picture, keyed: peer_sprite(&**peer, &on_black) };
        let Some(draw) = peer.prepare(effect, art) else { continue };
        let screen = peer.image(&before, SCREEN, layout::<F>());
        draw(&screen, positions[1]);
        let strays = unlike::<F>(&screen.pixels(), &expected);
        ensure!(strays <= STRAY_PIXELS, "{name}: {} draws {strays} other pixels", peer.name());
        contenders.push(contender(&peer.name(), move || {
            for &at in positions {
                draw(&screen, at);
            }
        }));
    }
    bench.time("effect", &name, POSITIONS, contenders);
    Ok(())
}

/// The pixels that differ by more than rounding. At 16 bits SDL keeps only 5 bits of alpha.
pub fn unlike<F: Format>(theirs: &[u32], ours: &[u32]) -> usize {
    let slack = if bits::<F>() == 16 { 17 } else { 3 };
    let channels = |value: u32| {
        let Color { r, g, b } = F::unpack(F::Pixel::try_from(value).unwrap_or_default());
        [r, g, b]
    };
    let differ = |&(&a, &b): &(&u32, &u32)| {
        channels(a).into_iter().zip(channels(b)).any(|(a, b)| a.abs_diff(b) > slack)
    };
    theirs.iter().zip(ours).filter(differ).count()
}
