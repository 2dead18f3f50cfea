//! Drawing calls against small pictures in text. A digit is that shade of blue and `.` is black.

use crate::common::point;
use retroblit::{
    AlphaSprite, Color, ColorKey, Detail, Font, Format, Mask, Outline, Picture, Point, Rect,
    Rgb565, Screen, Size, Sprite, Style, Surface, Transform, Vec2, Xrgb8888,
};

const INK: Color = Color::new(0, 0, 8);

fn surface(rows: &[&str]) -> Surface<Rgb565> {
    let mut surface = blank(rows[0].len() as i32, rows.len() as i32);
    for (row, text) in surface.rows_mut().zip(rows) {
        for (pixel, c) in row.iter_mut().zip(text.chars()) {
            *pixel = c.to_digit(10).unwrap_or(0) as u16;
        }
    }
    surface
}

fn blank(width: i32, height: i32) -> Surface<Rgb565> {
    Surface::new(Size::new(width, height)).unwrap()
}

fn show(surface: &Surface<Rgb565>) -> Vec<String> {
    let character =
        |&pixel: &u16| if pixel == 0 { '.' } else { char::from_digit(pixel.into(), 10).unwrap() };
    surface.rows().map(|row| row.iter().map(character).collect()).collect()
}

fn drawn(width: i32, height: i32, draw: impl FnOnce(&mut Surface<Rgb565>)) -> Vec<String> {
    let mut surface = blank(width, height);
    draw(&mut surface);
    show(&surface)
}

fn sprite(rows: &[&str]) -> Sprite<Rgb565> {
    Sprite::from_surface(surface(rows), Color::BLACK)
}

#[test]
fn a_magenta_key_works_at_both_depths() {
    fn colors<F: Format>() -> Vec<Color> {
        let magenta = Color::hex(0xFF00FF);
        let mut source = Surface::<F>::new(Size::new(2, 1)).unwrap();
        source.plot(point(0, 0), magenta);
        source.plot(point(1, 0), Color::RED);
        let mut target = source.clone();
        target.clear(Color::BLUE);
        let mut with_sprite = target.clone();
        target.blit_keyed(&source, source.rect(), Point::ZERO, magenta);
        with_sprite
            .draw(&Sprite::new(&Picture::from(&source), ColorKey::from(magenta)), Point::ZERO);
        assert_eq!(target, with_sprite);
        target.pixels().iter().map(|&pixel| F::unpack(pixel)).collect()
    }
    assert_eq!(colors::<Rgb565>(), [Color::BLUE, Color::RED]);
    assert_eq!(colors::<Xrgb8888>(), [Color::BLUE, Color::RED]);
}

#[test]
fn a_blit_clips_at_the_top_left() {
    let source = surface(&["12", "34"]);
    let at = |x, y| drawn(2, 2, |s| s.blit(&source, source.rect(), point(x, y)));
    assert_eq!(at(-1, -1), ["4.", ".."]);
    assert_eq!(at(-2, 0), ["..", ".."]);
    assert_eq!(at(i32::MIN, 0), ["..", ".."]);
}

#[test]
fn a_blit_within_a_surface_may_overlap_itself() {
    let mut column = surface(&["1", "2", "3", "4"]);
    column.blit_within(Rect::new(0, 0, 1, 3), point(0, 1));
    assert_eq!(show(&column), ["1", "1", "2", "3"]);
}

#[test]
fn small_circles() {
    let circle = |radius| drawn(9, 9, |s| s.circle(point(5, 5), radius, INK))[3..8].to_vec();
    let disc = |radius| drawn(9, 9, |s| s.fill_circle(point(5, 5), radius, INK))[3..8].to_vec();
    assert_eq!(circle(0), [".........", ".........", ".....1...", ".........", "........."]);
    assert_eq!(circle(1), [".........", ".....1...", "....1.1..", ".....1...", "........."]);
    assert_eq!(disc(1), [".........", ".....1...", "....111..", ".....1...", "........."]);
    assert_eq!(circle(2), ["....111..", "...1...1.", "...1...1.", "...1...1.", "....111.."]);
    assert_eq!(disc(2), ["....111..", "...11111.", "...11111.", "...11111.", "....111.."]);
}

#[test]
fn circles_equal_the_textbook_midpoint_walk() {
    for radius in 0..60 {
        let mut expected = blank(121, 121);
        let (mut x, mut y, mut decision) = (radius, 0, 1 - radius);
        while x >= y {
            for (dx, dy) in [(x, y), (y, x), (-x, y), (-y, x), (x, -y), (y, -x), (-x, -y), (-y, -x)]
            {
                expected.plot(point(60 + dx, 60 + dy), INK);
            }
            y += 1;
            if decision >= 0 {
                x -= 1;
                decision -= 2 * x;
            }
            decision += 2 * y + 1;
        }
        assert_eq!(
            drawn(121, 121, |s| s.circle(point(60, 60), radius, INK)),
            show(&expected),
            "{radius}"
        );
    }
}

#[test]
fn lines_rectangles_and_polygons() {
    assert_eq!(drawn(5, 3, |s| s.line(point(4, 2), point(0, 0), INK)), ["1....", ".11..", "...11"]);
    assert_eq!(drawn(4, 3, |s| s.rectangle(Rect::new(0, 0, 4, 3), INK)), ["1111", "1..1", "1111"]);
    let triangle = [point(0, 0), point(3, 0), point(0, 3)];
    assert_eq!(drawn(4, 4, |s| s.polyline(&triangle, INK)), ["1111", "..1.", ".1..", "1..."]);
    let diamond = [point(0, 2), point(4, 0), point(8, 2), point(4, 4)];
    let rim = ["...11...", ".11..11.", ".11..11.", "...11..."];
    assert_eq!(drawn(8, 4, |s| s.polygon(&diamond, INK)), rim);
    assert_eq!(drawn(4, 4, |s| s.fill_polygon(&triangle, INK)), ["11..", "1...", "....", "...."]);
}

#[test]
fn text_is_legible_and_the_instruction_line_has_the_original_width() {
    let letter = drawn(6, 9, |s| s.text(Point::ZERO, "T", Font::Small, INK));
    assert_eq!(letter[..3], ["......", "11111.", "..1..."]);
    let line = drawn(300, 16, |s| {
        s.text(Point::ZERO, "Use the arrow keys to move the ship", Font::System, INK)
    });
    assert_eq!(line.iter().filter_map(|row| row.rfind('1')).max(), Some(236));
}

#[test]
fn a_sheet_splits_into_whole_frames() {
    let frames = sprite(&["12345", "6.890"]).frames(Size::new(2, 2));
    let shown: Vec<_> =
        frames.iter().map(|frame| drawn(2, 2, |s| s.draw(frame, Point::ZERO))).collect();
    assert_eq!(shown, [["12", "6."], ["34", "89"]]);
}

#[test]
fn a_translucent_sprite_blends_its_solid_pixels_only() {
    let mut target = surface(&["22"]);
    target.draw_styled(&sprite(&["8."]), Point::ZERO, Style::new().opacity(128));
    assert_eq!(show(&target), ["52"]);
}

#[test]
fn a_surface_over_the_limits_is_an_error() {
    for (width, height) in [(-1, 5), (16_385, 1), (9_000, 9_000), (i32::MAX, i32::MAX)] {
        assert!(Surface::<Rgb565>::new(Size::new(width, height)).is_err());
    }
}

#[test]
fn mirrored_scaled_and_rotated_sprites() {
    let row = sprite(&["123"]);
    let mirrored = row.transformed(Transform::new(row.size()).mirror_x()).unwrap();
    assert_eq!(drawn(3, 1, |s| s.draw(&mirrored, point(-1, 0))), ["21."]);

    let block = sprite(&["12.", "456"]);
    let shown = |change: fn(Transform) -> Transform| {
        let changed = block.transformed(change(Transform::new(block.size()))).unwrap();
        drawn(changed.size().width, changed.size().height, |s| s.draw(&changed, Point::ZERO))
    };
    assert_eq!(shown(Transform::mirror_y), ["456", "12."]);
    assert_eq!(shown(|t| t.scale(2.0, 1.0)), ["1122..", "445566"]);
    assert_eq!(shown(|t| t.rotate(90.0)), ["41", "52", "6."]);
    assert_eq!(shown(|t| t.rotate(-450.0).mirror_x()), ["6.", "52", "41"]);
    for scale in [0.0, f64::NAN, f64::INFINITY, 1e9] {
        assert!(block.transformed(Transform::new(block.size()).scale(scale, 1.0)).is_err());
    }
}

#[test]
fn a_transform_keeps_an_outline_on_its_sprite() {
    let (corner, mirror) =
        (crate::common::boxed(0, 0, 3, 4), Transform::new(Size::new(10, 4)).mirror_x());
    assert_eq!(corner.transformed(mirror).unwrap().bounds(), Rect::new(7, 0, 10, 4));
    assert_eq!(corner.transformed(mirror).unwrap().transformed(mirror).unwrap(), corner);

    let ship: Sprite<Rgb565> =
        Sprite::load(crate::common::repo("assets/circlecol1.bmp"), ColorKey::default()).unwrap();
    let outline = Outline::trace(&Mask::from(&ship), Detail::MaxPoints(40)).unwrap();
    for degrees in (0..360).step_by(25) {
        let transform = Transform::new(ship.size()).scale(-1.5, 2.0).rotate(degrees.into());
        let fit = Mask::from(&ship.transformed(transform).unwrap())
            .fit(&outline.transformed(transform).unwrap());
        assert!(fit.intersection_over_union() > 0.97, "{degrees}: {fit:?}");
    }
}

#[test]
fn the_back_buffers_clip_holds_in_every_frame() {
    let mut screen = Screen::new(Size::new(2, 1)).unwrap();
    screen.back().set_clip(Rect::new(0, 0, 1, 1));
    for _ in 0..3 {
        screen.back().clear(INK);
        screen.flip();
        assert_eq!(show(screen.front()), ["1."]);
        assert_eq!(screen.front().clip(), Rect::new(0, 0, 2, 1));
    }
}

#[test]
fn a_union_leaves_out_an_empty_rectangle() {
    let area = Rect::new(5, 5, 9, 9);
    let empty = Rect::default();
    assert_eq!([area.union(empty), empty.union(area)], [area; 2]);
    assert_eq!(area.union(Rect::new(7, 1, 20, 2)), Rect::new(5, 1, 20, 9));
    assert_eq!(Rect::new(3, 3, 3, 8).union(Rect::new(9, 9, 1, 1)), empty);
}

#[test]
fn rounding_takes_every_half_up() {
    let rounded = |x| Vec2::new(x, x).round();
    let halves = [-1.5, -0.5, 0.5, 1.5, 2.5, 3.5];
    assert_eq!(halves.map(rounded), [-1, 0, 1, 2, 3, 4].map(|n| point(n, n)));
    assert_eq!(rounded(0.5_f64.next_down()), Point::ZERO);
}

#[test]
fn a_clone_made_among_the_plain_loops_equals_its_original() {
    let mut original = surface(&["12"]);
    let clone = original.with_plain_loops(|surface| surface.clone());
    assert_eq!(clone, original);
    original.with_plain_loops(|surface| assert_eq!(*surface, clone));
}

#[test]
fn arithmetic_on_points_vectors_sizes_and_rectangles() {
    assert_eq!(point(2, -3) * 4, point(8, -12));
    assert_eq!(point(2, -3) * i32::MAX, point(i32::MAX, i32::MIN));
    assert_eq!(Size::new(2, i32::MAX) * 3, Size::new(6, i32::MAX));
    let mut vector = -Vec2::new(3.0, -5.0) / 2.0;
    vector -= Vec2::new(0.5, 0.5);
    vector *= 3.0;
    assert_eq!(vector + Vec2::ZERO, Vec2::new(-6.0, 6.0));
    let area = Rect::new(1, 9, 5, 2);
    assert_eq!([area.width(), area.height()], [4, -7]);
    assert_eq!(Rect::new(i32::MIN, 0, i32::MAX, 0).width(), i32::MAX);
}

#[test]
fn a_sprite_takes_at_most_three_times_its_pixels_memory() {
    fn check<F: Format>(size: Size, solid_share: f64) {
        let mut random = fastrand::Rng::with_seed(1);
        let alphas = Rect::from(size).points().map(|_| 255 * u8::from(random.f64() < solid_share));
        let rgba = alphas.flat_map(|alpha| [9, 99, 199, alpha]).collect();
        let picture = Picture::from_rgba(size, rgba).unwrap();
        let pixels = i64::from(size.width * size.height);

        let mut sprite = None;
        let kept = allocation_counter::measure(|| {
            sprite = Some(Sprite::<F>::new(&picture, ColorKey::None));
        });
        assert!(kept.bytes_current <= 3 * pixels * size_of::<F::Pixel>() as i64, "{size}");
        let mut sprite = None;
        let kept = allocation_counter::measure(|| sprite = Some(AlphaSprite::<F>::new(&picture)));
        assert!(kept.bytes_current <= 3 * pixels * 4, "{size}, with alpha");
    }
    for width in [1, 8, 16, 17, 33, 100, 256] {
        for solid_share in [0.05, 0.5, 0.99, 1.0] {
            check::<Rgb565>(Size::new(width, 65), solid_share);
            check::<Xrgb8888>(Size::new(width, 65), solid_share);
        }
    }
}

#[test]
fn a_centre_moves_with_its_rectangle() {
    let square = Rect::new(0, 0, 5, 5);
    assert_eq!(square.center(), point(2, 2));
    assert_eq!(square.moved(point(-10, -10)).center(), point(-8, -8));
    let widest = Rect::new(i32::MIN, i32::MAX - 1, i32::MAX, i32::MAX);
    assert_eq!(widest.center(), point(-1, i32::MAX - 1));
}

#[test]
fn a_translucent_polyline_takes_memory_only_for_what_shows() {
    let graph: Vec<Point> = (-40_000..40_000).map(|x| point(x, 300)).collect();
    let above: Vec<Point> = (0..=10_000).map(|n| point(n % 2 * 799, -1 - n % 300)).collect();
    let mut surface: Surface = Surface::new(Size::new(800, 600)).unwrap();
    let allocations = allocation_counter::measure(|| {
        surface.polyline(&graph, Color::WHITE.with_opacity(51));
        surface.polyline(&above, Color::WHITE.with_opacity(51));
    });
    // That is a bit for each pixel of the surface.
    assert!(allocations.bytes_max <= 60_000);
    let expected = |at: Point| if at.y == 300 { 0x333333 } else { 0 };
    assert!(surface.pixels().iter().copied().eq(surface.rect().points().map(expected)));
}
