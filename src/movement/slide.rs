//! Sliding along walls, on whole pixels.
//!
//! A slide is a few straight legs between whole positions, each of them swept. When one is blocked,
//! what is left of the move is projected on the wall. The next leg aims for the free position that
//! is nearest to the wall there. Every rule here treats left and right alike, and up and down.

use super::obstacles::Obstacles;
use super::turn::{Turn, best_turn};
use crate::collision::exact::moving::{Face, all_round};
use crate::collision::predicates::{Fraction, Point64};
use crate::geometry::Vec2;

/// The walls that one move may glance off.
const MAX_TURNS: usize = 4;
/// How far ahead `room_ahead` looks. A body that rests against a wall is nearer to it than
/// this.
const LOOK_AHEAD: f64 = 2.0;
/// The most that a slide carries over to the next, on each axis. More than this builds up only at
/// the end of `i32`, where it could never be spent.
pub(super) const MAX_REMAINDER: f64 = 4.0;

/// The least and greatest moves that a slide might try.
pub(super) fn reach(motion: Vec2) -> [Point64; 2] {
    // Each leg's rounding can add two pixels.
    let slack = 2.0 * (MAX_TURNS + 1) as f64 + LOOK_AHEAD + 2.0 * MAX_REMAINDER;
    all_round((motion.length() + slack) as i64)
}

pub(super) struct Slide {
    pub end: Point64,
    /// From `end` to where the body would be if positions had fractions.
    pub remainder: Vec2,
    pub faces: Vec<Face>,
}

impl Obstacles<'_> {
    /// `carried` is the last slide's remainder.
    pub(super) fn slide(self, motion: Vec2, carried: Vec2) -> Slide {
        let mut slide = self.follow_walls(motion, carried);
        if slide.end != Point64::ZERO && !self.gains(motion, slide.end) {
            // This step gets the body no further, so it is not taken. In a corner it is dropped.
            // Along a single wall it is carried over, and a later call takes a longer one.
            let is_in_corner = slide.faces.windows(2).any(|pair| pair[0].normal != pair[1].normal);
            let unspent = slide.remainder + slide.end.into();
            slide.remainder = if is_in_corner { Vec2::ZERO } else { unspent };
            slide.end = Point64::ZERO;
        }
        let limit = |pixels: f64| pixels.clamp(-MAX_REMAINDER, MAX_REMAINDER);
        slide.remainder = Vec2::new(limit(slide.remainder.x), limit(slide.remainder.y));
        slide
    }

    /// The faces that the body rests against and that `motion` presses on. A slow move may not
    /// reach the next whole pixel, and so may never be blocked by them.
    pub(super) fn pressed_faces(self, motion: Vec2, remainder: Vec2) -> Vec<Face> {
        let direction = Point64::nearest(motion.unit() * 65_536.0);
        let mut faces = Vec::new();
        for (x, y) in [(2, 0), (-2, 0), (0, 2), (0, -2)] {
            let Some(block) = self.block(Point64::ZERO, Point64 { x, y }) else { continue };
            let is_pressed = |face: &Face| {
                let normal = Vec2::from(face.normal);
                // The gap includes the remainder, so that it only shrinks while the body presses.
                let to_face = -block.t.of(face.normal.dot(block.motion)) as f64;
                let gap = to_face + normal.dot(remainder);
                normal.dot(motion) < 0.0 && gap <= resting_gap(normal)
            };
            if !block.allows(direction) {
                faces.extend(block.faces().into_iter().filter(is_pressed));
            }
        }
        faces
    }

    fn follow_walls(self, motion: Vec2, carried: Vec2) -> Slide {
        let mut slide = Slide { end: Point64::ZERO, remainder: Vec2::ZERO, faces: Vec::new() };
        let mut goal = motion + carried;
        let mut target = self.in_range(Point64::nearest(goal));
        let mut push = goal;
        let mut last_turn: Option<Turn> = None;
        for _ in 0..=MAX_TURNS {
            let from = slide.end;
            let Some(block) = self.block(from, target - from) else {
                slide.end = target;
                slide.remainder = goal - target.into();
                break;
            };
            slide.end = self.last_free(from, &block);
            let contact = Vec2::from(from) + Vec2::from(block.motion) * block.t.to_f64();
            // What is left pushes the way that the move did, not the way that the last wall led.
            push = match last_turn {
                None => goal - contact,
                Some(_) => push * (1.0 - block.t.to_f64()),
            };

            let faces = block.faces();
            let Some(turn) = best_turn(&block, &faces, push) else {
                slide.faces.extend(faces);
                break;
            };
            slide.faces.extend(faces.iter().filter(|face| face.normal == turn.normal));
            if last_turn.is_some_and(|last| last.normal.dot(turn.along) < 0) {
                // It leads back into the wall before, so this is a corner.
                break;
            }
            goal = contact + turn.part_of(push);
            // Whole positions against the face all have this dot product with its normal.
            let level = turn.normal.dot(from) + block.t.of(turn.normal.dot(block.motion));
            let distance = turn.main_axis(goal).round_ties_even();
            target = self.in_range(turn.beside(level, distance as i64));
            if turn.is_backwards(target - slide.end) {
                target = slide.end;
            }
            last_turn = Some(turn);
        }
        slide
    }

    /// Whether a slide that ends at `end` takes the body further in the direction of `motion`. A
    /// body that moves only when this is true cannot go to and fro, so it rests in a corner.
    fn gains(self, motion: Vec2, end: Point64) -> bool {
        let advance = motion.unit().dot(end.into());
        if advance > LOOK_AHEAD {
            return true;
        }
        let gain = advance + self.room_ahead(end, motion) - self.room_ahead(Point64::ZERO, motion);
        let rounding = 1e-9;
        gain > rounding || gain > -rounding && advance > rounding
    }

    /// How much further the body could go if positions had fractions, up to `LOOK_AHEAD`.
    ///
    /// Beside a slanted wall, some whole positions are nearer to the wall than others. `gains` adds
    /// this room to each position, so that the difference does not look like progress or retreat.
    fn room_ahead(self, from: Point64, motion: Vec2) -> f64 {
        let mut ahead = motion;
        while (f64::MIN_POSITIVE..256.0).contains(&ahead.length()) {
            ahead *= 256.0;
        }
        let ahead = Point64::nearest(ahead);
        let length = Vec2::from(ahead).length();
        let longer_axis = ahead.x.abs().max(ahead.y.abs()).max(2);
        let limit = Fraction { numerator: LOOK_AHEAD as i64, denominator: longer_axis };
        let block = self.block_before(from, ahead, limit);
        block.map_or(LOOK_AHEAD, |block| LOOK_AHEAD.min(block.t.to_f64() * length))
    }
}

/// The widest gap at which a body counts as resting against a face, times the normal's length.
fn resting_gap(normal: Vec2) -> f64 {
    let [x, y] = [normal.x.abs(), normal.y.abs()];
    let nearest_whole_position = x.max(y) - 1.0;
    let half_a_pixel_each_way = (x + y) / 2.0;
    nearest_whole_position.max(half_a_pixel_each_way)
}
