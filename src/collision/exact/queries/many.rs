//! All the colliding pairs among many bodies.

use crate::collision::Body;
use crate::collision::predicates::Point64;

/// A body's box, sides included, entered in one band of the world.
struct Entry {
    band: i64,
    left: i64,
    right: i64,
    top: i64,
    bottom: i64,
    index: usize,
}

impl Entry {
    fn order(&self) -> (i64, i64) {
        (self.band, self.left)
    }

    /// Those of the `later` entries whose boxes meet this one's.
    fn neighbours<'a>(
        &self,
        later: &'a [Self],
        band_height: i64,
    ) -> impl Iterator<Item = &'a Self> {
        let beside =
            later.iter().take_while(|other| other.band == self.band && other.left <= self.right);
        beside.filter(move |other| {
            // Two bodies may share several bands. Only the one where their overlap begins counts.
            let top = self.top.max(other.top);
            top <= self.bottom.min(other.bottom) && top >= self.band * band_height
        })
    }
}

fn band_height<'a>(bodies: impl Iterator<Item = &'a Body<'a>> + Clone) -> i64 {
    let total: i64 = bodies.clone().map(|body| i64::from(body.outline.bounds().height())).sum();
    2 * total / bodies.count().max(1) as i64 + 1
}

/// An entry for each body in each band that it reaches, sorted by band and then from left to right.
fn entries(bodies: &[Body], band_height: i64) -> Vec<Entry> {
    let mut entries = Vec::with_capacity(2 * bodies.len());
    for (index, body) in bodies.iter().enumerate() {
        let [Point64 { x: left, y: top }, Point64 { x: right, y: bottom }] = body.corners();
        let bands = top.div_euclid(band_height)..=bottom.div_euclid(band_height);
        entries.extend(bands.map(|band| Entry { band, left, right, top, bottom, index }));
    }
    entries.sort_unstable_by_key(Entry::order);
    entries
}

/// The indices of every two bodies that [hit](Body::hits). Each pair has its lower index first, and
/// the list is sorted.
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
    let height = band_height(bodies.iter());
    let entries = entries(bodies, height);
    let mut pairs = Vec::new();
    for (done, a) in entries.iter().enumerate() {
        for b in a.neighbours(&entries[done + 1..], height) {
            if bodies[a.index].hits(bodies[b.index]) {
                pairs.push([a.index.min(b.index), a.index.max(b.index)]);
            }
        }
    }
    pairs.sort_unstable();
    pairs
}

/// Like [`colliding_pairs`], between two groups such as bullets and rocks. Each pair is an index
/// into `first` and one into `second`. Hits within a group cost nothing.
///
/// ```
/// # use retroblit::{Outline, Point, Rect, colliding_pairs_between};
/// let square = Outline::from_rect(Rect::new(0, 0, 10, 10))?;
/// let heroes = [0, 1].map(|x| square.at(Point::new(x, 0)));
/// let coins = [500, 11].map(|x| square.at(Point::new(x, 0)));
/// assert_eq!(colliding_pairs_between(&heroes, &coins), [[1, 1]]);
/// # anyhow::Ok(())
/// ```
pub fn colliding_pairs_between(first: &[Body], second: &[Body]) -> Vec<[usize; 2]> {
    let height = band_height(first.iter().chain(second));
    let firsts = entries(first, height);
    let seconds = entries(second, height);
    // Each pair is found from whichever of the two starts further left.
    let mut pairs = Vec::new();
    for a in &firsts {
        let later = &seconds[seconds.partition_point(|b| b.order() < a.order())..];
        pairs.extend(
            a.neighbours(later, height)
                .map(|b| [a.index, b.index])
                .filter(|&[a, b]| first[a].hits(second[b])),
        );
    }
    for b in &seconds {
        let later = &firsts[firsts.partition_point(|a| a.order() <= b.order())..];
        pairs.extend(
            b.neighbours(later, height)
                .map(|a| [a.index, b.index])
                .filter(|&[a, b]| first[a].hits(second[b])),
        );
    }
    pairs.sort_unstable();
    pairs
}
