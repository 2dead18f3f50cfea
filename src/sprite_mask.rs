//! The bridge from pixels to geometry, since the engine and collision never import each other.

use crate::collision::Mask;
use crate::engine::{Format, Sprite};

/// The pixels that the sprite draws.
impl<F: Format> From<&Sprite<F>> for Mask {
    fn from(sprite: &Sprite<F>) -> Self {
        Self::from_checked(sprite.size(), |at| sprite.is_solid(at))
    }
}
