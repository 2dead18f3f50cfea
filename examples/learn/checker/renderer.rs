//! One function for each step. The checker can then treat yours, ours and the mistaken ones alike.

#![allow(clippy::type_complexity, reason = "each type is a signature from yours.rs")]

use super::answers::{self, Plot, Point, Size};

#[derive(Clone, Copy)]
pub struct Renderer {
    pub plot: fn(&mut [u16], Size, i32, Point, u16),
    pub pack: fn(u8, u8, u8) -> u16,
    pub widen: fn(u16) -> u32,
    pub fill: fn(&mut [u16], i32, [i32; 4], u16),
    pub blit: fn(&mut [u16], i32, &[u16], Size, Point),
    pub blit_clipped: fn(&mut [u16], Size, &[u16], Size, Point),
    pub line: fn(Point, Point, Plot),
    pub circle: fn(Point, i32, Plot),
    pub glyph: fn(&[u8], Point, Plot),
    pub flip: fn(&mut Vec<u16>, &mut Vec<u16>),
    pub meet: fn([Point; 2], [Point; 2]) -> Option<(f64, f64)>,
    pub polygon: fn(&[Point], Plot),
    pub triangle: fn([Point; 3], Plot),
    pub shade: fn([Point; 3], [u32; 3], Point) -> u32,
    pub texture: fn([Point; 3], [(f64, f64); 3], &[u32], Size, Point) -> u32,
    pub cycle_and_show: fn(&mut [u32], usize, usize, &[u8], &mut [u32]),
    pub scroll: fn(&mut [u32], Size, Point),
    pub stretch: fn(&mut [u32], Size, &[u32], Size),
    pub turn: fn(&mut [u32], Size, &[u32], Size, f64),
    pub blend: fn(u32, u32, u8) -> u32,
    pub dither: fn(&mut [u8], Size),
    pub bilinear: fn(&[u32], Size, (f64, f64)) -> u32,
    pub coverage: fn(Point, &dyn Fn(f64, f64) -> bool) -> u8,
}

/// The `Renderer` that has the functions of a module.
macro_rules! renderer_of {
    ($module:ident) => {
        Renderer {
            plot: $module::plot,
            pack: $module::pack,
            widen: $module::widen,
            fill: $module::fill,
            blit: $module::blit,
            blit_clipped: $module::blit_clipped,
            line: $module::line,
            circle: $module::circle,
            glyph: $module::glyph,
            flip: $module::flip,
            meet: $module::meet,
            polygon: $module::polygon,
            triangle: $module::triangle,
            shade: $module::shade,
            texture: $module::texture,
            cycle_and_show: $module::cycle_and_show,
            scroll: $module::scroll,
            stretch: $module::stretch,
            turn: $module::turn,
            blend: $module::blend,
            dither: $module::dither,
            bilinear: $module::bilinear,
            coverage: $module::coverage,
        }
    };
}
pub(crate) use renderer_of;

pub const ANSWERS: Renderer = renderer_of!(answers);
