//! Points, fractions and segments in 64 bits, so that products of outline coordinates are exact.

use std::cmp::Ordering;
use std::ops::{Add, Neg, Sub};

use crate::geometry::{Point, Vec2, saturated};

/// A point or direction. The order, by x and then y, runs along any line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point64 {
    pub x: i64,
    pub y: i64,
}

impl Point64 {
    pub const ZERO: Self = Self { x: 0, y: 0 };

    /// Halves go to the even neighbour, which favours no side.
    pub fn nearest(point: Vec2) -> Self {
        Self { x: point.x.round_ties_even() as i64, y: point.y.round_ties_even() as i64 }
    }

    /// Positive if `other` points clockwise of this on screen, and zero if they are parallel.
    pub fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }

    pub fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    /// The result is an `i128`, since a move between the ends of `i32` is too long for `dot`.
    pub fn length_squared(self) -> i128 {
        i128::from(self.x) * i128::from(self.x) + i128::from(self.y) * i128::from(self.y)
    }

    /// The cross product of vectors too long for `cross`.
    pub fn wide_cross(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.y) - i128::from(self.y) * i128::from(other.x)
    }

    /// The share of this move, from 0 to 1, that reaches a point on its line.
    pub fn share_reaching(self, point: Self) -> Option<Fraction> {
        if self.x != 0 {
            Fraction::share(point.x, self.x)
        } else {
            Fraction::share(point.y, self.y)
        }
    }

    /// The nearest point that `i32` can hold.
    pub fn saturated(self) -> Point {
        Point::new(saturated(self.x), saturated(self.y))
    }

    /// The shortest whole vector at a right angle to this one that does not point along `motion`.
    pub fn normal_against(self, motion: Self) -> Self {
        // Most edges are level or upright, and dividing is slow.
        let normal = if self.x == 0 || self.y == 0 {
            Self { x: self.y.signum(), y: -self.x.signum() }
        } else {
            let divisor = common_divisor(self.x, self.y);
            Self { x: self.y / divisor, y: -self.x / divisor }
        };
        if normal.dot(motion) > 0 { -normal } else { normal }
    }
}

/// The greatest common divisor, by Euclid's method.
fn common_divisor(a: i64, b: i64) -> i64 {
    let mut divisor = a.abs();
    let mut rest = b.abs();
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    divisor
}

impl From<Point> for Point64 {
    fn from(point: Point) -> Self {
        Self { x: point.x.into(), y: point.y.into() }
    }
}

impl From<Point64> for Vec2 {
    fn from(point: Point64) -> Self {
        Self::new(point.x as f64, point.y as f64)
    }
}

impl Add for Point64 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point64 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Neg for Point64 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

/// How far along a move or a segment something is, from 0 to 1. We call this a share.
/// The denominator is positive.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fraction {
    pub numerator: i64,
    pub denominator: i64,
}

impl Fraction {
    pub const ZERO: Self = Self { numerator: 0, denominator: 1 };
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };

    /// `numerator / denominator`, if that is from 0 to 1.
    pub fn share(numerator: i64, denominator: i64) -> Option<Self> {
        let numerator = numerator * denominator.signum();
        let denominator = denominator.abs();
        (denominator > 0 && (0..=denominator).contains(&numerator))
            .then_some(Self { numerator, denominator })
    }

    pub fn compare(self, other: Self) -> Ordering {
        let product = |a: Self, b: Self| i128::from(a.numerator) * i128::from(b.denominator);
        product(self, other).cmp(&product(other, self))
    }

    /// This share of a length, rounded towards zero.
    pub fn of(self, length: i64) -> i64 {
        match length.checked_mul(self.numerator) {
            Some(product) => product / self.denominator,
            None => {
                (i128::from(length) * i128::from(self.numerator) / i128::from(self.denominator))
                    as i64
            }
        }
    }

    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

/// A point between the pixels: `whole + part / scale`, with `part` from 0 up to `scale`.
///
/// Two points can be compared only if both are in lowest terms. Their order is good for keeping
/// them in a set, and has no geometric meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ExactPoint {
    pub whole: Point64,
    pub part: Point64,
    pub scale: i64,
}

impl ExactPoint {
    /// The point that share of the way along `step`.
    #[inline]
    pub fn along(start: Point64, step: Point64, share: Fraction) -> Self {
        let split = |length: i64| match length.checked_mul(share.numerator) {
            Some(product) => {
                (product.div_euclid(share.denominator), product.rem_euclid(share.denominator))
            }
            None => {
                let product = i128::from(length) * i128::from(share.numerator);
                let scale = share.denominator.into();
                (product.div_euclid(scale) as i64, product.rem_euclid(scale) as i64)
            }
        };
        let (x, y) = (split(step.x), split(step.y));
        Self {
            whole: start + Point64 { x: x.0, y: y.0 },
            part: Point64 { x: x.1, y: y.1 },
            scale: share.denominator,
        }
    }

    pub fn moved(self, offset: Point64) -> Self {
        Self { whole: self.whole + offset, ..self }
    }

    pub fn in_lowest_terms(self) -> Self {
        let divisor = common_divisor(self.scale, common_divisor(self.part.x, self.part.y));
        let part = Point64 { x: self.part.x / divisor, y: self.part.y / divisor };
        Self { whole: self.whole, part, scale: self.scale / divisor }
    }

    /// The sign of `direction.cross(self - start)`.
    pub fn side(self, start: Point64, direction: Point64) -> Ordering {
        (i128::from(direction.cross(self.whole - start)) * i128::from(self.scale)
            + direction.wide_cross(self.part))
        .cmp(&0)
    }

    /// Compares this point with a whole one, by x and then y.
    pub fn compare(self, other: Point64) -> Ordering {
        (self.whole.x, self.part.x, self.whole.y, self.part.y).cmp(&(other.x, 0, other.y, 0))
    }
}

impl From<Point64> for ExactPoint {
    fn from(whole: Point64) -> Self {
        Self { whole, part: Point64::ZERO, scale: 1 }
    }
}

/// A closed segment. Its ends may be the same point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment64 {
    pub from: Point64,
    pub to: Point64,
}

impl Segment64 {
    pub fn direction(self) -> Point64 {
        self.to - self.from
    }

    pub fn moved(self, offset: Point64) -> Self {
        Self { from: self.from + offset, to: self.to + offset }
    }

    /// Positive on one side of the segment's line, negative on the other and zero on it.
    pub fn side(self, point: Point64) -> i64 {
        self.direction().cross(point - self.from)
    }

    /// Whether two segments share a point, given that their boxes do: then it is enough that
    /// neither lies wholly to one side of the other.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        let turn = self.direction().cross(other.direction());
        // The sides of each one's two ends differ by that same cross product.
        let theirs = self.side(other.from);
        let ours = other.side(self.from);
        let reaches = |from: i64, to: i64| (from.min(to) <= 0) & (from.max(to) >= 0);
        reaches(theirs, theirs + turn) & reaches(ours, ours - turn)
    }

    /// Whether each has one end strictly on either side of the other.
    #[inline]
    pub fn crosses(self, other: Self) -> bool {
        let splits = |a: Self, b: Self| a.side(b.from).signum() * a.side(b.to).signum() < 0;
        splits(self, other) & splits(other, self)
    }

    /// Whether a point is on the segment, and is neither of its ends.
    #[inline]
    pub fn has_between_ends(self, point: Point64) -> bool {
        self.side(point) == 0 && (self.from - point).dot(self.to - point) < 0
    }

    /// For two segments that meet: the share of `other` at which they do, unless they are parallel.
    #[inline]
    pub fn crossing(self, other: Self) -> Option<Fraction> {
        let (from, to) = (self.side(other.from), self.side(other.to));
        (from != to).then(|| Fraction { numerator: from.abs(), denominator: (from - to).abs() })
    }

    /// For two parallel segments that meet: the ends of what they share, which may be one point.
    pub fn stretch(self, other: Self) -> [Point64; 2] {
        [
            self.from.min(self.to).max(other.from.min(other.to)),
            self.from.max(self.to).min(other.from.max(other.to)),
        ]
    }

    /// For two segments that meet: the point that they share, or both ends of the stretch.
    pub fn shared(self, other: Self) -> (ExactPoint, Option<ExactPoint>) {
        if let Some(share) = self.crossing(other) {
            return (ExactPoint::along(other.from, other.direction(), share), None);
        }
        let [first, last] = self.stretch(other);
        (first.into(), (first != last).then(|| last.into()))
    }

    /// The `f64` point nearest to the one that share of the way along. Since it is the nearest,
    /// it does not depend on which segment or fraction gave the point.
    #[inline]
    pub fn rounded_point(self, share: Fraction) -> Vec2 {
        let axis = |from: i64, to: i64| {
            let numerator = i128::from(from) * i128::from(share.denominator)
                + i128::from(to - from) * i128::from(share.numerator);
            if numerator.unsigned_abs() < 1 << 53 {
                numerator as i64 as f64 / share.denominator as f64
            } else {
                long_quotient(numerator, share.denominator)
            }
        };
        Vec2::new(axis(self.from.x, self.to.x), axis(self.from.y, self.to.y))
    }

    /// For two segments that meet: whether they do more than share one end.
    pub fn clashes(self, other: Self) -> bool {
        let (point, stretch_end) = self.shared(other);
        let is_end = |segment: Self| {
            point.part == Point64::ZERO && [segment.from, segment.to].contains(&point.whole)
        };
        stretch_end.is_some() || !(is_end(self) && is_end(other))
    }
}

/// The nearest `f64` to a quotient whose numerator no `f64` holds. It divides to more bits than
/// are kept, and sets the last if anything is left over, so that the one rounding is right.
#[cold]
fn long_quotient(numerator: i128, denominator: i64) -> f64 {
    let shift = numerator.unsigned_abs().leading_zeros();
    let scaled = numerator.unsigned_abs() << shift;
    let denominator = denominator as u128;
    let quotient = (scaled / denominator) | u128::from(!scaled.is_multiple_of(denominator));
    quotient as f64 / (1_u128 << shift) as f64 * numerator.signum() as f64
}

impl From<[Point; 2]> for Segment64 {
    fn from([from, to]: [Point; 2]) -> Self {
        Self { from: from.into(), to: to.into() }
    }
}
