//! Colours, and the two ways of packing a colour into the number that a surface stores.
//!
//! Each way is called a format. It packs a colour, unpacks it again, and widens a row of pixels to
//! the 32 bits that a window takes.

use std::fmt;

use super::{Format, fast};

/// A colour as amounts of red, green and blue light. Each is called a channel, and runs from 0 to
/// 255.
///
/// ```
/// # use retroblit::Color;
/// assert_eq!(Color::hex(0xFF8000), Color::new(255, 128, 0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
}

impl Color {
    /// `000000`
    pub const BLACK: Self = Self::hex(0x000000);
    /// `FFFFFF`
    pub const WHITE: Self = Self::hex(0xFFFFFF);
    /// `FF0000`
    pub const RED: Self = Self::hex(0xFF0000);
    /// `00FF00`
    pub const GREEN: Self = Self::hex(0x00FF00);
    /// `0000FF`
    pub const BLUE: Self = Self::hex(0x0000FF);

    /// The colour with these channels.
    pub const fn new(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b }
    }

    /// The colour `0xRRGGBB`. The top byte is ignored.
    pub const fn hex(rgb: u32) -> Self {
        Self::new((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }
}

/// Writes `RRGGBB`.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02X}{:02X}{:02X}", self.r, self.g, self.b)
    }
}

/// 32 bits a pixel: an unused byte, and then a byte for each channel, as in `0x00RRGGBB`. This is
/// the default, and it is what a window takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Xrgb8888;

impl Format for Xrgb8888 {
    type Pixel = u32;

    #[inline]
    fn pack(color: Color) -> u32 {
        (u32::from(color.r) << 16) | (u32::from(color.g) << 8) | u32::from(color.b)
    }

    #[inline]
    fn unpack(pixel: u32) -> Color {
        Color::hex(pixel)
    }

    fn widen(pixels: &[u32], wide: &mut [u32]) {
        let count = pixels.len().min(wide.len());
        wide[..count].copy_from_slice(&pixels[..count]);
    }
}

/// 16 bits a pixel, as the tutorial has: 5 of red, 6 of green and 5 of blue, or
/// `RRRRRGGG GGGBBBBB`. Art loses a little of its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb565;

impl Format for Rgb565 {
    type Pixel = u16;

    #[inline]
    fn pack(color: Color) -> u16 {
        // Keep the top bits of each channel, and shift them into place.
        let red = u16::from(color.r >> 3);
        let green = u16::from(color.g >> 2);
        let blue = u16::from(color.b >> 3);
        (red << 11) | (green << 5) | blue
    }

    #[inline]
    fn unpack(pixel: u16) -> Color {
        let red = (pixel >> 11) as u8;
        let green = ((pixel >> 5) & 0b11_1111) as u8;
        let blue = (pixel & 0b1_1111) as u8;
        // The bits `abcde` become `abcdeabc`. With zeros in the gap, white would turn grey.
        Color::new((red << 3) | (red >> 2), (green << 2) | (green >> 4), (blue << 3) | (blue >> 2))
    }

    fn widen(pixels: &[u16], wide: &mut [u32]) {
        // `with_plain_loops` does not reach here. Delete this `if` to see an edit to `unpack`.
        if fast::widen(pixels, wide) {
            return;
        }
        for (wide, &pixel) in wide.iter_mut().zip(pixels) {
            *wide = Xrgb8888::pack(Self::unpack(pixel));
        }
    }
}
