//! The blends against real-number arithmetic. clipping.rs has where they draw.

use crate::common::point;
use retroblit::{
    AlphaSprite, Blend, Color, ColorKey, Format, Picture, Point, Rect, Rgb565, Size, Sprite, Style,
    Surface, Xrgb8888,
};

fn channels(color: Color) -> [f64; 3] {
    [color.r, color.g, color.b].map(f64::from)
}

/// The largest gap between two neighbouring values of each channel.
fn step<F: Format>() -> [f64; 3] {
    if size_of::<F::Pixel>() == 2 { [9.0, 5.0, 9.0] } else { [1.0; 3] }
}

fn noise<F: Format>(size: Size) -> Surface<F> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut surface = Surface::new(size).unwrap();
    surface.pixels_mut().fill_with(|| F::pack(Color::hex(random.u32(..))));
    surface
}

/// `source` gives the colour and alpha that were laid on each pixel.
fn assert_blended<F: Format>(
    [before, after]: [&Surface<F>; 2],
    blend: Blend,
    source: impl Fn(Point) -> (Color, u8),
) {
    for at in before.rect().points() {
        let (color, alpha) = source(at);
        let old = before.get(at).unwrap();
        let new = after.get(at).unwrap();
        match (alpha, blend) {
            (0, _) => assert_eq!(new, old),
            (255, Blend::Over) => assert_eq!(F::pack(new), F::pack(color)),
            _ => {}
        }
        let share = f64::from(alpha) / 255.0;
        let kept = if blend == Blend::Over { 1.0 - share } else { 1.0 };
        for n in 0..3 {
            let real = (channels(old)[n] * kept + channels(color)[n] * share).min(255.0);
            let error = (channels(new)[n] - real).abs();
            assert!(error <= step::<F>()[n], "{blend:?}: {color} at {alpha} on {old} gave {new}");
        }
    }
}

/// Wholly on a surface, where strips are used, and over its edge, where they are not.
fn check_sprite<F: Format>(picture: &Picture) {
    let sprite = AlphaSprite::<F>::new(picture);
    let before = noise::<F>(Rect::from(sprite.size()).grown(3).size());
    for blend in [Blend::Over, Blend::Add] {
        for corner in [point(3, 1), point(-1, 1)] {
            let mut after = before.clone();
            after.draw_styled(&sprite, corner, Style::new().blend(blend));
            let source = |at| picture.get(at - corner).unwrap_or_default();
            assert_blended([&before, &after], blend, source);
        }
    }
}

#[test]
fn every_alpha_is_within_a_step_of_the_real_result() {
    for width in [1, 7, 256] {
        let size = Size::new(width, 256);
        let pixel = |at: Point| [at.x, 255 - at.x, at.x * 37 + at.y, at.y].map(|n| n as u8);
        let picture = Picture::from_rgba(size, Rect::from(size).points().flat_map(pixel).collect());
        check_sprite::<Rgb565>(picture.as_ref().unwrap());
        check_sprite::<Xrgb8888>(picture.as_ref().unwrap());
    }
}

#[test]
fn every_opacity_is_within_a_step_of_the_real_result() {
    fn check<F: Format>(width: i32) {
        let before = noise::<F>(Size::new(width, 20));
        for opacity in 0..=255_u8 {
            let color = Color::hex(u32::from(opacity).wrapping_mul(0x9E37_79B9));
            let mut after = before.clone();
            after.clear(color.with_opacity(opacity));
            assert_blended([&before, &after], Blend::Over, |_| (color, opacity));

            after.clear(color);
            let sprite = Sprite::new(&Picture::from(&after), ColorKey::None);
            let mut after = before.clone();
            after.draw_styled(&sprite, Point::ZERO, Style::new().opacity(opacity));
            assert_blended([&before, &after], Blend::Over, |at| (sprite.get(at).unwrap(), opacity));
        }
    }
    for width in [3, 37] {
        check::<Rgb565>(width);
        check::<Xrgb8888>(width);
    }
}

#[test]
fn a_repeated_fill_reaches_its_color_at_any_opacity() {
    fn check<F: Format>(width: i32, color: Color, opacity: u8) {
        let mut surface = noise::<F>(Size::new(width, 3));
        surface.plot(point(0, 0), Color::WHITE);
        surface.plot(point(0, 1), Color::BLACK);
        for _ in 0..255 {
            surface.clear(color.with_opacity(opacity));
        }
        assert!(
            surface.pixels().iter().all(|&pixel| pixel == F::pack(color)),
            "{color}, {opacity}"
        );
    }
    for color in [Color::BLACK, Color::WHITE, Color::hex(0x07_83_F9)] {
        for opacity in [1, 2, 8, 100, 254] {
            for width in [3, 37] {
                check::<Rgb565>(width, color, opacity);
                check::<Xrgb8888>(width, color, opacity);
            }
        }
    }
}

#[test]
#[ignore = "reads $RETROBLIT_OUTSIDE"]
fn every_frame_of_a_real_sheet_draws_as_it_was_painted() {
    let sheet = Picture::load(crate::common::outside("sprites/sheet.png")).unwrap();
    let atlas = std::fs::read_to_string(crate::common::outside("sprites/sheet.xml")).unwrap();
    let frames: Vec<&str> = atlas.lines().filter(|line| line.contains("<SubTexture")).collect();
    assert_eq!(frames.len(), 294);
    for line in frames {
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| {
            let (_, rest) = line.split_once(&format!(" {name}=\"")).unwrap();
            rest.split_once('"').unwrap().0.parse().unwrap()
        });
        let frame = sheet.frame(Rect::at(point(x, y), Size::new(width, height)));
        check_sprite::<Rgb565>(&frame);
        check_sprite::<Xrgb8888>(&frame);

        let mut surface = noise::<Rgb565>(frame.size());
        surface.draw_styled(&AlphaSprite::new(&frame), Point::ZERO, Style::new());
        assert_ne!(surface, noise(frame.size()), "nothing shows of {line}");
    }
}

#[test]
fn white_fades_to_black_through_greys_at_16_bits() {
    for opacity in [1, 8, 30] {
        let mut surface = Surface::<Rgb565>::new(Size::new(20, 1)).unwrap();
        surface.clear(Color::WHITE);
        for _ in 0..600 {
            surface.clear(Color::BLACK.with_opacity(opacity));
            let color = surface.get(Point::ZERO).unwrap();
            assert!(color.r.abs_diff(color.g) <= 16, "{color} at opacity {opacity}");
        }
        assert_eq!(surface.get(Point::ZERO), Some(Color::BLACK));
    }
}
