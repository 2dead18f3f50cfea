//! Ray casts.

use super::walls::Walls;
use crate::collision::exact::queries::{BodyPair, Corner};
use crate::collision::predicates::{ExactPoint, Fraction, Octagon, Point64, Segment64};
use crate::collision::{Body, Outline};
use crate::geometry::{Point, Vec2};
use std::cmp::Ordering;
use std::ops::ControlFlow;
use std::sync::LazyLock;

/// Where a ray first meets a body.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// How far along the ray the hit is, from 0 at its start to 1 at its end.
    pub t: f64,
    /// The point in the world.
    pub point: Vec2,
    /// The unit normal of the edge met, pointing against the ray. At a vertex it is that of the
    /// exposed edge met more squarely. With no edge across the ray, it is the reverse of the ray.
    /// If the ray starts on the outline and leaves the body, the normal still points out of it.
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
    #[must_use]
    pub fn cast_ray(self, from: Point, to: Point) -> Option<RayHit> {
        let ray = Segment64::from([from, to]).moved(-Point64::from(self.position));
        // The share of the ray, and the edge that lies across it there if only one does.
        let mut first = self.contains(from).then_some((Fraction::ZERO, None));
        let reach = Octagon::of([ray.from, ray.to]);
        let _ = self.outline.edge_tree.search_where(
            &reach,
            #[inline(always)]
            |item| item.leaf.is_some() || item.bounds.is_cut_by(ray),
            #[inline(always)]
            |index| {
                if let Some((t, across)) = meeting(ray, self.outline.edges[index].segment()) {
                    match first.map(|(best, _)| t.compare(best)) {
                        None | Some(Ordering::Less) => first = Some((t, across)),
                        Some(Ordering::Equal) => first = Some((t, None)),
                        Some(Ordering::Greater) => {}
                    }
                }
                ControlFlow::Continue(())
            },
        );
        let (t, across) = first?;
        let normal = match across {
            Some(edge) => unit_normal(edge, ray.direction()),
            None => normal_at_vertex(self.outline, ray, t),
        };
        Some(RayHit::new([from, to], t, normal))
    }

    /// The first point at which a ray passes into the body's interior.
    ///
    /// Unlike [`cast_ray`](Self::cast_ray), it may start on a surface and leave it, as a bounce or
    /// a line of sight does. It also runs along edges and grazes corners freely, and passes through
    /// a ring that is only a line.
    ///
    /// ```
    /// # use retroblit::{Outline, Point, Rect};
    /// let block = Outline::from_rect(Rect::new(0, 0, 10, 10))?;
    /// let on_top = Point::new(5, 0);
    /// assert!(block.at(Point::ZERO).cast_ray_into(on_top, Point::new(9, -20)).is_none());
    /// assert!(block.at(Point::ZERO).cast_ray_into(on_top, Point::new(9, 20)).is_some());
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn cast_ray_into(self, from: Point, to: Point) -> Option<RayHit> {
        // That is the sweep of a single point.
        static DOT: LazyLock<Outline> = LazyLock::new(|| Outline::prepare(vec![vec![Point::ZERO]]));
        let body = DOT.at(from);
        let near = [(0, BodyPair::new(body, self))];
        let walls = Walls { body, near: &near };
        let motion = Point64::from(to) - from.into();
        if walls.overlapped().is_some() {
            return Some(RayHit::new([from, to], Fraction::ZERO, Vec2::from(-motion).unit()));
        }
        let t = walls.block(Point64::ZERO, motion)?.t;
        let ray = Segment64::from([from, to]).moved(-Point64::from(self.position));
        Some(RayHit::new([from, to], t, normal_at_vertex(self.outline, ray, t)))
    }
}

impl RayHit {
    fn new(ray: [Point; 2], t: Fraction, normal: Vec2) -> Self {
        Self { t: t.to_f64(), point: Segment64::from(ray).rounded_point(t), normal }
    }
}

/// How far along the ray it crosses an edge, and that edge's direction.
///
/// A ray that runs along the edge gives the edge's first end, and no direction. The other end may
/// be nearer, but it is the first end of the next edge, and so is found too.
#[inline(always)]
fn meeting(ray: Segment64, edge: Segment64) -> Option<(Fraction, Option<Point64>)> {
    let direction = ray.direction();
    let gap = edge.from - ray.from;
    let first_side = direction.wide_cross(gap);
    let closing = direction.cross(edge.direction());
    let last_side = first_side + i128::from(closing);
    if first_side.min(last_side) > 0 || first_side.max(last_side) < 0 {
        return None;
    }
    if closing == 0 {
        return Some((direction.share_reaching(gap)?, None));
    }
    Some((Fraction::share(gap.cross(edge.direction()), closing)?, Some(edge.direction())))
}

fn unit_normal(edge: Point64, against: Point64) -> Vec2 {
    let normal = Point64 { x: edge.y, y: -edge.x };
    Vec2::from(if normal.dot(against) > 0 { -normal } else { normal }).unit()
}

/// The normal at a point where any number of edges meet. An edge is buried if the ray reaches it
/// from the inside, as happens between two tiles. A buried edge counts only if no other is exposed.
fn normal_at_vertex(outline: &Outline, ray: Segment64, t: Fraction) -> Vec2 {
    let direction = ray.direction();
    let backwards = Vec2::from(-direction).unit();
    let corner = Corner::at(outline, ExactPoint::along(ray.from, direction, t));
    let ranked = |&edge: &Point64| {
        let near_side = usize::from(edge.cross(direction) < 0);
        let is_exposed = !corner.sides(edge)[near_side];
        let is_way_out = !is_exposed && !corner.sides(edge)[1 - near_side];
        let normal = Vec2::from(edge.normal_against(direction)).unit();
        let rank = (is_exposed, is_way_out, normal.dot(backwards), normal.x + 2.0 * normal.y);
        (rank, if is_way_out { -normal } else { normal })
    };
    let across = corner.rays.iter().filter(|edge| edge.cross(direction) != 0).map(ranked);
    let best = across.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.map_or(backwards, |(_, normal)| normal)
}
