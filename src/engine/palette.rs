//! 8-bit drawing, which is DirectDraw's other mode.
//!
//! A pixel is an index, and gets its colour only when the frame is shown. So changing one entry of
//! the palette changes every pixel with that index, and nothing has to be drawn again.

use std::ops::{Deref, DerefMut};

use anyhow::{Result, ensure};

use super::{Color, Format, Indexed8, Sprite, Surface, fast};
use crate::geometry::{Point, Rect, Sampler, Transform};

/// The colours of the 256 indices. Index it and slice it like an array.
///
/// ```
/// # use retroblit::{Color, Indexed8, Palette, Point, Size, Surface};
/// let mut palette = Palette::new(&[Color::BLACK, Color::RED, Color::BLUE])?;
/// let mut indices = Surface::<Indexed8>::new(Size::new(320, 200))?;
/// indices.clear(1);
/// palette[1..3].rotate_right(1);
///
/// let mut shown: Surface = Surface::new(indices.size())?;
/// shown.blit_indexed(&indices, indices.rect(), Point::ZERO, &palette);
/// assert_eq!(shown.get(Point::ZERO), Some(Color::BLUE));
/// # anyhow::Ok(())
/// ```
#[doc(alias("DirectDrawPalette", "SDL_Palette"))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Palette([Color; 256]);

impl Palette {
    /// A palette that starts with these colours. The other entries are black.
    ///
    /// # Errors
    /// Fails if there are more than 256 colours.
    pub fn new(colors: &[Color]) -> Result<Self> {
        let count = colors.len();
        ensure!(count <= 256, "a palette holds 256 colours, and this has {count}. Leave some out.");
        let mut entries = [Color::BLACK; 256];
        entries[..count].copy_from_slice(colors);
        Ok(Self(entries))
    }
}

impl Deref for Palette {
    type Target = [Color; 256];

    fn deref(&self) -> &[Color; 256] {
        &self.0
    }
}

impl DerefMut for Palette {
    fn deref_mut(&mut self) -> &mut [Color; 256] {
        &mut self.0
    }
}

impl<F: Format> Surface<F> {
    /// Like [`blit`](Self::blit) from an 8-bit surface, with each index looked up in `palette`.
    pub fn blit_indexed(
        &mut self,
        source: &Surface<Indexed8>,
        area: Rect,
        at: Point,
        palette: &Palette,
    ) {
        if fast::blit_indexed(self, source, area, at, palette) {
            return;
        }
        let packed = palette.map(F::pack);
        let Some(mut rows) = self.clipped_rows(source, area, at) else { return };
        for y in 0..rows.height {
            let (target, source) = rows.row(y);
            for (pixel, &index) in target.iter_mut().zip(source) {
                *pixel = packed[usize::from(index)];
            }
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
        let transform = transform.fitted(sprite.size());
        let Ok(sampler) = Sampler::new(transform) else { return };
        let fetch = |pixel: Point, old| sprite.get(sampler.source_of(pixel - at)).unwrap_or(old);
        self.fill(transform.bounds().moved(at), fetch);
    }
}
