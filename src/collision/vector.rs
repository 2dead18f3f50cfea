//! Integer vectors, fractions and segments, wide enough that the products of outline coordinates are exact.

use std::cmp::Ordering;
use std::ops::{Add, Neg, Sub};

use crate::geometry::{Point, Vec2};

/// A point or direction. The order, by x and then y, runs along any line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Vector {
    pub x: i64,
    pub y: i64,
}

impl Vector {
    pub const ZERO: Self = Self { x: 0, y: 0 };

    /// Positive if `other` points clockwise of this on screen, and zero if they are parallel.
    pub fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }

    pub fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product of vectors too long for `cross`.
    pub fn wide_cross(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.y) - i128::from(self.y) * i128::from(other.x)
    }

    /// The shortest whole vector at a right angle to this one that does not point along `motion`.
    pub fn normal_against(self, motion: Self) -> Self {
        let (mut divisor, mut rest) = (self.x.abs(), self.y.abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let normal = Self { x: self.y / divisor.max(1), y: -self.x / divisor.max(1) };
        if normal.dot(motion) > 0 { -normal } else { normal }
    }
}

impl From<Point> for Vector {
    fn from(point: Point) -> Self {
        Self { x: point.x.into(), y: point.y.into() }
    }
}

impl From<Vector> for Vec2 {
    fn from(vector: Vector) -> Self {
        Self::new(vector.x as f64, vector.y as f64)
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Neg for Vector {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

/// A share of a move or a segment. The denominator is positive.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fraction {
    pub numerator: i64,
    pub denominator: i64,
}

impl Fraction {
    pub const ZERO: Self = Self { numerator: 0, denominator: 1 };
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };

    /// `numerator / denominator`, if that is from 0 to 1.
    pub fn share(numerator: i64, denominator: i64) -> Option<Self> {
        let (numerator, denominator) = (numerator * denominator.signum(), denominator.abs());
        (denominator > 0 && (0..=denominator).contains(&numerator))
            .then_some(Self { numerator, denominator })
    }

    pub fn compare(self, other: Self) -> Ordering {
        let product = |a: Self, b: Self| i128::from(a.numerator) * i128::from(b.denominator);
        product(self, other).cmp(&product(other, self))
    }

    /// This share of a length, rounded towards zero.
    pub fn of(self, length: i64) -> i64 {
        (i128::from(length) * i128::from(self.numerator) / i128::from(self.denominator)) as i64
    }

    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

/// A point between the pixels: `whole + part / scale`, with `part` from 0 up to `scale`.
#[derive(Clone, Copy, Debug)]
pub(super) struct ExactPoint {
    pub whole: Vector,
    pub part: Vector,
    pub scale: i64,
}

impl ExactPoint {
    /// The point that share of the way along `step`.
    #[inline]
    pub fn along(start: Vector, step: Vector, share: Fraction) -> Self {
        let split = |length: i64| match length.checked_mul(share.numerator) {
            Some(product) => {
                (product.div_euclid(share.denominator), product.rem_euclid(share.denominator))
            }
            None => {
                let (product, scale) =
                    (i128::from(length) * i128::from(share.numerator), share.denominator.into());
                (product.div_euclid(scale) as i64, product.rem_euclid(scale) as i64)
            }
        };
        let (x, y) = (split(step.x), split(step.y));
        Self {
            whole: start + Vector { x: x.0, y: y.0 },
            part: Vector { x: x.1, y: y.1 },
            scale: share.denominator,
        }
    }

    pub fn moved(self, offset: Vector) -> Self {
        Self { whole: self.whole + offset, ..self }
    }

    /// The sign of `direction.cross(self - start)`.
    pub fn side(self, start: Vector, direction: Vector) -> Ordering {
        (i128::from(direction.cross(self.whole - start)) * i128::from(self.scale)
            + direction.wide_cross(self.part))
        .cmp(&0)
    }

    /// By x and then y.
    #[inline]
    pub fn compare(&self, other: &Self) -> Ordering {
        let part = |a: i64, b: i64| {
            (i128::from(a) * i128::from(other.scale)).cmp(&(i128::from(b) * i128::from(self.scale)))
        };
        let by_x = self.whole.x.cmp(&other.whole.x).then_with(|| part(self.part.x, other.part.x));
        by_x.then_with(|| {
            self.whole.y.cmp(&other.whole.y).then_with(|| part(self.part.y, other.part.y))
        })
    }
}

impl From<Vector> for ExactPoint {
    fn from(whole: Vector) -> Self {
        Self { whole, part: Vector::ZERO, scale: 1 }
    }
}

/// Equal points give equal results, whatever their scales.
impl From<ExactPoint> for Vec2 {
    fn from(ExactPoint { whole, part, scale }: ExactPoint) -> Self {
        Self::from(whole) + Self::new(part.x as f64 / scale as f64, part.y as f64 / scale as f64)
    }
}

/// A closed segment. Its ends may be the same point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    pub from: Vector,
    pub to: Vector,
}

impl Segment {
    pub fn direction(self) -> Vector {
        self.to - self.from
    }

    pub fn moved(self, offset: Vector) -> Self {
        Self { from: self.from + offset, to: self.to + offset }
    }

    /// Positive on one side of the segment's line, negative on the other and zero on it.
    pub fn side(self, point: Vector) -> i64 {
        self.direction().cross(point - self.from)
    }

    /// Whether two segments share a point, given that their boxes do: then it is enough that
    /// neither lies wholly to one side of the other.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        let reaches = |line: Self, ends: Self| {
            let (from, to) = (line.side(ends.from), line.side(ends.to));
            (from.min(to) <= 0) & (from.max(to) >= 0)
        };
        reaches(self, other) & reaches(other, self)
    }

    /// For two segments that meet: the point that they share, or both ends of the stretch.
    #[inline]
    pub fn shared(self, other: Self) -> (ExactPoint, Option<ExactPoint>) {
        let (from, to) = (self.side(other.from), self.side(other.to));
        if let Some(share) = Fraction::share(from, from - to) {
            return (ExactPoint::along(other.from, other.direction(), share), None);
        }
        let first = self.from.min(self.to).max(other.from.min(other.to));
        let last = self.from.max(self.to).min(other.from.max(other.to));
        (first.into(), (first != last).then(|| last.into()))
    }

    /// For two segments that meet: whether they do more than share one end.
    pub fn clashes(self, other: Self) -> bool {
        let (point, stretch_end) = self.shared(other);
        let is_end = |segment: Self| {
            point.part == Vector::ZERO && [segment.from, segment.to].contains(&point.whole)
        };
        stretch_end.is_some() || !(is_end(self) && is_end(other))
    }
}

impl From<[Point; 2]> for Segment {
    fn from([from, to]: [Point; 2]) -> Self {
        Self { from: from.into(), to: to.into() }
    }
}
