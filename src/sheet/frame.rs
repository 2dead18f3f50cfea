//! Where one frame's pixels are in its sheet.

use std::fmt;

use crate::collision::Outline;
use crate::engine::{Color, ColorKey, Cutout, Picture, Xrgb8888};
use crate::geometry::{Point, Rect, Size, Vec2};

/// One frame of a sheet. A packer may trim off the frame's empty rim, and turn the rest to fit.
///
/// [`Atlas::frame`](crate::Atlas::frame) undoes both for you.
#[derive(Clone, Debug, PartialEq)]
pub struct AtlasFrame {
    /// The name that the atlas gives the frame.
    pub name: String,
    /// The part of the sheet that holds the frame's pixels.
    pub area: Rect,
    /// The size of the upright, untrimmed frame.
    pub size: Size,
    /// The size that other engines give the frame. It counts an untrimmed frame's padding.
    pub(super) drawn_size: Size,
    /// The size that the atlas claims for the frame, which older files of outlines hold.
    pub(super) claimed_size: Size,
    /// Whether the pixels are stored a quarter turn clockwise.
    pub(super) is_rotated: bool,
    /// Where the stored pixels go in the upright frame.
    pub(super) offset: Point,
    /// Whether the upright frame is then mirrored, in x and in y.
    pub(super) flips: [bool; 2],
    /// Aseprite's inner padding. Other engines draw the art this much further right and down.
    pub(super) padding: i32,
    /// It is measured as other engines draw the frame.
    pub(super) pivot: Option<Vec2>,
    /// With polygon packing, the part of `area` that is this frame's. It is measured from the top
    /// left of `area`, in half pixels.
    pub(super) polygon: Option<Outline>,
}

impl Eq for AtlasFrame {}

impl AtlasFrame {
    /// A frame that is neither trimmed nor turned, such as a cell of a grid.
    pub(crate) fn new(name: String, area: Rect) -> Self {
        Self::stored(name, area, false)
    }

    /// An untrimmed frame.
    pub(super) fn stored(name: String, area: Rect, is_rotated: bool) -> Self {
        let size = if is_rotated { Size::new(area.height(), area.width()) } else { area.size() };
        Self {
            name,
            area,
            size,
            drawn_size: size,
            claimed_size: size,
            is_rotated,
            offset: Point::ZERO,
            flips: [false; 2],
            padding: 0,
            pivot: None,
            polygon: None,
        }
    }

    /// The same pixels, at `offset` in a frame of `size`.
    pub(super) fn trimmed(self, offset: Point, size: Size) -> Self {
        Self { offset, size, drawn_size: size, claimed_size: size, ..self }
    }

    /// Whether a file of outlines that gives a frame this size could have been made for this one.
    #[cfg(feature = "cli")]
    pub(crate) fn may_have_size(&self, size: Size) -> bool {
        size == self.drawn_size || size == self.claimed_size
    }

    /// A corner of the pixels before the frame is mirrored, or else after.
    fn flipped(&self, Point { x, y }: Point) -> Point {
        let mirrored = Point::new(self.size.width, self.size.height) - Point::new(x, y);
        let [flips_x, flips_y] = self.flips;
        Point::new(if flips_x { mirrored.x } else { x }, if flips_y { mirrored.y } else { y })
    }

    /// Where a corner of the upright frame's pixels, such as a point of its outline, is in the
    /// sheet.
    #[inline]
    pub(crate) fn sheet_corner(&self, upright: Point) -> Point {
        let Point { x, y } = self.flipped(upright) - self.offset;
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
        // Turning and mirroring can make any corner of a pixel its top left one.
        let [a, b] = [upright, upright + Point::new(1, 1)].map(|at| self.sheet_corner(at));
        let pixel = Point::new(a.x.min(b.x), a.y.min(b.y));
        let center = || (pixel - self.area.top_left()) * 2 + Point::new(1, 1);
        let is_own = |polygon: &Outline| polygon.at(Point::ZERO).contains(center());
        (self.area.contains(pixel) && self.polygon.as_ref().is_none_or(is_own)).then_some(pixel)
    }

    /// The colour of a solid pixel of the upright frame.
    #[inline]
    pub(crate) fn solid_color(&self, sheet: &Picture, cutout: Cutout, at: Point) -> Option<Color> {
        cutout.get(sheet, self.sheet_pixel(at)?)
    }

    /// Where the stored pixels are in the upright frame. They may reach past its size.
    pub(super) fn upright_area(&self) -> Rect {
        let Size { width, height } = self.area.size();
        let sides = if self.is_rotated { (height, width) } else { (width, height) };
        let corners = [self.offset, self.offset + sides.into()].map(|at| self.flipped(at));
        crate::geometry::polygon::bounds(&corners)
    }

    /// The picture of the upright frame, with any pixels that reach past its right or its bottom.
    pub(crate) fn cut_from(&self, sheet: &Picture) -> Picture {
        let extent = self.extent(sheet, Cutout::new::<Xrgb8888>(sheet, ColorKey::Auto, Some(1)));
        sheet.rearranged(Size::new(extent.right, extent.bottom), |at| self.sheet_pixel(at))
    }

    /// The upright frame, and any solid pixels that reach past it. Engines draw those too.
    pub(crate) fn extent(&self, sheet: &Picture, cutout: Cutout) -> Rect {
        let frame = Rect::from(self.size);
        if frame.contains_rect(self.upright_area()) {
            return frame;
        }
        let is_solid = |&at: &Point| self.solid_color(sheet, cutout, at).is_some();
        let outside = self.upright_area().points().filter(|&at| !frame.contains(at));
        outside.filter(is_solid).map(|at| Rect::at(at, Size::new(1, 1))).fold(frame, Rect::union)
    }
}

/// Writes the name in quotes, in a form that is safe to print.
impl fmt::Display for AtlasFrame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&super::quoted(&self.name))
    }
}
