//! Every drawing call, with extreme arguments, against a model that decides one pixel at a time.

use crate::common::{point, seeded};
use proptest::prelude::*;
use retroblit::{
    AlphaSprite, Blend, Color, Font, Format, Indexed8, Picture, Point, Rect, Rgb565, Size, Sprite,
    Style, Surface, Transform, Xrgb8888,
};

const INK: Color = Color::WHITE;
/// Wider than two strips at 16 bits, so that sprites with solid strips fit on it.
const SIZE: Size = Size::new(72, 18);

fn number() -> impl Strategy<Value = i32> {
    prop_oneof![
        6 => -6..30,
        3 => 30..80,
        1 => i32::MIN..i32::MIN + 30,
        1 => i32::MAX - 30..=i32::MAX,
        1 => any::<i32>(),
    ]
}

fn any_point() -> impl Strategy<Value = Point> {
    (number(), number()).prop_map(Point::from)
}

fn any_rect() -> impl Strategy<Value = Rect> {
    (number(), number(), number(), number(), 0..8).prop_map(|(a, b, c, d, order)| match order {
        0 => Rect::new(a, b, c, d),
        _ => Rect::new(a.min(c), b.min(d), a.max(c), b.max(d)),
    })
}

fn any_scale() -> impl Strategy<Value = f64> {
    let odd = prop::sample::select(vec![0.0, 1e-6, -1e-12, 1e-300, f64::NAN, f64::INFINITY]);
    let halves = (-4..5).prop_map(|n| f64::from(n) / 2.0);
    prop_oneof![4 => Just(1.0), 4 => halves, 4 => -2.0..2.0, 1 => odd]
}

fn any_clip() -> impl Strategy<Value = Rect> {
    prop_oneof![Just(Rect::new(0, 0, 99, 99)), any_rect()]
}

/// No pixel is black, and all differ, at 16 bits too.
fn solid<F: Format>(size: Size, shade: u8) -> Surface<F> {
    let mut surface = Surface::new(size).unwrap();
    for at in surface.rect().points() {
        let (x, y) = (at.x as u8, at.y as u8);
        surface.plot(at, Color::new(shade + x / 64 * 8, x % 64 * 4, y * 8));
    }
    surface
}

/// Like `solid`, with a third of the pixels black.
fn speckled<F: Format>(size: Size, shade: u8) -> Surface<F> {
    let mut surface = solid(size, shade);
    for at in surface.rect().points().filter(|at| (at.x + at.y * at.y) % 3 == 0) {
        surface.plot(at, Color::BLACK);
    }
    surface
}

fn background<F: Format>() -> Surface<F> {
    speckled(SIZE, 16)
}

/// `model` gives the colour that a pixel should get, if any.
fn check<F: Format>(
    clip: Rect,
    draw: impl FnOnce(&mut Surface<F>),
    model: impl Fn(i128, i128) -> Option<Color>,
) {
    let before = background::<F>();
    let mut after = before.clone();
    after.set_clip(clip);
    draw(&mut after);
    for at in before.rect().points() {
        let expected = model(at.x.into(), at.y.into()).filter(|_| clip.contains(at));
        assert_eq!(after.get(at), expected.or(before.get(at)), "{:?} at {at}", F::default());
    }
}

fn wide(point: Point) -> (i128, i128) {
    (point.x.into(), point.y.into())
}

fn within(area: Rect, x: i128, y: i128) -> bool {
    (area.left.into()..area.right.into()).contains(&x)
        && (area.top.into()..area.bottom.into()).contains(&y)
}

fn copied<F: Format>(
    source: &Surface<F>,
    area: Rect,
    at: Point,
    x: i128,
    y: i128,
) -> Option<Color> {
    let (x, y) = (x - wide(at).0 + i128::from(area.left), y - wide(at).1 + i128::from(area.top));
    if within(area, x, y) { source.get(point(x as i32, y as i32)) } else { None }
}

fn on_line(from: Point, to: Point, x: i128, y: i128) -> bool {
    let ((x0, y0), (x1, y1)) = (wide(from), wide(to));
    if (y1 - y0).abs() > (x1 - x0).abs() {
        return on_line(point(from.y, from.x), point(to.y, to.x), y, x);
    }
    if x0 > x1 {
        return on_line(to, from, x, y);
    }
    // The true line is at most half a pixel above this pixel, and less than half below it.
    let run = (x1 - x0).max(1);
    (x0..=x1).contains(&x) && (-run..run).contains(&(2 * ((y1 - y0) * (x - x0) - (y - y0) * run)))
}

fn in_disc(center: Point, radius: i32, x: i128, y: i128) -> bool {
    let (dx, dy) = ((x - wide(center).0).abs(), (y - wide(center).1).abs());
    let (long, short) = (dx.max(dy), dx.min(dy));
    radius >= 0
        && (long == 0 || (2 * long - 1).pow(2) + 4 * short * short < 4 * i128::from(radius).pow(2))
}

fn on_rim(inside: impl Fn(i128, i128) -> bool, x: i128, y: i128) -> bool {
    inside(x, y) && !(inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1))
}

fn in_polygon(points: &[Point], x: i128, y: i128) -> bool {
    let passes_on_the_left = |&(from, to): &(Point, Point)| {
        let ((x0, y0), (x1, y1)) = (wide(from), wide(to));
        let side = (2 * (x - x0) + 1) * (y1 - y0) - (2 * (y - y0) + 1) * (x1 - x0);
        (y0 <= y) != (y1 <= y) && side * (y1 - y0).signum() >= 0
    };
    edges(points).filter(passes_on_the_left).count() % 2 == 1
}

fn edges(points: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    (0..points.len()).map(|i| (points[i], points[(i + 1) % points.len()]))
}

/// For calls that draw in `INK`: `covers` says which pixels.
fn check_ink<F: Format>(
    clip: Rect,
    draw: impl FnOnce(&mut Surface<F>),
    covers: impl Fn(i128, i128) -> bool,
) {
    check(clip, draw, |x, y| covers(x, y).then_some(INK));
}

/// The plain loops walk the whole of a line or a circle, which takes too long if it is vast.
fn is_small(points: &[Point], radius: i32) -> bool {
    let near = Rect::from(SIZE).grown(1000);
    points.iter().all(|&point| near.contains(point)) && radius < 1000
}

/// The shape is drawn at 8 bits, and again with the plain loops if `is_quick`. A covered pixel must
/// end up as `expected` gives, and any other must stay 0.
fn check_indices(
    clip: Rect,
    is_quick: bool,
    draw: impl Fn(&mut Surface<Indexed8>),
    covers: impl Fn(i128, i128) -> bool,
    expected: impl Fn(Point) -> u8,
) {
    let mut fast = Surface::new(SIZE).unwrap();
    fast.set_clip(clip);
    let mut plain = fast.clone();
    draw(&mut fast);
    for at in fast.rect().points() {
        let is_painted = clip.contains(at) && covers(at.x.into(), at.y.into());
        assert_eq!(fast.get(at), Some(if is_painted { expected(at) } else { 0 }), "at {at}");
    }
    if is_quick {
        plain.with_plain_loops(draw);
        assert!(plain == fast);
    }
}

/// Draws one shape with each kind of paint. The last three would show a pixel painted twice.
macro_rules! check_shape {
    ($clip:expr, $call:ident($($argument:expr),*) $(then $last:expr)?, $covers:expr
        $(, plain if $is_quick:expr)?) => {{
        let is_quick = true $(&& $is_quick)?;
        check_ink::<F>($clip, |s| s.$call($($argument,)* INK $(, $last)?), $covers);
        check_indices($clip, is_quick, |s| s.$call($($argument,)* 7 $(, $last)?), $covers, |_| 7);

        let place = |at: Point| (1 + at.x + at.y) as u8;
        let count = |at: Point, old: u8| old + place(at);
        check_indices($clip, is_quick, |s| s.$call($($argument,)* count $(, $last)?), $covers, place);

        let old = background::<F>();
        let reddened = |x: i128, y: i128| {
            let old = old.get(point(x as i32, y as i32)).filter(|_| $covers(x, y))?;
            Some(F::unpack(F::pack(Color { r: old.r + 64, ..old })))
        };
        let light = Color::RED.with_opacity(64).blend(Blend::Add);
        check::<F>($clip, |s| s.$call($($argument,)* light $(, $last)?), reddened);
        let redden = |_, old: Color| Color { r: old.r + 64, ..old };
        check::<F>($clip, |s| s.$call($($argument,)* redden $(, $last)?), reddened);
    }};
}

fn check_fills<F: Format>(clip: Rect, area: Rect, at: Point) {
    let inside = |x, y| within(area, x, y);
    check_shape!(clip, clear(), |_, _| true);
    check_shape!(clip, plot(at), |x, y| (x, y) == wide(at));
    check_shape!(clip, fill(area), inside);
    check_ink::<F>(clip, |s| s.fill(area, INK.with_opacity(255)), inside);
    check_ink::<F>(clip, |s| s.fill(area, INK.with_opacity(0)), |_, _| false);
    check_shape!(clip, rectangle(area), |x, y| on_rim(inside, x, y));
}

fn check_blits<F: Format>(clip: Rect, area: Rect, at: Point, width: i32) {
    let own = background::<F>();
    check::<F>(clip, |s| s.blit_within(area, at), |x, y| copied(&own, area, at, x, y));
    let size = Size::new(width, 9);
    for source in [speckled::<F>(size, 200), solid(size, 200)] {
        let model = |x, y| copied(&source, area, at, x, y);
        let keyed = |x, y| model(x, y).filter(|&color| color != Color::BLACK);
        check(clip, |s| s.blit(&source, area, at), model);
        check(clip, |s| s.blit_keyed(&source, area, at, Color::BLACK), keyed);
        check_sprite(clip, &source, at);
    }
}

fn check_sprite<F: Format>(clip: Rect, source: &Surface<F>, at: Point) {
    let sprite = Sprite::from_surface(source.clone(), Color::BLACK);
    let model =
        |x, y| copied(source, source.rect(), at, x, y).filter(|&color| color != Color::BLACK);
    check(clip, |s| s.draw(&sprite, at), model);
    check(clip, |s| s.draw_styled(&sprite, at, Style::new().opacity(255)), model);
    check(clip, |s| s.draw_styled(&sprite, at, Style::new().opacity(0)), |_, _| None);

    let with_alpha = |ink: fn(Color) -> Color| {
        let pixel = |at| sprite.get(at).map(ink).map_or([9, 99, 9, 0], |c| [c.r, c.g, c.b, 255]);
        let rgba = source.rect().points().flat_map(pixel).collect();
        AlphaSprite::new(&Picture::from_rgba(source.size(), rgba).unwrap())
    };
    check(clip, |s| s.draw_styled(&with_alpha(|color| color), at, Style::new()), model);
    let is_solid = |x, y| model(x, y).is_some();
    check_ink::<F>(
        clip,
        |s| s.draw_styled(&with_alpha(|_| INK), at, Style::new().blend(Blend::Add)),
        is_solid,
    );
}

fn check_stretch<F: Format>(clip: Rect, to: Rect, size: Size) {
    let sprite = Sprite::from_surface(speckled::<F>(size, 200), Color::BLACK);
    // The source pixel whose stretched span holds the centre, found by trying each.
    let under = |at: i128, start: i32, end: i32, count: i32| {
        let length = i128::from(end) - i128::from(start);
        let center = (2 * (at - i128::from(start)) + 1) * i128::from(count);
        let start_of = |pixel: i32| 2 * i128::from(pixel) * length;
        (0..count).find(|&pixel| (start_of(pixel)..start_of(pixel + 1)).contains(&center))
    };
    let model = |x, y| {
        let x = under(x, to.left, to.right, size.width)?;
        let y = under(y, to.top, to.bottom, size.height)?;
        sprite.get(point(x, y))
    };
    check(clip, |s| s.draw_stretched(&sprite, to), model);
}

fn check_transform<F: Format>(clip: Rect, size: Size, transform: Transform, at: Point) {
    let sprite = Sprite::from_surface(speckled::<F>(size, 200), Color::BLACK);
    let copy = sprite.transformed(transform).ok();
    let model = |x: i128, y: i128| {
        let x = i32::try_from(x - wide(at).0).ok()?;
        let y = i32::try_from(y - wide(at).1).ok()?;
        copy.as_ref()?.get(point(x, y))
    };
    check(clip, |s| s.draw_styled(&sprite, at, Style::new().transform(transform)), model);
}

/// A whole scale is a stretch, however vast the result.
fn check_zoom<F: Format>(clip: Rect, zoom: i32, at: Point) {
    let sprite = Sprite::from_surface(speckled::<F>(Size::new(5, 4), 200), Color::BLACK);
    let transform = Transform::new(sprite.size()).scale(zoom.into(), zoom.into());
    let under = |at: i128, start: i128| i32::try_from((at - start).div_euclid(zoom.into())).ok();
    let model = |x, y| sprite.get(point(under(x, wide(at).0)?, under(y, wide(at).1)?));
    check(clip, |s| s.draw_styled(&sprite, at, Style::new().transform(transform)), model);
}

fn check_line<F: Format>(clip: Rect, from: Point, to: Point) {
    let covers = |x, y| on_line(from, to, x, y);
    check_shape!(clip, line(from, to), covers, plain if is_small(&[from, to], 0));
}

fn check_circles<F: Format>(clip: Rect, center: Point, radius: i32) {
    let inside = |x, y| in_disc(center, radius, x, y);
    check_shape!(clip, fill_circle(center, radius), inside);
    let rim = |x, y| on_rim(inside, x, y);
    check_shape!(clip, circle(center, radius), rim, plain if is_small(&[], radius));
}

fn check_polygons<F: Format>(clip: Rect, points: &[Point]) {
    let on_an_edge = |x, y| edges(points).any(|(from, to)| on_line(from, to, x, y));
    let closed: Vec<Point> = points.iter().chain(points.first()).copied().collect();
    check_shape!(clip, polyline(&closed), on_an_edge, plain if is_small(points, 0));
    check_shape!(clip, polygon(points), |x, y| on_rim(|x, y| in_polygon(points, x, y), x, y));
    check_shape!(clip, fill_polygon(points), |x, y| in_polygon(points, x, y));
}

fn check_text<F: Format>(clip: Rect, at: Point, text: &str, scale: i32) {
    let mut whole = Surface::<F>::new(Size::new(150, 120)).unwrap();
    whole.text(Point::ZERO, text, Font::System, INK);
    let is_inked = |x, y| copied(&whole, whole.rect(), at, x, y) == Some(INK);
    check_shape!(clip, text(at, text, Font::System), is_inked);
    let is_inked_when_scaled = |x: i128, y: i128| {
        let unscaled = |offset: i128| offset.div_euclid(scale.into());
        let (left, top) = wide(at);
        scale > 0 && is_inked(left + unscaled(x - left), top + unscaled(y - top))
    };
    check_shape!(clip, text_scaled(at, text, Font::System) then scale, is_inked_when_scaled);
}

macro_rules! at_both_depths {
    ($check:ident($($argument:expr),*)) => {
        $check::<Rgb565>($($argument),*);
        $check::<Xrgb8888>($($argument),*);
    };
}

/// Each side of the sprite is put on each side of the clip, and a pixel to either side of that.
fn check_flush<F: Format>(clip: Rect, size: Size) {
    let near = |low: i32, high: i32| [low - 1, low, low + 1, high - 1, high, high + 1];
    for source in [solid::<F>(size, 200), speckled(size, 200)] {
        for x in near(clip.left, clip.right - size.width) {
            for y in near(clip.top, clip.bottom - size.height) {
                check_sprite(clip, &source, point(x, y));
            }
        }
    }
}

#[test]
fn a_thin_triangles_rim_has_no_hole_and_leaves_no_fill_outside() {
    for corners in [[(15, 9), (19, 9), (15, 14)], [(7, 10), (8, 7), (14, 10)]] {
        at_both_depths!(check_polygons(SIZE.into(), &corners.map(Point::from)));
    }
}

#[test]
fn a_closure_is_told_every_column_of_the_widest_surface() {
    assert!(Surface::<Xrgb8888>::new(Size::new(16_385, 1)).is_err());
    let mut surface: Surface = Surface::new(Size::new(16_384, 1)).unwrap();
    surface.clear(|at: Point, _| Color::hex(at.x as u32));
    assert!(surface.pixels().iter().copied().eq(0..16_384));
}

#[test]
fn sprites_flush_against_every_edge() {
    // A strip is 32 pixels at 16 bits, and 16 at 32.
    for width in [1, 15, 16, 17, 31, 32, 33, 48, 63, 64, 65, SIZE.width] {
        for clip in [SIZE.into(), Rect::new(3, 2, 69, 15)] {
            at_both_depths!(check_flush(clip, Size::new(width, 3)));
            at_both_depths!(check_flush(clip, Size::new(width, clip.size().height)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn rectangles_within_rectangles(outer in any_rect(), x in -6..30, y in -6..30, side in -1..9) {
        let inner = Rect::at(point(x, y), Size::new(side, 3));
        assert_eq!(outer.contains_rect(inner), inner.points().all(|at| outer.contains(at)));
    }

    #[test]
    fn plots_fills_and_rectangles(clip in any_clip(), area in any_rect(), at in any_point()) {
        at_both_depths!(check_fills(clip, area, at));
    }

    #[test]
    fn blits(clip in any_clip(), area in any_rect(), at in any_point(), width in 0..80) {
        at_both_depths!(check_blits(clip, area, at, width));
    }

    #[test]
    fn stretches(clip in any_clip(), to in any_rect(), width in 0..80, height in 0..30) {
        at_both_depths!(check_stretch(clip, to, Size::new(width, height)));
    }

    #[test]
    fn transforms(
        clip in any_clip(),
        at in any_point(),
        size in (0..30, 0..20).prop_map(|(width, height)| Size::new(width, height)),
        scales in [any_scale(), any_scale(), any_scale()],
        degrees in prop_oneof![(0..24).prop_map(|n| f64::from(15 * n)), 0.0..360.0],
        is_own_size in prop::bool::weighted(0.9),
    ) {
        let turned = Transform::new(if is_own_size { size } else { Size::new(9, 13) })
            .scale(scales[0], scales[1])
            .rotate(degrees)
            .scale(scales[2], 1.0);
        let centered = at - Rect::from(turned.size()).center();
        at_both_depths!(check_transform(clip, size, turned, centered));
    }

    #[test]
    fn zooms(clip in any_clip(), at in any_point(), zoom in prop_oneof![1..9, 9..100_000]) {
        // This puts a corner between four of the sprite's pixels on `at`.
        at_both_depths!(check_zoom(clip, zoom, at - point(3, 2) * zoom));
    }

    #[test]
    fn lines(clip in any_clip(), from in any_point(), to in any_point(), mirrored: bool) {
        // A mirrored pair of far ends passes through the surface, which a random pair does not.
        let to = if mirrored { point(20, 15) - from } else { to };
        at_both_depths!(check_line(clip, from, to));
    }

    #[test]
    fn circles(clip in any_clip(), center in any_point(), radius in number(), grazing: bool) {
        let through_origin = f64::from(center.x).hypot(center.y.into()) as i32;
        let radius = if grazing { through_origin } else { radius };
        at_both_depths!(check_circles(clip, center, radius));
    }

    #[test]
    fn polygons(clip in any_clip(), points in prop::collection::vec(any_point(), 0..6)) {
        at_both_depths!(check_polygons(clip, &points));
    }

    #[test]
    fn text(
        clip in any_clip(),
        at in any_point(),
        text in "[a-c é漢\n\t]{0,6}",
        scale in prop_oneof![-1..5, number()],
    ) {
        at_both_depths!(check_text(clip, at, &text, scale));
    }
}
