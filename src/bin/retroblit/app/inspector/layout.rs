//! Where the panels go, so that they keep clear of the ships.

use retroblit::{Format, Point, Rect, Size, Vec2};

use crate::app::SCREEN;
use crate::app::ship::Ship;

/// The screen less the demo's two lines of text and a rim for the markers of far dots.
const ROOM: Rect = Rect::new(14, 42, SCREEN.width - 14, SCREEN.height - 14);
const GAP: i32 = 6;
/// Space around a ship for its edge numbers.
const LABELS: i32 = 18;

/// Where each panel is while no ship is in its way. They leave both starting places clear.
const HOMES: [Rect; 4] = [
    Rect::new(14, 232, 314, 410),
    Rect::new(14, 416, 314, 586),
    Rect::new(590, 42, 786, 290),
    Rect::new(284, 42, 584, 144),
];

pub struct Layout {
    pub pair: Rect,
    pub grid: Rect,
    pub magnifier: Rect,
    pub summary: Rect,
    /// Between the ships, where a hidden dot's marker is drawn back to.
    focus: Vec2,
}

impl Layout {
    pub fn clear_of<F: Format>(ships: &[Ship<F>; 2]) -> Self {
        let reach = |ship: &Ship<F>| {
            ship.rect().union(ship.outline.bounds().moved(ship.position).grown(LABELS))
        };
        let ships = ships.each_ref().map(|ship| reach(ship).intersection(SCREEN.into()));
        let homes = HOMES.map(|home| Some(home).filter(|&home| overlap(home, &ships) == 0));
        let mut best = arrange(homes, Point::ZERO, 0, &ships);
        // If the panels at home leave the others no room, pack all afresh, in several ways.
        let covered = |panels: &[Rect; 4]| {
            panels
                .iter()
                .map(|&panel| {
                    overlap(panel, &ships) + 9 * (overlap(panel, panels) - overlap(panel, &[panel]))
                })
                .sum::<i32>()
        };
        for way in 0..16 {
            if covered(&best) > 0 {
                let corner = Point::new(way % 2 * SCREEN.width, way / 2 % 2 * SCREEN.height);
                best = std::cmp::min_by_key(
                    best,
                    arrange([None; 4], corner, way as usize / 4, &ships),
                    covered,
                );
            }
        }
        let [pair, grid, magnifier, summary] = best;
        let focus = (Vec2::from(ships[0].center()) + ships[1].center().into()) * 0.5;
        Self { pair, grid, magnifier, summary, focus }
    }

    fn all(&self) -> [Rect; 4] {
        [self.pair, self.grid, self.magnifier, self.summary]
    }

    pub fn covers(&self, point: Point) -> bool {
        self.all().iter().any(|panel| panel.contains(point))
    }

    /// Where a dot's marker goes: on the dot, or if that is off screen or under a panel, at the
    /// last clear place on the way to it from the ships.
    pub fn marker_place(&self, dot: Vec2) -> Point {
        let is_clear = |at: Point, margin: i32| {
            Rect::from(SCREEN).grown(-margin).contains(at)
                && !self.all().iter().any(|panel| panel.grown(margin).contains(at))
        };
        if is_clear(dot.round(), 0) {
            return dot.round();
        }
        let way = dot - self.focus;
        let steps = (0..=way.length().min(1000.0) as i32)
            .rev()
            .map(|distance| (self.focus + way.unit() * distance.into()).round());
        steps.into_iter().find(|&at| is_clear(at, 7)).unwrap_or(self.focus.round())
    }
}

/// Finds a place for each panel that has none, starting with the one numbered `first`.
fn arrange(
    mut panels: [Option<Rect>; 4],
    corner: Point,
    first: usize,
    ships: &[Rect],
) -> [Rect; 4] {
    for index in (first..first + 4).map(|index| index % 4) {
        let placed: Vec<Rect> = panels.into_iter().flatten().collect();
        panels[index]
            .get_or_insert_with(|| best_place(HOMES[index].size(), corner, &placed, ships));
    }
    panels.map(Option::unwrap_or_default)
}

fn overlap(panel: Rect, others: &[Rect]) -> i32 {
    others
        .iter()
        .map(|&other| panel.intersection(other).size())
        .map(|size| size.width * size.height)
        .sum()
}

/// Places against the rim or another panel come first, since those do not follow a moving ship.
fn best_place(size: Size, corner: Point, panels: &[Rect], ships: &[Rect]) -> Rect {
    let beside = |rects: Vec<Rect>| {
        let mut xs = vec![ROOM.left, ROOM.right - size.width];
        let mut ys = vec![ROOM.top, ROOM.bottom - size.height];
        for rect in rects {
            xs.extend([rect.right + GAP, rect.left - GAP - size.width]);
            ys.extend([rect.bottom + GAP, rect.top - GAP - size.height]);
        }
        let mut places: Vec<Rect> = xs
            .iter()
            .flat_map(|&x| ys.iter().map(move |&y| Rect::at(Point::new(x, y), size)))
            .collect();
        places.sort_by_key(|place| ((place.left - corner.x).abs(), (place.top - corner.y).abs()));
        places
    };
    let places = [beside(panels.to_vec()), beside([panels, ships].concat())].concat();
    let fitting = places.into_iter().filter(|&place| ROOM.contains_rect(place));
    fitting.min_by_key(|&place| (overlap(place, panels), overlap(place, ships))).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use retroblit::{Color, Outline, Rgb565, Sprite, Surface};

    use super::*;

    #[test]
    fn no_panel_covers_a_ship_or_another_panel_wherever_the_ships_are() {
        let sprite =
            Sprite::<Rgb565>::from_surface(Surface::new(Size::new(112, 100)).unwrap(), Color::RED);
        let ship = |at| Ship::new(sprite.clone(), Outline::new([(0, 0), (112, 100)]).unwrap(), at);
        let places =
            || Rect::new(0, 0, 9, 7).points().map(|at| Point::new(at.x * 93 - 20, at.y * 87 - 20));
        for (a, b) in places().flat_map(|a| places().map(move |b| (a, b))) {
            let ships = [ship(a), ship(b)];
            let panels = Layout::clear_of(&ships).all();
            for (index, &panel) in panels.iter().enumerate() {
                let others = [&panels[..index], &[ships[0].rect(), ships[1].rect()]].concat();
                assert!(!panel.is_empty() && overlap(panel, &others) == 0, "ships at {a} and {b}");
            }
        }
    }
}
