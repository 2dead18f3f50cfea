//! Blits with no key, a row at a time.

use super::rows::Rows;
use crate::engine::{Depth, Surface};
use crate::geometry::{Point, Rect};

pub fn blit<D: Depth>(on: &mut Surface<D>, source: &Surface<D>, area: Rect, at: Point) {
    if let Some(rows) = on.clipped_rows(source, area, at) {
        copy_rows(rows);
    }
}

#[inline]
pub(super) fn copy_rows<T: Copy>(mut rows: Rows<T>) {
    for y in 0..rows.height {
        let (target, source) = rows.row(y);
        target.copy_from_slice(source);
    }
}

pub fn blit_within<D: Depth>(on: &mut Surface<D>, area: Rect, at: Point) {
    let shift = at - area.top_left();
    let visible = on.clip_copy(on.rect(), area, shift);
    for row in 0..visible.height() {
        let y = if shift.y > 0 { visible.bottom - 1 - row } else { visible.top + row };
        let to = on.index(Point::new(visible.left, y));
        let from = on.index(Point::new(visible.left, y) - shift);
        on.pixels.copy_within(from..from + visible.width() as usize, to);
    }
}
