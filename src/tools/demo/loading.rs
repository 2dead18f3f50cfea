//! How a ship is made from whatever the user has given. The program and the web page share this.

use anyhow::Result;

use super::Scene;
use crate::tools::BitsPerPixel;
use crate::tools::ships::built_in::OUTLINES;
use crate::tools::ships::{Ship, tracing};
use crate::tools::transparency::Transparency;
use crate::{Format, Outline, Picture, Rgb565, Sprite, Xrgb8888};

/// Makes ship 0 or 1. With no `own_outline`, a picture of the user's own is traced, and a built-in
/// picture has its built-in outline.
pub fn ship(
    side: usize,
    (picture, transparency): (&Picture, Transparency),
    is_own_picture: bool,
    own_outline: Option<Outline>,
    scene: &Scene,
) -> Result<Ship> {
    let sprite = match scene.depth {
        BitsPerPixel::Sixteen => sprite::<Rgb565>(picture, transparency),
        BitsPerPixel::ThirtyTwo => sprite::<Xrgb8888>(picture, transparency),
    };
    let is_traced = is_own_picture && own_outline.is_none();
    let outline = match own_outline {
        Some(outline) => outline,
        None if is_traced => tracing::trace(&sprite, scene.max_points[side])?,
        None => Outline::from_bytes(OUTLINES[side].1)?,
    };
    Ok(Ship::new(sprite, outline, is_traced, scene.positions[side]))
}

fn sprite<F: Format>(picture: &Picture, transparency: Transparency) -> Sprite {
    Sprite::as_shown_in::<F>(picture, transparency.cutout::<F>(picture, picture.size().into()))
}
