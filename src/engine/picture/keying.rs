//! Which of a picture's pixels are transparent. Sprites, masks and every tool ask a [`Cutout`].

use super::Picture;
use crate::engine::effects::fade::least_steps;
use crate::engine::{Color, Format};

/// A pixel is normally solid if its alpha is at least this.
pub const SOLID_ALPHA: u8 = 128;
/// A picture whose alpha never reaches this is empty, and not only faint.
const FAINTEST_ALPHA: u8 = 16;

/// Which colour of a picture is transparent.
///
/// No key is used if the picture's alpha clears a corner, or at least 1% of its pixels. A key is
/// always judged on the whole picture, so each [frame](Picture::frame) of a sheet gets the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ColorKey {
    /// The colour of the ground around the sprite, if there is one. That is the first of these:
    ///
    /// 1. Magenta, `FF00FF`, if it is in a corner or covers 5% of the picture.
    /// 2. Black, `00FF00` or a pale colour, if it has all four corners, or one corner and more than
    ///    half of the rim.
    /// 3. Any other colour that has all four corners and 95% of the rim, but under 99% of the
    ///    picture.
    ///
    /// A picture of one colour has no key. Only the very colour that is found is transparent.
    #[default]
    Auto,
    /// This colour. As in DirectDraw, so is any other colour that packs to the same pixel.
    Color(Color),
    /// The colour of the top left pixel.
    Corner,
    /// No colour.
    None,
}

impl From<Color> for ColorKey {
    fn from(color: Color) -> Self {
        Self::Color(color)
    }
}

/// The rule that says which pixels of one picture are solid.
#[derive(Clone, Copy, Debug)]
pub struct Cutout {
    /// The transparent colour.
    pub key: Option<Color>,
    /// A pixel is transparent if its alpha is lower than this.
    pub least_alpha: u8,
    /// The bits of a colour that are compared with the key.
    compared_bits: u32,
}

impl Cutout {
    /// The rule for a picture that will be drawn in the format `F`. With no `least_alpha`, alpha
    /// is ignored and the key decides.
    pub fn new<F: Format>(picture: &Picture, key: ColorKey, least_alpha: Option<u8>) -> Self {
        let ground = picture.ground();
        let kept_by_packing = !(bits(least_steps::<F>()) - 0x01_0101);
        let (key, compared_bits) = match key {
            _ if ground.is_clear && least_alpha.is_some() => (None, !0),
            ColorKey::Auto => (ground.key, !0),
            ColorKey::Color(color) => (Some(color), kept_by_packing),
            ColorKey::Corner => (Some(ground.corner), kept_by_packing),
            ColorKey::None => (None, !0),
        };
        Self { key, least_alpha: least_alpha.unwrap_or(0), compared_bits }
    }

    /// The least alpha of a solid pixel, in a sprite whose pixels have these alphas. It is lower
    /// for a faint sprite, such as a shield, which would otherwise have no solid pixel.
    pub fn usual_alpha(alphas: impl Iterator<Item = u8>) -> u8 {
        let mut strongest = 0;
        for alpha in alphas {
            if alpha >= SOLID_ALPHA {
                return SOLID_ALPHA;
            }
            strongest = alpha.max(strongest);
        }
        if strongest >= FAINTEST_ALPHA { strongest.div_ceil(2) } else { SOLID_ALPHA }
    }

    #[inline]
    pub fn is_key(self, color: Color) -> bool {
        self.key.is_some_and(|key| (bits(key) ^ bits(color)) & self.compared_bits == 0)
    }

    #[inline]
    pub fn is_solid(self, (color, alpha): (Color, u8)) -> bool {
        alpha >= self.least_alpha && !self.is_key(color)
    }
}

#[inline]
fn bits(Color { r, g, b }: Color) -> u32 {
    u32::from_be_bytes([0, r, g, b])
}
