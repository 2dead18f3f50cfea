//! All that can stop a body: solid walls, and one-way pieces that hold its feet from above.
//! Positions here are measured from where the body starts.

use super::one_way;
use super::touch::Gait;
use crate::collision::exact::moving::{Block, Face, Wall, Walls};
use crate::collision::predicates::{Fraction, Point64};

pub(super) const DOWN: Point64 = Point64 { x: 0, y: 1 };

#[derive(Clone, Copy)]
pub(super) struct Obstacles<'a> {
    pub solid: Walls<'a>,
    /// Each of these is paired with the body's feet, and not with the whole body.
    pub one_way: &'a [Wall<'a>],
    pub gait: Gait,
}

impl<'a> Obstacles<'a> {
    /// What stops a move from a free position.
    #[inline]
    pub fn block(self, from: Point64, motion: Point64) -> Option<Block> {
        self.block_before(from, motion, Fraction::ONE)
    }

    pub fn block_before(self, from: Point64, motion: Point64, limit: Fraction) -> Option<Block> {
        let moved = move |&(index, pair): &Wall<'a>| (index, pair.moved(from));
        let pieces = self.one_way.iter().map(moved);
        let is_clear =
            |&(_, piece): &Wall| !one_way::is_passed(piece, pieces.clone().map(|(_, other)| other));
        let holds = |piece: &Wall| self.is_met_from_above(*piece, motion, limit) && is_clear(piece);
        let mut holding = pieces.clone().filter(holds).peekable();
        if holding.peek().is_none() {
            return self.solid.block_before(from, motion, limit);
        }
        let solid = self.solid.near.iter().map(moved);
        let mut block = Block::none(motion, limit);
        for (index, pair) in solid.clone() {
            block.add_wall(index, pair);
        }
        // One-way pieces join the others only in a fall. Any other move could meet their sides.
        let is_fall = motion.y > 0;
        if !is_fall {
            block.join_walls(solid.clone());
        }
        for (index, pair) in holding {
            block.add_wall(index, pair);
        }
        if is_fall {
            let clear: Vec<Wall> = pieces.clone().filter(is_clear).collect();
            block.join_walls(solid.chain(clear.iter().copied()));
        }
        Some(block)
    }

    fn is_met_from_above(self, (index, piece): Wall, motion: Point64, limit: Fraction) -> bool {
        if piece.overlaps() {
            return false;
        }
        let mut alone = Block::none(motion, limit);
        alone.add_wall(index, piece);
        // A body slips down a steep top, but walks through it.
        let is_dropping = motion.y > motion.x.abs();
        let is_top = |&face: &Face| face.normal.y < 0 && (is_dropping || self.gait.is_gentle(face));
        alone.is_found() && alone.faces().iter().any(is_top)
    }

    /// The floor that is less than a pixel below a position.
    pub fn floor_under(self, at: Point64) -> Option<Face> {
        self.block(at, DOWN)?.faces().into_iter().find(|&face| self.gait.is_floor(face))
    }

    /// Where a straight move from a free position ends, whether or not something stops it.
    pub fn end_of_move(self, from: Point64, motion: Point64) -> Point64 {
        match self.block(from, motion) {
            Some(block) => self.last_free(from, &block),
            None => self.in_range(from + motion),
        }
    }

    /// The furthest whole position that a blocked move reaches.
    pub fn last_free(self, from: Point64, block: &Block) -> Point64 {
        self.solid.last_free(from, block, |step| self.block(from, step).is_none())
    }

    /// The nearest position that is within the range of `i32`.
    pub fn in_range(self, at: Point64) -> Point64 {
        self.solid.in_range(at)
    }
}
