//! Drawing that mixes with what is already there.

use super::{Format, Sprite, Surface};
use crate::geometry::Point;

impl<F: Format> Surface<F> {
    /// Like [`draw`](Self::draw), blended with what is there: `opacity` 0 draws nothing, 255 all.
    pub fn draw_translucent(&mut self, sprite: &Sprite<F>, at: Point, opacity: u8) {
        let area = sprite.surface.rect();
        let Some(mut rows) = self.clipped_rows(&sprite.surface, area, at) else { return };
        for y in 0..rows.height {
            let (target, source) = rows.row(y);
            for (old, &new) in target.iter_mut().zip(source) {
                let mixed = F::pack(F::unpack(*old).mix(F::unpack(new), opacity));
                *old = if new == sprite.key { *old } else { mixed };
            }
        }
    }
}
