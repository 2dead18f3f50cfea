//! The bridge from pixels to geometry, since the engine and collision never import each other.

use crate::collision::Mask;
use crate::engine::{AlphaSprite, Cutout, Depth, Format, Sprite};
use crate::geometry::Rect;

/// The pixels that the sprite draws.
impl<D: Depth> From<&Sprite<D>> for Mask {
    fn from(sprite: &Sprite<D>) -> Self {
        Self::from_checked(sprite.size(), |at| sprite.is_solid(at))
    }
}

/// The pixels whose alpha would make them solid in a [`Sprite`].
impl<F: Format> From<&AlphaSprite<F>> for Mask {
    fn from(sprite: &AlphaSprite<F>) -> Self {
        let alpha = |at| sprite.get(at).map_or(0, |(_, alpha)| alpha);
        let least_alpha = Cutout::usual_alpha(Rect::from(sprite.size()).points().map(alpha));
        Self::from_checked(sprite.size(), |at| alpha(at) >= least_alpha)
    }
}
