//! A body among the walls that it can reach. Positions here are measured from where it starts.

use super::block::Block;
use super::reach::Wall;
use crate::collision::Body;
use crate::collision::predicates::{Fraction, Point64};
use crate::geometry::Point;

/// Which of two equally near pixels to try first.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tie {
    /// The one to the right or below, as `Sweep::stop` has it.
    RightOrDown,
    /// The one that makes the shorter move, which favours no side.
    Shorter,
}

#[derive(Clone, Copy)]
pub(crate) struct Walls<'a> {
    pub body: Body<'a>,
    pub near: &'a [Wall<'a>],
    /// These hold the body only from above, and it may overlap them.
    pub one_way: &'a [Wall<'a>],
}

impl<'a> Walls<'a> {
    pub fn solid(body: Body<'a>, near: &'a [Wall<'a>]) -> Self {
        Self { body, near, one_way: &[] }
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
        let one_way = self.one_way.iter().map(moved).filter(|(_, pair)| !pair.overlaps());
        for (index, pair) in one_way.clone() {
            let mut alone = Block::none(motion, limit);
            alone.add_wall(index, pair);
            if alone.is_found() && alone.faces().iter().any(|face| face.normal.y < 0) {
                block.add_wall(index, pair);
            }
        }
        if !block.is_found() {
            return None;
        }
        if self.near.len() + self.one_way.len() > 1 {
            // One-way walls count only in a fall, which cannot run into their sides or undersides.
            block.join_walls(self.near.iter().map(moved).chain(one_way.filter(|_| motion.y > 0)));
        }
        Some(block)
    }

    /// Where a straight move from a free position ends, whether or not something stops it.
    pub fn end_of_move(self, from: Point64, motion: Point64) -> Point64 {
        match self.block(from, motion) {
            Some(block) => self.last_free(from, &block, Tie::Shorter),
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
    pub fn last_free(self, from: Point64, block: &Block, tie: Tie) -> Point64 {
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
        let goes_right_or_down = if is_shallow { motion.y > 0 } else { motion.x > 0 };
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
            let rounds_up = twice_rest > length
                || twice_rest == length && tie == Tie::RightOrDown && goes_right_or_down;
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
