//! A whole-pixel position that moves at any speed, and says what it touched.

use super::dropping::Dropping;
use super::fit::Refit;
use super::obstacles::Obstacles;
use super::platform::{LONGEST_MOVE, Platform};
use super::shape::Shape;
use super::surroundings::Surroundings;
use super::touch::{Gait, Touches};
use super::walk::{self, Walk};
use super::{one_way, slide};
use crate::collision::exact::moving::all_round;
use crate::collision::{Body, Outline};
use crate::geometry::{Point, Vec2};

/// Moves a body among walls, by fractions of a pixel if need be.
///
/// | For | Call |
/// |---|---|
/// | The hero of a platform game, who stands on floors and climbs slopes | [`walk`](Self::walk) |
/// | The same hero, with lifts, presses or one-way platforms | [`walk_among`](Self::walk_among) |
/// | Anything that flies, swims or is seen from above | [`slide`](Self::slide) |
///
/// The position is always a whole pixel, and the body never overlaps a wall. The fraction of a
/// pixel that is left over is carried to the next call, so any speed is right on average. You keep
/// the velocity and apply gravity yourself. The result is the same on every machine, and a mirrored
/// scene gives the mirrored result. Walls that butt together, like tiles, act as one wall.
///
/// The outline may change from call to call, as an animation's does. A body that starts in overlap
/// is first nudged out by the shortest move, and never through a wall. If it stood on a floor, it
/// stays on that floor. The nudge is no longer than the change of outline can explain. If there is
/// no room that near, the body stays where it is and [`is_crushed`](Touches::is_crushed).
///
/// A move is cut to 65,536 pixels each way, and a move that is not a number counts as none.
///
/// ```
/// # use retroblit::{Mover, Outline, Point, Rect, Vec2};
/// let hero = Outline::from_rect(Rect::new(-5, -20, 5, 0))?;
/// let hill = Outline::new([(-50, 0), (5, 0), (205, -100), (205, 50), (-50, 50)])?;
/// let mut mover = Mover::new(Point::ZERO);
/// for _ in 0..100 {
///     let touches = mover.walk(&hero, Vec2::new(0.4, 1.0), &[hill.at(Point::ZERO)]);
///     assert!(touches.floor.is_some());
/// }
/// assert_eq!(mover.position, Point::new(40, -20));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    /// Where the outline's origin is. Setting it keeps the [`remainder`](Self::remainder), and
    /// [`teleport`](Self::teleport) does not.
    pub position: Point,
    /// The steepest slope that counts as a floor or a ceiling, in degrees from 0 to 89. It starts
    /// at 50.
    pub max_slope: f64,
    /// The highest step that a walk goes up or down without leaving the ground. It starts at 0.
    pub max_step: u8,
    remainder: Vec2,
    /// The last outline that there was room for.
    shape: Option<Shape>,
    /// The normal of the floor that the last call left the body on.
    floor: Option<Vec2>,
    /// Whether a platform crushed the body in the last call. It then holds the body where it is.
    is_pinned: bool,
    dropping: Dropping,
}

impl Mover {
    /// A mover at rest on this position.
    pub fn new(position: Point) -> Self {
        Self {
            position,
            max_slope: 50.0,
            max_step: 0,
            remainder: Vec2::ZERO,
            shape: None,
            floor: None,
            is_pinned: false,
            dropping: Dropping::No,
        }
    }

    /// Puts the body on `position` with no regard for walls, and clears the remainder.
    pub fn teleport(&mut self, position: Point) {
        *self = Self { max_slope: self.max_slope, max_step: self.max_step, ..Self::new(position) };
    }

    /// Lets go of the one-way platforms that the body stands on. The tiles of a plank count as one
    /// platform, if their tops are in line.
    ///
    /// One call is enough. They hold again once the body is below them, has landed on something
    /// else, or moves upwards.
    pub fn drop_through(&mut self) {
        if self.dropping == Dropping::No {
            self.dropping = Dropping::Asked;
        }
    }

    /// The fraction of a pixel that is carried to the next call. Adding it to the position gives a
    /// point that moves smoothly, which is the point for a camera to follow.
    pub fn remainder(&self) -> Vec2 {
        self.remainder
    }

    /// Moves by `motion`, turning along any wall in the way, and says what was touched.
    ///
    /// The body keeps the part of the move that runs along the wall, and comes to rest in a corner.
    /// A surface is reported in every call in which the body presses on it, however slowly.
    ///
    /// ```
    /// # use retroblit::{Mover, Outline, Point, Rect, Vec2};
    /// let tile = Outline::from_rect(Rect::new(0, 0, 10, 10))?;
    /// let floor = [0, 10, 20].map(|x| tile.at(Point::new(x, 10)));
    /// let mut mover = Mover::new(Point::new(0, -2));
    /// mover.slide(&tile, Vec2::new(15.0, 5.0), &floor);
    /// assert_eq!(mover.position, Point::new(15, 0));
    /// # anyhow::Ok(())
    /// ```
    pub fn slide(&mut self, outline: &Outline, motion: Vec2, walls: &[Body]) -> Touches {
        let motion = within_limits(motion);
        let gait = Gait::new(self.max_slope, self.max_step);
        let reach = slide::reach(motion);
        let mut surroundings =
            Surroundings::new(outline.at(self.position), outline, walls, &[], gait, reach);
        self.floor = None;
        let refit = self.refit(outline, gait, motion);
        let is_crushed = !self.make_room(&mut surroundings, refit);
        let mut touches = Touches { is_crushed, ..Touches::default() };
        if is_crushed || motion == Vec2::ZERO {
            return touches;
        }
        let slide = |walls: Obstacles| {
            let pressed = walls.pressed_faces(motion, self.remainder);
            let slide = walls.slide(motion, self.remainder);
            self.position = walls.solid.place(slide.end);
            self.remainder = slide.remainder;
            for face in pressed.into_iter().chain(slide.faces) {
                touches.add(face, gait);
            }
        };
        surroundings.with_walls(reach, |_| true, slide);
        touches
    }

    /// Moves across by `motion.x` and then up or down by `motion.y`, as a platform game's hero
    /// does.
    ///
    /// On the ground it takes slopes and steps at its full speed across, and follows them down
    /// unless `motion.y` is upwards. It stands still on a floor, and slips down anything steeper.
    /// A flat-bottomed outline takes steps best.
    ///
    /// The `floor` that it reports is the one that it ends on. If it stands on several walls that
    /// slope alike, that is the first of them in the list.
    pub fn walk(&mut self, outline: &Outline, motion: Vec2, walls: &[Body]) -> Touches {
        self.walk_among(outline, motion, walls, &[])
    }

    /// Like [`walk`](Self::walk), but the platforms make their moves first.
    ///
    /// - A platform carries a body that stood on it, even by one pixel. If the body stood on
    ///   several platforms, the one that rises most carries it. A tie goes to the one that moves
    ///   furthest across.
    /// - A solid platform shoves a body that is in its way, along its own move. If there is no
    ///   room, and the body cannot climb onto the platform, the body
    ///   [`is_crushed`](Touches::is_crushed).
    /// - A one-way platform that rises past the body's feet picks the body up. It never crushes, so
    ///   if a ceiling stops the body, the platform goes on without it.
    ///
    /// [`Touch::index`](crate::Touch) counts the walls and then the platforms. Nothing else depends
    /// on the order of either list.
    ///
    /// ```
    /// # use retroblit::{Mover, Outline, Platform, Point, Rect, Vec2};
    /// let hero = Outline::from_rect(Rect::new(-3, -16, 3, 0))?;
    /// let plank = Outline::from_rect(Rect::new(-24, 0, 24, 6))?;
    /// let mut lift = plank.at(Point::new(0, 50));
    /// let mut mover = Mover::new(Point::ZERO);
    /// let step = Point::new(0, -2);
    /// for _ in 0..60 {
    ///     lift.position += step;
    ///     let platforms = [Platform::new(lift).moved(step).one_way()];
    ///     mover.walk_among(&hero, Vec2::new(0.0, 3.0), &[], &platforms);
    /// }
    /// assert_eq!(mover.position, lift.position);
    /// # anyhow::Ok(())
    /// ```
    pub fn walk_among(
        &mut self,
        outline: &Outline,
        motion: Vec2,
        walls: &[Body],
        platforms: &[Platform],
    ) -> Touches {
        let motion = within_limits(motion);
        let gait = Gait::new(self.max_slope, self.max_step);
        let reach = walk::reach(gait, motion);
        let has_one_way = platforms.iter().any(|platform| platform.is_one_way);
        let feet = has_one_way.then(|| one_way::feet_of(outline));
        let feet = feet.as_ref().unwrap_or(outline);
        let mut surroundings =
            Surroundings::new(outline.at(self.position), feet, walls, platforms, gait, reach);
        let refit = self.refit(outline, gait, motion);
        if motion.y < 0.0 {
            self.dropping = Dropping::No;
        }
        // A drop that has begun comes first, so that new feet are not put back on the platform.
        if self.dropping != Dropping::Asked {
            self.dropping.let_go(&mut surroundings);
        }
        let has_room = self.make_room(&mut surroundings, refit);
        if self.dropping == Dropping::Asked {
            self.dropping.let_go(&mut surroundings);
        }
        surroundings.move_platforms(refit.new.core);
        self.position = surroundings.body.position;
        self.is_pinned = surroundings.is_crushed && (has_room || self.is_pinned);

        let walk = |walls: Obstacles| {
            if walls.solid.overlapped().is_some() {
                return Touches { is_crushed: true, ..Touches::default() };
            }
            let mut walk = Walk::new(walls, self.remainder);
            walk.go(motion);
            self.position = walls.solid.place(walk.at);
            self.remainder = walk.remainder;
            Touches { is_crushed: surroundings.is_crushed, ..walk.touches }
        };
        let touches = surroundings.with_walls(reach, |_| true, walk);
        self.floor = touches.floor.map(|floor| floor.normal);
        if self.floor.is_some() {
            self.dropping = Dropping::No;
        }
        touches
    }

    /// The change from the last outline to this one.
    fn refit(&self, outline: &Outline, gait: Gait, motion: Vec2) -> Refit {
        let new = Shape::of(outline, self.shape);
        Refit { old: self.shape.unwrap_or(new), new, floor: self.floor, gait, motion }
    }

    /// Nudges the body to where it fits, and says whether there is such a place.
    fn make_room(&mut self, surroundings: &mut Surroundings, refit: Refit) -> bool {
        let keep = |number| !self.is_pinned || !surroundings.is_inside(number);
        let is_clear = |walls: Obstacles| walls.solid.overlapped().is_none();
        if refit.is_changed() || !surroundings.with_walls(all_round(0), keep, is_clear) {
            let nudge = surroundings.with_walls(refit.reach(), keep, |walls| refit.nudge(walls));
            let Some(nudge) = nudge else { return false };
            self.position += nudge.saturated();
            surroundings.body.position = self.position;
        }
        self.shape = Some(refit.new);
        true
    }
}

fn within_limits(motion: Vec2) -> Vec2 {
    let longest = f64::from(LONGEST_MOVE);
    let limit = |x: f64| if x.is_nan() { 0.0 } else { x.clamp(-longest, longest) };
    Vec2::new(limit(motion.x), limit(motion.y))
}
