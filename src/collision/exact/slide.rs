//! Sliding along walls, on whole pixels.
//!
//! A slide is a few straight legs between whole positions, each of them swept. When one is blocked,
//! what is left of the move is projected on the wall. The next leg aims for the free position that
//! is nearest to the wall there. Every rule here treats left and right alike, and up and down.

use super::block::{Block, Face};
use super::walls::{Tie, Walls, all_round, within_reach};
use crate::collision::Body;
use crate::collision::integer::{Fraction, Point64};
use crate::geometry::{Point, Vec2};

/// The walls that one move may glance off.
const MAX_TURNS: usize = 4;
/// How far ahead `Walls::room_ahead` looks. A body that rests against a wall is nearer to it than this.
const LOOK_AHEAD: f64 = 2.0;

impl Body<'_> {
    /// Moves by `motion`, turning along any wall in the way, and gives the position reached.
    ///
    /// The body never ends in overlap or passes through a wall. Walls that butt together, like
    /// floor tiles, do not snag it. It keeps moving if the part of the move that is along the wall
    /// is 0.9 pixels or more, and comes to rest in a corner. A mirrored scene gives the mirrored
    /// result. If it starts in overlap it stays put: see [`push_out_of`](Self::push_out_of).
    ///
    /// It remembers nothing between calls. For slower moves, or to learn what was touched, use a
    /// [`Mover`](crate::Mover).
    ///
    /// ```
    /// # use retroblit::{Outline, Point};
    /// let tile = Outline::new([(0, 0), (10, 0), (10, 10), (0, 10)])?;
    /// let floor = [0, 10, 20].map(|x| tile.at(Point::new(x, 10)));
    /// assert_eq!(tile.at(Point::new(0, -2)).slide(Point::new(15, 5), &floor), Point::new(15, 0));
    /// # anyhow::Ok(())
    /// ```
    pub fn slide(self, motion: Point, walls: &[Body]) -> Point {
        let motion = Vec2::from(motion);
        let near = within_reach(self, walls, reach(motion));
        let walls = Walls { body: self, near: &near };
        if walls.overlapped().is_some() {
            return self.position;
        }
        walls.place(walls.slide(motion, None).end)
    }
}

/// All that a slide can look at.
pub(super) fn reach(motion: Vec2) -> [Point64; 2] {
    // Each leg's rounding can add two pixels, and so can the look ahead.
    all_round(motion.length() as i64 + 2 * (MAX_TURNS as i64 + 2))
}

pub(super) struct Slide {
    pub end: Point64,
    /// From `end` to where the body would be if positions had fractions.
    pub remainder: Vec2,
    pub faces: Vec<Face>,
}

/// A face that the body is turning along.
#[derive(Clone, Copy)]
struct Turn {
    normal: Point64,
    /// The face's direction, whichever way the body is pushed.
    along: Point64,
}

impl Walls<'_> {
    /// `carried` is the last slide's remainder, if the caller keeps it.
    pub(super) fn slide(self, motion: Vec2, carried: Option<Vec2>) -> Slide {
        let mut slide = self.follow_walls(motion, carried);
        let is_plain = carried.is_none() && slide.faces.is_empty();
        if is_plain || slide.end == Point64::ZERO || self.gains(motion, slide.end) {
            return slide;
        }
        // Short of a corner, the step has only come too early, and is kept for later.
        let is_in_corner = slide.faces.windows(2).any(|pair| pair[0].normal != pair[1].normal);
        slide.remainder =
            if is_in_corner { Vec2::ZERO } else { slide.remainder + slide.end.into() };
        slide.end = Point64::ZERO;
        slide
    }

    fn follow_walls(self, motion: Vec2, carried: Option<Vec2>) -> Slide {
        let mut slide = Slide { end: Point64::ZERO, remainder: Vec2::ZERO, faces: Vec::new() };
        let mut goal = motion + carried.unwrap_or_default();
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
            slide.end = self.last_free(from, &block, Tie::Shorter);
            let contact = Vec2::from(from) + Vec2::from(block.motion) * block.t.to_f64();
            push =
                if last_turn.is_none() { goal - contact } else { push * (1.0 - block.t.to_f64()) };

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
            let mut distance = turn.main_axis(goal).round_ties_even();
            if carried.is_none() && last_turn.is_none() && turn.is_resting(level) {
                distance = self.even_stride(turn, &faces, motion);
            }
            target = self.in_range(turn.beside(level, distance as i64));
            if turn.along.dot(target - slide.end) < 0
                && turn.main_axis((target - slide.end).into()) != 0.0
            {
                target = slide.end;
            }
            last_turn = Some(turn);
        }
        slide
    }

    /// A whole number of pixels along the turn's main axis, for a caller that keeps no remainder.
    ///
    /// To average 1.4 pixels a call, lay marks every 1.4 pixels from the wall's end, rounded down,
    /// and take the stride between the next two. The body's position does the remembering.
    fn even_stride(self, turn: Turn, faces: &[Face], motion: Vec2) -> f64 {
        let wanted = turn.main_axis(turn.part_of(motion));
        let speed = wanted.abs();
        if speed <= 1.0 {
            return wanted.round();
        }
        let is_touched = |wall: usize| faces.contains(&Face { normal: turn.normal, wall });
        let touched = self.near.iter().filter(|&&(wall, _)| is_touched(wall));
        let travelled = touched.map(|(_, pair)| {
            let rear = usize::from(wanted < 0.0);
            let [body, wall] =
                [pair.a, pair.b].map(|outline| outline.at(Point::ZERO).corners()[rear]);
            turn.main_axis((body + pair.offset - wall).into()) * wanted.signum()
        });
        let mark = (travelled.reduce(f64::min).unwrap_or(0.0) / speed).ceil();
        (((mark + 1.0) * speed).floor() - (mark * speed).floor()) * wanted.signum()
    }

    /// Whether a slide that ends at `end` gets the body deeper. A body that moves only then cannot
    /// go to and fro, and so it comes to rest in a corner.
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
    /// Counting it as depth hides the ups and downs of whole positions along a slanted wall.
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

/// Of the faces that the body can slide along, the one that keeps most of the push, or else the more
/// level. There is none if it is wedged, or balanced on a point between two.
fn best_turn(block: &Block, faces: &[Face], push: Vec2) -> Option<Turn> {
    let mut turns: Vec<Turn> = faces.iter().map(|face| Turn::new(face.normal, push)).collect();
    turns.dedup_by_key(|turn| turn.normal);
    if let [only] = turns[..] {
        return Some(only);
    }
    turns.retain(|turn| turn.along == Point64::ZERO || block.allows(turn.along));
    let merit = |turn: &Turn| (turn.part_of(push).length(), Vec2::from(turn.normal).unit().y.abs());
    let best = turns.iter().copied().reduce(|a, b| if merit(&b) > merit(&a) { b } else { a })?;
    let equals = turns.iter().filter(|turn| merit(turn) == merit(&best));
    (equals.count() == 1).then_some(best)
}

impl Turn {
    fn new(normal: Point64, push: Vec2) -> Self {
        let across = Point64 { x: -normal.y, y: normal.x };
        let lean = Vec2::from(across).dot(push);
        let along = if lean > 0.0 {
            across
        } else if lean < 0.0 {
            -across
        } else {
            Point64::ZERO
        };
        Self { normal, along }
    }

    /// The part of a move that is along the face.
    fn part_of(self, motion: Vec2) -> Vec2 {
        let along = Vec2::from(self.along);
        along * along.dot(motion) / along.dot(along).max(1.0)
    }

    fn is_level(self) -> bool {
        self.normal.y.abs() >= self.normal.x.abs()
    }

    /// The coordinate on the axis that the face mostly runs along.
    fn main_axis(self, vector: Vec2) -> f64 {
        if self.is_level() { vector.x } else { vector.y }
    }

    /// Whether the body started less than a pixel from the face.
    fn is_resting(self, level: i64) -> bool {
        level.abs() < self.normal.x.abs().max(self.normal.y.abs())
    }

    /// The free position nearest to the face, at this distance on its main axis.
    fn beside(self, level: i64, distance: i64) -> Point64 {
        let Point64 { x, y } = self.normal;
        let (main, other) = if self.is_level() { (x, y) } else { (y, x) };
        let outwards = -(main * distance - level).div_euclid(other.abs());
        let height = outwards * other.signum();
        if self.is_level() {
            Point64 { x: distance, y: height }
        } else {
            Point64 { x: height, y: distance }
        }
    }
}
