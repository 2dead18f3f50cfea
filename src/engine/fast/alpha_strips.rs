//! An alpha sprite's visible pixels, cut in advance into strips of one vector.
//!
//! Most sprites are opaque within a soft edge. The opaque strips are copied, the empty space is
//! left out, and only the rest is blended.

use fearless_simd::{dispatch, prelude::*, u16x16};

use super::blend::over;
use super::channels::{Overlay, medium_len};
use super::strips::{StripStart, can_take_strips, trim};
use super::{Lane, level};
use crate::engine::{AlphaSprite, Color, Format, Surface, Xrgb8888};
use crate::geometry::{Point, Rect};

/// `None` for a sprite that is nearly all soft, since drawing whole rows is then quicker.
pub type AlphaSpriteCache<T> = Option<AlphaStrips<T>>;

/// An opaque pixel may be in two strips, because drawing it twice does no harm. No soft pixel is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AlphaStrips<T> {
    opaque_places: Vec<StripStart>,
    opaque: Vec<T>,
    soft_places: Vec<StripStart>,
    /// The soft strips' pixels, as two 16-bit words each, in the order that `Overlay` holds them. A
    /// strip that passes the end of its row is padded with alpha 0.
    soft: Vec<u16>,
}

pub fn alpha_sprite_cache<F: Format<Pixel: Lane>>(
    argb: &Surface<Xrgb8888>,
) -> AlphaSpriteCache<F::Pixel> {
    let mut strips = AlphaStrips::default();
    for (y, row) in argb.rows().enumerate() {
        strips.cut_row::<F>(row, y);
    }
    trim(&mut strips.opaque_places);
    trim(&mut strips.opaque);
    trim(&mut strips.soft_places);
    trim(&mut strips.soft);
    let soft_pixels = medium_len::<F::Pixel>() * strips.soft_places.len();
    (4 * soft_pixels < 3 * argb.pixels().len()).then_some(strips)
}

/// Draws a sprite with `Blend::Over` and no fading, if its strips can be used.
#[inline]
pub(super) fn draw<F: Format<Pixel: Lane>>(
    surface: &mut Surface<F>,
    sprite: &AlphaSprite<F>,
    at: Point,
) -> bool {
    let Some(strips) = &sprite.cache else { return false };
    if !can_take_strips(surface, Rect::at(at, sprite.size())) {
        return false;
    }
    let (target, pitch) = surface.pixels_from(at);
    dispatch!(level(), simd => strips.blend_on(simd, target, pitch));
    true
}

impl<T: Lane> AlphaStrips<T> {
    const WIDTH: usize = medium_len::<T>();

    fn cut_row<F: Format<Pixel = T>>(&mut self, row: &[u32], y: usize) {
        let is_opaque = |pixel: &u32| pixel >> 24 == 255;
        let mut covered = 0;
        while let Some(x) = (covered..row.len()).find(|&x| row[x] >> 24 != 0) {
            let ahead = &row[x..row.len().min(x + Self::WIDTH)];
            let opaque_end = x + ahead.iter().take_while(|pixel| is_opaque(pixel)).count();
            // The last strip of an opaque run reaches back over the one before it.
            let start = opaque_end.saturating_sub(Self::WIDTH);
            if opaque_end > x && opaque_end >= Self::WIDTH && row[start..x].iter().all(is_opaque) {
                self.opaque_places.push(StripStart::new(start, y));
                self.opaque
                    .extend(row[start..opaque_end].iter().map(|&pixel| F::pack(Color::hex(pixel))));
                covered = opaque_end;
            } else {
                self.push_soft(ahead, StripStart::new(x, y));
                covered = x + Self::WIDTH;
            }
        }
    }

    fn push_soft(&mut self, pixels: &[u32], place: StripStart) {
        let mut padded = [0; 16];
        padded[..pixels.len()].copy_from_slice(pixels);
        let words: [[u16; 16]; 2] = dispatch!(level(), simd => {
            Overlay::load::<T>(simd, &padded).0.map(Into::into)
        });
        self.soft_places.push(place);
        self.soft.extend(&words.as_flattened()[..2 * Self::WIDTH]);
    }

    /// `target` starts at the sprite's top left.
    #[inline(always)]
    fn blend_on<S: Simd>(&self, simd: S, target: &mut [T], pitch: usize) {
        // The opaque strips go first. A store does not wait for memory, and it brings into the
        // cache much of what the soft strips will read.
        for (place, strip) in self.opaque_places.iter().zip(self.opaque.chunks_exact(Self::WIDTH)) {
            let under = place.under(target, pitch, Self::WIDTH);
            T::Medium::from_slice(simd, strip).store_slice(under);
        }
        for (place, strip) in self.soft_places.iter().zip(self.soft.chunks_exact(2 * Self::WIDTH)) {
            let first = u16x16::from_slice(simd, &strip[..16]);
            let last = u16x16::from_slice(simd, &strip[strip.len() - 16..]);
            let under = place.under(target, pitch, Self::WIDTH);
            over::<S, T>(T::Medium::from_slice(simd, under), Overlay([first, last]))
                .store_slice(under);
        }
    }
}
