//! 32 bytes of pixels, taken apart into 16-bit lanes so that a channel can be multiplied.

use fearless_simd::{prelude::*, u16x16, u32x8};

use super::Lane;
use crate::engine::{Color, Format, Xrgb8888};

/// The pixels in a `Lane::Medium`.
pub const fn medium_len<T>() -> usize {
    32 / size_of::<T>()
}

pub const fn is_16_bits<T>() -> bool {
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
            let red = (words & 0xF800) >> 8;
            let green = words & 0x07E0;
            let blue = words & 0x001F;
            Self([red | words >> 13, green >> 3 | green >> 9, blue << 3 | blue >> 2])
        } else {
            Self([words & 0xFF, words >> 8, words])
        }
    }

    /// One colour throughout, with all its 8 bits, to go with a vector of `T`.
    #[inline(always)]
    pub fn splat<T: Lane>(simd: S, color: Color) -> Self {
        Overlay::load::<T>(simd, &[Xrgb8888::pack(color); 16]).colors::<T>()
    }

    /// `Format::pack`.
    #[inline(always)]
    pub fn pack<T: Lane>(self) -> T::Medium<S> {
        let [first, second, third] = self.0;
        if is_16_bits::<T>() {
            ((first & 0xF8) << 8 | (second & 0xFC) << 3 | third >> 3).bitcast()
        } else {
            (first | second << 8).bitcast()
        }
    }

    /// Each channel times `share` over 255.
    #[inline(always)]
    pub fn scaled(self, share: Channel<S>) -> Self {
        self.combine(
            self,
            #[inline(always)]
            |own, _| over_255(own * share),
        )
    }

    /// `Color::times`.
    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        self.combine(
            other,
            #[inline(always)]
            |own, theirs| over_255(own * theirs),
        )
    }

    /// `Color::mix`.
    #[inline(always)]
    pub fn mix(self, other: Self, amount: Channel<S>) -> Self {
        self.weighed(amount ^ 255, other, amount)
    }

    /// The sum of both, each times its share over 255. No result may pass 255.
    #[inline(always)]
    pub fn weighed(self, share: Channel<S>, other: Self, other_share: Channel<S>) -> Self {
        self.combine(
            other,
            #[inline(always)]
            |own, theirs| over_255(own * share + theirs * other_share),
        )
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        let [own, theirs] = [self.0, other.0];
        Self([own[0] + theirs[0], own[1] + theirs[1], own[2] + theirs[2]])
    }

    #[inline(always)]
    pub fn at_most_255(self) -> Self {
        Self([self.0[0].min(255), self.0[1].min(255), self.0[2].min(255)])
    }

    /// Combines each channel with the other's.
    #[inline(always)]
    fn combine(self, other: Self, each: impl Fn(Channel<S>, Channel<S>) -> Channel<S>) -> Self {
        let own = self.0;
        let theirs = other.0;
        Self([each(own[0], theirs[0]), each(own[1], theirs[1]), each(own[2], theirs[2])])
    }
}

/// The `0xAARRGGBB` pixels that go over one vector of the target. At 16 bits: the low halves of 16
/// pixels, and their high halves. At 32 bits: 8 pixels as they are, and nothing of use.
#[derive(Clone, Copy)]
pub struct Overlay<S: Simd>(pub [u16x16<S>; 2]);

impl<S: Simd> Overlay<S> {
    #[inline(always)]
    pub fn load<T: Lane>(simd: S, pixels: &[u32]) -> Self {
        let first = u32x8::from_slice(simd, &pixels[..8]);
        if is_16_bits::<T>() {
            let second = u32x8::from_slice(simd, &pixels[8..16]);
            Self([first.narrow(second), (first >> 16).narrow(second >> 16)])
        } else {
            Self([first.bitcast(); 2])
        }
    }

    #[inline(always)]
    pub fn colors<T: Lane>(self) -> Channels<S> {
        if is_16_bits::<T>() {
            let [green_blue, alpha_red] = self.0;
            Channels([alpha_red & 0xFF, green_blue >> 8, green_blue & 0xFF])
        } else {
            Channels::unpack::<u32>(self.0[0].bitcast::<u32x8<S>>() & 0xFF_FFFF)
        }
    }

    /// Each pixel's alpha, in the lanes that its channels have.
    #[inline(always)]
    pub fn alpha<T: Lane>(self) -> Channel<S> {
        if is_16_bits::<T>() {
            self.0[1] >> 8
        } else {
            let alpha = self.0[0].bitcast::<u32x8<S>>() >> 24;
            (alpha | alpha << 16).bitcast()
        }
    }
}

/// Division by 255, rounded to nearest, of anything under 65,408.
#[inline(always)]
pub fn over_255<S: Simd>(product: Channel<S>) -> Channel<S> {
    if cfg!(target_family = "wasm") {
        // WebAssembly cannot take the high half of a product, so there two shifts are quicker.
        let rounded = product + 128;
        return rounded.saturating_add(rounded >> 8) >> 8;
    }
    let rounded = product + 127;
    // The compiler turns this into one multiplication and a shift, for all the lanes.
    u16x16::from_fn(
        product.token(),
        #[inline(always)]
        |lane| rounded[lane] / 255,
    )
}
