//! Which part of the scene shows, and how large.

use std::fmt;

use crate::tools::ui::View;
use crate::{Point, Rect, Vec2};

/// Screen pixels to one of the scene's. From 2 up they are whole, so that pixels stay even.
const ZOOMS: [f64; 20] = [
    0.02, 0.04, 0.07, 0.12, 0.18, 0.25, 0.35, 0.5, 0.7, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0,
    16.0, 24.0, 40.0,
];
/// Room around the ships for the edges' names, in screen pixels.
const MARGIN: i32 = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// In hundredths of a pixel, so that the printed flag gives the same picture again.
    center: Vec2,
    pub zoom: f64,
}

impl Camera {
    pub const LEAST_ZOOM: f64 = ZOOMS[0];
    pub const MOST_ZOOM: f64 = ZOOMS[ZOOMS.len() - 1];
    /// The farthest from the origin that the centre may be, each way.
    pub const FARTHEST: f64 = 1e10;

    pub fn new(center: Vec2, zoom: f64) -> Self {
        let rounded =
            |value: f64| (value.clamp(-Self::FARTHEST, Self::FARTHEST) * 100.0).round() / 100.0;
        Self { center: Vec2::new(rounded(center.x), rounded(center.y)), zoom }
    }

    /// As close as shows all of `subject` in `area`.
    pub fn framing(subject: Rect, area: Rect) -> Self {
        let room = area.grown(-MARGIN);
        let fits = |zoom: &f64| {
            zoom * f64::from(subject.width()) <= room.width().into()
                && zoom * f64::from(subject.height()) <= room.height().into()
        };
        Self::new(subject.center().into(), ZOOMS.into_iter().rfind(fits).unwrap_or(ZOOMS[0]))
    }

    pub fn view(self, area: Rect) -> View {
        View::placing(self.center, area.center(), self.zoom)
    }

    /// Zoomed in by some steps, or out, with the scene's point at `fixed` staying there.
    pub fn zoomed(self, steps: i32, fixed: Point, area: Rect) -> Self {
        let level = ZOOMS.partition_point(|&zoom| zoom < self.zoom) as i32;
        let zoom = ZOOMS[level.saturating_add(steps).clamp(0, ZOOMS.len() as i32 - 1) as usize];
        let view = View::placing(self.view(area).to_world(fixed), fixed, zoom);
        Self::new(view.to_world(area.center()), zoom)
    }

    /// With the scene dragged this many screen pixels.
    pub fn panned(self, drag: Point) -> Self {
        Self::new(self.center - Vec2::from(drag) / self.zoom, self.zoom)
    }
}

/// As `--view` takes it.
impl fmt::Display for Camera {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.center.x, self.center.y, self.zoom)
    }
}
