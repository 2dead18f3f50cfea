//! A body among the walls that it can reach. Positions here are measured from where it starts.

use super::block::Block;
use super::junction::Face;
use super::reach::Wall;
use crate::collision::Body;
use crate::collision::predicates::{Fraction, Point64};
use crate::geometry::Point;

#[derive(Clone, Copy)]
pub(crate) struct Walls<'a> {
    pub body: Body<'a>,
    pub near: &'a [Wall<'a>],
    /// These hold the body only from above, and it may overlap them.
    pub one_way: &'a [Wall<'a>],
    /// The rise of the steepest floor, for each pixel across. Only one-way walls need it.
    pub steepest: f64,
}

impl<'a> Walls<'a> {
    pub fn solid(body: Body<'a>, near: &'a [Wall<'a>]) -> Self {
        Self { body, near, one_way: &[], steepest: 0.0 }
    }

    /// The first wall that the body overlaps where it starts.
    pub fn overlapped(self) -> Option<usize> {
        self.near.iter().find(|(_, pair)| pair.overlaps()).map(|&(index, _)| index)
    }

    /// What stops a move from a free position.
    #[inline]
    pub fn block(self, from: Point64, motion: Point64) -> Option<Block> {
        self.block_before(from, motion, Fraction::ONE)
    }

    pub fn block_before(self, from: Point64, motion: Point64, limit: Fraction) -> Option<Block> {
        let mut block = Block::none(motion, limit);
        for &(index, pair) in self.near {
            block.add_wall(index, pair.moved(from));
        }
        let moved = |&(index, pair): &Wall<'a>| (index, pair.moved(from));
        let solid = self.near.iter().map(moved);
        // One-way walls join the others only in a fall. Any other move could meet their sides.
        let is_fall = motion.y > 0 && !self.one_way.is_empty();
        if !is_fall && block.is_found() && self.near.len() > 1 {
            block.join_walls(solid.clone());
        }
        if !self.one_way.is_empty() {
            let (passed, clear): (Vec<Wall>, Vec<Wall>) =
                self.one_way.iter().map(moved).partition(|(_, pair)| pair.overlaps());
            for &wall in clear.iter().filter(|&&wall| self.holds(wall, &passed, motion, limit)) {
                block.add_wall(wall.0, wall.1);
            }
            if is_fall && block.is_found() {
                block.join_walls(solid.chain(clear.iter().copied()));
            }
        }
        block.is_found().then_some(block)
    }

    /// Whether a one-way wall stops a move. The body is clear of that wall, and is inside `passed`.
    fn holds(self, (index, pair): Wall, passed: &[Wall], motion: Point64, limit: Fraction) -> bool {
        let mut alone = Block::none(motion, limit);
        alone.add_wall(index, pair);
        if !alone.is_found() {
            return false;
        }
        // Where a piece meets the one that the body is passing through, the two have no corner.
        let goes_on = |(_, other): &Wall| {
            pair.b.at(Point::ZERO).hits(other.b.at((pair.offset - other.offset).saturated()))
        };
        if alone.is_on_one_tip() && !pair.b.is_box && passed.iter().any(goes_on) {
            return false;
        }
        // A body slips down a steep top, but walks through it.
        let is_dropping = motion.y > motion.x.abs();
        let is_held_by =
            |face: &Face| face.normal.y < 0 && (is_dropping || face.is_gentle(self.steepest));
        alone.faces().iter().any(is_held_by)
    }

    /// Where a straight move from a free position ends, whether or not something stops it.
    pub fn end_of_move(self, from: Point64, motion: Point64) -> Point64 {
        match self.block(from, motion) {
            Some(block) => self.last_free(from, &block),
            None => self.in_range(from + motion),
        }
    }

    /// The nearest position that is within the range of `i32`.
    pub fn in_range(self, at: Point64) -> Point64 {
        let start = Point64::from(self.body.position);
        Point64::from((start + at).saturated()) - start
    }

    /// The furthest whole position beside the free part of a move that a straight move can reach.
    ///
    /// Rounding to a whole pixel moves the body off its line, and perhaps into a wall. So the way
    /// to each candidate position is checked in turn, from the furthest back.
    pub fn last_free(self, from: Point64, block: &Block) -> Point64 {
        let motion = block.motion;
        let length = motion.x.abs().max(motion.y.abs());
        let room = self.in_range(from + motion) - from;
        let mut steps = block.t.of(length);
        for (room, wanted) in [(room.x, motion.x), (room.y, motion.y)] {
            if room.abs() < wanted.abs() {
                steps = steps
                    .min(Fraction { numerator: room.abs(), denominator: wanted.abs() }.of(length));
            }
        }
        let shorter = motion.x.abs().min(motion.y.abs());
        let is_shallow = motion.x.abs() == length;
        for along in (1..=steps).rev() {
            let position = |across: i64| {
                let (x, y) = if is_shallow { (along, across) } else { (across, along) };
                Point64 { x: x * motion.x.signum(), y: y * motion.y.signum() }
            };
            // Unsigned, because a move can be 2^32 long.
            let product = along as u64 * shorter as u64;
            let across = (product / length as u64) as i64;
            let twice_rest = 2 * (product % length as u64) as i64;
            if twice_rest == 0 {
                return from + position(across);
            }
            // A tie goes to the shorter move, which favours no side.
            let rounds_up = twice_rest > length;
            let candidates = if rounds_up { [across + 1, across] } else { [across, across + 1] };
            if let Some(step) =
                candidates.map(position).into_iter().find(|&step| self.block(from, step).is_none())
            {
                return from + step;
            }
        }
        from
    }

    /// Where the body is in the world.
    pub fn place(self, at: Point64) -> Point {
        (Point64::from(self.body.position) + at).saturated()
    }
}
