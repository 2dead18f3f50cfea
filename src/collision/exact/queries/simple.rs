//! Finding out whether an outline is simple: no edge touches any but its two neighbours.
//!
//! Most outlines are simple, and queries between two simple ones can use wedges in place of
//! corners. The answer is worked out on first use, so a game that calls only `hits` never pays.

use std::ops::ControlFlow;

use super::corner::Corner;
use crate::collision::Outline;
use crate::collision::predicates::{Octagon, Point64, Segment64, SidedEdge, Wedge};

/// Long spikes can bring every edge near every other. If the average edge is near more edges than
/// this, we stop looking and treat the outline as not simple. That costs only speed.
const NEAR_EDGES: usize = 64;

impl Outline {
    /// The edges by their numbers, if the outline is simple.
    #[inline]
    pub(crate) fn sided_edges(&self) -> Option<&[SidedEdge]> {
        self.sided_edges.get_or_init(|| self.is_simple().then(|| self.find_sides())).as_deref()
    }

    /// Whether no other edge touches this one between its ends.
    pub(crate) fn is_lone(&self, edge: Segment64) -> bool {
        let mut clashes = 0;
        let _ = self.edge_tree.search(&Octagon::of([edge.from, edge.to]), |index| {
            let other = self.edges[index].segment();
            clashes += usize::from(edge.meets(other) && edge.clashes(other));
            // It clashes with itself.
            if clashes > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        clashes == 1
    }

    fn is_simple(&self) -> bool {
        let mut allowance = NEAR_EDGES * self.edges.len();
        let is_tidy = |edge: Segment64| {
            let mut met = 0;
            let mut doubles_back = false;
            let search = self.edge_tree.search(&Octagon::of([edge.from, edge.to]), |index| {
                let other = self.edges[index].segment();
                met += usize::from(edge.meets(other));
                doubles_back |= other.from == edge.to
                    && edge.direction().cross(other.direction()) == 0
                    && edge.direction().dot(other.direction()) <= 0;
                allowance = allowance.saturating_sub(1);
                if allowance == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            // It meets itself and its two neighbours.
            search.is_continue() && met == 3 && !doubles_back
        };
        self.edges.iter().map(|edge| edge.segment()).all(is_tidy)
    }

    fn find_sides(&self) -> Vec<SidedEdge> {
        let mut edges = Vec::with_capacity(self.edges.len());
        for ring in self.rings() {
            let point = |n: usize| Point64::from(ring[n % ring.len()]);
            let [_, has_inside_on_right] =
                Corner::at(self, point(0).into()).sides(point(1) - point(0));
            for n in 0..ring.len() {
                let ahead = point(n + 1) - point(n);
                let behind = point(n) - point(n + ring.len() - 1);
                edges.push(if has_inside_on_right {
                    SidedEdge { start: Wedge { leaving: ahead, arriving: behind }, along: ahead }
                } else {
                    SidedEdge { start: Wedge { leaving: -behind, arriving: -ahead }, along: -ahead }
                });
            }
        }
        edges
    }
}
