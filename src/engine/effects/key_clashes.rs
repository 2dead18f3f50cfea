//! Choosing a sprite's key so that no solid pixel has it, and coping when that cannot be done.
//!
//! At 8 bits a pixel has only 256 values, and a picture may use them all. Some solid pixels must
//! then have the key's value, and the keyed blit leaves them out. We call those pixels clashes. The
//! sprite keeps a list of them, and they are drawn after the blit.

use crate::engine::{Depth, Sprite, Surface};
use crate::geometry::Point;

/// The places of the solid pixels that have the key's value, row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyClashes(Vec<Point>);

impl KeyClashes {
    pub(super) fn from_places(mut places: Vec<Point>) -> Self {
        places.sort_by_key(|at| (at.y, at.x));
        Self(places)
    }

    #[inline]
    pub(super) fn contains(&self, at: Point) -> bool {
        self.0.binary_search_by_key(&(at.y, at.x), |clash| (clash.y, clash.x)).is_ok()
    }

    pub(in crate::engine) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<D: Depth> Surface<D> {
    /// Draws the solid pixels that the keyed blit of a sprite leaves out.
    #[inline]
    pub(in crate::engine) fn draw_key_clashes(&mut self, sprite: &Sprite<D>, at: Point) {
        for &clash in &sprite.clashes.0 {
            self.plot(at + clash, |_, _| D::to_value(sprite.key));
        }
    }
}

/// The key for a sprite with these `solid` pixels. It is `wanted` unless that would clash.
pub(in crate::engine) fn choose_key<D: Depth>(
    wanted: D::Pixel,
    solid: impl Iterator<Item = D::Pixel> + Clone,
) -> D::Pixel {
    if solid.clone().all(|pixel| pixel != wanted) {
        return wanted;
    }
    // At 32 bits no colour sets the top byte, so this value is always free.
    if let Ok(all_ones) = D::Pixel::try_from(u32::MAX) {
        return all_ones;
    }
    let mut uses = vec![0_u32; 1 << (8 * size_of::<D::Pixel>())];
    for pixel in solid {
        uses[pixel.into() as usize] += 1;
    }
    let least_used = (0..uses.len()).min_by_key(|&value| uses[value]).unwrap_or(0);
    D::Pixel::try_from(least_used as u32).unwrap_or_default()
}
