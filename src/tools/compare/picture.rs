//! A map of each method's answers, on axes that give `--at1`.

use anyhow::Result;

use super::{Comparison, Contender, Disagreements, MAP_SIDE, Mark, Score};
use crate::tools::ui::{self, Column};
use crate::{Color, Font, Picture, Point, Rect, Size, Surface, Vec2};

const PANEL_WIDTH: i32 = 380;
const HEADER: i32 = 44;
/// Room for the axes' numbers, left of a map and below it.
const AXES: Size = Size::new(40, 18);
/// The least room between two of those numbers.
const TICK_GAP: i32 = 70;
const FAULT: Color = Color::WHITE;
const DISAGREEMENT: Color = Color::hex(0x30F0F0);
/// More than this many are shown by their colour alone.
const MOST_RINGS: usize = 200;

impl Contender {
    fn heading(self) -> &'static str {
        match self {
            Self::Pixel => "Pixel-perfect: the yardstick",
            Self::Circle => "Bounding circles",
            Self::Classic => "Classic: the tutorial's routine",
            Self::Exact => "Exact outlines",
        }
    }
}

impl Mark {
    fn color(self) -> Color {
        match self {
            Self::BothClear => Color::BLACK,
            Self::BothHit => Color::hex(0x384C68),
            Self::FalseHit => Color::hex(0xFFC830),
            Self::Miss => Color::hex(0xFF40A0),
            Self::Disagreement => DISAGREEMENT,
        }
    }
}

impl Comparison<'_> {
    fn zoom(&self) -> i32 {
        MAP_SIDE / self.cells.width.max(self.cells.height)
    }

    pub fn picture(&self) -> Result<Picture> {
        let map = self.cells * self.zoom();
        let width = (map.width + AXES.width).max(PANEL_WIDTH) + 2 * ui::PADDING + 8;
        let panel = Size::new(width, map.height + AXES.height + 110);
        let mut surface: Surface =
            Surface::new(Size::new(2 * width + 8, 2 * panel.height + HEADER + 4))?;
        let title = format!("Four collision methods at {} positions", self.positions());
        surface.text(Point::new(10, 6), &title, Font::System, Color::WHITE);
        let key = "Each point is a place for ship 1's middle. The axes give its --at1.";
        surface.text(Point::new(10, 25), key, Font::Regular, ui::FAINT);

        let frames = Rect { left: 4, top: HEADER, ..surface.rect() }.cells(panel);
        for ((contender, score), frame) in Contender::ALL.into_iter().zip(&self.scores).zip(frames)
        {
            let mut column = Column::panel(&mut surface, frame.grown(-4), contender.heading());
            let area = Rect::at(column.area.top_left() + Point::new(AXES.width, 0), map);
            column.surface.fill(area, |at: Point, _| self.map_color(score, at - area.top_left()));
            self.draw_rings(column.surface, score, area);
            self.draw_axes(column.surface, area);
            column.skip(map.height + AXES.height + 4);
            self.draw_legend(&mut column, contender, score);
        }
        Ok(Picture::from(&surface))
    }

    fn map_color(&self, score: &Score, at: Point) -> Color {
        let zoom = self.zoom();
        let (mark, has_fault) = score.map[(at.y / zoom * self.cells.width + at.x / zoom) as usize];
        let is_dotted =
            if zoom == 1 { (at.x + at.y) % 2 == 0 } else { at.x % 2 == 0 && at.y % 2 == 0 };
        if has_fault && is_dotted {
            return FAULT;
        }
        let offset = self.offsets.top_left()
            + (Vec2::from(at) * (f64::from(self.step) / f64::from(zoom))).round();
        let middle = Rect::from(self.ships[0].sprite.size()).center();
        match self.ships[1].sprite.get(offset + middle) {
            Some(color) if mark <= Mark::BothHit => mark.color().mix(color, 150),
            _ => mark.color(),
        }
    }

    /// A lone disagreement is one pixel, and easily overlooked.
    fn draw_rings(&self, surface: &mut Surface, score: &Score, area: Rect) {
        let cells = Rect::from(self.cells).points().zip(&score.map);
        let marked: Vec<_> = cells.filter(|(_, cell)| cell.0 == Mark::Disagreement).collect();
        if marked.len() <= MOST_RINGS {
            for (cell, _) in marked {
                let square =
                    Rect::at(area.top_left() + cell * self.zoom(), Size::new(1, 1) * self.zoom());
                surface.circle(square.center(), 4 + self.zoom() / 2, DISAGREEMENT);
            }
        }
    }

    fn draw_axes(&self, surface: &mut Surface, area: Rect) {
        surface.rectangle(area.grown(1), ui::BORDER);
        let places = self.offsets.moved(self.ships[1].position);
        let pixels = |distance: i32| distance * self.zoom() / self.step + self.zoom() / 2;
        let mut spacings = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000].into_iter();
        let spacing = spacings.find(|&spacing| pixels(spacing) >= TICK_GAP).unwrap_or(10_000);
        for x in (places.left..places.right).filter(|x| x % spacing == 0) {
            let at = Point::new(area.left + pixels(x - places.left), area.bottom);
            surface.line(at, at + Point::new(0, 3), ui::FAINT);
            let text = x.to_string();
            let corner = ui::label_rect(at + Point::new(0, 11), &text).top_left();
            surface.text(corner, &text, Font::Small, ui::FAINT);
        }
        for y in (places.top..places.bottom).filter(|y| y % spacing == 0) {
            let at = Point::new(area.left - 1, area.top + pixels(y - places.top));
            surface.line(at, at - Point::new(3, 0), ui::FAINT);
            let text = y.to_string();
            let corner = at - Point::new(Font::Small.measure(&text).width + 4, 5);
            surface.text(corner, &text, Font::Small, ui::FAINT);
        }
    }

    fn draw_legend(&self, column: &mut Column, contender: Contender, score: &Score) {
        column
            .swatch(Mark::BothHit.color(), &format!("{} true hits", score.hits - score.false_hits));
        if contender != Contender::Pixel {
            column.swatch(Mark::FalseHit.color(), &format!("{} false hits", score.false_hits));
            column.swatch(Mark::Miss.color(), &format!("{} misses", score.misses));
        }
        if contender == Contender::Classic {
            let Disagreements { count, from_rounding, .. } = self.disagreements;
            let text =
                format!("{count} differ from exact ({from_rounding} depend on VB6's rounding)");
            column.swatch(DISAGREEMENT, &text);
            column
                .swatch(FAULT, &format!("{} where VB6 would have stopped (dotted)", score.faults));
        }
        if contender == Contender::Exact {
            column.text("These errors are the outlines' own.", ui::FAINT);
        }
    }
}
