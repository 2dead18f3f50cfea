//! A picture for each step of part 2.

use super::art::{NIGHT, around, hills, night, noise, rainbow, stars, sunset};
use crate::checker::answers::{self, Plot, Point, Size, blend};
use crate::drawing::{Drawing, corner, nearest, pixels, ships};
use crate::renderer::Renderer;

const SIZE: Size = (400, 300);

/// Fills a shape near the origin, and moves its pixels back. That is quick even if the function
/// tests every pixel from (0, 0) on, and the function never meets a negative corner.
pub fn fill<const N: usize>(function: impl Fn([Point; N], Plot), corners: [Point; N], plot: Plot) {
    let (left, top) = corners.iter().fold(corners[0], |a, b| (a.0.min(b.0), a.1.min(b.1)));
    function(corners.map(|(x, y)| (x - left, y - top)), &mut |x, y| plot(x + left, y + top));
}

/// Stars over three ranges of hills.
pub fn polygon(with: &Renderer) -> Drawing {
    let mut picture = sunset(SIZE);
    for (middle, radius) in [((290.0, 70.0), 52.0), ((90.0, 50.0), 26.0), ((175.0, 95.0), 15.0)] {
        let corner = |n: i32| {
            let reach = if n % 2 == 0 { radius } else { 0.42 * radius };
            nearest(around(middle, reach, f64::from(n) / 10.0 + radius / 90.0))
        };
        (with.polygon)(&Vec::from_iter((0..10).map(corner)), &mut picture.pen(0xFFE890));
    }
    for (range, color) in [(0, 0x783868), (1, 0x482858), (2, 0x201838)] {
        let peak = |x: i32| {
            let height = 26.0 * hills(f64::from(x + 170 * range)) + 16.0 * noise((x, range));
            (x, 195 + 36 * range - height as i32)
        };
        let corners: Vec<Point> = (0..=400).step_by(16).map(peak).chain([SIZE, (0, 300)]).collect();
        (with.polygon)(&corners, &mut picture.pen(color));
    }
    picture
}

/// The corners of the two triangles in each cell of a grid.
pub fn mesh(cells: Size) -> Vec<[Point; 3]> {
    let halves = |(x, y): Point| {
        [[(x, y), (x + 1, y), (x + 1, y + 1)], [(x, y), (x + 1, y + 1), (x, y + 1)]]
    };
    pixels(cells).flat_map(halves).collect()
}

/// A mosaic of the setting sun.
pub fn triangle(with: &Renderer) -> Drawing {
    let sky = sunset(SIZE);
    let shaken = |(x, y): Point| {
        let shake =
            |n: i32, last: i32, by: f64| if n % last == 0 { 0 } else { (13.0 * by) as i32 - 6 };
        (20 * x + shake(x, 20, noise((x, y))), 20 * y + shake(y, 15, noise((y, -x))))
    };
    let mut picture = night(SIZE);
    let mut draw = |corners: [Point; 3], color: u32| {
        let color = blend(color, NIGHT, (50.0 * noise((corners[1].0, corners[2].1))) as u8);
        fill(with.triangle, corners, &mut picture.pen(color));
    };
    let (air, sea): (Vec<_>, Vec<_>) = mesh((20, 15)).into_iter().partition(|it| it[0].1 < 11);
    for cell in air {
        draw(cell.map(shaken), sky.color((0, 25 * cell[1].1)));
    }
    let rim = |ray: i32| nearest(around((200.0, 170.0), 80.0, f64::from(ray) / 18.0));
    for ray in 0..18 {
        draw([(200, 170), rim(ray), rim(ray + 1)], 0xFFE060);
    }
    for cell in sea {
        draw(cell.map(shaken), 0x2858A0);
    }
    picture
}

/// A star of triangles, with white in the middle and a colour at each tip.
pub fn shade(with: &Renderer) -> Drawing {
    let mut picture = stars(SIZE);
    let turns = |n: i32| f64::from(n) / 12.0 + 0.02;
    let tip = |n: i32| nearest(around((200.0, 150.0), [145.0, 90.0][n as usize % 2], turns(n)));
    for n in 0..12 {
        let corners = [(200, 150), tip(n), tip(n + 1)];
        let colors = [0xFFFFFF, rainbow(turns(n)), rainbow(turns(n + 1))];
        answers::triangle(corners, &mut |x, y| {
            picture.set((x, y), (with.shade)(corners, colors, (x, y)))
        });
    }
    picture
}

/// A ship on a chequered square, as a texture.
pub fn banner(ship: &Drawing, colors: [u32; 2]) -> Drawing {
    let mut banner = Drawing::painted((128, 128), |(x, y)| colors[(x / 16 + y / 16) as usize % 2]);
    banner.paste_keyed(ship, ((128 - ship.size.0) / 2, (128 - ship.size.1) / 2));
    banner
}

/// The place in a `banner` of a corner of a grid that covers it. No place is on its far sides.
pub fn place_in_banner(at: Point, cells: i32) -> (f64, f64) {
    let place = |n: f64| 0.01 + 127.98 * n / f64::from(cells);
    (place(corner(at).0), place(corner(at).1))
}

/// A flag that waves.
pub fn texture(with: &Renderer) -> Drawing {
    let flag = banner(&ships()[0], [0xF0E8D8, 0xE0B060]);
    let waved = |at: Point| {
        let (x, y) = corner(at);
        nearest((60.0 + 24.0 * x + 9.0 * (y * 0.5).sin(), 36.0 + 19.0 * y + 20.0 * (x * 0.6).sin()))
    };
    let mut picture = stars(SIZE);
    for cell in mesh((12, 12)) {
        let (corners, places) = (cell.map(waved), cell.map(|at| place_in_banner(at, 12)));
        answers::triangle(corners, &mut |x, y| {
            picture.set((x, y), (with.texture)(corners, places, &flag.values, flag.size, (x, y)))
        });
    }
    picture
}
