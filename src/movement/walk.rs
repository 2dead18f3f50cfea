//! Walking: across a pixel at a time, over slopes and steps, and then up or down.

use super::obstacles::{DOWN, Obstacles};
use super::slide;
use super::touch::{Gait, Touches};
use crate::collision::exact::moving::{Face, Wall, Walls};
use crate::collision::predicates::Point64;
use crate::geometry::Vec2;

/// A fall long enough to show whether there is any way further down.
const TRIAL_FALL: f64 = 8.0;

/// A steep face that a walker would not run into within this many pixels is one that it can cross.
const LOOK_ACROSS: i64 = 4;

/// The least and greatest moves that a walk might try.
pub(super) fn reach(gait: Gait, motion: Vec2) -> [Point64; 2] {
    let strides = (motion.x.abs() + slide::MAX_REMAINDER) as i64 + 2;
    let [_, slip] = slide::reach(Vec2::new(0.0, motion.y.abs() + TRIAL_FALL));
    let most = slip + Point64 { x: strides, y: strides * gait.stride_height() };
    [-most, most]
}

/// The whole pixels to go in the direction of `distance`, with what was carried.
fn whole_pixels(remainder: f64, distance: f64) -> i64 {
    ((remainder + distance) * distance.signum()).round_ties_even().max(0.0) as i64
}

pub(super) struct Walk<'a> {
    walls: Obstacles<'a>,
    gait: Gait,
    pub at: Point64,
    pub remainder: Vec2,
    pub touches: Touches,
    /// What stands in for a floor at the bottom of a steep V.
    perch: Option<Face>,
}

impl<'a> Walk<'a> {
    pub fn new(walls: Obstacles<'a>, remainder: Vec2) -> Self {
        let gait = walls.gait;
        Self { walls, gait, at: Point64::ZERO, remainder, touches: Touches::default(), perch: None }
    }

    pub fn go(&mut self, motion: Vec2) {
        let is_rising = motion.y < 0.0;
        self.go_across(motion.x, is_rising);
        self.go_up_or_down(motion.y);
        self.touches.floor = None;
        if is_rising {
            return;
        }
        if let Some(floor) = self.walls.floor_under(self.at).or(self.perch) {
            self.touches.add(floor, self.gait);
            self.remainder.y = 0.0;
        }
    }

    /// Like `go`, for a body that a platform moves. It does not follow the ground down.
    pub fn go_moved(&mut self, motion: Vec2) {
        self.go_across(motion.x, true);
        self.go_up_or_down(motion.y);
    }

    fn go_across(&mut self, distance: f64, is_rising: bool) {
        if distance == 0.0 {
            return;
        }
        let direction = distance.signum() as i64;
        let pixels = whole_pixels(self.remainder.x, distance);
        self.remainder.x += distance - (direction * pixels) as f64;
        // With no whole pixel to go, it still feels for a wall, so that leaning on one is steady.
        for _ in 0..pixels.max(1) {
            match self.stride(direction, is_rising) {
                Ok(next) if pixels > 0 && self.walls.in_range(next) == next => self.at = next,
                Ok(_) => {}
                Err(obstacle) => {
                    self.remainder.x = 0.0;
                    return self.touch(&obstacle);
                }
            }
        }
    }

    /// Where one pixel across leads, or what is in the way.
    fn stride(&self, direction: i64, is_rising: bool) -> Result<Point64, Vec<Face>> {
        let across = Point64 { x: direction, y: 0 };
        let is_grounded = self.walls.floor_under(self.at).is_some();
        let Some(obstacle) = self.walls.block(self.at, across) else {
            let next = self.at + across;
            let keeps_to_ground = is_grounded && !is_rising;
            return if keeps_to_ground { self.follow_ground(next, direction) } else { Ok(next) };
        };
        let mut faces = obstacle.faces();
        let is_slope = faces.iter().any(|&face| self.gait.is_floor(face));
        let highest = match (is_slope, is_grounded) {
            (true, _) => self.gait.stride_height(),
            (false, true) => self.gait.step,
            (false, false) => 0,
        };
        if let Some(top) = (1..=highest).find_map(|rise| self.climb(across, rise)) {
            return Ok(top);
        }
        let solid = self.walls.solid;
        let roof = solid.block(self.at, Point64 { x: 0, y: -highest });
        if roof.is_none() && solid.block(self.at, across).is_none() {
            // A one-way platform that cannot be climbed is no obstacle.
            return Ok(self.at + across);
        }
        if faces.iter().all(|&face| self.gait.is_floor(face)) {
            // A slope with no room to climb it is as good as a wall.
            let wall = roof.map_or(faces[0].wall, |roof| roof.first_wall());
            faces.push(Face { normal: -across, wall });
        }
        Err(faces)
    }

    /// The position one pixel across and `rise` up, if it can be reached and has a floor.
    fn climb(&self, across: Point64, rise: i64) -> Option<Point64> {
        let up = Point64 { x: 0, y: -rise };
        let is_free = |from, step| self.walls.block(from, step).is_none();
        // Under a sloping roof there may be room only for the straight way.
        let is_reached =
            is_free(self.at, up) && is_free(self.at + up, across) || is_free(self.at, up + across);
        let top = self.at + up + across;
        (is_reached && self.walls.floor_under(top).is_some()).then_some(top)
    }

    fn go_up_or_down(&mut self, distance: f64) {
        if distance == 0.0 {
            return;
        }
        let direction = distance.signum() as i64;
        let pixels = whole_pixels(self.remainder.y, distance);
        let Some(block) = self.walls.block(self.at, Point64 { x: 0, y: direction * pixels.max(1) })
        else {
            self.at = self.walls.in_range(self.at + Point64 { x: 0, y: direction * pixels });
            self.remainder.y += distance - (direction * pixels) as f64;
            return;
        };
        let faces = block.faces();
        if let Some(&flat) = faces.iter().find(|&&face| self.gait.is_gentle(face)) {
            self.at = self.walls.last_free(self.at, &block);
            self.remainder.y = 0.0;
            self.touches.add(flat, self.gait);
        } else {
            self.touch(&faces);
            self.slip(distance);
        }
    }

    /// Slides up or down a face that is too steep to stop the move.
    fn slip(&mut self, distance: f64) {
        let [near, one_way]: [Vec<Wall>; 2] = [self.walls.solid.near, self.walls.one_way]
            .map(|list| list.iter().map(|&(index, pair)| (index, pair.moved(self.at))).collect());
        let body = self.walls.solid.body.outline.at(self.walls.solid.place(self.at));
        let walls =
            Obstacles { solid: Walls { body, near: &near }, one_way: &one_way, gait: self.gait };
        let slide = walls.slide(Vec2::new(0.0, distance), self.remainder);
        self.at = self.at + slide.end;
        self.remainder = slide.remainder;
        self.touch(&slide.faces);
        if distance < 0.0 || slide.end != Point64::ZERO {
            return;
        }
        // Caught between two steep faces, the walker needs a floor to jump from.
        let fall = walls.slide(Vec2::new(0.0, TRIAL_FALL), Vec2::ZERO);
        let has_side = |side: i64| fall.faces.iter().any(|face| face.normal.x.signum() == side);
        if fall.end == Point64::ZERO && has_side(-1) && has_side(1) {
            self.perch = Some(Face { normal: -DOWN, wall: fall.faces[0].wall });
        }
    }

    fn touch(&mut self, faces: &[Face]) {
        for &face in faces {
            self.touches.add(face, self.gait);
        }
    }

    /// Where a stride from the ground to `next` ends. It goes down to any floor that is within a
    /// stride's height. It is refused if the body would land on a steep face and slip back.
    fn follow_ground(&self, next: Point64, direction: i64) -> Result<Point64, Vec<Face>> {
        let down = Point64 { x: 0, y: self.gait.stride_height() + 1 };
        let Some(block) = self.walls.block(next, down) else { return Ok(next) };
        let faces = block.faces();
        if faces.iter().any(|&face| self.gait.is_floor(face)) {
            return Ok(self.walls.last_free(next, &block));
        }
        let leans_back = faces.iter().any(|face| face.normal.x * direction < 0);
        let onwards = Point64 { x: direction * LOOK_ACROSS, y: 0 };
        if leans_back && self.walls.block(next, onwards).is_some() { Err(faces) } else { Ok(next) }
    }
}
