//! Sliding along walls, on whole pixels.

use super::sweep::{Block, blocks, last_free};
use crate::collision::Body;
use crate::collision::integer::{Fraction, Point64};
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
        let mut body = self;
        let mut rest = motion;
        for _ in 0..MAX_TURNS {
            // Adding saturates, so this shortens a move that would pass the end of i32.
            rest = (body.position + rest) - body.position;
            let mut blocks: Vec<Block> = blocks(body, rest, walls).collect();
            let Some(t) = blocks.iter().map(|block| block.t).min_by(|a, b| a.compare(*b)) else {
                return body.position + rest;
            };
            blocks.retain(|block| block.t.compare(t).is_eq());
            let step = last_free(body, rest, t, walls);
            body.position += step;

            // The corner of the next tile is a contact too. Take the turn that gets furthest.
            let turns = blocks.iter().map(|block| {
                let turn = along_wall(rest - step, block.normal);
                (free_share(body, turn, walls).to_f64() * Vec2::from(turn).dot(motion.into()), turn)
            });
            match turns.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((progress, turn)) if progress > 0.0 => rest = turn,
                _ => break,
            }
        }
        body.position
    }
}

fn free_share(body: Body, motion: Point, walls: &[Body]) -> Fraction {
    blocks(body, motion, walls)
        .map(|block| block.t)
        .min_by(|a, b| a.compare(*b))
        .unwrap_or(Fraction::ONE)
}

/// The part of `motion` along a wall, rounded to the nearest whole move that does not lead into it.
fn along_wall(motion: Point, normal: Point64) -> Point {
    let unit = Vec2::from(normal).unit();
    let ideal = Vec2::from(motion) - unit * unit.dot(motion.into());
    let near =
        [-1, 0, 1].into_iter().flat_map(|x| [-1, 0, 1].map(|y| ideal.round() + Point::new(x, y)));
    let error = |&turn: &Point| (Vec2::from(turn) - ideal).length();
    let clear = near.filter(|&turn| Vec2::from(normal).dot(turn.into()) >= 0.0);
    clear.min_by(|a, b| error(a).total_cmp(&error(b))).unwrap_or_default()
}
