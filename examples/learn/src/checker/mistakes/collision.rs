//! Mistakes in `meet` and `is_hit`.

use super::Mistake;
use crate::checker::answers::{self, Point};
use crate::drawing::{Place, box_around, corner, nearest};

const ONE_BOX: &str = "Only one edge is tested: the dot must be within both boxes.";

pub const MISTAKES: &[Mistake] = &[
    mistake!(meet, "The slopes are whole numbers: convert to `f64` before you divide.", |a, b| {
        Solving { slope: |dx, dy| (dy / dx).trunc(), ..RIGHT }.meet(a, b)
    }),
    mistake!(
        meet,
        "The slopes are upside down: divide the change in y by the change in x.",
        |a, b| { Solving { slope: |dx, dy| dx / dy, ..RIGHT }.meet(a, b) }
    ),
    mistake!(
        meet,
        "The slopes have the wrong sign: subtract the same end in x and in y.",
        |a, b| { Solving { slope: |dx, dy| -dy / dx, ..RIGHT }.meet(a, b) }
    ),
    mistake!(meet, "The intercepts are wrong: b is y minus mx.", |a, b| {
        Solving { intercept: |m, (x, y)| y + m * x, ..RIGHT }.meet(a, b)
    }),
    mistake!(meet, "The intercepts have the wrong sign: b is y minus mx.", |a, b| {
        Solving { intercept: |m, (x, y)| m * x - y, ..RIGHT }.meet(a, b)
    }),
    mistake!(meet, "Your x has the wrong sign: it is (b2 - b1) / (m1 - m2).", |a, b| {
        Solving { x: |[m1, b1], [m2, b2]| (b1 - b2) / (m1 - m2), ..RIGHT }.meet(a, b)
    }),
    mistake!(meet, "Your x is right, but your y lacks the intercept: it is mx + b.", |a, b| {
        Solving { y: |x, [m1, _], _| m1 * x, ..RIGHT }.meet(a, b)
    }),
    mistake!(meet, "Your x is right, but your y mixes one line's m with the other's b.", |a, b| {
        Solving { y: |x, [m1, _], [_, b2]| m1 * x + b2, ..RIGHT }.meet(a, b)
    }),
    mistake!(
        meet,
        "Parallel lines made you divide by zero: give `None` if the slopes are equal.",
        |a, b| answers::meet(a, b).or(Some((f64::INFINITY, f64::INFINITY))),
    ),
    mistake!(meet, "The x and the y have traded places: x comes first.", |a, b| {
        answers::meet(a, b).map(|(x, y)| (y, x))
    }),
    mistake!(meet, "The point is rounded: keep its fractions.", |a, b| {
        answers::meet(a, b).map(|point| corner(nearest(point)))
    }),
    mistake!(
        meet,
        "Lines that meet beyond an edge give `None`: that test belongs to the next step.",
        |a, b| answers::meet(a, b).filter(|&point| answers::is_hit(point, a, b)),
    ),
    mistake!(is_hit, ONE_BOX, |dot, first, _| answers::is_hit(dot, first, first)),
    mistake!(is_hit, ONE_BOX, |dot, _, second| answers::is_hit(dot, second, second)),
    mistake!(is_hit, "One box is enough for you: the dot must be within both.", |dot, a, b| {
        answers::is_hit(dot, a, a) || answers::is_hit(dot, b, b)
    }),
    mistake!(
        is_hit,
        "An edge that goes left or up never hits: either end may have the smaller x or y.",
        |dot, a, b| answers::is_hit(dot, a, b)
            && [a, b].iter().all(|[a, b]| a.0 <= b.0 && a.1 <= b.1),
    ),
    mistake!(is_hit, "A dot on a box's side is missed: the sides count.", |dot, a, b| {
        in_boxes(dot, [a, b], |(x, y), [left, top, right, bottom]| {
            left < x && x < right && top < y && y < bottom
        })
    }),
    mistake!(
        is_hit,
        "A dot on a box's right or bottom is missed: unlike in `fill`, all four sides count.",
        |dot, a, b| {
            in_boxes(dot, [a, b], |(x, y), [left, top, right, bottom]| {
                (left..right).contains(&x) && (top..bottom).contains(&y)
            })
        },
    ),
    mistake!(is_hit, "A dot beyond the end of a level edge hits: test x too.", |dot, a, b| {
        in_boxes(dot, [a, b], |(_, y), [_, top, _, bottom]| (top..=bottom).contains(&y))
    }),
    mistake!(is_hit, "A dot just outside a box hits: compare in `f64`.", |(x, y), a, b| {
        answers::is_hit((x.trunc(), y.trunc()), a, b)
    }),
    mistake!(is_hit, "The answer is backwards: a dot within both boxes is a hit.", |dot, a, b| {
        !answers::is_hit(dot, a, b)
    }),
];

/// A line's m and b.
type Line = [f64; 2];

/// The formulas of `meet`, so that a mistake can replace one.
struct Solving {
    slope: fn(f64, f64) -> f64,
    intercept: fn(f64, Place) -> f64,
    x: fn(Line, Line) -> f64,
    y: fn(f64, Line, Line) -> f64,
}

const RIGHT: Solving = Solving {
    slope: |dx, dy| dy / dx,
    intercept: |m, (x, y)| y - m * x,
    x: |[m1, b1], [m2, b2]| (b2 - b1) / (m1 - m2),
    y: |x, [m1, b1], _| m1 * x + b1,
};

impl Solving {
    fn meet(&self, first: [Point; 2], second: [Point; 2]) -> Option<Place> {
        let [first, second] = [first, second].map(|[from, to]| {
            let m = (self.slope)((to.0 - from.0).into(), (to.1 - from.1).into());
            [m, (self.intercept)(m, corner(from))]
        });
        let x = (self.x)(first, second);
        (first[0] != second[0]).then(|| (x, (self.y)(x, first, second)))
    }
}

fn in_boxes(dot: Place, edges: [[Point; 2]; 2], is_in: fn(Place, [f64; 4]) -> bool) -> bool {
    edges.iter().all(|&edge| is_in(dot, box_around(edge).map(f64::from)))
}
