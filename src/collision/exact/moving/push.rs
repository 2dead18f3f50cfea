//! Ending an overlap, by trying moves from the shortest up.
//!
//! Each overlap that is found leaves a proof, which rules out most of the moves that follow.

use super::proof::Proof;
use super::reach::{Wall, all_round, within_reach};
use super::ruled_out::RuledOut;
use crate::collision::Body;
use crate::collision::exact::queries::BodyPair;
use crate::collision::predicates::{Fraction, Point64};
use crate::geometry::{Point, Rect};
use std::sync::LazyLock;

/// Every move of up to this many pixels each way is tried. So is every other move that is no longer
/// than the diagonal one.
const SEARCHED: i32 = 64;
/// No move that is tried goes further along an axis than this.
const FURTHEST: i32 = SEARCHED * 3 / 2;
/// Up to this many pixels each way, the last few proofs are enough. Further out they are all marked
/// on a map, which would cost a shallow push more than it saved.
const SHALLOW: i64 = 4;

/// The moves to try, shortest first.
static NEAR_MOVES: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let length_squared = |step: &Point| step.x * step.x + step.y * step.y;
    let lengths = 1..=length_squared(&Point::new(SEARCHED, SEARCHED));
    let mut moves: Vec<Point> = Rect::new(0, 0, 1, 1).grown(FURTHEST).points().collect();
    moves.retain(|step| lengths.contains(&length_squared(step)));
    moves.sort_unstable_by_key(length_squared);
    moves
});

/// The moves that are no longer than `limit`, shortest first. None is longer than about 90 pixels.
pub(crate) fn short_moves(limit: i64) -> impl Iterator<Item = Point64> {
    let moves = NEAR_MOVES.iter().map(|&step| Point64::from(step));
    moves.take_while(move |step| {
        step.length_squared() <= Point64 { x: limit, y: 0 }.length_squared()
    })
}

impl Body<'_> {
    /// A whole-pixel move of this body that ends its overlap with `other`, or `None` if there is
    /// no overlap. Afterwards the two may touch. For more than one wall, use
    /// [`push_out_of`](Self::push_out_of).
    ///
    /// It is the shortest such move if there is one within 64 pixels each way, and otherwise a
    /// short one. Of equally short moves it is the one that leads most away from `other`.
    ///
    /// ```
    /// # use retroblit::{Outline, Point};
    /// let square = Outline::new([(0, 0), (10, 0), (10, 10), (0, 10)])?;
    /// let push = square.at(Point::new(7, 1)).push_out(square.at(Point::ZERO));
    /// assert_eq!(push, Some(Point::new(3, 0)));
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn push_out(self, other: Body) -> Option<Point> {
        let pair = BodyPair::new(self, other);
        let mut search = PushSearch::new();
        search.recent[0] = Proof::of_overlap(pair, Point64::ZERO)?;
        let walls = [(0, pair)];
        let away = pair.twice_apart();
        let near = search.shortest(&walls, away);
        Some(near.unwrap_or_else(|| far_way_out(&walls, away)).saturated())
    }

    /// Like [`push_out`](Self::push_out), but for a list of walls. The move frees the body from all
    /// of them at once. Calling `push_out` for each wall in turn is not the same, because it can
    /// push the body along a row of tiles, or into the next tile.
    ///
    /// ```
    /// # use retroblit::{Outline, Point, Rect};
    /// let tile = Outline::from_rect(Rect::new(0, 0, 16, 16))?;
    /// let floor = [0, 16, 32].map(|x| tile.at(Point::new(x, 0)));
    /// assert_eq!(tile.at(Point::new(14, -11)).push_out_of(&floor), Some(Point::new(0, -5)));
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn push_out_of(self, walls: &[Body]) -> Option<Point> {
        let mut near = within_reach(self, walls, all_round(FURTHEST.into()));
        let overlapped = near.iter().filter(|(_, pair)| pair.overlaps());
        let away = overlapped.map(|(_, pair)| pair.twice_apart());
        let away = away.reduce(|sum, away| sum + away)?;
        let way_out = PushSearch::new().shortest(&near, away).unwrap_or_else(|| {
            near = walls.iter().map(|&wall| BodyPair::new(self, wall)).enumerate().collect();
            far_way_out(&near, away)
        });
        Some(way_out.saturated())
    }
}

/// The move with the lowest rank is best. That is the shortest, and then the one that leads most
/// nearly in the direction `away`.
fn rank(step: Point64, away: Point64) -> impl Ord {
    (step.length_squared(), -away.dot(step), away.cross(step), step)
}

fn is_deep(step: Point64) -> bool {
    step.x.abs().max(step.y.abs()) > SHALLOW
}

struct PushSearch {
    recent: [Proof; 4],
    ruled_out: RuledOut,
    /// The wall that gave the latest proof, which is likeliest to give the next.
    likeliest: usize,
}

impl PushSearch {
    fn new() -> Self {
        Self { recent: Default::default(), ruled_out: RuledOut::new(FURTHEST.into()), likeliest: 0 }
    }

    fn shortest(&mut self, walls: &[Wall], away: Point64) -> Option<Point64> {
        let mut best: Option<Point64> = None;
        for &step in NEAR_MOVES.iter() {
            let step = Point64::from(step);
            if let Some(best) = best {
                if step.length_squared() > best.length_squared() {
                    break;
                }
                if rank(step, away) > rank(best, away) {
                    continue;
                }
            }
            if !self.ruled_out.contains(step) && self.is_free(walls, step) {
                best = Some(step);
            }
        }
        best
    }

    fn is_free(&mut self, walls: &[Wall], step: Point64) -> bool {
        let known = self.recent.iter().find(|proof| proof.covers(step)).copied();
        let Some(proof) = known.or_else(|| self.find_proof(walls, step)) else { return true };
        if !is_deep(step) {
            return false;
        }
        if proof.covers(step) {
            self.ruled_out.add(&proof, step);
        }
        if known.is_none() && proof.is_small() {
            self.ruled_out.add_row(walls[self.likeliest].1, step);
        }
        false
    }

    fn find_proof(&mut self, walls: &[Wall], step: Point64) -> Option<Proof> {
        let mut order = (self.likeliest..walls.len()).chain(0..self.likeliest);
        let prove = |pair: BodyPair| {
            let widest = if is_deep(step) && pair.moved(step).is_near() {
                Proof::widest(pair, step)
            } else {
                None
            };
            widest.or_else(|| Proof::of_overlap(pair, step))
        };
        let (wall, proof) = order.find_map(|n| Some((n, prove(walls[n].1)?)))?;
        self.likeliest = wall;
        if proof.covers(step) {
            self.recent.rotate_right(1);
            self.recent[0] = proof;
        }
        Some(proof)
    }
}

/// For an overlap that no near move ends. It tries 64 directions, and gives the best way out.
fn far_way_out(walls: &[Wall], away: Point64) -> Point64 {
    let square = Rect::new(-8, -8, 9, 9).points();
    let directions = square.filter(|point| point.x.abs().max(point.y.abs()) == 8);
    let ways = directions.map(|direction| way_out(walls, direction));
    ways.min_by_key(|&step| rank(step, away)).unwrap_or_default()
}

/// A free move in one direction: doubles the distance until clear, then bisects back.
fn way_out(walls: &[Wall], direction: Point) -> Point64 {
    let step = |distance: i64| {
        let eighths = Fraction { numerator: distance, denominator: 8 };
        Point64 { x: eighths.of(direction.x.into()), y: eighths.of(direction.y.into()) }
    };
    let overlaps = |distance| walls.iter().any(|(_, pair)| pair.moved(step(distance)).overlaps());
    let mut blocked = SEARCHED.into();
    let mut free = 2 * i64::from(SEARCHED);
    while overlaps(free) {
        blocked = free;
        free *= 2;
    }
    while free - blocked > 1 {
        let middle = blocked.midpoint(free);
        if overlaps(middle) {
            blocked = middle;
        } else {
            free = middle;
        }
    }
    step(free)
}
