//! All the colliding pairs among many bodies.

use crate::collision::Body;

/// A body's box, sides included, entered in one band of the world.
struct Entry {
    band: i64,
    left: i64,
    right: i64,
    top: i64,
    bottom: i64,
    index: usize,
}

/// The indices of every two bodies that [hit](Body::hits), each pair and the list in rising order.
///
/// The world is cut into bands about two bodies high, and each band is swept from left to right.
/// So the time grows with the number of bodies and of near pairs, however large the world is.
///
/// ```
/// # use retroblit::{Outline, Point, colliding_pairs};
/// let square = Outline::new([(0, 0), (10, 0), (10, 10), (0, 10)])?;
/// let bodies = [0, 500, 5].map(|x| square.at(Point::new(x, 0)));
/// assert_eq!(colliding_pairs(&bodies), [[0, 2]]);
/// # anyhow::Ok(())
/// ```
pub fn colliding_pairs(bodies: &[Body]) -> Vec<[usize; 2]> {
    let total_height: i64 =
        bodies.iter().map(|body| i64::from(body.outline.bounds().height())).sum();
    let band_height = 2 * total_height / bodies.len().max(1) as i64 + 1;

    let mut entries = Vec::with_capacity(2 * bodies.len());
    for (index, body) in bodies.iter().enumerate() {
        let bounds = body.outline.bounds();
        let [left, right] =
            [bounds.left, bounds.right].map(|x| i64::from(x) + i64::from(body.position.x));
        let [top, bottom] =
            [bounds.top, bounds.bottom].map(|y| i64::from(y) + i64::from(body.position.y));
        let bands = top.div_euclid(band_height)..=bottom.div_euclid(band_height);
        entries.extend(bands.map(|band| Entry { band, left, right, top, bottom, index }));
    }
    entries.sort_unstable_by_key(|entry| (entry.band, entry.left));

    let mut pairs = Vec::new();
    for (done, a) in entries.iter().enumerate() {
        for b in entries[done + 1..].iter().take_while(|b| b.band == a.band && b.left <= a.right) {
            // Two bodies may share several bands. Only the one where their overlap begins counts.
            let top = a.top.max(b.top);
            if top <= a.bottom.min(b.bottom)
                && top >= a.band * band_height
                && bodies[a.index].hits(bodies[b.index])
            {
                pairs.push([a.index.min(b.index), a.index.max(b.index)]);
            }
        }
    }
    pairs.sort_unstable();
    pairs
}
