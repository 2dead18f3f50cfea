//! Platforms, and what their moves do to a body before it makes its own.
//!
//! The platforms that do not run into the body simply move. Then the platform that the body stood
//! on carries it. Last, each platform that is left shoves the body out of its way.

use super::touch::Gait;
use super::walk::{self, Walk};
use crate::collision::Body;
use crate::collision::exact::moving::{
    Tie, Wall, Walls, all_round, boxes_meet, reachable, within_reach,
};
use crate::collision::exact::queries::BodyPair;
use crate::collision::predicates::Point64;
use crate::geometry::{Point, Vec2};

/// The longest move in one call, in pixels each way. Walking takes them one at a time.
pub(super) const LONGEST_MOVE: i32 = 65_536;

/// A wall that moves, or holds only from above, or both. It is for
/// [`Mover::walk_among`](crate::Mover::walk_among), and costs nothing to make again in each frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Platform<'a> {
    body: Body<'a>,
    moved: Point,
    is_one_way: bool,
}

impl<'a> Platform<'a> {
    /// A solid platform that has not moved. `body` is where the platform is now.
    pub fn new(body: Body<'a>) -> Self {
        Self { body, moved: Point::ZERO, is_one_way: false }
    }

    /// Says how far the platform has come since the last call. It is cut to 65,536 pixels each way.
    #[must_use]
    pub fn moved(self, step: Point) -> Self {
        let limit = |pixels: i32| pixels.clamp(-LONGEST_MOVE, LONGEST_MOVE);
        Self { moved: Point::new(limit(step.x), limit(step.y)), ..self }
    }

    /// Makes the platform hold only from above. A body passes through it from below and from the
    /// sides, and is held only once it is wholly clear of the platform. The top may slope.
    #[must_use]
    pub fn one_way(self) -> Self {
        Self { is_one_way: true, ..self }
    }
}

/// A body among walls and platforms.
pub(super) struct Surroundings<'a> {
    pub body: Body<'a>,
    pub is_crushed: bool,
    walls: &'a [Body<'a>],
    /// Here `moved` is the part of each platform's move that is still to be made.
    platforms: Vec<Platform<'a>>,
    gait: Gait,
}

impl<'a> Surroundings<'a> {
    pub fn new(body: Body<'a>, walls: &'a [Body], platforms: &[Platform<'a>], gait: Gait) -> Self {
        Self { body, is_crushed: false, walls, platforms: platforms.to_vec(), gait }
    }

    /// Calls `act` with the walls, and with the platforms that pass `keep`, that are within reach.
    pub fn with_walls<T>(
        &self,
        reach: [Point64; 2],
        keep: impl Fn(usize) -> bool,
        act: impl FnOnce(Walls) -> T,
    ) -> T {
        let mut near = within_reach(self.body, self.walls, reach);
        let mut one_way = Vec::new();
        for (number, platform) in self.platforms.iter().enumerate() {
            if self.can_reach(number, reach) && keep(number) {
                let list = if platform.is_one_way { &mut one_way } else { &mut near };
                list.push(self.wall(number));
            }
        }
        act(Walls { body: self.body, near: &near, one_way: &one_way })
    }

    /// Calls `act` with one platform alone.
    fn with_platform<T>(&self, number: usize, act: impl FnOnce(Walls) -> T) -> T {
        let wall = [self.wall(number)];
        let (one_way, near) = wall.split_at(self.platforms[number].is_one_way.into());
        act(Walls { body: self.body, near, one_way })
    }

    /// A platform as a wall, at the point that it has reached in its move.
    fn wall(&self, number: usize) -> Wall<'a> {
        let Platform { body, moved, .. } = self.platforms[number];
        (self.walls.len() + number, BodyPair::new(self.body, body).moved(moved.into()))
    }

    fn can_reach(&self, number: usize, reach: [Point64; 2]) -> bool {
        let Platform { body, moved, .. } = self.platforms[number];
        boxes_meet(reachable(self.body, reach), body.corners().map(|at| at - moved.into()))
    }

    /// Whether the body is inside a solid platform, as it is after a crush.
    fn is_inside(&self, number: usize) -> bool {
        !self.platforms[number].is_one_way && self.wall(number).1.overlaps()
    }

    pub fn move_platforms(&mut self) {
        let numbers = 0..self.platforms.len();
        let floors = numbers.clone().filter(|&number| self.stands_on(number));
        let moves = floors.map(|number| self.platforms[number].moved);
        let carried = moves.min_by_key(|step| (step.y, -step.x.abs()));
        for number in numbers.clone() {
            if Some(self.platforms[number].moved) != carried && self.free_part(number).is_none() {
                self.platforms[number].moved = Point::ZERO;
            }
        }
        if let Some(motion) = carried {
            self.move_together(motion);
        }
        for number in numbers.clone() {
            self.shove(number);
        }
        self.is_crushed |= numbers.into_iter().any(|number| self.is_inside(number));
    }

    fn stands_on(&self, number: usize) -> bool {
        if !self.can_reach(number, all_round(1)) || self.is_inside(number) {
            return false;
        }
        self.with_platform(number, |alone| self.gait.floor_under(alone, Point64::ZERO).is_some())
    }

    /// How far a platform gets before it runs into the body, or `None` if it does not.
    fn free_part(&self, number: usize) -> Option<Point> {
        let moved = self.platforms[number].moved;
        if moved == Point::ZERO || self.is_inside(number) {
            return None;
        }
        // As the platform sees it, the body makes the opposite move.
        self.with_platform(number, |platform| {
            let block = platform.block(Point64::ZERO, (-moved).into())?;
            Some(-platform.last_free(Point64::ZERO, &block, Tie::Shorter).saturated())
        })
    }

    /// Moves the body by as much of `motion` as fits, along with each platform that has this move
    /// to make. If the straight way is blocked, the body takes slopes and steps as in a walk.
    fn move_together(&mut self, motion: Point) {
        if motion == Point::ZERO {
            return;
        }
        let is_in_way =
            |other: usize| self.platforms[other].moved != motion && !self.is_inside(other);
        let step = self.with_walls(walk::reach(self.gait, motion.into()), is_in_way, |walls| {
            if walls.overlapped().is_some() {
                return Point64::ZERO;
            }
            let straight = Point64::from(motion);
            if walls.in_range(straight) == straight
                && walls.block(Point64::ZERO, straight).is_none()
            {
                return straight;
            }
            let mut walk = Walk::new(walls, self.gait, Vec2::ZERO);
            walk.go_moved(motion.into());
            walk.at
        });
        self.body.position += step.saturated();
        for platform in self.platforms.iter_mut().filter(|platform| platform.moved == motion) {
            platform.moved -= step.saturated();
        }
    }

    /// Makes the rest of a platform's move.
    fn shove(&mut self, number: usize) {
        if let Some(free) = self.free_part(number) {
            self.platforms[number].moved -= free;
            self.move_together(self.platforms[number].moved);
            let fits = self.free_part(number).is_none() || self.ride_up(number);
            self.is_crushed |= !fits && !self.platforms[number].is_one_way;
        }
        self.platforms[number].moved = Point::ZERO;
    }

    /// When a slope slides under a body that a wall holds back, this lifts the body onto the slope.
    /// It says whether there was room.
    fn ride_up(&mut self, number: usize) -> bool {
        let Point64 { x, y } = self.platforms[number].moved.into();
        if x == 0 || !self.stands_on(number) {
            return false;
        }
        let up = Point64 { x: 0, y: -x.abs() * self.gait.stride_height() - y.abs() };
        let is_in_way = |other| other != number && !self.is_inside(other);
        let top = self.with_walls([up, Point64::ZERO], is_in_way, |walls| {
            walls.overlapped().is_none().then(|| walls.end_of_move(Point64::ZERO, up))
        });
        self.platforms[number].moved = Point::ZERO;
        let Some(top) = top.filter(|&top| !self.wall(number).1.moved(top).overlaps()) else {
            return false;
        };
        let landing = self.with_platform(number, |alone| alone.end_of_move(top, -top));
        self.body.position += landing.saturated();
        true
    }
}
