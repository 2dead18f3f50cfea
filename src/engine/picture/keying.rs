//! From a picture's alpha to a colour key: finding a pixel value that can stand for "transparent".

use super::Picture;
use crate::engine::{Color, Format};

/// Gives the transparent pixels of a picture with alpha a value of their own, and returns it.
pub fn key_by_alpha<F: Format>(
    pixels: &mut [F::Pixel],
    picture: &Picture,
    threshold: u8,
) -> F::Pixel {
    let key = spare_value::<F>(pixels);
    for (pixel, (_, alpha)) in pixels.iter_mut().zip(picture.pixels()) {
        if alpha < threshold {
            *pixel = key;
        } else if *pixel == key {
            // The picture uses all 65,536 values, so a solid pixel has the key's. Changing its
            // lowest bit of blue keeps it solid.
            *pixel ^= F::pack(Color::new(0, 0, 8));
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
    F::Pixel::try_from(least_used).unwrap_or_default()
}
