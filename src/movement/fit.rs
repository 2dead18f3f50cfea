//! Making room for a body that starts in overlap, as it can when its outline has changed.

use super::obstacles::Obstacles;
use super::shape::Shape;
use super::touch::Gait;
use crate::collision::Outline;
use crate::collision::exact::moving::{Wall, Walls, all_round, short_moves};
use crate::collision::exact::queries::BodyPair;
use crate::collision::predicates::Point64;
use crate::geometry::{Point, Rect, Vec2};

/// No body is nudged further than this, or than its own longer side.
const LONGEST_NUDGE: i32 = 64;

/// The change from the last call's outline to this call's.
#[derive(Clone, Copy)]
pub(super) struct Refit {
    pub old: Shape,
    pub new: Shape,
    /// The normal of the floor that the old outline stood on.
    pub floor: Option<Vec2>,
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

    /// The furthest that a nudge may go on each axis. That is as far as the new outline sticks out
    /// of the old one. Growth on the other axis counts too, since it can push along a slope.
    fn explained_move(self, walls: Walls) -> Point64 {
        let filled = Outline::from_rect(self.old.filled);
        let was_in =
            |&(_, pair): &Wall| filled.as_ref().is_ok_and(|a| BodyPair { a, ..pair }.overlaps());
        if !self.is_changed() || walls.near.iter().any(was_in) {
            // Something other than a change of outline has put the body in a wall.
            return Point64 { x: self.longest(), y: self.longest() };
        }
        let beyond = sticking_out(self.new.bounds, self.old.filled);
        let growth = sticking_out(self.new.bounds, self.old.bounds);
        let rise = (growth.x as f64 * self.gait.steepest.max(1.0)).ceil() as i64;
        Point64 { x: beyond.x + growth.y, y: beyond.y + rise }
    }

    /// The move that makes room for the body, or `None` if there is no room.
    pub fn nudge(self, walls: Obstacles) -> Option<Point64> {
        let is_overlapping = walls.solid.overlapped().is_some();
        let keeps_floor = self.is_changed() && self.floor.is_some();
        let standing = if keeps_floor { self.nudge_to_floor(walls, is_overlapping) } else { None };
        let at = match standing {
            Some(at) => at,
            None if is_overlapping => self.shortest(walls.solid, self.longest(), |_| true)?,
            None => Point64::ZERO,
        };
        Some(if self.is_changed() { self.lifted(walls, at).unwrap_or(at) } else { at })
    }

    /// A move that leaves the body on its floor. Straight up or down counts as half as long as any
    /// other way, or an animation would make the body creep along a slope.
    fn nudge_to_floor(self, walls: Obstacles, is_overlapping: bool) -> Option<Point64> {
        let lowest = (self.slack() - self.growth().min(0)).min(self.longest());
        let highest = (self.slack() + self.growth().max(0)).min(self.longest());
        let heights = -highest..=lowest;
        let has_floor = |at: Point64| heights.contains(&at.y) && walls.floor_under(at).is_some();
        // On level ground, the soles stay at the height that they had.
        let level = -self.growth().clamp(-self.longest(), self.longest());
        let others =
            (1..=2 * self.longest()).flat_map(|distance| [level - distance, level + distance]);
        let mut upright = [level].into_iter().chain(others).map(|y| Point64 { x: 0, y });
        let upright = upright
            .find(|&at| heights.contains(&at.y) && self.is_free(walls.solid, at) && has_floor(at));
        if !is_overlapping || upright.is_some_and(|at| at.y == level) {
            return upright;
        }
        let limit = upright.map_or(self.longest(), |at| (at.y.abs() - 1) / 2);
        self.shortest(walls.solid, limit, has_floor).or(upright)
    }

    fn shortest(
        self,
        walls: Walls,
        limit: i64,
        is_wanted: impl Fn(Point64) -> bool,
    ) -> Option<Point64> {
        let furthest = self.explained_move(walls);
        let is_near = |at: Point64| at.x.abs() <= furthest.x && at.y.abs() <= furthest.y;
        let fits = |&at: &Point64| is_near(at) && self.is_free(walls, at) && is_wanted(at);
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

    /// The position on top of a one-way piece that the new feet have sunk into, if the old sole was
    /// above that piece. A piece that the feet were already passing through does not lift them.
    fn lifted(self, walls: Obstacles, at: Point64) -> Option<Point64> {
        let feet = walls.one_way.first()?.1.a;
        let fall = Point64 { x: 0, y: self.longest() };
        let landing_on = |piece: &Wall| {
            let solid = Walls { near: &[], ..walls.solid };
            let alone = Obstacles { solid, one_way: &[*piece], ..walls };
            let top = alone.last_free(at - fall, &alone.block(at - fall, fall)?);
            let floor = Obstacles { solid, ..walls }.floor_under(top)?;
            Some((top, slope_of(piece.1.b, floor.normal)))
        };
        let landings: Vec<(Point64, Vec2)> = walls.one_way.iter().filter_map(landing_on).collect();

        // "Above" is judged along each slope, since the feet may now be further up a hill.
        let slopes = || landings.iter().map(|&(_, normal)| normal).chain(self.floor);
        let was_above = |top: Point64, normal: Vec2| {
            let new_feet = feet.rings().iter().flatten().map(|&point| top + point.into());
            let old_sole = self.old.sole.into_iter().map(Point64::from);
            // A whole position can be up to a pixel above a slope.
            let rounding = if normal.x == 0.0 { 0.0 } else { -normal.y - 1e-9 };
            least_height(new_feet, normal) <= least_height(old_sole, normal) + rounding
        };
        let is_reached = |top| walls.in_range(top) == top && walls.block(at, top - at).is_none();
        let tops = landings.iter().map(|&(top, _)| top);
        tops.filter(|&top| slopes().any(|normal| was_above(top, normal)) && is_reached(top))
            .min_by_key(|top| top.y)
    }
}

/// The unit normal of a piece's top, where feet touch it with this `normal`. A slanted foot on a
/// corner gives the foot's own normal, and the top then counts as level.
fn slope_of(piece: &Outline, normal: Point64) -> Vec2 {
    let is_along = |[from, to]: [Point; 2]| normal.dot((to - from).into()) == 0;
    if piece.edges().any(is_along) { Vec2::from(normal).unit() } else { Vec2::new(0.0, -1.0) }
}

/// How far `outer` sticks out of `inner`, across and up or down. Both sides count.
fn sticking_out(outer: Rect, inner: Rect) -> Point64 {
    let x = (inner.left - outer.left).max(0) + (outer.right - inner.right).max(0);
    let y = (inner.top - outer.top).max(0) + (outer.bottom - inner.bottom).max(0);
    Point::new(x, y).into()
}

/// The height of the lowest of these points, above a slope through the origin.
fn least_height(points: impl Iterator<Item = Point64>, normal: Vec2) -> f64 {
    points.map(|point| normal.dot(point.into())).fold(f64::INFINITY, f64::min)
}

/// Whether a point of the body is in a wall. Such a body is on neither side of the walls around it.
fn is_buried(walls: Walls, core: Point) -> bool {
    let contains =
        |(_, pair): &Wall| pair.b.at(Point::ZERO).contains((pair.offset + core.into()).saturated());
    walls.near.iter().any(contains)
}
