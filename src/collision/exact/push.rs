//! Ending an overlap.

use std::sync::LazyLock;

use super::meet::BodyPair;
use crate::collision::integer::{Fraction, Point64};
use crate::collision::{Body, Outline};
use crate::geometry::{Point, Rect};

/// Every move within this many pixels each way is tried, with all that are as short.
const SEARCHED: i32 = 64;

/// Those moves, shortest first.
static NEAR_MOVES: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let square = Rect::new(0, 0, 1, 1).grown(SEARCHED * 3 / 2).points();
    let mut moves: Vec<_> = square
        .filter(|&step| length_squared(step) <= length_squared(Point::new(SEARCHED, SEARCHED)))
        .collect();
    moves.sort_unstable_by_key(|&step| length_squared(step));
    moves
});

fn length_squared(step: Point) -> i64 {
    Point64::from(step).dot(step.into())
}

impl Body<'_> {
    /// A whole-pixel move of this body that ends its overlap with `other`, or `None` if there is
    /// no overlap. Afterwards the two may touch.
    ///
    /// It is the shortest such move if there is one within 64 pixels each way, and otherwise a
    /// short one. Of equally short moves it is the one that leads most away from `other`.
    ///
    /// ```
    /// # use retroblit::{Outline, Point};
    /// let square = Outline::new([(0, 0), (10, 0), (10, 10), (0, 10)])?;
    /// let push = square.at(Point::new(7, 1)).push_out(square.at(Point::ZERO));
    /// assert_eq!(push, Some(Point::new(3, 0)));
    /// # anyhow::Ok(())
    /// ```
    pub fn push_out(self, other: Body) -> Option<Point> {
        let pair = BodyPair::new(self, other);
        if !pair.overlaps() {
            return None;
        }
        let twice_center = |outline: &Outline| {
            let Rect { left, top, right, bottom } = outline.bounds();
            Point64::from(Point::new(left + right, top + bottom))
        };
        let away = twice_center(pair.a) + pair.offset + pair.offset - twice_center(pair.b);
        let rank = |&step: &Point| {
            (length_squared(step), -away.dot(step.into()), away.cross(step.into()), step)
        };

        let mut equally_long = NEAR_MOVES.chunk_by(|&a, &b| length_squared(a) == length_squared(b));
        let near = equally_long.find_map(|moves| {
            moves
                .iter()
                .copied()
                .filter(|&step| !pair.moved(step.into()).overlaps())
                .min_by_key(rank)
        });
        near.or_else(|| directions().map(|direction| way_out(pair, direction)).min_by_key(rank))
    }
}

/// 64 directions, each 8 long on its longer axis.
fn directions() -> impl Iterator<Item = Point> {
    Rect::new(-8, -8, 9, 9).points().filter(|point| point.x.abs().max(point.y.abs()) == 8)
}

/// A free move in one direction: doubles the distance until clear, then bisects back.
fn way_out(pair: BodyPair, direction: Point) -> Point {
    let step = |distance: i64| {
        let eighths = Fraction { numerator: distance, denominator: 8 };
        Point::new(eighths.of(direction.x.into()) as i32, eighths.of(direction.y.into()) as i32)
    };
    let overlaps = |distance| pair.moved(step(distance).into()).overlaps();
    let mut blocked = SEARCHED.into();
    let mut free = 2 * i64::from(SEARCHED);
    while overlaps(free) {
        blocked = free;
        free *= 2;
    }
    while free - blocked > 1 {
        let middle = blocked.midpoint(free);
        if overlaps(middle) {
            blocked = middle;
        } else {
            free = middle;
        }
    }
    step(free)
}
