//! A sprite sheet as the tools see it: its pixels, its frames, and the names of their files.

pub mod file_names;
pub mod folder;
pub mod grid;
pub mod tileset;

use anyhow::Result;

use crate::tools::keyed_picture::KeyedPicture;
use crate::{AtlasFrame, Color, Mask, Point, Rect};
use grid::Grid;

/// With a fit below this, an outline is probably not what was wanted.
pub const POOR_FIT: f64 = 0.7;

/// A single sprite is a sheet of one frame.
pub struct Sheet {
    pub pixels: KeyedPicture,
    pub frames: Vec<AtlasFrame>,
    /// The picture's file name without its extension.
    pub stem: String,
    pub layout: Layout,
}

#[derive(Clone, Copy)]
pub enum Layout {
    OneSprite,
    Atlas,
    Grid(Grid),
}

impl Sheet {
    /// The colour of a pixel of the upright, untrimmed frame, if the pixel is solid.
    #[inline]
    pub fn color(&self, frame: &AtlasFrame, upright: Point) -> Option<Color> {
        self.pixels.get(frame.sheet_pixel(upright)?)
    }

    /// The solid pixels of the upright, untrimmed frame.
    pub fn mask(&self, frame: &AtlasFrame) -> Result<Mask> {
        Mask::from_fn(frame.size, |at| self.color(frame, at).is_some())
    }

    /// The number of solid pixels that reach past the size which the atlas gives their frame.
    pub fn pixels_cut_off(&self, frame: &AtlasFrame) -> usize {
        let corners = [Point::ZERO, Point::new(frame.size.width, frame.size.height)];
        let [a, b] = corners.map(|corner| frame.sheet_corner(corner));
        let kept = Rect::new(a.x.min(b.x), a.y.min(b.y), a.x.max(b.x), a.y.max(b.y));
        if kept.contains_rect(frame.area) {
            return 0;
        }
        frame
            .area
            .points()
            .filter(|&at| !kept.contains(at) && self.pixels.get(at).is_some())
            .count()
    }
}
