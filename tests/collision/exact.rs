//! Exact collision: cases that other libraries got wrong, JTS's pairs, and properties.

use crate::common::{slid, *};
use retroblit::Relation::{Apart, Overlapping, Touching};
use retroblit::{Outline, Point, Relation, Vec2};

const O: Point = Point::ZERO;

/// The relation and the dots, which must be the same in either order.
fn meet(a: &Outline, b: &Outline) -> (Relation, Vec<(f64, f64)>) {
    let one_way = |a: &Outline, b: &Outline| {
        let dots = a
            .at(O)
            .contacts(b.at(O))
            .iter()
            .map(|contact| (contact.point.x, contact.point.y))
            .collect();
        (a.at(O).relation(b.at(O)), dots)
    };
    assert_eq!(one_way(a, b), one_way(b, a));
    one_way(a, b)
}

#[test]
fn lines_meet_at_exact_points() {
    let lines = |a: [(i32, i32); 2], b: [(i32, i32); 2]| meet(&outline(&a), &outline(&b));
    let longest = lines([(-32767, -32767), (32767, 32767)], [(-32767, 32767), (32767, -32767)]);
    assert_eq!(longest, (Touching, vec![(0.0, 0.0)]));
    assert_eq!(lines([(5, 0), (5, 10)], [(0, 4), (10, 4)]), (Touching, vec![(5.0, 4.0)]));
    assert_eq!(lines([(0, 0), (6, 6)], [(4, 4), (9, 9)]), (Touching, vec![(4.0, 4.0), (6.0, 6.0)]));
    assert_eq!(lines([(0, 0), (3, 3)], [(4, 4), (9, 9)]), (Apart, vec![]));
}

#[test]
fn inside_a_shape_but_not_its_notch_or_hole() {
    assert_eq!(meet(&boxed(0, 0, 20, 20), &boxed(8, 8, 12, 12)), (Overlapping, vec![]));
    let notched = outline(&[(0, 0), (3, 0), (3, 7), (7, 7), (7, 0), (10, 0), (10, 10), (0, 10)]);
    assert_eq!(meet(&notched, &boxed(4, 1, 6, 5)), (Apart, vec![]));
    let frame =
        Outline::from_rings([boxed(0, 0, 20, 20).rings(), boxed(5, 5, 15, 15).rings()].concat())
            .unwrap();
    assert_eq!(meet(&frame, &boxed(8, 8, 12, 12)).0, Apart);
    assert_eq!(meet(&frame, &boxed(5, 5, 15, 15)).0, Touching);
}

#[test]
fn a_point_level_with_a_vertex() {
    let diamond = outline(&[(5, 0), (10, 5), (5, 10), (0, 5)]);
    assert_eq!([3, 0, -1].map(|x| diamond.at(O).contains(point(x, 5))), [true, true, false]);
}

#[test]
fn a_point_or_line_overlaps_the_interior_that_it_enters() {
    let relation = |points: &[(i32, i32)]| meet(&outline(points), &boxed(0, 0, 10, 10)).0;
    assert_eq!(
        [relation(&[(5, 5)]), relation(&[(0, 5)]), relation(&[(-1, 5)])],
        [Overlapping, Touching, Apart]
    );
    assert_eq!(
        [relation(&[(0, 0), (10, 10)]), relation(&[(-5, 0), (15, 0)])],
        [Overlapping, Touching]
    );
}

#[test]
fn the_classic_routines_faults_are_cured() {
    assert_eq!(meet(&boxed(0, 0, 10, 10), &boxed(5, 0, 15, 10)).0, Overlapping);
    assert_eq!(
        meet(&outline(&[(10, 0), (10, 10), (0, 5)]), &outline(&[(11, 0), (20, -3), (20, 4)])).0,
        Apart
    );
}

#[test]
fn a_bullet_does_not_tunnel_however_fast() {
    let (bullet, wall) = (boxed(0, 0, 2, 2), boxed(10, -5, 11, 5));
    let hit = bullet.at(O).sweep(point(20, 0), wall.at(O)).unwrap();
    assert_eq!((hit.t, hit.normal, hit.stop), (0.4, Vec2::new(-1.0, 0.0), point(8, 0)));

    let (start, target) = (point(i32::MIN, i32::MIN), point(-100, -90));
    let hit = bullet.at(start).sweep(point(i32::MAX, i32::MAX), wall.at(target)).unwrap();
    assert_eq!(hit.stop, point(-92, -92));
    assert_eq!(
        wall.at(target).cast_ray(start, point(i32::MAX, i32::MAX)).unwrap().point,
        Vec2::new(-90.0, -90.0)
    );
    assert_eq!(bullet.at(start).sweep(start, wall.at(point(i32::MAX, i32::MAX))), None);
    assert!(!bullet.at(start).hits(bullet.at(point(i32::MAX, i32::MAX))));
}

#[test]
fn a_line_through_the_waist_of_a_bow_tie_cannot_move_across() {
    let (line, bow_tie) =
        (outline(&[(5, -9), (5, 19)]), outline(&[(0, 0), (10, 10), (10, 0), (0, 10)]));
    assert_eq!(line.at(O).relation(bow_tie.at(O)), Touching);
    assert_eq!(line.at(O).sweep(point(2, 0), bow_tie.at(O)).unwrap().t, 0.0);
    assert_eq!(line.at(O).sweep(point(0, 2), bow_tie.at(O)), None);
}

#[test]
fn standing_still_in_a_notch_is_free() {
    let (dart, dot) = (outline(&[(1, 1), (2, 0), (1, 2), (0, 0)]), outline(&[(1, 1)]));
    assert_eq!(dart.at(O).sweep(O, dot.at(O)), None);
}

#[test]
fn a_body_slides_over_a_joint_in_the_floor() {
    let floor = outline(&[(0, 10), (10, 10), (20, 10), (20, 0), (25, 0), (25, 15), (0, 15)]);
    let (block, floor) = (boxed(2, 6, 6, 10), floor.at(O));
    assert_eq!(block.at(O).sweep(point(10, 0), floor), None);
    assert_eq!(block.at(O).sweep(point(3, -3), floor), None);
    // With its corner exactly on the joint, the contact is still the floor and not a wall.
    assert_eq!(
        block.at(point(4, 0)).sweep(point(5, 1), floor).unwrap().normal,
        Vec2::new(0.0, -1.0)
    );
    assert_eq!(slid(&block, O, point(50, 3), &[floor], 1), point(14, 0));
}

#[test]
fn a_body_slides_over_tiles_and_up_a_ramp() {
    let (tile, ramp) = (boxed(0, 0, 10, 10), outline(&[(0, 0), (90, -30), (90, 0)]));
    let mut walls: Vec<_> = (0..5).map(|n| tile.at(point(10 * n, 10))).collect();
    walls.push(ramp.at(point(50, 10)));
    let mut at = O;
    for frame in 1..=25 {
        let next = slid(&tile, O, point(5, 2), &walls, frame as usize);
        assert!(
            if frame <= 8 { next == point(5 * frame, 0) } else { next.x > at.x },
            "{at} to {next}"
        );
        at = next;
    }
    assert!(at.y < -15);
}

#[test]
fn a_deep_overlap_gets_a_short_push() {
    let (small, large) = (boxed(0, 0, 10, 10), boxed(0, 0, 20_000, 20_000));
    assert_eq!(small.at(point(9_000, 700)).push_out(large.at(O)), Some(point(0, -710)));
}

#[test]
fn crossing_edges_are_named() {
    assert_eq!(outline(&[(0, 0), (9, 9), (9, 0), (0, 9)]).crossing_edges(), [0, 2]);
    assert_eq!(outline(&[(0, 0), (9, 0), (9, 0), (4, 0), (4, 5)]).crossing_edges(), [0, 2, 3]);
    assert_eq!(outline(&[(0, 0), (9, 9)]).crossing_edges(), [0; 0]);
}

#[test]
fn the_hit_query_allocates_nothing() {
    let [a, b] = built_in_outlines();
    let dot = outline(&[(0, 0)]);
    let allocations = allocation_counter::measure(|| {
        assert_eq!([30, 95, 500].map(|x| a.at(point(x, 30)).hits(b.at(O))), [true, false, false]);
        assert!(dot.at(point(50, 50)).hits(b.at(O)));
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
#[ignore = "reads JTS's polygon pairs from $RETROBLIT_OUTSIDE"]
fn jts_agrees() {
    let text = std::fs::read_to_string(outside("jts/polygon_pairs.jsonl")).unwrap();
    assert_eq!(text.lines().count(), 88);
    for line in text.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let (a, b) = (json_outline(&case["a"]), json_outline(&case["b"]));
        let (relation, dots) = meet(&a, &b);
        assert_eq!(case["intersects"], a.at(O).hits(b.at(O)), "{line}");
        assert_eq!(case["intersects"], relation != Apart, "{line}");
        // The suite does not say for every pair whether the boundaries meet.
        assert_ne!(case["boundaries_meet"], dots.is_empty(), "{line}");
    }
}
