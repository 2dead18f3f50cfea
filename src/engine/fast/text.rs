//! Text that skips its hidden lines, and tests the clip for each character instead of each pixel.

use super::brush::Brush;
use crate::engine::picture::{Dot, Glyph};
use crate::engine::{BitmapFont, Depth, Surface};
use crate::geometry::{Point, Rect, Size};

pub fn text<D: Depth>(
    on: &mut Surface<D>,
    at: Point,
    text: &str,
    font: &BitmapFont,
    scale: i32,
    brush: &mut (impl Brush<D> + ?Sized),
) {
    if at.y >= on.clip.bottom {
        return;
    }
    visit_visible(font, text, on.clip.unscaled(scale, at), |pen, glyph| {
        let corner = at + pen;
        if scale == 1 && on.clip.contains_rect(Rect::at(corner, font.cell)) {
            let (target, pitch) = on.pixels_from(corner);
            return paint_ink(target, pitch, corner, &glyph.ink, brush);
        }
        for dot in &glyph.ink {
            brush.fill(on, Rect::at(pen + dot.at, Size::new(1, 1)).scaled_and_moved(scale, at));
        }
    });
}

/// Calls `visit` with each glyph whose cell is `visible`, and with that cell's top left.
#[inline]
fn visit_visible<'a>(
    font: &'a BitmapFont,
    text: &str,
    visible: Rect,
    mut visit: impl FnMut(Point, &'a Glyph),
) {
    let mut top = 0;
    for line in text.lines() {
        if top >= visible.bottom {
            break;
        }
        for (left, glyph) in font.lay_out(line) {
            let cell = Rect::at(Point::new(left, top), font.cell);
            if cell.bottom <= visible.top || cell.left >= visible.right {
                break;
            }
            if cell.right > visible.left {
                visit(cell.top_left(), glyph);
            }
        }
        top = font.line_height().saturating_add(top);
    }
}

/// `target` starts at the glyph's `corner`.
fn paint_ink<D: Depth>(
    target: &mut [D::Pixel],
    pitch: usize,
    corner: Point,
    ink: &[Dot],
    brush: &mut (impl Brush<D> + ?Sized),
) {
    for &Dot { at: dot, .. } in ink {
        let pixel = &mut target[dot.y as usize * pitch + dot.x as usize];
        *pixel = brush.pixel(corner + dot, *pixel);
    }
}

#[cfg(test)]
#[test]
fn only_the_characters_that_show_are_visited() {
    let text = "abcdef\n".repeat(100_000);
    let font = crate::Font::Small.as_ref();
    let mut shown = Vec::new();
    let visible = Rect::new(6, 500_000, 13, 500_010);
    visit_visible(font, &text, visible, |pen, glyph| shown.push((pen, glyph)));
    let b = (Point::new(6, 500_000), font.glyph('b'));
    assert_eq!(shown, [b, (Point::new(12, 500_000), font.glyph('c'))]);
}
