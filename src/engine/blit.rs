//! Copying rectangles of pixels. Every blit is clipped once, by `clip_blit`.

use super::kernels::{self, Block};
use super::{Color, Format, Surface};
use crate::geometry::{Point, Rect};

/// What is left of a blit after clipping. Both corners are inside their surfaces.
pub(super) struct Clipped {
    pub from: Point,
    pub to: Point,
    pub width: usize,
    pub height: usize,
}

/// Cuts a blit of `area` to what the source has and the target's clip allows.
#[inline]
pub(super) fn clip_blit(source: Rect, area: Rect, at: Point, clip: Rect) -> Option<Clipped> {
    let area_in_source = area.intersection(source);
    // In i64, because the shift from one i32 to another needs 33 bits.
    let axis = |start: i32, end: i32, shift: i64, low: i32, high: i32| {
        let first = (i64::from(start) + shift).max(low.into());
        let length = (i64::from(end) + shift).min(high.into()) - first;
        (length > 0).then_some(((first - shift) as i32, first as i32, length as usize))
    };
    let Rect { left, top, right, bottom } = area_in_source;
    let (shift_x, shift_y) =
        (i64::from(at.x) - i64::from(area.left), i64::from(at.y) - i64::from(area.top));
    let (from_x, to_x, width) = axis(left, right, shift_x, clip.left, clip.right)?;
    let (from_y, to_y, height) = axis(top, bottom, shift_y, clip.top, clip.bottom)?;
    Some(Clipped { from: Point::new(from_x, from_y), to: Point::new(to_x, to_y), width, height })
}

impl<F: Format> Surface<F> {
    /// Copies `area` of `source` so that the area's top left lands on `at`.
    pub fn blit(&mut self, source: &Self, area: Rect, at: Point) {
        if let Some(block) = self.block(source, area, at) {
            block.for_each_row(|target, source| target.copy_from_slice(source));
        }
    }

    /// Like [`blit`](Self::blit), but leaves out the pixels of the `key` colour.
    ///
    /// The key is compared after packing, so at 16 bits near-black counts as black.
    ///
    /// ```
    /// # use retroblit::{Color, Point, Rgb565, Size, Surface};
    /// let mut ship = Surface::<Rgb565>::new(Size::new(2, 1))?;
    /// ship.plot(Point::new(1, 0), Color::RED);
    /// let mut sky = Surface::new(Size::new(2, 1))?;
    /// sky.clear(Color::BLUE);
    /// sky.blit_keyed(&ship, ship.rect(), Point::ZERO, Color::BLACK);
    /// assert_eq!(sky.pixels(), [0x001F, 0xF800]);
    /// # anyhow::Ok(())
    /// ```
    pub fn blit_keyed(&mut self, source: &Self, area: Rect, at: Point, key: Color) {
        if let Some(block) = self.block(source, area, at) {
            kernels::copy_keyed(block, F::pack(key));
        }
    }

    /// Copies `area` of this surface to `at`, as if through a temporary: the two may overlap.
    pub fn blit_within(&mut self, area: Rect, at: Point) {
        let Some(Clipped { from, to, width, height }) =
            clip_blit(self.rect(), area, at, self.clip())
        else {
            return;
        };
        let (from, to, pitch) = (self.index(from), self.index(to), self.pitch());
        for step in 0..height {
            // Moving down starts at the bottom, so that no row is overwritten before it is read.
            let row = pitch * if to > from { height - 1 - step } else { step };
            self.pixels.copy_within(from + row..from + row + width, to + row);
        }
    }

    /// The pixels of both surfaces that a blit involves, or `None` if it is clipped away.
    #[inline]
    pub(super) fn block<'a>(
        &'a mut self,
        source: &'a Self,
        area: Rect,
        at: Point,
    ) -> Option<Block<'a, F::Pixel>> {
        let Clipped { from, to, width, height } = clip_blit(source.rect(), area, at, self.clip())?;
        let (start, target_pitch) = (self.index(to), self.pitch());
        Some(Block {
            target: &mut self.pixels[start..],
            target_pitch,
            source: &source.pixels[source.index(from)..],
            source_pitch: source.pitch(),
            width,
            height,
        })
    }
}
