//! Tracing, checked by winding numbers and brute force rather than by the library's own queries.

use crate::common::{slid, *};
use proptest::prelude::*;
use retroblit::{ColorKey, Detail, Mask, Outline, Point, Rect, Size, Sprite, Vec2, Xrgb8888};

const EXACT: Detail = Detail::Tolerance(0.0);

fn mask(rows: &[&str]) -> Mask {
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    Mask::from_fn(size, |at| rows[at.y as usize].as_bytes()[at.x as usize] == b'X').unwrap()
}

fn cross(a: Point, b: Point) -> i64 {
    i64::from(a.x) * i64::from(b.y) - i64::from(a.y) * i64::from(b.x)
}

/// Of each ring: negative for a hole.
fn areas(outline: &Outline) -> Vec<f64> {
    let area = |ring: &Vec<Point>| {
        (0..ring.len()).map(|n| cross(ring[n], ring[(n + 1) % ring.len()])).sum::<i64>()
    };
    outline.rings().iter().map(|ring| area(ring) as f64 / 2.0).collect()
}

/// At a point a hair right of a pixel's centre.
fn winding(outline: &Outline, pixel: Point) -> i32 {
    let (x, y) = (f64::from(pixel.x) + 0.500_001, f64::from(pixel.y) + 0.5);
    let turn = |[from, to]: [Vec2; 2]| {
        let passes_right = (from.y < y) != (to.y < y)
            && from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x) > x;
        i32::from(passes_right) * if to.y > from.y { 1 } else { -1 }
    };
    outline.edges().map(|ends| turn(ends.map(Vec2::from))).sum()
}

/// Checks that the outline is valid and that `fit` counts right. Gives intersection over union.
fn assert_valid(outline: &Outline, mask: &Mask) -> f64 {
    let edges: Vec<_> = outline.edges().collect();
    let is_within = |[from, to]: [Point; 2], at: Point| {
        cross(to - from, at - from) == 0 && from.min(to) < at && at < from.max(to)
    };
    let straddles = |[from, to]: [Point; 2], ends: [Point; 2]| {
        cross(to - from, ends[0] - from) * cross(to - from, ends[1] - from) < 0
    };
    for (a, b) in
        (0..edges.len()).flat_map(|a| (0..edges.len()).map(move |b| (a, b))).filter(|(a, b)| a != b)
    {
        let (a, b) = (edges[a], edges[b]);
        assert!(
            !(straddles(a, b) && straddles(b, a)
                || is_within(a, b[0])
                || a == b
                || a == [b[1], b[0]]),
            "{a:?} {b:?}"
        );
    }
    for ring in outline.rings() {
        assert!(
            ring.len() >= 3 && (0..ring.len()).all(|n| !ring[..n].contains(&ring[n])),
            "{ring:?}"
        );
    }
    assert!(
        areas(outline).is_sorted_by(|a, b| a.abs() >= b.abs()) && !areas(outline).contains(&0.0)
    );

    // How many pixels are in each state: [inside][solid]. Any other winding is out of bounds.
    let mut counts = [[0_u64; 2]; 2];
    for pixel in Rect::from(mask.size()).points() {
        counts[usize::try_from(winding(outline, pixel)).unwrap()]
            [usize::from(mask.is_solid(pixel))] += 1;
    }
    let fit = mask.fit(outline);
    assert_eq!(
        (fit.solid, fit.left_out, fit.taken_in),
        (counts[0][1] + counts[1][1], counts[0][1], counts[1][0])
    );
    counts[1][1] as f64 / (counts[1][1] + counts[0][1] + counts[1][0]) as f64
}

fn traced_areas(rows: &[&str], detail: Detail) -> Vec<f64> {
    let outline = Outline::trace(&mask(rows), detail).unwrap();
    assert_valid(&outline, &mask(rows));
    areas(&outline)
}

#[test]
fn pixels_parts_holes_and_islands() {
    for detail in [EXACT, Detail::default(), Detail::MaxPoints(12)] {
        assert_eq!(Outline::trace(&mask(&["X"]), detail).unwrap(), boxed(0, 0, 1, 1));
        assert_eq!(traced_areas(&["X.", ".X"], detail), [1.0, 1.0]);
        assert_eq!(traced_areas(&["X.X"], detail), [1.0, 1.0]);
        assert_eq!(
            traced_areas(&["XXXXX", "XXXXX", "XX.XX", "XXXXX", "XXXXX"], detail),
            [25.0, -1.0]
        );
        assert_eq!(
            traced_areas(&["XXXXX", "X...X", "X.X.X", "X...X", "XXXXX"], detail),
            [25.0, -9.0, 1.0]
        );
    }
    assert_eq!(traced_areas(&[".XX", "X.X", "XXX"], EXACT), [8.0, -1.0]);
}

#[test]
fn on_a_budget_specks_and_pinholes_go_first() {
    let rows = ["XXXXXX...", "X.XXXX..X", "XXX......", "XXX......", "XXX......"];
    assert_eq!(traced_areas(&rows, Detail::MaxPoints(6)), [21.0]);
}

#[test]
fn a_straight_staircase_needs_only_its_ends() {
    let triangle = Mask::from_fn(Size::new(40, 40), |at| at.x >= at.y).unwrap();
    assert_eq!(Outline::trace(&triangle, Detail::default()).unwrap().point_count(), 3);
}

#[test]
fn slope_tiles_meet_at_their_corners() {
    let hero = boxed(-4, -20, 4, 0);
    for side in [16, 128] {
        let block = boxed(0, 0, side, side);
        // With the diagonal's pixels and without.
        for least_sum in [side - 1, side] {
            let tile = Mask::from_fn(Size::new(side, side), |at| at.x + at.y >= least_sum).unwrap();
            assert_eq!(
                Outline::trace(&tile, Detail::default()).unwrap(),
                outline(&[(side, 0), (side, side), (0, side)])
            );
            for detail in [
                Detail::default(),
                Detail::MaxPoints(3),
                Detail::MaxPoints(8),
                Detail::MaxPoints(24),
            ] {
                let slope = Outline::trace(&tile, detail).unwrap();
                let column =
                    |n: i32| [slope.at(point(n, -n) * side), block.at(point(n, 1 - n) * side)];
                let walls: Vec<_> = (0..4).flat_map(column).collect();
                let end = slid(&hero, point(4, side - 12), point(3, 0), &walls, 2 * side as usize);
                assert!(end.x > 2 * side + 4, "{side}, {detail:?}: stopped at {end} on {slope:?}");
            }
        }
    }
}

#[test]
fn a_silhouette_closes_gaps_of_one_pixel_and_fills_holes() {
    let ring = mask(&["XXX.X..X", "X...X...", "X...X...", "XXXXX..."]);
    assert_eq!(ring.silhouette(), mask(&["XXXXX..X", "XXXXX...", "XXXXX...", "XXXXX..."]));
    let cup = mask(&["X..X", "X..X", "XXXX"]);
    assert_eq!(cup.silhouette(), cup);
}

#[test]
fn cells_with_a_margin_and_spacing() {
    let cells = |margin, spacing| {
        Rect::new(10, 0, 40, 20)
            .spaced_cells(Size::new(8, 8), margin, spacing)
            .map(|cell| (cell.left, cell.top))
            .collect::<Vec<_>>()
    };
    assert_eq!(cells(1, 2), [(11, 1), (21, 1), (31, 1), (11, 11), (21, 11), (31, 11)]);
    assert_eq!(cells(0, i32::MAX), [(10, 0)]);
    assert_eq!([cells(13, 0), cells(i32::MAX, 0), cells(-1, 0), cells(0, -1)], [[]; 4]);
}

#[test]
fn impossible_requests_are_errors() {
    assert!(Outline::trace(&mask(&[".."]), EXACT).is_err());
    for detail in [Detail::MaxPoints(2), Detail::Tolerance(-1.0), Detail::Tolerance(f64::NAN)] {
        assert!(Outline::trace(&mask(&["X"]), detail).is_err());
    }
    let chequers = Mask::from_fn(Size::new(300, 300), |at| (at.x + at.y) % 2 == 0).unwrap();
    assert!(Outline::trace(&chequers, EXACT).unwrap_err().to_string().contains("budget"));
    assert!(Outline::trace(&chequers, Detail::MaxPoints(30)).unwrap().point_count() <= 30);
}

fn outside_sprite(name: &str) -> Sprite<Xrgb8888> {
    Sprite::load(outside(&format!("sprites/{name}.png")), ColorKey::default()).unwrap()
}

#[test]
#[ignore = "reads Kenney's sprites from $RETROBLIT_OUTSIDE"]
fn twenty_four_points_fit_real_sprites() {
    for name in
        ["playerShip1_blue", "playerShip2_orange", "enemyBlack1", "enemyBlack2", "meteorGrey_big1"]
    {
        let mask = Mask::from(&outside_sprite(name));
        let outline = Outline::trace(&mask, Detail::MaxPoints(24)).unwrap();
        let fit = assert_valid(&outline, &mask);
        println!("{name}: {fit:.4}");
        assert!(outline.point_count() <= 24 && fit >= 0.96, "{name}: {fit}");
    }
}

#[test]
#[ignore = "reads Kenney's atlas from $RETROBLIT_OUTSIDE"]
fn every_frame_of_an_atlas_traces_validly_or_is_empty() {
    let (sheet, atlas) =
        (outside_sprite("sheet"), std::fs::read_to_string(outside("sprites/sheet.xml")).unwrap());
    let frames: Vec<_> = atlas.lines().filter(|line| line.contains("SubTexture")).collect();
    assert_eq!(frames.len(), 294);
    for line in frames {
        let numbers: Vec<i32> = line.split('"').filter_map(|field| field.parse().ok()).collect();
        let mask = Mask::from(
            &sheet
                .frame(Rect::at(point(numbers[0], numbers[1]), Size::new(numbers[2], numbers[3]))),
        );
        for detail in [EXACT, Detail::default(), Detail::MaxPoints(16)] {
            match Outline::trace(&mask, detail) {
                Ok(outline) => {
                    assert!(assert_valid(&outline, &mask) == 1.0 || detail != EXACT, "{line}")
                }
                Err(error) => assert!(
                    mask.count() == 0 && error.to_string().contains("nothing is solid"),
                    "{line}"
                ),
            }
        }
    }
}

/// Noise of any density, in grains of one to three pixels.
fn any_mask() -> impl Strategy<Value = Mask> {
    (1..14, 1..14, 1..4, 0.1..0.95).prop_flat_map(|(width, height, grain, density)| {
        prop::collection::vec(prop::bool::weighted(density), (width * height) as usize).prop_map(
            move |solid| {
                let is_solid = |at: Point| {
                    at == Point::ZERO || solid[(at.y / grain * width + at.x / grain) as usize]
                };
                Mask::from_fn(Size::new(width * grain, height * grain), is_solid).unwrap()
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_tolerance_is_kept_and_zero_is_exact(mask in any_mask(), tolerance in 0.1..5.0) {
        let exact = Outline::trace(&mask, EXACT).unwrap();
        prop_assert_eq!(assert_valid(&exact, &mask), 1.0);
        prop_assert_eq!(areas(&exact).iter().sum::<f64>(), mask.count() as f64);

        let simple = Outline::trace(&mask, Detail::Tolerance(tolerance)).unwrap();
        assert_valid(&simple, &mask);
        prop_assert_eq!(simple.rings().len(), exact.rings().len());
        for &corner in exact.rings().iter().flatten() {
            let is_near = |[from, to]: [Point; 2]| {
                (0..=200).any(|n| (Vec2::from(corner - from) - Vec2::from(to - from) * (f64::from(n) / 200.0)).length() <= tolerance + 0.15)
            };
            prop_assert!(simple.edges().any(is_near));
        }
    }

    #[test]
    fn a_budget_is_kept(mask in any_mask(), budget in 3..60_usize) {
        let outline = Outline::trace(&mask, Detail::MaxPoints(budget)).unwrap();
        assert_valid(&outline, &mask);
        prop_assert!(outline.point_count() <= budget);
    }
}
