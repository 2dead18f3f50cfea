//! Integer vectors and segments, wide enough that the products of outline coordinates are exact.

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
