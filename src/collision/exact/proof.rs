//! Ruling out many moves at once.
//!
//! Whatever shows that one move leaves an overlap usually shows it of the moves around that one too.
//! Two edges that cross, for instance, go on crossing until an end of one passes the other.

use std::ops::{ControlFlow, Range};

use super::meet::BodyPair;
use super::overlap::Overlap;
use crate::collision::Outline;
use crate::collision::integer::{Point64, Segment64};
use crate::collision::octagon::Octagon;
use crate::geometry::Rect;
use crate::geometry::polygon::row_crossing;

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
            // Nothing changes until the boundaries meet. A square's corner is under 3/2 of its reach.
            Overlap::Inside if !pair.boundaries_meet() => {
                Self::square(step, (pair.gap() / 1.5) as i64)
            }
            Overlap::Inside | Overlap::AtVertex => Self::default(),
        })
    }

    /// The proof that holds for the most moves, of those that the edges of two simple outlines give.
    /// It takes longer to find than just any, which pays where there are many moves to rule out.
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

    /// The moves of `a` after which it shares a stretch with `b`, which is parallel. That is an overlap
    /// if both have the inside on the same side.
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

    /// Whether it holds for under about a hundred moves.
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

/// A flag for each move of up to `reach` pixels each way, set if it is known to leave an overlap.
pub(super) struct RuledOut {
    reach: i64,
    /// Row by row. It is empty until there is something to mark.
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

    /// Marks the moves level with `step` in which one row of pixels shows an overlap: that of the
    /// middle of what the bounds share. Short edges give small proofs, and this does not mind them.
    pub fn add_row(&mut self, start: BodyPair, step: Point64) {
        self.flags.resize((2 * self.reach as usize + 1).pow(2), false);
        let down = (start.offset.y + step.y) as i32;
        let a = start.a.bounds();
        let b = start.b.bounds();
        let y = (a.top + down).max(b.top).midpoint((a.bottom + down).min(b.bottom));
        let walls = inside_columns(start.b, y);
        for mover in inside_columns(start.a, y - down).chunks_exact(2).filter(|run| run[0] < run[1])
        {
            // The centre of a run's first pixel may be on the edge, and so not in the interior.
            for wall in walls.chunks_exact(2).filter(|run| run[0] + 1 < run[1]) {
                let left = i64::from(wall[0] + 2 - mover[1]) - start.offset.x;
                let right = i64::from(wall[1] - mover[0]) - start.offset.x;
                self.mark(step.y, left.max(-self.reach)..right.min(self.reach + 1));
            }
        }
    }

    fn mark(&mut self, y: i64, columns: Range<i64>) {
        if !columns.is_empty() {
            let start = self.index(Point64 { x: columns.start, y });
            self.flags[start..start + (columns.end - columns.start) as usize].fill(true);
        }
    }

    /// Marks the moves of a proof that covers `step`, as far out as twice that.
    pub fn add(&mut self, proof: &Proof, step: Point64) {
        self.flags.resize((2 * self.reach as usize + 1).pow(2), false);
        let reach = self.reach.min(2 * step.x.abs().max(step.y.abs()));
        for direction in [-1, 1] {
            let mut y = step.y + direction.max(0);
            while y.abs() <= reach {
                let [first, second] = proof.0.map(|band| band.columns(y));
                let left = first.start.max(second.start).max(-reach);
                let right = first.end.min(second.end).min(reach + 1);
                if left >= right {
                    break;
                }
                self.mark(y, left..right);
                y += direction;
            }
        }
    }
}

/// In pairs: the first column of each run of pixels whose centres are inside, and the one after it.
fn inside_columns(outline: &Outline, y: i32) -> Vec<i32> {
    let mut columns = Vec::new();
    let row = Octagon::upright(Rect { top: y, bottom: y, ..outline.bounds() });
    let _ = outline.edge_tree.search(&row, |index| {
        let edge = outline.edges[index];
        columns.extend(row_crossing([edge.from, edge.to], y));
        ControlFlow::Continue(())
    });
    columns.sort_unstable();
    columns
}
