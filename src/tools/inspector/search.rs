//! Looking for a place where the routine is wrong, or would stop.

use crate::{Body, Point, Rect, classic};

/// Positions times points tried for one key press: about a second's work.
const WORK: u64 = 60_000_000;

pub enum Found {
    At(Point),
    /// Every position was tried.
    Nowhere,
    /// None of this many, of which the last was this one.
    NotYet(u64, Point),
}

/// The next position of `a`, row by row as `compare` lists them, and round again.
pub fn next_trouble([a, b]: [Body; 2], backwards: bool) -> Found {
    // The nudge and the grown boxes reach two pixels beyond an outline.
    let own = a.outline.bounds().grown(2);
    let other = b.bounds().grown(2);
    let least = other.top_left() - Point::new(own.right, own.bottom);
    let most = Point::new(other.right, other.bottom) - own.top_left() + Point::new(1, 1);
    let area = Rect::new(least.x, least.y, most.x, most.y);
    let width = area.width().max(1) as u64;
    let count = width * area.height().max(1) as u64;

    let offset = a.position - least;
    let first = match (area.contains(a.position), backwards) {
        (true, _) => offset.y as u64 * width + offset.x as u64,
        (false, true) => 0,
        (false, false) => count - 1,
    };
    let place = |steps: u64| {
        let index = if backwards { first + count - steps } else { first + steps } % count;
        least + Point::new((index % width) as i32, (index / width) as i32)
    };
    let points = (a.outline.point_count() + b.outline.point_count()) as u64;
    let tries = count.min(WORK / points);
    match (1..=tries).map(place).find(|&at| is_trouble(a.outline.at(at), b)) {
        Some(at) => Found::At(at),
        None if tries == count => Found::Nowhere,
        None => Found::NotYet(tries, place(tries)),
    }
}

fn is_trouble(a: Body, b: Body) -> bool {
    let mut would_stop = false;
    let is_hit = classic::check(a, b, |probe| would_stop |= probe.faults().next().is_some());
    would_stop || is_hit != a.hits(b)
}
