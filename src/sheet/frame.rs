//! Where one frame's pixels are in its sheet.

use std::fmt;

use crate::geometry::{Point, Rect, Size};

/// One frame of a sheet. A packer may trim off the frame's empty rim, and turn the rest to fit.
///
/// [`Atlas::frame`](crate::Atlas::frame) undoes both for you.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AtlasFrame {
    /// The name that the atlas gives the frame.
    pub name: String,
    /// The part of the sheet that holds the frame's pixels.
    pub area: Rect,
    /// The size of the upright, untrimmed frame.
    pub size: Size,
    /// Whether the pixels are stored a quarter turn clockwise.
    pub(super) is_rotated: bool,
    /// Where the stored pixels go in the upright frame.
    pub(super) offset: Point,
}

impl AtlasFrame {
    /// A frame that is neither trimmed nor turned, such as a cell of a grid.
    #[cfg(feature = "cli")]
    pub(crate) fn new(name: String, area: Rect) -> Self {
        Self { name, area, size: area.size(), is_rotated: false, offset: Point::ZERO }
    }

    /// Where a corner of the upright frame's pixels, such as a point of its outline, is in the
    /// sheet.
    #[inline]
    pub(crate) fn sheet_corner(&self, upright: Point) -> Point {
        let Point { x, y } = upright - self.offset;
        if self.is_rotated {
            Point::new(self.area.right.saturating_sub(y), self.area.top.saturating_add(x))
        } else {
            self.area.top_left() + Point::new(x, y)
        }
    }

    /// The pixel of the sheet that a pixel of the upright frame shows. It is `None` in the rim that
    /// was trimmed off.
    #[inline]
    pub(crate) fn sheet_pixel(&self, upright: Point) -> Option<Point> {
        // A turn makes a pixel's top left corner its top right one.
        let pixel = self.sheet_corner(upright) - Point::new(self.is_rotated.into(), 0);
        self.area.contains(pixel).then_some(pixel)
    }
}

/// Writes the name in quotes, in a form that is safe to print.
impl fmt::Display for AtlasFrame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&super::quoted(&self.name))
    }
}
