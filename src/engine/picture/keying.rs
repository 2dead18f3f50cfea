//! Which of a picture's pixels are transparent, and the pixel value that stands for them.

use super::Picture;
use crate::engine::{Color, Format, Surface};

/// Which colour is transparent in a picture that has no [alpha](Picture::has_alpha).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ColorKey {
    /// This colour, and any other that packs to the same pixel.
    Color(Color),
    /// The colour of the top left pixel.
    Corner,
    /// No colour: the sprite is a solid rectangle.
    None,
}

/// Black, which is the background of the built-in ships.
impl Default for ColorKey {
    fn default() -> Self {
        Self::Color(Color::BLACK)
    }
}

impl From<Color> for ColorKey {
    fn from(color: Color) -> Self {
        Self::Color(color)
    }
}

/// The picture in a surface's format, and the value that its transparent pixels have there.
pub fn keyed_surface<F: Format>(
    picture: &Picture,
    key: ColorKey,
    threshold: u8,
) -> (Surface<F>, F::Pixel) {
    let mut surface = Surface::from(picture);
    let key = match (key, surface.pixels().first()) {
        (ColorKey::Color(color), _) if !picture.has_alpha() => F::pack(color),
        (ColorKey::Corner, Some(&corner)) if !picture.has_alpha() => corner,
        _ => {
            let key = key_by_alpha::<F>(surface.pixels_mut(), picture, threshold);
            return (surface, key);
        }
    };
    // A frame of an atlas has a transparent rim, even if its sheet has no alpha.
    for (pixel, (_, alpha)) in surface.pixels_mut().iter_mut().zip(picture.pixels()) {
        *pixel = if alpha == 0 { key } else { *pixel };
    }
    (surface, key)
}

/// Gives the transparent pixels of a picture with alpha a value of their own, and returns it.
fn key_by_alpha<F: Format>(pixels: &mut [F::Pixel], picture: &Picture, threshold: u8) -> F::Pixel {
    let key = spare_value::<F>(pixels);
    for (pixel, (_, alpha)) in pixels.iter_mut().zip(picture.pixels()) {
        if alpha < threshold {
            *pixel = key;
        } else if *pixel == key {
            // The picture uses all 65,536 values, so a solid pixel has the key's. Changing its
            // lowest bit of blue keeps it solid.
            let color = F::unpack(key);
            *pixel = F::pack(Color { b: color.b ^ 8, ..color });
        }
    }
    key
}

/// A pixel value that the picture does not use or, failing that, the one that it uses least.
fn spare_value<F: Format>(pixels: &[F::Pixel]) -> F::Pixel {
    // At 32 bits no colour sets the top byte.
    if let Ok(all_ones) = F::Pixel::try_from(u32::MAX) {
        return all_ones;
    }
    let mut uses = vec![0_u32; 1 << 16];
    for &pixel in pixels {
        uses[pixel.into() as usize] += 1;
    }
    let least_used = (0..uses.len()).min_by_key(|&value| uses[value]).unwrap_or(0);
    F::Pixel::try_from(least_used as u32).unwrap_or_default()
}
