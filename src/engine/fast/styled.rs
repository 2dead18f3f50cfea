//! Chooses how to fetch a styled sprite's rows. `blend.rs` then combines them with the target.

use super::blend::{combine_alpha, combine_keyed, combine_opaque};
use super::keyed::copy_keyed_rows;
use super::rows::Rows;
use super::strips::HasStrips;
use super::turn::Path;
use super::{Lane, alpha_strips, stretch, strips};
use crate::engine::{AnySprite, Blend, Depth, Format, Indexed8, Sprite, Style, Surface};
use crate::geometry::{Point, Sampler, Transform};

pub fn draw_styled<F: Format<Pixel: Lane> + HasStrips>(
    surface: &mut Surface<F>,
    sprite: AnySprite<F>,
    at: Point,
    style: &Style,
) {
    if !try_styled(surface, sprite, at, style) {
        surface.with_plain_loops(|surface| surface.draw_styled(sprite, at, *style));
    }
}

/// Draws nothing and returns `false` in the rare cases that no loop here can draw.
#[inline]
fn try_styled<F: Format<Pixel: Lane> + HasStrips>(
    surface: &mut Surface<F>,
    sprite: AnySprite<F>,
    at: Point,
    style: &Style,
) -> bool {
    if matches!(sprite, AnySprite::Keyed(keyed) if !keyed.clashes.is_empty()) {
        return false;
    }
    // Every field is named here, so a new field of `Style` stops this file from compiling. Handle
    // that field in the loops below, or return `false` whenever the field is in use.
    let Style { transform, tint: _, flash: _, opacity, blend } = *style;
    let took_strips = match (sprite, transform, blend, opacity) {
        _ if style.changes_colors() => false,
        (AnySprite::Keyed(sprite), None, Blend::Over, 255) => {
            strips::draw_whole(surface, sprite, at)
        }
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
        AnySprite::Opaque(source) => {
            draw_rows(surface, source, at, transform, |rows| combine_opaque(rows, style))
        }
    }
}

pub fn draw_transformed(
    surface: &mut Surface<Indexed8>,
    sprite: &Sprite<Indexed8>,
    at: Point,
    transform: Transform,
) {
    let copy = |rows: Rows<u8>| copy_keyed_rows(rows, sprite.key);
    if !sprite.clashes.is_empty() || !draw_rows(surface, &sprite.surface, at, Some(transform), copy)
    {
        surface.with_plain_loops(|surface| surface.draw_transformed(sprite, at, transform));
    }
}

fn draw_rows<D: Depth, Stored: Depth<Pixel: Lane>>(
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
