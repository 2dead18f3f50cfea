//! Every drawing call that has a fast loop gives the same pixels with that loop as without it.

use std::cell::Cell;

use fastrand::Rng;
use fearless_simd::Level;

use crate::*;

thread_local! {
    /// The instruction set that the fast loops use on this thread.
    pub static LEVEL: Cell<Level> = Cell::new(Level::new());
}

/// Every instruction set that this processor can run, and not only its best.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
    }
    levels
}

/// Random colours, in runs that are transparent, opaque, or of any alpha.
fn random_picture(random: &mut Rng, size: Size) -> Picture {
    let bytes = 4 * (size.width * size.height) as usize;
    let mut rgba = Vec::new();
    while rgba.len() < bytes {
        let alphas = random.choice([0..=0, 255..=255, 0..=255]).unwrap();
        for _ in 0..random.usize(1..70) {
            rgba.extend([random.u8(..), random.u8(..), random.u8(..), random.u8(alphas.clone())]);
        }
    }
    rgba.truncate(bytes);
    Picture::from_rgba(size, rgba).unwrap()
}

/// Makes each call with random arguments, on a surface of random size and contents.
fn compare_plain_and_fast<F: Format>(seed: u64) {
    let random = &mut Rng::with_seed(seed);
    let size = Size::new(random.i32(1..600), random.i32(1..24));
    let mut background = Surface::<F>::from(&random_picture(random, size));
    let near = Rect::from(size).grown(if seed % 5 == 4 { 60 } else { 8 });
    let mut point =
        || Point::new(random.i32(near.left..near.right), random.i32(near.top..near.bottom));
    let points: Vec<Point> = (0..3 + seed % 30).map(|_| point()).collect();
    let at = point();
    let [area, clip] = [(); 2].map(|()| crate::geometry::polygon::bounds(&[point(), point()]));
    if seed.is_multiple_of(3) {
        background.set_clip(clip);
    }
    let width = random.choice([20, 140, 700]).unwrap();
    let art_size = Size::new(random.i32(0..width), random.i32(0..6));
    let art = random_picture(random, art_size);
    let sprite = Sprite::<F>::new(&art, ColorKey::None);
    let soft = AlphaSprite::new(&art);
    let opaque = Surface::from(&art);
    let key = sprite.surface.get(Point::ZERO).unwrap_or_default();
    let color = Color::hex(random.u32(..));
    let opacity = random.u8(..);
    let radius = random.i32(-1..width);
    let rim = at + Point::new(0, radius);
    let turn = Transform::new(art_size).scale(random.f64() * 2.0, 3.0).rotate(random.f64() * 360.0);

    let pivot = Vec2::new(random.f64() * 9.0, random.f64() * 4.0);
    let scale = random.choice([1.0, -1.0, 2.0, -0.4, 7.3]).unwrap();
    let upright =
        Transform::new(random.choice([art_size, Size::new(30, 9)]).unwrap()).scale(scale, -2.0);
    let opacity = random.choice([opacity, opacity, 0, 255]).unwrap();
    let blend = random.choice([Blend::Over, Blend::Add, Blend::Multiply]).unwrap();
    let any_tint = Color::hex(random.u32(..));
    let tint = random.choice([Color::WHITE, Color::WHITE, any_tint]).unwrap();
    let any_amount = random.u8(..);
    let amount = random.choice([0, 0, 0, 255, any_amount]).unwrap();
    let style = Style::new().opacity(opacity).blend(blend).tint(tint).flash(color, amount);
    let glass = color.with_opacity(opacity).blend(blend);
    let transform = random.choice([None, Some(turn), Some(upright)]).unwrap();
    let transform = transform.map(|it| if random.bool() { it.about(pivot) } else { it });
    let style = transform.map_or(style, |transform| style.transform(transform));

    let check = |call: &str, draw: &dyn Fn(&mut Surface<F>)| {
        let mut plain = background.clone();
        plain.with_plain_loops(draw);
        for level in levels() {
            LEVEL.set(level);
            let mut fast = background.clone();
            draw(&mut fast);
            assert!(fast == plain, "{call}: seed {seed}, {:?}, {level:?}", F::default());
        }
    };
    check("clear", &|on| on.clear(color));
    check("clear to black", &|on| on.clear(Color::BLACK));
    check("fill", &|on| on.fill(Rect { left: 0, right: size.width, ..area }, color));
    check("a translucent fill", &|on| on.fill(area, glass));
    check("blit_keyed", &|on| on.blit_keyed(&sprite.surface, art_size.into(), at, key));
    check("draw", &|on| on.draw(&sprite, at));
    check("faded", &|on| on.draw_styled(&sprite, at, Style::new().opacity(opacity)));
    check("draw_stretched", &|on| on.draw_stretched(&sprite, area));
    check("turned", &|on| on.draw_styled(&sprite, at, Style::new().transform(turn)));
    check("blend over", &|on| on.draw_styled(&soft, at, Style::new()));
    check("blend add", &|on| on.draw_styled(&soft, at, Style::new().blend(Blend::Add)));
    check("draw_styled, keyed", &|on| on.draw_styled(&sprite, at, style));
    check("draw_styled, with alpha", &|on| on.draw_styled(&soft, at, style));
    check("draw_styled, a surface", &|on| on.draw_styled(&opaque, at, style));
    check("a surface, blended", &|on| on.draw_styled(&opaque, at, Style::new().blend(blend)));
    check("fill_circle", &|on| on.fill_circle(rim, radius, color));
    check("fill_polygon", &|on| on.fill_polygon(&points, color));
    check("a translucent disc", &|on| on.fill_circle(rim, radius, glass));
    check("a translucent polygon", &|on| on.fill_polygon(&points, glass));
    check("polygon", &|on| on.polygon(&points, glass));
    check("polyline", &|on| on.polyline(&points, color));
    check("a translucent polyline", &|on| on.polyline(&points[..seed as usize % 4], glass));
    check("a long translucent polyline", &|on| on.polyline(&points, glass));
    check("line", &|on| on.line(points[0], points[1], color));
    check("a translucent line", &|on| on.line(points[0], points[1], glass));
    check("circle", &|on| on.circle(rim, radius, color));
    check("a translucent circle", &|on| on.circle(at, radius % 20, glass));
    check("rectangle", &|on| on.rectangle(area, glass));
    check("blit", &|on| on.blit(&sprite.surface, art_size.into(), at));
    check("blit_within", &|on| on.blit_within(area, at));
    let pattern = |at: Point, old: Color| Color::new(at.x as u8, at.y as u8, !old.b);
    check("a fill by closure", &|on| on.fill(area, pattern));
    check("a disc by closure", &|on| on.fill_circle(rim, radius, pattern));
    check("text by closure", &|on| on.text(at, "Ship ahoy", Font::Small, pattern));
    check("text_scaled", &|on| on.text_scaled(at, "Ship\nahoy", Font::Small, glass, 3));
    check("text", &|on| on.text(at, "Ship ahoy,\nÿ!", Font::Small, color));
    if let Ok(font) = BitmapFont::new(&sprite, Size::new(radius % 21, 3), "abc") {
        let font = if seed.is_multiple_of(2) { font.proportional(opacity % 3) } else { font };
        let text = "ab c\n\n\tcab";
        let [mut plain, mut fast] = [background.clone(), background.clone()];
        plain.draw(&font.plain_sprite(text).unwrap(), at);
        fast.draw(&font.sprite(text).unwrap(), at);
        assert!(fast == plain, "a sprite of text: seed {seed}");
    }
    check("text in the system font", &|on| on.text(at, "Ship ahoy", Font::System, color));
}

#[test]
fn every_fast_loop_gives_the_plain_loops_pixels() {
    for seed in 0..3_000 {
        compare_plain_and_fast::<Rgb565>(seed);
        compare_plain_and_fast::<Xrgb8888>(seed);
    }
}

/// A sprite is given the cache of another, so that the pixel shows which loop drew it.
#[test]
fn the_plain_loops_run_when_asked_for_and_only_then() {
    let [mut red, blue] = [Color::RED, Color::BLUE].map(|color| {
        let mut art = Surface::new(Size::new(64, 1)).unwrap();
        art.clear(color);
        Sprite::from_surface(art, Color::BLACK)
    });
    red.cache = blue.cache;
    let mut surface = Surface::<Rgb565>::new(Size::new(64, 2)).unwrap();
    let clone = surface.with_plain_loops(|surface| {
        surface.draw(&red, Point::ZERO);
        surface.clone()
    });
    for mut surface in [surface, clone] {
        assert_eq!(surface.get(Point::ZERO), Some(Color::RED));
        surface.draw(&red, Point::ZERO);
        assert_eq!(surface.get(Point::ZERO), Some(Color::BLUE));
    }
}

#[test]
fn widening_is_right_for_every_pixel_and_length() {
    let every_pixel: Vec<u16> = (0..=u16::MAX).collect();
    let short_rows = (0..130).map(|length| &every_pixel[length * 499..][..length]);
    for pixels in short_rows.chain([&every_pixel[..]]) {
        let expected = pixels.iter().map(|&pixel| Xrgb8888::pack(Rgb565::unpack(pixel)));
        let expected: Vec<u32> = expected.chain([1; 40]).collect();
        for level in levels() {
            LEVEL.set(level);
            let mut wide = vec![1; expected.len()];
            Rgb565::widen(pixels, &mut wide);
            assert!(wide == expected, "{level:?}, {} pixels", pixels.len());
        }
    }
}
