//! The vector types for each size of pixel.

use std::fmt::Debug;

use fearless_simd::{prelude::*, u8x16, u8x32, u8x64, u16x8, u16x16, u16x32, u32x4, u32x8, u32x16};

/// A pixel as one lane of a vector.
pub trait Lane: Copy + Default + Debug + Eq + Send + Sync + 'static {
    /// 64 bytes of pixels, and the vector for them. A narrower processor uses several registers.
    type Strip: AsRef<[Self]> + AsMut<[Self]> + Copy + Debug + Eq + Send + Sync;
    const BLANK_STRIP: Self::Strip;
    type Wide<S: Simd>: SimdBase<S, Element = Self>;
    /// The processor's widest vector.
    type Native<S: Simd>: SimdBase<S, Element = Self>;
    /// The 32-byte vector, for blending.
    type Medium<S: Simd>: SimdBase<S, Element = Self, ByteVector = u8x32<S>>;
    /// The 16-byte vector, for short rows.
    type Narrow<S: Simd>: SimdBase<S, Element = Self, ByteVector = u8x16<S>>;
}

impl Lane for u8 {
    type Strip = [u8; 64];
    const BLANK_STRIP: Self::Strip = [0; _];
    type Wide<S: Simd> = u8x64<S>;
    type Native<S: Simd> = S::u8s;
    type Medium<S: Simd> = u8x32<S>;
    type Narrow<S: Simd> = u8x16<S>;
}

impl Lane for u16 {
    type Strip = [u16; 32];
    const BLANK_STRIP: Self::Strip = [0; _];
    type Wide<S: Simd> = u16x32<S>;
    type Native<S: Simd> = S::u16s;
    type Medium<S: Simd> = u16x16<S>;
    type Narrow<S: Simd> = u16x8<S>;
}

impl Lane for u32 {
    type Strip = [u32; 16];
    const BLANK_STRIP: Self::Strip = [0; _];
    type Wide<S: Simd> = u32x16<S>;
    type Native<S: Simd> = S::u32s;
    type Medium<S: Simd> = u32x8<S>;
    type Narrow<S: Simd> = u32x4<S>;
}
