//! Lines, circles, text, and where two lines meet.

use retroblit::classic::{self, DotColor};
use retroblit::{Color, Font, Outline, Point, Result, Size, Vec2};

use super::figure::{self, CELL, Canvas, INK, SECOND_INK, enlarged, filled, middle, sheet};

const ZOOM: i32 = 13;
const GRID: i32 = 19;
const LINES: [[Point; 2]; 2] =
    [[Point::new(1, 1), Point::new(17, 7)], [Point::new(2, 5), Point::new(6, 17)]];
const CENTER: Point = Point::new(9, 9);
const RADIUS: i32 = 8;

/// Enlarges both, and lays the true shapes over their pixels.
fn with_true_shapes(captions: [&str; 2], lines: &Canvas, circle: &Canvas) -> Result<Canvas> {
    let mut lines = enlarged(lines, ZOOM)?;
    for [from, to] in LINES {
        lines.line(middle(from, ZOOM), middle(to, ZOOM), Color::RED);
    }
    let mut circle = enlarged(circle, ZOOM)?;
    circle.circle(middle(CENTER, ZOOM), RADIUS * ZOOM, Color::RED);
    sheet(&[&[(captions[0], &lines), (captions[1], &circle)]])
}

pub fn line_and_circle() -> Result<Canvas> {
    let mut lines = filled(GRID, GRID, CELL)?;
    for [from, to] in LINES {
        lines.line(from, to, INK);
    }
    let mut circle = filled(GRID, GRID, CELL)?;
    circle.circle(CENTER, RADIUS, INK);
    for y in 0..=RADIUS {
        for x in y..=RADIUS {
            let at = CENTER + Point::new(x, y);
            if circle.get(at) == Some(INK) {
                circle.plot(at, SECOND_INK);
            }
        }
    }
    with_true_shapes(["Along the longer axis", "An eighth, and its mirror images"], &lines, &circle)
}

/// A glyph's 14 rows, with the leftmost pixel in bit 6.
fn bits_of(character: char) -> Result<Vec<u8>> {
    let mut cell = Canvas::new(Size::new(7, 14))?;
    cell.text(Point::new(0, -1), &character.to_string(), Font::System, Color::WHITE);
    let bits = |row: &[u32]| row.iter().fold(0, |bits, &pixel| bits << 1 | u8::from(pixel != 0));
    Ok(cell.rows().map(bits).collect())
}

pub fn glyph() -> Result<Canvas> {
    let zoom = 16;
    let mut cell = filled(7, 14, CELL)?;
    cell.text(Point::new(0, -1), "k", Font::System, INK);
    let mut numbers = filled(120, 14 * zoom, figure::PAPER)?;
    for (bits, y) in bits_of('k')?.into_iter().zip(0..) {
        let text = format!("{bits:07b} = {bits}");
        numbers.text(Point::new(0, y * zoom + 2), &text, Font::Regular, Color::WHITE);
    }
    sheet(&[&[("The letter k", &enlarged(&cell, zoom)?), ("Its rows", &numbers)]])
}

type Edge = [Point; 2];

const FIRST: Edge = [Point::new(40, 130), Point::new(170, 45)];
const SHORT: Edge = [Point::new(85, 25), Point::new(110, 60)];
const LONG: Edge = [Point::new(85, 25), Point::new(160, 130)];

/// Two thick edges, and the line `y = mx + b` that `line_of` gives for each.
fn edges_and_lines(edges: [Edge; 2], line_of: impl Fn(Edge) -> (f64, f64)) -> Result<Canvas> {
    let mut panel = filled(250, 170, Color::BLACK)?;
    for (edge, color) in edges.into_iter().zip([INK, SECOND_INK]) {
        let (m, b) = line_of(edge);
        let [left, right] = [0.0, 250.0].map(|x| Vec2::new(x, m * x + b).round());
        panel.line(left, right, color.mix(Color::BLACK, 110));
        for offset in [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)].map(Point::from) {
            panel.line(edge[0] + offset, edge[1] + offset, color);
        }
    }
    Ok(panel)
}

fn line_with_slope(m: f64, through: Point) -> (f64, f64) {
    (m, f64::from(through.y) - m * f64::from(through.x))
}

pub fn meeting_lines() -> Result<Canvas> {
    let panel = |second: Edge| -> Result<Canvas> {
        let mut panel = edges_and_lines([FIRST, second], |[from, to]| {
            line_with_slope(f64::from(from.y - to.y) / f64::from(from.x - to.x), from)
        })?;
        let a = Outline::new(FIRST)?;
        let b = Outline::new(second)?;
        let first_pair = classic::probes(a.at(Point::ZERO), b.at(Point::ZERO)).take(1);
        for dot in first_pair.flat_map(|probe| probe.dots()) {
            let color = if dot.color == DotColor::Blue { Color::BLUE } else { Color::GREEN };
            panel.fill_circle(dot.pixel(), 6, color);
            panel.circle(dot.pixel(), 6, Color::WHITE);
        }
        Ok(panel)
    };
    sheet(&[&[
        ("Green: the lines meet", &panel(SHORT)?),
        ("Blue: the edges do too", &panel(LONG)?),
    ]])
}
