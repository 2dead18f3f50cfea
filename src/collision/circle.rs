//! Bounding circles: the quickest and coarsest method.

use super::Mask;
use crate::geometry::{Point, Vec2};

/// A circle around a sprite, in the sprite's own coordinates.
///
/// ```
/// # use retroblit::{BoundingCircle, Mask, Point, Size};
/// let circle = BoundingCircle::around(&Mask::from_fn(Size::new(6, 8), |_| true)?).unwrap();
/// assert_eq!(circle.radius, 5.0);
/// assert!(circle.hits(Point::ZERO, &circle, Point::new(10, 0)));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoundingCircle {
    /// The middle.
    pub center: Vec2,
    /// The radius.
    pub radius: f64,
}

impl BoundingCircle {
    /// The smallest circle that holds every solid pixel whole, or `None` if there are none.
    pub fn around(mask: &Mask) -> Option<Self> {
        let mut corners = Vec::new();
        for y in 0..mask.size().height {
            let mut solid = (0..mask.size().width).filter(|&x| mask.is_solid(Point::new(x, y)));
            if let Some(first) = solid.next() {
                let end = solid.next_back().unwrap_or(first) + 1;
                corners
                    .extend([(first, y), (first, y + 1), (end, y), (end, y + 1)].map(Point::from));
            }
        }
        // Welzl's method is quick only on points in no particular order.
        corners.sort_unstable_by_key(|point| {
            ((point.x << 15 | point.y) as u32).wrapping_mul(0x9E37_79B1)
        });
        corners.dedup();
        let points: Vec<Vec2> = corners.into_iter().map(Vec2::from).collect();
        smallest(&points, &[])
    }

    /// Whether this circle, with its sprite at `at`, touches or overlaps `other` at `other_at`.
    pub fn hits(&self, at: Point, other: &Self, other_at: Point) -> bool {
        let apart = (Vec2::from(at) - other_at.into()) + (self.center - other.center);
        apart.dot(apart) <= (self.radius + other.radius).powi(2)
    }
}

/// Welzl's method: the smallest circle that holds `points` and has those of `rim` on its rim.
fn smallest(points: &[Vec2], rim: &[Vec2]) -> Option<BoundingCircle> {
    let through = |center: Vec2| BoundingCircle { center, radius: (rim[0] - center).length() };
    let mut circle = match *rim {
        [] => None,
        [a] => Some(through(a)),
        [a, b] => Some(through((a + b) * 0.5)),
        [a, b, c, ..] => {
            let (b, c) = (b - a, c - a);
            let center =
                Vec2::new(c.y * b.dot(b) - b.y * c.dot(c), b.x * c.dot(c) - c.x * b.dot(b));
            return Some(through(a + center * (0.5 / (b.x * c.y - b.y * c.x))));
        }
    };
    for (done, &point) in points.iter().enumerate() {
        // The slack keeps rounding from putting a point of the rim outside it.
        if circle.is_none_or(|circle| (point - circle.center).length() > circle.radius + 1e-7) {
            circle = smallest(&points[..done], &[rim, &[point]].concat());
        }
    }
    circle
}
