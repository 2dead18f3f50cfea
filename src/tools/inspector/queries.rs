//! What the library offers beyond a yes or no: distance, push-out, a sweep and a ray.

use super::words::{Bullet, Line};
use crate::{Body, Color, Mover, Point, RayHit, Rect, Sweep, Vec2};

pub const PUSH: Color = Color::hex(0xFF70D0);
pub const SWEEP: Color = Color::hex(0xFFE860);
pub const SLIDE: Color = Color::hex(0x70F080);
pub const RAY: Color = Color::hex(0xB898FF);

/// The sweep and the ray that the user asked for. With neither, the scene shows neither. With only
/// one, the other follows the ships.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aims {
    pub motion: Option<Point>,
    pub ray: Option<[Point; 2]>,
}

/// A point that can be dragged.
#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    Motion,
    /// The ray's start, 0, or its end, 1.
    Ray(usize),
}

pub struct Queries {
    pub nearest: Option<[Vec2; 2]>,
    distance: f64,
    pub push: Option<Point>,
    pub moves: Option<Moves>,
}

/// A sweep of A, the slide that has the same motion, and a ray at B.
pub struct Moves {
    /// The middle of A, from which its moves are drawn.
    pub middle: Point,
    pub motion: Point,
    pub sweep: Option<Sweep>,
    pub slide: Point,
    pub ray: [Point; 2],
    /// This is `None` if the ray starts inside B, where it meets no edge.
    pub ray_hit: Option<RayHit>,
    starts_inside: bool,
}

impl Queries {
    pub fn new([a, b]: [Body; 2], aims: Aims) -> Self {
        Self {
            nearest: a.nearest_points(b),
            distance: a.distance(b),
            push: a.push_out(b),
            moves: (aims != Aims::default()).then(|| Moves::new([a, b], aims)),
        }
    }

    /// Each answer in words, beside the colour in which it is drawn.
    pub fn words(&self) -> Vec<Line> {
        let line = |color, text: String| Line::after(Bullet::Swatch(color), text);
        let mut lines = vec![match self.push {
            Some(push) => line(PUSH, format!("push_out: moving A by {push} ends the overlap.")),
            None => line(PUSH, format!("distance: {:.3} pixels.", self.distance)),
        }];
        let Some(moves) = &self.moves else { return lines };

        let pair = |Vec2 { x, y }: Vec2| format!("{:.2}, {:.2}", x + 0.0, y + 0.0);
        let outcome = match moves.sweep {
            None => "all of it is free".into(),
            Some(_) if self.push.is_some() => "A starts in overlap".into(),
            Some(Sweep { t, normal, stop, .. }) => {
                format!("blocked at t = {t:.3}, with normal {}. A stops at {stop}", pair(normal))
            }
        };
        lines.push(line(SWEEP, format!("sweep by {}: {outcome}.", moves.motion)));
        if moves.sweep.is_some() && self.push.is_none() {
            lines.push(line(SLIDE, format!("slide by the same: A ends at {}.", moves.slide)));
        }
        let outcome = match moves.ray_hit {
            None if moves.starts_inside => "it starts inside B".into(),
            None => "it misses B".into(),
            Some(RayHit { t, point, normal, .. }) => {
                let (point, normal) = (pair(point), pair(normal));
                format!("it meets B at t = {t:.3}, at {point}, with normal {normal}")
            }
        };
        let [from, to] = moves.ray;
        lines.push(line(RAY, format!("cast_ray from {from} to {to}: {outcome}.")));
        let terms = "A normal points straight out of the edge that was met. t is how much of the \
                     way was free, from 0 to 1.";
        lines.push(line(Color::WHITE, terms.into()));
        lines
    }
}

impl Moves {
    pub fn new([a, b]: [Body; 2], aims: Aims) -> Self {
        let middle = a.bounds().center();
        let Rect { left, top, right, .. } = b.bounds();
        let target = b.bounds().center();
        // A little to one side of B's middle, so that there is something to slide along.
        let motion = aims.motion.unwrap_or(Point::new(target.x, target.y.midpoint(top)) - middle);
        let far_corner = Point::new(if middle.x <= target.x { right } else { left }, top);
        let above = Point::new(0, b.bounds().height() / 4);
        let ray = aims.ray.unwrap_or([far_corner - above, target + above]);
        let mut slider = Mover::new(a.position);
        slider.slide(a.outline, motion.into(), &[b]);
        let starts_inside = b.cast_ray_into(ray[0], ray[0]).is_some();
        Self {
            starts_inside,
            middle,
            motion,
            sweep: a.sweep(motion, b),
            slide: slider.position,
            ray,
            ray_hit: b.cast_ray(ray[0], ray[1]).filter(|_| !starts_inside),
        }
    }

    pub fn handles(&self) -> [(Handle, Point); 3] {
        let tip = self.middle + self.motion;
        [(Handle::Motion, tip), (Handle::Ray(0), self.ray[0]), (Handle::Ray(1), self.ray[1])]
    }
}
