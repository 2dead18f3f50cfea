//! Drawing a sprite to fill a rectangle.
//!
//! It works backwards: each pixel of the target asks which pixel of the sprite is under its centre.
//! Sending the sprite's pixels forwards instead would leave holes between them.

use crate::engine::{Depth, Sprite, Surface, fast};
use crate::geometry::{Point, Rect};

impl<D: Depth> Surface<D> {
    /// Draws a sprite stretched or shrunk to fill `to`, like DirectDraw's `Blt`. Each pixel takes
    /// the sprite's pixel under its centre. An empty `to` draws nothing.
    ///
    /// ```
    /// # use retroblit::{ColorKey, Rect, Size, Sprite, Surface};
    /// let ship: Sprite = Sprite::load("assets/circlecol1.bmp", ColorKey::default())?;
    /// let mut surface = Surface::new(Size::new(320, 200))?;
    /// surface.draw_stretched(&ship, Rect::from(ship.size() * 2));
    /// # anyhow::Ok(())
    /// ```
    #[doc(alias("Blt", "SDL_BlitScaled"))]
    pub fn draw_stretched(&mut self, sprite: &Sprite<D> /* or use draw_styled */, to: Rect) {
        if fast::draw_stretched(self, sprite, to) {
            return;
        }
        let visible = to.intersection(self.clip);
        for y in visible.top..visible.bottom {
            for x in visible.left..visible.right {
                let u = under_center(x, to.left, to.right, sprite.size().width);
                let v = under_center(y, to.top, to.bottom, sprite.size().height);
                if let Some(pixel) = sprite.pixel(Point::new(u, v)) {
                    let index = self.index(Point::new(x, y));
                    self.pixels[index] = pixel;
                }
            }
        }
    }
}

/// Which of `count` source pixels is under the centre of pixel `at`, when they are stretched to
/// reach from `start` to `end`.
#[inline]
pub fn under_center(at: i32, start: i32, end: i32, count: i32) -> i32 {
    let offset = i64::from(at) - i64::from(start);
    let length = i64::from(end) - i64::from(start);
    // This is (offset + 1/2) * count / length, with both sides doubled to keep the half whole.
    ((2 * offset + 1) * i64::from(count) / (2 * length)) as i32
}
