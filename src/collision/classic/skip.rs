//! Passing over far pairs of edges in bulk. It changes no answer, and keeps large outlines quick.

use super::overflow::Overflow;
use super::{Segment, segments};
use crate::collision::Body;
use crate::collision::predicates::Octagon;

/// In order, the edges of `b` that could give a dot or a fault with one edge of `a`.
#[inline(always)]
pub(super) fn edges_worth_trying(
    a: Body,
    edge_a: usize,
    b: Body,
    overflow: Option<Overflow>,
) -> impl Iterator<Item = usize> {
    // The routine compares boxes, so this must too: a tighter test would lose green dots.
    // The extra pixel covers the other edge's own growth and nudge.
    let reach = Segment::new(a.outline, edge_a).grown_box().grown(1);
    let near = Octagon::upright(reach.moved(a.position - b.position));

    // An overflow is reported even by a pair that is far apart, so nothing is skipped around it.
    let reports_overflow = overflow.is_some_and(|overflow| overflow.reported_at[0] == edge_a);
    let count = segments(b.outline).len();
    let mut from = 0;
    std::iter::from_fn(move || {
        let edge =
            if reports_overflow { from } else { b.outline.edge_tree.first_meeting(&near, from)? };
        from = edge + 1;
        (edge < count).then_some(edge)
    })
}
