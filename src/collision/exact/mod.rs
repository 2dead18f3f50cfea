//! Exact collision, in integers. The queries are methods of [`Body`].
//!
//! A shape is its edges plus what the even-odd rule puts inside. Two shapes overlap if a point of
//! one is in the interior of the other. That can only begin where their boundaries meet, or with
//! a whole ring inside the other shape, so those are the only places examined.

mod block;
mod corner;
mod distance;
mod many;
mod meet;
mod mover;
mod overlap;
mod proof;
mod push;
mod ray;
mod ruled_out;
mod simple;
mod slide;
mod sweep;
mod touch;
mod turn;
mod walk;
mod walls;

use std::ops::ControlFlow;

use super::integer::Point64;
use super::{Body, Outline};
use crate::geometry::{Point, Vec2};
use corner::Place;
use meet::BodyPair;

pub use many::{colliding_pairs, colliding_pairs_between};
pub use mover::Mover;
pub use ray::RayHit;
pub use sweep::Sweep;
pub use touch::{Touch, Touches};

/// How two bodies lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Relation {
    /// They share no point.
    Apart,
    /// Their boundaries meet and their interiors do not. This counts as a hit.
    Touching,
    /// One reaches into the interior of the other.
    Overlapping,
}

/// A point where two boundaries meet.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The point in the world, as the `f64` values nearest to the exact ones.
    pub point: Vec2,
    /// The edge of each outline that made it: the lowest pair, if several meet there.
    pub edges: [usize; 2],
}

impl Body<'_> {
    /// Whether two bodies touch or overlap. This is the quickest query, and it never allocates.
    ///
    /// ```
    /// # use retroblit::{Outline, Point};
    /// let square = Outline::new([(0, 0), (10, 0), (10, 10), (0, 10)])?;
    /// assert!(square.at(Point::ZERO).hits(square.at(Point::new(10, 5))));
    /// assert!(!square.at(Point::ZERO).hits(square.at(Point::new(11, 5))));
    /// # anyhow::Ok(())
    /// ```
    pub fn hits(self, other: Body) -> bool {
        let pair = BodyPair::new(self, other);
        pair.boundaries_meet() || pair.has_ring_inside()
    }

    /// Whether two bodies are apart, touching or overlapping.
    ///
    /// ```
    /// # use retroblit::{Outline, Point, Relation};
    /// let square = Outline::new([(0, 0), (10, 0), (10, 10), (0, 10)])?;
    /// let relation = |x| square.at(Point::ZERO).relation(square.at(Point::new(x, 0)));
    /// assert_eq!(relation(9), Relation::Overlapping);
    /// assert_eq!(relation(10), Relation::Touching);
    /// assert_eq!(relation(11), Relation::Apart);
    /// # anyhow::Ok(())
    /// ```
    pub fn relation(self, other: Body) -> Relation {
        BodyPair::new(self, other).relation()
    }

    /// Whether a point of the world is inside the body or on its boundary.
    pub fn contains(self, point: Point) -> bool {
        corner::place(self.outline, Point64::from(point) - self.position.into()) != Place::Outside
    }

    /// Every point where the boundaries meet, once, by x and then y. Two edges that share a stretch
    /// give its ends. A body wholly inside another has no contacts.
    ///
    /// ```
    /// # use retroblit::{Outline, Point, Vec2};
    /// let (post, bar) = (Outline::new([(5, 0), (5, 10)])?, Outline::new([(0, 4), (10, 4)])?);
    /// let contacts = post.at(Point::ZERO).contacts(bar.at(Point::ZERO));
    /// assert_eq!(contacts[0].point, Vec2::new(5.0, 4.0));
    /// # anyhow::Ok(())
    /// ```
    pub fn contacts(self, other: Body) -> Vec<Contact> {
        let mut contacts = Vec::new();
        let _ = BodyPair::new(self, other).meetings(
            #[inline(always)]
            |edges, [a, b]| {
                let edges = edges.map(|edge| edge as usize);
                let origin = Point64::from(other.position);
                if contacts.is_empty() {
                    // Reserved only now, so that a miss allocates nothing.
                    contacts = Vec::with_capacity(16);
                }
                match a.crossing(b) {
                    Some(share) => contacts
                        .push(Contact { point: b.moved(origin).rounded_point(share), edges }),
                    None => contacts.extend(
                        a.stretch(b).map(|end| Contact { point: (end + origin).into(), edges }),
                    ),
                }
                ControlFlow::Continue(())
            },
        );
        contacts.sort_unstable_by(|a, b| {
            let by_point =
                a.point.x.total_cmp(&b.point.x).then_with(|| a.point.y.total_cmp(&b.point.y));
            by_point.then_with(|| a.edges.cmp(&b.edges))
        });
        contacts.dedup_by_key(|contact| contact.point);
        contacts
    }
}

impl Outline {
    /// The edges that cross, run along or butt into another edge of this outline, in order.
    ///
    /// Collision works regardless, but such an edge is usually a slip. The two edges of a
    /// two-point ring do not count against each other.
    pub fn crossing_edges(&self) -> Vec<usize> {
        let mut crosses = vec![false; self.point_count()];
        let starts_line = |ring: &Vec<Point>| {
            (0..ring.len()).map(|n| ring.len() == 2 && n == 0).collect::<Vec<_>>()
        };
        let starts_line: Vec<bool> = self.rings().iter().flat_map(starts_line).collect();
        let body = self.at(Point::ZERO);
        let _ = BodyPair::new(body, body).meetings(|edges, [a, b]| {
            let [first, second] = edges.map(|edge| edge as usize);
            if first < second && !(starts_line[first] && second == first + 1) && a.clashes(b) {
                crosses[first] = true;
                crosses[second] = true;
            }
            ControlFlow::Continue(())
        });
        (0..crosses.len()).filter(|&edge| crosses[edge]).collect()
    }
}
