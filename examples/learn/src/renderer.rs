//! One function for each step. The checker can then treat yours, ours and the mistaken ones alike.

#![allow(clippy::type_complexity, reason = "each type is a signature from yours.rs")]

use crate::checker::answers::{Plot, Point, Size};

/// Makes the `Renderer`, and our answers, from a list of functions.
macro_rules! renderer {
    ($($function:ident: $signature:ty,)*) => {
        #[derive(Clone, Copy)]
        pub struct Renderer {
            $(pub $function: $signature,)*
        }

        impl Renderer {
            /// Replaces the function that has this name with the one that `other` has.
            pub fn take(&mut self, function: &str, other: &Self) {
                $(if function == stringify!($function) {
                    self.$function = other.$function;
                })*
            }
        }

        pub const ANSWERS: Renderer = Renderer {
            $($function: crate::checker::answers::$function,)*
        };
    };
}

renderer! {
    plot: fn(&mut [u16], Size, i32, Point, u16),
    pack: fn(u8, u8, u8) -> u16,
    widen: fn(u16) -> u32,
    fill: fn(&mut [u16], i32, [i32; 4], u16),
    blit: fn(&mut [u16], i32, &[u16], Size, Point),
    blit_clipped: fn(&mut [u16], Size, &[u16], Size, Point),
    line: fn(Point, Point, Plot),
    circle: fn(Point, i32, Plot),
    glyph: fn(&[u8], Point, Plot),
    flip: fn(&mut Vec<u16>, &mut Vec<u16>),
    meet: fn([Point; 2], [Point; 2]) -> Option<(f64, f64)>,
    is_hit: fn((f64, f64), [Point; 2], [Point; 2]) -> bool,
    polygon: fn(&[Point], Plot),
    triangle: fn([Point; 3], Plot),
    shade: fn([Point; 3], [u32; 3], Point) -> u32,
    texture: fn([Point; 3], [(f64, f64); 3], &[u32], Size, Point) -> u32,
    cycle_and_show: fn(&mut [u32], usize, usize, &[u8], &mut [u32]),
    scroll: fn(&mut [u32], Size, Point),
    stretch: fn(&mut [u32], Size, &[u32], Size),
    turn: fn(&mut [u32], Size, &[u32], Size, f64),
    blend: fn(u32, u32, u8) -> u32,
    dither: fn(&mut [u8], Size),
    bilinear: fn(&[u32], Size, (f64, f64)) -> u32,
    coverage: fn(Point, &dyn Fn(f64, f64) -> bool) -> u8,
}

/// The `Renderer` of the functions that have these names where it is called.
#[macro_export]
macro_rules! renderer_in_scope {
    () => {
        $crate::renderer::Renderer {
            plot,
            pack,
            widen,
            fill,
            blit,
            blit_clipped,
            line,
            circle,
            glyph,
            flip,
            meet,
            is_hit,
            polygon,
            triangle,
            shade,
            texture,
            cycle_and_show,
            scroll,
            stretch,
            turn,
            blend,
            dither,
            bilinear,
            coverage,
        }
    };
}

/// What stands in for the function that a yours.rs of version 0.2 lacks.
pub mod absent {
    use crate::checker::answers::Point;

    pub const SIGNATURE: &str =
        "pub fn is_hit((x, y): (f64, f64), first: [Point; 2], second: [Point; 2]) -> bool";

    pub fn is_hit(_: (f64, f64), _: [Point; 2], _: [Point; 2]) -> bool {
        todo!("absent")
    }
}
