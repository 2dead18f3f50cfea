//! Sweeps and pushes against several walls, rays at seams, and the far ends of `i32`.

use proptest::collection::vec;
use proptest::prelude::*;
use retroblit::{Body, Mask, Outline, Picture, Point, Rect, Relation, Sprite, Vec2};

use crate::common::{boxed, outline, point, repo, seeded};
use crate::oracle::{Shape, value};
use crate::properties::{length_squared, offset, shape};

const O: Point = Point::ZERO;

fn oracles(walls: &[Body]) -> Vec<Shape> {
    walls.iter().map(|wall| Shape::new(wall.outline, wall.position)).collect()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_sweep_stops_at_the_first_wall(
        body in shape(), walls in vec((shape(), offset(9)), 0..5), motion in offset(12),
    ) {
        let walls: Vec<Body> = walls.iter().map(|(outline, at)| outline.at(*at)).collect();
        let mover = Shape::new(&body, O);
        let shares = |motion| -> Vec<_> {
            oracles(&walls).iter().map(|wall| mover.sweep(motion, wall).map(value)).collect()
        };
        let first = shares(motion).into_iter().flatten().reduce(f64::min);
        let found = body.at(O).sweep_all(motion, &walls);
        prop_assert_eq!(found.map(|(_, sweep)| sweep.t), first);
        if let Some((index, sweep)) = found {
            prop_assert_eq!(shares(motion)[index], first);
            prop_assert!(sweep.stop == O || shares(sweep.stop).iter().all(Option::is_none));
        }
        if let [wall] = walls[..] {
            prop_assert_eq!(found.map(|(_, sweep)| sweep), body.at(O).sweep(motion, wall));
        }
    }

    #[test]
    fn a_push_is_the_shortest_that_clears_every_wall(
        body in shape(), walls in vec((shape(), offset(5)), 0..4),
    ) {
        let walls: Vec<Body> = walls.iter().map(|(outline, at)| outline.at(*at)).collect();
        let shapes = oracles(&walls);
        let overlaps = |step| shapes.iter().any(|wall| Shape::new(&body, step).overlaps(wall));
        let push = body.at(O).push_out_of(&walls);
        prop_assert_eq!(push.is_some(), overlaps(O));
        if let Some(push) = push {
            let all = Rect::new(-14, -14, 15, 15).points();
            let mut shorter = all.filter(|&step| length_squared(step) < length_squared(push));
            prop_assert!(!overlaps(push) && shorter.all(overlaps), "{push}");
        }
        if let [wall] = walls[..] {
            prop_assert_eq!(push, body.at(O).push_out(wall));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Here most moves are ruled out by a kept proof, where `relation` looks at each afresh.
    #[test]
    fn a_deep_push_is_the_shortest(a in shape(), b in shape(), at in offset(20), zoom in 1..9) {
        let zoomed = |outline: &Outline, zoom: i32| {
            let ring = |ring: &Vec<Point>| -> Vec<Point> {
                ring.iter().map(|&corner| (corner - point(3, 3)) * zoom).collect()
            };
            Outline::from_rings(outline.rings().iter().map(ring)).unwrap()
        };
        let a = zoomed(&a, zoom);
        let b = zoomed(&b, 11);
        let is_free = |&step: &Point| a.at(at + step).relation(b.at(O)) != Relation::Overlapping;
        let moves = Rect::new(-80, -80, 81, 81).points();
        let shortest = moves.filter(is_free).map(length_squared).min();
        let push = a.at(at).push_out(b.at(O)).unwrap_or_default();
        prop_assert!(is_free(&push));
        prop_assert_eq!(Some(length_squared(push)), shortest);
    }
}

#[test]
fn a_box_in_a_row_of_tiles_is_pushed_up() {
    let tile = boxed(0, 0, 16, 16);
    let row: Vec<Body> = (-9..9).map(|n| tile.at(point(16 * n, 0))).collect();
    for at in [point(12, 2), point(12, -3)] {
        assert_eq!(at + boxed(0, 0, 8, 8).at(at).push_out_of(&row).unwrap(), point(12, -8));
    }
}

#[test]
fn a_body_buried_in_tiles_gets_out() {
    let tile = boxed(0, 0, 100, 100);
    let field: Vec<Body> = Rect::new(-9, -2, 9, 9).points().map(|at| tile.at(at * 100)).collect();
    assert_eq!(boxed(0, 0, 8, 8).at(O).push_out_of(&field), Some(point(0, -208)));
}

#[test]
fn a_sweep_onto_a_seam_meets_the_floor() {
    let tile = boxed(0, 0, 16, 16);
    let tiles = [tile.at(point(16, 0)), tile.at(O)];
    for motion in [point(1, 5), point(5, 1)] {
        let (_, hit) = boxed(0, 0, 8, 8).at(point(8, -8)).sweep_all(motion, &tiles).unwrap();
        assert_eq!(hit.normal, Vec2::new(0.0, -1.0));
    }
}

#[test]
fn a_ray_may_leave_the_wall_of_a_room() {
    let rings = [boxed(-50, -50, 150, 150).rings(), boxed(0, 0, 100, 100).rings()].concat();
    let room = Outline::from_rings(rings).unwrap();
    let ends = [point(100, 70), point(-100, 270)];
    assert_eq!(room.at(O).cast_ray(ends[0], ends[1]).unwrap().t, 0.0);
    let hit = room.at(O).cast_ray_into(ends[0], ends[1]).unwrap();
    assert_eq!((hit.point, hit.t), (Vec2::new(70.0, 100.0), 0.15));
    assert_eq!(hit.normal, Vec2::new(0.0, -1.0));
}

#[test]
fn a_ray_at_a_seam_has_the_slopes_normal() {
    let mut rings: Vec<Vec<Point>> = Vec::new();
    for column in 0..5 {
        let corner = point(16 * column, -16 * column);
        let placed = |points: &[(i32, i32)]| points.iter().map(|&at| corner + at.into()).collect();
        rings.push(placed(&[(0, 0), (16, -16), (16, 0)]));
        for row in 0..=column {
            let top = 16 * row;
            rings.push(placed(&[(0, top), (16, top), (16, top + 16), (0, top + 16)]));
        }
    }
    let slope = Outline::from_rings(rings).unwrap();
    for x in 1..80 {
        for cast in [Body::cast_ray, Body::cast_ray_into] {
            let hit = cast(slope.at(O), point(x, -200), point(x, 200)).unwrap();
            assert_eq!(hit.point, point(x, -x).into());
            assert!((hit.normal - Vec2::new(-1.0, -1.0).unit()).length() < 1e-12, "at {x}");
        }
    }
}

/// A look around a point allocates, so the count shows how many there were.
#[test]
fn a_point_is_examined_once_however_many_edges_meet_there() {
    let heap = outline(&[(3, 3); 400]);
    let looks = allocation_counter::measure(|| {
        assert_eq!(heap.at(O).relation(heap.at(O)), Relation::Touching);
        assert_eq!(heap.at(O).sweep(point(5, 1), heap.at(O)), None);
    });
    assert!(looks.count_total < 20, "{}", looks.count_total);

    let picture = Picture::load(repo("tests/vectors/dithered.png")).unwrap();
    let sprite: Sprite = Sprite::new(&picture, Default::default());
    let dithered = Outline::trace(&Mask::from(&sprite), retroblit::Detail::Tolerance(0.0)).unwrap();
    let body = dithered.at(point(3, 0));
    let points = body.contacts(dithered.at(O)).len() as u64;
    let looks = allocation_counter::measure(|| {
        assert_eq!(body.relation(dithered.at(O)), Relation::Touching);
    });
    assert!(looks.count_total < 4 * points, "{} for {points} points", looks.count_total);
}

#[test]
fn a_stop_past_the_end_of_the_range_is_still_free() {
    let block = boxed(0, 0, 10, 10);
    // The move runs down a slope, and a stop that saturated in x alone would be inside it.
    let walls = Outline::from_rings([
        vec![(-20, 12), (100, 132), (100, 200), (-20, 200)],
        vec![(70, 0), (90, 0), (90, 100), (70, 100)],
    ]);
    let walls = walls.unwrap();
    let wall = walls.at(point(i32::MAX - 5, 0));
    let start = block.at(point(i32::MAX - 20, -5));
    let hit = start.sweep(point(100, 100), wall).unwrap();
    assert_eq!(hit.stop, point(i32::MAX, 15));
    assert_ne!(block.at(hit.stop).relation(wall), Relation::Overlapping);
    assert_eq!(start.sweep_all(point(100, 100), &[wall]), Some((0, hit)));
}

#[test]
fn a_distance_across_the_whole_range() {
    let block = boxed(0, 0, 10, 10);
    let distance = block.at(point(i32::MIN, 7)).distance(block.at(point(i32::MAX, 0)));
    assert_eq!(distance, 4_294_967_285.0);
}

#[test]
fn an_outline_from_a_rectangle_and_a_bodys_bounds() {
    let block = Outline::from_rect(Rect::new(-1, -2, 3, 4)).unwrap();
    assert_eq!(block, boxed(-1, -2, 3, 4));
    assert_eq!(block.at(point(10, 20)).bounds(), Rect::new(9, 18, 13, 24));
    let error = Outline::from_rect(Rect::new(5, 5, 4, 9)).unwrap_err();
    assert!(error.to_string().contains("inverted"), "{error}");
}
