//! The least distance between two bodies.

use super::meet::BodyPair;
use crate::collision::Body;
use crate::collision::predicates::{Octagon, Point64, Segment64};
use crate::geometry::Vec2;

impl Body<'_> {
    /// The least distance from a point of this body to a point of `other`. It is 0 only if they
    /// [hit](Self::hits).
    ///
    /// ```
    /// # use retroblit::{Outline, Point, Rect};
    /// let square = Outline::from_rect(Rect::new(0, 0, 10, 10))?;
    /// assert_eq!(square.at(Point::ZERO).distance(square.at(Point::new(13, 14))), 5.0);
    /// # anyhow::Ok(())
    /// ```
    pub fn distance(self, other: Body) -> f64 {
        if self.hits(other) { 0.0 } else { BodyPair::new(self, other).gap() }
    }

    /// The point of this body and the point of `other` that are nearest to each other, or `None` if
    /// the bodies hit.
    pub fn nearest_points(self, other: Body) -> Option<[Vec2; 2]> {
        let gap = (!self.hits(other)).then(|| BodyPair::new(self, other).least_gap())?;
        Some(gap.ends.map(|end| end + other.position.into()))
    }
}

#[derive(Clone, Copy)]
struct Gap {
    length: f64,
    /// On the first shape and on the second, in the second's coordinates.
    ends: [Vec2; 2],
}

impl BodyPair<'_> {
    /// The least distance between two boundaries that do not meet.
    pub(crate) fn gap(self) -> f64 {
        self.least_gap().length
    }

    fn least_gap(self) -> Gap {
        let mut least = Gap { length: f64::INFINITY, ends: [Vec2::ZERO; 2] };
        self.narrow_gap([self.a.edge_tree.root(), self.b.edge_tree.root()], &mut least);
        least
    }

    /// Lowers `least` to the gap between two items of the edge trees, if that is less. It opens the
    /// larger, and looks first at the child that is nearest.
    fn narrow_gap(self, [i, j]: [usize; 2], least: &mut Gap) {
        let trees = [&self.a.edge_tree, &self.b.edge_tree];
        let a = trees[0].item(i);
        let b = trees[1].item(j);
        if let (Some(a), Some(b)) = (a.leaf, b.leaf) {
            let a = self.a.edges[a].segment().moved(self.offset);
            let b = self.b.edges[b].segment();
            // Every vertex starts an edge, so it is enough to try the start of each.
            let mut from_b = gap_to_edge(b.from, a);
            from_b.ends.reverse();
            for gap in [gap_to_edge(a.from, b), from_b] {
                if gap.length < least.length {
                    *least = gap;
                }
            }
            return;
        }
        let opens_a = b.leaf.is_some() || a.leaf.is_none() && a.bounds.girth() > b.bounds.girth();
        let children = if opens_a { trees[0].children(i) } else { trees[1].children(j) };
        let with_gap = |child: usize| {
            let [i, j] = if opens_a { [child, j] } else { [i, child] };
            (bounds_gap(trees[0].item(i).bounds, self.offset, trees[1].item(j).bounds), [i, j])
        };
        let mut pairs: Vec<(f64, [usize; 2])> = children.map(with_gap).collect();
        pairs.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for (gap, pair) in pairs {
            if gap < least.length {
                self.narrow_gap(pair, least);
            }
        }
    }
}

/// No two points of the bounds are nearer than this, with the first moved by `offset`.
fn bounds_gap(a: &Octagon, offset: Point64, b: &Octagon) -> f64 {
    let [x, y, sum, difference] = a.gaps_when_moved(offset, b).map(|gap| gap as f64);
    // The slanted axes are longer than the upright ones by the root of 2.
    (x * x + y * y).max((sum * sum + difference * difference) / 2.0).sqrt()
}

fn gap_to_edge(point: Point64, edge: Segment64) -> Gap {
    let along = edge.direction();
    let to_end = |end: Point64| Gap {
        length: Vec2::from(point - end).length(),
        ends: [point.into(), end.into()],
    };
    if along.dot(point - edge.from) <= 0 {
        return to_end(edge.from);
    }
    if along.dot(point - edge.to) >= 0 {
        return to_end(edge.to);
    }
    let share = along.dot(point - edge.from) as f64 / along.dot(along) as f64;
    let foot = Vec2::from(edge.from) + Vec2::from(along) * share;
    Gap {
        length: edge.side(point).abs() as f64 / Vec2::from(along).length(),
        ends: [point.into(), foot],
    }
}
