//! Floors, walls and ceilings.

use crate::collision::exact::moving::Face;
use crate::geometry::Vec2;

/// A surface that a [`Mover`](crate::Mover) was stopped by, or stands on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Touch {
    /// The body's index in the list of walls. Platforms are counted after the walls.
    pub index: usize,
    /// The direction straight out of the surface, towards the mover, with length 1.
    pub normal: Vec2,
}

/// The last surface of each kind that one move touched. Down is towards greater y.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Touches {
    /// A surface below the body that is no steeper than [`max_slope`](crate::Mover::max_slope).
    pub floor: Option<Touch>,
    /// A surface that is steeper than `max_slope`, or a slope with no room to climb it.
    pub wall: Option<Touch>,
    /// A surface above the body that is no steeper than `max_slope`.
    pub ceiling: Option<Touch>,
    /// Whether the body is in an overlap that could not be undone. Either a solid
    /// [`Platform`](crate::Platform) had no room to shove it aside, or its outline has no room
    /// where it is. The body has not gone through any wall, and cannot move while this stays true.
    pub is_crushed: bool,
}

impl Touches {
    /// Files a face under its kind.
    pub(super) fn add(&mut self, face: Face, gait: Gait) {
        let kind = match (gait.is_gentle(face), face.normal.y < 0) {
            (true, true) => &mut self.floor,
            (true, false) => &mut self.ceiling,
            (false, _) => &mut self.wall,
        };
        *kind = Some(Touch { index: face.wall, normal: Vec2::from(face.normal).unit() });
    }
}

/// What a walker can climb.
#[derive(Clone, Copy)]
pub(super) struct Gait {
    /// The rise of the steepest floor, for each pixel across.
    pub steepest: f64,
    pub step: i64,
}

impl Gait {
    pub fn new(max_slope: f64, max_step: u8) -> Self {
        let degrees = if max_slope.is_nan() { 0.0 } else { max_slope.clamp(0.0, 89.0) };
        // Rounding makes 45 degrees exact, and hides the last bits, on which platforms differ.
        let steepest = (degrees.to_radians().tan() * 1_048_576.0).round() / 1_048_576.0;
        Self { steepest, step: max_step.into() }
    }

    /// Whether a face is a floor or a ceiling, and not a wall.
    pub fn is_gentle(self, face: Face) -> bool {
        face.normal.x.abs() as f64 <= (self.steepest + 1e-6) * face.normal.y.abs() as f64
    }

    pub fn is_floor(self, face: Face) -> bool {
        face.normal.y < 0 && self.is_gentle(face)
    }

    /// The most that the ground can rise or fall in one pixel across.
    pub fn stride_height(self) -> i64 {
        self.step.max(self.steepest.ceil() as i64)
    }
}
