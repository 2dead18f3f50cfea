//! Whole surfaces through a style, and text in its own colours.

use std::hint::black_box;

use anyhow::{Result, ensure};
use retroblit::{
    BitmapFont, Blend, Color, Format, Picture, Point, Rect, Rgb565, Size, Sprite, Style, Surface,
    Xrgb8888,
};

use crate::drawing::peer_sprite;
use crate::effects::unlike;
use crate::native::Libraries;
use crate::scene::{SCREEN, background, bits, layout, values};
use crate::timing::{Bench, contender};

pub fn run(bench: &mut Bench, libraries: &Libraries) -> Result<()> {
    for (name, size, blend, opacity) in [
        ("multiply a 320x200 surface", Size::new(320, 200), Blend::Multiply, 255),
        ("cross-fade two 800x600 surfaces", SCREEN, Blend::Over, 100),
    ] {
        overlay::<Rgb565>(bench, libraries, name, size, (blend, opacity))?;
        overlay::<Xrgb8888>(bench, libraries, name, size, (blend, opacity))?;
    }
    for zoom in [1, 2] {
        letters::<Rgb565>(bench, libraries, zoom)?;
        letters::<Xrgb8888>(bench, libraries, zoom)?;
    }
    Ok(())
}

fn overlay<F: Format>(
    bench: &mut Bench,
    libraries: &Libraries,
    name: &str,
    size: Size,
    (blend, opacity): (Blend, u8),
) -> Result<()> {
    let name = format!("{name}, {} bits", bits::<F>());
    let noise = background::<F>()?;
    let [mut screen, mut layer] = [Surface::<F>::new(size)?, Surface::new(size)?];
    screen.blit(&noise, noise.rect(), Point::ZERO);
    layer.clear(|at: Point, _| Color::new(at.x as u8, at.y as u8, 200));
    let (before, pixels) = (values(&screen), values(&layer));
    let style = Style::new().blend(blend).opacity(opacity);
    screen.draw_styled(&layer, Point::ZERO, style);
    let expected = values(&screen);

    let mut contenders =
        vec![contender("ours", || screen.draw_styled(&layer, Point::ZERO, black_box(style)))];
    for peer in &libraries.peers {
        let draw = peer.overlay(peer.image(&pixels, size, layout::<F>()), blend, opacity);
        let screen = peer.image(&before, size, layout::<F>());
        draw(&screen, Point::ZERO);
        let strays = unlike::<F>(&screen.pixels(), &expected);
        ensure!(strays == 0, "{name}: {} draws {strays} other pixels", peer.name());
        contenders.push(contender(&peer.name(), move || draw(&screen, Point::ZERO)));
    }
    bench.time("effect", &name, 1, contenders);
    Ok(())
}

/// We make the text's sprite each time, and draw it. SDL blits each letter from the sheet.
fn letters<F: Format>(bench: &mut Bench, libraries: &Libraries, zoom: i32) -> Result<()> {
    const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    const TEXT: &str = "THEQUICKBROWNFOXJUMPSOVERTHELAZYDOG";
    let cell = Size::new(8, 8) * zoom;
    let name = format!("35 letters of {cell} in their own colours, {} bits", bits::<F>());
    let shapes = Picture::load(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/font.png"))?;
    let mut sheet = Surface::<F>::new(shapes.size() * zoom)?;
    sheet.clear(|at: Point, _| match shapes.get(Point::new(at.x / zoom, at.y / zoom)) {
        Some((Color::WHITE, _)) => Color::new(255, (at.y % cell.height * 15) as u8, 40),
        _ => Color::BLACK,
    });
    let font =
        BitmapFont::new(&Sprite::from_surface(sheet.clone(), Color::BLACK), cell, CHARACTERS)?;
    let cells: Vec<Rect> = sheet.rect().cells(cell).collect();
    let parts: &Vec<Rect> =
        &TEXT.chars().filter_map(|it| Some(cells[CHARACTERS.find(it)?])).collect();

    let at = Point::new(13, 40);
    let mut screen = background::<F>()?;
    let before = values(&screen);
    screen.draw(&font.sprite(TEXT)?, at);
    let expected = values(&screen);
    let ours = || screen.draw(&font.sprite(black_box(TEXT)).expect("it was just drawn"), at);
    let mut contenders = vec![contender("ours", ours)];
    for peer in libraries.peers.iter().filter(|peer| peer.name().starts_with("SDL")) {
        let sheet = peer_sprite(&**peer, &sheet);
        let screen = peer.image(&before, SCREEN, layout::<F>());
        let draw = move |screen: &_| {
            for (&part, place) in parts.iter().zip(0..) {
                peer.blit_part(&sheet, part, screen, at + Point::new(place * cell.width, 0));
            }
        };
        draw(&screen);
        ensure!(screen.pixels() == expected, "{name}: {} draws other pixels", peer.name());
        contenders.push(contender(&peer.name(), move || draw(&screen)));
    }
    bench.time("effect", &name, 1, contenders);
    Ok(())
}
