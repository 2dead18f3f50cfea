//! The bounding shape of the trees.

use super::integer::{ExactPoint, Point64, Segment64};
use crate::geometry::Rect;

/// Far outside every outline, yet safe to add to another coordinate.
const FAR: i32 = 1 << 28;

/// An octagon: closed ranges of x, y, x+y and x-y. It hugs slanted edges where a box would not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Octagon {
    pub low: [i32; 4],
    pub high: [i32; 4],
}

impl Octagon {
    pub const EMPTY: Self = Self { low: [FAR; 4], high: [-FAR; 4] };

    /// The bounds of some points. Coordinates beyond `FAR`, which no outline reaches, are clamped.
    #[inline]
    pub fn of(points: impl IntoIterator<Item = Point64>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| {
            let axes = axes(point).map(|value| value.clamp((-FAR).into(), FAR.into()) as i32);
            bounds.union(Self { low: axes, high: axes })
        })
    }

    /// The bounds of one point that is known to be nearer than `FAR`.
    #[inline(always)]
    pub fn of_near(point: Point64) -> Self {
        let axes = axes(point).map(|value| value as i32);
        Self { low: axes, high: axes }
    }

    /// Bounds that hold a point between the pixels.
    pub fn around(point: ExactPoint) -> Self {
        let low = point.whole;
        let extra = Point64 { x: point.part.x.signum(), y: point.part.y.signum() };
        Self::of([
            low,
            low + extra,
            low + Point64 { x: extra.x, y: 0 },
            low + Point64 { x: 0, y: extra.y },
        ])
    }

    /// These bounds, stretched without end to the right.
    pub fn to_the_right(self) -> Self {
        Self { high: [FAR, self.high[1], FAR, FAR], ..self }
    }

    /// The bounds of the opposite offsets.
    #[inline]
    pub fn reversed(&self) -> Self {
        Self { low: self.high.map(|high| -high), high: self.low.map(|low| -low) }
    }

    pub fn grown(self, margin: i32) -> Self {
        Self { low: self.low.map(|low| low - margin), high: self.high.map(|high| high + margin) }
    }

    /// The bounds of all that these cover when moved by any offset within `offset`.
    #[inline]
    pub fn moved(&self, offset: &Self) -> Self {
        let low = std::array::from_fn(|axis| self.low[axis] + offset.low[axis]);
        Self { low, high: std::array::from_fn(|axis| self.high[axis] + offset.high[axis]) }
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        let on = |axis: usize| {
            (self.low[axis] <= other.high[axis]) & (other.low[axis] <= self.high[axis])
        };
        on(0) & on(1) & on(2) & on(3)
    }

    /// Whether these bounds, moved by any offset however large, meet `other`.
    #[inline(always)]
    pub fn meets_when_moved(&self, offset: Point64, other: &Self) -> bool {
        let shift = axes(offset);
        (0..4).all(|axis| {
            (i64::from(other.low[axis] - self.high[axis])
                ..=i64::from(other.high[axis] - self.low[axis]))
                .contains(&shift[axis])
        })
    }

    /// On each axis, how far these bounds, moved by any offset however large, are from `other`.
    pub fn gaps_when_moved(&self, offset: Point64, other: &Self) -> [i64; 4] {
        let shift = axes(offset);
        std::array::from_fn(|axis| {
            let before = i64::from(other.low[axis] - self.high[axis]) - shift[axis];
            let after = shift[axis] - i64::from(other.high[axis] - self.low[axis]);
            before.max(after).max(0)
        })
    }

    /// Whether `inner`, moved by an offset, lies within these bounds.
    #[inline(always)]
    pub fn contains_when_moved(&self, inner: &Self, offset: Point64) -> bool {
        let shift = axes(offset);
        (0..4).all(|axis| {
            (i64::from(self.low[axis] - inner.low[axis])
                ..=i64::from(self.high[axis] - inner.high[axis]))
                .contains(&shift[axis])
        })
    }

    /// The least and greatest of `direction.cross(point)` over the box.
    #[inline]
    pub fn across(&self, direction: Point64) -> (i64, i64) {
        let range = |axis: usize, factor: i64| {
            let a = factor * i64::from(self.low[axis]);
            let b = factor * i64::from(self.high[axis]);
            (a.min(b), a.max(b))
        };
        let (x, y) = (range(0, -direction.y), range(1, direction.x));
        (x.0 + y.0, x.1 + y.1)
    }

    /// Whether a segment's line passes through the box.
    #[inline]
    pub fn is_cut_by(&self, line: Segment64) -> bool {
        let (low, high) = self.across(line.direction());
        let level = line.direction().wide_cross(line.from);
        i128::from(low) <= level && level <= i128::from(high)
    }

    #[inline]
    pub fn girth(&self) -> i32 {
        self.high[0] - self.low[0] + self.high[1] - self.low[1]
    }

    /// A box, its right and bottom sides included, with no corner cut off. It is not clamped, so it
    /// may be compared but not moved.
    #[inline]
    pub fn upright(Rect { left, top, right, bottom }: Rect) -> Self {
        Self { low: [left, top, -FAR, -FAR], high: [right, bottom, FAR, FAR] }
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        let low = std::array::from_fn(|axis| self.low[axis].min(other.low[axis]));
        Self { low, high: std::array::from_fn(|axis| self.high[axis].max(other.high[axis])) }
    }
}

#[inline(always)]
fn axes(Point64 { x, y }: Point64) -> [i64; 4] {
    [x, y, x + y, x - y]
}
