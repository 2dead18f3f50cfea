//! Colours, and the two ways of packing one into a pixel.

use std::fmt::{self, Debug};

use super::fast::{self, Lane};

/// A colour with 8 bits a channel.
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

    /// A blend, rounded to nearest: `amount` 0 gives this colour and 255 gives `other`.
    #[inline]
    #[must_use]
    pub fn mix(self, other: Self, amount: u8) -> Self {
        let amount = u16::from(amount);
        let mix = |a: u8, b: u8| {
            ((u16::from(a) * (255 - amount) + u16::from(b) * amount + 127) / 255) as u8
        };
        Self::new(mix(self.r, other.r), mix(self.g, other.g), mix(self.b, other.b))
    }

    /// Each channel times the other's, where 255 counts as one. So white changes nothing.
    #[inline]
    pub(super) fn times(self, other: Self) -> Self {
        let times = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
        Self::new(times(self.r, other.r), times(self.g, other.g), times(self.b, other.b))
    }
}

/// Writes `RRGGBB`.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02X}{:02X}{:02X}", self.r, self.g, self.b)
    }
}

/// How a surface stores a colour: [`Rgb565`] or [`Xrgb8888`]. It cannot be implemented elsewhere.
///
/// ```
/// # use retroblit::{Color, Format, Rgb565};
/// assert_eq!(Rgb565::pack(Color::RED), 0xF800);
/// assert_eq!(Rgb565::unpack(0xF800), Color::RED);
/// ```
#[diagnostic::on_unimplemented(
    message = "this call needs real colours, and `{Self}` has none",
    note = "at 8 bits, load with `Palette::sprite`, and turn with `draw_transformed`",
    note = "to show or save indices, look them up with `blit_indexed` first"
)]
pub trait Format: Sealed + Copy + Debug + Default + Eq + Send + Sync + 'static {
    /// One stored pixel: `u16` or `u32`. Generic code can copy and compare it, and convert it to
    /// and from `u32`.
    type Pixel: Lane + Into<u32> + TryFrom<u32>;

    /// The pixel for a colour.
    #[doc(alias = "SDL_MapRGB")]
    fn pack(color: Color) -> Self::Pixel;

    /// The colour of a pixel.
    fn unpack(pixel: Self::Pixel) -> Color;

    /// Converts pixels to the `0x00RRGGBB` that a window takes. It stops at the end of the shorter
    /// slice.
    fn widen(pixels: &[Self::Pixel], wide: &mut [u32]);
}

/// Users cannot name this trait, so they cannot add a `Format`.
pub trait Sealed {
    /// The least change in each channel that packing keeps.
    const STEP: Color;
}

impl Sealed for Rgb565 {
    const STEP: Color = Color::new(8, 4, 8);
}

impl Sealed for Xrgb8888 {
    const STEP: Color = Color::new(1, 1, 1);
}

/// 16 bits a pixel, the tutorial's format: 5 of red, 6 of green and 5 of blue.
///
/// As in DirectDraw, packing drops the low bits and unpacking repeats the high ones. So art loses
/// a little of its colour, and many faint layers turn a grey green, because green has finer steps
/// than red and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb565;

impl Format for Rgb565 {
    type Pixel = u16;

    #[inline]
    fn pack(Color { r, g, b }: Color) -> u16 {
        u16::from(r >> 3) << 11 | u16::from(g >> 2) << 5 | u16::from(b >> 3)
    }

    #[inline]
    fn unpack(pixel: u16) -> Color {
        let r = (pixel >> 11) as u8;
        let g = (pixel >> 5 & 0b11_1111) as u8;
        let b = (pixel & 0b1_1111) as u8;
        Color::new(r << 3 | r >> 2, g << 2 | g >> 4, b << 3 | b >> 2)
    }

    fn widen(pixels: &[u16], wide: &mut [u32]) {
        // Showing a frame belongs to no surface, so even the demo takes the fast way here.
        if fast::widen(pixels, wide) {
            return;
        }
        for (wide, &pixel) in wide.iter_mut().zip(pixels) {
            *wide = Xrgb8888::pack(Self::unpack(pixel));
        }
    }
}

/// 32 bits a pixel: `0x00RRGGBB`. This is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Xrgb8888;

impl Format for Xrgb8888 {
    type Pixel = u32;

    #[inline]
    fn pack(Color { r, g, b }: Color) -> u32 {
        u32::from(r) << 16 | u32::from(g) << 8 | u32::from(b)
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
