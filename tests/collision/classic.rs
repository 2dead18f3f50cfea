//! The tutorial's routine against runs recorded in a BASIC interpreter, and its own faults.

use crate::common::*;
use proptest::prelude::*;
use retroblit::classic::{self, Dot, DotColor, Fault, FaultKind, Probe, Verdict};
use retroblit::{Body, Outline, Point, Rect, Vec2};

fn run(a: Body, b: Body) -> (bool, Vec<Dot>, Vec<Fault>) {
    let (mut dots, mut faults) = (Vec::new(), Vec::new());
    let hit = classic::check(a, b, |probe| {
        dots.extend(probe.dots());
        faults.extend(probe.faults());
    });
    (hit, dots, faults)
}

fn outcome(a: &Outline, b: &Outline, at: Point) -> (bool, Vec<FaultKind>) {
    let (hit, _, faults) = run(a.at(at), b.at(at));
    (hit, faults.iter().map(|fault| fault.kind).collect())
}

#[test]
fn every_recorded_run_matches_bit_for_bit() {
    let recorded = vectors("basic_cases.json");
    let cases = recorded["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 346);
    for case in cases {
        let [a, b] = ["a", "b"]
            .map(|side| json_outline(&recorded["polygons"][case[side].as_str().unwrap()]));
        let (hit, dots, faults) =
            run(a.at(json_point(&case["a_pos"])), b.at(json_point(&case["b_pos"])));
        let bits = |color: DotColor, x: f64, y: f64| (color, x.to_bits(), y.to_bits());
        let actual: Vec<_> =
            dots.iter().map(|dot| bits(dot.color, dot.point.x, dot.point.y)).collect();
        let expected: Vec<(String, f64, f64)> =
            serde_json::from_value(case["dots"].clone()).unwrap();
        let color = |name: &str| if name == "blue" { DotColor::Blue } else { DotColor::Green };
        let expected: Vec<_> =
            expected.iter().map(|(name, x, y)| bits(color(name), *x, *y)).collect();
        if case["error"].is_null() {
            assert_eq!(
                (Some(hit), actual, faults),
                (case["hit"].as_bool(), expected, vec![]),
                "{case}"
            );
        } else {
            assert!(actual.starts_with(&expected), "{case}");
            assert_eq!(case["error"], faults[0].error(), "{case}");
        }
    }
}

#[test]
fn the_original_would_survive_the_built_in_ships_at_every_position() {
    let [a, b] = built_in_outlines();
    let (mut hits, resting) = (0, b.at(point(600, 400)));
    for at in Rect::new(-110, -110, 801, 601).points() {
        hits += u32::from(classic::check(a.at(at), resting, |probe| {
            assert_eq!(probe.faults().next(), None, "at {at}");
            // The original's circle helper may have taken Integers.
            assert!(
                probe.dots().all(|dot| dot.point.x.abs().max(dot.point.y.abs()) < 32_000.0),
                "at {at}"
            );
        }));
    }
    assert!(hits > 20_000);
}

#[test]
fn a_check_allocates_nothing() {
    let [a, b] = built_in_outlines();
    let (a, b) = (a.at(point(560, 380)), b.at(point(600, 400)));
    let allocations = allocation_counter::measure(|| {
        assert!(classic::check(a, b, |_| {}));
        assert_eq!(classic::probes(a, b).last().unwrap().verdict, Verdict::Hit);
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn equal_slopes_are_a_fault_and_the_routine_goes_on() {
    let (a, b) = (boxed(0, 0, 10, 10), boxed(5, 0, 15, 10));
    assert_eq!(outcome(&a, &b, Point::ZERO), (true, vec![FaultKind::SameLine]));
    let (_, dots, faults) = run(a.at(Point::ZERO), b.at(Point::ZERO));
    assert_eq!((dots.last().unwrap().point, faults[0].error()), (Vec2::new(5.0, 0.0), 6));
}

#[test]
fn a_vertical_edge_overflows_far_from_the_origin() {
    let (a, b) =
        (outline(&[(0, 0), (0, 60), (40, 30)]), outline(&[(-20, 20), (10, 30), (-20, 45)]));
    assert_eq!(outcome(&a, &b, point(50, 50)), (true, vec![]));
    let (hit, faults) = outcome(&a, &b, point(600, 400));
    assert_eq!((hit, faults[0]), (true, FaultKind::InterceptOverflow));
}

#[test]
fn the_nudge_invents_a_hit_across_a_gap() {
    let (a, b) = (outline(&[(10, 0), (10, 10), (0, 5)]), outline(&[(11, 0), (20, -3), (20, 4)]));
    assert!(outcome(&a, &b, Point::ZERO).0);
}

#[test]
fn a_shape_wholly_inside_another_is_missed() {
    assert_eq!(outcome(&boxed(0, 0, 20, 20), &boxed(8, 8, 12, 12), Point::ZERO), (false, vec![]));
}

#[test]
fn an_edge_too_long_to_subtract_is_a_fault() {
    let long = outline(&[(-20_000, 0), (20_000, 5), (0, 9)]);
    assert_eq!(
        outcome(&long, &boxed(0, 50, 5, 55), Point::ZERO),
        (false, vec![FaultKind::CoordinateOverflow])
    );
}

fn rings() -> impl Strategy<Value = Outline> {
    // Scattered points, or a path of short steps, which gives a deep tree with much to skip.
    let scattered = prop::collection::vec((0..14, 0..14), 1..20);
    let path = prop::collection::vec((-2..3, -2..3), 1..150).prop_map(|mut points| {
        for n in 1..points.len() {
            points[n] = (points[n - 1].0 + points[n].0, points[n - 1].1 + points[n].1);
        }
        points
    });
    let ring = prop_oneof![scattered, path];
    prop::collection::vec(ring, 1..3).prop_map(|rings| Outline::from_rings(rings).unwrap())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn skipping_far_pairs_changes_nothing(
        a in rings(), b in rings(), offset in (-16..16, -16..16),
        x in prop_oneof![Just(0), 32_745..32_760, Just(-32_768), Just(i32::MAX), Just(i32::MIN)],
    ) {
        let (a, b) = (a.at(point(x, 0) + offset.into()), b.at(point(x, 0)));
        let is_telling = |probe: &Probe| probe.dots().count() + probe.faults().count() > 0;
        let stepped: Vec<_> = classic::probes(a, b).filter(is_telling).collect();
        let mut checked = Vec::new();
        let hit = classic::check(a, b, |&probe| checked.push(probe));
        prop_assert_eq!(hit, stepped.last().is_some_and(|probe| probe.verdict == Verdict::Hit));
        prop_assert_eq!(checked, stepped);
    }
}
