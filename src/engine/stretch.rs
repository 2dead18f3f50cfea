//! Drawing a sprite at another size or angle.
//!
//! Both calls work backwards: each pixel of the target asks which pixel of the sprite is under its
//! centre. Sending the sprite's pixels forwards instead would leave holes between them.

use super::{Format, Sprite, Surface, fast};
use crate::geometry::{Point, Rect, Sampler, Transform};

/// Which of `count` source pixels is under the centre of pixel `at`, when they are stretched to
/// reach from `start` to `end`.
pub(super) fn under_center(at: i32, start: i32, end: i32, count: i32) -> i32 {
    let offset = i64::from(at) - i64::from(start);
    let length = i64::from(end) - i64::from(start);
    // This is (offset + 1/2) * count / length, with both sides doubled to keep the half whole.
    ((2 * offset + 1) * i64::from(count) / (2 * length)) as i32
}

impl<F: Format> Surface<F> {
    /// For each pixel of `visible`, which has been clipped already, draws the pixel of the sprite
    /// that `source` gives.
    fn draw_sampled(&mut self, sprite: &Sprite<F>, visible: Rect, source: impl Fn(Point) -> Point) {
        for at in visible.points() {
            let pixel = sprite.pixel(source(at));
            if pixel != sprite.key {
                let index = self.index(at);
                self.pixels[index] = pixel;
            }
        }
    }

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
    pub fn draw_stretched(&mut self, sprite: &Sprite<F>, to: Rect) {
        if fast::draw_stretched(self, sprite, to) {
            return;
        }
        let visible = to.intersection(self.clip());
        self.draw_sampled(sprite, visible, |at| {
            let x = under_center(at.x, to.left, to.right, sprite.size().width);
            let y = under_center(at.y, to.top, to.bottom, sprite.size().height);
            Point::new(x, y)
        });
    }

    /// Draws what [`Sprite::transformed`] would give, with its top left on `at`, and makes no copy.
    /// So the result may be of any size. A transform that flattens the sprite draws nothing.
    ///
    /// ```
    /// # use retroblit::{ColorKey, Rect, Size, Sprite, Surface, Transform};
    /// let ship: Sprite = Sprite::load("assets/circlecol1.bmp", ColorKey::default())?;
    /// let mut surface = Surface::new(Size::new(320, 200))?;
    /// let turn = Transform::new(ship.size()).rotate(30.0);
    /// let centered = surface.rect().center() - Rect::from(turn.size()).center();
    /// surface.draw_transformed(&ship, turn, centered);
    /// # anyhow::Ok(())
    /// ```
    #[doc(alias = "SDL_RenderCopyEx")]
    pub fn draw_transformed(&mut self, sprite: &Sprite<F>, transform: Transform, at: Point) {
        let Ok(sampler) = Sampler::new(transform) else { return };
        let visible = Rect::at(at, transform.size()).intersection(self.clip());
        if fast::draw_transformed(self, sprite, &sampler, at, visible) {
            return;
        }
        self.draw_sampled(sprite, visible, |pixel| sampler.source_of(pixel - at));
    }
}
