//! A body among a level's walls and platforms, and which of them it can reach.

use super::obstacles::Obstacles;
use super::one_way;
use super::platform::Platform;
use super::touch::Gait;
use crate::collision::exact::moving::{
    Wall, Walls, all_round, boxes_meet, reachable, within_reach,
};
use crate::collision::exact::queries::BodyPair;
use crate::collision::predicates::Point64;
use crate::collision::{Body, Outline};
use crate::geometry::Point;

pub(super) struct Surroundings<'a> {
    pub body: Body<'a>,
    /// The part of the body's outline that one-way platforms hold.
    pub feet: &'a Outline,
    pub is_crushed: bool,
    walls: &'a [Body<'a>],
    /// An area around the body, and the numbers of the walls that meet it.
    known_area: [Point64; 2],
    known_walls: Vec<usize>,
    /// Here `moved` is the part of each platform's move that is still to be made.
    pub platforms: Vec<Platform<'a>>,
    /// The platforms that the body is dropping through.
    let_go: Vec<usize>,
    pub gait: Gait,
}

impl<'a> Surroundings<'a> {
    /// `reach` is the least and greatest moves that the body is likely to try.
    pub fn new(
        body: Body<'a>,
        feet: &'a Outline,
        walls: &'a [Body],
        platforms: &[Platform<'a>],
        gait: Gait,
        reach: [Point64; 2],
    ) -> Self {
        let known_area = reachable(body, reach);
        let is_known = |&index: &usize| boxes_meet(known_area, walls[index].corners());
        Self {
            body,
            feet,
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
        act: impl FnOnce(Obstacles) -> T,
    ) -> T {
        let mut near = self.walls_within(reach);
        let mut one_way = Vec::new();
        for (number, platform) in self.platforms.iter().enumerate() {
            if self.can_reach(number, reach) && !self.let_go.contains(&number) && keep(number) {
                let list = if platform.is_one_way { &mut one_way } else { &mut near };
                list.push(self.wall(number));
            }
        }
        let solid = Walls { body: self.body, near: &near };
        act(Obstacles { solid, one_way: &one_way, gait: self.gait })
    }

    /// Calls `act` with one platform alone.
    pub fn with_platform<T>(&self, number: usize, act: impl FnOnce(Obstacles) -> T) -> T {
        let wall = [self.wall(number)];
        let (one_way, near) = wall.split_at(self.platforms[number].is_one_way.into());
        act(Obstacles { solid: Walls { body: self.body, near }, one_way, gait: self.gait })
    }

    /// A platform as a wall, at the point that it has reached in its move.
    pub fn wall(&self, number: usize) -> Wall<'a> {
        let Platform { body, moved, is_one_way } = self.platforms[number];
        let mover = if is_one_way { self.feet.at(self.body.position) } else { self.body };
        (self.walls.len() + number, BodyPair::new(mover, body).moved(moved.into()))
    }

    pub fn can_reach(&self, number: usize, reach: [Point64; 2]) -> bool {
        let Platform { body, moved, .. } = self.platforms[number];
        boxes_meet(reachable(self.body, reach), body.corners().map(|at| at - moved.into()))
    }

    /// Whether the body is inside a solid platform, as it is after a crush.
    pub fn is_inside(&self, number: usize) -> bool {
        !self.platforms[number].is_one_way && self.wall(number).1.overlaps()
    }

    pub fn stands_on(&self, number: usize) -> bool {
        self.can_reach(number, all_round(1))
            && !self.let_go.contains(&number)
            && !self.is_inside(number)
            && !self.is_passed(number)
            && self.with_platform(number, |alone| alone.floor_under(Point64::ZERO).is_some())
    }

    /// Whether the feet are inside a one-way platform, or inside another piece of its plank.
    pub fn is_passed(&self, number: usize) -> bool {
        let is_near_piece = |&other: &usize| {
            self.platforms[other].is_one_way && self.can_reach(other, all_round(0))
        };
        let pieces = (0..self.platforms.len()).filter(is_near_piece).map(|it| self.wall(it).1);
        self.platforms[number].is_one_way && one_way::is_passed(self.wall(number).1, pieces)
    }

    /// Whether a platform is, at any height, within the body's likely reach across.
    pub fn is_above_or_below(&self, number: usize) -> bool {
        let Platform { body, moved, .. } = self.platforms[number];
        let [low, high] = body.corners();
        let margin = i64::from(moved.x.abs());
        low.x - margin <= self.known_area[1].x && self.known_area[0].x <= high.x + margin
    }
}
