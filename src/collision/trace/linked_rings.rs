//! Rings whose points can be moved and removed, but never so that an edge crosses another or a
//! ring ends up on the other side of one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::{ControlFlow, Range};

use crate::collision::predicates::{Octagon, Point64, Segment64, Tree};
use crate::geometry::Point;

/// A point's index, its slot, never changes. Slot `n` also stands for the edge that starts there.
pub(super) struct LinkedRings {
    pub points: Vec<Point>,
    links: Vec<Link>,
    rings: Vec<Ring>,
    tree: Tree,
    /// The points that are left.
    pub count: usize,
}

#[derive(Clone, Copy)]
struct Link {
    previous: u32,
    next: u32,
    ring: u32,
    is_alive: bool,
}

pub(super) struct Ring {
    pub slots: Range<usize>,
    pub count: usize,
}

impl LinkedRings {
    pub fn new(source: &[Vec<Point>]) -> Self {
        let mut links = Vec::new();
        let mut rings = Vec::new();
        for (ring, points) in (0..).zip(source) {
            let first = links.len();
            let count = points.len();
            let slot = |n: usize| (first + n % count) as u32;
            links.extend((0..count).map(|n| Link {
                previous: slot(n + count - 1),
                next: slot(n + 1),
                ring,
                is_alive: true,
            }));
            rings.push(Ring { slots: first..first + count, count });
        }
        let points = source.concat();
        let ends = points
            .iter()
            .zip(&links)
            .map(|(&from, link)| [from.into(), points[link.next as usize].into()]);
        Self {
            tree: Tree::new(ends.map(Octagon::of).collect()),
            count: points.len(),
            points,
            links,
            rings,
        }
    }

    pub fn to_rings(&self) -> Vec<Vec<Point>> {
        let points = |ring: &Ring| {
            ring.slots
                .clone()
                .filter(|&slot| self.links[slot].is_alive)
                .map(|slot| self.points[slot])
                .collect()
        };
        self.rings.iter().filter(|ring| ring.count > 0).map(points).collect()
    }

    pub fn slots(&self) -> impl Iterator<Item = usize> {
        (0..self.links.len()).filter(|&slot| self.links[slot].is_alive)
    }

    pub fn ring(&self, slot: usize) -> &Ring {
        &self.rings[self.links[slot].ring as usize]
    }

    /// The slots before and after.
    pub fn neighbours(&self, slot: usize) -> [usize; 2] {
        [self.links[slot].previous as usize, self.links[slot].next as usize]
    }

    /// The point before, the point itself and the one after.
    pub fn corner(&self, slot: usize) -> [Point; 3] {
        let [previous, next] = self.neighbours(slot);
        [previous, slot, next].map(|slot| self.points[slot])
    }

    fn edge(&self, slot: usize) -> Segment64 {
        [self.points[slot], self.points[self.neighbours(slot)[1]]].into()
    }

    fn reindex(&mut self, slot: usize) {
        let edge = self.edge(slot);
        self.tree.replace(
            slot,
            Octagon::of([edge.from, edge.to].into_iter().filter(|_| self.links[slot].is_alive)),
        );
    }

    /// Whether no edge but those of `except` gets in the way: none clashes with one of `paths`, and
    /// none starts in one of `triangles` other than at its `allowed` corners.
    fn is_clear(
        &self,
        except: &[usize],
        paths: &[Segment64],
        triangles: &[([Point64; 3], &[Point64])],
    ) -> bool {
        let bounds = Octagon::of(triangles.iter().flat_map(|(corners, _)| *corners));
        let flow = self.tree.search(&bounds, |slot| {
            let edge = self.edge(slot);
            let clashes = |&path: &Segment64| {
                Octagon::of([path.from, path.to]).meets(&Octagon::of([edge.from, edge.to]))
                    && path.meets(edge)
                    && path.clashes(edge)
            };
            let intrudes = |&(corners, allowed): &([Point64; 3], &[Point64])| {
                [edge.from, edge.to]
                    .into_iter()
                    .any(|end| !allowed.contains(&end) && holds(corners, end))
            };
            let is_in_the_way = !except.contains(&slot)
                && (paths.iter().any(clashes) || triangles.iter().any(intrudes));
            if is_in_the_way { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        flow.is_continue()
    }

    /// Whether a point's two edges would sweep over nothing if it moved.
    pub fn can_move(&self, slot: usize, to: Point) -> bool {
        let [before, old, after] = self.corner(slot).map(Point64::from);
        let new = Point64::from(to);
        let paths = [
            Segment64 { from: before, to: new },
            Segment64 { from: new, to: after },
            Segment64 { from: old, to: new },
        ];
        let triangles =
            [([before, old, new], &[before, old][..]), ([after, old, new], &[after, old])];
        let previous = self.neighbours(slot)[0];
        ![before, after].contains(&new)
            && !paths[0].clashes(paths[1])
            && self.is_clear(&[previous, slot], &paths, &triangles)
    }

    pub fn move_point(&mut self, slot: usize, to: Point) {
        self.points[slot] = to;
        self.reindex(self.neighbours(slot)[0]);
        self.reindex(slot);
    }

    /// Removes a point if the corner that it cuts off is empty. A triangle goes whole.
    fn try_remove(&mut self, slot: usize) -> bool {
        let corner = self.corner(slot).map(Point64::from);
        let [previous, next] = self.neighbours(slot);
        let shortcut = [Segment64 { from: corner[0], to: corner[2] }];
        let (edges, paths, gone): (&[usize], &[Segment64], &[usize]) = match self.ring(slot).count {
            3 => (&[previous, slot, next], &[], &[previous, slot, next]),
            _ => (&[previous, slot], &shortcut, &[slot]),
        };
        if !self.is_clear(edges, paths, &[(corner, &corner)]) {
            return false;
        }
        self.links[previous].next = next as u32;
        self.links[next].previous = previous as u32;
        for &slot in gone {
            self.links[slot].is_alive = false;
        }
        self.rings[self.links[slot].ring as usize].count -= gone.len();
        self.count -= gone.len();
        for &slot in edges {
            self.reindex(slot);
        }
        true
    }

    /// Removes points, the cheapest first, until `target` are left or none can go. `cost` is
    /// `None` for a point that must stay.
    pub fn thin<Cost: Ord>(&mut self, target: usize, cost: impl Fn(&Self, usize) -> Option<Cost>) {
        // A point that another ring blocked may be free once that ring has been thinned.
        let mut count_before = usize::MAX;
        while target < self.count && self.count < count_before {
            count_before = self.count;
            let entry = |linked: &Self, slot: usize| Some(Reverse((cost(linked, slot)?, slot)));
            let mut queue: BinaryHeap<_> =
                self.slots().filter_map(|slot| entry(self, slot)).collect();
            while self.count > target {
                let Some(queued) = queue.pop() else { break };
                let Reverse((_, slot)) = queued;
                // An entry whose cost has changed was queued again, or waits for the next round.
                if !self.links[slot].is_alive || entry(self, slot) != Some(queued) {
                    continue;
                }
                let was_removed = self.try_remove(slot);
                if was_removed {
                    let neighbours =
                        self.neighbours(slot).into_iter().filter(|&slot| self.links[slot].is_alive);
                    queue.extend(neighbours.filter_map(|slot| entry(self, slot)));
                }
            }
        }
    }
}

/// Whether a point is in a triangle or on its sides. The triangle may be flat.
fn holds([a, b, c]: [Point64; 3], point: Point64) -> bool {
    let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| Segment64 { from, to }.side(point));
    let is_within_sides =
        sides.iter().all(|&side| side >= 0) || sides.iter().all(|&side| side <= 0);
    is_within_sides && Octagon::of([a, b, c]).meets(&Octagon::of([point]))
}
