//! Ruling out many moves at once.
//!
//! If one move leaves two shapes overlapping, the moves around it usually do too, for the same
//! reason. For example, two edges that cross go on crossing until an end of one passes the other.
//! We call such a group of moves a proof.

use std::ops::{ControlFlow, Range};

use crate::collision::exact::queries::{BodyPair, Overlap};

use crate::collision::predicates::{Point64, Segment64};

/// A parallelogram of moves that all leave an overlap: where two bands cross.
#[derive(Clone, Copy, Default)]
pub(super) struct Proof([Band; 2]);

/// The moves for which `direction.cross(step)` is strictly between `low` and `high`.
#[derive(Clone, Copy, Default)]
struct Band {
    direction: Point64,
    low: i64,
    high: i64,
}

impl Proof {
    /// `None` if the pair is free after `step`. A proof may hold for no move but that one.
    pub fn of_overlap(start: BodyPair, step: Point64) -> Option<Self> {
        let pair = start.moved(step);
        Some(match pair.overlap()? {
            Overlap::Crossing([a, b]) => {
                // An edge that is doubled or touched may have no inside for the other to enter.
                let has_inside = pair.b.sided_edges().is_some() || pair.b.is_lone(b);
                if has_inside { Self::crossing(a.moved(-step), b) } else { Self::default() }
            }
            // A ring stays inside until the boundaries meet, so any move shorter than the gap still
            // overlaps. A square's corner is 1.42 times as far out as its side, so 1.5 is safe.
            Overlap::Inside if !pair.boundaries_meet() => {
                Self::square(step, (pair.gap() / 1.5) as i64)
            }
            Overlap::Inside | Overlap::AtVertex => Self::default(),
        })
    }

    /// Looks at every pair of edges that meet, and gives the proof that covers the most moves. That
    /// takes longer than `of_overlap`, and pays in a deep overlap. Both outlines must be simple.
    pub fn widest(start: BodyPair, step: Point64) -> Option<Self> {
        let pair = start.moved(step);
        let sided = pair.sided_edges()?;
        let mut widest = None;
        let mut most_moves = 0;
        let _ = pair.meetings(|[i, j], [a, b]| {
            let along = [sided[0][i as usize].along, sided[1][j as usize].along];
            let area = along[0].cross(along[1]).abs();
            if area > most_moves && a.crosses(b) {
                most_moves = area;
                widest = Some(Self::crossing(a.moved(-step), b));
            } else if widest.is_none() && area == 0 && along[0].dot(along[1]) > 0 {
                widest = Some(Self::flush(a.moved(-step), b)).filter(|proof| proof.covers(step));
            }
            ControlFlow::Continue(())
        });
        widest
    }

    /// The moves of `a` after which it shares a stretch with `b`, which is parallel. That is an
    /// overlap if both have the inside on the same side.
    fn flush(a: Segment64, b: Segment64) -> Self {
        let direction = b.direction();
        let side = direction.cross(b.from - a.from);
        let across = Point64 { x: direction.y, y: -direction.x };
        let ends = [b.from - a.from, b.from - a.to, b.to - a.from, b.to - a.to]
            .map(|step| across.cross(step));
        let low = ends.into_iter().fold(i64::MAX, i64::min);
        let high = ends.into_iter().fold(i64::MIN, i64::max);
        Self([
            Band { direction, low: side - 1, high: side + 1 },
            Band { direction: across, low, high },
        ])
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

    /// The moves in row `y` that the proof covers.
    pub fn columns(&self, y: i64) -> Range<i64> {
        let [first, second] = self.0.map(|band| band.columns(y));
        first.start.max(second.start)..first.end.min(second.end)
    }

    /// Whether the proof covers fewer than about a hundred moves.
    pub fn is_small(&self) -> bool {
        let [first, second] = self.0;
        let area = i128::from(first.high - first.low) * i128::from(second.high - second.low);
        area <= 100 * first.direction.wide_cross(second.direction).abs()
    }

    #[inline(always)]
    pub fn covers(&self, step: Point64) -> bool {
        let within = |band: &Band| {
            let across = band.direction.cross(step);
            (band.low < across) & (across < band.high)
        };
        within(&self.0[0]) & within(&self.0[1])
    }
}

impl Band {
    /// The moves in row `y` that are in the band.
    fn columns(&self, y: i64) -> Range<i64> {
        let Point64 { x: run, y: rise } = self.direction;
        // That is where `rise * x` is strictly between these two.
        let low = run * y - self.high;
        let high = run * y - self.low;
        if rise == 0 {
            return if low < 0 && 0 < high { i64::MIN..i64::MAX } else { 0..0 };
        }
        let (low, high) = if rise > 0 { (low, high) } else { (-high, -low) };
        low.div_euclid(rise.abs()) + 1..(high - 1).div_euclid(rise.abs()) + 1
    }
}
