//! The four methods at every relative position, scored against pixel-perfect, and the picture.

use anyhow::Result;
use retroblit::{
    BoundingCircle, Color, Font, Format, Mask, Picture, Point, Rect, Size, Surface, Vec2, Xrgb8888,
    classic,
};

use super::ship::Ship;
use super::ui::{self, Column};

/// The most pixels across one method's map.
const MAP_SIDE: i32 = 540;
const PANEL_WIDTH: i32 = 330;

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

    fn heading(self) -> &'static str {
        [
            "Pixel-perfect: the yardstick",
            "Bounding circles",
            "Classic: the tutorial's routine",
            "Exact outlines",
        ][self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Answer {
    hit: bool,
    fault: bool,
}

/// Where one pixel of a map stands for many positions, the greatest shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    BothClear,
    BothHit,
    FalseHit,
    Miss,
}

impl Mark {
    fn color(self) -> Color {
        Color::hex([0x000000, 0x384C68, 0xFFC830, 0xFF40A0][self as usize])
    }
}

const FAULT: Color = Color::WHITE;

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

pub struct Comparison<'a, F: Format> {
    ships: &'a [Ship<F>; 2],
    masks: [Mask; 2],
    circles: [Option<BoundingCircle>; 2],
    /// The offsets of ship 1 from ship 2 at which any method could find a hit, and a rim.
    pub offsets: Rect,
    /// Positions to a cell of a map, each way.
    step: i32,
    cells: Size,
    pub scores: [Score; 4],
}

impl<'a, F: Format> Comparison<'a, F> {
    pub fn new(ships: &'a [Ship<F>; 2]) -> Self {
        let masks = ships.each_ref().map(|ship| Mask::from(&ship.sprite));
        let circles = masks.each_ref().map(BoundingCircle::around);
        let [a, b] = [0, 1].map(|side| {
            let BoundingCircle { center, radius } = circles[side].unwrap_or_default();
            ui::square(center.round(), radius.ceil() as i32 + 1)
                .union(ships[side].outline.bounds().grown(2))
        });
        let offsets = Rect::new(
            b.left - a.right,
            b.top - a.bottom,
            b.right - a.left + 1,
            b.bottom - a.top + 1,
        );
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
        }
    }

    pub fn positions(&self) -> u64 {
        self.offsets.size().width as u64 * self.offsets.size().height as u64
    }

    /// One method's answers along a row of offsets. Nothing else is done here, so it can be timed.
    pub fn try_row(&self, contender: Contender, y: i32) -> Vec<Answer> {
        let [a, b] = self.ships;
        let plain = |hit| Answer { hit, fault: false };
        let answer = |at: Point| match (contender, &self.circles) {
            (Contender::Pixel, _) => plain(self.masks[0].hits(at, &self.masks[1], b.position)),
            (Contender::Circle, [Some(first), Some(second)]) => {
                plain(first.hits(at, second, b.position))
            }
            (Contender::Circle, _) => plain(false),
            (Contender::Classic, _) => {
                let mut fault = false;
                let hit = classic::check(a.outline.at(at), b.body(), |probe| {
                    fault |= probe.faults().next().is_some()
                });
                Answer { hit, fault }
            }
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
                let mark = match (answer.hit, truth.hit) {
                    (false, false) => Mark::BothClear,
                    (true, true) => Mark::BothHit,
                    (true, false) => Mark::FalseHit,
                    (false, true) => Mark::Miss,
                };
                score.hits += u64::from(answer.hit);
                score.false_hits += u64::from(mark == Mark::FalseHit);
                score.misses += u64::from(mark == Mark::Miss);
                score.faults += u64::from(answer.fault);
                let cell = &mut score.map[first_cell + column / self.step as usize];
                *cell = (cell.0.max(mark), cell.1 || answer.fault);
            }
        }
    }

    pub fn picture(&self) -> Result<Picture> {
        let zoom = MAP_SIDE / self.cells.width.max(self.cells.height);
        let map = Size::new(self.cells.width * zoom, self.cells.height * zoom);
        let panel = Size::new(map.width.max(PANEL_WIDTH) + 2 * ui::PADDING + 8, map.height + 96);
        let header = 44;
        let mut surface = Surface::<Xrgb8888>::new(Size::new(
            2 * panel.width + 8,
            2 * panel.height + header + 4,
        ))?;
        let title = format!("Four collision methods at {} positions", self.positions());
        surface.text(Point::new(10, 6), &title, Font::System, Color::WHITE);
        let key = "Each point is a place for the middle of ship 1. Ship 2 is drawn where it rests.";
        surface.text(Point::new(10, 25), key, Font::Regular, ui::FAINT);

        let frames = Rect::new(4, header, surface.size().width, surface.size().height).cells(panel);
        for ((contender, score), frame) in Contender::ALL.into_iter().zip(&self.scores).zip(frames)
        {
            let mut column = Column::panel(&mut surface, frame.grown(-4), contender.heading());
            let area = Rect::at(column.area.top_left(), map);
            for at in Rect::from(map).points() {
                column.surface.plot(area.top_left() + at, self.map_color(score, at, zoom));
            }
            column.skip(map.height + 6);
            column.swatch(
                Mark::BothHit.color(),
                &format!("{} true hits", score.hits - score.false_hits),
            );
            if contender != Contender::Pixel {
                column.swatch(Mark::FalseHit.color(), &format!("{} false hits", score.false_hits));
                column.swatch(Mark::Miss.color(), &format!("{} misses", score.misses));
            }
            if contender == Contender::Classic {
                column.swatch(
                    FAULT,
                    &format!("{} where VB would have stopped (dotted)", score.faults),
                );
            }
        }
        Ok(Picture::from(&surface))
    }

    fn map_color(&self, score: &Score, at: Point, zoom: i32) -> Color {
        let (mark, has_fault) = score.map[(at.y / zoom * self.cells.width + at.x / zoom) as usize];
        let offset = self.offsets.top_left()
            + (Vec2::from(at) * (f64::from(self.step) / f64::from(zoom))).round();
        let ship =
            self.ships[1].sprite.get(offset + Rect::from(self.ships[0].sprite.size()).center());
        match ship {
            _ if has_fault
                && (zoom == 1 && (at.x + at.y) % 2 == 0 || at.x % 2 == 0 && at.y % 2 == 0) =>
            {
                FAULT
            }
            Some(color) if mark <= Mark::BothHit => mark.color().mix(color, 150),
            _ => mark.color(),
        }
    }
}
