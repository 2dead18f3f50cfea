//! The four methods at every relative position, scored against pixel-perfect.

mod picture;

use super::disagreement::{self, Answer, Cause};
use super::ships::Ship;
use super::ui;
use crate::{BoundingCircle, Mask, Point, Rect, Size};

/// The most pixels across one method's map.
const MAP_SIDE: i32 = 540;
const MOST_LISTED: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Contender {
    Pixel,
    Circle,
    Classic,
    Exact,
}

impl Contender {
    /// The yardstick comes first.
    pub const ALL: [Self; 4] = [Self::Pixel, Self::Circle, Self::Classic, Self::Exact];

    pub fn name(self) -> &'static str {
        ["pixel", "circle", "classic", "exact"][self as usize]
    }
}

/// Where one pixel of a map stands for many positions, the greatest shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    BothClear,
    BothHit,
    FalseHit,
    Miss,
    /// Classic's answer is not exact's, whatever the pixels say.
    Disagreement,
}

/// Where classic and exact differ. These are the routine's errors, and not the outlines'.
#[derive(Default)]
pub struct Disagreements {
    pub count: u64,
    /// How many of them depend on how VB6 rounded.
    pub from_rounding: u64,
    /// Positions of ship 1, row by row.
    pub first: Vec<Point>,
}

#[derive(Clone, Default)]
pub struct Score {
    pub hits: u64,
    pub false_hits: u64,
    pub misses: u64,
    /// Positions at which VB would have stopped.
    pub faults: u64,
    /// Each cell's mark, and whether it has a fault.
    map: Vec<(Mark, bool)>,
}

pub struct Comparison<'a> {
    ships: &'a [Ship; 2],
    masks: [Mask; 2],
    circles: [Option<BoundingCircle>; 2],
    /// The offsets of ship 1 from ship 2 at which any method could find a hit, and a rim.
    pub offsets: Rect,
    /// Positions to a cell of a map, each way.
    step: i32,
    cells: Size,
    pub scores: [Score; 4],
    pub disagreements: Disagreements,
}

impl<'a> Comparison<'a> {
    pub fn new(ships: &'a [Ship; 2]) -> Self {
        let masks = ships.each_ref().map(|ship| Mask::from(&ship.sprite));
        let circles = masks.each_ref().map(BoundingCircle::around);
        let [a, b] = [0, 1].map(|side| {
            let BoundingCircle { center, radius } = circles[side].unwrap_or_default();
            ui::square(center.round(), radius.ceil() as i32 + 1)
                .union(ships[side].outline.bounds().grown(2))
        });
        let offsets = disagreement::moves_that_meet(a, b);
        let Size { width, height } = offsets.size();
        let step = (width.max(height) - 1) / MAP_SIDE + 1;
        let cells = Size::new((width - 1) / step + 1, (height - 1) / step + 1);
        let score = Score {
            map: vec![(Mark::BothClear, false); (cells.width * cells.height) as usize],
            ..Score::default()
        };
        Self {
            ships,
            masks,
            circles,
            offsets,
            step,
            cells,
            scores: std::array::from_fn(|_| score.clone()),
            disagreements: Disagreements::default(),
        }
    }

    pub fn positions(&self) -> u64 {
        self.offsets.width() as u64 * self.offsets.height() as u64
    }

    /// One method's answers along a row of offsets. Nothing else is done here, so it can be timed.
    pub fn try_row(&self, contender: Contender, y: i32) -> Vec<Answer> {
        let [a, b] = self.ships;
        let plain = |is_hit| Answer { is_hit, fault: None };
        let answer = |at: Point| match (contender, &self.circles) {
            (Contender::Pixel, _) => plain(self.masks[0].hits(at, &self.masks[1], b.position)),
            (Contender::Circle, [Some(own), Some(other)]) => plain(own.hits(at, other, b.position)),
            (Contender::Circle, _) => plain(false),
            (Contender::Classic, _) => disagreement::classic_answer(a.outline.at(at), b.body()),
            (Contender::Exact, _) => plain(a.outline.at(at).hits(b.body())),
        };
        (self.offsets.left..self.offsets.right)
            .map(|x| answer(b.position + Point::new(x, y)))
            .collect()
    }

    /// Takes a row's answers, in the order of `Contender::ALL`.
    pub fn score_row(&mut self, y: i32, answers: &[Vec<Answer>; 4]) {
        let first_cell = ((y - self.offsets.top) / self.step * self.cells.width) as usize;
        for (score, row) in self.scores.iter_mut().zip(answers) {
            for (column, (answer, truth)) in row.iter().zip(&answers[0]).enumerate() {
                let mark = match (answer.is_hit, truth.is_hit) {
                    (false, false) => Mark::BothClear,
                    (true, true) => Mark::BothHit,
                    (true, false) => Mark::FalseHit,
                    (false, true) => Mark::Miss,
                };
                score.hits += u64::from(answer.is_hit);
                score.false_hits += u64::from(mark == Mark::FalseHit);
                score.misses += u64::from(mark == Mark::Miss);
                score.faults += u64::from(answer.fault.is_some());
                let cell = &mut score.map[first_cell + column / self.step as usize];
                *cell = (cell.0.max(mark), cell.1 || answer.fault.is_some());
            }
        }
        let [_, _, classic, exact] = answers;
        let differs = |&column: &usize| classic[column].is_hit != exact[column].is_hit;
        for column in (0..exact.len()).filter(differs) {
            let [a, b] = self.ships;
            let at = b.position + Point::new(self.offsets.left + column as i32, y);
            let cause = disagreement::find([a.outline.at(at), b.body()]);
            self.disagreements.count += 1;
            self.disagreements.from_rounding +=
                u64::from(matches!(cause, Some(Cause::Rounding(_))));
            if self.disagreements.first.len() < MOST_LISTED {
                self.disagreements.first.push(at);
            }
            let map = &mut self.scores[Contender::Classic as usize].map;
            map[first_cell + column / self.step as usize].0 = Mark::Disagreement;
        }
    }
}
