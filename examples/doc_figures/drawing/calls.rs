//! The code that docs/drawing.md shows. Each function draws one of its pictures.

use retroblit::*;

const GOLD: Color = Color::hex(0xFFC840);
const PINK: Color = Color::hex(0xF05090);

pub type Draw = fn(&mut Surface) -> Result<()>;

pub const PICTURES: &[(&str, Draw)] = &[
    ("fills", fills),
    ("lines", lines),
    ("shapes", shapes),
    ("translucent", translucent),
    ("closures", closures),
    ("text", text),
    ("fonts", fonts),
    ("colored-text", colored_text),
    ("dialogue", dialogue),
    ("sprites", sprites),
    ("transforms", transforms),
    ("styles", styles),
    ("soft", soft),
    ("lights", lights),
    ("blits", blits),
    ("palettes", palettes),
    ("primitive", primitive),
];

fn fills(surface: &mut Surface) -> Result<()> {
    surface.clear(Color::hex(0x305878));
    surface.fill(Rect::new(10, 10, 90, 60), GOLD);
    surface.plot(Point::new(120, 35), Color::WHITE);
    surface.set_clip(Rect::new(160, 10, 240, 60));
    surface.fill_circle(Point::new(200, 35), 36, PINK);
    surface.set_clip(surface.rect());
    Ok(())
}

fn lines(surface: &mut Surface) -> Result<()> {
    surface.line(Point::new(10, 60), Point::new(80, 10), GOLD);
    let zigzag = [(100, 60), (125, 10), (150, 50), (175, 25), (240, 60)];
    surface.polyline(&zigzag.map(Point::from), PINK);
    Ok(())
}

fn shapes(surface: &mut Surface) -> Result<()> {
    let area = Rect::new(10, 10, 70, 60);
    surface.fill(area, PINK);
    surface.rectangle(area, GOLD);
    surface.fill_circle(Point::new(120, 35), 25, PINK);
    surface.circle(Point::new(120, 35), 25, GOLD);
    let arrow = [(170, 60), (205, 8), (240, 60), (205, 44)].map(Point::from);
    surface.fill_polygon(&arrow, PINK);
    surface.polygon(&arrow, GOLD);
    Ok(())
}

fn translucent(surface: &mut Surface) -> Result<()> {
    surface.fill(Rect::new(0, 25, 250, 45), GOLD);
    let glass = PINK.with_opacity(160);
    surface.fill_circle(Point::new(45, 35), 30, glass);
    surface.fill_circle(Point::new(125, 35), 30, glass.blend(Blend::Add));
    surface.fill_circle(Point::new(205, 35), 30, glass.blend(Blend::Multiply));
    Ok(())
}

fn closures(surface: &mut Surface) -> Result<()> {
    let gradient = |at: Point, _| GOLD.mix(PINK, (at.y * 3) as u8);
    surface.fill(Rect::new(10, 10, 80, 60), gradient);
    let chequer = |at: Point, old| if (at.x / 5 + at.y / 5) % 2 == 0 { GOLD } else { old };
    surface.fill_circle(Point::new(125, 35), 28, chequer);
    let negative = |_, old: Color| Color::new(!old.r, !old.g, !old.b);
    surface.fill(Rect::new(125, 20, 240, 50), negative);
    Ok(())
}

fn text(surface: &mut Surface) -> Result<()> {
    surface.text(Point::new(10, 6), "System", Font::System, GOLD);
    surface.text(Point::new(10, 26), "Regular, déjà vu", Font::Regular, GOLD);
    surface.text(Point::new(10, 46), "Small", Font::Small, GOLD);
    let width = Font::System.measure("Big").width * 4;
    surface.text_scaled(Point::new(240 - width, 2), "Big", Font::System, PINK, 4);
    Ok(())
}

fn fonts(surface: &mut Surface) -> Result<()> {
    let sheet: Sprite = Sprite::load("assets/font.png", Color::BLACK.into())?;
    let characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?'-";
    let font = BitmapFont::new(&sheet, Size::new(8, 8), characters)?;
    surface.text(Point::new(10, 18), "FIXED WIDTH, 1980!", &font, GOLD);
    let font = font.proportional(1);
    surface.text(Point::new(10, 42), "It’s proportional, 1990!", &font, PINK);
    Ok(())
}

fn colored_text(surface: &mut Surface) -> Result<()> {
    let sheet = Picture::load("assets/marked-font.png")?;
    let characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?'-";
    let font = BitmapFont::marked(&sheet, characters, None, ColorKey::default())?;

    surface.text(Point::new(12, 10), "GAME OVER", &font, Color::BLACK.with_opacity(120));
    let words = font.sprite("GAME OVER")?;
    surface.draw(&words, Point::new(10, 8));
    surface.draw_styled(&words, Point::new(130, 8), Style::new().tint(PINK).opacity(160));
    surface.draw_stretched(&words, Rect::at(Point::new(10, 28), words.size() * 3));
    Ok(())
}

fn dialogue(surface: &mut Surface) -> Result<()> {
    let font = Font::Regular;
    let lines = font.wrap("It is too dark to go on. Take this lamp, and keep to the path.", 150);
    let size = font.measure(&lines.join("\n"));
    let area = Rect::at(surface.rect().center() - Rect::from(size).center(), size);
    surface.fill(area.grown(6), Color::BLACK);
    surface.rectangle(area.grown(6), GOLD);
    for (line, row) in lines.into_iter().zip(0..) {
        let indent = (size.width - font.measure(line).width) / 2;
        let at = area.top_left() + Point::new(indent, row * font.line_height());
        surface.text(at, line, font, Color::WHITE);
    }
    Ok(())
}

fn sprites(surface: &mut Surface) -> Result<()> {
    let fish: Sprite = Sprite::load("assets/fish.png", ColorKey::default())?;
    surface.draw(&fish, Point::new(10, 30));
    surface.draw(&fish.frame(Rect::new(8, 0, 16, 7)), Point::new(40, 30));
    surface.draw_stretched(&fish, Rect::new(60, 10, 140, 60));
    let blue_fish = fish.recolored(|old| Color::new(old.b, old.g, old.r));
    surface.draw_stretched(&blue_fish, Rect::at(Point::new(160, 18), fish.size() * 5));
    Ok(())
}

fn transforms(surface: &mut Surface) -> Result<()> {
    let fish: Sprite = Sprite::load("assets/fish.png", ColorKey::default())?;
    let large = Transform::new(fish.size()).about(Vec2::new(8.0, 3.5)).scale(4.0, 4.0);
    for (x, transform) in [(45, large), (125, large.mirror_x()), (205, large.rotate(-40.0))] {
        surface.draw_styled(&fish, Point::new(x, 35), Style::new().transform(transform));
    }
    Ok(())
}

fn styles(surface: &mut Surface) -> Result<()> {
    let ship: Sprite = Sprite::load("assets/circlecol1.bmp", ColorKey::default())?;
    let small = Style::new().transform(Transform::new(ship.size()).scale(0.45, 0.45));
    surface.fill(Rect::new(0, 35, 250, 50), GOLD);
    surface.draw_styled(&ship, Point::new(2, 12), small.opacity(128));
    surface.draw_styled(&ship, Point::new(52, 12), small.tint(PINK));
    surface.draw_styled(&ship, Point::new(102, 12), small.flash(Color::WHITE, 255));
    surface.draw_styled(&ship, Point::new(152, 12), small.blend(Blend::Add));
    surface.draw_styled(&ship, Point::new(202, 12), small.blend(Blend::Multiply));
    Ok(())
}

fn glow() -> Result<AlphaSprite> {
    let size = Size::new(64, 64);
    let alpha = |at: Point| (255.0 - 8.0 * Vec2::from(at - Point::new(32, 32)).length()) as u8;
    let rgba = Rect::from(size).points().flat_map(|at| [255, 255, 255, alpha(at)]);
    let glow = AlphaSprite::new(&Picture::from_rgba(size, rgba.collect())?);
    Ok(glow)
}

fn soft(surface: &mut Surface) -> Result<()> {
    let glow = glow()?;
    surface.draw_styled(&glow, Point::new(20, 3), Style::new());
    for (x, color) in [(120, Color::RED), (142, Color::GREEN), (164, Color::BLUE)] {
        surface.draw_styled(&glow, Point::new(x, 3), Style::new().tint(color).blend(Blend::Add));
    }
    Ok(())
}

fn lights(surface: &mut Surface) -> Result<()> {
    let glow = glow()?;
    let is_mortar = |at: Point| at.y % 8 == 0 || (at.x + at.y / 8 * 8) % 16 == 0;
    surface.clear(|at: Point, _| Color::hex(if is_mortar(at) { 0x707070 } else { 0xF0E8E0 }));

    let mut lights = Surface::new(surface.size())?;
    lights.clear(Color::hex(0x202038));
    for (x, color) in [(15, GOLD), (105, PINK), (145, Color::hex(0x40C0FF))] {
        lights.draw_styled(&glow, Point::new(x, 3), Style::new().tint(color).blend(Blend::Add));
    }
    surface.draw_styled(&lights, Point::ZERO, Style::new().blend(Blend::Multiply));
    Ok(())
}

fn blits(surface: &mut Surface) -> Result<()> {
    let mut tile = Surface::new(Size::new(50, 50))?;
    tile.fill_circle(Point::new(25, 25), 20, GOLD);
    surface.blit(&tile, tile.rect(), Point::new(10, 10));
    surface.blit_keyed(&tile, tile.rect(), Point::new(70, 10), Color::BLACK);
    surface.blit_within(Rect::new(10, 10, 120, 35), Point::new(130, 22));
    Ok(())
}

fn palettes(surface: &mut Surface) -> Result<()> {
    let picture = Picture::load("assets/fish.png")?;
    let mut palette = picture.palette().cloned().unwrap_or(Palette::new(&[])?);
    let fish = palette.sprite(&picture, ColorKey::default());

    let mut indices = Surface::<Indexed8>::new(Size::new(80, 70))?;
    indices.fill(Rect::new(0, 40, 80, 70), |at: Point, _| 4 + (at.y % 16) as u8);
    let leaping = Transform::new(fish.size()).scale(3.0, 3.0).rotate(-30.0);
    indices.draw_transformed(&fish, Point::new(12, 4), leaping);
    for x in [0, 85, 170] {
        surface.blit_indexed(&indices, indices.rect(), Point::new(x, 0), &palette);
        palette[4..20].rotate_right(5);
    }
    Ok(())
}

fn fill_diamond<D: Depth>(on: &mut Surface<D>, at: Point, reach: i32, paint: impl Paint<D> + Copy) {
    let visible = Rect::at(at, Size::new(1, 1)).grown(reach).intersection(on.clip());
    for y in visible.top..visible.bottom {
        let half = reach - (y - at.y).abs();
        let right = at.x.saturating_add(half).saturating_add(1);
        let row = Rect::new(at.x.saturating_sub(half), y, right, y + 1);
        on.fill(row, paint);
    }
}

fn primitive(surface: &mut Surface) -> Result<()> {
    fill_diamond(surface, Point::new(105, 35), 30, GOLD);
    fill_diamond(surface, Point::new(140, 35), 45, PINK.with_opacity(160));
    Ok(())
}
