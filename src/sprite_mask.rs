//! The bridge from pixels to geometry, since the engine and collision never import each other.

use crate::collision::Mask;
use crate::engine::{AlphaSprite, Format, SOLID_ALPHA, Sprite};

/// The pixels that the sprite draws.
impl<F: Format> From<&Sprite<F>> for Mask {
    fn from(sprite: &Sprite<F>) -> Self {
        Self::from_checked(sprite.size(), |at| sprite.is_solid(at))
    }
}

/// The pixels whose alpha is 128 or more. A [`Sprite`] of the same picture has the same pixels.
impl<F: Format> From<&AlphaSprite<F>> for Mask {
    fn from(sprite: &AlphaSprite<F>) -> Self {
        let is_solid = |at| sprite.get(at).is_some_and(|(_, alpha)| alpha >= SOLID_ALPHA);
        Self::from_checked(sprite.size(), is_solid)
    }
}
