//! Every drawing call, with extreme arguments, against a model that decides one pixel at a time.

mod common;

use common::{point, seeded};
use proptest::prelude::*;
use retroblit::{Color, Font, Point, Rect, Size, Sprite, Surface, Xrgb8888};

type Canvas = Surface<Xrgb8888>;
const INK: Color = Color::WHITE;

fn number() -> impl Strategy<Value = i32> {
    prop_oneof![8 => -6..30, 1 => i32::MIN..i32::MIN + 30, 1 => i32::MAX - 30..=i32::MAX, 1 => any::<i32>()]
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

fn any_clip() -> impl Strategy<Value = Rect> {
    prop_oneof![Just(Rect::new(0, 0, 99, 99)), any_rect()]
}

/// A third of the pixels are black, and the others all differ.
fn pattern(width: i32, height: i32, red: u8) -> Canvas {
    let mut surface = Canvas::new(Size::new(width, height)).unwrap();
    for at in surface.rect().points().filter(|at| (at.x + at.y * at.y) % 3 != 0) {
        surface.plot(at, Color::new(red, at.x as u8, at.y as u8));
    }
    surface
}

fn background() -> Canvas {
    pattern(24, 18, 10)
}

/// `model` gives the colour that a pixel should get, if any.
fn check(clip: Rect, draw: impl FnOnce(&mut Canvas), model: impl Fn(i128, i128) -> Option<Color>) {
    let (before, mut after) = (background(), background());
    after.set_clip(clip);
    draw(&mut after);
    for at in before.rect().points() {
        let expected = model(at.x.into(), at.y.into()).filter(|_| clip.contains(at));
        assert_eq!(after.get(at), expected.or(before.get(at)), "at {at}");
    }
}

fn wide(point: Point) -> (i128, i128) {
    (point.x.into(), point.y.into())
}

fn within(area: Rect, x: i128, y: i128) -> bool {
    (area.left.into()..area.right.into()).contains(&x)
        && (area.top.into()..area.bottom.into()).contains(&y)
}

fn copied(source: &Canvas, area: Rect, at: Point, x: i128, y: i128) -> Option<Color> {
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

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn plots_fills_and_rectangles(clip in any_clip(), area in any_rect(), at in any_point()) {
        check(clip, |s| s.clear(INK), |_, _| Some(INK));
        check(clip, |s| s.plot(at, INK), |x, y| ((x, y) == wide(at)).then_some(INK));
        check(clip, |s| s.fill(area, INK), |x, y| within(area, x, y).then_some(INK));
        check(clip, |s| s.rectangle(area, INK), |x, y| on_rim(|x, y| within(area, x, y), x, y).then_some(INK));
    }

    #[test]
    fn blits(clip in any_clip(), area in any_rect(), at in any_point(), width in 0..40) {
        let (source, own) = (pattern(width, 9, 200), background());
        let solid = |color: &Color| *color != Color::BLACK;
        check(clip, |s| s.blit(&source, area, at), |x, y| copied(&source, area, at, x, y));
        check(clip, |s| s.blit_within(area, at), |x, y| copied(&own, area, at, x, y));
        check(clip, |s| s.blit_keyed(&source, area, at, Color::BLACK), |x, y| copied(&source, area, at, x, y).filter(solid));

        let sprite = Sprite::from_surface(source.clone(), Color::BLACK);
        let model = |x, y| copied(&source, source.rect(), at, x, y).filter(solid);
        check(clip, |s| s.draw(&sprite, at), model);
        check(clip, |s| s.draw_translucent(&sprite, at, 255), model);
        check(clip, |s| s.draw_translucent(&sprite, at, 0), |_, _| None);
    }

    #[test]
    fn lines(clip in any_clip(), from in any_point(), to in any_point(), mirrored: bool) {
        // A mirrored pair of far ends passes through the surface, which a random pair does not.
        let to = if mirrored { point(20, 15) - from } else { to };
        check(clip, |s| s.line(from, to, INK), |x, y| on_line(from, to, x, y).then_some(INK));
    }

    #[test]
    fn circles(clip in any_clip(), center in any_point(), radius in number(), grazing: bool) {
        let radius = if grazing { f64::from(center.x).hypot(center.y.into()) as i32 } else { radius };
        let inside = |x, y| in_disc(center, radius, x, y);
        check(clip, |s| s.fill_circle(center, radius, INK), |x, y| inside(x, y).then_some(INK));
        check(clip, |s| s.circle(center, radius, INK), |x, y| on_rim(inside, x, y).then_some(INK));
    }

    #[test]
    fn polygons(clip in any_clip(), points in prop::collection::vec(any_point(), 0..6)) {
        let edges = || (0..points.len()).map(|i| (points[i], points[(i + 1) % points.len()]));
        check(clip, |s| s.polygon(&points, INK), |x, y| edges().any(|(a, b)| on_line(a, b, x, y)).then_some(INK));
        check(clip, |s| s.fill_polygon(&points, INK), |x, y| {
            let to_the_left = edges().map(|(a, b)| (wide(a), wide(b))).filter(|&((x0, y0), (x1, y1))| {
                let side = (2 * (x - x0) + 1) * (y1 - y0) - (2 * (y - y0) + 1) * (x1 - x0);
                (y0 <= y) != (y1 <= y) && side * (y1 - y0).signum() >= 0
            });
            (to_the_left.count() % 2 == 1).then_some(INK)
        });
    }

    #[test]
    fn text(clip in any_clip(), at in any_point(), text in "[a-c é漢\n\t]{0,6}") {
        let mut whole = Canvas::new(Size::new(50, 120)).unwrap();
        whole.text(Point::ZERO, &text, Font::System, INK);
        let model = |x, y| copied(&whole, whole.rect(), at, x, y).filter(|&color| color == INK);
        check(clip, |s| s.text(at, &text, Font::System, INK), model);
    }
}
