//! Points, sizes and rectangles. x points right and y points down.

use std::fmt;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

/// A whole-pixel position or move. Its arithmetic saturates at the ends of `i32`.
///
/// ```
/// # use retroblit::Point;
/// assert_eq!(Point::new(1, 2) + Point::new(10, 20), Point::new(11, 22));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Pixels to the right.
    pub x: i32,
    /// Pixels down.
    pub y: i32,
}

impl Point {
    /// The origin, or no move.
    pub const ZERO: Self = Self::new(0, 0);

    /// The point `x` pixels right and `y` pixels down.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Where an edge crosses the middle of pixel row `y`, if it does: the first column whose
    /// centre is on the edge or to its right.
    pub(crate) fn row_crossing(from: Self, to: Self, y: i32) -> Option<i32> {
        let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
        (top.y <= y && y < bottom.y).then(|| {
            let [x0, y0, x1, y1, y] = [top.x, top.y, bottom.x, bottom.y, y].map(i128::from);
            let (run, rise) = (x1 - x0, y1 - y0);
            // The crossing less half a pixel, rounded up.
            (x0 + ((2 * (y - y0) + 1) * run + rise - 1).div_euclid(2 * rise)) as i32
        })
    }
}

/// Each point with the next, and the last with the first.
pub(crate) fn ring_edges(ring: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

/// Writes `x,y`, as the command line takes it.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// A position or direction with fractions: a contact point, a normal, a velocity.
///
/// ```
/// # use retroblit::{Point, Vec2};
/// let moved = Vec2::from(Point::new(1, 1)) + Vec2::new(3.0, 4.0) * 0.4;
/// assert_eq!(moved.round(), Point::new(2, 3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// Pixels to the right.
    pub x: f64,
    /// Pixels down.
    pub y: f64,
}

impl Vec2 {
    /// The vector `x` pixels right and `y` pixels down.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The distance from the origin.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The same direction at length 1. Zero stays zero.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length == 0.0 { self } else { Self::new(self.x / length, self.y / length) }
    }

    /// How far this point is from the nearest point of a segment.
    pub fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let (along, offset) = (to - from, self - from);
        let share = offset.dot(along) / along.dot(along).max(f64::MIN_POSITIVE);
        (offset - along * share.clamp(0.0, 1.0)).length()
    }

    /// The pixel that this point is in.
    pub fn floor(self) -> Point {
        Point::new(self.x.floor() as i32, self.y.floor() as i32)
    }

    /// The nearest whole point. Halves go to the even neighbour, as they do in VB.
    pub fn round(self) -> Point {
        Point::new(self.x.round_ties_even() as i32, self.y.round_ties_even() as i32)
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        Self::new(point.x.into(), point.y.into())
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl std::ops::Mul<f64> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// A width and a height in pixels. Zero or less on either side is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// Pixels across.
    pub width: i32,
    /// Pixels down.
    pub height: i32,
}

impl Size {
    /// The longest side of a picture, surface or mask.
    pub const MAX_SIDE: i32 = 16_384;
    /// The most pixels in a picture, surface or mask.
    pub const MAX_PIXELS: usize = 64_000_000;

    /// The size `width` by `height`.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// The number of pixels to allocate, if this size is within the limits.
    pub(crate) fn checked_area(self) -> anyhow::Result<usize> {
        let sides = 0..=Self::MAX_SIDE;
        let area = i64::from(self.width) * i64::from(self.height);
        anyhow::ensure!(
            sides.contains(&self.width)
                && sides.contains(&self.height)
                && area <= Self::MAX_PIXELS as i64,
            "{self} pixels is outside the limit of 16,384 a side and 64 million in all; use a smaller picture"
        );
        Ok(area as usize)
    }
}

/// Writes `WxH`, as the command line takes it.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A rectangle like Win32's `RECT`: left and top are in it, right and bottom are not.
///
/// ```
/// # use retroblit::{Point, Rect};
/// let shared = Rect::new(0, 0, 10, 10).intersection(Rect::new(5, 5, 15, 15));
/// assert_eq!(shared, Rect::new(5, 5, 10, 10));
/// assert!(!shared.contains(Point::new(10, 10)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The first column.
    pub left: i32,
    /// The first row.
    pub top: i32,
    /// The column after the last.
    pub right: i32,
    /// The row after the last.
    pub bottom: i32,
}

impl Rect {
    /// The rectangle with these sides.
    pub const fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self { left, top, right, bottom }
    }

    /// The rectangle of this size whose top left pixel is `corner`.
    #[inline]
    pub const fn at(corner: Point, size: Size) -> Self {
        let (right, bottom) =
            (corner.x.saturating_add(size.width), corner.y.saturating_add(size.height));
        Self::new(corner.x, corner.y, right, bottom)
    }

    /// The top left pixel.
    pub const fn top_left(self) -> Point {
        Point::new(self.left, self.top)
    }

    /// The middle, rounded towards zero.
    pub const fn center(self) -> Point {
        Point::new(self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    /// The width and height.
    pub const fn size(self) -> Size {
        Size::new(self.right.saturating_sub(self.left), self.bottom.saturating_sub(self.top))
    }

    /// Whether it holds no pixel. An inverted rectangle is empty.
    pub const fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    /// Whether it holds this pixel.
    pub const fn contains(self, point: Point) -> bool {
        self.left <= point.x && point.x < self.right && self.top <= point.y && point.y < self.bottom
    }

    /// The pixels in both, or the all-zero rectangle if there are none, like `IntersectRect`.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        let (top, bottom) = (self.top.max(other.top), self.bottom.min(other.bottom));
        let shared = Self::new(left, top, right, bottom);
        if shared.is_empty() { Self::default() } else { shared }
    }

    /// The smallest rectangle with the corners of both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self::new(left, top, self.right.max(other.right), self.bottom.max(other.bottom))
    }

    /// The rectangle moved by `offset`.
    #[inline]
    pub fn moved(self, offset: Point) -> Self {
        let (start, end) = (self.top_left() + offset, Point::new(self.right, self.bottom) + offset);
        Self::new(start.x, start.y, end.x, end.y)
    }

    /// The rectangle with each side moved out by `margin`, or in if that is negative.
    pub fn grown(self, margin: i32) -> Self {
        let margin = Point::new(margin, margin);
        let (start, end) = (self.top_left() - margin, Point::new(self.right, self.bottom) + margin);
        Self::new(start.x, start.y, end.x, end.y)
    }

    /// Its pixels, row by row from the top.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let rows = if self.is_empty() { 0..0 } else { self.top..self.bottom };
        rows.flat_map(move |y| (self.left..self.right).map(move |x| Point::new(x, y)))
    }

    /// The whole cells of a grid laid from its top left, row by row: the frames of a sprite sheet.
    pub fn cells(self, cell: Size) -> impl Iterator<Item = Self> {
        let count = |length: i32, step: i32| if step > 0 { length / step } else { 0 };
        let grid =
            Size::new(count(self.size().width, cell.width), count(self.size().height, cell.height));
        let corner =
            move |at: Point| self.top_left() + Point::new(at.x * cell.width, at.y * cell.height);
        Self::from(grid).points().map(move |at| Self::at(corner(at), cell))
    }
}

/// The rectangle of this size at the origin.
impl From<Size> for Rect {
    #[inline]
    fn from(size: Size) -> Self {
        Self::new(0, 0, size.width, size.height)
    }
}
