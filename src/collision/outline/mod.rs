//! Outlines, and bodies: outlines placed in the world.

mod file;
mod lenient;
mod lines;

use std::cmp::Reverse;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use anyhow::{Result, ensure};

use crate::collision::predicates::{Octagon, Point64, Segment64, SidedEdge, Tree};
use crate::geometry::polygon::{self, ring_edges};
use crate::geometry::{Point, Rect, Size, Transform};

/// A shape: one or more closed rings of points, prepared once for every collision query.
///
/// A ring is a list of points, each joined to the next and the last to the first. A point is inside
/// the shape if an odd number of rings surround it, which is called the even-odd rule. So a ring
/// within another is a hole, and a ring may run either way round.
///
/// Rings may cross, and points may repeat. A ring of one or two points is a point or a line. Edge
/// `n` runs from point `n` to the next point of its ring, counting on through the rings.
///
/// ```
/// # use retroblit::{Outline, Point, Rect};
/// let frame = Outline::from_rings([
///     [(0, 0), (30, 0), (30, 30), (0, 30)],
///     [(10, 10), (20, 10), (20, 20), (10, 20)],
/// ])?;
/// assert_eq!(frame.bounds(), Rect::new(0, 0, 30, 30));
/// assert_eq!(frame.edges().nth(4), Some([Point::new(10, 10), Point::new(20, 10)]));
/// # anyhow::Ok(())
/// ```
#[derive(Clone)]
pub struct Outline {
    rings: Vec<Vec<Point>>,
    /// In the order of `edge_tree`'s leaves. The first ring comes first, so its numbers match.
    pub(super) edges: Vec<Edge>,
    pub(super) edge_tree: Tree,
    /// A point of each ring, in the order of `ring_tree`'s leaves.
    pub(super) ring_points: Vec<Point>,
    pub(super) ring_tree: Tree,
    /// Whether the outline is just the four corners of its bounds.
    pub(crate) is_box: bool,
    fingerprint: OnceLock<u64>,
    /// Filled in by `exact/queries/simple.rs`.
    pub(super) sided_edges: OnceLock<Option<Vec<SidedEdge>>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub from: Point,
    pub to: Point,
    /// The number that users know it by.
    pub number: u32,
}

impl Edge {
    #[inline]
    pub fn segment(self) -> Segment64 {
        [self.from, self.to].into()
    }
}

impl Outline {
    /// The most points that an outline may have, over all its rings.
    pub const MAX_POINTS: usize = 100_000;

    /// An outline of one ring.
    ///
    /// # Errors
    /// Fails where [`from_rings`](Self::from_rings) does.
    pub fn new(points: impl IntoIterator<Item = impl Into<Point>>) -> Result<Self> {
        Self::from_rings([points])
    }

    /// The outline of a rectangle's pixels. A rectangle with no width or height gives a line.
    ///
    /// # Errors
    /// Fails if the rectangle is inverted, and where [`from_rings`](Self::from_rings) does.
    pub fn from_rect(area: Rect) -> Result<Self> {
        let Rect { left, top, right, bottom } = area;
        ensure!(
            left <= right && top <= bottom,
            "the rectangle from {left},{top} to {right},{bottom} is inverted; give its left and \
             top first, or use Rect::at with a size"
        );
        Self::new([(left, top), (right, top), (right, bottom), (left, bottom)])
    }

    /// An outline of several rings: detached parts, holes, islands in holes.
    ///
    /// # Errors
    /// Fails if there is no ring, a ring is empty, a coordinate is outside -32,768 to 32,767, or
    /// there are more than [`MAX_POINTS`](Self::MAX_POINTS).
    pub fn from_rings(
        rings: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<Point>>>,
    ) -> Result<Self> {
        let rings: Vec<Vec<Point>> =
            rings.into_iter().map(|ring| ring.into_iter().map(Into::into).collect()).collect();
        ensure!(
            !rings.is_empty() && rings.iter().all(|ring| !ring.is_empty()),
            "an outline needs a ring, and each ring a point; add points or leave the ring out"
        );
        let count: usize = rings.iter().map(Vec::len).sum();
        ensure!(
            count <= Self::MAX_POINTS,
            "{count} points is over an outline's limit of 100,000; use fewer"
        );
        for point in rings.iter().flatten() {
            ensure!(
                i16::try_from(point.x).is_ok() && i16::try_from(point.y).is_ok(),
                "the point {point} is outside -32,768 to 32,767; measure from the sprite's top \
                 left corner"
            );
        }

        Ok(Self::prepare(rings))
    }

    /// `rings` are within the limits.
    pub(super) fn prepare(rings: Vec<Vec<Point>>) -> Self {
        // Each ring, with the number of its first edge.
        let mut ordered = Vec::with_capacity(rings.len());
        let mut next_number = 0;
        for ring in &rings {
            ordered.push((next_number, ring));
            next_number += ring.len() as u32;
        }
        // The trees group what is consecutive, so near rings should follow one another.
        ordered[1..].sort_by_key(|(_, ring)| z_order(ring[0]));

        let mut edges = Vec::with_capacity(next_number as usize);
        for &(first, ring) in &ordered {
            for ([from, to], number) in ring_edges(ring).zip(first..) {
                edges.push(Edge { from, to, number });
            }
        }
        let bounds = |points: &[Point]| Octagon::of(points.iter().map(|&point| point.into()));
        let edge_tree = Tree::new(edges.iter().map(|edge| bounds(&[edge.from, edge.to])).collect());
        let ring_tree = Tree::new(ordered.iter().map(|(_, ring)| bounds(ring)).collect());
        let ring_points = ordered.iter().map(|(_, ring)| ring[0]).collect();
        let Size { width, height } = polygon::bounds(&rings[0]).size();
        let box_area = i64::from(width) * i64::from(height);
        let has_four_corners = rings.len() == 1 && edges.len() == 4 && box_area > 0;
        let is_box = has_four_corners && twice_area(&rings[0]).abs() == 2 * box_area;
        Self {
            rings,
            edges,
            edge_tree,
            ring_points,
            ring_tree,
            is_box,
            fingerprint: OnceLock::new(),
            sided_edges: OnceLock::new(),
        }
    }

    /// A hash of the points. A `Mover` keeps it, to notice when it is given another outline.
    pub(crate) fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| BuildHasherDefault::<DefaultHasher>::new().hash_one(self))
    }

    /// The rings, as they were given.
    pub fn rings(&self) -> &[Vec<Point>] {
        &self.rings
    }

    /// The two ends of every edge, in the order of their numbers.
    pub fn edges(&self) -> impl Iterator<Item = [Point; 2]> {
        self.rings.iter().flat_map(|ring| ring_edges(ring))
    }

    /// The number of points, which is also the number of edges.
    pub fn point_count(&self) -> usize {
        self.edges.len()
    }

    /// The smallest and largest coordinates. Points are pixel corners, so this is also the
    /// rectangle of the pixels that the outline can cover.
    #[inline]
    pub fn bounds(&self) -> Rect {
        let Octagon { low, high } = self.edge_tree.bounds;
        Rect::new(low[0], low[1], high[0], high[1])
    }

    /// The outline for a sprite that had the same transform, with its points rounded to whole
    /// pixels. If the transform has a [pivot](Transform::about), the points are measured from it.
    ///
    /// # Errors
    /// Fails if the transform flattens the outline, or takes a point outside the limits.
    pub fn transformed(&self, transform: Transform) -> Result<Self> {
        transform.steps_back()?;
        let moved = transform.for_corners();
        Self::from_rings(self.rings.iter().map(|ring| ring.iter().map(|&point| moved(point))))
    }

    /// The same shape, with every point moved by `offset`.
    #[cfg(feature = "cli")]
    pub(crate) fn moved(&self, offset: Point) -> Result<Self> {
        Self::from_rings(self.rings.iter().map(|ring| ring.iter().map(|&point| point + offset)))
    }

    /// The outline with its origin on `position`, which is where its sprite is drawn. This is free.
    #[inline]
    pub fn at(&self, position: Point) -> Body<'_> {
        Body { outline: self, position }
    }
}

/// Morton's order: the bits of x and y, interleaved.
fn z_order(point: Point) -> u32 {
    let (x, y) = ((point.x + 32_768) as u32, (point.y + 32_768) as u32);
    (0..16)
        .fold(0, |order, bit| order | (x >> bit & 1) << (2 * bit) | (y >> bit & 1) << (2 * bit + 1))
}

pub(super) fn sort_largest_first(rings: &mut [Vec<Point>]) {
    rings.sort_by_cached_key(|ring| Reverse(twice_area(ring).abs()));
}

/// Positive for a ring that runs clockwise on screen.
pub(super) fn twice_area(ring: &[Point]) -> i64 {
    ring_edges(ring).map(|[from, to]| Point64::from(from).cross(to.into())).sum()
}

impl PartialEq for Outline {
    fn eq(&self, other: &Self) -> bool {
        self.rings == other.rings
    }
}

impl Eq for Outline {}

impl Hash for Outline {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rings.hash(state);
    }
}

impl fmt::Debug for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Outline").field(&self.rings).finish()
    }
}

/// An outline at a position, made by [`Outline::at`]. The exact queries are its methods.
///
/// | To learn | Call |
/// |---|---|
/// | Whether two bodies collide | [`hits`](Self::hits) |
/// | Whether they overlap or only touch | [`relation`](Self::relation) |
/// | Where their edges meet | [`contacts`](Self::contacts) |
/// | Whether a point is in the body | [`contains`](Self::contains) |
/// | How far apart two bodies are | [`distance`](Self::distance) |
/// | Where a shot or a line of sight meets the body | [`cast_ray`](Self::cast_ray) |
/// | How far a move gets before it meets one wall | [`sweep`](Self::sweep) |
/// | The same, for a list of walls | [`sweep_all`](Self::sweep_all) |
/// | Where a move ends if it carries on along the walls | [`Mover`](crate::Mover) |
/// | How to end an overlap with one body | [`push_out`](Self::push_out) |
/// | The same, for a list of walls | [`push_out_of`](Self::push_out_of) |
///
/// A query never moves a body. To move something every frame, use a [`Mover`](crate::Mover).
///
/// Any `i32` position works, and nothing is rounded on the way to a yes or no.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Body<'a> {
    /// The shape.
    pub outline: &'a Outline,
    /// Where the shape's origin is.
    pub position: Point,
}

impl Body<'_> {
    /// The outline's [bounds](Outline::bounds), in the world.
    pub fn bounds(self) -> Rect {
        self.outline.bounds().moved(self.position)
    }

    /// The least and greatest coordinates in the world, which may be past the ends of `i32`.
    #[inline]
    pub(crate) fn corners(self) -> [Point64; 2] {
        let Rect { left, top, right, bottom } = self.outline.bounds();
        let position = Point64::from(self.position);
        [position + Point::new(left, top).into(), position + Point::new(right, bottom).into()]
    }
}
