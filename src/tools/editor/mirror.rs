//! Mirror mode: every edit is made on both sides of the sprite's middle.

use super::document::{Handle, Rings};
use crate::Point;

/// The line down the middle of a sprite of this width.
#[derive(Clone, Copy)]
pub struct Mirror(pub i32);

impl Mirror {
    pub fn image(self, point: Point) -> Point {
        super::within_limits(Point::new(self.0 - point.x, point.y))
    }

    /// The other point that is where this one's image is.
    pub fn twin(self, rings: &Rings, (ring, index): Handle) -> Option<Handle> {
        let image = self.image(rings[ring][index]);
        let mut handles = (0..rings.len())
            .flat_map(|ring| (0..rings[ring].len()).map(move |index| (ring, index)));
        handles.find(|&other| other != (ring, index) && rings[other.0][other.1] == image)
    }

    /// The left half and its image.
    pub fn symmetric(self, rings: &[Vec<Point>]) -> Rings {
        let is_left = |point: &Point| 2 * point.x <= self.0;
        let is_on_line = |point: &Point| 2 * point.x == self.0;
        let mut result = Vec::new();
        for ring in rings {
            let before = |index: usize| &ring[(index + ring.len() - 1) % ring.len()];
            // The half starts where the ring comes over from the right, if it ever does.
            let start =
                (0..ring.len()).find(|&index| is_left(&ring[index]) && !is_left(before(index)));
            let in_order = ring.iter().cycle().skip(start.unwrap_or(0)).take(ring.len());
            let half: Vec<Point> = in_order.copied().filter(is_left).collect();
            let other_half =
                half.iter().rev().filter(|point| start.is_none() || !is_on_line(point));
            let other_half: Vec<Point> = other_half.map(|&point| self.image(point)).collect();
            match start {
                Some(_) => result.push([half, other_half].concat()),
                None if half.is_empty() => {}
                None => result.extend([half, other_half]),
            }
        }
        result
    }

    /// Gives a point that was just inserted its twin, and says where the point is now.
    pub fn add_twin(self, rings: &mut Rings, (ring, index): Handle) -> Handle {
        let image = self.image(rings[ring][index]);
        if image == rings[ring][index] {
            return (ring, index);
        }
        if rings[ring].len() == 1 {
            rings[ring].push(image);
            return (ring, index);
        }
        // The far side runs the other way, so after a point here is before its twin there.
        let before = (ring, (index + rings[ring].len() - 1) % rings[ring].len());
        let (twin_ring, place) = self.twin(rings, before).unwrap_or(before);
        rings[twin_ring].insert(place, image);
        (ring, index + usize::from(twin_ring == ring && place <= index))
    }

    /// A point on the line with no twin moves only along the line.
    pub fn move_both(self, rings: &mut Rings, handle @ (ring, index): Handle, to: Point) {
        let from = rings[ring][index];
        match self.twin(rings, handle) {
            Some((twin_ring, twin)) => {
                rings[twin_ring][twin] = self.image(to);
                rings[ring][index] = to;
            }
            None if self.image(from) == from => rings[ring][index].y = to.y,
            None => rings[ring][index] = to,
        }
    }
}
