//! The points at which two boundaries meet.

use std::ops::ControlFlow;

use super::meet::BodyPair;
use crate::collision::predicates::Point64;
use crate::collision::{Body, Outline};
use crate::geometry::{Point, Vec2};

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
    #[must_use]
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
