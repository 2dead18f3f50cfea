//! Mistakes in `polygon`, `triangle`, `shade` and `texture`.

use super::{AT_CORNER, HEIGHT_AS_PITCH, Mistake, TRANSPOSED};
use crate::checker::answers::{self, Plot, Point, edge, weights};
use crate::drawing::{Place, center, corner, edges_of, pixels};

const UNSORTED: &str = "Some runs are missing or misplaced: sort the crossings of each row.";
const NO_LAST_EDGE: &str = "One edge is missing: the last corner joins the first.";
const ROUNDED: &str =
    "The picture is half a pixel off: round a place down, and not to the nearest.";
const WRONG_CORNERS: &str =
    "The weights are at the wrong corners: a corner's weight comes from the edge opposite it.";
const WRONG_WAY_ROUND: &str =
    "Only triangles that go one way round are drawn: swap two corners if the area is negative.";

pub const MISTAKES: &[Mistake] = &[
    mistake!(
        polygon,
        "A notch is filled in: fill between each pair of crossings, and not from first to last.",
        |corners, plot| {
            let runs = |all: &[f64]| Vec::from_iter(all.first().map(|&x| [x, all[all.len() - 1]]));
            Scan { runs, ..RIGHT }.fill(corners, plot)
        },
    ),
    mistake!(
        polygon,
        "Only the first run of a row is filled: go on to each later pair of crossings.",
        |corners, plot| {
            Scan { runs: |all| pairs(&all[..all.len().min(2)]), ..RIGHT }.fill(corners, plot)
        },
    ),
    mistake!(
        polygon,
        "Each run is a pixel too long, so neighbours overlap: stop before the second crossing.",
        |corners, plot| Scan { extra: 1, ..RIGHT }.fill(corners, plot),
    ),
    mistake!(polygon, UNSORTED, |corners, plot| Scan { sorts: false, ..RIGHT }.fill(corners, plot)),
    mistake!(polygon, NO_LAST_EDGE, |corners, plot| {
        Scan { closes: false, ..RIGHT }.fill(corners, plot)
    }),
    mistake!(polygon, NO_LAST_EDGE, |corners, plot| {
        let runs = |all: &[f64]| all.chunks(2).map(|pair| [pair[0], pair[1]]).collect();
        Scan { closes: false, runs, ..RIGHT }.fill(corners, plot)
    }),
    mistake!(
        polygon,
        "Slanted edges are half a pixel too low: find each crossing at the height y + 0.5.",
        |corners, plot| Scan { height: 0.0, ..RIGHT }.fill(corners, plot),
    ),
    mistake!(
        polygon,
        "Slanted edges are too far left: a run starts at `(crossing - 0.5).ceil()`.",
        |corners, plot| Scan { first_pixel: f64::floor, ..RIGHT }.fill(corners, plot),
    ),
    mistake!(
        polygon,
        "Slanted edges are too far right: subtract 0.5 from a crossing before you round it up.",
        |corners, plot| Scan { first_pixel: f64::ceil, ..RIGHT }.fill(corners, plot),
    ),
    mistake!(
        triangle,
        "Neighbours overlap: a centre that is exactly on an edge must go to only one of them.",
        |corners, plot| by_sides(corners, plot, center, |sides| sides.iter().all(|it| it.0 >= 0.0)),
    ),
    mistake!(
        triangle,
        "Neighbours leave a gap: a centre that is exactly on an edge must go to one of them.",
        |corners, plot| by_sides(corners, plot, center, |sides| sides.iter().all(|it| it.0 > 0.0)),
    ),
    mistake!(
        triangle,
        "The whole box is filled: a centre must be inside all three edges, and not just one.",
        |corners, plot| by_sides(corners, plot, center, |sides| sides.into_iter().any(is_inside)),
    ),
    mistake!(triangle, AT_CORNER, |corners, plot| {
        by_sides(corners, plot, corner, |sides| sides.into_iter().all(is_inside))
    }),
    mistake!(triangle, WRONG_WAY_ROUND, |[a, b, c], plot| {
        if edge(a, b, corner(c)) > 0.0 {
            answers::triangle([a, b, c], plot);
        }
    }),
    mistake!(triangle, WRONG_WAY_ROUND, |[a, b, c], plot| {
        if edge(a, b, corner(c)) < 0.0 {
            answers::triangle([a, b, c], plot);
        }
    }),
    mistake!(
        shade,
        "You mixed whole pixels, so one channel spills into the next: mix each by itself.",
        |corners, colors, pixel| {
            let weights = weights(corners, pixel);
            (0..3).map(|n| weights[n] * f64::from(colors[n])).sum::<f64>() as u32
        },
    ),
    mistake!(shade, WRONG_CORNERS, |corners, [a, b, c], at| answers::shade(corners, [b, c, a], at)),
    mistake!(shade, WRONG_CORNERS, |corners, [a, b, c], at| answers::shade(corners, [c, a, b], at)),
    mistake!(shade, WRONG_CORNERS, |corners, [a, b, c], at| answers::shade(corners, [a, c, b], at)),
    mistake!(shade, WRONG_CORNERS, |corners, [a, b, c], at| answers::shade(corners, [b, a, c], at)),
    mistake!(shade, AT_CORNER, |corners, colors, pixel| {
        answers::shade(corners.map(magnified), colors, magnified(pixel))
    }),
    mistake!(
        shade,
        "An anticlockwise triangle is black: the whole must keep its sign, as the pieces do.",
        |corners @ [a, b, c], colors, pixel| {
            if edge(a, b, corner(c)) > 0.0 { answers::shade(corners, colors, pixel) } else { 0 }
        },
    ),
    mistake!(
        shade,
        "The colours are far too bright: divide each weight by the whole area.",
        |corners @ [a, b, c], colors, pixel| {
            let weights = weights(corners, pixel).map(|weight| weight * edge(a, b, corner(c)));
            let mixed = |channel: usize| -> f64 {
                (0..3).map(|n| weights[n] * answers::channels(colors[n])[channel]).sum()
            };
            answers::color([0, 1, 2].map(mixed))
        },
    ),
    mistake!(
        texture,
        "The picture is on its side: u goes across it and v goes down.",
        |corners, places, picture, size, pixel| {
            answers::texture(corners, places.map(|(u, v)| (v, u)), picture, size, pixel)
        },
    ),
    mistake!(texture, TRANSPOSED, |corners, places, picture, size, pixel| {
        let (u, v) = place_of(corners, places, pixel);
        picture[(u as i32 * size.0 + v as i32) as usize]
    }),
    mistake!(texture, HEIGHT_AS_PITCH, |corners, places, picture, size, pixel| {
        let (u, v) = place_of(corners, places, pixel);
        picture[(v as i32 * size.1 + u as i32) as usize]
    }),
    mistake!(
        texture,
        "The rows are sheared: round v down before you multiply it by the width.",
        |corners, places, picture, size, pixel| {
            let (u, v) = place_of(corners, places, pixel);
            picture[(v * f64::from(size.0) + u) as usize]
        },
    ),
    mistake!(texture, ROUNDED, |corners, places, picture, size, pixel| {
        answers::texture(corners, places.map(|(u, v)| (u + 0.5, v + 0.5)), picture, size, pixel)
    }),
    mistake!(texture, ROUNDED, |corners, places, picture, size, pixel| {
        let (u, v) = place_of(corners, places, pixel);
        picture[(v.round() as i32 * size.0 + u.round() as i32) as usize]
    }),
    mistake!(
        texture,
        "The picture is far too small: a place is already in pixels, so do not multiply it.",
        |corners, places, picture, size, pixel| {
            let places = places.map(|(u, v)| (u * f64::from(size.0), v * f64::from(size.1)));
            answers::texture(corners, places, picture, size, pixel)
        },
    ),
    mistake!(texture, WRONG_CORNERS, |corners, [a, b, c], picture, size, pixel| {
        answers::texture(corners, [b, c, a], picture, size, pixel)
    }),
    mistake!(texture, WRONG_CORNERS, |corners, [a, b, c], picture, size, pixel| {
        answers::texture(corners, [c, a, b], picture, size, pixel)
    }),
    mistake!(texture, AT_CORNER, |corners, places, picture, size, pixel| {
        answers::texture(corners.map(magnified), places, picture, size, magnified(pixel))
    }),
];

/// The choices of `polygon`, so that a mistake can replace one.
struct Scan {
    /// Whether the last corner joins the first.
    closes: bool,
    /// How far below a row's top the crossings are found.
    height: f64,
    sorts: bool,
    runs: fn(&[f64]) -> Vec<[f64; 2]>,
    first_pixel: fn(f64) -> f64,
    /// The pixels that are added to each run.
    extra: i32,
}

const RIGHT: Scan = Scan {
    closes: true,
    height: 0.5,
    sorts: true,
    runs: pairs,
    first_pixel: |crossing| (crossing - 0.5).ceil(),
    extra: 0,
};

fn pairs(crossings: &[f64]) -> Vec<[f64; 2]> {
    crossings.as_chunks().0.to_vec()
}

impl Scan {
    fn fill(&self, corners: &[Point], plot: Plot) {
        let edges = &edges_of(corners)[..corners.len() - usize::from(!self.closes)];
        for y in 0..corners.iter().map(|corner| corner.1).max().unwrap_or(0) {
            let mut crossings = Vec::new();
            for [from, to] in edges.iter().filter(|[from, to]| (from.1 <= y) != (to.1 <= y)) {
                let down = f64::from(y - from.1) + self.height;
                let across = down * f64::from(to.0 - from.0) / f64::from(to.1 - from.1);
                crossings.push(f64::from(from.0) + across);
            }
            if self.sorts {
                crossings.sort_by(f64::total_cmp);
            }
            for run in (self.runs)(&crossings) {
                let [start, end] = run.map(|crossing| (self.first_pixel)(crossing) as i32);
                for x in start..end + self.extra {
                    plot(x, y);
                }
            }
        }
    }
}

/// An edge function of a clockwise triangle, and whether its edge goes up.
type Side = (f64, bool);

fn is_inside((value, goes_up): Side) -> bool {
    value > 0.0 || value == 0.0 && goes_up
}

/// Plots the pixels of a triangle's box whose three edge functions pass a test.
fn by_sides(
    [a, b, c]: [Point; 3],
    plot: Plot,
    place: fn(Point) -> Place,
    test: fn([Side; 3]) -> bool,
) {
    let [b, c] = if edge(a, b, corner(c)) < 0.0 { [c, b] } else { [b, c] };
    for (x, y) in pixels((a.0.max(b.0).max(c.0), a.1.max(b.1).max(c.1))) {
        let side = |(from, to): (Point, Point)| (edge(from, to, place((x, y))), to.1 < from.1);
        let is_in_box = x >= a.0.min(b.0).min(c.0) && y >= a.1.min(b.1).min(c.1);
        if is_in_box && test([(a, b), (b, c), (c, a)].map(side)) {
            plot(x, y);
        }
    }
}

fn place_of(corners: [Point; 3], places: [Place; 3], pixel: Point) -> Place {
    let weights = weights(corners, pixel);
    (0..3)
        .fold((0.0, 0.0), |(u, v), n| (u + weights[n] * places[n].0, v + weights[n] * places[n].1))
}

/// At this scale, the centre of a pixel is as good as its corner.
fn magnified((x, y): Point) -> Point {
    (x << 20, y << 20)
}
