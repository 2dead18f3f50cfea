//! What a `Mover` keeps of an outline from one call to the next.

use crate::collision::Outline;
use crate::collision::exact::moving::short_moves;
use crate::collision::predicates::Point64;
use crate::geometry::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shape {
    pub fingerprint: u64,
    pub bounds: Rect,
    /// A point inside the outline. It shows which side of a thin wall the body is on.
    pub core: Point,
    /// A box that the outline is known to fill. It is only the core, unless the outline is a box.
    pub filled: Rect,
    /// The leftmost and the rightmost of the outline's lowest points.
    pub sole: [Point; 2],
}

impl Shape {
    /// It is worked out only if the outline is another one than `before`.
    pub fn of(outline: &Outline, before: Option<Self>) -> Self {
        let fingerprint = outline.fingerprint();
        if let Some(same) = before.filter(|before| before.fingerprint == fingerprint) {
            return same;
        }
        let bounds = outline.bounds();
        let core = core_of(outline);
        let only_core = Rect::new(core.x, core.y, core.x, core.y);
        let filled = if outline.is_box { bounds } else { only_core };
        Self { fingerprint, bounds, core, filled, sole: sole_of(outline) }
    }
}

fn sole_of(outline: &Outline) -> [Point; 2] {
    let bottom = outline.bounds().bottom;
    let lowest = outline.rings().iter().flatten().filter(|point| point.y == bottom);
    let across = lowest.map(|point| point.x);
    [across.clone().min(), across.max()].map(|x| Point::new(x.unwrap_or(0), bottom))
}

/// The middle of the outline's box or, if that is not inside, the nearest point of a grid that is.
fn core_of(outline: &Outline) -> Point {
    let Rect { left, top, right, bottom } = outline.bounds();
    let on_grid = |Point64 { x, y }| {
        let between = |low: i32, high: i32, step: i64| {
            (low * (8 - step as i32) + high * (8 + step as i32)) / 16
        };
        Point::new(between(left, right, x), between(top, bottom, y))
    };
    let is_inside = |&at: &Point| outline.at(Point::ZERO).cast_ray_into(at, at).is_some();
    let mut points = [Point64::ZERO].into_iter().chain(short_moves(8)).map(on_grid);
    points.find(is_inside).unwrap_or(on_grid(Point64::ZERO))
}
