//! Making room for a body that starts in overlap, as it can when its outline has changed.

use super::touch::Gait;
use super::walk::Walk;
use crate::collision::Outline;
use crate::collision::exact::moving::{Wall, Walls, all_round, short_moves};
use crate::collision::predicates::Point64;
use crate::geometry::{Point, Rect, Vec2};

/// No body is nudged further than this, or than its own longer side.
const LONGEST_NUDGE: i32 = 64;

/// What a `Mover` keeps of an outline from one call to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shape {
    fingerprint: u64,
    bounds: Rect,
    /// A point inside the outline. It shows which side of a thin wall the body is on.
    pub core: Point,
}

impl Shape {
    /// It is worked out only if the outline is another one than `before`.
    pub fn of(outline: &Outline, before: Option<Self>) -> Self {
        let fingerprint = outline.fingerprint();
        let same = before.filter(|before| before.fingerprint == fingerprint);
        same.unwrap_or_else(|| Self {
            fingerprint,
            bounds: outline.bounds(),
            core: core_of(outline),
        })
    }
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

/// How the last call left the body.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Stance {
    pub is_standing: bool,
    /// Whether its feet were inside a one-way platform, which it was passing through.
    pub is_wading: bool,
}

/// The change from the last call's outline to this call's.
#[derive(Clone, Copy)]
pub(super) struct Refit {
    pub old: Shape,
    pub new: Shape,
    pub stance: Stance,
    pub gait: Gait,
    /// The move that the body is about to make.
    pub motion: Vec2,
}

impl Refit {
    pub fn is_changed(self) -> bool {
        self.old.fingerprint != self.new.fingerprint
    }

    fn longest(self) -> i64 {
        let sides =
            [self.old, self.new].map(|shape| shape.bounds.width().max(shape.bounds.height()));
        sides[0].max(sides[1]).clamp(1, LONGEST_NUDGE).into()
    }

    /// The least and greatest moves that `nudge` might try.
    pub fn reach(self) -> [Point64; 2] {
        all_round(2 * self.longest() + self.gait.stride_height() + 2)
    }

    /// How much lower the soles have become.
    fn growth(self) -> i64 {
        (self.new.bounds.bottom - self.old.bounds.bottom).into()
    }

    /// How far the ground can rise or fall under the feet, because they have moved along a slope.
    fn slack(self) -> i64 {
        let bounds = self.old.bounds.union(self.new.bounds);
        let rise = (f64::from(bounds.width()) * self.gait.steepest).ceil() as i64;
        rise.min(self.longest() / 2)
    }

    /// The furthest that the body may be lifted to stay on its floor.
    fn highest(self) -> i64 {
        (self.growth().max(0) + self.slack()).min(self.longest())
    }

    /// The move that makes room for the body, or `None` if there is no room.
    pub fn nudge(self, walls: Walls) -> Option<Point64> {
        let is_overlapping = walls.overlapped().is_some();
        let keeps_floor = self.is_changed() && self.stance.is_standing;
        let standing = if keeps_floor { self.nudge_to_floor(walls, is_overlapping) } else { None };
        let at = match standing {
            Some(at) => at,
            None if is_overlapping => self.shortest(walls, self.longest(), |_| true)?,
            None => Point64::ZERO,
        };
        let may_have_sunk = self.is_changed() && !walls.one_way.is_empty();
        Some(if may_have_sunk { self.lifted(walls, at).unwrap_or(at) } else { at })
    }

    /// A move that leaves the body on its floor. Straight up or down counts as half as long as any
    /// other way, or an animation would make the body creep along a slope.
    fn nudge_to_floor(self, walls: Walls, is_overlapping: bool) -> Option<Point64> {
        let lowest = (self.slack() - self.growth().min(0)).min(self.longest());
        let heights = -self.highest()..=lowest;
        let has_floor =
            |at: Point64| heights.contains(&at.y) && self.gait.floor_under(walls, at).is_some();
        // On level ground, the soles stay at the height that they had.
        let level = -self.growth().clamp(-self.longest(), self.longest());
        let others =
            (1..=2 * self.longest()).flat_map(|distance| [level - distance, level + distance]);
        let mut upright = [level].into_iter().chain(others).map(|y| Point64 { x: 0, y });
        let upright =
            upright.find(|&at| heights.contains(&at.y) && self.is_free(walls, at) && has_floor(at));
        if !is_overlapping || upright.is_some_and(|at| at.y == level) {
            return upright;
        }
        let limit = upright.map_or(self.longest(), |at| (at.y.abs() - 1) / 2);
        self.shortest(walls, limit, has_floor).or(upright)
    }

    fn shortest(
        self,
        walls: Walls,
        limit: i64,
        is_wanted: impl Fn(Point64) -> bool,
    ) -> Option<Point64> {
        let fits = |&at: &Point64| self.is_free(walls, at) && is_wanted(at);
        let mut moves = short_moves(limit);
        let first = moves.find(fits)?;
        let equals = moves.take_while(|at| at.length_squared() == first.length_squared());
        // Of equally short moves, the best leads away from the walls, and then along the motion.
        let overlapped = walls.near.iter().filter(|(_, pair)| pair.overlaps());
        let away = overlapped.fold(Point64::ZERO, |sum, (_, pair)| sum + pair.twice_apart());
        let merit =
            |&at: &Point64| (away.dot(at), self.motion.dot(at.into()), at.y.abs(), -at.y, at.x);
        let better = |a: Point64, b: Point64| if merit(&b) > merit(&a) { b } else { a };
        Some(equals.filter(fits).fold(first, better))
    }

    /// Whether the body overlaps no wall here, and has not crossed one to get here.
    fn is_free(self, walls: Walls, at: Point64) -> bool {
        let is_across = |(_, pair): &Wall| {
            let wall = pair.b.at(Point::ZERO);
            let from = (pair.offset + self.old.core.into()).saturated();
            let to = (pair.offset + at + self.new.core.into()).saturated();
            wall.cast_ray(from, to).is_some()
                && !(pair.overlaps() && is_buried(walls, self.old.core))
        };
        walls.in_range(at) == at
            && !walls.near.iter().any(|(_, pair)| pair.moved(at).overlaps())
            && !walls.near.iter().any(is_across)
    }

    /// The position on top of a one-way platform that the new feet have sunk into.
    fn lifted(self, walls: Walls, at: Point64) -> Option<Point64> {
        let tops = walls.one_way.iter().filter_map(|wall| {
            let top = top_of(wall, at, self.highest())?;
            let floor =
                self.gait.floor_under(Walls { near: &[], one_way: &[*wall], ..walls }, top)?;
            let was_above = -top.y <= self.growth();
            let is_slope =
                floor.normal.x != 0 || self.stance.is_standing && self.leads_down(walls, top, at.y);
            (was_above || !self.stance.is_wading && is_slope).then_some(top)
        });
        let tops =
            tops.filter(|&top| walls.in_range(top) == top && walls.block(at, top - at).is_none());
        tops.min_by_key(|top| top.y)
    }

    /// Whether the ground leads from `top` down to this height, within the body's longer side.
    fn leads_down(self, walls: Walls, top: Point64, height: i64) -> bool {
        [-1.0, 1.0].into_iter().any(|direction| {
            let mut walk = Walk::new(walls, self.gait, Vec2::ZERO);
            walk.at = top;
            let steps = (0..self.longest()).map_while(|_| {
                walk.go(Vec2::new(direction, 0.0));
                walk.touches.floor.map(|_| walk.at.y)
            });
            steps.max().is_some_and(|lowest| lowest >= height)
        })
    }

    /// Whether the feet of a body at `at` are inside a one-way platform.
    pub fn is_wading(self, walls: Walls, at: Point64) -> bool {
        let raised = at - Point64 { x: 0, y: self.slack() };
        walls
            .one_way
            .iter()
            .any(|(_, pair)| pair.moved(at).overlaps() && !pair.moved(raised).overlaps())
    }
}

/// The nearest position above `at` that is clear of a wall which the body overlaps there.
fn top_of((_, pair): &Wall, at: Point64, highest: i64) -> Option<Point64> {
    let mut above = (0..=highest).map(|rise| at - Point64 { x: 0, y: rise });
    above.find(|&top| !pair.moved(top).overlaps()).filter(|&top| top != at)
}

/// Whether a point of the body is in a wall. Such a body is on neither side of the walls around it.
fn is_buried(walls: Walls, core: Point) -> bool {
    let contains =
        |(_, pair): &Wall| pair.b.at(Point::ZERO).contains((pair.offset + core.into()).saturated());
    walls.near.iter().any(contains)
}
