//! The collision routine: load an outline, then try each of its edges against each of another's.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::direct_draw::{Point, Rect};

/// One edge of an outline. A `Point` is the tutorial's Vertex.
#[derive(Clone, Copy)]
pub struct LineSegment {
    from: Point, // Segment(0)
    to: Point,   // Segment(1)
}

/// A place where two lines meet.
#[derive(Clone, Copy)]
pub struct Dot {
    pub x: f64,
    pub y: f64,
}

/// The tutorial draws its dots as it finds them. Here they are handed back, for `frame` to draw.
pub struct Answer {
    pub green_dots: Vec<Dot>,
    pub hit: Option<Dot>,
}

/// LoadColData. The file has a number on each line: the last index, then x and y of each point.
/// `path` is its FilePath, and the result its SegArray.
pub fn load(path: &Path) -> Result<Vec<LineSegment>> {
    let text = std::fs::read_to_string(path).context("check that it is there, as UTF-8 text")?;
    let text = text.replace('\u{FEFF}', "").replace("\r\n", "\n").replace('\r', "\n");
    let mut numbers = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let line = line.trim(); // CurrentLine
        // Like the original, read no further than the points that the first line promises.
        if numbers.first().is_some_and(|&last| numbers.len() as i32 == 2 * last + 3) {
            break;
        }
        match line.parse::<f64>() {
            Ok(number) if (-32768.0..32768.0).contains(&number) => {
                numbers.push(number.floor() as i32); // Val(Int(..))
            }
            _ if line.is_empty() => {}
            _ => bail!("line {}: write one number here, from -32768 to 32767", index + 1),
        }
    }

    let last_index = *numbers.first().context("it is empty; write the outline's numbers in it")?;
    let count = last_index + 1; // VerticesInFile is the last index, in spite of its name.
    ensure!(
        count > 0 && numbers.len() > 2 * count as usize,
        "its first line promises {count} points; write one less than the number that follow"
    );
    let mut vertices = Vec::new(); // VArray
    for index in 0..count as usize {
        vertices.push(Point { x: numbers[1 + 2 * index], y: numbers[2 + 2 * index] });
    }

    // Join each point to the next, and the last to the first.
    let mut segments = Vec::new();
    for index in 0..vertices.len() {
        let mut from = vertices[index];
        let to = vertices[(index + 1) % vertices.len()];
        // A vertical line has no slope, so the tutorial leans it over by a pixel.
        if from.x == to.x {
            from.x += 1;
        }
        segments.push(LineSegment { from, to });
    }
    Ok(segments)
}

/// CheckIrregularCollision. `at1` is its X1 and Y1, and `at2` its X2 and Y2. The outlines are its
/// SegArray1 and SegArray2.
pub fn check(at1: Point, outline1: &[LineSegment], at2: Point, outline2: &[LineSegment]) -> Answer {
    let edges1 = translate(outline1, at1); // Collision1
    let edges2 = translate(outline2, at2); // Collision2
    let mut green_dots = Vec::new();

    for edge1 in &edges1 {
        for edge2 in &edges2 {
            // Edges that are far apart are not worth solving.
            let box1 = edge1.bounds(1); // TempRECT1
            let box2 = edge2.bounds(1); // TempRECT2
            let overlap = box1.intersection(box2); // emptyrect
            if overlap.left >= overlap.right || overlap.top >= overlap.bottom {
                continue;
            }

            // Write each edge's line as y = mx + b.
            let m1 = edge1.slope();
            let m2 = edge2.slope();
            let b1 = single(f64::from(edge1.from.y) - m1 * f64::from(edge1.from.x));
            let b2 = single(f64::from(edge2.from.y) - m2 * f64::from(edge2.from.x));
            // Parallel lines never meet. The original divides by zero here, and stops.
            if m1 == m2 {
                continue;
            }

            // The lines meet where m1 x + b1 = m2 x + b2. That may be far beyond the edges' ends.
            let x = single((b2 - b1) / (m1 - m2)); // IntersectX
            let y = single(m1 * x + b1); // IntersectY
            let dot = Dot { x, y };
            green_dots.push(dot);

            // Work each b out again from the dot, to confirm that it is on both lines.
            let b1_again = integer(y - m1 * x); // TempResult1
            let b2_again = integer(y - m2 * x); // TempResult2
            let is_on_both_lines = integer(b1) == b1_again && integer(b2) == b2_again;
            if edge1.spans(dot) && edge2.spans(dot) && is_on_both_lines {
                return Answer { green_dots, hit: Some(dot) };
            }
        }
    }
    Answer { green_dots, hit: None }
}

/// The outline as it lies on screen.
fn translate(outline: &[LineSegment], by: Point) -> Vec<LineSegment> {
    let moved = |point: Point| Point { x: point.x + by.x, y: point.y + by.y };
    outline.iter().map(|edge| LineSegment { from: moved(edge.from), to: moved(edge.to) }).collect()
}

impl LineSegment {
    /// The box around the edge, grown by `margin` on each side.
    fn bounds(self, margin: i32) -> Rect {
        Rect {
            left: self.from.x.min(self.to.x) - margin,   // LeftX
            right: self.from.x.max(self.to.x) + margin,  // RightX
            top: self.from.y.min(self.to.y) - margin,    // TopY
            bottom: self.from.y.max(self.to.y) + margin, // BottomY
        }
    }

    fn slope(self) -> f64 {
        single(f64::from(self.from.y - self.to.y) / f64::from(self.from.x - self.to.x))
    }

    /// Whether a dot is within the edge's bounds, all four sides included.
    fn spans(self, dot: Dot) -> bool {
        let bounds = self.bounds(0);
        let across = f64::from(bounds.left)..=f64::from(bounds.right);
        let down = f64::from(bounds.top)..=f64::from(bounds.bottom);
        across.contains(&dot.x) && down.contains(&dot.y)
    }
}

impl Dot {
    /// The nearest pixel. `as i16` holds a very distant dot at the end of an Integer's range.
    pub fn pixel(self) -> Point {
        Point { x: i32::from(integer(self.x) as i16), y: i32::from(integer(self.y) as i16) }
    }
}

/// What is left of a number once it is stored in a Single, which is an `f32`.
fn single(value: f64) -> f64 {
    f64::from(value as f32)
}

/// CInt: the nearest whole number, with a half going to the even one.
fn integer(value: f64) -> f64 {
    value.round_ties_even()
}
