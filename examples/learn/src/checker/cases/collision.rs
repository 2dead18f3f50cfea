//! The cases of part 1's last two steps. A dot is shown on the pixel that is nearest to it.

use crate::checker::answers::{Point, Size};
use crate::checker::case::{Case, Fault, Wanted, given};
use crate::drawing::{CELL, Drawing, Kind, Place, box_around, center, edges_of, nearest};

const SIZE: Size = (32, 24);
const GREEN: u32 = 0x00FF00;
const BLUE: u32 = 0x4078FF;

type Edge = [Point; 2];

fn in_words([[a, b], [c, d]]: [Edge; 2]) -> String {
    format!("an edge from {a:?} to {b:?}, and one from {c:?} to {d:?}")
}

fn dot(point: Option<Place>, color: u32) -> Drawing {
    let mut drawing = Drawing::filled(Kind::Color, SIZE, CELL);
    if let Some(point) = point.filter(|(x, y)| x.is_finite() && y.is_finite()) {
        drawing.set(nearest(point), color);
    }
    Drawing { point, ..drawing }
}

fn goes_backwards(edges: [Edge; 2]) -> bool {
    edges.iter().any(|[from, to]| to.0 < from.0 || to.1 < from.1)
}

pub fn meet() -> Vec<Case> {
    let pairs = [
        [[(2, 2), (10, 10)], [(2, 10), (10, 2)]],
        [[(2, 8), (20, 8)], [(4, 2), (12, 18)]],
        [[(2, 2), (14, 8)], [(2, 12), (14, 6)]],
        [[(2, 2), (8, 4)], [(9, 20), (12, 15)]],
        [[(20, 9), (3, 4)], [(15, 2), (6, 17)]],
        [[(2, 2), (10, 10)], [(6, 2), (12, 8)]],
        [[(2, 5), (10, 5)], [(20, 9), (4, 9)]],
        [[(0, 2), (300, 3)], [(0, 3), (300, 3)]],
        [[(3, 20), (28, 5)], [(4, 3), (26, 19)]],
    ];
    pairs.map(meet_case).into()
}

fn meet_case(edges @ [first @ [a, b], second @ [c, d]]: [Edge; 2]) -> Case {
    let cross = |(x1, y1): Point, (x2, y2): Point| f64::from(x1 * y2 - x2 * y1);
    let (along_first, along_second) = ((b.0 - a.0, b.1 - a.1), (d.0 - c.0, d.1 - c.1));
    let share = cross((c.0 - a.0, c.1 - a.1), along_second) / cross(along_first, along_second);
    let between = |from: i32, by: i32| f64::from(from) + share * f64::from(by);
    let right =
        share.is_finite().then(|| (between(a.0, along_first.0), between(a.1, along_first.1)));

    let shown = |point: Option<Place>| point.map_or("None".into(), |it| format!("{it:.2?}"));
    let judge = move |drawing: &Drawing| match (drawing.point, right) {
        (None, None) => vec![],
        (Some((x, y)), Some((u, v))) if (x - u).hypot(y - v) < 0.01 => vec![],
        (yours, _) => {
            let words = format!("You gave {}. It should be {}.", shown(yours), shown(right));
            vec![Fault { at: right.map_or((-1, -1), nearest), wanted: Wanted::Words(words) }]
        }
    };
    given(in_words(edges), move |with| dot((with.meet)(first, second), GREEN))
        .judged(judge)
        .with_shape(edges.map(|edge| edge.map(center)).into())
        .when(right.is_none(), "the lines are parallel")
        .when(along_first.0 == 300, "the lines are nearly parallel, but do meet")
        .when(share.is_finite() && share > 1.0, "the lines meet beyond the end of an edge")
        .when(goes_backwards(edges), "an edge goes left or up")
}

pub fn hit() -> Vec<Case> {
    let down = [(4, 4), (20, 20)];
    // Each dot is where the two lines meet.
    let inputs = [
        ((8.0, 8.0), [down, [(2, 5), (14, 11)]], true),
        ((8.0, 8.0), [down, [(14, 11), (2, 5)]], true),
        ((8.0, 8.0), [[(20, 20), (4, 4)], [(4, 12), (12, 4)]], true),
        ((8.0, 8.0), [down, [(12, 10), (22, 15)]], false),
        ((8.0, 8.0), [[(12, 10), (22, 15)], down], false),
        ((2.0, 2.0), [down, [(6, 4), (22, 12)]], false),
        ((22.0, 22.0), [down, [(6, 14), (26, 24)]], false),
        ((22.0, 6.0), [[(4, 6), (16, 6)], [(20, 2), (26, 14)]], false),
        ((22.0, 6.0), [[(14, 6), (30, 6)], [(20, 2), (26, 14)]], true),
        ((4.0, 4.0), [down, [(2, 3), (14, 9)]], true),
        ((20.0, 20.0), [down, [(10, 15), (26, 23)]], true),
        ((20.5, 20.5), [down, [(16, 19), (25, 22)]], false),
        ((10.0, 10.0), [down, [(14, 8), (28, 1)]], false),
    ];
    inputs.map(|(place, edges, is_hit)| hit_case(place, edges, is_hit)).into()
}

fn hit_case(place: Place, edges @ [first, second]: [Edge; 2], is_hit: bool) -> Case {
    let color = |is_hit| if is_hit { BLUE } else { GREEN };
    let judge = move |drawing: &Drawing| {
        let meaning =
            |is_hit| if is_hit { "true, for a blue dot" } else { "false, for a green dot" };
        let words = format!("You gave {}. It should be {}.", meaning(!is_hit), meaning(is_hit));
        let fault = Fault { at: nearest(place), wanted: Wanted::Words(words) };
        Vec::from_iter((drawing.get(fault.at) != Some(color(is_hit))).then_some(fault))
    };
    let boxes = edges.map(box_around);
    let sides = |[left, top, right, bottom]: [i32; 4]| {
        edges_of(&[(left, top), (right, top), (right, bottom), (left, bottom)].map(center))
    };
    let is_on_a_side = |[left, top, right, bottom]: [f64; 4]| {
        [left, right].contains(&place.0) || [top, bottom].contains(&place.1)
    };
    let input = format!("the dot {place:?}, {}", in_words(edges));
    given(input, move |with| dot(Some(place), color((with.is_hit)(place, first, second))))
        .judged(judge)
        .with_shape(edges.map(|edge| edge.map(center)).into())
        .with_guides(boxes.map(sides).concat())
        .when(is_hit, "the dot should be blue")
        .when(!is_hit, "the dot should stay green")
        .when(goes_backwards(edges), "an edge goes left or up")
        .when(boxes.iter().any(|it| is_on_a_side(it.map(f64::from))), "the dot is on a box's side")
}
