//! How a ship is made from whatever the user has given. The program and the web page share this.

use anyhow::{Result, ensure};

use super::Scene;
use crate::tools::Depth;
use crate::tools::keyed_picture::KeyedPicture;
use crate::tools::ships::built_in::{OUTLINES, SPRITES};
use crate::tools::ships::{Ship, converted, tracing};
use crate::tools::transparency::{self, Advice, Transparency};
use crate::{Outline, Rect, Rgb565};

/// The built-in picture of ship 0 or 1. When the other ship has a picture of the user's own, the
/// `chosen` transparency was meant for that picture, and this one keeps its black key.
pub fn built_in_picture(
    side: usize,
    chosen: Transparency,
    is_beside_own_picture: bool,
) -> Result<(KeyedPicture, Option<Advice>)> {
    let transparency = if is_beside_own_picture { Transparency::default() } else { chosen };
    transparency.decode(SPRITES[side].1)
}

/// With no `own_outline`, a picture of the user's own is traced. A built-in picture has its
/// built-in outline.
pub fn ship(
    side: usize,
    picture: &KeyedPicture,
    is_own_picture: bool,
    own_outline: Option<Outline>,
    scene: &Scene,
) -> Result<Ship> {
    let sprite = match scene.depth {
        Depth::Sixteen => converted(&picture.sprite::<Rgb565>()),
        Depth::ThirtyTwo => picture.sprite(),
    };
    let is_traced = is_own_picture && own_outline.is_none();
    let outline = match own_outline {
        Some(outline) => outline,
        None if is_traced => {
            let whole = Rect::from(sprite.size());
            let has_solid_pixel = whole.points().any(|at| sprite.is_solid(at));
            ensure!(has_solid_pixel, transparency::nothing_solid(picture, whole));
            tracing::trace(&sprite, scene.max_points)?
        }
        None => Outline::from_bytes(OUTLINES[side].1)?,
    };
    Ok(Ship::new(sprite, outline, is_traced, scene.positions[side]))
}
