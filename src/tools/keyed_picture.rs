//! A picture, together with the rule that says which of its pixels are solid.

use crate::{Color, ColorKey, Format, Picture, Point, Size, Sprite, Surface};

/// The tools read the pixels from here. A `Sprite` of a large sheet would be a needless copy.
pub struct KeyedPicture {
    pub picture: Picture,
    pub rule: Rule,
}

#[derive(Clone, Copy)]
pub enum Rule {
    /// A pixel is solid if its alpha is at least this.
    Alpha(u8),
    /// Every pixel is solid, except those of this colour.
    Key(Option<Color>),
}

impl KeyedPicture {
    pub fn size(&self) -> Size {
        self.picture.size()
    }

    /// The colour of a solid pixel, or `None` for one that is transparent or outside.
    #[inline]
    pub fn get(&self, at: Point) -> Option<Color> {
        let (color, alpha) = self.picture.get(at)?;
        let is_solid = match self.rule {
            Rule::Alpha(threshold) => alpha >= threshold,
            Rule::Key(key) => key != Some(color),
        };
        is_solid.then_some(color)
    }

    pub fn sprite<F: Format>(&self) -> Sprite<F> {
        match self.rule {
            Rule::Alpha(threshold) => {
                Sprite::with_alpha_threshold(&self.picture, ColorKey::None, threshold)
            }
            Rule::Key(Some(key)) => Sprite::from_surface(Surface::from(&self.picture), key),
            Rule::Key(None) => Sprite::with_alpha_threshold(&self.picture, ColorKey::None, 0),
        }
    }

    /// The colour of a plain ground around the sprite, if there is one. That is the colour of a
    /// corner, when more than half of the picture's rim has it too.
    pub fn ground(&self) -> Option<Color> {
        let Size { width, height } = self.size();
        let rows = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let columns = (1..height - 1).flat_map(|y| [(0, y), (width - 1, y)]);
        let rim: Vec<Option<Color>> = rows.chain(columns).map(|at| self.get(at.into())).collect();
        let corners = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)];
        let is_most_of_rim = |&color: &Color| {
            2 * rim.iter().filter(|&&pixel| pixel == Some(color)).count() > rim.len()
        };
        corners.into_iter().filter_map(|at| self.get(at.into())).find(is_most_of_rim)
    }
}
