//! The traits that let one loop serve every size of pixel.
//!
//! The depth is the number of bits in a pixel, and is the `D` in `Surface<D>`. At 16 and 32 bits a
//! pixel stores a colour, so those two depths are also a `Format`. At 8 bits a pixel stores the
//! number of a colour in a table, which `effects/palette.rs` explains.
//!
//! You can skip the long lists of bounds. They only say that a pixel behaves like a plain number.

use std::fmt::Debug;

use super::{Color, fast};

/// What [`Xrgb8888`](super::Xrgb8888) and [`Rgb565`](super::Rgb565) have in common: a way to store
/// a colour as a number. It cannot be implemented elsewhere.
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
    type Pixel: Copy + Debug + Default + Eq + Send + Sync + Into<u32> + TryFrom<u32> + 'static;

    /// The pixel for a colour.
    #[doc(alias = "SDL_MapRGB")]
    fn pack(color: Color) -> Self::Pixel;

    /// The colour of a pixel.
    fn unpack(pixel: Self::Pixel) -> Color;

    /// Converts pixels to the `0x00RRGGBB` that a window takes. It stops at the end of the shorter
    /// slice.
    fn widen(pixels: &[Self::Pixel], wide: &mut [u32]);
}

/// Any kind of surface: either [`Format`], or [`Indexed8`](super::Indexed8). It cannot be
/// implemented elsewhere.
///
/// Calls that only choose and copy pixels work at every depth. Calls that mix colours ask for a
/// [`Format`], so using one at 8 bits does not compile.
pub trait Depth: Sealed + Copy + Debug + Default + Eq + Send + Sync + 'static {
    /// One stored pixel: `u8`, `u16` or `u32`.
    type Pixel: Copy + Debug + Default + Eq + Send + Sync + Into<u32> + TryFrom<u32> + 'static;

    /// What you draw with and read back: a [`Color`], or at 8 bits a `u8`.
    type Value: Copy;

    /// The pixel that stores a value.
    fn to_pixel(value: Self::Value) -> Self::Pixel;

    /// The value that a pixel stores.
    fn to_value(pixel: Self::Pixel) -> Self::Value;
}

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

/// Other crates cannot name this trait, so they cannot add a depth. That is because `fast/` must
/// have compiled its loops for every depth that exists.
pub trait Sealed: fast::Loops {}

impl<D: fast::Loops> Sealed for D {}
