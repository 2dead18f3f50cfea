//! Simplifying to a tolerance. Points are only removed, so those left are corners of pixels.

use super::linked_rings::LinkedRings;
use crate::collision::outline::twice_area;
use crate::geometry::{Point, Vec2};

pub(super) fn simplify(rings: &[Vec<Point>], tolerance: f64) -> Vec<Vec<Point>> {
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
        if ring.count == 3 || ring.count == 4 && would_be_halved() {
            return None;
        }
        let (before_end, after_start) = if previous < next {
            (previous..next, 0..0)
        } else {
            (previous..ring.slots.end, ring.slots.start..next)
        };
        let span = before_end.len() + after_start.len();
        let distances = before_end.chain(after_start).map(|slot| {
            Vec2::from(linked.points[slot]).distance_to_segment(corner[0].into(), corner[2].into())
        });
        let worst = distances.fold(0.0, f64::max);
        // Among equals, short spans go first. Otherwise one edge would swallow a whole straight
        // run, point by point.
        (worst <= tolerance).then_some(((worst * 1024.0) as u64, span))
    });
    linked.to_rings()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collision::Outline;

    #[test]
    fn a_point_that_holds_an_edge_clear_of_a_spike_stays() {
        let ring = [(0, 2), (10, 0), (20, 2), (20, 12), (12, 12), (10, 1), (8, 12), (0, 12)]
            .map(Point::from);
        let simplified = simplify(&[ring.to_vec()], 2.0);
        assert!(simplified[0].contains(&Point::new(10, 0)));
        assert_eq!(Outline::from_rings(simplified).unwrap().crossing_edges(), [0; 0]);
    }
}
