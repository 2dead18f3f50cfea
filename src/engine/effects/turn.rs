//! Turning a sprite, and mirroring and scaling it too.
//!
//! It works backwards, as stretching does: each pixel of the target asks which place (u, v) of the
//! sprite is under its centre. One step right in the target always moves that place by the same
//! amount, and so does one step down. For a turn by θ, those two moves are
//! `right` = (cos θ, -sin θ) and `down` = (sin θ, cos θ). A mirror or a scale only changes them.

use crate::engine::{Indexed8, Sprite, Surface, fast};
use crate::geometry::{Point, Rect, Sampler, Size, Transform};

/// Calls `visit` with each pixel within `clip` that a picture of this `size` could cover, and with
/// the pixel of the picture that is under it. That second pixel may be outside the picture.
pub(super) fn map_backwards(
    size: Size,
    transform: Transform,
    at: Point,
    clip: Rect,
    mut visit: impl FnMut(Point, Point),
) {
    let transform = transform.fitted(size);
    // A scale of 0 flattens the picture, and then there is nothing to draw.
    let Ok(Sampler { start, right, down }) = Sampler::new(transform) else { return };
    let visible = transform.bounds().moved(at).intersection(clip);
    for y in visible.top..visible.bottom {
        for x in visible.left..visible.right {
            // These count tiny fractions of a pixel, in whole numbers so that no error builds up.
            let offset = Point::new(x, y) - at;
            let (dx, dy) = (i128::from(offset.x), i128::from(offset.y));
            let u = start[0] + dx * right[0] + dy * down[0];
            let v = start[1] + dx * right[1] + dy * down[1];
            visit(Point::new(x, y), Sampler::pixel_at([u, v]));
        }
    }
}

impl Surface<Indexed8> {
    /// Draws a sprite mirrored, scaled or turned. This is the part of
    /// [`draw_styled`](Self::draw_styled) that needs no colours, and it chooses the same pixels.
    pub fn draw_transformed(&mut self, sprite: &Sprite<Indexed8>, at: Point, transform: Transform) {
        if fast::draw_transformed(self, sprite, at, transform) {
            return;
        }
        map_backwards(sprite.size(), transform, at, self.clip, |target, source| {
            if let Some(index) = sprite.get(source) {
                self.plot(target, index);
            }
        });
    }
}
