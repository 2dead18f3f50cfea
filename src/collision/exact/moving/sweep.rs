//! How far a move gets.

use std::cmp::Ordering;

use super::block::Block;
use super::junction::Face;
use super::reach::within_reach;
use super::walls::Walls;
use crate::collision::Body;
use crate::collision::exact::queries::BodyPair;
use crate::collision::predicates::Point64;
use crate::geometry::{Point, Vec2};

/// Where a move is stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sweep {
    /// How much of the move fits before the hit. It is at least 0 and less than 1.
    pub t: f64,
    /// The direction straight out of the surface that was hit, with length 1. If the bodies overlap
    /// at the start there is no such surface, and this is the reverse of the move.
    pub normal: Vec2,
    /// The last whole-pixel position along the move that the body can reach without overlap.
    /// If the bodies overlap at the start, this is the start.
    pub stop: Point,
}

impl Body<'_> {
    /// Moves this body by `motion` towards `other`, and says where it would begin to overlap.
    ///
    /// `None` means that the whole move is free. Sliding along a touching edge is free, and so is
    /// leaving it. However long the move, nothing is skipped. If both bodies move, pass the
    /// difference of their moves.
    ///
    /// ```
    /// # use retroblit::{Outline, Point, Vec2};
    /// let bullet = Outline::new([(0, 0), (2, 0), (2, 2), (0, 2)])?;
    /// let wall = Outline::new([(10, -5), (11, -5), (11, 5), (10, 5)])?;
    /// let hit = bullet.at(Point::ZERO).sweep(Point::new(20, 0), wall.at(Point::ZERO)).unwrap();
    /// assert_eq!((hit.t, hit.normal, hit.stop), (0.4, Vec2::new(-1.0, 0.0), Point::new(8, 0)));
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn sweep(self, motion: Point, other: Body) -> Option<Sweep> {
        let wall = (0, BodyPair::new(self, other));
        Walls { body: self, near: &[wall] }.sweep(motion.into()).map(|(_, sweep)| sweep)
    }

    /// Like [`sweep`](Self::sweep), against many walls at once. It gives the index of the first one
    /// met, and a `stop` that is free of them all.
    ///
    /// Where several are met at the same moment, as at a seam between floor tiles, the index and
    /// normal are those of the face that lets the body slide on.
    ///
    /// ```
    /// # use retroblit::{Outline, Point, Rect};
    /// let block = Outline::from_rect(Rect::new(0, 0, 10, 10))?;
    /// let walls = [90, 40].map(|x| block.at(Point::new(x, 0)));
    /// let (index, hit) = block.at(Point::ZERO).sweep_all(Point::new(200, 0), &walls).unwrap();
    /// assert_eq!((index, hit.stop), (1, Point::new(30, 0)));
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn sweep_all(self, motion: Point, walls: &[Body]) -> Option<(usize, Sweep)> {
        let Point64 { x, y } = motion.into();
        let reach = [Point64 { x: x.min(0), y: y.min(0) }, Point64 { x: x.max(0), y: y.max(0) }];
        Walls { body: self, near: &within_reach(self, walls, reach) }.sweep(motion.into())
    }
}

impl Walls<'_> {
    fn sweep(self, motion: Point64) -> Option<(usize, Sweep)> {
        if let Some(wall) = self.overlapped() {
            let normal = Vec2::from(-motion).unit();
            return Some((wall, Sweep { t: 0.0, normal, stop: self.body.position }));
        }
        let block = self.block(Point64::ZERO, motion)?;
        let Face { normal, wall } = block.chief_face();
        let is_free = |step| self.block(Point64::ZERO, step).is_none();
        let stop = self.place(self.last_free(Point64::ZERO, &block, is_free));
        Some((wall, Sweep { t: block.t.to_f64(), normal: Vec2::from(normal).unit(), stop }))
    }
}

impl Block {
    /// The face to report when several block at once. It is the one that lets the body slide on
    /// furthest. If the body can slide along none, it is the one that the body meets most squarely.
    pub(super) fn chief_face(&self) -> Face {
        let motion = self.motion;
        let mut faces = self.faces();
        faces.dedup_by_key(|face| face.normal);
        if let [only] = faces[..] {
            return only;
        }
        let lets_slide = |face: &&Face| {
            let along = face.normal.normal_against(-motion);
            along.dot(motion) > 0 && self.allows(along)
        };
        let by_squareness = |a: &&Face, b: &&Face| -> Ordering {
            let squareness =
                |normal: Point64| -normal.dot(motion) as f64 / Vec2::from(normal).length();
            // A tie is broken by handedness, which is the same if the bodies swap roles.
            let handedness = a.normal.cross(b.normal).cmp(&0);
            squareness(a.normal).total_cmp(&squareness(b.normal)).then(handedness)
        };
        let sliding = faces.iter().filter(lets_slide).min_by(by_squareness);
        let face = sliding.or_else(|| faces.iter().max_by(by_squareness));
        face.copied().unwrap_or(Face { normal: -motion, wall: self.first_wall() })
    }
}
