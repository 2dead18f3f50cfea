//! What the mouse does in the editor.

use super::document::Handle;
use super::screen::CANVAS;
use super::{Editor, within_limits};
use crate::tools::ui::{self, View};
use crate::{Input, Key, Outline, Point, Vec2};

/// How near a click must be to a point, and to an edge, in pixels of the screen.
const POINT_REACH: f64 = 7.0;
const EDGE_REACH: f64 = 5.0;

pub enum Drag {
    /// Of the selected point, held this far from the point itself.
    Point(Vec2),
    /// Of the view, held by this point of the world.
    View(Vec2),
    TestShape,
}

impl Editor {
    pub(super) fn use_mouse(&mut self, input: &Input) {
        let is_panning = input.held(Key::Space) || input.held(Key::Alt);
        if let Some(mouse) = self.mouse {
            let world = self.view.to_world(mouse);
            match self.drag {
                Some(Drag::Point(hold)) => self.move_selected((world - hold).round()),
                Some(Drag::View(hold)) => self.view = View::placing(hold, mouse, self.view.zoom),
                Some(Drag::TestShape) => self.test_position = Some(world.round()),
                None if !CANVAS.contains(mouse) => {}
                None if input.pressed(Key::MouseMiddle)
                    || input.pressed(Key::MouseLeft) && is_panning =>
                {
                    self.drag = Some(Drag::View(world))
                }
                // Enter stands in for a click, since a tap on a trackpad can be too short to see.
                None if input.pressed(Key::MouseLeft) || input.pressed(Key::Enter) => {
                    self.press(mouse)
                }
                None if input.pressed(Key::MouseRight) && self.test_position.is_none() => {
                    self.remove(self.point_near(mouse))
                }
                None => {}
            }
        }
        let notches = ui::zoom_notches(input);
        if notches != 0 && self.drag.is_none() {
            let pivot = self.mouse_on_canvas().unwrap_or(CANVAS.center());
            self.view =
                View::placing(self.view.to_world(pivot), pivot, zoomed(self.view.zoom, notches));
        }
        if !input.held(Key::MouseLeft) && !input.held(Key::MouseMiddle) {
            self.drag = None;
        }
    }

    pub(super) fn mouse_on_canvas(&self) -> Option<Point> {
        self.mouse.filter(|&mouse| CANVAS.contains(mouse))
    }

    /// Takes hold of the test shape or a point, which it first makes if there is none there.
    fn press(&mut self, mouse: Point) {
        let world = self.view.to_world(mouse);
        if self.test_position.is_some() {
            self.test_position = Some(world.round());
            self.drag = Some(Drag::TestShape);
            return;
        }
        self.say("");
        self.document.begin_gesture();
        if let Some((ring, index)) = self.point_near(mouse).filter(|_| !self.next_click_starts_ring)
        {
            self.document.drawing.is_unfinished = false;
            self.document.drawing.selected = Some((ring, index));
            self.drag = Some(Drag::Point(world - self.document.drawing.rings[ring][index].into()));
        } else if self.document.drawing.point_count() + usize::from(self.is_mirrored)
            < Outline::MAX_POINTS
        {
            let mirror = self.mirror();
            let drawing = &self.document.drawing;
            let last = self.handles().last().map(|(handle, _)| handle);
            let after = self
                .edge_near(mouse)
                .or(drawing.selected)
                .or(last)
                .filter(|_| !self.next_click_starts_ring);
            let (ring, index) =
                after.map_or((drawing.rings.len(), 0), |(ring, index)| (ring, index + 1));
            self.document.change(|drawing| {
                drawing.rings.resize(drawing.rings.len().max(ring + 1), Vec::new());
                drawing.is_unfinished |= drawing.rings[ring].len() < 3;
                drawing.rings[ring].insert(index, within_limits(world.round()));
                let placed =
                    mirror.map(|mirror| mirror.add_twin(&mut drawing.rings, (ring, index)));
                drawing.selected = placed.or(Some((ring, index)));
            });
            self.drag = Some(Drag::Point(Vec2::default()));
            self.next_click_starts_ring = false;
        } else {
            self.say("An outline may have 100,000 points. Remove one first.");
        }
    }

    /// Every point, with the edge that starts there as it is on screen.
    pub(super) fn handles(&self) -> impl Iterator<Item = (Handle, [Vec2; 2])> {
        self.document.drawing.rings.iter().enumerate().flat_map(move |(ring, points)| {
            let ends = move |index: usize| {
                [index, (index + 1) % points.len()].map(|n| self.view.to_screen(points[n]).into())
            };
            (0..points.len()).map(move |index| ((ring, index), ends(index)))
        })
    }

    /// The last of the nearest, so that a ring of two points grows at its end.
    fn nearest(&self, reach: f64, distance: impl Fn([Vec2; 2]) -> f64) -> Option<Handle> {
        let near = self
            .handles()
            .map(|(handle, ends)| (distance(ends), handle))
            .filter(|&(distance, _)| distance <= reach);
        near.max_by_key(|&(distance, _)| -(distance * 1000.0).round() as i64)
            .map(|(_, handle)| handle)
    }

    fn point_near(&self, mouse: Point) -> Option<Handle> {
        self.nearest(POINT_REACH, |[point, _]| (point - mouse.into()).length())
    }

    fn edge_near(&self, mouse: Point) -> Option<Handle> {
        self.nearest(EDGE_REACH, |[from, to]| Vec2::from(mouse).distance_to_segment(from, to))
    }
}

/// From 1 up, zooms are whole, so that all pixels are drawn the same size.
fn zoomed(zoom: f64, notches: i32) -> f64 {
    let step = |zoom: f64, _| match notches > 0 {
        true if zoom >= 0.8 => (zoom * 1.25).ceil().min(2.0 * zoom.ceil()),
        true => zoom * 1.25,
        false if zoom > 1.0 => (zoom / 1.25).floor().max(1.0),
        false => zoom / 1.25,
    };
    (0..notches.unsigned_abs().min(50)).fold(zoom, step).clamp(0.005, 64.0)
}
