//! A bounding tree, eight wide, over things that come in order, such as the edges of a ring.
//!
//! Neighbours in a ring are neighbours in space, so runs of them make good nodes with no sorting.

use std::ops::ControlFlow;

use fearless_simd::{Level, dispatch, i32x8, prelude::*};

use super::vector::Vector;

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
        mut visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.search_where(query, &|_| true, &mut visit)
    }

    /// Like `search`, and also leaves out any branch whose bounds fail `keep`.
    pub fn search_where(
        &self,
        query: &Bounds,
        keep: &impl Fn(&Bounds) -> bool,
        visit: &mut impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.root.bounds.meets(query) {
            self.descend(&self.root, query, keep, visit)
        } else {
            ControlFlow::Continue(())
        }
    }

    fn descend(
        &self,
        item: &Item,
        query: &Bounds,
        keep: &impl Fn(&Bounds) -> bool,
        visit: &mut impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if let Some(leaf) = self.leaf(item) {
            return visit(leaf);
        }
        self.children(item, query)
            .filter(|child| keep(&child.bounds))
            .try_for_each(|child| self.descend(&child, query, keep, visit))
    }
}

impl Bounds {
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        (0..4).fold(true, |meets, axis| {
            meets & (self.low[axis] <= other.high[axis]) & (other.low[axis] <= self.high[axis])
        })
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
