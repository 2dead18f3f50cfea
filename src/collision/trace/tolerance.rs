//! Simplifying to a tolerance. Points are only removed, apart from those at a tile's corners.

use super::linked_rings::LinkedRings;
use super::tile::Seams;
use crate::collision::outline::twice_area;
use crate::geometry::{Point, Vec2};

pub(super) fn simplify(rings: &[Vec<Point>], tolerance: f64, seams: &Seams) -> Vec<Vec<Point>> {
    let mut linked = LinkedRings::new(rings);
    linked.thin(0, |linked, slot| {
        let ring = linked.ring(slot);
        let [previous, next] = linked.neighbours(slot);
        let corner = linked.corner(slot);
        // Cutting a corner off a small square stays within the tolerance, but halves its area.
        let would_be_halved = || {
            let opposite = linked.points[linked.neighbours(next)[1]];
            4 * twice_area(&corner).abs() > twice_area(&[&corner[..], &[opposite]].concat()).abs()
        };
        if seams.ends.contains(&corner[1])
            || ring.count == 3
            || ring.count == 4 && would_be_halved()
        {
            return None;
        }
        let span = slots_between(linked, previous, next).count();
        let worst = furthest_from(linked, [previous, next], [corner[0], corner[2]]);
        // Among equals, short spans go first. Otherwise one edge would swallow a whole straight
        // run, point by point.
        (worst <= tolerance).then_some(((worst * 1024.0) as u64, span))
    });
    seams.reach_corners(&mut linked, |linked, slot, to| {
        let [previous, next] = linked.neighbours(slot);
        let [before, _, after] = linked.corner(slot);
        let worst = furthest_from(linked, [previous, slot], [before, to]).max(furthest_from(
            linked,
            [slot, next],
            [to, after],
        ));
        worst <= tolerance
    });
    linked.to_rings()
}

/// From one slot up to another, including those that were removed.
fn slots_between(linked: &LinkedRings, from: usize, to: usize) -> impl Iterator<Item = usize> {
    let ring = &linked.ring(from).slots;
    if from < to { (from..to).chain(0..0) } else { (from..ring.end).chain(ring.start..to) }
}

/// How far the points from one slot up to another stray from an edge.
fn furthest_from(linked: &LinkedRings, [from, to]: [usize; 2], edge: [Point; 2]) -> f64 {
    let distance = |slot: usize| {
        Vec2::from(linked.points[slot]).distance_to_segment(edge[0].into(), edge[1].into())
    };
    slots_between(linked, from, to).map(distance).fold(0.0, f64::max)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collision::Outline;

    #[test]
    fn a_point_that_holds_an_edge_clear_of_a_spike_stays() {
        let ring = [(0, 2), (10, 0), (20, 2), (20, 12), (12, 12), (10, 1), (8, 12), (0, 12)]
            .map(Point::from);
        let simplified = simplify(&[ring.to_vec()], 2.0, &Seams::default());
        assert!(simplified[0].contains(&Point::new(10, 0)));
        assert_eq!(Outline::from_rings(simplified).unwrap().crossing_edges(), [0; 0]);
    }
}
