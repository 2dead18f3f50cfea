//! Chooses how to fetch a styled sprite's rows. `blend.rs` then combines them with the target.

use super::blend::Combine;
use super::turn::Path;
use super::{alpha_strips, stretch, strips};
use crate::engine::{AnySprite, Blend, Format, Style, Surface};
use crate::geometry::{Point, Sampler};

#[inline]
pub fn draw_styled<F: Format>(
    surface: &mut Surface<F>,
    sprite: AnySprite<F>,
    at: Point,
    style: &Style,
) -> bool {
    if surface.fast.is_off {
        return false;
    }
    // Every field is named here, so a new field of `Style` stops this file from compiling. Handle
    // that field in the loops below, or return `false` whenever the field is in use.
    let Style { transform, opacity, blend } = *style;
    let took_strips = match (sprite, transform, blend, opacity) {
        (AnySprite::Keyed(sprite), None, Blend::Over, 255) => strips::draw(surface, sprite, at),
        (AnySprite::Keyed(sprite), None, Blend::Over, opacity) => {
            strips::draw_translucent(surface, sprite, at, opacity)
        }
        (AnySprite::Alpha(sprite), None, Blend::Over, 255) => {
            alpha_strips::draw(surface, sprite, at)
        }
        _ => false,
    };
    match sprite {
        _ if took_strips => true,
        AnySprite::Keyed(sprite) => draw_rows(surface, sprite, at, style),
        AnySprite::Alpha(sprite) => draw_rows(surface, sprite, at, style),
    }
}

fn draw_rows<F: Format>(
    surface: &mut Surface<F>,
    sprite: &impl Combine<F>,
    at: Point,
    style: &Style,
) -> bool {
    let stored = sprite.stored();
    let Some(transform) = style.transform else {
        if let Some(rows) = surface.clipped_rows(stored, stored.rect(), at) {
            sprite.combine(rows, style);
        }
        return true;
    };
    let visible = transform.bounds().moved(at).intersection(surface.clip());
    if visible.is_empty() {
        return true;
    }
    let Ok(sampler) = Sampler::new(transform) else { return true };
    let Some(path) = Path::new(&sampler, at, visible) else { return false };
    if let Some(covered) = path.upright_area(stored.size()) {
        let column_of = |x| path.source_of(Point::new(x, visible.top)).x;
        let row_of = |y| path.source_of(Point::new(visible.left, y)).y;
        stretch::draw_upright(surface, sprite, covered, style, column_of, row_of);
    } else {
        path.draw_turned(surface, sprite, style);
    }
    true
}
