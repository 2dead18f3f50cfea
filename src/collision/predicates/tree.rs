//! A bounding tree, eight wide, over things that come in order, such as the edges of a ring.
//!
//! Neighbours in a ring are neighbours in space, so runs of them make good nodes with no sorting.
//! Searches keep their own stack instead of recursing, because `dispatch!` brings wide vector
//! instructions only to code that is inlined into it.

use std::array::from_fn;
use std::ops::{ControlFlow, Range};

use fearless_simd::{Level, dispatch, i32x8, prelude::*};

use super::octagon::Octagon;

const WIDTH: usize = 8;
/// The largest outline has six levels of nodes, and a search may open those of two in turn.
const MAX_DEPTH: usize = 12;

/// A traversal holds the pairs of items that it has yet to look at as the bits of a `u64`. These
/// say how to read them. With `ONE_PER_ROW`, bit `n` pairs the first tree's child `n` with a fixed
/// item of the second. With `EIGHT_PER_ROW`, it pairs the first's child `n / 8` with the second's
/// `n % 8`. Each value is the shift that does that division.
const ONE_PER_ROW: u64 = 0;
const EIGHT_PER_ROW: u64 = 3;

/// The bounds of eight children, laid out so that one vector compares them all.
#[derive(Clone, Debug)]
#[repr(align(32))]
struct Node {
    low: [[i32; WIDTH]; 4],
    high: [[i32; WIDTH]; 4],
    first_child: u32,
}

impl Node {
    fn over(children: &[Octagon], first_child: usize) -> Self {
        let child = |lane: usize| children.get(lane).unwrap_or(&Octagon::EMPTY);
        Self {
            low: from_fn(|axis| from_fn(|lane| child(lane).low[axis])),
            high: from_fn(|axis| from_fn(|lane| child(lane).high[axis])),
            first_child: first_child as u32,
        }
    }
}

/// A leaf or a node, as a search meets it.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    /// The leaf's place in the order given, or `None` for a node.
    pub leaf: Option<usize>,
    pub bounds: &'a Octagon,
}

/// Items are numbered level by level: the leaves first and the root last.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub bounds: Octagon,
    leaves: usize,
    /// The numbers of each level's items, from the leaves up.
    levels: Vec<Range<usize>>,
    item_bounds: Vec<Octagon>,
    nodes: Vec<Node>,
}

impl Tree {
    /// `item_bounds` has the bounds of each leaf, and must not be empty.
    pub fn new(mut item_bounds: Vec<Octagon>) -> Self {
        let leaves = item_bounds.len();
        let mut nodes = Vec::new();
        let mut level = 0..leaves;
        let mut levels = vec![level.clone()];
        while level.len() > 1 {
            for first in level.clone().step_by(WIDTH) {
                let children = &item_bounds[first..level.end.min(first + WIDTH)];
                nodes.push(Node::over(children, first));
                item_bounds.push(children.iter().copied().fold(Octagon::EMPTY, Octagon::union));
            }
            level = level.end..item_bounds.len();
            levels.push(level.clone());
        }
        Self { bounds: item_bounds[level.start], leaves, levels, item_bounds, nodes }
    }

    /// Changes a leaf's bounds, and those of the nodes above it to match.
    pub fn replace(&mut self, leaf: usize, bounds: Octagon) {
        self.item_bounds[leaf] = bounds;
        let mut id = leaf;
        for level in &self.levels[..self.levels.len() - 1] {
            let lane = (id - level.start) % WIDTH;
            let parent = level.end + (id - level.start) / WIDTH;
            let node = &mut self.nodes[parent - self.leaves];
            for axis in 0..4 {
                node.low[axis][lane] = self.item_bounds[id].low[axis];
                node.high[axis][lane] = self.item_bounds[id].high[axis];
            }
            let siblings = &self.item_bounds[id - lane..level.end.min(id - lane + WIDTH)];
            self.item_bounds[parent] =
                siblings.iter().copied().fold(Octagon::EMPTY, Octagon::union);
            id = parent;
        }
        self.bounds = self.item_bounds[id];
    }

    #[inline(always)]
    pub fn root(&self) -> usize {
        self.item_bounds.len() - 1
    }

    #[inline(always)]
    pub fn item(&self, id: usize) -> Item<'_> {
        Item { leaf: (id < self.leaves).then_some(id), bounds: &self.item_bounds[id] }
    }

    #[inline(always)]
    fn node(&self, id: usize) -> &Node {
        &self.nodes[id - self.leaves]
    }

    /// The numbers of a node's children. A leaf stands for itself.
    pub fn children(&self, id: usize) -> Range<usize> {
        if id < self.leaves {
            return id..id + 1;
        }
        let first = self.node(id).first_child as usize;
        let level_end = self.levels.iter().map(|level| level.end).find(|&end| end > first);
        first..level_end.unwrap_or(first).min(first + WIDTH)
    }

    /// The first leaf, from number `from` on, whose bounds meet `query`.
    #[inline]
    pub fn first_meeting(&self, query: &Octagon, from: usize) -> Option<usize> {
        let top = self.levels.len() - 1;
        let mut level = if from == 0 { top } else { 0 };
        let mut index = from;
        while index < self.levels[level].len() {
            if self.item_bounds[self.levels[level].start + index].meets(query) {
                if level == 0 {
                    return Some(index);
                }
                level -= 1;
                index *= WIDTH;
            } else {
                index += 1;
                // After a node's last child comes the next node.
                while index.is_multiple_of(WIDTH) && level < top {
                    level += 1;
                    index /= WIDTH;
                }
            }
        }
        None
    }

    /// Visits, in order, the leaves whose bounds meet `query`, until `visit` breaks.
    pub fn search(
        &self,
        query: &Octagon,
        visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.search_where(query, |_| true, visit)
    }

    /// Like `search`, and also leaves out any leaf or branch that fails `keep`.
    #[inline]
    pub fn search_where(
        &self,
        query: &Octagon,
        keep: impl Fn(Item) -> bool,
        mut visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if !self.bounds.meets(query) {
            return ControlFlow::Continue(());
        }
        dispatch!(Level::new(), simd => {
            let mut stack = Stack::default();
            let mut traversal = Traversal::new(0, self.root(), &mut stack);
            while let Some((_, id)) = traversal.next() {
                match self.item(id) {
                    item if !keep(item) => {}
                    Item { leaf: Some(leaf), .. } => visit(leaf)?,
                    _ => {
                        let node = self.node(id);
                        let children = Lanes::load(simd, node).meeting(query);
                        traversal.enter(0, node.first_child, children, EIGHT_PER_ROW);
                    }
                }
            }
            ControlFlow::Continue(())
        })
    }
}

/// A search through two trees at once for the pairs of leaves that are near each other.
pub(crate) trait PairSearch {
    /// Where the first tree's origin may be, in the second's coordinates.
    fn offsets(&self) -> Octagon;

    /// A further test of two items whose bounds meet. Saying yes is always safe.
    fn may_meet(&self, a: Item, b: Item) -> bool;

    fn visit(&mut self, leaf_a: usize, leaf_b: usize) -> ControlFlow<()>;
}

/// Runs a search. The caller must have checked that the two trees' own bounds meet.
#[inline]
pub(crate) fn search_pairs([a, b]: [&Tree; 2], search: &mut impl PairSearch) -> ControlFlow<()> {
    dispatch!(Level::new(), simd => search_pairs_on(simd, a, b, search))
}

/// Opens both nodes if they are alike in size, and otherwise only the larger until they are.
#[inline(always)]
fn search_pairs_on<S: Simd>(
    simd: S,
    a: &Tree,
    b: &Tree,
    search: &mut impl PairSearch,
) -> ControlFlow<()> {
    let mut stack = Stack::default();
    let mut traversal = Traversal::new(a.root(), b.root(), &mut stack);
    while let Some((i, j)) = traversal.next() {
        if i < a.leaves && j < b.leaves {
            search.visit(i, j)?;
            continue;
        }
        let first = a.item(i);
        let second = b.item(j);
        let offsets = search.offsets();
        if !search.may_meet(first, second) {
            continue;
        }
        let is_held = |item: Item, other: Item| {
            item.leaf.is_some()
                || other.leaf.is_none() && item.bounds.girth() < other.bounds.girth() / 4
        };
        if is_held(second, first) {
            let lanes = Lanes::load(simd, a.node(i)).moved(&offsets).meeting(second.bounds);
            traversal.enter(a.node(i).first_child, j as u32, lanes, ONE_PER_ROW);
            continue;
        }
        let children = Lanes::load(simd, b.node(j)).moved(&offsets.reversed());
        if is_held(first, second) {
            traversal.enter(
                i as u32,
                b.node(j).first_child,
                children.meeting(first.bounds),
                EIGHT_PER_ROW,
            );
        } else {
            let node = a.node(i);
            let mut pairs = 0;
            let [first_a, first_b] = [node.first_child, b.node(j).first_child];
            let are_leaves = (first_a as usize) < a.leaves && (first_b as usize) < b.leaves;
            for lane in set_bits(Lanes::load(simd, node).moved(&offsets).meeting(second.bounds)) {
                let child = Octagon {
                    low: from_fn(|axis| node.low[axis][lane]),
                    high: from_fn(|axis| node.high[axis][lane]),
                };
                pairs |= children.meeting(&child) << (WIDTH * lane);
            }
            if are_leaves {
                for bit in set_bits(pairs) {
                    search.visit(first_a as usize + bit / WIDTH, first_b as usize + bit % WIDTH)?;
                }
            } else {
                traversal.enter(first_a, first_b, pairs, EIGHT_PER_ROW);
            }
        }
    }
    ControlFlow::Continue(())
}

#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// A node's children, in vector registers.
#[derive(Clone, Copy)]
struct Lanes<S: Simd> {
    low: [i32x8<S>; 4],
    high: [i32x8<S>; 4],
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    fn load(simd: S, node: &Node) -> Self {
        let mut lanes = Self { low: [i32x8::splat(simd, 0); 4], high: [i32x8::splat(simd, 0); 4] };
        for axis in 0..4 {
            lanes.low[axis] = i32x8::load_array(simd, node.low[axis]);
            lanes.high[axis] = i32x8::load_array(simd, node.high[axis]);
        }
        lanes
    }

    #[inline(always)]
    fn moved(mut self, offsets: &Octagon) -> Self {
        for axis in 0..4 {
            self.low[axis] += offsets.low[axis];
            self.high[axis] += offsets.high[axis];
        }
        self
    }

    /// A bit for each child that meets `query`. A gap on any axis is a negative difference.
    #[inline(always)]
    fn meeting(&self, query: &Octagon) -> u64 {
        let simd = self.low[0].token();
        let mut signs = i32x8::splat(simd, 0);
        for axis in 0..4 {
            signs |= (i32x8::splat(simd, query.high[axis]) - self.low[axis])
                | (self.high[axis] - query.low[axis]);
        }
        signs.simd_lt(0).to_bitmask() ^ 0xFF
    }
}

/// The traversal's saved states. They are apart from `Traversal` so that its own fields stay in
/// registers.
#[derive(Default)]
#[repr(align(64))]
struct Stack([[u64; 2]; MAX_DEPTH]);

/// A depth-first traversal over pairs of items that allocates nothing.
struct Traversal<'a> {
    /// The pairs still to be looked at. Bit `n` stands for `a + (n >> shift)` with `b` plus the
    /// rest of `n`.
    bits: u64,
    /// `a`, `b` and `shift`, from bits 0, 30 and 60.
    packed: u64,
    stack: &'a mut Stack,
    depth: usize,
}

impl<'a> Traversal<'a> {
    #[inline(always)]
    fn new(a: usize, b: usize, stack: &'a mut Stack) -> Self {
        Self { bits: 1, packed: a as u64 | (b as u64) << 30, stack, depth: 0 }
    }

    #[inline(always)]
    fn enter(&mut self, a: u32, b: u32, bits: u64, shift: u64) {
        self.stack.0[self.depth] = [self.bits, self.packed];
        self.depth += usize::from(self.bits != 0);
        self.bits = bits;
        self.packed = u64::from(a) | u64::from(b) << 30 | shift << 60;
    }

    #[inline(always)]
    fn next(&mut self) -> Option<(usize, usize)> {
        if self.bits == 0 {
            self.depth = self.depth.checked_sub(1)?;
            [self.bits, self.packed] = self.stack.0[self.depth];
        }
        let bit = self.bits.trailing_zeros() as usize;
        let shift = self.packed >> 60;
        let [a, b] = [self.packed, self.packed >> 30].map(|field| field as usize % (1 << 30));
        self.bits &= self.bits - 1;
        Some((a + (bit >> shift), b + bit % (1 << shift)))
    }
}
