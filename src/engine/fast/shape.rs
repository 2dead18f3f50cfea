//! A shape as a value, so that one compiled function for each kind of paint serves every shape.

use super::brush::Brush;
use super::{circles, lines, polygons, text};
use crate::engine::{BitmapFont, Depth, Surface};
use crate::geometry::{Point, Rect};

#[derive(Debug)]
pub enum Shape<'a> {
    Area(Rect),
    Line { from: Point, to: Point },
    Polyline(&'a [Point]),
    Polygon(&'a [Point]),
    FilledPolygon(&'a [Point]),
    Circle { center: Point, radius: i32 },
    FilledCircle { center: Point, radius: i32 },
    Text { at: Point, text: &'a str, font: &'a BitmapFont, scale: i32 },
}

impl Shape<'_> {
    pub(super) fn paint<D: Depth>(self, on: &mut Surface<D>, brush: &mut (impl Brush<D> + ?Sized)) {
        match self {
            Self::Area(area) => brush.fill(on, area),
            Self::Line { from, to } => lines::line(on, from, to, brush),
            Self::Polyline(points) => lines::polyline(on, points, brush),
            Self::Polygon(points) => polygons::polygon(on, points, brush),
            Self::FilledPolygon(points) => polygons::fill_polygon(on, points, brush),
            Self::Circle { center, radius } => circles::circle(on, center, radius, brush),
            Self::FilledCircle { center, radius } => {
                circles::fill_circle(on, center, radius, brush)
            }
            Self::Text { at, text, font, scale } => text::text(on, at, text, font, scale, brush),
        }
    }
}
