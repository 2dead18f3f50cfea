//! What the platforms' moves do to a body before it makes its own.
//!
//! The platforms that do not run into the body simply move. Then the platform that the body stood
//! on carries it. Last, each platform that is left shoves the body out of its way. They take turns
//! in an order that follows from where they are, so the order of the caller's list does not matter.

use super::platform::Platform;
use super::surroundings::Surroundings;
use super::walk::{self, Walk};
use crate::collision::exact::moving::all_round;
use crate::collision::exact::queries::BodyPair;
use crate::collision::predicates::Point64;
use crate::geometry::{Point, Vec2};

/// A platform that is stuck behind another gets this many turns in all.
const SHOVING_TURNS: usize = 3;

impl<'a> Surroundings<'a> {
    /// `core` is a point inside the body's outline.
    pub fn move_platforms(&mut self, core: Point) {
        if self.platforms.iter().any(|platform| platform.moved != Point::ZERO) {
            self.carry_and_shove(core);
        }
        let is_near = |&number: &usize| self.can_reach(number, all_round(0));
        let mut near = (0..self.platforms.len()).filter(is_near);
        self.is_crushed |= near.any(|number| self.is_inside(number));
    }

    fn carry_and_shove(&mut self, core: Point) {
        let numbers = 0..self.platforms.len();
        let carried = self.carrying_move();
        let misses = |&number: &usize| {
            Some(self.platforms[number].moved) != carried
                && (self.free_part(number).is_none() || self.is_passed(number))
        };
        for number in Vec::from_iter(numbers.clone().filter(misses)) {
            self.platforms[number].moved = Point::ZERO;
        }
        if let Some(motion) = carried {
            self.move_together(motion);
        }
        let is_moving = |&number: &usize| self.platforms[number].moved != Point::ZERO;
        let mut shoving: Vec<usize> = numbers.filter(is_moving).collect();
        shoving.sort_by_key(|&number| self.turn_of(number));
        for _ in 0..SHOVING_TURNS {
            for &number in &shoving {
                self.shove(number);
            }
        }
        for number in shoving {
            self.force(number, core);
        }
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
            if walls.solid.overlapped().is_some() {
                return Point64::ZERO;
            }
            let straight = Point64::from(motion);
            if walls.in_range(straight) == straight
                && walls.block(Point64::ZERO, straight).is_none()
            {
                return straight;
            }
            let mut walk = Walk::new(walls, Vec2::ZERO);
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
            walls.solid.overlapped().is_none().then(|| walls.end_of_move(Point64::ZERO, up))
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
