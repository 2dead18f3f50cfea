//! Diagrams of the hardest ideas of parts 2 and 3.

use retroblit::{Color, Font, Point, Rect, Result, Size, Vec2};

use super::figure::{
    CELL, Canvas, INK, PAPER, SECOND_INK, enlarged, filled, label, painted, sheet,
};

const PINK: Color = Color::hex(0xFF7898);
const GREEN: Color = Color::hex(0x68E080);

fn faint(color: Color) -> Color {
    color.mix(CELL, 150)
}

fn dot(canvas: &mut Canvas, at: Point, color: Color) {
    canvas.fill_circle(at, 5, PAPER);
    canvas.fill_circle(at, 4, color);
}

/// A label on a dark ground, so that it can be read on any colour.
fn tag(canvas: &mut Canvas, center: Point, text: &str, color: Color) {
    let size = Font::Regular.measure(text);
    canvas.fill(Rect::at(center - Rect::from(size).center(), size).grown(2), PAPER);
    label(canvas, center, text, color);
}

fn arrow(canvas: &mut Canvas, from: Point, to: Point, color: Color) {
    let along = Vec2::from(to - from);
    let back = along * (-11.0 / along.length());
    let aside = Vec2::new(-back.y, back.x) * 0.4;
    canvas.line(from, to, color);
    canvas.fill_polygon(&[to, to + (back + aside).round(), to + (back - aside).round()], color);
}

fn closed(corners: &[Point]) -> Vec<Point> {
    [corners, &corners[..1]].concat()
}

/// One row of a polygon with a notch: its four crossings, and the pixels between them.
pub fn crossings() -> Result<Canvas> {
    const ZOOM: i32 = 32;
    const ROW: i32 = 3;
    let corners = [(3, 1), (7, 6), (13, 1), (15, 8), (1, 8)].map(Point::from);
    let mut pixels = filled(16, 9, CELL)?;
    pixels.fill_polygon(&corners, |at: Point, _| if at.y == ROW { INK } else { faint(INK) });
    let mut canvas = enlarged(&pixels, ZOOM)?;
    canvas.polyline(&closed(&corners.map(|corner| corner * ZOOM)), SECOND_INK);

    let height = ROW * ZOOM + ZOOM / 2;
    canvas.line(Point::new(0, height), Point::new(16 * ZOOM, height), Color::WHITE);
    for x in 0..16 {
        canvas.fill_circle(Point::new(x * ZOOM + ZOOM / 2, height), 2, Color::WHITE);
    }
    for (edge, words) in [(4, "1: in"), (0, "2: out"), (1, "3: in"), (2, "4: out")] {
        let [from, to] = [edge, (edge + 1) % 5].map(|corner| corners[corner] * ZOOM);
        let at = Point::new(from.x + (height - from.y) * (to.x - from.x) / (to.y - from.y), height);
        dot(&mut canvas, at, PINK);
        tag(&mut canvas, at - Point::new(0, 28), words, PINK);
    }
    sheet(&[&[("Row 3 crosses four edges, at the height of its centres", &canvas)]])
}

/// The two sides of one edge, and the centres on an edge that two triangles share.
pub fn edge_function() -> Result<Canvas> {
    const ZOOM: i32 = 32;
    let (a, b) = (Point::new(50, 190), Point::new(210, 70));
    let side = |p: Point| (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
    let mut sides =
        painted(Size::new(256, 256), |p| faint(if side(p) > 0 { GREEN } else { PINK }))?;
    arrow(&mut sides, a, b, Color::WHITE);
    dot(&mut sides, a, Color::WHITE);
    tag(&mut sides, a + Point::new(-4, -20), "a", Color::WHITE);
    tag(&mut sides, b + Point::new(0, -18), "b", Color::WHITE);
    tag(&mut sides, Point::new(165, 205), "edge(a, b, p) > 0", GREEN);
    tag(&mut sides, Point::new(90, 50), "edge(a, b, p) < 0", PINK);
    tag(&mut sides, Point::new(130, 130), "0", Color::WHITE);

    let [top_left, top_right, bottom_right, bottom_left] =
        [(1, 1), (7, 1), (7, 7), (1, 7)].map(Point::from);
    let mut pixels = filled(8, 8, CELL)?;
    pixels.fill_polygon(&[top_left, top_right, bottom_right], faint(INK));
    pixels.fill_polygon(&[top_left, bottom_right, bottom_left], faint(SECOND_INK));
    let mut tie = enlarged(&pixels, ZOOM)?;
    tie.line(top_left * ZOOM, bottom_right * ZOOM, Color::WHITE);
    for step in 1..7 {
        dot(&mut tie, Point::new(1, 1) * (step * ZOOM + ZOOM / 2), INK);
    }
    arrow(&mut tie, Point::new(200, 160), Point::new(105, 65), INK);
    arrow(&mut tie, Point::new(56, 96), Point::new(151, 191), SECOND_INK);
    tag(&mut tie, Point::new(172, 54), "up: keeps them", INK);
    tag(&mut tie, Point::new(98, 206), "down: leaves them", SECOND_INK);
    sheet(&[&[("The sign says which side", &sides), ("Centres on a shared edge", &tie)]])
}

/// A point that cuts a triangle into three pieces, each in the colour of the opposite corner.
pub fn areas() -> Result<Canvas> {
    let corners @ [a, b, c] = [(150, 26), (420, 250), (30, 250)].map(Point::from);
    let colors = [PINK, GREEN, SECOND_INK];
    // Half of the way is `a`'s, three tenths is `b`'s, and a fifth is `c`'s.
    let p = Point::new((5 * a.x + 3 * b.x + 2 * c.x) / 10, (5 * a.y + 3 * b.y + 2 * c.y) / 10);
    let mut canvas = filled(450, 280, CELL)?;
    let notes = [("a", "0.5"), ("b", "0.3"), ("c", "0.2")];
    for (n, (name, weight)) in notes.into_iter().enumerate() {
        let piece = [corners[(n + 1) % 3], corners[(n + 2) % 3], p];
        canvas.fill_polygon(&piece, faint(colors[n]));
        canvas.polyline(&closed(&piece), Color::WHITE);
        let sum = piece[0] + piece[1] + piece[2];
        tag(&mut canvas, Point::new(sum.x / 3, sum.y / 3), &format!("{name}: {weight}"), colors[n]);
    }
    for (n, (name, _)) in notes.into_iter().enumerate() {
        dot(&mut canvas, corners[n], colors[n]);
        let below = if n == 0 { -16 } else { 16 };
        tag(&mut canvas, corners[n] + Point::new(0, below), name, colors[n]);
    }
    dot(&mut canvas, p, Color::WHITE);
    tag(&mut canvas, p + Point::new(0, 18), "p", Color::WHITE);
    sheet(&[&[("A corner's weight is the share of the piece opposite it", &canvas)]])
}

/// One pixel of a target, and the place in the source that it comes from.
pub fn backwards() -> Result<Canvas> {
    const ZOOM: i32 = 32;
    let (target_size, source_size) = (Size::new(9, 9), Size::new(6, 4));
    let [target_middle, source_middle] = [Vec2::new(4.5, 4.5), Vec2::new(3.0, 2.0)];
    let (sin, cos) = 30_f64.to_radians().sin_cos();
    let in_source = |pixel: Point| {
        let Vec2 { x: dx, y: dy } = Vec2::from(pixel) + Vec2::new(0.5, 0.5) - target_middle;
        Vec2::new(dx * cos + dy * sin, dy * cos - dx * sin) + source_middle
    };
    let chosen = Point::new(6, 6);
    let source = painted(source_size, |at| match at {
        _ if at == in_source(chosen).floor() => INK,
        _ => faint([PINK, GREEN, SECOND_INK][(at.x / 2) as usize]),
    })?;
    let target = painted(target_size, |at| source.get(in_source(at).floor()).unwrap_or(CELL))?;

    let on_panel = |place: Vec2| (place * f64::from(ZOOM)).round();
    let mut left = enlarged(&target, ZOOM)?;
    let rim = [(-3.0, -2.0), (3.0, -2.0), (3.0, 2.0), (-3.0, 2.0)]
        .map(|(x, y)| on_panel(Vec2::new(x * cos - y * sin, x * sin + y * cos) + target_middle));
    left.polyline(&closed(&rim), Color::WHITE);
    let mut right = enlarged(&source, ZOOM)?;
    let centre = Vec2::from(chosen) + Vec2::new(0.5, 0.5);
    for (panel, middle, end, words) in [
        (&mut left, target_middle, centre, "(dx, dy)"),
        (&mut right, source_middle, in_source(chosen), "(u, v)"),
    ] {
        arrow(panel, on_panel(middle), on_panel(end), Color::RED);
        dot(panel, on_panel(middle), Color::WHITE);
        tag(panel, on_panel(middle) + Point::new(0, -18), "middle", Color::WHITE);
        tag(panel, on_panel(end) + Point::new(-14, 30), words, INK);
    }
    sheet(&[&[
        ("1. Start at a pixel of the target", &left),
        ("2. Turn back, into the source", &right),
    ]])
}

/// A place among four centres. Each centre counts for the area that is opposite it.
pub fn bilinear_weights() -> Result<Canvas> {
    let square = Rect::new(70, 50, 310, 290);
    let place = square.top_left() + Point::new(72, 84);
    let Rect { left, top, right, bottom } = square;
    let mut canvas = filled(350, 325, CELL)?;
    let corners = [
        ((left, top), Rect::new(place.x, place.y, right, bottom), "(1 - s)(1 - t)", PINK),
        ((right, top), Rect::new(left, place.y, place.x, bottom), "s(1 - t)", GREEN),
        ((left, bottom), Rect::new(place.x, top, right, place.y), "(1 - s)t", SECOND_INK),
        ((right, bottom), Rect::new(left, top, place.x, place.y), "st", INK),
    ];
    for (_, opposite, weight, color) in corners {
        canvas.fill(opposite, faint(color));
        tag(&mut canvas, opposite.center(), weight, color);
    }
    for (centre, _, _, color) in corners {
        let below = if centre.1 == top { -20 } else { 20 };
        canvas.fill_circle(centre.into(), 9, color);
        label(&mut canvas, Point::from(centre) + Point::new(0, below), "centre", color);
    }
    arrow(&mut canvas, Point::new(left, place.y), place, Color::WHITE);
    arrow(&mut canvas, Point::new(place.x, top), place, Color::WHITE);
    tag(&mut canvas, Point::new(left - 14, place.y), "s", Color::WHITE);
    tag(&mut canvas, Point::new(place.x, top - 14), "t", Color::WHITE);
    dot(&mut canvas, place, Color::WHITE);
    tag(&mut canvas, place + Point::new(30, 16), "(u, v)", Color::WHITE);
    sheet(&[&[("Each centre counts for the area of its own colour", &canvas)]])
}
