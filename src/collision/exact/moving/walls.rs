//! A body among the walls that it can reach. Positions here are measured from where it starts.

use super::block::Block;
use super::reach::Wall;
use crate::collision::Body;
use crate::collision::predicates::{Fraction, Point64};
use crate::geometry::Point;

#[derive(Clone, Copy)]
pub(crate) struct Walls<'a> {
    pub body: Body<'a>,
    pub near: &'a [Wall<'a>],
}

impl Walls<'_> {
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
        let walls = self.near.iter().map(move |&(index, pair)| (index, pair.moved(from)));
        let mut block = Block::none(motion, limit);
        for (index, pair) in walls.clone() {
            block.add_wall(index, pair);
        }
        if block.is_found() && self.near.len() > 1 {
            block.join_walls(walls);
        }
        block.is_found().then_some(block)
    }

    /// The nearest position that is within the range of `i32`.
    pub fn in_range(self, at: Point64) -> Point64 {
        let start = Point64::from(self.body.position);
        Point64::from((start + at).saturated()) - start
    }

    /// The furthest whole position beside the free part of a move that a straight move can reach.
    ///
    /// Rounding to a whole pixel moves the body off its line, and perhaps into a wall. So the way
    /// to each candidate position is checked in turn, from the furthest back. `is_free` says
    /// whether nothing stops a move from `from`.
    pub fn last_free(
        self,
        from: Point64,
        block: &Block,
        is_free: impl Fn(Point64) -> bool,
    ) -> Point64 {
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
            if let Some(step) = candidates.map(position).into_iter().find(|&step| is_free(step)) {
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
