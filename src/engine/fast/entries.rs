//! The functions that the plain calls hand their jobs to. Each has the name of its plain call. It
//! draws and returns `true`, unless the surface is inside `with_plain_loops`.
//!
//! These functions are generic, so they are compiled in the user's crate. Keep all work out of
//! them.

use super::shape::Shape;
use super::{AlphaSpriteCache, Loops, styled};
use crate::engine::{
    AnySprite, BitmapFont, Depth, Format, Indexed8, Paint, Palette, Sprite, Style, Surface,
};
use crate::geometry::{Point, Rect, Size, Transform};

pub type SpriteCache<D> = <D as Loops>::SpriteCache;

pub fn sprite_cache<D: Depth>(surface: &Surface<D>, key: D::Pixel) -> SpriteCache<D> {
    D::sprite_cache(surface, key)
}

pub fn alpha_sprite_cache<F: Format>(argb: &Surface) -> AlphaSpriteCache<F::Pixel> {
    F::alpha_sprite_cache(argb)
}

#[inline(always)]
fn if_allowed<D: Depth>(on: &mut Surface<D>, draw: impl FnOnce(&mut Surface<D>)) -> bool {
    if on.fast.is_off {
        return false;
    }
    draw(on);
    true
}

pub fn fill<D: Depth>(on: &mut Surface<D>, area: Rect, paint: &mut impl Paint<D>) -> bool {
    if_allowed(on, |on| paint.paint_shape(on, Shape::Area(area)))
}

pub fn line<D: Depth>(
    on: &mut Surface<D>,
    from: Point,
    to: Point,
    paint: &mut impl Paint<D>,
) -> bool {
    if_allowed(on, |on| paint.paint_shape(on, Shape::Line { from, to }))
}

pub fn polyline<D: Depth>(
    on: &mut Surface<D>,
    points: &[Point],
    paint: &mut impl Paint<D>,
) -> bool {
    if_allowed(on, |on| paint.paint_shape(on, Shape::Polyline(points)))
}

pub fn polygon<D: Depth>(on: &mut Surface<D>, points: &[Point], paint: &mut impl Paint<D>) -> bool {
    if_allowed(on, |on| paint.paint_shape(on, Shape::Polygon(points)))
}

pub fn fill_polygon<D: Depth>(
    on: &mut Surface<D>,
    points: &[Point],
    paint: &mut impl Paint<D>,
) -> bool {
    if_allowed(on, |on| paint.paint_shape(on, Shape::FilledPolygon(points)))
}

pub fn circle<D: Depth>(
    on: &mut Surface<D>,
    center: Point,
    radius: i32,
    paint: &mut impl Paint<D>,
) -> bool {
    if_allowed(on, |on| paint.paint_shape(on, Shape::Circle { center, radius }))
}

pub fn fill_circle<D: Depth>(
    on: &mut Surface<D>,
    center: Point,
    radius: i32,
    paint: &mut impl Paint<D>,
) -> bool {
    if_allowed(on, |on| paint.paint_shape(on, Shape::FilledCircle { center, radius }))
}

pub fn text<D: Depth>(
    on: &mut Surface<D>,
    at: Point,
    text: &str,
    font: &BitmapFont,
    paint: &mut impl Paint<D>,
    scale: i32,
) -> bool {
    if_allowed(on, |on| paint.paint_shape(on, Shape::Text { at, text, font, scale }))
}

/// This has no surface to ask, and gives `None` for the rare font that it cannot deal with.
pub fn text_sprite<D: Depth>(font: &BitmapFont, text: &str, size: Size) -> Option<Sprite<D>> {
    D::text_sprite(font, text, size)
}

pub fn blit<D: Depth>(on: &mut Surface<D>, source: &Surface<D>, area: Rect, at: Point) -> bool {
    if_allowed(on, |on| D::blit(on, source, area, at))
}

pub fn blit_within<D: Depth>(on: &mut Surface<D>, area: Rect, at: Point) -> bool {
    if_allowed(on, |on| D::blit_within(on, area, at))
}

pub fn copy_keyed<D: Depth>(
    on: &mut Surface<D>,
    source: &Surface<D>,
    area: Rect,
    at: Point,
    key: D::Pixel,
) -> bool {
    if_allowed(on, |on| D::copy_keyed(on, source, area, at, key))
}

pub fn blit_indexed<F: Format>(
    on: &mut Surface<F>,
    source: &Surface<Indexed8>,
    area: Rect,
    at: Point,
    palette: &Palette,
) -> bool {
    if_allowed(on, |on| F::blit_indexed(on, source, area, at, palette))
}

pub fn draw<D: Depth>(on: &mut Surface<D>, sprite: &Sprite<D>, at: Point) -> bool {
    if_allowed(on, |on| D::draw(on, sprite, at))
}

pub fn draw_stretched<D: Depth>(on: &mut Surface<D>, sprite: &Sprite<D>, to: Rect) -> bool {
    if_allowed(on, |on| D::draw_stretched(on, sprite, to))
}

pub fn draw_styled<F: Format>(
    on: &mut Surface<F>,
    sprite: AnySprite<F>,
    at: Point,
    style: &Style,
) -> bool {
    if_allowed(on, |on| F::draw_styled(on, sprite, at, style))
}

pub fn draw_transformed(
    on: &mut Surface<Indexed8>,
    sprite: &Sprite<Indexed8>,
    at: Point,
    transform: Transform,
) -> bool {
    if_allowed(on, |on| styled::draw_transformed(on, sprite, at, transform))
}
