//! Text at its normal size, with one clipping test for each character instead of each pixel.

use crate::engine::{BitmapFont, Depth, Paint, Surface};
use crate::geometry::{Point, Rect};

#[inline]
pub fn text<D: Depth>(
    surface: &mut Surface<D>,
    at: Point,
    text: &str,
    font: &BitmapFont,
    paint: &mut impl Paint<D>,
    scale: i32,
) -> bool {
    if surface.fast.is_off || scale != 1 {
        return false;
    }
    for (pen, glyph) in font.lay_out(text, surface.clip().unscaled(scale, at)) {
        let corner = at + pen;
        if surface.clip().contains_rect(Rect::at(corner, font.cell)) {
            let (target, pitch) = surface.pixels_from(corner);
            for &dot in &glyph.ink {
                let pixel = &mut target[dot.y as usize * pitch + dot.x as usize];
                *pixel = paint.apply(corner + dot, *pixel);
            }
        } else {
            for &dot in &glyph.ink {
                surface.paint_pixel(corner + dot, paint);
            }
        }
    }
    true
}
