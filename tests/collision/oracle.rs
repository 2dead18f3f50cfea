//! Exact collision by brute force in rationals, sharing no code or method with the library.
//!
//! It cuts every edge wherever any other meets it, and samples a point just to each side of every
//! piece. Coordinates must stay below about 2^14.

type P = (i128, i128);
/// A numerator and a positive denominator.
pub type Ratio = (i128, i128);
/// x, y and their positive denominator.
type RatioPoint = (i128, i128, i128);

use retroblit::{Outline, Point, Relation};

pub struct Shape(Vec<(P, P)>);

fn minus(a: P, b: P) -> P {
    (a.0 - b.0, a.1 - b.1)
}

fn cross(a: P, b: P) -> i128 {
    a.0 * b.1 - a.1 * b.0
}

fn dot(a: P, b: P) -> i128 {
    a.0 * b.0 + a.1 * b.1
}

fn wide(point: Point) -> P {
    (point.x.into(), point.y.into())
}

pub fn value(ratio: Ratio) -> f64 {
    ratio.0 as f64 / ratio.1 as f64
}

fn sorted(mut ratios: Vec<Ratio>) -> Vec<Ratio> {
    ratios.sort_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1)));
    ratios.dedup_by(|a, b| a.0 * b.1 == b.0 * a.1);
    ratios
}

fn along((from, to): (P, P), (n, d): Ratio) -> RatioPoint {
    (from.0 * d + (to.0 - from.0) * n, from.1 * d + (to.1 - from.1) * n, d)
}

/// A point a tiny step from another.
fn beside((x, y, d): RatioPoint, step: P) -> RatioPoint {
    ((x << 45) + step.0, (y << 45) + step.1, d << 45)
}

fn is_on((from, to): (P, P), (x, y, d): RatioPoint) -> bool {
    let spans = |a: i128, b: i128, v| (a.min(b) * d..=a.max(b) * d).contains(&v);
    spans(from.0, to.0, x)
        && spans(from.1, to.1, y)
        && cross(minus(to, from), (x - from.0 * d, y - from.1 * d)) == 0
}

/// The shares of `edge` at which `other` crosses it or has an end on it.
fn cuts(edge: (P, P), other: (P, P)) -> impl Iterator<Item = Ratio> {
    let (direction, across) = (minus(edge.1, edge.0), minus(other.1, other.0));
    let (n, d) = (cross(minus(other.0, edge.0), across), cross(direction, across));
    let end = |end| (dot(minus(end, edge.0), direction), dot(direction, direction));
    let candidates = [(n * d.signum(), d.abs()), end(other.0), end(other.1), (0, 1), (1, 1)];
    candidates
        .into_iter()
        .filter(move |&(n, d)| d > 0 && (0..=d).contains(&n) && is_on(other, along(edge, (n, d))))
}

impl Shape {
    pub fn new(outline: &Outline, at: Point) -> Self {
        let ring = |ring: &Vec<Point>| -> Vec<_> {
            (0..ring.len())
                .map(|n| (wide(ring[n] + at), wide(ring[(n + 1) % ring.len()] + at)))
                .collect()
        };
        Self(outline.rings().iter().flat_map(ring).collect())
    }

    fn mapped(&self, scale: i128, shift: P) -> Self {
        let map = |p: P| (p.0 * scale + shift.0, p.1 * scale + shift.1);
        Self(self.0.iter().map(|&(from, to)| (map(from), map(to))).collect())
    }

    /// Counts the edges above a point that is on none.
    fn is_inside(&self, (x, y, d): RatioPoint) -> bool {
        let is_above = |&&(from, to): &&(P, P)| {
            let (left, right) = (from.min(to), from.max(to));
            (left.0 * d..right.0 * d).contains(&x)
                && cross(minus(right, left), (x - left.0 * d, y - left.1 * d)) > 0
        };
        self.0.iter().filter(is_above).count() % 2 == 1
    }

    pub fn contains(&self, point: Point) -> bool {
        let point = along((wide(point), wide(point)), (0, 1));
        self.is_inside(point) || self.0.iter().any(|&edge| is_on(edge, point))
    }

    /// Whether all around a whole point is inside.
    fn surrounds(&self, (x, y): P) -> bool {
        let skirt = |&(from, to): &(P, P)| {
            let (dx, dy) = minus(to, from);
            [(1, 1), (1, -1), (-1, 1), (-1, -1)]
                .map(|(way, side)| (((way * dx) << 20) - side * dy, ((way * dy) << 20) + side * dx))
        };
        let mut steps =
            self.0.iter().filter(|edge| edge.0 != edge.1).flat_map(skirt).chain([(1, 1_000_003)]);
        steps.all(|step| self.is_inside(((x << 60) + step.0, (y << 60) + step.1, 1 << 60)))
    }

    fn enters(&self, other: &Self) -> bool {
        self.0.iter().any(|&edge| {
            if edge.0 == edge.1 {
                return other.surrounds(edge.0);
            }
            let shares = sorted(
                self.0.iter().chain(&other.0).flat_map(|&cutter| cuts(edge, cutter)).collect(),
            );
            shares.windows(2).any(|piece| {
                let (middle, (dx, dy)) = (along(edge, between(piece)), minus(edge.1, edge.0));
                let sides = [beside(middle, (-dy, dx)), beside(middle, (dy, -dx))];
                let theirs = sides.map(|side| other.is_inside(side));
                theirs == [true, true]
                    || (0..2).any(|side| theirs[side] && self.is_inside(sides[side]))
            })
        })
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.enters(other) || other.enters(self)
    }

    pub fn relation(&self, other: &Self) -> Relation {
        match self.overlaps(other) {
            true => Relation::Overlapping,
            false if self.dots(other).is_empty() => Relation::Apart,
            false => Relation::Touching,
        }
    }

    /// By x and then y.
    pub fn dots(&self, other: &Self) -> Vec<(f64, f64)> {
        let pairs = self.0.iter().flat_map(|&a| other.0.iter().map(move |&b| (a, b)));
        let points = pairs.flat_map(|(a, b)| cuts(a, b).map(move |share| along(a, share)));
        let mut dots: Vec<_> = points.map(|(x, y, d)| (value((x, d)), value((y, d)))).collect();
        dots.sort_by(|a, b| a.partial_cmp(b).unwrap());
        dots.dedup();
        dots
    }

    /// The share of a move after which there is overlap. It tries a moment between each two at
    /// which a vertex of one shape reaches an edge of the other.
    pub fn sweep(&self, motion: Point, other: &Self) -> Option<Ratio> {
        if self.overlaps(other) {
            return Some((0, 1));
        }
        let motion = wide(motion);
        let mut moments = vec![(0, 1), (1, 1)];
        for (movers, walls, back) in [(self, other, (-motion.0, -motion.1)), (other, self, motion)]
        {
            for &(vertex, _) in &movers.0 {
                moments.extend(
                    walls.0.iter().flat_map(|&wall| cuts((vertex, minus(vertex, back)), wall)),
                );
            }
        }
        let overlaps_at = |(n, d): Ratio| {
            self.mapped(d, (motion.0 * n, motion.1 * n)).overlaps(&other.mapped(d, (0, 0)))
        };
        // Two samples, since a line is clear for an instant as it passes where a ring crosses
        // itself.
        let overlaps_in = |span: &&[Ratio]| {
            overlaps_at(between(span)) || overlaps_at(between(&[span[0], between(span)]))
        };
        sorted(moments).windows(2).find(overlaps_in).map(|span| span[0])
    }

    /// From every vertex of each to every edge of the other.
    pub fn distance(&self, other: &Self) -> f64 {
        if self.relation(other) != Relation::Apart {
            return 0.0;
        }
        let to_edge = |vertex: P, (from, to): (P, P)| {
            let direction = minus(to, from);
            let length = dot(direction, direction).max(1);
            let share = dot(minus(vertex, from), direction).clamp(0, length);
            let (x, y, d) = along((from, to), (share, length));
            value((x - vertex.0 * d, d)).hypot(value((y - vertex.1 * d, d)))
        };
        let pairs = self.0.iter().flat_map(|&a| other.0.iter().map(move |&b| (a, b)));
        pairs.map(|(a, b)| to_edge(a.0, b).min(to_edge(b.0, a))).fold(f64::INFINITY, f64::min)
    }

    /// The first share of a ray that is on or in the shape.
    pub fn ray(&self, from: Point, to: Point) -> Option<Ratio> {
        let shares = self.0.iter().flat_map(|&edge| cuts((wide(from), wide(to)), edge));
        sorted(shares.chain(self.contains(from).then_some((0, 1))).collect()).first().copied()
    }
}

/// The mediant, which lies strictly between two ratios and is as small as they are.
fn between(ends: &[Ratio]) -> Ratio {
    (ends[0].0 + ends[1].0, ends[0].1 + ends[1].1)
}
