//! Which of a picture's pixels are transparent. Sprites, masks and every tool ask a [`Cutout`].

use super::Picture;
use super::ground::{MAGENTA, Swatch};
use crate::engine::effects::fade::least_steps;
use crate::engine::{Color, Format};
use crate::geometry::{Point, Rect};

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
    /// The colour of the ground around the sprite, if there clearly is one. When in doubt, there is
    /// no key. "Transparency" in docs/formats.md states the rule.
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
    key: Option<Swatch>,
    /// A pixel is transparent if its alpha is lower than this.
    least_alpha: u8,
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
            ColorKey::Auto if ground.is_translucent && least_alpha.is_some() => {
                (Self::of_magenta(picture).key, !0)
            }
            ColorKey::Auto => (ground.key, !0),
            ColorKey::Color(color) => (Some(color.into()), kept_by_packing),
            ColorKey::Corner => (Some(ground.corner.into()), kept_by_packing),
            ColorKey::None => (None, !0),
        };
        Self { key, least_alpha: least_alpha.unwrap_or(0), compared_bits }
    }

    /// The rule that clears a magenta ground, and nothing else. Artists keep magenta for that use.
    pub fn of_magenta(picture: &Picture) -> Self {
        let ground = picture.ground();
        let key = ground.key.filter(|key| key.color == MAGENTA && !ground.is_clear);
        Self { key, least_alpha: 0, compared_bits: !0 }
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

    /// The transparent colour.
    pub fn key(self) -> Option<Color> {
        self.key.map(|key| key.color)
    }

    /// The colour of a solid pixel, or `None` for one that is transparent or outside the picture.
    #[inline]
    pub fn get(self, picture: &Picture, at: Point) -> Option<Color> {
        let is_inside = Rect::from(picture.size).contains(at);
        is_inside.then(|| self.solid_color(picture, picture.place_of(at)))?
    }

    /// What [`get`](Self::get) gives for every pixel, row by row from the top.
    pub fn pixels(self, picture: &Picture) -> impl Iterator<Item = Option<Color>> + Clone {
        (0..picture.rgba.len() / 4).map(move |place| self.solid_color(picture, place))
    }

    #[inline]
    fn solid_color(self, picture: &Picture, place: usize) -> Option<Color> {
        let (swatch, alpha) = picture.swatch_and_alpha(place);
        (alpha >= self.least_alpha && !self.is_key(swatch)).then_some(swatch.color)
    }

    #[inline]
    fn is_key(self, swatch: Swatch) -> bool {
        let Some(key) = self.key else { return false };
        let has_color = (bits(key.color) ^ bits(swatch.color)) & self.compared_bits == 0;
        has_color && (key.entry.is_none() || key.entry == swatch.entry)
    }
}

#[inline]
fn bits(Color { r, g, b }: Color) -> u32 {
    u32::from_be_bytes([0, r, g, b])
}
