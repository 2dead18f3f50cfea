//! A bounding tree, eight wide, over things that come in order, such as the edges of a ring.
//!
//! Neighbours in a ring are neighbours in space, so runs of them make good nodes with no sorting.

use std::ops::ControlFlow;

use fearless_simd::{Level, dispatch, i32x8, prelude::*};

use super::vector::{ExactPoint, Segment, Vector};

const WIDTH: usize = 8;

/// Far outside every outline, yet safe to add to another coordinate.
const FAR: i32 = 1 << 28;

/// An octagon: closed ranges of x, y, x+y and x-y. It hugs slanted edges where a box would not.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub low: [i32; 4],
    pub high: [i32; 4],
}

impl Bounds {
    const EMPTY: Self = Self { low: [FAR; 4], high: [-FAR; 4] };

    /// The bounds of some points. What is too far away to meet any outline is drawn in to `FAR`.
    #[inline]
    pub fn of(points: impl IntoIterator<Item = Vector>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, Vector { x, y }| {
            let axes =
                [x, y, x + y, x - y].map(|value| value.clamp((-FAR).into(), FAR.into()) as i32);
            bounds.union(Self { low: axes, high: axes })
        })
    }

    /// Bounds that hold a point between the pixels.
    pub fn around(point: ExactPoint) -> Self {
        let (low, extra) =
            (point.whole, Vector { x: point.part.x.signum(), y: point.part.y.signum() });
        Self::of([
            low,
            low + extra,
            low + Vector { x: extra.x, y: 0 },
            low + Vector { x: 0, y: extra.y },
        ])
    }

    /// These bounds and all to their right.
    pub fn to_the_right(self) -> Self {
        Self { high: [FAR, self.high[1], FAR, FAR], ..self }
    }

    pub fn grown(self, margin: i32) -> Self {
        Self { low: self.low.map(|low| low - margin), high: self.high.map(|high| high + margin) }
    }

    /// The bounds of all that these cover when moved by any offset within `offset`.
    #[inline]
    pub fn moved(&self, offset: &Self) -> Self {
        let low = std::array::from_fn(|axis| self.low[axis] + offset.low[axis]);
        Self { low, high: std::array::from_fn(|axis| self.high[axis] + offset.high[axis]) }
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        let on = |axis: usize| {
            (self.low[axis] <= other.high[axis]) & (other.low[axis] <= self.high[axis])
        };
        on(0) & on(1) & on(2) & on(3)
    }

    #[inline]
    pub fn contains(&self, other: &Self) -> bool {
        let on = |axis: usize| {
            (self.low[axis] <= other.low[axis]) & (other.high[axis] <= self.high[axis])
        };
        on(0) & on(1) & on(2) & on(3)
    }

    /// The least and greatest of `direction.cross(point)` over the box.
    #[inline]
    pub fn across(&self, direction: Vector) -> (i64, i64) {
        let range = |axis: usize, factor: i64| {
            let (a, b) = (factor * i64::from(self.low[axis]), factor * i64::from(self.high[axis]));
            (a.min(b), a.max(b))
        };
        let (x, y) = (range(0, -direction.y), range(1, direction.x));
        (x.0 + y.0, x.1 + y.1)
    }

    /// Whether a segment's line passes through the box.
    #[inline]
    pub fn is_cut_by(&self, line: Segment) -> bool {
        let (low, high) = self.across(line.direction());
        let level = line.direction().wide_cross(line.from);
        i128::from(low) <= level && level <= i128::from(high)
    }

    #[inline]
    fn girth(&self) -> i32 {
        self.high[0] - self.low[0] + self.high[1] - self.low[1]
    }

    /// The same box with its corners put back.
    pub fn upright(self) -> Self {
        let Self { low, high } = self;
        Self { low: [low[0], low[1], -FAR, -FAR], high: [high[0], high[1], FAR, FAR] }
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        let low = std::array::from_fn(|axis| self.low[axis].min(other.low[axis]));
        Self { low, high: std::array::from_fn(|axis| self.high[axis].max(other.high[axis])) }
    }
}

/// The bounds of eight children, laid out so that one vector compares them all.
#[derive(Clone, Debug)]
#[repr(align(32))]
struct Node {
    low: [[i32; WIDTH]; 4],
    high: [[i32; WIDTH]; 4],
    first_child: u32,
}

/// A leaf or a node, with its bounds. Leaves are numbered first, in the order given.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    id: u32,
    pub bounds: Bounds,
}

#[derive(Clone, Debug)]
pub(super) struct Tree {
    leaves: u32,
    nodes: Vec<Node>,
    pub root: Item,
}

impl Tree {
    pub fn new(mut level: Vec<Bounds>) -> Self {
        let leaves = level.len() as u32;
        let (mut nodes, mut first_child) = (Vec::new(), 0);
        while level.len() > 1 {
            let parent = |run: &[Bounds]| {
                let child = |lane: usize| run.get(lane).unwrap_or(&Bounds::EMPTY);
                let low =
                    std::array::from_fn(|axis| std::array::from_fn(|lane| child(lane).low[axis]));
                let high =
                    std::array::from_fn(|axis| std::array::from_fn(|lane| child(lane).high[axis]));
                nodes.push(Node { low, high, first_child });
                first_child += run.len() as u32;
                run.iter().copied().fold(Bounds::EMPTY, Bounds::union)
            };
            level = level.chunks(WIDTH).map(parent).collect();
        }
        Self {
            leaves,
            nodes,
            root: Item { id: first_child, bounds: level.pop().unwrap_or(Bounds::EMPTY) },
        }
    }

    /// Changes a leaf's bounds, and those of the nodes above it to match.
    pub fn replace(&mut self, leaf: usize, mut bounds: Bounds) {
        let (mut index, mut level_length, mut first_parent) = (leaf, self.leaves as usize, 0);
        while level_length > 1 {
            let node = &mut self.nodes[first_parent + index / WIDTH];
            for axis in 0..4 {
                (node.low[axis][index % WIDTH], node.high[axis][index % WIDTH]) =
                    (bounds.low[axis], bounds.high[axis]);
                bounds.low[axis] = node.low[axis].into_iter().fold(FAR, i32::min);
                bounds.high[axis] = node.high[axis].into_iter().fold(-FAR, i32::max);
            }
            (index, level_length) = (index / WIDTH, level_length.div_ceil(WIDTH));
            first_parent += level_length;
        }
        self.root.bounds = bounds;
    }

    /// The number of a leaf, or `None` for a node.
    #[inline]
    pub fn leaf(&self, item: &Item) -> Option<usize> {
        (item.id < self.leaves).then_some(item.id as usize)
    }

    /// The children of a node whose bounds meet `query`, in order.
    #[inline(always)]
    pub fn children(&self, parent: &Item, query: &Bounds) -> impl Iterator<Item = Item> + use<'_> {
        let node = &self.nodes[(parent.id - self.leaves) as usize];
        let mut lanes = dispatch!(Level::baseline(), simd => lanes_meeting(simd, node, query));
        std::iter::from_fn(move || {
            (lanes != 0).then(|| {
                let lane = lanes.trailing_zeros() as usize % WIDTH;
                lanes &= lanes - 1;
                let low = std::array::from_fn(|axis| node.low[axis][lane]);
                let high = std::array::from_fn(|axis| node.high[axis][lane]);
                Item { id: node.first_child + lane as u32, bounds: Bounds { low, high } }
            })
        })
    }

    /// Visits, in order, the leaves whose bounds meet `query`, until `visit` breaks.
    pub fn search(
        &self,
        query: &Bounds,
        visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.search_where(query, |_| true, visit)
    }

    /// Like `search`, and also leaves out any leaf or branch that fails `keep`.
    #[inline]
    pub fn search_where(
        &self,
        query: &Bounds,
        keep: impl Fn(&Item) -> bool,
        mut visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if keep(&self.root) && self.root.bounds.meets(query) {
            self.descend(&self.root, query, &keep, &mut visit)?;
        }
        ControlFlow::Continue(())
    }

    fn descend(
        &self,
        item: &Item,
        query: &Bounds,
        keep: &impl Fn(&Item) -> bool,
        visit: &mut impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match self.leaf(item) {
            Some(leaf) => visit(leaf),
            None => self
                .children(item, query)
                .filter(keep)
                .try_for_each(|child| self.descend(&child, query, keep, visit)),
        }
    }
}

/// A search through two trees at once for the pairs of leaves that are near each other.
pub(super) trait PairSearch {
    /// The offsets of the first tree in the second's coordinates, and the reverse.
    fn offsets(&self) -> &[Bounds; 2];

    /// A further test of two items whose bounds meet. Saying yes is always safe.
    fn may_meet(&self, a: &Item, b: &Item) -> bool;

    fn visit(&mut self, leaf_a: usize, leaf_b: usize) -> ControlFlow<()>;
}

#[inline]
pub(super) fn search_pairs(trees: [&Tree; 2], search: &mut impl PairSearch) -> ControlFlow<()> {
    let [a, b] = trees.map(|tree| &tree.root);
    if !a.bounds.moved(&search.offsets()[0]).meets(&b.bounds) {
        return ControlFlow::Continue(());
    }
    descend_pair(trees, a, b, search)
}

/// Opens the larger item, so that the two stay alike in size however unlike their trees are.
fn descend_pair(
    trees: [&Tree; 2],
    a: &Item,
    b: &Item,
    search: &mut impl PairSearch,
) -> ControlFlow<()> {
    let open_a = match (trees[0].leaf(a), trees[1].leaf(b)) {
        (Some(a), Some(b)) => return search.visit(a, b),
        _ if !search.may_meet(a, b) => return ControlFlow::Continue(()),
        (None, None) => a.bounds.girth() > b.bounds.girth(),
        (leaf_a, _) => leaf_a.is_none(),
    };
    if open_a {
        let query = b.bounds.moved(&search.offsets()[1]);
        trees[0].children(a, &query).try_for_each(|a| descend_pair(trees, &a, b, search))
    } else {
        let query = a.bounds.moved(&search.offsets()[0]);
        trees[1].children(b, &query).try_for_each(|b| descend_pair(trees, a, &b, search))
    }
}

/// A bit for each child whose bounds meet `query`.
#[inline(always)]
fn lanes_meeting<S: Simd>(simd: S, node: &Node, query: &Bounds) -> u64 {
    let apart = |axis: usize| {
        let (low, high) =
            (i32x8::load_array(simd, node.low[axis]), i32x8::load_array(simd, node.high[axis]));
        low.simd_gt(query.high[axis]) | high.simd_lt(query.low[axis])
    };
    (apart(0) | apart(1) | apart(2) | apart(3)).to_bitmask() ^ 0xFF
}
