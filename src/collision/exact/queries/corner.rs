//! What an outline looks like from very close to one point.
//!
//! The edges through the point are rays from it, and each ray flips inside and outside. That one
//! picture covers a vertex, the middle of an edge, rings that touch or cross, and doubled edges.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use crate::collision::Outline;
use crate::collision::predicates::{ExactPoint, Octagon, Point64, Segment64};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Outside,
    Boundary,
    Inside,
}

pub(crate) fn place(outline: &Outline, point: Point64) -> Place {
    if !outline.edge_tree.bounds.meets(&Octagon::of([point])) {
        return Place::Outside;
    }
    match cast_right(outline, point.into()) {
        (_, true) => Place::Boundary,
        (true, false) => Place::Inside,
        (false, false) => Place::Outside,
    }
}

/// Whether an odd number of edges pass to the right of a point, and whether any passes through it.
/// An odd number means that the spot just right of the point, and very slightly below, is inside.
fn cast_right(outline: &Outline, point: ExactPoint) -> (bool, bool) {
    let mut is_odd = false;
    let mut is_on = false;
    let _ = outline.edge_tree.search(
        &Octagon::around(point).to_the_right(),
        #[inline(always)]
        |index| {
            let edge = outline.edges[index].segment();
            let spans_row = (edge.from.y <= point.whole.y) != (edge.to.y <= point.whole.y);
            if edge.from.x.min(edge.to.x) > point.whole.x {
                // Most are wholly to the right.
                is_odd ^= spans_row;
                return ControlFlow::Continue(());
            }
            let side = point.side(edge.from, edge.direction());
            is_odd ^= spans_row && side == edge.direction().y.cmp(&0);
            is_on |= side.is_eq() && is_between_ends(point, edge);
            ControlFlow::Continue(())
        },
    );
    (is_odd, is_on)
}

fn is_between_ends(point: ExactPoint, edge: Segment64) -> bool {
    point.compare(edge.from.min(edge.to)).is_ge() && point.compare(edge.from.max(edge.to)).is_le()
}

/// The directions in which edges leave a point.
fn rays(outline: &Outline, point: ExactPoint) -> Vec<Point64> {
    let mut rays = Vec::new();
    let _ = outline.edge_tree.search(&Octagon::around(point), |index| {
        let edge = outline.edges[index].segment();
        if point.side(edge.from, edge.direction()).is_eq() && is_between_ends(point, edge) {
            let towards = [(edge.to, edge.direction()), (edge.from, -edge.direction())];
            rays.extend(
                towards.iter().filter(|(end, _)| point.compare(*end).is_ne()).map(|(_, ray)| ray),
            );
        }
        ControlFlow::Continue(())
    });
    rays
}

/// Clockwise on screen, starting just after due right and ending on it.
fn by_angle(a: &Point64, b: &Point64) -> Ordering {
    let in_upper_half = |v: &Point64| v.y < 0 || v.y == 0 && v.x > 0;
    in_upper_half(a).cmp(&in_upper_half(b)).then(b.cross(*a).cmp(&0))
}

pub(crate) struct Corner {
    /// Sorted by angle. A doubled edge is there twice.
    pub rays: Vec<Point64>,
    starts_inside: bool,
}

impl Corner {
    /// `point` is on the boundary of `outline`.
    pub fn at(outline: &Outline, point: ExactPoint) -> Self {
        let mut rays = rays(outline, point);
        rays.sort_unstable_by(by_angle);
        Self { rays, starts_inside: cast_right(outline, point).0 }
    }

    /// The corner of one shape that covers all that these corners cover. They share their point.
    pub fn union(corners: &[Self]) -> Self {
        let mut all: Vec<Point64> =
            corners.iter().flat_map(|corner| &corner.rays).copied().collect();
        all.sort_unstable_by(by_angle);
        all.dedup_by(|a, b| by_angle(a, b).is_eq());
        let mut rays = Vec::new();
        for ray in all {
            let is_inside = |side: usize| corners.iter().any(|corner| corner.sides(ray)[side]);
            match [is_inside(0), is_inside(1)] {
                [true, true] => {}
                // This is a line, which is a doubled edge.
                [false, false] => rays.extend([ray, ray]),
                _ => rays.push(ray),
            }
        }
        Self { rays, starts_inside: corners.iter().any(|corner| corner.starts_inside) }
    }

    /// Whether the shape is inside just anticlockwise of a direction, and just clockwise of it.
    pub fn sides(&self, direction: Point64) -> [bool; 2] {
        let before = self.rays.partition_point(|ray| by_angle(ray, &direction).is_lt());
        let after = self.rays.partition_point(|ray| by_angle(ray, &direction).is_le());
        [before, after].map(|passed| self.starts_inside != (passed % 2 == 1))
    }

    fn is_interior(&self, direction: Point64) -> bool {
        self.sides(direction) == [true, true]
    }

    /// Whether the point itself is interior, as on a seam between two rings.
    fn is_buried(&self) -> bool {
        self.starts_inside && self.rays.iter().all(|&ray| self.is_interior(ray))
    }

    /// Whether two corners at the same point overlap.
    pub fn overlaps(&self, other: &Self) -> bool {
        let enters = |a: &Self, b: &Self| {
            let ray_enters = |&ray: &Point64| {
                let own = a.sides(ray);
                let theirs = b.sides(ray);
                theirs[0] && (theirs[1] || own[0]) || theirs[1] && own[1]
            };
            b.is_buried() || a.rays.iter().any(ray_enters)
        };
        enters(self, other) || enters(other, self)
    }

    /// Whether the least move along `motion` makes this corner overlap one that it only touches.
    ///
    /// After the move, seen from the other's point, each of our rays covers the directions from
    /// `motion` round to its own. There is overlap if any of those is interior, or the reverse.
    pub fn is_blocked_by(&self, other: &Self, motion: Point64) -> bool {
        let enters = |a: &Self, b: &Self, motion| {
            b.is_interior(motion) || a.rays.iter().any(|&ray| b.has_interior_between(motion, ray))
        };
        enters(self, other, motion) || enters(other, self, -motion)
    }

    /// Whether any direction strictly between two, the short way round, is interior.
    fn has_interior_between(&self, a: Point64, b: Point64) -> bool {
        let (first, last) = if a.cross(b) < 0 { (b, a) } else { (a, b) };
        let between =
            self.rays.iter().copied().filter(|&ray| first.cross(ray) > 0 && ray.cross(last) > 0);
        first.cross(last) > 0 && between.chain([first]).any(|direction| self.sides(direction)[1])
    }

    /// The directions of the edges of either corner that the other runs into.
    pub fn faces(&self, other: &Self, motion: Point64) -> Vec<Point64> {
        let faces_of = |wall: &Self, comer: &Self, motion: Point64| -> Vec<Point64> {
            let is_face = |&&ray: &&Point64| {
                let normal = ray.normal_against(motion);
                let near_side_is_inside = wall.sides(ray)[usize::from(ray.cross(normal) > 0)];
                normal.dot(motion) < 0
                    && !near_side_is_inside
                    && comer.rays.iter().all(|&ray| ray.dot(normal) >= 0)
            };
            wall.rays.iter().filter(is_face).copied().collect()
        };
        let mut rays = [faces_of(other, self, motion), faces_of(self, other, -motion)].concat();
        if rays.is_empty() {
            // Lines can interleave at a point so that no edge separates the two. Then any will do.
            rays.extend(self.rays.iter().chain(&other.rays).filter(|ray| ray.cross(motion) != 0));
        }
        rays
    }
}
