//! Moving on whole pixels: stopping short of a wall, and sliding along it.

use super::meet::Pair;
use super::sweep::{Block, first_block};
use crate::collision::Body;
use crate::collision::vector::{ExactPoint, Fraction, Vector};
use crate::geometry::{Point, Vec2};

/// The walls that one move may glance off.
const MAX_TURNS: usize = 4;

impl Body<'_> {
    /// Moves by `motion`, turning along any wall in the way, and gives the position reached.
    ///
    /// The body never ends in overlap or passes through a wall. Walls that butt together, like
    /// floor tiles, do not snag it. If it starts in overlap it stays put: see
    /// [`push_out`](Self::push_out).
    ///
    /// ```
    /// # use retroblit::{Outline, Point};
    /// let tile = Outline::new([(0, 0), (10, 0), (10, 10), (0, 10)])?;
    /// let floor = [0, 10, 20].map(|x| tile.at(Point::new(x, 10)));
    /// assert_eq!(tile.at(Point::new(0, -2)).slide(Point::new(15, 5), &floor), Point::new(15, 0));
    /// # anyhow::Ok(())
    /// ```
    pub fn slide(self, motion: Point, walls: &[Body]) -> Point {
        let (mut body, mut rest) = (self, motion);
        for _ in 0..MAX_TURNS {
            // The ends of i32 are walls too.
            rest = (body.position + rest) - body.position;
            let mut blocks: Vec<Block> = blocks(body, rest, walls).collect();
            let Some(t) = blocks.iter().map(|block| block.t).min_by(|a, b| a.compare(*b)) else {
                return body.position + rest;
            };
            blocks.retain(|block| block.t.compare(t).is_eq());
            let step = last_free(body, rest, t, walls);
            body.position += step;

            // The corner of the next tile is a contact too. Take the turn that gets furthest.
            let progress = |&turn: &Point| {
                free_share(body, turn, walls).to_f64() * Vec2::from(turn).dot(motion.into())
            };
            let turns = blocks.iter().map(|block| along_wall(rest - step, block.normal));
            match turns.max_by(|a, b| progress(a).total_cmp(&progress(b))) {
                Some(turn) if progress(&turn) > 0.0 => rest = turn,
                _ => break,
            }
        }
        body.position
    }
}

fn blocks(body: Body, motion: Point, walls: &[Body]) -> impl Iterator<Item = Block> {
    walls.iter().filter_map(move |&wall| first_block(Pair::new(body, wall), motion.into()))
}

fn free_share(body: Body, motion: Point, walls: &[Body]) -> Fraction {
    blocks(body, motion, walls)
        .map(|block| block.t)
        .min_by(|a, b| a.compare(*b))
        .unwrap_or(Fraction::ONE)
}

/// The part of `motion` along a wall, rounded to the nearest whole move that does not lead into it.
fn along_wall(motion: Point, normal: Vector) -> Point {
    let unit = Vec2::from(normal).unit();
    let ideal = Vec2::from(motion) - unit * unit.dot(motion.into());
    let near =
        [-1, 0, 1].into_iter().flat_map(|x| [-1, 0, 1].map(|y| ideal.round() + Point::new(x, y)));
    let error = |&turn: &Point| (Vec2::from(turn) - ideal).length();
    let clear = near.filter(|&turn| Vec2::from(normal).dot(turn.into()) >= 0.0);
    clear.min_by(|a, b| error(a).total_cmp(&error(b))).unwrap_or_default()
}

/// The longest whole-pixel step beside the first `t` of `motion` that is itself a free move.
///
/// Rounding leaves the line of the move, perhaps into a wall, so each candidate is swept in turn.
pub(super) fn last_free(body: Body, motion: Point, t: Fraction, walls: &[Body]) -> Point {
    let motion = Vector::from(motion);
    let length = motion.x.abs().max(motion.y.abs());
    let candidates = (1..=t.of(length)).rev().flat_map(|steps| {
        let ideal = ExactPoint::along(
            Vector::ZERO,
            motion,
            Fraction { numerator: steps, denominator: length },
        );
        // The longer axis is whole, so there are at most two pixels to choose from.
        let (low, high) = (
            ideal.whole,
            ideal.whole + Vector { x: ideal.part.x.signum(), y: ideal.part.y.signum() },
        );
        if 2 * (ideal.part.x + ideal.part.y) < ideal.scale { [low, high] } else { [high, low] }
    });
    let mut steps = candidates.map(|step| Point::new(step.x as i32, step.y as i32));
    steps.find(|&step| blocks(body, step, walls).next().is_none()).unwrap_or_default()
}
