//! The fast loops, compiled once for each depth.
//!
//! Rust compiles a generic function in whichever crate chooses its types, at that crate's
//! opt-level. So a game's debug build would get unoptimised loops, and each of its rebuilds would
//! compile them again. The functions in these `impl`s are not generic, so they and the loops that
//! they call are compiled here.

use std::fmt::Debug;

use super::alpha_strips::{self, AlphaSpriteCache};
use super::brush::{Brush, Solid};
use super::shape::Shape;
use super::{copy, keyed, look_up, stretch, strips, styled, text_sprite};
use crate::engine::{
    AnySprite, BitmapFont, Depth, Format, Indexed8, Palette, Rgb565, Sprite, Style, Surface,
    Translucent, Xrgb8888,
};
use crate::geometry::{Point, Rect, Size};

type Pixel<D> = <D as Depth>::Pixel;

/// The functions that have a body here mix colours. Their `where` keeps 8 bits from calling them.
pub trait Loops {
    /// The default is no cache.
    type SpriteCache: Clone + Debug + Default + Eq + Send + Sync;

    fn sprite_cache(surface: &Surface<Self>, key: Pixel<Self>) -> Self::SpriteCache
    where
        Self: Depth;

    fn paint_solid(on: &mut Surface<Self>, shape: Shape, pixel: Pixel<Self>)
    where
        Self: Depth;

    fn paint_with(on: &mut Surface<Self>, shape: Shape, brush: &mut dyn Brush<Self>)
    where
        Self: Depth;

    fn blit(on: &mut Surface<Self>, source: &Surface<Self>, area: Rect, at: Point)
    where
        Self: Depth;

    fn blit_within(on: &mut Surface<Self>, area: Rect, at: Point)
    where
        Self: Depth;

    fn copy_keyed(
        on: &mut Surface<Self>,
        source: &Surface<Self>,
        area: Rect,
        at: Point,
        key: Pixel<Self>,
    ) where
        Self: Depth;

    fn draw(on: &mut Surface<Self>, sprite: &Sprite<Self>, at: Point)
    where
        Self: Depth;

    fn draw_stretched(on: &mut Surface<Self>, sprite: &Sprite<Self>, to: Rect)
    where
        Self: Depth;

    fn text_sprite(font: &BitmapFont, text: &str, size: Size) -> Option<Sprite<Self>>
    where
        Self: Depth;

    fn alpha_sprite_cache(_: &Surface) -> AlphaSpriteCache<<Self as Format>::Pixel>
    where
        Self: Format,
    {
        unreachable!()
    }

    fn paint_translucent(_: &mut Surface<Self>, _: Shape, _: Translucent)
    where
        Self: Format,
    {
        unreachable!()
    }

    fn draw_styled(_: &mut Surface<Self>, _: AnySprite<Self>, _: Point, _: &Style)
    where
        Self: Format,
    {
        unreachable!()
    }

    fn blit_indexed(_: &mut Surface<Self>, _: &Surface<Indexed8>, _: Rect, _: Point, _: &Palette)
    where
        Self: Format,
    {
        unreachable!()
    }
}

macro_rules! loops_for_any_depth {
    ($font_cache:ident) => {
        type SpriteCache = strips::SpriteCache<Pixel<Self>>;

        fn sprite_cache(surface: &Surface<Self>, key: Pixel<Self>) -> Self::SpriteCache {
            strips::sprite_cache(surface, key)
        }

        fn paint_solid(on: &mut Surface<Self>, shape: Shape, pixel: Pixel<Self>) {
            shape.paint(on, &mut Solid(pixel));
        }

        fn paint_with(on: &mut Surface<Self>, shape: Shape, brush: &mut dyn Brush<Self>) {
            shape.paint(on, brush);
        }

        fn blit(on: &mut Surface<Self>, source: &Surface<Self>, area: Rect, at: Point) {
            copy::blit(on, source, area, at);
        }

        fn blit_within(on: &mut Surface<Self>, area: Rect, at: Point) {
            copy::blit_within(on, area, at);
        }

        fn copy_keyed(
            on: &mut Surface<Self>,
            source: &Surface<Self>,
            area: Rect,
            at: Point,
            key: Pixel<Self>,
        ) {
            keyed::copy_keyed(on, source, area, at, key);
        }

        fn draw(on: &mut Surface<Self>, sprite: &Sprite<Self>, at: Point) {
            strips::draw(on, sprite, at);
        }

        fn draw_stretched(on: &mut Surface<Self>, sprite: &Sprite<Self>, to: Rect) {
            stretch::draw_stretched(on, sprite, to);
        }

        fn text_sprite(font: &BitmapFont, text: &str, size: Size) -> Option<Sprite<Self>> {
            text_sprite::text_sprite(font, &font.cache.$font_cache, text, size)
        }
    };
}

macro_rules! loops_for_colors {
    () => {
        fn alpha_sprite_cache(argb: &Surface) -> AlphaSpriteCache<Pixel<Self>> {
            alpha_strips::alpha_sprite_cache::<Self>(argb)
        }

        fn paint_translucent(on: &mut Surface<Self>, shape: Shape, mut paint: Translucent) {
            Self::paint_with(on, shape, &mut paint);
        }

        fn draw_styled(on: &mut Surface<Self>, sprite: AnySprite<Self>, at: Point, style: &Style) {
            styled::draw_styled(on, sprite, at, style);
        }

        fn blit_indexed(
            on: &mut Surface<Self>,
            source: &Surface<Indexed8>,
            area: Rect,
            at: Point,
            palette: &Palette,
        ) {
            look_up::blit_indexed(on, source, area, at, palette);
        }
    };
}

impl Loops for Indexed8 {
    loops_for_any_depth!(at_8);
}

impl Loops for Rgb565 {
    loops_for_any_depth!(at_16);
    loops_for_colors!();
}

impl Loops for Xrgb8888 {
    loops_for_any_depth!(at_32);
    loops_for_colors!();
}
