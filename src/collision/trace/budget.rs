//! Simplifying to a budget of points, for the least area that differs from the pixels.
//!
//! The cheapest points are removed, and the rest are nudged to better places. Then points are
//! traded from where they help least to where they would help most. `misfit` gives the costs.

use std::collections::BTreeSet;

use super::linked_rings::LinkedRings;
use super::misfit::{Misfit, UNIT};
use crate::collision::Mask;
use crate::collision::outline::{sort_largest_first, twice_area};
use crate::geometry::polygon::ring_edges;
use crate::geometry::{Point, Rect};

/// A ring smaller than this share of the solid pixels is a speck or a pinhole.
const SPECK_SHARE: i64 = 500;
/// Trading points is for budgets small enough that each one matters.
const MAX_TRADED: usize = 200;
/// Trading ends after this many samples. Counting work, not time, keeps the result repeatable.
const MAX_WORK: u64 = 3_000_000;
/// Likewise, no point is nudged after this many in all. Only hundreds of long edges take so many.
const MAX_NUDGING: u64 = 80_000_000;

type Rings = Vec<Vec<Point>>;

pub(super) fn simplify(mut rings: Rings, mask: &Mask, budget: usize) -> Rings {
    let count = |rings: &Rings| rings.iter().map(Vec::len).sum::<usize>();
    // A ring is larger than any inside it, so dropping from the small end never orphans one.
    sort_largest_first(&mut rings);
    let mut points = count(&rings);
    let speck = (2 * mask.count() as i64 / SPECK_SHARE).max(2);
    if points <= budget {
        return rings;
    }
    while let [_, .., last] = &rings[..]
        && points > budget
        && (twice_area(last).abs() <= speck && twice_area(last).abs() * 8 < twice_area(&rings[0])
            || 3 * rings.len() > budget)
    {
        points -= last.len();
        rings.pop();
    }

    let fitter = Fitter::new(mask);
    while count(&rings) > budget {
        // Nudging between rounds lets each removal be judged on an outline that already fits.
        let before = count(&rings);
        let excess = before - budget;
        let target = budget + (excess / 2).min(2 * budget);
        let mut linked = LinkedRings::new(&rings);
        fitter.thin(&mut linked, target, None);
        let slots = linked.slots().collect();
        fitter.nudge(&mut linked, slots);
        rings = linked.to_rings();
        if count(&rings) == before {
            sort_largest_first(&mut rings);
            rings.pop();
        }
    }
    if budget <= MAX_TRADED { fitter.trade(rings, budget) } else { rings }
}

struct Fitter {
    misfit: Misfit,
    /// The places that a point may have: every corner of the mask's pixels.
    corners: Rect,
    /// A gain too small to show in the fit. Chasing those would crawl round a large shape.
    negligible: i64,
}

impl Fitter {
    fn new(mask: &Mask) -> Self {
        Self {
            misfit: Misfit::new(mask),
            corners: Rect::new(0, 0, mask.size().width + 1, mask.size().height + 1),
            negligible: mask.count() as i64 * UNIT / 100_000,
        }
    }

    fn total(&self, rings: &Rings) -> i64 {
        rings
            .iter()
            .flat_map(|ring| ring_edges(ring))
            .map(|[from, to]| self.misfit.of_edge(from, to))
            .sum()
    }

    fn thin(&self, linked: &mut LinkedRings, target: usize, keep: Option<usize>) {
        linked.thin(target, |linked, slot| {
            let [before, point, after] = linked.corner(slot);
            let cost = self.misfit.of_edge(before, after)
                - self.misfit.of_edge(before, point)
                - self.misfit.of_edge(point, after);
            let freed = if linked.ring(slot).count == 3 { 3 } else { 1 };
            // Adding the length makes short edges merge first. Otherwise one edge would swallow
            // a whole straight run, point by point.
            let length = i64::from((after.x - before.x).abs() + (after.y - before.y).abs());
            (keep != Some(slot) && linked.count > freed).then_some(cost / freed as i64 + length)
        });
    }

    /// Moves a point downhill, in long steps and then short, and gives what that gained.
    fn settle(&self, linked: &mut LinkedRings, slot: usize) -> i64 {
        let [before, start, after] = linked.corner(slot);
        let cost =
            |point: Point| self.misfit.of_edge(before, point) + self.misfit.of_edge(point, after);
        let span = after - before;
        let mut stride = ((span.x.abs() + span.y.abs()) / 8).max(2);
        let mut best = cost(start);
        while stride > 0 {
            let from = linked.points[slot];
            let reach = if stride == 1 { 2 } else { 1 };
            let around = Rect::new(0, 0, 1, 1)
                .grown(reach)
                .points()
                .map(|way| from + Point::new(way.x * stride, way.y * stride));
            let mut better: Vec<_> = around
                .filter(|&to| self.corners.contains(to))
                .map(|to| (cost(to), to))
                .filter(|&(cost, _)| cost < best)
                .collect();
            better.sort_unstable();
            match better.into_iter().find(|&(_, to)| linked.can_move(slot, to)) {
                Some((cost, to)) => {
                    linked.move_point(slot, to);
                    best = cost;
                }
                None => stride /= 2,
            }
        }
        cost(start) - best
    }

    /// Settles these points, and the neighbours of any that gain enough, until none does.
    fn nudge(&self, linked: &mut LinkedRings, slots: Vec<usize>) {
        let mut unsettled = BTreeSet::from_iter(slots);
        while !unsettled.is_empty() {
            for slot in std::mem::take(&mut unsettled) {
                if self.misfit.work.get() > MAX_NUDGING {
                    return;
                }
                let gain = self.settle(linked, slot);
                if gain > self.negligible {
                    unsettled.extend(linked.neighbours(slot));
                }
            }
        }
    }

    /// Tries a new point on each edge in turn, paid for by the cheapest other, while that helps.
    fn trade(&self, mut rings: Rings, budget: usize) -> Rings {
        let mut best = self.total(&rings);
        let limit = self.misfit.work.get() + MAX_WORK;
        let mut edge = 0;
        let mut failures = 0;
        while failures < budget && self.misfit.work.get() < limit {
            match self.with_point_on(&rings, edge, budget).map(|trial| (self.total(&trial), trial))
            {
                Some((total, trial)) if total < best => {
                    best = total;
                    rings = trial;
                    failures = 0;
                }
                _ => failures += 1,
            }
            edge = (edge + 1) % budget;
        }
        rings
    }

    fn with_point_on(&self, rings: &Rings, edge: usize, budget: usize) -> Option<Rings> {
        let mut places = rings
            .iter()
            .enumerate()
            .flat_map(|(ring, points)| (0..points.len()).map(move |index| (ring, index)));
        let (ring, index) = places.nth(edge)?;
        // The new point starts on top of the edge's first, which changes nothing, and moves out.
        let mut grown = rings.clone();
        grown[ring].insert(index + 1, rings[ring][index]);
        let mut linked = LinkedRings::new(&grown);
        let slot = edge + 1;
        let [from, _, to] = linked.corner(slot);
        let middle = Rect::new(from.x, from.y, to.x, to.y).center();
        if !linked.can_move(slot, middle) {
            return None;
        }
        linked.move_point(slot, middle);
        let [previous, next] = linked.neighbours(slot);
        self.nudge(&mut linked, vec![previous, next, slot]);

        let corners_before: Vec<_> =
            (0..linked.points.len()).map(|slot| linked.corner(slot)).collect();
        self.thin(&mut linked, budget, Some(slot));
        let disturbed =
            linked.slots().filter(|&slot| linked.corner(slot) != corners_before[slot]).collect();
        self.nudge(&mut linked, disturbed);
        (linked.count <= budget).then(|| linked.to_rings())
    }
}
