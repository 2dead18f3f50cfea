//! Sprite sheets: where their frames are, and the files that hold an outline for each.

pub mod atlas;
mod entries;
pub mod file_names;
pub mod grid;
pub mod outline_set;
pub mod tileset;
mod whole;

use anyhow::Result;
use retroblit::{Color, ColorKey, Mask, Picture, Point, Rect, Size, Sprite, Xrgb8888};

pub const MAX_FRAMES: usize = 65_536;

pub struct Sheet {
    pub sprite: Sprite<Xrgb8888>,
    pub frames: Vec<Frame>,
}

/// One picture of a sheet. Packers trim its empty rim, and may turn it to fit.
#[derive(Clone)]
pub struct Frame {
    pub name: String,
    /// Its name in a folder of outlines.
    pub file_name: String,
    /// Where it is in the sheet, as stored.
    pub stored: Rect,
    /// Whether it is stored a quarter turn clockwise.
    pub is_rotated: bool,
    /// The size of the upright, untrimmed frame, and where in that the stored part goes.
    pub size: Size,
    pub offset: Point,
}

impl Frame {
    /// A frame that is neither trimmed nor turned.
    pub fn plain(name: String, file_name: String, stored: Rect) -> Self {
        Self {
            name,
            file_name,
            stored,
            is_rotated: false,
            size: stored.size(),
            offset: Point::ZERO,
        }
    }

    /// Where a corner of the upright frame's pixels is, measured from the top left of `stored`.
    pub fn stored_corner(&self, upright: Point) -> Point {
        let Point { x, y } = upright - self.offset;
        if self.is_rotated {
            Point::new(self.stored.width().saturating_sub(y), x)
        } else {
            Point::new(x, y)
        }
    }

    /// The name as it is safe to print.
    pub fn label(&self) -> String {
        quoted(&self.name)
    }
}

/// A name from a file, in quotes, with anything that a terminal would act on spelled out.
pub fn quoted(name: &str) -> String {
    let shown: String = name.chars().take(120).collect();
    format!("{shown:?}")
}

impl Sheet {
    fn color(&self, frame: &Frame, upright: Point) -> Option<Color> {
        // A turn makes a pixel's top left corner its top right one.
        let turn = Point::new(frame.is_rotated.into(), 0);
        let pixel = frame.stored.top_left() + frame.stored_corner(upright) - turn;
        if frame.stored.contains(pixel) { self.sprite.get(pixel) } else { None }
    }

    /// Of the upright, untrimmed frame.
    pub fn mask(&self, frame: &Frame) -> Result<Mask> {
        Mask::from_fn(frame.size, |at| self.color(frame, at).is_some())
    }

    pub fn upright(&self, frame: &Frame) -> Result<Sprite<Xrgb8888>> {
        let bytes = |at| self.color(frame, at).map_or([0; 4], |Color { r, g, b }| [r, g, b, 255]);
        let rgba = Rect::from(frame.size).points().flat_map(bytes).collect();
        Ok(Sprite::new(&Picture::from_rgba(frame.size, rgba)?, ColorKey::None))
    }
}
