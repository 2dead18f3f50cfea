//! Platforms, and what their moves do to a body before it makes its own.
//!
//! The platforms that do not run into the body simply move. Then the platform that the body stood
//! on carries it. Last, each platform that is left shoves the body out of its way. They take turns
//! in an order that follows from where they are, so the order of the caller's list does not matter.

use super::touch::Gait;
use super::walk::{self, Walk};
use crate::collision::Body;
use crate::collision::exact::moving::{
    Wall, Walls, all_round, boxes_meet, reachable, within_reach,
};
use crate::collision::exact::queries::BodyPair;
use crate::collision::predicates::Point64;
use crate::geometry::{Point, Rect, Vec2};

/// The longest move in one call, in pixels each way. Walking takes them one at a time.
pub(super) const LONGEST_MOVE: i32 = 65_536;

/// A platform that is stuck behind another gets this many turns in all.
const SHOVING_TURNS: usize = 3;

/// A wall that moves, or holds only from above, or both. It is for
/// [`Mover::walk_among`](crate::Mover::walk_among), and costs nothing to make again in each frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Platform<'a> {
    pub(super) body: Body<'a>,
    pub(super) moved: Point,
    pub(super) is_one_way: bool,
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
    /// sides, and is held only once it is wholly clear of the platform. The top may slope, and a
    /// slope that starts at the floor is walked up.
    #[must_use]
    pub fn one_way(self) -> Self {
        Self { is_one_way: true, ..self }
    }

    /// The platform's box before its move.
    pub(super) fn old_bounds(&self) -> Rect {
        self.body.bounds().moved(-self.moved)
    }
}

/// A body among walls and platforms.
pub(super) struct Surroundings<'a> {
    pub body: Body<'a>,
    pub is_crushed: bool,
    walls: &'a [Body<'a>],
    /// An area around the body, and the numbers of the walls that meet it.
    known_area: [Point64; 2],
    known_walls: Vec<usize>,
    /// Here `moved` is the part of each platform's move that is still to be made.
    platforms: Vec<Platform<'a>>,
    /// The platforms that the body is dropping through.
    let_go: Vec<usize>,
    gait: Gait,
}

impl<'a> Surroundings<'a> {
    /// `reach` is the least and greatest moves that the body is likely to try.
    pub fn new(
        body: Body<'a>,
        walls: &'a [Body],
        platforms: &[Platform<'a>],
        gait: Gait,
        reach: [Point64; 2],
    ) -> Self {
        let known_area = reachable(body, reach);
        let is_known = |&index: &usize| boxes_meet(known_area, walls[index].corners());
        Self {
            body,
            is_crushed: false,
            walls,
            known_area,
            known_walls: (0..walls.len()).filter(is_known).collect(),
            platforms: platforms.to_vec(),
            let_go: Vec::new(),
            gait,
        }
    }

    /// Goes through the whole level only if the body has left the area that is known.
    fn walls_within(&self, reach: [Point64; 2]) -> Vec<Wall<'a>> {
        let [start, end] = self.known_area;
        let area @ [low, high] = reachable(self.body, reach);
        if low.x < start.x || low.y < start.y || high.x > end.x || high.y > end.y {
            return within_reach(self.body, self.walls, reach);
        }
        let near = self.known_walls.iter().map(|&index| (index, self.walls[index]));
        let near = near.filter(|(_, wall)| boxes_meet(area, wall.corners()));
        near.map(|(index, wall)| (index, BodyPair::new(self.body, wall))).collect()
    }

    /// From now on, these platforms neither hold nor move the body.
    pub fn ignore(&mut self, numbers: Vec<usize>) {
        for &number in &numbers {
            self.platforms[number].moved = Point::ZERO;
        }
        self.let_go = numbers;
    }

    /// Calls `act` with the walls, and with the platforms that pass `keep`, that are within reach.
    pub fn with_walls<T>(
        &self,
        reach: [Point64; 2],
        keep: impl Fn(usize) -> bool,
        act: impl FnOnce(Walls) -> T,
    ) -> T {
        let mut near = self.walls_within(reach);
        let mut one_way = Vec::new();
        for (number, platform) in self.platforms.iter().enumerate() {
            if self.can_reach(number, reach) && !self.let_go.contains(&number) && keep(number) {
                let list = if platform.is_one_way { &mut one_way } else { &mut near };
                list.push(self.wall(number));
            }
        }
        act(Walls { body: self.body, near: &near, one_way: &one_way, steepest: self.gait.steepest })
    }

    /// Calls `act` with one platform alone.
    fn with_platform<T>(&self, number: usize, act: impl FnOnce(Walls) -> T) -> T {
        let wall = [self.wall(number)];
        let (one_way, near) = wall.split_at(self.platforms[number].is_one_way.into());
        act(Walls { body: self.body, near, one_way, steepest: self.gait.steepest })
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
    pub fn is_inside(&self, number: usize) -> bool {
        !self.platforms[number].is_one_way && self.wall(number).1.overlaps()
    }

    /// `core` is a point inside the body's outline.
    pub fn move_platforms(&mut self, core: Point) {
        let numbers = 0..self.platforms.len();
        let carried = self.carrying_move();
        for number in numbers.clone() {
            if Some(self.platforms[number].moved) != carried && self.free_part(number).is_none() {
                self.platforms[number].moved = Point::ZERO;
            }
        }
        if let Some(motion) = carried {
            self.move_together(motion);
        }
        let is_moving = |&number: &usize| self.platforms[number].moved != Point::ZERO;
        let mut shoving: Vec<usize> = numbers.clone().filter(is_moving).collect();
        shoving.sort_by_key(|&number| self.turn_of(number));
        for _ in 0..SHOVING_TURNS {
            for &number in &shoving {
                self.shove(number);
            }
        }
        for number in shoving {
            self.force(number, core);
        }
        let is_near = |&number: &usize| self.can_reach(number, all_round(0));
        self.is_crushed |= numbers.filter(is_near).any(|number| self.is_inside(number));
    }

    /// The move of the floor that rises most, and then of the one that goes furthest across. Two
    /// floors that pull equally in opposite directions do not carry the body.
    fn carrying_move(&self) -> Option<Point> {
        let floors = (0..self.platforms.len()).filter(|&number| self.stands_on(number));
        let moves: Vec<Point> = floors.map(|number| self.platforms[number].moved).collect();
        let best = moves.iter().copied().min_by_key(|step| (step.y, -step.x.abs()))?;
        (best.x == 0 || !moves.contains(&Point::new(-best.x, best.y))).then_some(best)
    }

    /// A platform's place in the order of shoving. Left and right decide only when nothing else
    /// does.
    fn turn_of(&self, number: usize) -> impl Ord + use<'a> {
        let Platform { body, moved, is_one_way } = self.platforms[number];
        let [low, high] = body.corners();
        let aside = BodyPair::new(body, self.body).twice_apart().x;
        let shape = (low.y, high.y, high.x - low.x, aside.abs(), is_one_way);
        (moved.y, -moved.x.abs(), shape, moved.x, aside, body.outline.rings())
    }

    pub fn stands_on(&self, number: usize) -> bool {
        if !self.can_reach(number, all_round(1))
            || self.let_go.contains(&number)
            || self.is_inside(number)
        {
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
            Some(-platform.last_free(Point64::ZERO, &block).saturated())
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

    /// Makes as much of a platform's move as there is room for, with the body ahead of it.
    fn shove(&mut self, number: usize) {
        if let Some(free) = self.free_part(number) {
            self.platforms[number].moved -= free;
            self.move_together(self.platforms[number].moved);
        }
        if self.free_part(number).is_none() {
            self.platforms[number].moved = Point::ZERO;
        }
    }

    /// Finishes the move of a platform that has no room to shove the body any further.
    fn force(&mut self, number: usize, core: Point) {
        if self.free_part(number).is_some() && !self.ride_up(number) {
            // A fast platform may end beyond the body. That is a crush too, unless it only grazed.
            let Platform { body, moved, is_one_way } = self.platforms[number];
            let core = self.body.position + core;
            self.is_crushed |= !is_one_way && body.cast_ray(core + moved, core).is_some();
        }
        self.platforms[number].moved = Point::ZERO;
    }

    /// When a slope or a low step slides under a body that a wall holds back, this lifts the body
    /// onto it. It says whether there was room.
    fn ride_up(&mut self, number: usize) -> bool {
        let moved = Point64::from(self.platforms[number].moved);
        let faces = self.with_platform(number, |alone| alone.block(Point64::ZERO, -moved));
        let is_slope =
            faces.is_some_and(|block| block.faces().iter().any(|&face| self.gait.is_floor(face)));
        let climb =
            if is_slope { moved.x.abs() * self.gait.stride_height() } else { self.gait.step };
        let up = Point64 { x: 0, y: -climb - (-moved.y).max(0) };
        let is_in_way = |other| other != number && !self.is_inside(other);
        let top = self.with_walls([up, Point64::ZERO], is_in_way, |walls| {
            walls.overlapped().is_none().then(|| walls.end_of_move(Point64::ZERO, up))
        });
        let Some(top) = top.filter(|&top| !self.wall(number).1.moved(top - moved).overlaps())
        else {
            return false;
        };
        // The platform must have gone under the body, and not through it.
        let is_passed = self.with_platform(number, |alone| {
            !self.wall(number).1.moved(top).overlaps() && alone.block(top, -moved).is_none()
        });
        if !is_passed && !is_slope {
            return false;
        }
        self.platforms[number].moved = Point::ZERO;
        let landing = self.with_platform(number, |alone| alone.end_of_move(top, -top));
        self.body.position += landing.saturated();
        true
    }
}
