//! Chooses how to fetch a styled sprite's rows. `blend.rs` then combines them with the target.

use super::blend::{combine_alpha, combine_keyed};
use super::keyed::copy_keyed_rows;
use super::turn::Path;
use super::{alpha_strips, stretch, strips};
use crate::engine::clip::Rows;
use crate::engine::{AnySprite, Blend, Depth, Format, Indexed8, Sprite, Style, Surface};
use crate::geometry::{Point, Sampler, Transform};

#[inline]
pub fn draw_styled<F: Format>(
    surface: &mut Surface<F>,
    sprite: AnySprite<F>,
    at: Point,
    style: &Style,
) -> bool {
    let has_solid_keys = matches!(sprite, AnySprite::Keyed(keyed) if !keyed.solid_keys.is_empty());
    if surface.fast.is_off || has_solid_keys {
        return false;
    }
    // Every field is named here, so a new field of `Style` stops this file from compiling. Handle
    // that field in the loops below, or return `false` whenever the field is in use.
    let Style { transform, tint: _, flash: _, opacity, blend } = *style;
    let took_strips = match (sprite, transform, blend, opacity) {
        _ if style.changes_colors() => false,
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
        AnySprite::Keyed(sprite) => draw_rows(surface, &sprite.surface, at, transform, |rows| {
            combine_keyed(rows, sprite.key, style);
        }),
        AnySprite::Alpha(sprite) => {
            draw_rows(surface, &sprite.surface, at, transform, |rows| combine_alpha(rows, style))
        }
    }
}

pub fn draw_transformed(
    surface: &mut Surface<Indexed8>,
    sprite: &Sprite<Indexed8>,
    at: Point,
    transform: Transform,
) -> bool {
    if surface.fast.is_off || !sprite.solid_keys.is_empty() {
        return false;
    }
    draw_rows(surface, &sprite.surface, at, Some(transform), |rows| {
        copy_keyed_rows(rows, sprite.key)
    })
}

fn draw_rows<D: Depth, Stored: Depth>(
    surface: &mut Surface<D>,
    stored: &Surface<Stored>,
    at: Point,
    transform: Option<Transform>,
    combine: impl Fn(Rows<D::Pixel, Stored::Pixel>),
) -> bool {
    let Some(transform) = transform else {
        if let Some(rows) = surface.clipped_rows(stored, stored.rect(), at) {
            combine(rows);
        }
        return true;
    };
    let transform = transform.fitted(stored.size());
    let visible = transform.bounds().moved(at).intersection(surface.clip());
    if visible.is_empty() {
        return true;
    }
    let Ok(sampler) = Sampler::new(transform) else { return true };
    let Some(path) = Path::new(&sampler, at, visible) else { return false };
    if let Some(covered) = path.upright_area(stored.size()) {
        let column_of = |x| path.source_of(Point::new(x, visible.top)).x;
        let row_of = |y| path.source_of(Point::new(visible.left, y)).y;
        stretch::draw_upright(surface, stored, covered, combine, column_of, row_of);
    } else {
        path.draw_turned(surface, stored, combine);
    }
    true
}
