//! What a pixel holds: a colour at 16 or 32 bits, or a palette's index at 8.

use std::fmt::Debug;

use super::fast::Lane;
use super::{Color, Format};

/// Any kind of surface: either [`Format`], or [`Indexed8`]. It cannot be implemented elsewhere.
///
/// Calls that only choose and copy pixels work at every depth. Calls that mix colours ask for a
/// [`Format`], so using one at 8 bits does not compile.
pub trait Depth: Sealed + Copy + Debug + Default + Eq + Send + Sync + 'static {
    /// One stored pixel: `u8`, `u16` or `u32`.
    type Pixel: Lane + Into<u32> + TryFrom<u32>;

    /// What you draw with and read back: a [`Color`], or at 8 bits a `u8`.
    type Value: Copy;

    /// The pixel that stores a value.
    fn to_pixel(value: Self::Value) -> Self::Pixel;

    /// The value that a pixel stores.
    fn to_value(pixel: Self::Pixel) -> Self::Value;
}

/// Users cannot name this trait, so they cannot add a `Depth`.
pub trait Sealed {}

impl<F: Format> Sealed for F {}

impl Sealed for Indexed8 {}

impl<F: Format> Depth for F {
    type Pixel = F::Pixel;
    type Value = Color;

    #[inline]
    fn to_pixel(color: Color) -> F::Pixel {
        F::pack(color)
    }

    #[inline]
    fn to_value(pixel: F::Pixel) -> Color {
        F::unpack(pixel)
    }
}

/// 8 bits a pixel. Each is an index into a [`Palette`](super::Palette), which gives it a colour
/// only when [`blit_indexed`](super::Surface::blit_indexed) looks it up.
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
