//! The course's answers against the library, so that a learner finds the same pixels in both.

#[allow(dead_code, reason = "the library has no counterpart of some steps")]
#[path = "../../examples/learn/answers.rs"]
mod answers;

use fastrand::Rng;
use retroblit::{
    Color, Format, Picture, Point, Rect, Rgb565, Size, Sprite, Style, Surface, Transform, Vec2,
    Xrgb8888,
};

const SIZE: Size = Size::new(40, 30);

fn noise<F: Format>(random: &mut Rng, size: Size) -> Surface<F> {
    let mut surface = Surface::new(size).unwrap();
    surface.clear(|_, _| if random.bool() { Color::BLACK } else { Color::hex(random.u32(..)) });
    surface
}

/// Both start from the same surface, and must leave the same pixels.
fn assert_same<F: Format>(
    start: &Surface<F>,
    library: impl Fn(&mut Surface<F>),
    answer: impl Fn(&mut [F::Pixel]),
) {
    let [mut theirs, mut ours] = [start.clone(), start.clone()];
    library(&mut theirs);
    answer(ours.pixels_mut());
    assert!(theirs == ours, "{}", std::any::type_name_of_val(&answer));
}

#[test]
fn the_answers_of_parts_1_and_2_draw_what_the_library_draws() {
    for seed in 0..200 {
        let random = &mut Rng::with_seed(seed);
        let screen = noise::<Rgb565>(random, SIZE);
        let art = noise::<Rgb565>(random, Size::new(9, 7));
        let corners = [(); 5].map(|()| (random.i32(-9..45), random.i32(-9..35)));
        let [a, b, c, ..] = corners;
        let color = Color::hex(random.u32(..));
        let pixel = answers::pack(color.r, color.g, color.b);
        assert_eq!(pixel, Rgb565::pack(color));
        assert_eq!(answers::widen(pixel), Xrgb8888::pack(Rgb565::unpack(pixel)));

        let plotted = |draw: &dyn Fn(answers::Plot), pixels: &mut [u16]| {
            draw(&mut |x, y| answers::plot(pixels, (40, 30), 40, (x, y), pixel));
        };
        let radius = random.i32(0..25);
        // An odd number of steps has no tie, on which the two may differ.
        let end = (a.0 + 2 * random.i32(8..15) + 1, a.1 + random.i32(-16..16));
        assert_same(
            &screen,
            |on| on.fill(Rect::new(3, 4, 20, 9), color),
            |on| answers::fill(on, 40, [3, 4, 20, 9], pixel),
        );
        assert_same(
            &screen,
            |on| on.blit_keyed(&art, art.rect(), Point::new(5, 2), Color::BLACK),
            |on| answers::blit(on, 40, art.pixels(), (9, 7), (5, 2)),
        );
        assert_same(
            &screen,
            |on| on.blit_keyed(&art, art.rect(), a.into(), Color::BLACK),
            |on| answers::blit_clipped(on, (40, 30), art.pixels(), (9, 7), a),
        );
        assert_same(
            &screen,
            |on| on.line(a.into(), end.into(), color),
            |on| plotted(&|plot| answers::line(a, end, plot), on),
        );
        assert_same(
            &screen,
            |on| on.circle(a.into(), radius, color),
            |on| plotted(&|plot| answers::circle(a, radius, plot), on),
        );
        assert_same(
            &screen,
            |on| on.fill_polygon(&corners.map(Point::from), color),
            |on| plotted(&|plot| answers::polygon(&corners, plot), on),
        );
        assert_same(
            &screen,
            |on| on.fill_polygon(&[a, b, c].map(Point::from), color),
            |on| plotted(&|plot| answers::triangle([a, b, c], plot), on),
        );
    }
}

#[test]
fn the_answers_of_part_3_draw_what_the_library_draws() {
    for seed in 0..200 {
        let random = &mut Rng::with_seed(seed);
        let screen = noise::<Xrgb8888>(random, SIZE);
        let (width, height) = (random.i32(1..50), random.i32(1..50));
        let art = noise::<Xrgb8888>(random, Size::new(width, height));
        let sprite = Sprite::new(&Picture::from(&art), retroblit::ColorKey::None);
        let by = (random.i32(-9..9), random.i32(-9..9));
        assert_same(
            &screen,
            |on| on.blit_within(on.rect(), by.into()),
            |on| answers::scroll(on, (40, 30), by),
        );
        assert_same(
            &screen,
            |on| on.draw_stretched(&sprite, on.rect()),
            |on| answers::stretch(on, (40, 30), art.pixels(), (width, height)),
        );

        let (degrees, opacity) = (random.f64() * 360.0, random.u8(..));
        let even = noise::<Xrgb8888>(random, Size::new(12, 8));
        let turn = Transform::new(even.size()).about(Vec2::new(6.0, 4.0)).rotate(degrees);
        let turned = Sprite::new(&Picture::from(&even), retroblit::ColorKey::None);
        assert_same(
            &screen,
            |on| on.draw_styled(&turned, Point::new(20, 15), Style::new().transform(turn)),
            |on| answers::turn(on, (40, 30), even.pixels(), (12, 8), degrees),
        );
        let [old, new] = [(); 2].map(|()| random.u32(..1 << 24));
        assert_eq!(
            Color::hex(answers::blend(old, new, opacity)),
            Color::hex(old).mix(Color::hex(new), opacity)
        );

        let mut colors: Vec<u32> = (0..256).map(|_| random.u32(..1 << 24)).collect();
        let mut palette =
            retroblit::Palette::new(&Vec::from_iter(colors.iter().map(|&it| Color::hex(it))))
                .unwrap();
        let mut indices = Surface::<retroblit::Indexed8>::new(SIZE).unwrap();
        random.fill(indices.pixels_mut());
        let [mut theirs, mut ours] = [screen.clone(), screen];
        palette[4..20].rotate_right(1);
        theirs.blit_indexed(&indices, indices.rect(), Point::ZERO, &palette);
        answers::cycle_and_show(&mut colors, 4, 20, indices.pixels(), ours.pixels_mut());
        assert!(theirs == ours);
    }
}
