//! Ray casts.

use std::ops::ControlFlow;

use crate::collision::Body;
use crate::collision::integer::{Fraction, Point64, Segment64};
use crate::collision::octagon::Octagon;
use crate::geometry::{Point, Vec2};

/// Where a ray first meets a body.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The share of the way from the ray's start to its end, from 0 to 1.
    pub t: f64,
    /// The point in the world.
    pub point: Vec2,
    /// The unit normal of the edge met, pointing against the ray. At a vertex it is that of the
    /// edge met more squarely. With no edge across the ray, it is the reverse of the ray.
    pub normal: Vec2,
}

impl Body<'_> {
    /// The first point from `from` to `to`, both included, that is on or in the body.
    ///
    /// ```
    /// # use retroblit::{Outline, Point, Vec2};
    /// let square = Outline::new([(0, 0), (10, 0), (10, 10), (0, 10)])?;
    /// let hit = square.at(Point::ZERO).cast_ray(Point::new(5, -10), Point::new(5, 30)).unwrap();
    /// assert_eq!((hit.t, hit.point), (0.25, Vec2::new(5.0, 0.0)));
    /// assert_eq!(hit.normal, Vec2::new(0.0, -1.0));
    /// # anyhow::Ok(())
    /// ```
    pub fn cast_ray(self, from: Point, to: Point) -> Option<RayHit> {
        let ray = Segment64::from([from, to]).moved(-Point64::from(self.position));
        let backwards = Vec2::from(-ray.direction()).unit();
        // The share of the ray, and the normal if an edge lies across it there.
        let mut first = self.contains(from).then_some((Fraction::ZERO, None));
        let squareness = |normal: Option<Vec2>| {
            normal.map_or((0.0, 0.0), |normal| (normal.dot(backwards), normal.x + 2.0 * normal.y))
        };
        let reach = Octagon::of([ray.from, ray.to]);
        let _ = self.outline.edge_tree.search_where(
            &reach,
            |item| item.bounds.is_cut_by(ray),
            |index| {
                if let Some((t, normal)) = meeting(ray, self.outline.edges[index].segment())
                    && first.is_none_or(|(best, old)| {
                        t.compare(best).is_lt()
                            || t.compare(best).is_eq() && squareness(normal) > squareness(old)
                    })
                {
                    first = Some((t, normal));
                }
                ControlFlow::Continue(())
            },
        );
        first.map(|(t, normal)| RayHit {
            t: t.to_f64(),
            point: Segment64::from([from, to]).rounded_point(t),
            normal: normal.unwrap_or(backwards),
        })
    }
}

/// Where the ray crosses an edge or, running along it, reaches its first end. Every vertex is the
/// first end of some edge, so the nearer end is not missed.
fn meeting(ray: Segment64, edge: Segment64) -> Option<(Fraction, Option<Vec2>)> {
    let direction = ray.direction();
    let gap = edge.from - ray.from;
    let sides = [gap, edge.to - ray.from].map(|end| direction.wide_cross(end).signum());
    if sides == [0, 0] {
        let t = if direction.x != 0 {
            Fraction::share(gap.x, direction.x)
        } else {
            Fraction::share(gap.y, direction.y)
        };
        return Some((t?, None));
    }
    let t = Fraction::share(gap.cross(edge.direction()), direction.cross(edge.direction()))
        .filter(|_| sides[0] != sides[1])?;
    Some((t, Some(Vec2::from(edge.direction().normal_against(direction)).unit())))
}
