//! `draw_styled` against a model in real numbers, and pivots shared by sprites and outlines.

use fastrand::Rng;
use retroblit::*;

use crate::common::{boxed, point};

const SCREEN: Size = Size::new(70, 50);

fn noise(random: &mut Rng, size: Size) -> Picture {
    let mut pixel = || {
        let any_alpha = random.u8(..);
        let alpha = random.choice([0, 255, any_alpha]).unwrap();
        [random.u8(..), random.u8(..), random.u8(..), alpha]
    };
    Picture::from_rgba(size, Rect::from(size).points().flat_map(|_| pixel()).collect()).unwrap()
}

fn channels(color: Color) -> [f64; 3] {
    [color.r, color.g, color.b].map(f64::from)
}

fn check_against_the_model<F: Format>(seed: u64) {
    let random = &mut Rng::with_seed(seed);
    let size = Size::new(random.i32(1..40), random.i32(1..30));
    let art = noise(random, size);
    let mut before = Surface::<F>::from(&noise(random, SCREEN));
    before.set_clip(Rect::new(random.i32(0..9), random.i32(0..9), random.i32(40..70), 45));
    let at = point(random.i32(-10..80), random.i32(-10..60));
    let pivot = Vec2::new(random.f64() * 50.0 - 5.0, random.f64() * 40.0 - 5.0);
    let [scale_x, scale_y] = [(); 2].map(|()| random.choice([1.0, -1.0, 0.6, 2.0, -3.3]).unwrap());
    let any_angle = random.f64() * 360.0;
    let degrees: f64 = random.choice([0.0, 90.0, any_angle, any_angle]).unwrap();
    let any_opacity = random.u8(..);
    let opacity = random.choice([255, any_opacity]).unwrap();
    let blend = random.choice([Blend::Over, Blend::Add, Blend::Multiply]).unwrap();
    let [any_tint, flash] = [(); 2].map(|()| Color::hex(random.u32(..)));
    let tint = random.choice([Color::WHITE, any_tint]).unwrap();
    let any_amount = random.u8(..);
    let amount = random.choice([0, 0, 255, any_amount]).unwrap();
    let transform = Transform::new(size).scale(scale_x, scale_y).about(pivot).rotate(degrees);
    let style = Style::new().transform(transform).opacity(opacity).blend(blend);
    let style = style.tint(tint).flash(flash, amount);

    let keyed = Sprite::<F>::new(&art, ColorKey::None);
    let opaque = Surface::<F>::from(&art);
    let kind = random.usize(..3);
    let mut after = before.clone();
    match kind {
        0 => after.draw_styled(&keyed, at, style),
        1 => after.draw_styled(&opaque, at, style),
        _ => after.draw_styled(&AlphaSprite::new(&art), at, style),
    }

    let lands_on = Vec2::from(at) + pivot - Vec2::from(pivot.floor());
    let (sin, cos) = degrees.to_radians().sin_cos();
    let allowed = if size_of::<F::Pixel>() == 2 { [9.0, 5.0, 9.0] } else { [2.0; 3] };
    for pixel in before.rect().points() {
        let Vec2 { x, y } = Vec2::from(pixel) + Vec2::new(0.5, 0.5) - lands_on;
        let source =
            pivot + Vec2::new((x * cos + y * sin) / scale_x, (y * cos - x * sin) / scale_y);
        let doubt = Vec2::new(1e-4, 1e-4);
        if (source - doubt).floor() != (source + doubt).floor() {
            continue;
        }
        let laid = match kind {
            0 => keyed.get(source.floor()).map(|color| (color, 255)),
            1 => art.get(source.floor()).map(|(color, _)| (F::unpack(F::pack(color)), 255)),
            _ => art.get(source.floor()),
        };
        let (color, alpha) = laid.filter(|_| before.clip().contains(pixel)).unwrap_or_default();
        let [old, new] = [&before, &after].map(|surface| surface.get(pixel).unwrap());
        assert!(alpha > 0 || new == old, "seed {seed}, {pixel}");
        let share = f64::from(alpha) / 255.0 * f64::from(opacity) / 255.0;
        for (n, allowed) in allowed.into_iter().enumerate() {
            let tinted = channels(color)[n] * channels(tint)[n] / 255.0;
            let own = tinted + (channels(flash)[n] - tinted) * f64::from(amount) / 255.0;
            let under = channels(old)[n];
            let real = match blend {
                Blend::Over => under + (own - under) * share,
                Blend::Add => (under + own * share).min(255.0),
                Blend::Multiply => under + (under * own / 255.0 - under) * share,
            };
            assert!((channels(new)[n] - real).abs() <= allowed, "seed {seed}, {pixel}");
        }
    }
}

#[test]
fn any_style_is_within_rounding_of_the_real_result() {
    for seed in 0..1500 {
        check_against_the_model::<Rgb565>(seed);
        check_against_the_model::<Xrgb8888>(seed);
    }
}

#[test]
fn any_position_and_transform_is_safe_and_clipping_moves_no_pixel() {
    let random = &mut Rng::with_seed(1);
    let sprite = AlphaSprite::<Rgb565>::new(&noise(random, Size::new(9, 7)));
    let numbers = [0.0, 1.0, -1.0, 3.5, 40.0, 1e-9, 1e7, -2e9, 1e300, f64::INFINITY, f64::NAN];
    let places = [i32::MIN, -2_000_000_000, -3, 20, 2_000_000_000, i32::MAX];
    let mut shown = 0;
    for _ in 0..20_000 {
        let mut number = || {
            let reach = random.choice([5, numbers.len()]).unwrap();
            numbers[random.usize(..reach)]
        };
        let scaled = Transform::new(sprite.size()).scale(number(), number()).rotate(number());
        let pivoted = scaled.about(Vec2::new(number(), number()));
        let style = Style::new().transform(random.choice([scaled, pivoted]).unwrap());
        let mut place = || if random.bool() { 9 } else { random.choice(places).unwrap() };
        let at = point(place(), place());
        let blank = Surface::new(Size::new(24, 24)).unwrap();
        let (mut whole, mut in_parts) = (blank.clone(), blank.clone());
        whole.with_plain_loops(|surface| surface.draw_styled(&sprite, at, style));
        for part in [Rect::new(0, 0, 24, 11), Rect::new(0, 11, 5, 24), Rect::new(5, 11, 24, 24)] {
            in_parts.set_clip(part);
            in_parts.draw_styled(&sprite, at, style);
        }
        assert!(whole.pixels() == in_parts.pixels(), "{style:?} at {at}");
        shown += usize::from(whole != blank);
    }
    assert!(shown > 500, "only {shown} drew anything");
}

#[test]
fn a_pivot_far_from_the_picture_still_places_it() {
    let sprite = Sprite::<Rgb565>::new(&noise(&mut Rng::with_seed(1), SCREEN), ColorKey::None);
    let [mut near, mut far] = [(); 2].map(|()| Surface::new(SCREEN).unwrap());
    near.draw(&sprite, point(3, 2));
    let distant = Transform::new(SCREEN).about(Vec2::new(2e9, -2e9));
    far.draw_styled(&sprite, point(2_000_000_003, -1_999_999_998), Style::new().transform(distant));
    assert!(near == far);
}

#[test]
fn a_pivot_keeps_its_fraction_wherever_it_stands_among_the_steps() {
    let plain = Transform::new(Size::new(15, 15));
    let center = Vec2::new(7.5, 7.5);
    assert_eq!(plain.about(center).rotate(30.0), plain.rotate(30.0).about(center));
    assert_eq!(plain.about(center).rotate(30.0).apply(center), Vec2::new(0.5, 0.5));
    assert_eq!(plain.about(center).rotate(90.0).bounds(), Rect::new(-7, -7, 8, 8));
    assert_eq!(plain.about(Vec2::new(4.0, 15.0)).rotate(90.0).bounds(), Rect::new(0, -4, 15, 11));
    assert_eq!(plain.scale(2.0, 3.0).bounds(), Rect::new(0, 0, 30, 45));
    let error = boxed(0, 0, 1, 1).transformed(plain.about(center * f64::NAN)).unwrap_err();
    assert!(error.to_string().contains("pivot"), "{error}");
}

/// Half of these pivots put the centres of the result's pixels exactly between two of the sprite's.
#[test]
fn one_position_places_a_sprite_its_copies_and_its_outline() {
    let size = Size::new(11, 8);
    let art = noise(&mut Rng::with_seed(2), size);
    let sprite = Sprite::<Xrgb8888>::new(&art, ColorKey::None);
    let outline = Outline::trace(&Mask::from(&sprite), Detail::Tolerance(0.0)).unwrap();
    let at = point(35, 25);
    for quarters in Rect::new(-2, -2, 8, 8).points() {
        for (turns, scale) in (0..4).flat_map(|turns| [(turns, 1), (turns, -1), (turns, 2)]) {
            let transform = Transform::new(size)
                .about(Vec2::from(quarters) / 4.0)
                .scale(scale.into(), 1.0)
                .rotate(f64::from(90 * turns));
            let copy = sprite.transformed(transform).unwrap();
            let without_pivot =
                Transform::new(size).scale(scale.into(), 1.0).rotate(f64::from(90 * turns));
            assert!(copy == sprite.transformed(without_pivot).unwrap(), "{transform:?}");
            let picture =
                Sprite::<Xrgb8888>::new(&art.transformed(transform).unwrap(), ColorKey::None);
            assert!(picture == copy, "{transform:?}");

            let [mut direct, mut copied] = [(); 2].map(|()| Surface::new(SCREEN).unwrap());
            direct.draw_styled(&sprite, at, Style::new().transform(transform));
            copied.draw(&copy, at + transform.bounds().top_left());
            assert!(direct == copied, "{transform:?}");

            let drawn = Mask::from(&Sprite::from_surface(direct, Color::BLACK));
            let body = outline.transformed(transform).unwrap();
            let rings = body.rings().iter().map(|ring| ring.iter().map(|&corner| corner + at));
            let fit = drawn.fit(&Outline::from_rings(rings).unwrap());
            assert_eq!([fit.left_out, fit.taken_in], [0, 0], "{transform:?}");
        }
    }
}

#[test]
fn a_slight_turn_of_a_centred_sprite_changes_no_pixel() {
    for size in [Size::new(16, 16), Size::new(15, 16), Size::new(9, 21)] {
        let sprite = Sprite::<Rgb565>::new(&noise(&mut Rng::with_seed(3), size), ColorKey::None);
        let centered = |turn: Transform| {
            let mut surface = Surface::new(SCREEN).unwrap();
            let at = surface.rect().center() - Rect::from(turn.size()).center();
            surface.draw_styled(&sprite, at, Style::new().transform(turn));
            surface
        };
        let turned = |degrees: f64| {
            let plain = Transform::new(size);
            [
                plain.rotate(degrees),
                plain.rotate(40.0).rotate(degrees - 40.0),
                plain.scale(-3.0, 2.0).rotate(degrees),
                plain.rotate(degrees).scale(3.0, 2.0),
            ]
        };
        for upright in [0.0, 90.0, 180.0, 270.0] {
            let expected = turned(upright).map(centered);
            for tilt in [0.01, -0.01, 0.3] {
                assert!(turned(upright + tilt).map(centered) == expected, "{size}, {upright}");
            }
            assert!(centered(turned(upright + 1.0)[0]) == expected[0], "{size}, {upright}");
        }
    }
}

#[test]
fn a_turning_disc_keeps_its_center() {
    let size = Size::new(50, 50);
    for degrees in 0..360 {
        let turn = Transform::new(size).rotate(degrees.into());
        let corner = Vec2::from(-Rect::from(turn.size()).center());
        assert_eq!(corner + turn.apply(Vec2::new(25.0, 25.0)), Vec2::ZERO, "{degrees} degrees");
    }
}

#[test]
fn an_alpha_sprite_loads_cuts_and_makes_a_mask_as_a_sprite_does() {
    let sheet = noise(&mut Rng::with_seed(4), Size::new(25, 17));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.png");
    assert!(AlphaSprite::<Rgb565>::load(&path).unwrap_err().to_string().contains("sheet.png"));
    sheet.save(&path).unwrap();
    let soft: AlphaSprite = AlphaSprite::load(&path).unwrap();
    let frames = soft.frames(Size::new(8, 8));
    assert_eq!(frames.len(), 6);
    let fifth = sheet.frame(Rect::new(8, 8, 16, 16));
    assert_eq!(frames[4], AlphaSprite::new(&fifth));
    let half_opaque = Mask::from_fn(fifth.size(), |at| fifth.get(at).unwrap().1 >= 128).unwrap();
    assert_eq!(Mask::from(&frames[4]), half_opaque);
    assert_eq!(soft.frame(Rect::new(20, -9, i32::MAX, 3)).size(), Size::new(5, 3));
}

/// The docs of the blending calls give this limit of 565, and 32 bits as its cure.
#[test]
fn faint_layers_turn_green_only_at_16_bits() {
    fn layered<F: Format>() -> Color {
        let mist = Picture::from_rgba(Size::new(1, 1), vec![255, 255, 255, 8]).unwrap();
        let mut surface = Surface::<F>::new(mist.size()).unwrap();
        surface.clear(Color::hex(0x404040));
        for _ in 0..20 {
            surface.draw_styled(&AlphaSprite::new(&mist), Point::ZERO, Style::new());
        }
        surface.get(Point::ZERO).unwrap()
    }
    assert_eq!(layered::<Rgb565>(), Color::hex(0x529252));
    assert_eq!(layered::<Xrgb8888>(), Color::hex(0x999999));
}

#[test]
fn one_transform_serves_sprites_of_any_size() {
    let art = noise(&mut Rng::with_seed(3), Size::new(15, 16));
    let sprite: Sprite = Sprite::new(&art, ColorKey::None);
    for made_for in [Size::new(8, 8), Size::new(32, 32)] {
        let mirror = Transform::new(made_for).mirror_x();
        let mut surface = Surface::new(SCREEN).unwrap();
        surface.draw_styled(&sprite, point(10, 10), Style::new().transform(mirror));
        let copy = sprite.transformed(mirror).unwrap();
        let picture = art.transformed(mirror).unwrap();
        for at in surface.rect().points() {
            let source = point(24 - at.x, at.y - 10);
            assert_eq!(surface.get(at), Some(sprite.get(source).unwrap_or(Color::BLACK)), "{at}");
            assert_eq!(copy.get(at - point(10, 10)), sprite.get(source));
            assert_eq!(picture.get(at - point(10, 10)), art.get(source));
        }
    }
}

#[test]
fn thin_smoke_stays_grey_on_a_default_surface() {
    let mut surface: Surface = Surface::new(Size::new(40, 1)).unwrap();
    let mut from_sprites = surface.clone();
    let white = Picture::from_rgba(surface.size(), [255, 255, 255, 7].repeat(40)).unwrap();
    for _ in 0..30 {
        surface.clear(Color::WHITE.with_opacity(7));
        from_sprites.draw_styled(&AlphaSprite::new(&white), Point::ZERO, Style::new());
    }
    let real = 255.0 * (1.0 - (248.0_f64 / 255.0).powi(30));
    for smoke in [surface, from_sprites] {
        let Color { r, g, b } = smoke.get(Point::ZERO).unwrap();
        assert!(r == g && g == b && (f64::from(r) - real).abs() < 2.0, "{r} {g} {b}");
    }
}
