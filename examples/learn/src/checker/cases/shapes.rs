//! The cases of part 2.

use crate::checker::answers::{Plot, Point, Size, channels, edge};
use crate::checker::case::{Case, given, pixels_under};
use crate::drawing::{CELL, Drawing, Kind, center, corner, edges_of, patchwork, ship};
use crate::renderer::Renderer;

/// The even-odd rule, for a point that is on no edge.
fn is_inside(corners: &[Point], (x, y): (f64, f64)) -> bool {
    let is_crossed = |&(&a, &b): &(&Point, &Point)| {
        let share = (y - f64::from(a.1)) / f64::from(b.1 - a.1);
        (0.0..1.0).contains(&share) && f64::from(a.0) + share * f64::from(b.0 - a.0) < x
    };
    corners.iter().zip(corners.iter().cycle().skip(1)).filter(is_crossed).count() % 2 == 1
}

/// How many of the shapes cover the points just left and just right of a pixel's centre. The two
/// differ only if the centre is on an edge that no neighbour shares, and then either is right.
fn counts(shapes: &[Vec<Point>], pixel: Point) -> Vec<u32> {
    let (x, y) = center(pixel);
    let count = |x| shapes.iter().filter(|corners| is_inside(corners, (x, y))).count() as u32;
    vec![count(x + 1e-6), count(x - 1e-6)]
}

fn room_for(corners: &[Point]) -> Size {
    let side = corners.iter().fold(0, |side, &(x, y)| side.max(x + 2).max(y + 2));
    (side, side)
}

/// Adds what a message and a picture can tell of a polygon.
fn about(corners: &[Point], case: Case) -> Case {
    let edges = edges_of(corners);
    let area: f64 = edges.iter().map(|&[from, to]| edge(from, to, (0.0, 0.0))).sum();
    case.with_shape(edges.iter().map(|ends| ends.map(corner)).collect())
        .when(area > 0.0, "the corners go clockwise")
        .when(area < 0.0, "the corners go anticlockwise")
        .when(area == 0.0, "the corners are in line")
        .when(corners.len() > 4, "the polygon has a notch")
        .when(edges.iter().any(|[a, b]| a.0 != b.0 && a.1 != b.1), "an edge is slanted")
}

fn fill_case(shapes: &[&[Point]], fill: fn(&Renderer, &[Point], Plot)) -> Case {
    let input = match shapes {
        [corners] => format!("the corners {corners:?}"),
        _ => format!("these neighbours, one after another: {shapes:?}"),
    };
    let size = room_for(&shapes.concat());
    let shapes: Vec<Vec<Point>> = shapes.iter().map(|corners| corners.to_vec()).collect();
    let (right, shown) = (shapes.clone(), shapes.clone());
    let case = given(input, move |with| {
        Drawing::plotted(Kind::Count, (0, 0), size, &|plot| {
            for corners in &shapes {
                fill(with, corners, plot);
            }
        })
    });
    let case = case.one_of(move |at| counts(&right, at)).on(0);
    let case = case.when(shown.len() > 1, "neighbours share an edge");
    shown.iter().fold(case, |case, corners| about(corners, case))
}

/// The centres of pixels lie exactly on the shared edges of the last three.
const TRIANGLES: &[&[&[Point]]] = &[
    &[&[(2, 2), (6, 2), (2, 4)]],
    &[&[(2, 2), (2, 4), (6, 2)]],
    &[&[(5, 2), (9, 9), (2, 7)]],
    &[&[(9, 9), (5, 2), (2, 7)]],
    &[&[(2, 3), (13, 2), (7, 4)]],
    &[&[(2, 2), (4, 2), (7, 2)]],
    &[&[(2, 2), (5, 2), (5, 5)], &[(2, 2), (5, 5), (2, 5)]],
    &[&[(2, 2), (11, 2), (2, 5)], &[(2, 5), (11, 5), (11, 2)]],
    &[&[(2, 2), (18, 2), (10, 10)], &[(18, 2), (18, 18), (10, 10)], &[(18, 18), (2, 18), (10, 10)]],
];

pub fn polygon() -> Vec<Case> {
    let boxes: &[&[&[Point]]] =
        &[&[&[(2, 2), (3, 2), (3, 3), (2, 3)]], &[&[(2, 2), (6, 2), (6, 4), (2, 4)]]];
    let concave: &[&[&[Point]]] = &[
        &[&[(2, 2), (5, 6), (9, 2), (9, 9), (2, 9)]],
        &[&[(9, 9), (9, 2), (7, 2), (7, 7), (4, 7), (4, 2), (2, 2), (2, 9)]],
        &[&[(2, 3), (9, 12), (14, 2), (19, 12), (26, 3), (23, 20), (5, 20)]],
    ];
    let case = |shapes: &&[&[Point]]| {
        fill_case(shapes, |with, corners, plot| (with.polygon)(corners, plot))
    };
    boxes.iter().chain(TRIANGLES).chain(concave).map(case).collect()
}

pub fn triangle() -> Vec<Case> {
    let fill =
        |with: &Renderer, at: &[Point], plot: Plot| (with.triangle)([at[0], at[1], at[2]], plot);
    TRIANGLES.iter().map(|shapes| fill_case(shapes, fill)).collect()
}

/// The value at a pixel's centre, if each corner has one. It solves for the steps along two sides.
fn interpolated([a, b, c]: [Point; 3], values: [f64; 3], pixel: Point) -> f64 {
    let (x, y) = center((pixel.0 - a.0, pixel.1 - a.1));
    let [(bx, by), (cx, cy)] = [b, c].map(|(x, y)| (f64::from(x - a.0), f64::from(y - a.1)));
    let towards_b = (x * cy - y * cx) / (bx * cy - by * cx);
    let towards_c = (y * bx - x * by) / (bx * cy - by * cx);
    values[0] + towards_b * (values[1] - values[0]) + towards_c * (values[2] - values[0])
}

/// Whether a pixel's centre is inside a triangle, and not on an edge.
fn is_covered(corners: [Point; 3], pixel: Point) -> bool {
    counts(&[corners.into()], pixel) == [1, 1]
}

pub fn shade() -> Vec<Case> {
    let bright = [0xFF0000, 0x00FF00, 0x0000FF];
    let case = |(corners, colors): ([Point; 3], [u32; 3])| {
        let [a, b, c] = colors;
        let input =
            format!("the corners {corners:?}, with the colours 0x{a:06X}, 0x{b:06X} and 0x{c:06X}");
        let case = given(input, move |with| {
            let color = |at| {
                if is_covered(corners, at) { (with.shade)(corners, colors, at) } else { CELL }
            };
            Drawing::from_fn(Kind::Color, room_for(&corners), color)
        });
        let case = case.within(1.0, move |at| match is_covered(corners, at) {
            true => {
                [0, 1, 2].map(|n| interpolated(corners, colors.map(|color| channels(color)[n]), at))
            }
            false => channels(CELL),
        });
        about(&corners, case.on(CELL))
    };
    let small = [(2, 2), (6, 2), (2, 4)];
    let inputs = [
        (small, [0x0000FF, 0, 0]),
        (small, bright),
        ([(2, 2), (2, 4), (6, 2)], bright),
        ([(5, 2), (9, 9), (2, 7)], [0x123456, 0xFEDCBA, 0x808000]),
        ([(40, 2), (76, 60), (2, 50)], bright),
    ];
    inputs.map(case).into()
}

pub fn texture() -> Vec<Case> {
    let case = |(corners, art): ([Point; 3], Drawing)| {
        let (width, height) = (f64::from(art.size.0), f64::from(art.size.1));
        let places = [(width / 2.0, 0.0), (width, height), (0.0, height)];
        let input = format!(
            "the corners {corners:?}, at the places {places:?} of a {width}x{height} picture"
        );
        let (right, source) = (art.clone(), art.clone());
        let case = given(input, move |with| {
            Drawing::from_fn(Kind::Color, room_for(&corners), |at| match is_covered(corners, at) {
                true => (with.texture)(corners, places, &art.values, art.size, at),
                false => CELL,
            })
        });
        let case = case.one_of(move |at| {
            if !is_covered(corners, at) {
                return vec![CELL];
            }
            let u = interpolated(corners, places.map(|place| place.0), at);
            let v = interpolated(corners, places.map(|place| place.1), at);
            pixels_under((u, v)).into_iter().filter_map(|pixel| right.get(pixel)).collect()
        });
        about(&corners, case.on(CELL).reading("picture", source))
    };
    let inputs = [
        ([(4, 2), (6, 6), (2, 6)], patchwork(Kind::Color, (2, 2))),
        ([(5, 2), (9, 9), (2, 7)], patchwork(Kind::Color, (3, 2))),
        ([(2, 3), (8, 14), (13, 4)], patchwork(Kind::Color, (4, 5))),
        ([(85, 2), (118, 110), (2, 80)], ship(Kind::Color)),
    ];
    inputs.map(case).into()
}
