//! Sliding and walking. The right distance along a wall is the move projected on it.

use proptest::collection::vec;
use proptest::prelude::*;
use retroblit::{Body, Mover, Outline, Point, Relation, Touches, Vec2};

use crate::common::{boxed, outline, point, seeded, slid};
use crate::properties::{offset, shape};

const O: Point = Point::ZERO;
const UP: Vec2 = Vec2::new(0.0, -1.0);

fn hero() -> Outline {
    boxed(-10, -40, 10, 0)
}

/// `body` at `start`, lowered until it rests.
fn lowered(body: &Outline, start: Point, walls: &[Body]) -> Point {
    body.at(start).sweep_all(point(0, 9_000), walls).unwrap().1.stop
}

pub fn mapped(outline: &Outline, map: impl Fn(Point) -> Point) -> Outline {
    let ring = |ring: &Vec<Point>| ring.iter().map(|&corner| map(corner)).collect::<Vec<_>>();
    Outline::from_rings(outline.rings().iter().map(ring)).unwrap()
}

fn placed(walls: &[(Outline, Point)]) -> Vec<Body<'_>> {
    walls.iter().map(|(outline, at)| outline.at(*at)).collect()
}

/// A wall along a line through the origin, on the right of `direction`.
fn half_plane(direction: Point) -> Outline {
    let along = direction * (8_000 / direction.x.abs().max(direction.y.abs()));
    let inwards = point(-along.y, along.x);
    Outline::new([-along, along, along + inwards, inwards - along]).unwrap()
}

fn any_body() -> impl Strategy<Value = Outline> {
    prop_oneof![Just(hero()), Just(boxed(0, 0, 8, 8)), shape()]
}

fn fractional(reach: f64) -> impl Strategy<Value = Vec2> {
    (-reach..reach, -reach..reach).prop_map(|(x, y)| Vec2::new(x, y))
}

/// A direction, and where `body` rests against the wall along it.
fn against_a_wall(body: &Outline, direction: Point, wall: &Outline) -> Point {
    let inwards = (Vec2::from(point(-direction.y, direction.x)).unit() * 100.0).round();
    body.at(-inwards).sweep(inwards * 2, wall.at(O)).unwrap().stop
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mirrored_scene_gives_the_mirrored_result(
        body in shape(), walls in vec((shape(), offset(12)), 1..6), zoom in 1..4,
        motions in vec(offset(9), 4),
        flip in prop::sample::select(vec![(-1, 1), (1, -1), (-1, -1)]),
    ) {
        let mirror = |at: Point| point(at.x * flip.0, at.y * flip.1);
        let shift = point(7, -3);
        let zoomed = walls.iter().map(|(wall, at)| (mapped(wall, |p| p * zoom), *at * zoom));
        let walls: Vec<_> = zoomed.collect();
        let twin = mapped(&body, mirror);
        // In the other order, and measured from other origins.
        let twin_walls = walls.iter().rev().map(|(wall, at)| {
            (mapped(wall, |corner| mirror(corner) + shift), mirror(*at) - shift)
        });
        let twin_walls: Vec<_> = twin_walls.collect();
        let scenes = [placed(&walls), placed(&twin_walls)];

        let mut flyers = [Mover::new(O); 2];
        let mut walkers = [Mover::new(O); 2];
        for motion in motions {
            let motions = [motion, mirror(motion)].map(|motion| Vec2::from(motion) * 0.7);
            for (side, outline) in [&body, &twin].into_iter().enumerate() {
                flyers[side].slide(outline, motions[side], &scenes[side]);
                walkers[side].max_step = 3;
                walkers[side].walk(outline, motions[side], &scenes[side]);
            }
            prop_assert_eq!(flyers[1].position, mirror(flyers[0].position));
            prop_assert!(flip.1 < 0 || walkers[1].position == mirror(walkers[0].position));
        }
    }

    #[test]
    fn a_mover_slides_at_the_right_speed_and_in_steady_contact(
        body in any_body(), direction in offset(60),
        motion in prop_oneof![fractional(0.5), fractional(9.0), fractional(30.0)],
    ) {
        prop_assume!(direction != O);
        let along = Vec2::from(direction).unit();
        let motion = if along.x * motion.y > along.y * motion.x { motion } else { -motion };
        let wall = half_plane(direction);
        let start = against_a_wall(&body, direction, &wall);
        let mut mover = Mover::new(start);
        // A sweep can stop more than a pixel short of a slanted wall.
        let mut is_on_wall = body.at(start).distance(wall.at(O)) < 0.7;
        for frame in 0..200 {
            let is_touching = mover.slide(&body, motion, &[wall.at(O)]) != Touches::default();
            prop_assert!(is_touching || !is_on_wall, "no contact in frame {frame}");
            is_on_wall = is_touching;
        }
        let travelled = along.dot((mover.position - start).into());
        prop_assert!((travelled - 200.0 * along.dot(motion)).abs() < 2.5, "{travelled}");
    }

    #[test]
    fn everything_comes_to_rest_in_a_corner(
        body in any_body(), sides in [offset(9), offset(9)], motion in offset(12),
        start in offset(20),
    ) {
        // A V whose arms both lead back against the move.
        let lean = |arm: Point| Vec2::from(arm).dot(motion.into());
        let [left, right] = sides.map(|side| if lean(side) > 0.0 { -side } else { side });
        let turn = |arm: Point| (motion.x * arm.y - motion.y * arm.x).signum();
        prop_assume!(turn(left) * turn(right) < 0 && lean(left) * lean(right) != 0.0);
        let arms = [left, right].map(|arm| Outline::new([O, arm * 3_000, motion * 2_000]).unwrap());
        // A point would slip through the seam between two arms.
        let whole = Outline::new([left * 3_000, O, right * 3_000, motion * 2_000]).unwrap();
        let apart = vec![arms[0].at(O), arms[1].at(O)];
        let walls = if body == hero() { apart } else { vec![whole.at(O)] };
        let start = start + (left + right) * 40;
        let mouth = Outline::new([left * 3_000, O, right * 3_000]).unwrap();
        prop_assume!(mouth.at(O).contains(start) && !body.at(start).hits(whole.at(O)));
        let rest = slid(&body, start, motion, &walls, 1_500);

        for speed in [1.0, 0.13] {
            let mut mover = Mover::new(rest);
            let mut visited = vec![rest];
            for _ in 0..300 {
                mover.slide(&body, Vec2::from(motion) * speed, &walls);
                if visited.last() != Some(&mover.position) {
                    prop_assert!(!visited.contains(&mover.position), "{visited:?}");
                    visited.push(mover.position);
                }
            }
        }
    }

    #[test]
    fn nothing_overlaps_or_leaves_a_pen_of_thin_walls(
        body in shape(), clutter in vec((shape(), offset(25)), 0..6),
        motions in vec(prop_oneof![fractional(9.0), fractional(900.0)], 12), step: u8,
    ) {
        let corners = [(-30, -11), (-3, -33), (31, -25), (22, 3), (35, 30), (-27, 26)];
        let fence = (0..6).map(|n| (outline(&[corners[n], corners[(n + 1) % 6]]), O));
        // A line stops only what has an inside, so the body is given one.
        let rings = [body.rings(), boxed(-2, -2, -1, -1).rings()].concat();
        let body = Outline::from_rings(rings).unwrap();
        let is_clear = |at, wall: Body| body.at(at).relation(wall) != Relation::Overlapping;
        let walls = fence.chain(clutter).filter(|(wall, at)| is_clear(O, wall.at(*at)));
        let walls: Vec<_> = walls.collect();
        let walls = placed(&walls);

        let mut flyer = Mover::new(O);
        let mut walker = Mover::new(O);
        walker.max_step = step;
        for motion in motions {
            flyer.slide(&body, motion, &walls);
            walker.walk(&body, motion, &walls);
            for at in [flyer.position, walker.position] {
                prop_assert!(outline(&corners).at(O).contains(at - point(1, 1)));
                prop_assert!(walls.iter().all(|&wall| is_clear(at, wall)));
            }
        }
    }

    #[test]
    fn a_walker_keeps_its_speed_and_the_ground_on_hills(
        stretches in vec((1..30, -1.0..1.0), 60), speed in 0.1..6.0_f64, gravity in 0.0..5.0,
        goes_left: bool, is_tiled: bool,
    ) {
        let mut crest = vec![point(-40, 0), O];
        for (run, slope) in stretches {
            crest.push(crest[crest.len() - 1] + point(run, (f64::from(run) * slope) as i32));
        }
        let far_end = crest[crest.len() - 1].x;
        let way = if goes_left { -1 } else { 1 };
        let column = |top: &[Point]| {
            let base = [top[top.len() - 1], top[0]].map(|end| point(end.x, 2_000));
            Outline::new(top.iter().chain(&base).map(|at| point(at.x * way, at.y))).unwrap()
        };
        let ground: Vec<Outline> =
            if is_tiled { crest.windows(2).map(column).collect() } else { vec![column(&crest)] };
        let walls: Vec<Body> = ground.iter().map(|piece| piece.at(O)).collect();

        let hero = hero();
        let mut mover = Mover::new(lowered(&hero, point(0, -100), &walls));
        mover.max_slope = 45.0;
        for frame in 1..(f64::from(far_end) / speed).min(150.0) as i32 {
            let touches = mover.walk(&hero, Vec2::new(speed * f64::from(way), gravity), &walls);
            prop_assert!(touches.floor.is_some() && touches.wall.is_none());
            let across = f64::from(mover.position.x * way);
            prop_assert!((across - speed * f64::from(frame)).abs() < 0.51);
            prop_assert_eq!(mover.position, lowered(&hero, mover.position, &walls));
        }
        let resting = mover.position;
        for _ in 0..20 {
            mover.walk(&hero, Vec2::new(0.0, gravity), &walls);
        }
        prop_assert_eq!(mover.position, resting);
    }
}

#[test]
fn both_sides_of_a_hill_are_climbed_alike() {
    let hill = outline(&[(-500, 500), (0, 0), (500, 500)]);
    let climbed =
        |side: i32| slid(&hero(), point(310 * side, 300), point(-3 * side, 0), &[hill.at(O)], 50);
    assert_eq!([climbed(-1), climbed(1)], [point(-235, 225), point(235, 225)]);
}

#[test]
fn ramps_are_slid_along_at_the_projected_speed() {
    let travelled = |body: &Outline, ramp: &[(i32, i32)], motion: Point| {
        let ramp = outline(ramp);
        let start = lowered(body, point(0, -200), &[ramp.at(O)]);
        slid(body, start, motion, &[ramp.at(O)], 100) - start
    };
    // (1, 1) projected on (1000, -20) is 0.98 across.
    assert_eq!(travelled(&hero(), &[(0, 0), (1000, -20), (1000, 0)], point(1, 1)), point(98, -2));
    let steeper = travelled(&hero(), &[(0, 0), (1000, -250), (1000, 0)], point(2, 2));
    assert!((140..=142).contains(&steeper.x), "{steeper}");
    let ramp = [(0, 0), (2000, 1000), (0, 1000)];
    assert_eq!(travelled(&boxed(0, 0, 10, 10), &ramp, point(0, 3)), point(120, 60));
}

#[test]
fn a_box_comes_to_rest_in_a_v() {
    let arms = [-300, 300].map(|x| outline(&[(x, -100), (0, 0), (0, 50), (x, 50)]));
    let walls = [arms[0].at(O), arms[1].at(O)];
    for x in -60..60 {
        let rest = slid(&boxed(0, 0, 8, 8), point(x, -80), point(0, 8), &walls, 60);
        assert_eq!(rest, point(-4, -10), "from {x}");
    }
}

#[test]
fn a_mover_carries_the_remainder_up_a_ramp() {
    let ramp = outline(&[(8, 8), (108, -92), (108, 8)]);
    let mut mover = Mover::new(O);
    for _ in 0..60 {
        mover.slide(&boxed(0, 0, 8, 8), Vec2::new(1.0, 0.0), &[ramp.at(O)]);
    }
    assert_eq!(mover.position, point(30, -30));
}

#[test]
fn a_slow_mover_is_right_on_average() {
    let mut flyer = Mover::new(O);
    let mut walker = Mover::new(O);
    for _ in 0..1_000 {
        flyer.slide(&hero(), Vec2::new(0.1, -1.37), &[]);
        walker.walk(&hero(), Vec2::new(0.1, -1.37), &[]);
    }
    assert_eq!([flyer.position, walker.position], [point(100, -1370); 2]);
}

#[test]
fn a_mover_says_what_it_touched() {
    let sides = [boxed(-99, 0, 99, 9), boxed(30, -99, 39, 0), boxed(-99, -69, 99, -60)];
    let room: Vec<Body> = sides.iter().map(|side| side.at(O)).collect();
    let kinds = |Touches { floor, wall, ceiling, .. }| {
        [floor, wall, ceiling].map(|touch| touch.map(|touch| (touch.index, touch.normal)))
    };
    let [floor, wall, ceiling] = [(0, UP), (1, Vec2::new(-1.0, 0.0)), (2, -UP)].map(Some);
    for step in [Mover::walk, Mover::slide] {
        let touched =
            |x, y| kinds(step(&mut Mover::new(point(0, -5)), &hero(), Vec2::new(x, y), &room));
        assert_eq!(touched(1.0, 1.0), [None; 3]);
        assert_eq!(touched(50.0, 20.0), [floor, wall, None]);
        assert_eq!(touched(0.0, -50.0), [None, None, ceiling]);
    }
    // Leaning is steady even when no whole pixel is moved.
    let mut mover = Mover::new(point(20, 0));
    for _ in 0..9 {
        assert_eq!(kinds(mover.walk(&hero(), Vec2::new(0.2, 0.1), &room)), [floor, wall, None]);
    }
}

/// Where 60 frames at 2 pixels a frame lead, over ground with this crest.
fn walked(crest: &[(i32, i32)], max_slope: f64, max_step: u8) -> (Point, bool) {
    let ground = outline(&[&[(-50, 0)], crest, &[(400, 900), (-50, 900)]].concat());
    let mut mover = Mover::new(O);
    mover.max_slope = max_slope;
    mover.max_step = max_step;
    let mut kept_to_ground = true;
    for _ in 0..60 {
        let touches = mover.walk(&hero(), Vec2::new(2.0, 1.0), &[ground.at(O)]);
        kept_to_ground &= touches.floor.is_some();
    }
    (mover.position, kept_to_ground)
}

#[test]
fn steps_and_slopes_are_taken_up_to_their_limits() {
    let step = |height: i32| [(50, 0), (50, -height), (400, -height)];
    assert_eq!(walked(&step(6), 50.0, 6), (point(120, -6), true));
    assert_eq!(walked(&step(7), 50.0, 6), (point(40, 0), true));
    assert_eq!(walked(&step(-6), 50.0, 6), (point(120, 6), true));
    assert_eq!(walked(&step(-7), 50.0, 6), (point(120, 7), false));
    let steep = [(50, 0), (400, -700)];
    assert_eq!(walked(&steep, 64.0, 0), (point(120, -160), true));
    assert_eq!(walked(&steep, 63.0, 6), (point(40, 0), true));
    assert_eq!(walked(&[(50, 0), (400, 700)], 64.0, 0), (point(120, 120), true));
}

#[test]
fn a_walker_slips_down_a_steep_face_and_can_jump_out_of_a_steep_v() {
    for (run, gravity) in [(100, 0.3), (100, 4.0), (450, 0.3)] {
        let arms = [-run, run].map(|x| outline(&[(x, -300), (0, 0), (0, 50), (x, 50)]));
        let walls = [arms[0].at(O), arms[1].at(O)];
        let mut mover = Mover::new(lowered(&hero(), point(60, -400), &walls));
        mover.max_slope = 30.0;
        let fall = |mover: &mut Mover| mover.walk(&hero(), Vec2::new(0.0, gravity), &walls);
        assert!(fall(&mut mover).floor.is_none());
        for _ in 0..900 {
            fall(&mut mover);
        }
        assert_eq!(mover.position.x, 0);
        assert_eq!(fall(&mut mover).floor.map(|floor| floor.normal), Some(UP));
    }
}

#[test]
fn odd_numbers_and_far_places_do_no_harm() {
    let slope = outline(&[(-900, 900), (900, -901), (900, 900)]);
    let numbers = [f64::NAN, f64::INFINITY, -1e300, 1e-320, -0.0, 3.0];
    for corner in [i32::MIN, 0, i32::MAX].map(|end| point(end, end)) {
        let walls = [slope.at(corner + point(25, 25))];
        let is_clear = |at| hero().at(at).relation(walls[0]) != Relation::Overlapping;
        let start = corner + point(-30, 0);
        for (x, y) in numbers.into_iter().flat_map(|x| numbers.map(|y| (x, y))) {
            let mut mover = Mover::new(start);
            mover.max_slope = x;
            mover.walk(&hero(), Vec2::new(x, y), &walls);
            mover.slide(&hero(), Vec2::new(y, x), &walls);
            mover.walk(&hero(), Vec2::new(-1.0, 1.0), &walls);
            assert_eq!(is_clear(mover.position), is_clear(start));
        }
    }
}

#[test]
fn pushing_at_the_end_of_the_range_stores_up_nothing() {
    let mut mover = Mover::new(point(i32::MAX, 0));
    mover.slide(&hero(), Vec2::new(5_000.0, 0.0), &[]);
    assert_eq!(mover.position, point(i32::MAX, 0));
    assert!(mover.remainder().x <= 4.0, "{:?}", mover.remainder());
}

#[test]
fn a_teleport_clears_the_remainder_and_setting_the_position_does_not() {
    let mut mover = Mover::new(O);
    mover.walk(&hero(), Vec2::new(0.45, 0.0), &[]);
    assert_eq!(mover.remainder(), Vec2::new(0.45, 0.0));
    let mut placed = mover;
    placed.position = point(100, 0);
    mover.teleport(point(100, 0));
    for (mut mover, x) in [(mover, 100), (placed, 101)] {
        mover.walk(&hero(), Vec2::new(0.1, 0.0), &[]);
        assert_eq!(mover.position, point(x, 0));
    }
}

#[test]
fn a_walk_stops_at_the_end_of_the_range() {
    let floor = boxed(0, 0, 16, 11);
    let mut mover = Mover::new(point(i32::MAX, 0));
    let walls = [floor.at(point(i32::MAX, 10))];
    let touches = mover.walk(&boxed(0, 0, 10, 10), Vec2::new(1.0, 3.0), &walls);
    assert_eq!((mover.position, touches.floor.is_some()), (point(i32::MAX, 0), true));
}

#[test]
fn a_slow_slide_reports_what_it_presses_on_and_nothing_else() {
    let sides = [boxed(-999, 0, 10, 9), boxed(10, -999, 19, 9)];
    let room = [sides[0].at(O), sides[1].at(O)];
    for (x, y, expected) in [
        (0.0, 0.25, [true, false]),
        (0.3, 0.0, [false, true]),
        (0.01, 0.01, [true, true]),
        (0.3, -0.2, [false, true]),
        (-0.2, 0.0, [false, false]),
    ] {
        let mut mover = Mover::new(O);
        for _ in 0..600 {
            let touches = mover.slide(&hero(), Vec2::new(x, y), &room);
            assert_eq!([touches.floor.is_some(), touches.wall.is_some()], expected, "{x}, {y}");
        }
    }
}

#[test]
fn a_ray_that_starts_on_the_outline_and_leaves_gets_a_normal_that_points_out() {
    let diamond = outline(&[(0, 0), (10, -10), (20, 0), (10, 10)]);
    let normal = |from, to| diamond.at(Point::ZERO).cast_ray(from, to).unwrap().normal;
    assert!(normal(point(0, 0), point(-100, 0)).x < -0.7);
    let from_an_edge = normal(point(15, 5), point(15, 50));
    assert!(from_an_edge.x > 0.7 && from_an_edge.y > 0.7);
    assert_eq!(normal(point(15, 5), point(15, 0)), from_an_edge);
}
