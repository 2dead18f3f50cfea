//! Ending an overlap, by trying moves from the shortest up.
//!
//! Whatever shows that one move leaves an overlap usually shows it of the moves around that one too.
//! So each proof is kept, and most moves are ruled out by a few multiplications.

use std::sync::LazyLock;

use super::meet::BodyPair;
use super::overlap::Overlap;
use super::walls::{Wall, all_round, within_reach};
use crate::collision::Body;
use crate::collision::integer::{Fraction, Point64, Segment64};
use crate::geometry::{Point, Rect};

/// Every move within this many pixels each way is tried, with all that are as short.
const SEARCHED: i32 = 64;
/// None of those goes further along an axis than this.
const FURTHEST: i32 = SEARCHED * 3 / 2;
/// The moves are tried in rings, so a proof is kept for each of this many directions.
const SECTORS: usize = 16;

/// Those moves, shortest first, each with its sector.
static NEAR_MOVES: LazyLock<Vec<(Point, u8)>> = LazyLock::new(|| {
    let longest = Point64::from(Point::new(SEARCHED, SEARCHED)).length_squared();
    let square = Rect::new(0, 0, 1, 1).grown(FURTHEST).points();
    let disc = square.filter(|&step| (1..=longest).contains(&Point64::from(step).length_squared()));
    let mut moves: Vec<_> = disc.map(|step| (step, sector(step))).collect();
    moves.sort_unstable_by_key(|&(step, _)| step.x * step.x + step.y * step.y);
    moves
});

fn sector(Point { x, y }: Point) -> u8 {
    let is_near_axis = x.abs().max(y.abs()) > 2 * x.abs().min(y.abs());
    let halves = [x < 0, y < 0, x.abs() < y.abs(), is_near_axis];
    halves.into_iter().fold(0, |sector, half| 2 * sector + u8::from(half))
}

impl Body<'_> {
    /// A whole-pixel move of this body that ends its overlap with `other`, or `None` if there is
    /// no overlap. Afterwards the two may touch.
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
    pub fn push_out(self, other: Body) -> Option<Point> {
        let pair = BodyPair::new(self, other);
        let mut search = Search::new();
        search.latest = Proof::of_overlap(pair, Point64::ZERO)?;
        let walls = [(0, pair)];
        let away = twice_center(self) - twice_center(other);
        let near = search.shortest(&walls, away);
        Some(near.unwrap_or_else(|| far_way_out(&walls, away)).saturated())
    }

    /// Like [`push_out`](Self::push_out), with a move that is clear of all the walls at once.
    /// Pushing out of each in turn can push a body along a row of tiles, or into the next one.
    ///
    /// ```
    /// # use retroblit::{Outline, Point, Rect};
    /// let tile = Outline::from_rect(Rect::new(0, 0, 16, 16))?;
    /// let floor = [0, 16, 32].map(|x| tile.at(Point::new(x, 0)));
    /// assert_eq!(tile.at(Point::new(14, -11)).push_out_of(&floor), Some(Point::new(0, -5)));
    /// # anyhow::Ok(())
    /// ```
    pub fn push_out_of(self, walls: &[Body]) -> Option<Point> {
        let mut near = within_reach(self, walls, all_round(FURTHEST.into()));
        let overlapped = near.iter().filter(|(_, pair)| pair.overlaps());
        let away = overlapped.map(|&(index, _)| twice_center(self) - twice_center(walls[index]));
        let away = away.reduce(|sum, away| sum + away)?;
        let way_out = Search::new().shortest(&near, away).unwrap_or_else(|| {
            near = walls.iter().map(|&wall| BodyPair::new(self, wall)).enumerate().collect();
            far_way_out(&near, away)
        });
        Some(way_out.saturated())
    }
}

fn twice_center(body: Body) -> Point64 {
    let [low, high] = body.corners();
    low + high
}

/// The lowest is best: the shortest, and then the one that leads most `away`.
fn rank(step: Point64, away: Point64) -> impl Ord {
    (step.length_squared(), -away.dot(step), away.cross(step), step)
}

/// A parallelogram of moves that all leave an overlap: where two bands cross.
#[derive(Clone, Copy, Default)]
struct Proof([Band; 2]);

/// The moves for which `direction.cross(step)` is strictly between `low` and `high`.
#[derive(Clone, Copy, Default)]
struct Band {
    direction: Point64,
    low: i64,
    high: i64,
}

impl Proof {
    /// `None` if the pair is free after `step`. A proof may hold for no move but that one.
    fn of_overlap(start: BodyPair, step: Point64) -> Option<Self> {
        let pair = start.moved(step);
        Some(match pair.overlap()? {
            Overlap::Crossing([a, b]) => {
                // An edge that is doubled or touched may have no inside for the other to enter.
                let has_inside = pair.b.sided_edges().is_some() || pair.b.is_lone(b);
                if has_inside { Self::crossing(a.moved(-step), b) } else { Self::default() }
            }
            // Nothing changes until the boundaries meet. A square's corner is under 3/2 of its reach.
            Overlap::Inside if !pair.boundaries_meet() => {
                Self::square(step, (pair.gap() / 1.5) as i64)
            }
            Overlap::Inside | Overlap::AtVertex => Self::default(),
        })
    }

    /// The moves of `a` after which it crosses `b`.
    fn crossing(a: Segment64, b: Segment64) -> Self {
        let width = a.direction().cross(b.direction());
        Self([a, b].map(|edge| {
            let direction = edge.direction();
            let side = direction.cross(b.from - a.from);
            Band { direction, low: side + width.min(0), high: side + width.max(0) }
        }))
    }

    fn square(center: Point64, reach: i64) -> Self {
        Self([Point64 { x: 1, y: 0 }, Point64 { x: 0, y: 1 }].map(|direction| {
            let middle = direction.cross(center);
            Band { direction, low: middle - reach - 1, high: middle + reach + 1 }
        }))
    }

    #[inline(always)]
    fn covers(&self, step: Point64) -> bool {
        let within = |band: &Band| {
            let across = band.direction.cross(step);
            (band.low < across) & (across < band.high)
        };
        within(&self.0[0]) & within(&self.0[1])
    }
}

struct Search {
    latest: Proof,
    by_sector: [Proof; SECTORS],
    /// The wall that gave the latest proof, which is likeliest to give the next.
    likeliest: usize,
}

impl Search {
    fn new() -> Self {
        Self { latest: Proof::default(), by_sector: Default::default(), likeliest: 0 }
    }

    fn shortest(&mut self, walls: &[Wall], away: Point64) -> Option<Point64> {
        let mut best: Option<Point64> = None;
        for &(step, sector) in NEAR_MOVES.iter() {
            let step = Point64::from(step);
            if let Some(best) = best {
                if step.length_squared() > best.length_squared() {
                    break;
                }
                if rank(step, away) > rank(best, away) {
                    continue;
                }
            }
            if self.is_free(walls, step, sector.into()) {
                best = Some(step);
            }
        }
        best
    }

    #[inline(always)]
    fn is_free(&mut self, walls: &[Wall], step: Point64, sector: usize) -> bool {
        if self.by_sector[sector].covers(step) {
            return false;
        }
        if !self.latest.covers(step) {
            let mut order = (self.likeliest..walls.len()).chain(0..self.likeliest);
            let found = order.find_map(|n| Some((n, Proof::of_overlap(walls[n].1, step)?)));
            let Some((wall, proof)) = found else { return true };
            self.likeliest = wall;
            if !proof.covers(step) {
                return false;
            }
            self.latest = proof;
        }
        self.by_sector[sector] = self.latest;
        false
    }
}

/// The best of the ways out along 64 directions, each 8 long on its longer axis.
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
