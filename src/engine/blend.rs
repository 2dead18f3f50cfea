//! Drawing that mixes with what is already there.
//!
//! Each pixel is unpacked to 8 bits a channel, mixed, and packed again. Packing drops the low bits,
//! so at 16 bits a result is right to within one step of each channel.

use super::clip::Rows;
use super::fast::{self, AlphaStrips};
use super::{Color, Format, Picture, Rgb565, Sprite, Surface, Xrgb8888};
use crate::geometry::{Point, Rect, Size};

/// How an [`AlphaSprite`] combines with what is under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blend {
    /// It covers as much as its alpha says, like paint or glass.
    Over,
    /// Its colour times its alpha is added, like light. Each channel stops at full brightness.
    Add,
}

/// A sprite that keeps its picture's alpha, for soft edges, smoke and glows.
///
/// ```
/// # use retroblit::{AlphaSprite, Blend, Color, Picture, Point, Size, Surface, Xrgb8888};
/// let red_glass = Picture::from_rgba(Size::new(1, 1), vec![255, 0, 0, 51])?;
/// let mut surface = Surface::<Xrgb8888>::new(Size::new(1, 1))?;
/// surface.clear(Color::BLUE);
/// surface.blend(&AlphaSprite::new(&red_glass), Point::ZERO, Blend::Over);
/// assert_eq!(surface.get(Point::ZERO), Some(Color::new(51, 0, 204)));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlphaSprite<F: Format = Rgb565> {
    /// Each colour is already multiplied by its alpha, which is in the pixel's spare top byte.
    surface: Surface<Xrgb8888>,
    /// The visible pixels once more, laid out for speed.
    strips: Option<AlphaStrips<F::Pixel>>,
}

impl<F: Format> AlphaSprite<F> {
    /// There is no colour key: a picture without alpha gives a solid rectangle.
    pub fn new(picture: &Picture) -> Self {
        let pixel = |(color, alpha)| {
            let premultiplied = Color::BLACK.mix(color, alpha);
            u32::from(alpha) << 24 | Xrgb8888::pack(premultiplied)
        };
        let surface = Surface::from_pixels(picture.size(), picture.pixels().map(pixel).collect());
        Self { strips: AlphaStrips::new::<F>(&surface), surface }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.surface.size()
    }
}

/// Each source pixel is `0xAARRGGBB`, with its colour multiplied by its alpha.
pub(super) fn blend_rows<F: Format>(mut rows: Rows<F::Pixel, u32>, blend: Blend) {
    for y in 0..rows.height {
        let (target, source) = rows.row(y);
        for (old, &new) in target.iter_mut().zip(source) {
            let alpha = (new >> 24) as u8;
            let under = match blend {
                Blend::Over => F::unpack(*old).mix(Color::BLACK, alpha),
                Blend::Add => F::unpack(*old),
            };
            *old = F::pack(under.plus(Color::hex(new)));
        }
    }
}

/// The keyed blit, at one opacity throughout.
pub(super) fn mix_keyed<F: Format>(mut rows: Rows<F::Pixel>, key: F::Pixel, opacity: u8) {
    for y in 0..rows.height {
        let (target, source) = rows.row(y);
        for (old, &new) in target.iter_mut().zip(source) {
            if new != key {
                *old = F::pack(F::unpack(*old).mix(F::unpack(new), opacity));
            }
        }
    }
}

/// Rounding would undo a small move, and a fade would stall. So a channel moves at least a step.
pub(super) fn fade_row<F: Format>(row: &mut [F::Pixel], color: Color, opacity: u8) {
    let goal = F::unpack(F::pack(color));
    for pixel in row {
        let old = F::unpack(*pixel);
        let mixed = old.mix(color, opacity);
        let channel = |old_value: u8, mixed: u8, goal_value: u8, step: u8| {
            // Longer steps wait for green's, or a grey would turn green on the way.
            let is_ahead = old_value.abs_diff(goal_value) < old.g.abs_diff(goal.g);
            let step = if step > F::STEP.g && is_ahead { 0 } else { step };
            let lowest = old_value.saturating_sub(step).min(mixed);
            let highest = old_value.saturating_add(step).max(mixed);
            goal_value.clamp(lowest, highest)
        };
        let r = channel(old.r, mixed.r, goal.r, F::STEP.r);
        let g = channel(old.g, mixed.g, goal.g, F::STEP.g);
        let b = channel(old.b, mixed.b, goal.b, F::STEP.b);
        *pixel = F::pack(Color::new(r, g, b));
    }
}

impl<F: Format> Surface<F> {
    /// Draws a sprite with its own alpha, and its top left on `at`. Where the alpha is 0 nothing
    /// changes, and where it is 255, [`Blend::Over`] copies.
    pub fn blend(&mut self, sprite: &AlphaSprite<F>, at: Point, blend: Blend) {
        if let Some(strips) = &sprite.strips
            && blend == Blend::Over
            && self.has_room_for_strips(Rect::at(at, sprite.size()))
        {
            return self.blend_strips(strips, at);
        }
        let area = sprite.surface.rect();
        let Some(rows) = self.clipped_rows(&sprite.surface, area, at) else { return };
        if fast::can_blend::<F::Pixel>(rows.width) {
            fast::blend_rows(rows, blend);
        } else {
            blend_rows::<F>(rows, blend);
        }
    }

    /// Like [`draw`](Self::draw), blended with what is there: `opacity` 0 draws nothing, 255 all.
    pub fn draw_translucent(&mut self, sprite: &Sprite<F>, at: Point, opacity: u8) {
        if let Some(strips) = self.strips_that_fit(sprite, at) {
            return self.mix_strips(strips, at, sprite.key, opacity);
        }
        let area = sprite.surface.rect();
        let Some(rows) = self.clipped_rows(&sprite.surface, area, at) else { return };
        if fast::can_blend::<F::Pixel>(rows.width) {
            fast::mix_keyed(rows, sprite.key, opacity);
        } else {
            mix_keyed::<F>(rows, sprite.key, opacity);
        }
    }

    /// Like [`fill`](Self::fill), blended with what is there: `opacity` 0 draws nothing, 255 all.
    ///
    /// Repeated at any opacity above 0 it reaches `color`, however small each change would be.
    pub fn fill_translucent(&mut self, area: Rect, color: Color, opacity: u8) {
        if opacity == 0 {
            return;
        }
        let visible = area.intersection(self.clip());
        let width = visible.width() as usize;
        if fast::can_blend::<F::Pixel>(width) {
            return self.fade_by_vectors(visible, color, opacity);
        }
        for y in visible.top..visible.bottom {
            let start = self.index(Point::new(visible.left, y));
            fade_row::<F>(&mut self.pixels[start..start + width], color, opacity);
        }
    }
}
