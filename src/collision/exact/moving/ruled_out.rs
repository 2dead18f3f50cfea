//! A map of the moves that are known to leave an overlap.

use super::proof::Proof;
use crate::collision::exact::queries::BodyPair;
use crate::collision::predicates::Point64;
use std::ops::Range;

/// A flag for each move of up to `reach` pixels each way, set if it is known to leave an overlap.
pub(super) struct RuledOut {
    reach: i64,
    /// The flags, row by row. The list is empty until there is something to mark.
    flags: Vec<bool>,
}

impl RuledOut {
    pub fn new(reach: i64) -> Self {
        Self { reach, flags: Vec::new() }
    }

    #[inline(always)]
    fn index(&self, Point64 { x, y }: Point64) -> usize {
        ((y + self.reach) * (2 * self.reach + 1) + x + self.reach) as usize
    }

    #[inline(always)]
    pub fn contains(&self, step: Point64) -> bool {
        self.flags.get(self.index(step)) == Some(&true)
    }

    /// Rules out many of the moves that go as far down as `step` does.
    ///
    /// It takes one row of pixels through both shapes, and marks every sideways move that would put
    /// a pixel of one on a pixel of the other. This helps where the edges are short, because a
    /// proof from two short edges covers only a few moves.
    pub fn add_row(&mut self, start: BodyPair, step: Point64) {
        let down = (start.offset.y + step.y) as i32;
        let a = start.a.bounds();
        let b = start.b.bounds();
        let y = (a.top + down).max(b.top).midpoint((a.bottom + down).min(b.bottom));
        let walls = start.b.spans(y);
        for mover in start.a.spans(y - down) {
            // The centre of a run's first pixel may be on the edge, and so not in the interior.
            for wall in walls.iter().filter(|run| run.len() > 1) {
                let left = i64::from(wall.start + 2 - mover.end) - start.offset.x;
                let right = i64::from(wall.end - mover.start) - start.offset.x;
                self.mark(step.y, left.max(-self.reach)..right.min(self.reach + 1));
            }
        }
    }

    fn mark(&mut self, y: i64, columns: Range<i64>) {
        self.flags.resize((2 * self.reach as usize + 1).pow(2), false);
        if !columns.is_empty() {
            let start = self.index(Point64 { x: columns.start, y });
            self.flags[start..start + (columns.end - columns.start) as usize].fill(true);
        }
    }

    /// Marks the moves of a proof that covers `step`, up to twice as far out as `step` is.
    pub fn add(&mut self, proof: &Proof, step: Point64) {
        let reach = self.reach.min(2 * step.x.abs().max(step.y.abs()));
        for direction in [-1, 1] {
            let mut y = step.y + direction.max(0);
            while y.abs() <= reach {
                let columns = proof.columns(y);
                let left = columns.start.max(-reach);
                let right = columns.end.min(reach + 1);
                if left >= right {
                    break;
                }
                self.mark(y, left..right);
                y += direction;
            }
        }
    }
}
