//! Making the outlines of tiles meet.
//!
//! A slope's pixels stop just short of its tile's corner. An outline that did so too would leave a
//! lip at every seam, and a lip stops a slide.

use super::linked_rings::LinkedRings;
use crate::geometry::polygon::ring_edges;
use crate::geometry::{Point, Size};

/// The places where a shape must meet its neighbours, if it lies along its picture's sides as a
/// tile does.
#[derive(Default)]
pub(super) struct Seams {
    /// The picture's corners that such a stretch comes close to.
    corners: Vec<Point>,
    /// Those stretches' ends that are not at a corner.
    pub ends: Vec<Point>,
    /// What counts as close, in pixels.
    reach: i32,
}

fn distance(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

impl Seams {
    /// `rings` follow the pixels exactly.
    pub fn find(rings: &[Vec<Point>], Size { width, height }: Size) -> Self {
        let shorter = width.min(height);
        let mut seams = Self { reach: (shorter / 8).min(2), ..Self::default() };
        let corners = [(0, 0), (width, 0), (0, height), (width, height)].map(Point::from);
        for [from, to] in rings.iter().flat_map(|ring| ring_edges(ring)) {
            let is_on_side =
                from.x == to.x && from.x % width == 0 || from.y == to.y && from.y % height == 0;
            if !is_on_side || distance(from, to) < (shorter / 4).max(4) {
                continue;
            }
            let near = [from, to].map(|end| {
                corners.into_iter().find(|&corner| distance(corner, end) <= seams.reach)
            });
            seams.corners.extend(near.into_iter().flatten());
            match near {
                [Some(_), None] => seams.ends.push(to),
                [None, Some(_)] => seams.ends.push(from),
                _ => {}
            }
        }
        seams
    }

    pub fn has_any(&self) -> bool {
        !self.corners.is_empty()
    }

    /// Moves the nearest point onto each of those corners, if `allows` lets that slot go there.
    pub fn reach_corners(
        &self,
        linked: &mut LinkedRings,
        allows: impl Fn(&LinkedRings, usize, Point) -> bool,
    ) {
        for &corner in &self.corners {
            let gap = |slot: &usize| distance(linked.points[*slot], corner);
            let nearest =
                linked.slots().min_by_key(gap).filter(|slot| (1..=self.reach).contains(&gap(slot)));
            if let Some(slot) = nearest
                && allows(linked, slot, corner)
                && linked.can_move(slot, corner)
            {
                linked.move_point(slot, corner);
            }
        }
    }
}
