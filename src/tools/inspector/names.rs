//! The edges' names, such as A3, placed where they cover nothing.

use super::Inspector;
use super::drawing::MANY_DOTS;
use super::words::NAMES;
use crate::tools::ships::Ship;
use crate::tools::ui::{self, SHAPES};
use crate::{Body, Point, Rect, Surface, Vec2};

/// With more edges than this, only a few are named.
const MANY_EDGES: usize = 24;
/// A ship that is smaller than this on the screen would be lost among its names.
const LEAST_NAMED_SIDE: i32 = 40;

impl Inspector {
    /// The selected edges are named first, and then as many others as have room.
    pub(super) fn draw_edge_names(&self, surface: &mut Surface, ships: &[Ship; 2]) {
        let dots = self.findings.list.iter().filter_map(|finding| finding.dot).take(MANY_DOTS);
        let mut taken: Vec<Rect> = dots.map(|dot| ui::square(self.on_screen(dot), 6)).collect();
        taken.extend(self.dots().map(|dot| ui::square(self.on_screen(dot), 10)));
        let selected = [0, 1].map(|side| (side, self.pair()[side]));
        let spread = |side: usize| {
            let count = self.findings.shape()[side];
            let shown = self.view().rect(ships[side].body().bounds());
            let is_legible = shown.width().max(shown.height()) >= LEAST_NAMED_SIDE;
            let stride = if count <= MANY_EDGES { 1 } else { count.div_ceil(6) };
            (0..count).step_by(stride).filter(move |_| is_legible).map(move |edge| (side, edge))
        };
        let others = spread(0).chain(spread(1)).filter(|edge| !selected.contains(edge));
        for (side, edge) in selected.into_iter().chain(others) {
            let text = format!("{}{edge}", NAMES[side]);
            let places = self.places_beside(self.findings.edges[side][edge], ships[side].body());
            let is_free = |&place: &Point| {
                taken.iter().all(|rect| rect.intersection(ui::label_rect(place, &text)).is_empty())
            };
            let anyway = selected.contains(&(side, edge)).then_some(places[0]);
            if let Some(place) = places.into_iter().find(is_free).or(anyway) {
                ui::label(surface, place, &text, SHAPES[side]);
                taken.push(ui::label_rect(place, &text).grown(2));
            }
        }
    }

    /// On the screen, outside the body, with the best first.
    fn places_beside(&self, edge: [Point; 2], body: Body) -> [Point; 4] {
        let [from, to] = edge.map(Vec2::from);
        let middle = (from + to) / 2.0;
        let normal = Vec2::new(to.y - from.y, from.x - to.x).unit();
        // Short edges point every way, so there the names stand off from the ship's middle.
        let outward = if body.outline.point_count() > MANY_EDGES {
            (middle - body.bounds().center().into()).unit() * 16.0
        } else if body.contains((middle + normal * 1.5).round()) {
            normal * -13.0
        } else {
            normal * 13.0
        };
        [(0.5, 1.0), (0.25, 1.0), (0.75, 1.0), (0.5, 2.0)].map(|(along, out)| {
            self.view().to_screen(from + (to - from) * along) + (outward * out).round()
        })
    }
}
