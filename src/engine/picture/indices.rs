//! From a picture's pixels to a palette's indices.

use std::collections::HashMap;

use super::{ColorKey, Cutout, Picture};
use crate::engine::{Color, Indexed8, Palette, Sprite, Xrgb8888};
use crate::geometry::{Point, Rect, Size};

/// What a file with a palette holds. The colours alone would not do, since entries can repeat.
#[derive(Clone, PartialEq, Eq)]
pub struct Indices {
    pub palette: Palette,
    /// One for each pixel, row by row from the top.
    pub values: Vec<u8>,
}

impl Indices {
    /// What `Picture::rearranged` does, for the indices of a picture of `old_size`. A pixel with no
    /// source gets the index `blank`.
    pub fn rearranged(
        &self,
        old_size: Size,
        size: Size,
        source: impl Fn(Point) -> Option<Point>,
        blank: u8,
    ) -> Self {
        let value = |at| {
            let from = source(at).filter(|&from| Rect::from(old_size).contains(from));
            from.map_or(blank, |Point { x, y }| self.values[(y * old_size.width + x) as usize])
        };
        Self {
            palette: self.palette.clone(),
            values: Rect::from(size).points().map(value).collect(),
        }
    }
}

impl Palette {
    /// Makes an 8-bit sprite from a picture. The same pixels are transparent as in
    /// [`Sprite::new`].
    ///
    /// A pixel keeps the file's own index if this palette has its colour there, even where entries
    /// repeat. Any other pixel takes the entry whose red, green and blue are nearest, and the first
    /// one if there is a tie.
    pub fn sprite(&self, picture: &Picture, key: ColorKey) -> Sprite<Indexed8> {
        let least_alpha = picture.usual_alpha(picture.size().into());
        let cutout = Cutout::new::<Xrgb8888>(picture, key, Some(least_alpha));
        let mut known = HashMap::new();
        let mut pixels = Vec::new();
        for (place, solid) in cutout.pixels(picture).enumerate() {
            let own = picture.indices.as_ref().map(|indices| indices.values[place]);
            let index_of = |color| match own {
                Some(index) if self[usize::from(index)] == color => index,
                _ => *known.entry(color).or_insert_with(|| self.nearest(color)),
            };
            pixels.push(solid.map(index_of));
        }
        let key = self.nearest(cutout.key().unwrap_or_default());
        Sprite::from_pixels(picture.size(), key, pixels.iter().copied())
    }

    /// The index of the entry whose red, green and blue are nearest to this colour's. Use it to
    /// make a table of shades.
    #[doc(alias = "SDL_MapRGB")]
    pub fn nearest(&self, color: Color) -> u8 {
        let squared = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
        let distance = |&index: &u8| {
            let Color { r, g, b } = self[usize::from(index)];
            squared(r, color.r) + squared(g, color.g) + squared(b, color.b)
        };
        (0..=u8::MAX).min_by_key(distance).unwrap_or(0)
    }
}
