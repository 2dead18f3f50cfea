//! One keyed blit in slow motion: `cargo run --release --example blit`
//!
//! The engine's own loop copies the ship to the sky, and a clip of one pixel lets it draw only one
//! pixel at a time. So if you edit `copy_keyed` in src/engine/blit.rs, you see the change here. The
//! ship hangs over the sky's right edge, so its right wing is clipped.

use retroblit::{
    Color, ColorKey, Font, Format, Key, Picture, Point, Rect, Result, Rgb565, Size, Sprite,
    Surface, Window,
};

const KEY: Color = Color::BLACK;
const SKY: Color = Color::hex(0x3070C8);
const SKY_SIZE: Size = Size::new(120, 116);
/// Where the ship's top left lands on the sky.
const AT: Point = Point::new(36, 8);
const ZOOM: i32 = 3;
const PIXELS_A_FRAME: usize = 12;
const ENGINE_SOURCE: &str = include_str!("../src/engine/blit.rs");

fn main() -> Result<()> {
    let ship = Surface::from(&Picture::from_bytes(include_bytes!("../assets/circlecol1.bmp"))?);
    let mut sky: Surface<Rgb565> = Surface::new(SKY_SIZE)?;
    // Clipping comes first, so the loop visits only the pixels that land on the sky.
    let visible = Rect::at(AT, ship.size()).intersection(sky.rect());
    let mut pixels = visible.points();
    let mut current = AT;
    sky.clear(SKY);

    let mut frame: Surface<Rgb565> = Surface::new(Size::new(740, 600))?;
    let mut window = Window::open("retroblit: a blit in slow motion", frame.size(), 1)?;
    let mut is_paused = false;
    while let Some(input) = window.next_frame() {
        if input.pressed(Key::Escape) {
            break;
        }
        if input.pressed(Key::Enter) {
            sky.clear(SKY);
            pixels = visible.points();
        }
        is_paused ^= input.pressed(Key::Space);
        let count = if is_paused { usize::from(input.typed(Key::Right)) } else { PIXELS_A_FRAME };

        for at in pixels.by_ref().take(count) {
            sky.set_clip(Rect::at(at, Size::new(1, 1)));
            sky.with_plain_loops(|sky| sky.blit_keyed(&ship, ship.rect(), AT, KEY));
            sky.set_clip(sky.rect());
            current = at;
        }

        explain(&mut frame, &ship, &sky, current);
        window.present(&frame)?;
    }
    Ok(())
}

/// Shows both surfaces, and says what happened at the pixel `at` of the sky.
fn explain(frame: &mut Surface<Rgb565>, ship: &Surface<Rgb565>, sky: &Surface<Rgb565>, at: Point) {
    frame.clear(Color::hex(0x282C34));
    show(frame, Point::new(16, 32), "Source", ship, at - AT);
    show(frame, Point::new(364, 32), "Target", sky, at);
    let source = ship.get(at - AT).unwrap_or(KEY);
    let is_key = if source == KEY { "is the colour key" } else { "is not the key" };
    let outcome = match sky.get(at) {
        Some(color) if color != Rgb565::unpack(Rgb565::pack(SKY)) => format!("is now #{color}"),
        _ => "is left alone".into(),
    };
    let verdict = format!("The source pixel, #{source}, {is_key}. The target pixel {outcome}.");
    frame.text(Point::new(16, 420), &verdict, Font::System, Color::WHITE);
    frame.text(Point::new(16, 446), &engines_loop(), Font::Regular, Color::hex(0xFFD840));
    let keys = "Space: pause    Right arrow: one pixel, when paused    Enter: again    Esc: quit";
    frame.text(Point::new(16, 578), keys, Font::Regular, Color::hex(0xA0A8B0));
}

/// The text of the loop that is running.
fn engines_loop() -> String {
    let function = ENGINE_SOURCE.lines().skip_while(|line| !line.contains("fn copy_keyed"));
    let lines = function.skip_while(|line| !line.contains("for ")).take_while(|&it| it != "    }");
    format!("In src/engine/blit.rs:\n{}", Vec::from_iter(lines).join("\n"))
}

/// Draws a surface enlarged, with one pixel marked, and that pixel's place in memory.
fn show(
    frame: &mut Surface<Rgb565>,
    corner: Point,
    name: &str,
    surface: &Surface<Rgb565>,
    at: Point,
) {
    let whole = Sprite::new(&Picture::from(surface), ColorKey::None);
    frame.draw_stretched(&whole, Rect::at(corner, surface.size() * ZOOM));
    let marked = Rect::at(corner + at * ZOOM, Size::new(ZOOM, ZOOM));
    frame.rectangle(marked.grown(3), Color::hex(0xFFD840));

    let pitch = surface.size().width;
    let index = at.y * pitch + at.x;
    let sum = format!("y * pitch + x = {} * {pitch} + {} = {index}", at.y, at.x);
    let heading = format!("{name}, {}", surface.size());
    frame.text(Point::new(corner.x, 10), &heading, Font::System, Color::WHITE);
    frame.text(Point::new(corner.x, 392), &sum, Font::System, Color::WHITE);
}
