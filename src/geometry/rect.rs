//! Sizes and rectangles.

use std::fmt;
use std::ops::Mul;

use super::Point;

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
            "{self} pixels is outside the limit of 16,384 a side and 64 million in all; use a \
             smaller picture"
        );
        Ok(area as usize)
    }
}

/// Saturates at the ends of `i32`.
impl Mul<i32> for Size {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self::new(self.width.saturating_mul(factor), self.height.saturating_mul(factor))
    }
}

/// Writes `WxH`.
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
#[doc(alias = "SDL_Rect")]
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
        let right = corner.x.saturating_add(size.width);
        let bottom = corner.y.saturating_add(size.height);
        Self::new(corner.x, corner.y, right, bottom)
    }

    /// The top left pixel.
    pub const fn top_left(self) -> Point {
        Point::new(self.left, self.top)
    }

    /// The middle, rounded up the screen and to the left. So it moves with the rectangle.
    pub const fn center(self) -> Point {
        let x = (self.left as i64 + self.right as i64).div_euclid(2);
        let y = (self.top as i64 + self.bottom as i64).div_euclid(2);
        Point::new(x as i32, y as i32)
    }

    /// `right - left`, which is negative for an inverted rectangle.
    pub const fn width(self) -> i32 {
        self.right.saturating_sub(self.left)
    }

    /// `bottom - top`, which is negative for an inverted rectangle.
    pub const fn height(self) -> i32 {
        self.bottom.saturating_sub(self.top)
    }

    /// The width and height.
    pub const fn size(self) -> Size {
        Size::new(self.width(), self.height())
    }

    /// Whether it holds no pixel. An inverted rectangle is empty.
    pub const fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    /// Whether it holds this pixel.
    pub const fn contains(self, point: Point) -> bool {
        self.left <= point.x && point.x < self.right && self.top <= point.y && point.y < self.bottom
    }

    /// Whether it holds every pixel of `other`. That is true of any empty `other`.
    #[inline]
    pub const fn contains_rect(self, other: Self) -> bool {
        let holds_columns = self.left <= other.left && other.right <= self.right;
        let holds_rows = self.top <= other.top && other.bottom <= self.bottom;
        holds_columns && holds_rows || other.is_empty()
    }

    /// The pixels in both, or the all-zero rectangle if there are none.
    #[doc(alias("IntersectRect", "SDL_IntersectRect"))]
    #[inline]
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        let left = self.left.max(other.left);
        let right = self.right.min(other.right);
        let top = self.top.max(other.top);
        let bottom = self.bottom.min(other.bottom);
        let shared = Self::new(left, top, right, bottom);
        if shared.is_empty() { Self::default() } else { shared }
    }

    /// The smallest rectangle that holds the pixels of both.
    ///
    /// An empty rectangle has no pixels and adds nothing, so `Rect::default()` can start a running
    /// total.
    #[doc(alias("UnionRect", "SDL_UnionRect"))]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, true) => Self::default(),
            (true, false) => other,
            (false, true) => self,
            (false, false) => self.spanning(other),
        }
    }

    /// The smallest rectangle that reaches the corners of both, even if they are empty. It is for
    /// the bounds of points and lines, which can have no width or height.
    #[inline]
    pub(crate) fn spanning(self, other: Self) -> Self {
        let left = self.left.min(other.left);
        let top = self.top.min(other.top);
        Self::new(left, top, self.right.max(other.right), self.bottom.max(other.bottom))
    }

    /// The rectangle moved by `offset`.
    #[inline]
    #[must_use]
    pub fn moved(self, offset: Point) -> Self {
        let start = self.top_left() + offset;
        let end = Point::new(self.right, self.bottom) + offset;
        Self::new(start.x, start.y, end.x, end.y)
    }

    /// The rectangle enlarged about the origin and then moved. Only the result saturates.
    #[inline]
    pub(crate) fn scaled_and_moved(self, scale: i32, offset: Point) -> Self {
        let side = |at: i32, offset: i32| saturated(at as i64 * scale as i64 + offset as i64);
        let Point { x, y } = offset;
        Self::new(side(self.left, x), side(self.top, y), side(self.right, x), side(self.bottom, y))
    }

    /// The least rectangle that `scaled_and_moved` makes cover this one. `scale` is positive.
    pub(crate) fn unscaled(self, scale: i32, offset: Point) -> Self {
        let scale = i64::from(scale);
        let floor = |at: i32, offset: i32| saturated((at as i64 - offset as i64).div_euclid(scale));
        let ceiling = |at: i32, offset: i32| floor(at - 1, offset).saturating_add(1);
        let Point { x, y } = offset;
        let Self { left, top, right, bottom } = self;
        Self::new(floor(left, x), floor(top, y), ceiling(right, x), ceiling(bottom, y))
    }

    /// The rectangle with each side moved out by `margin`, or in if that is negative.
    #[inline]
    #[must_use]
    pub fn grown(self, margin: i32) -> Self {
        let margin = Point::new(margin, margin);
        let start = self.top_left() - margin;
        let end = Point::new(self.right, self.bottom) + margin;
        Self::new(start.x, start.y, end.x, end.y)
    }

    /// Its pixels, row by row from the top.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        let rows = if self.is_empty() { 0..0 } else { self.top..self.bottom };
        rows.flat_map(move |y| (self.left..self.right).map(move |x| Point::new(x, y)))
    }

    /// The whole cells of a grid laid from its top left, row by row: the frames of a sprite sheet.
    pub fn cells(self, cell: Size) -> impl Iterator<Item = Self> {
        self.spaced_cells(cell, 0, 0)
    }

    /// Like [`cells`](Self::cells), for a sheet with `margin` pixels above and left of its first
    /// cell and `spacing` between each two, as Tiled has them. If either is negative there are no
    /// cells.
    pub fn spaced_cells(self, cell: Size, margin: i32, spacing: i32) -> impl Iterator<Item = Self> {
        let is_sound = cell.width > 0 && cell.height > 0 && margin >= 0 && spacing >= 0;
        let step = Point::new(cell.width, cell.height) + Point::new(spacing, spacing);
        let count = |length: i32, side: i32, step: i32| {
            let spare = length.saturating_sub(margin).saturating_sub(side);
            if is_sound && spare >= 0 { spare / step + 1 } else { 0 }
        };
        let grid = Size::new(
            count(self.width(), cell.width, step.x),
            count(self.height(), cell.height, step.y),
        );
        let first = self.top_left() + Point::new(margin, margin);
        let corner = move |at: Point| first + Point::new(at.x * step.x, at.y * step.y);
        Self::from(grid).points().map(move |at| Self::at(corner(at), cell))
    }
}

/// The nearest number that an `i32` can hold.
#[inline]
pub(crate) fn saturated(wide: i64) -> i32 {
    wide.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// The rectangle of this size at the origin.
impl From<Size> for Rect {
    #[inline]
    fn from(size: Size) -> Self {
        Self::new(0, 0, size.width, size.height)
    }
}
