//! Text at its normal size, with one clipping test for each character instead of each pixel.

use crate::engine::{Color, Font, Format, Surface};
use crate::geometry::{Point, Rect};

#[inline]
pub fn text<F: Format>(
    surface: &mut Surface<F>,
    at: Point,
    text: &str,
    font: Font,
    color: Color,
    scale: i32,
) -> bool {
    if surface.fast.is_off || scale != 1 {
        return false;
    }
    let glyphs = font.glyphs();
    let pixel = F::pack(color);
    for (pen, character) in font.lay_out(text, surface.clip().unscaled(scale, at)) {
        let corner = at + pen;
        if surface.clip().contains_rect(Rect::at(corner, glyphs.cell)) {
            let (target, pitch) = surface.pixels_from(corner);
            for dot in glyphs.ink(character) {
                target[dot.y as usize * pitch + dot.x as usize] = pixel;
            }
        } else {
            for &dot in glyphs.ink(character) {
                surface.plot(corner + dot, color);
            }
        }
    }
    true
}
