//! Lines, rectangles, circles and polygons.
//!
//! Each works out its pixels from a formula, for the visible rows or columns alone. So clipping
//! never moves a pixel, and a vast shape costs no more than one that fills the surface.

use super::{Color, Format, Surface};
use crate::geometry::polygon::ring_edges;
use crate::geometry::{Point, Rect};

impl<F: Format> Surface<F> {
    /// Draws a line, both ends included. Swapping the ends gives the same pixels.
    ///
    /// Each step along the longer axis takes the nearest pixel; a tie goes right or down.
    pub fn line(&mut self, from: Point, to: Point, color: Color) {
        // A steep line is a shallow one with x and y swapped.
        let steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
        let turn = |p: Point| if steep { Point::new(p.y, p.x) } else { p };
        let (start, end) = (turn(from).min(turn(to)), turn(from).max(turn(to)));
        let clip = self.clip();
        let (low, high) = if steep { (clip.top, clip.bottom) } else { (clip.left, clip.right) };
        let (first, last) = (start.x.max(low), end.x.min(high - 1));

        // y is the whole part of a fraction and `error` its remainder, as in Bresenham's method.
        let (run, rise) = (wide(end.x, start.x).max(1), wide(end.y, start.y));
        let skipped = i128::from(wide(first, start.x)) * i128::from(2 * rise) + i128::from(run);
        let mut y = i64::from(start.y) + skipped.div_euclid((2 * run).into()) as i64;
        let mut error = skipped.rem_euclid((2 * run).into()) as i64;
        for x in first..=last {
            self.plot(turn(Point::new(x, y as i32)), color);
            error += 2 * rise;
            let carry = i64::from(error >= 2 * run) - i64::from(error < 0);
            y += carry;
            error -= carry * 2 * run;
        }
    }

    /// Draws the outermost pixels of what [`fill`](Self::fill) would cover.
    pub fn rectangle(&mut self, area: Rect, color: Color) {
        if !area.is_empty() {
            self.fill(Rect { bottom: area.top + 1, ..area }, color);
            self.fill(Rect { top: area.bottom - 1, ..area }, color);
            self.fill(Rect { right: area.left + 1, ..area }, color);
            self.fill(Rect { left: area.right - 1, ..area }, color);
        }
    }

    /// Draws a midpoint circle that spans `center` ± `radius`, both ends included.
    ///
    /// Radius 0 is one pixel, and a negative radius draws nothing.
    ///
    /// ```
    /// # use retroblit::{Color, Point, Rgb565, Size, Surface};
    /// let mut surface = Surface::<Rgb565>::new(Size::new(3, 3))?;
    /// surface.circle(Point::new(1, 1), 1, Color::BLUE);
    /// assert_eq!(surface.pixels(), [0, 31, 0, 31, 0, 31, 0, 31, 0]);
    /// # anyhow::Ok(())
    /// ```
    pub fn circle(&mut self, center: Point, radius: i32, color: Color) {
        let x = i64::from(center.x);
        for (y, distance) in self.circle_rows(center, radius) {
            // The rim is what the next row outwards leaves uncovered, and at least the row's ends.
            let outer = half_width(radius.into(), distance);
            let inner = (half_width(radius.into(), distance + 1) + 1).min(outer);
            self.span(y, x - outer, x - inner + 1, color);
            self.span(y, x + inner, x + outer + 1, color);
        }
    }

    /// Draws the pixels of [`circle`](Self::circle) and all inside them.
    pub fn fill_circle(&mut self, center: Point, radius: i32, color: Color) {
        for (y, distance) in self.circle_rows(center, radius) {
            let half = half_width(radius.into(), distance);
            self.span(y, i64::from(center.x) - half, i64::from(center.x) + half + 1, color);
        }
    }

    /// Draws a [`line`](Self::line) from each point to the next, and from the last to the first.
    pub fn polygon(&mut self, points: &[Point], color: Color) {
        for [from, to] in ring_edges(points) {
            self.line(from, to, color);
        }
    }

    /// Fills the pixels whose centres are inside the polygon, by the even-odd rule.
    ///
    /// Points are pixel corners, so a rectangle's four fill what [`fill`](Self::fill) does. A centre
    /// on an edge belongs to the right-hand side, so polygons that share an edge leave no gap.
    pub fn fill_polygon(&mut self, points: &[Point], color: Color) {
        let mut crossings = Vec::new();
        for y in self.clip().top..self.clip().bottom {
            crossings.clear();
            crossings
                .extend(ring_edges(points).filter_map(|[from, to]| {
                    crate::geometry::polygon::row_crossing([from, to], y)
                }));
            crossings.sort_unstable();
            for pair in crossings.chunks_exact(2) {
                self.fill(Rect::new(pair[0], y, pair[1], y + 1), color);
            }
        }
    }

    /// The visible rows of a circle, each with its distance from the centre.
    fn circle_rows(&self, center: Point, radius: i32) -> impl Iterator<Item = (i32, i64)> + use<F> {
        let first = center.y.saturating_sub(radius).max(self.clip().top);
        let last = center.y.saturating_add(radius).min(self.clip().bottom - 1);
        (first..=last).map(move |y| (y, wide(y, center.y).abs()))
    }

    /// Fills row `y` from `left` up to but excluding `right`.
    fn span(&mut self, y: i32, left: i64, right: i64, color: Color) {
        let narrow = |x: i64| x.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        self.fill(Rect::new(narrow(left), y, narrow(right), y + 1), color);
    }
}

/// `a - b`, which needs 33 bits.
fn wide(a: i32, b: i32) -> i64 {
    i64::from(a) - i64::from(b)
}

/// How far a filled circle reaches to each side, `row` rows from its centre; -1 beyond its last.
///
/// The midpoint rule keeps a pixel if the point half a pixel nearer the centre, along the longer
/// of its two distances, is within the radius.
fn half_width(radius: i64, row: i64) -> i64 {
    if row > radius {
        return -1;
    }
    let room = (radius * radius - row * row) as u64;
    let by_x = (4 * room).isqrt().div_ceil(2) as i64;
    if by_x >= row { by_x } else { ((room + row as u64 - 1).isqrt() as i64).min(row) }
}
