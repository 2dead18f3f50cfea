//! Looking for a place where the routine is wrong, or would stop.

use super::Inspector;
use crate::tools::disagreement::{classic_answer, moves_that_meet};
use crate::tools::ships::Ship;
use crate::{Body, Point};

/// Positions times points tried for one key press: about a second's work.
const WORK: u64 = 60_000_000;

impl Inspector {
    /// Moves ship 1 to the next position where the routine is wrong or would stop. The search goes
    /// row by row, as `compare` lists the positions, and round again. One that runs out of time
    /// leaves the ship where it got to, so that the next one goes on from there.
    pub(super) fn go_to_trouble(&mut self, ships: &mut [Ship; 2], backwards: bool) {
        let [a, b] = super::bodies(ships);
        // The nudge and the grown boxes reach two pixels beyond an outline.
        let area = moves_that_meet(a.outline.bounds().grown(2), b.bounds().grown(2));
        let width = area.width().max(1) as u64;
        let count = width * area.height().max(1) as u64;

        let offset = a.position - area.top_left();
        let first = match (area.contains(a.position), backwards) {
            (true, _) => offset.y as u64 * width + offset.x as u64,
            (false, true) => 0,
            (false, false) => count - 1,
        };
        let place = |steps: u64| {
            let index = if backwards { first + count - steps } else { first + steps } % count;
            area.top_left() + Point::new((index % width) as i32, (index / width) as i32)
        };
        let points = (a.outline.point_count() + b.outline.point_count()) as u64;
        let tries = count.min(WORK / points);
        let found = (1..=tries).map(place).find(|&at| is_trouble(a.outline.at(at), b));
        if found.is_none() && tries == count {
            self.notice = Some("Classic is right at every position, and never stops.".into());
            return;
        }
        let not_yet = format!("Classic is right at those {tries} positions. W tries more.");
        self.notice = found.is_none().then_some(not_yet);
        ships[0].position = found.unwrap_or(place(tries));
        self.choices.pair = None;
        self.choices.camera = None;
    }
}

fn is_trouble(a: Body, b: Body) -> bool {
    let answer = classic_answer(a, b);
    answer.fault.is_some() || answer.is_hit != a.hits(b)
}
