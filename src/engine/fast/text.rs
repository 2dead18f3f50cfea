//! Text, with one clipping test for each character instead of each pixel.

use super::brush::Brush;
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
    font.lay_out(text, on.clip.unscaled(scale, at), |pen, glyph| {
        let corner = at + pen;
        if scale == 1 && on.clip.contains_rect(Rect::at(corner, font.cell)) {
            let (target, pitch) = on.pixels_from(corner);
            return paint_ink(target, pitch, corner, &glyph.ink, brush);
        }
        for &dot in &glyph.ink {
            brush.fill(on, Rect::at(pen + dot, Size::new(1, 1)).scaled_and_moved(scale, at));
        }
    });
}

/// `target` starts at the glyph's `corner`.
fn paint_ink<D: Depth>(
    target: &mut [D::Pixel],
    pitch: usize,
    corner: Point,
    ink: &[Point],
    brush: &mut (impl Brush<D> + ?Sized),
) {
    for &dot in ink {
        let pixel = &mut target[dot.y as usize * pitch + dot.x as usize];
        *pixel = brush.pixel(corner + dot, *pixel);
    }
}
