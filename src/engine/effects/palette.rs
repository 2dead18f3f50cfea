//! 8-bit drawing, which is DirectDraw's other mode.
//!
//! A pixel is an index, and gets its colour only when the frame is shown. So changing one entry of
//! the palette changes every pixel with that index, and nothing has to be drawn again.

use std::ops::{Deref, DerefMut};

use anyhow::{Result, ensure};

use crate::engine::{Color, Depth, Format, Paint, Surface, fast};
use crate::geometry::{Point, Rect};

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
        let shift = at - area.top_left();
        let visible = self.clip_copy(source.rect(), area, shift);
        for y in visible.top..visible.bottom {
            for x in visible.left..visible.right {
                let to = self.index(Point::new(x, y));
                let from = source.index(Point::new(x, y) - shift);
                let color = palette[usize::from(source.pixels[from])];
                self.pixels[to] = F::pack(color);
            }
        }
    }
}

/// 8 bits a pixel. Each is an index into a [`Palette`], which gives it a colour only when
/// [`blit_indexed`](Surface::blit_indexed) looks it up.
///
/// An index cannot be mixed with another, so this does not compile:
///
/// ```compile_fail,E0277
/// # use retroblit::{Color, Indexed8, Size, Surface};
/// let mut surface = Surface::<Indexed8>::new(Size::new(8, 8)).unwrap();
/// surface.clear(Color::RED.with_opacity(128));
/// ```
#[doc(alias("DDPF_PALETTEINDEXED8", "SDL_PIXELFORMAT_INDEX8"))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Indexed8;

impl Depth for Indexed8 {
    type Pixel = u8;
    type Value = u8;

    #[inline]
    fn to_pixel(index: u8) -> u8 {
        index
    }

    #[inline]
    fn to_value(pixel: u8) -> u8 {
        pixel
    }
}

impl Paint<Indexed8> for u8 {
    #[inline]
    fn apply(&mut self, _at: Point, _old: u8) -> u8 {
        *self
    }
}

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
