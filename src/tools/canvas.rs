//! A sprite under its outline, enlarged: the editor's canvas and the tracer's preview.

use super::ui::{self, Column, View};
use crate::{Color, Fit, Outline, Point, Rect, Surface, Vec2};

pub const EDGE: Color = ui::GOOD;
pub const LEFT_OUT: Color = Color::hex(0x9838FF);
pub const TAKEN_IN: Color = Color::hex(0x2890D0);

/// The view that centres a rectangle of the world in `area`, at a whole zoom if it can.
pub fn fitting(world: Rect, area: Rect) -> View {
    let room = area.grown(-16).size();
    let zoom = (f64::from(room.width) / f64::from(world.size().width.max(1)))
        .min(f64::from(room.height) / f64::from(world.size().height.max(1)));
    let zoom = if zoom >= 1.0 { zoom.floor().min(40.0) } else { zoom };
    let half = Vec2::new(world.size().width.into(), world.size().height.into()) * (zoom / 2.0);
    View::placing(world.top_left().into(), area.center() - half.round(), zoom)
}

/// Fills the clip with the sprite on a chequered ground, and tints the pixels that do not fit.
pub fn paint(
    surface: &mut Surface,
    view: View,
    area: Rect,
    solid_color: impl Fn(Point) -> Option<Color>,
    outline: Option<&Outline>,
) {
    let chequer = (12.0 / view.zoom).ceil() as i32;
    // Painting goes row by row, so one row's spans are all that need keeping.
    let mut row = None;
    let mut spans = Vec::new();
    view.paint(surface, |at| {
        if row != Some(at.y) {
            row = Some(at.y);
            spans = outline.map(|outline| outline.spans(at.y)).unwrap_or_default();
        }
        let next = spans.partition_point(|span| span.end <= at.x);
        let is_inside = spans.get(next).is_some_and(|span| span.contains(&at.x));
        let ground = Color::hex(match (area.contains(at), (at.x / chequer + at.y / chequer) % 2) {
            (true, 0) => 0x383C44,
            (true, _) => 0x4C505A,
            (false, _) => 0x1C1E24,
        });
        match (solid_color(at).filter(|_| area.contains(at)), is_inside) {
            (Some(color), false) if outline.is_some() => color.mix(LEFT_OUT, 170),
            (Some(color), _) => color,
            (None, true) => ground.mix(TAKEN_IN, 170),
            (None, false) => ground,
        }
    });
    if view.zoom >= 5.0 {
        view.draw_grid(surface, Color::hex(0x707880).with_opacity(72));
    }
}

/// A line with a dark casing, so that it shows on any colour.
pub fn draw_edges(
    surface: &mut Surface,
    view: View,
    edges: impl Iterator<Item = ([Point; 2], Color)>,
) {
    let edges: Vec<_> =
        edges.map(|(ends, color)| (ends.map(|end| view.to_screen(end)), color)).collect();
    for &([from, to], color) in &edges {
        let casing = color.mix(Color::BLACK, if color == EDGE { 200 } else { 0 });
        ui::thick_line(surface, from, to, casing);
    }
    for &([from, to], color) in &edges {
        surface.line(from, to, color);
    }
}

pub fn draw_points(surface: &mut Surface, view: View, outline: &Outline) {
    // Handles shrink where they would hide the edges between them.
    let length: f64 = outline.edges().map(|[from, to]| Vec2::from(to - from).length()).sum();
    let reach = (length * view.zoom / outline.point_count() as f64 / 6.0).min(3.0) as i32;
    for &point in outline.rings().iter().flatten() {
        surface.fill(ui::square(view.to_screen(point), reach), Color::BLACK);
        surface.fill(ui::square(view.to_screen(point), reach - 1), Color::WHITE);
    }
}

/// Such as `24 points in 2 rings`.
pub fn count_of(outline: &Outline) -> String {
    let counted =
        |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let points = counted(outline.point_count(), "point");
    format!("{points} in {}", counted(outline.rings().len(), "ring"))
}

pub fn draw_fit(column: &mut Column, fit: Fit) {
    column.text(&format!("fit {:.4} (1 is perfect)", fit.intersection_over_union()), ui::TEXT);
    column.swatch(LEFT_OUT, &format!("{} solid pixels left out", fit.left_out));
    column.swatch(TAKEN_IN, &format!("{} empty pixels taken in", fit.taken_in));
}
