//! 32 bytes of pixels, taken apart into 16-bit lanes so that a channel can be multiplied.

use fearless_simd::{prelude::*, u8x32, u16x16, u32x8};

use super::Lane;
use crate::engine::{Color, Format, Xrgb8888};

/// The pixels in a `Lane::Medium`.
pub const fn medium_len<T>() -> usize {
    32 / size_of::<T>()
}

const fn is_16_bits<T>() -> bool {
    size_of::<T>() == 2
}

/// One value from 0 to 255 in each lane.
pub type Channel<S> = u16x16<S>;

/// At 16 bits: the red, green and blue of 16 pixels. At 32 bits: the red and blue of 8 pixels, then
/// their green and top byte. The third is then never stored, so the compiler drops the work on it.
#[derive(Clone, Copy)]
pub struct Channels<S: Simd>(pub [Channel<S>; 3]);

impl<S: Simd> Channels<S> {
    /// `Format::unpack`.
    #[inline(always)]
    pub fn unpack<T: Lane>(pixels: T::Medium<S>) -> Self {
        let words: u16x16<S> = pixels.bitcast();
        if is_16_bits::<T>() {
            // Multiplying n bits by 2^n + 1 sets two copies side by side; the top eight are wanted.
            let red = ((words >> 11) * 33) >> 2;
            let green = (((words >> 5) & 63) * 65) >> 4;
            let blue = ((words & 31) * 33) >> 2;
            Self([red, green, blue])
        } else {
            Self([words & 0xFF, words >> 8, words])
        }
    }

    /// The colours and the alphas of `0xAARRGGBB` pixels, to go with a vector of `T`.
    #[inline(always)]
    pub fn with_alpha<T: Lane>(simd: S, pixels: &[u32]) -> (Self, Channel<S>) {
        let first = u32x8::from_slice(simd, &pixels[..8]);
        if is_16_bits::<T>() {
            let second = u32x8::from_slice(simd, &pixels[8..16]);
            let green_blue = first.narrow(second);
            let alpha_red = (first >> 16).narrow(second >> 16);
            (Self([alpha_red & 0xFF, green_blue >> 8, green_blue & 0xFF]), alpha_red >> 8)
        } else {
            let alpha = first >> 24;
            (Self::unpack::<u32>(first), (alpha | alpha << 16).bitcast())
        }
    }

    /// One colour throughout, with all its 8 bits, to go with a vector of `T`.
    #[inline(always)]
    pub fn splat<T: Lane>(simd: S, color: Color) -> Self {
        Self::with_alpha::<T>(simd, &[Xrgb8888::pack(color); 16]).0
    }

    /// `Format::pack`.
    #[inline(always)]
    pub fn pack<T: Lane>(self) -> T::Medium<S> {
        let [first, second, third] = self.0;
        let bytes: u8x32<S> = if is_16_bits::<T>() {
            ((first & 0xF8) << 8 | (second & 0xFC) << 3 | third >> 3).bitcast()
        } else {
            ((first | second << 8).bitcast::<u32x8<S>>() & 0xFF_FFFF).bitcast()
        };
        bytes.bitcast()
    }

    /// `Color::mix`.
    #[inline(always)]
    pub fn mix(self, other: Self, amount: Channel<S>) -> Self {
        let rest = amount ^ 255;
        self.combine(
            other,
            #[inline(always)]
            |own, theirs| over_255(own * rest + theirs * amount),
        )
    }

    /// Combines each channel with the other's.
    #[inline(always)]
    pub fn combine(self, other: Self, each: impl Fn(Channel<S>, Channel<S>) -> Channel<S>) -> Self {
        let own = self.0;
        let theirs = other.0;
        Self([each(own[0], theirs[0]), each(own[1], theirs[1]), each(own[2], theirs[2])])
    }
}

/// Division by 255, rounded to nearest, of anything up to 255 times 255.
#[inline(always)]
pub fn over_255<S: Simd>(product: Channel<S>) -> Channel<S> {
    let rounded = product + 128;
    (rounded + (rounded >> 8)) >> 8
}
