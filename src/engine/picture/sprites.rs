//! Making a sprite from a picture. `keying.rs` decides which pixels are transparent.

use std::path::Path;

use anyhow::Result;

use super::{ColorKey, Cutout, Picture};
use crate::engine::{Format, Sprite};

/// For a sprite at 8 bits, see [`Palette::sprite`](crate::Palette::sprite).
impl<F: Format> Sprite<F> {
    /// Reads a BMP or PNG file: [`Picture::load`], then [`new`](Self::new).
    ///
    /// # Errors
    /// Fails where [`Picture::load`] does.
    #[doc(alias("DDCreateSurface", "SDL_LoadBMP"))]
    pub fn load(path: impl AsRef<Path>, key: ColorKey) -> Result<Self> {
        Ok(Self::new(&Picture::load(path)?, key))
    }

    /// Makes a sprite from a picture. A pixel is transparent if it has the `key` colour, or an
    /// alpha under 128. In a faint picture, where no alpha reaches 128, the limit is half of the
    /// strongest alpha.
    pub fn new(picture: &Picture, key: ColorKey) -> Self {
        Self::with_alpha_threshold(picture, key, picture.usual_alpha(picture.size().into()))
    }

    /// Like [`new`](Self::new), but a pixel is transparent if its alpha is under `threshold`.
    pub fn with_alpha_threshold(picture: &Picture, key: ColorKey, threshold: u8) -> Self {
        Self::cut_out(picture, Cutout::new::<F>(picture, key, Some(threshold)))
    }

    fn cut_out(picture: &Picture, cutout: Cutout) -> Self {
        let pixels = cutout.pixels(picture).map(|solid| solid.map(F::pack));
        Self::from_pixels(picture.size(), F::pack(cutout.key().unwrap_or_default()), pixels)
    }

    /// A sprite that has only the colours which the format `Shown` can hold.
    #[cfg(feature = "tools")]
    pub(crate) fn as_shown_in<Shown: Format>(picture: &Picture, cutout: Cutout) -> Self {
        let pack = |color| F::pack(Shown::unpack(Shown::pack(color)));
        let pixels = cutout.pixels(picture).map(move |solid| solid.map(pack));
        Self::from_pixels(picture.size(), pack(cutout.key().unwrap_or_default()), pixels)
    }

    /// The same sprite in another format. Its solid pixels stay solid.
    #[cfg(feature = "tools")]
    pub(crate) fn converted<To: Format>(&self) -> Sprite<To> {
        let pixels = self.surface.rect().points().map(|at| self.get(at).map(To::pack));
        Sprite::from_pixels(self.size(), To::pack(F::unpack(self.key)), pixels)
    }
}

#[cfg(test)]
#[test]
fn a_sprite_stores_its_pictures_key_unless_a_solid_pixel_packs_to_that() {
    use crate::{Color, Point, Rgb565, Size, Xrgb8888};
    let on = |ground: Color, art: Color| {
        let color = |at| if at == Point::new(1, 1) { art } else { ground };
        Picture::from_fn(Size::new(4, 4), |at| (color(at), 255))
    };
    for (ground, at_16, at_32) in [(Color::BLACK, 0, 0), (Color::hex(0xFF00FF), 0xF81F, 0xFF00FF)] {
        let picture = on(ground, Color::RED);
        assert_eq!(Sprite::<Rgb565>::new(&picture, ColorKey::Auto).surface.pixels[0], at_16);
        assert_eq!(Sprite::<Xrgb8888>::new(&picture, ColorKey::Auto).surface.pixels[0], at_32);
    }
    let shadow = Sprite::<Rgb565>::new(&on(Color::BLACK, Color::new(3, 2, 5)), ColorKey::Auto);
    assert_ne!(shadow.key, 0);
    assert_eq!(shadow.get(Point::new(1, 1)), Some(Color::BLACK));
}
