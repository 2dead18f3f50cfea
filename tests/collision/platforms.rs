//! Platforms that hold, carry, shove and crush.

use fastrand::Rng;
use retroblit::{Body, Mover, Outline, Platform, Point, Relation, Touches, Vec2};

use crate::common::{boxed, outline, point};
use crate::moving::mapped;

const O: Point = Point::ZERO;
const FALL: Vec2 = Vec2::new(0.0, 1.0);

fn hero() -> Outline {
    boxed(-3, -16, 3, 0)
}

/// The platform, after it has moved by `step` from `from`.
fn moved(outline: &Outline, from: Point, step: Point) -> Platform<'_> {
    Platform::new(outline.at(from + step)).moved(step)
}

/// Where a hero who starts at the origin is after one frame.
fn after(walls: &[Body], platforms: &[Platform]) -> (Point, Touches) {
    let mut mover = Mover::new(O);
    let touches = mover.walk_among(&hero(), FALL, walls, platforms);
    (mover.position, touches)
}

fn any_step(random: &mut Rng, most: i32) -> Point {
    point(random.i32(-most..=most), random.i32(-most..=most))
}

#[test]
fn a_falling_hero_always_lands_on_a_rising_lift() {
    let lift = boxed(-24, 0, 24, 6);
    for height in 1..=100 {
        let mut mover = Mover::new(point(0, -height));
        let mut touches = Touches::default();
        for frame in 0..60 {
            let platform = moved(&lift, point(0, -2 * frame), point(0, -2)).one_way();
            let fall = FALL * (0.25 * f64::from(frame + 1)).min(6.0);
            touches = mover.walk_among(&hero(), fall, &[], &[platform]);
        }
        assert_eq!((mover.position, touches.floor.unwrap().index), (point(0, -120), 0));
    }
}

#[test]
fn a_sloped_plank_holds_from_above_and_nowhere_else() {
    let plank = outline(&[(0, 0), (64, -32), (64, -28), (0, 4)]);
    let planks = [Platform::new(plank.at(O)).one_way()];
    let walked = |start: Point, x: f64, y: f64, frames: usize| {
        let mut mover = Mover::new(start);
        for _ in 0..frames {
            mover.walk_among(&hero(), Vec2::new(x, y), &[], &planks);
        }
        mover.position
    };
    assert_eq!(walked(point(30, -60), 0.0, 2.7, 50), point(30, -17));
    assert_eq!(walked(point(30, -17), 1.0, 1.0, 21), point(51, -27));
    assert_eq!(walked(point(30, -17), -1.0, 1.0, 21), point(9, -6));
    assert_eq!(walked(point(30, 40), 0.0, -2.0, 50), point(30, -60));
    assert_eq!(walked(point(90, -10), -2.0, 0.0, 30), point(30, -10));
    // A jump that does not clear the plank falls back through it.
    assert_eq!(walked(point(30, -16), 0.0, 1.0, 50), point(30, 34));
}

#[test]
fn a_press_crushes_and_the_hero_stays_until_it_has_gone() {
    let [floor, press] = [boxed(-99, 0, 99, 16), boxed(-48, -32, 48, 0)];
    let mut mover = Mover::new(O);
    let mut bottom = -20;
    for (step, is_crushed) in
        [(4, false), (1, true), (9, true), (-9, true), (-1, false), (99, true)]
    {
        let platform = moved(&press, point(0, bottom), point(0, step));
        bottom += step;
        let touches = mover.walk_among(&hero(), FALL, &[floor.at(O)], &[platform]);
        assert_eq!((mover.position, touches.is_crushed), (O, is_crushed), "at {bottom}");
    }
}

#[test]
fn a_shove_goes_along_the_platforms_move_as_far_as_there_is_room() {
    let [floor, ram, wall] = [boxed(-99, 0, 99, 16), boxed(-25, -30, -5, 0), boxed(9, -99, 10, 0)];
    let ramp = outline(&[(3, 0), (43, -20), (43, 0)]);
    let shoved = |walls: &[&Outline], step| {
        let walls: Vec<Body> = walls.iter().map(|wall| wall.at(O)).collect();
        let (at, touches) = after(&walls, &[moved(&ram, O, step)]);
        (at, touches.is_crushed)
    };
    assert_eq!(shoved(&[&floor], point(10, 0)), (point(8, 0), false));
    assert_eq!(shoved(&[&floor, &wall], point(8, 0)), (point(6, 0), false));
    assert_eq!(shoved(&[&floor, &wall], point(9, 0)), (point(6, 0), true));
    assert_eq!(shoved(&[&floor, &wall], point(500, 0)), (point(6, 0), true));
    assert_eq!(shoved(&[&floor, &ramp], point(10, 0)), (point(8, -4), false));
    assert_eq!(shoved(&[&floor], point(10, 5)), (point(8, 0), false));
    // It is shoved by 8, -4, and then falls a pixel.
    assert_eq!(shoved(&[], point(10, -5)), (point(8, -3), false));
}

#[test]
fn a_wall_scrapes_a_rider_off_and_only_a_solid_lift_crushes_under_a_ceiling() {
    let [lift, wall, roof] = [boxed(-24, 0, 24, 6), boxed(5, -99, 9, -2), boxed(-9, -30, 9, -18)];
    let (at, touches) = after(&[wall.at(O)], &[moved(&lift, O, point(7, -1))]);
    assert_eq!((at, touches.is_crushed, touches.floor.unwrap().index), (point(2, -1), false, 1));
    let rising = moved(&lift, O, point(0, -5));
    let (at, touches) = after(&[roof.at(O)], &[rising]);
    assert_eq!((at, touches.is_crushed), (point(0, -2), true));
    let (at, touches) = after(&[roof.at(O)], &[rising.one_way()]);
    assert_eq!((at, touches.is_crushed), (point(0, -1), false));

    let wedge = outline(&[(-37, -20), (43, 20), (-37, 20)]);
    let sliding = moved(&wedge, point(-6, 0), point(10, 0));
    for platform in [sliding, sliding.one_way()] {
        let (at, touches) = after(&[wall.at(O)], &[platform]);
        assert_eq!((at, touches.is_crushed), (point(2, -4), false));
    }
}

#[test]
fn one_pixel_is_enough_to_be_carried_and_the_platform_that_rises_most_carries() {
    let [left, right] = [boxed(-30, 0, 2, 6), boxed(2, 0, 30, 6)];
    let beside_ground = |step| after(&[left.at(O)], &[moved(&right, O, step)]).0;
    assert_eq!(
        [(2, 0), (0, -2), (0, 2)].map(|step| beside_ground(step.into())),
        [point(2, 0), point(0, -2), O]
    );
    for (left_step, right_step, end) in [((-1, 0), (2, 0), (2, 0)), ((-1, -1), (3, 0), (-1, -1))] {
        let both = [moved(&left, O, left_step.into()), moved(&right, O, right_step.into())];
        assert_eq!(after(&[], &both).0, end.into());
        assert_eq!(after(&[], &[both[1], both[0]]).0, end.into());
    }
}

#[test]
fn a_body_that_starts_above_a_one_way_platform_never_ends_below_it() {
    for seed in 0..1_500 {
        let random = &mut Rng::with_seed(seed);
        let rise = random.choice([0, 0, 700, -2_000, 4_000, -4_700]).unwrap();
        let under = |depth: i32| {
            outline(&[
                (-4_000, rise),
                (4_000, -rise),
                (4_000, depth - rise),
                (-4_000, depth + rise),
            ])
        };
        let [plank, all_below] = [under(random.i32(1..5)), under(1_000)];
        let most = random.choice([2, 7, 60]).unwrap();
        let mut at = O;
        let mut mover = Mover::new(point(0, -random.i32(6..60)));
        mover.max_step = random.choice([0, 4]).unwrap();
        for frame in 0..25 {
            let step = any_step(random, most);
            let motion = Vec2::from(any_step(random, most)) * 0.9 + FALL * 2.0;
            mover.walk_among(&hero(), motion, &[], &[moved(&plank, at, step).one_way()]);
            at += step;
            let relation = hero().at(mover.position).relation(all_below.at(at));
            assert_ne!(relation, Relation::Overlapping, "seed {seed}, frame {frame}");
        }
    }
}

#[test]
fn a_rider_never_drifts() {
    let cabin =
        [boxed(-9, 0, 9, 4), boxed(-9, -17, -3, 0), boxed(4, -17, 9, 0), boxed(-9, -22, 9, -17)];
    let lifts: [&[Outline]; 4] = [
        &[boxed(-24, 0, 24, 6)],
        &[boxed(-16, 0, 0, 6), boxed(0, 0, 16, 6)],
        &[outline(&[(-18, 7), (3, 0), (3, 9)]), outline(&[(3, 0), (24, -7), (3, 9)])],
        &cabin,
    ];
    for seed in 0..1_000 {
        let random = &mut Rng::with_seed(seed);
        let mut parts = random.choice(lifts).unwrap().to_vec();
        random.shuffle(&mut parts);
        let is_one_way = random.bool();
        let most = random.choice([1, 5, 300]).unwrap();
        let mut mover = Mover::new(O);
        mover.walk(&hero(), Vec2::new(0.4, 0.0), &[]);
        let mut at = O;
        for frame in 0..20 {
            let step = any_step(random, most);
            let platforms = parts.iter().map(|part| moved(part, at, step));
            let platforms: Vec<Platform> =
                platforms.map(|part| if is_one_way { part.one_way() } else { part }).collect();
            let touches = mover.walk_among(&hero(), FALL * random.f64(), &[], &platforms);
            at += step;
            assert_eq!(mover.position, at, "seed {seed}, frame {frame}");
            assert!(touches.floor.is_some() && !touches.is_crushed, "seed {seed}, frame {frame}");
        }
        assert_eq!(mover.remainder(), Vec2::new(0.4, 0.0));
    }
}

/// Platforms of several shapes fly about in a pen of thin walls, and through those walls.
#[test]
fn a_body_stays_in_its_pen_and_a_mirrored_scene_gives_the_mirrored_result() {
    let corners = [(-40, -31), (-3, -53), (41, -45), (32, 3), (45, 20), (0, 20), (-37, 9)];
    let fence: Vec<Outline> =
        (0..7).map(|n| outline(&[corners[n], corners[(n + 1) % 7]])).collect();
    let shapes =
        [boxed(-12, 0, 12, 4), boxed(0, -20, 9, 20), outline(&[(-15, 8), (15, -6), (9, 9)])];
    let mirror = |at: Point| point(-at.x, at.y);
    let twins = |all: &[Outline]| all.iter().map(|it| mapped(it, mirror)).collect::<Vec<_>>();
    let scenes = [(fence.clone(), shapes.to_vec()), (twins(&fence), twins(&shapes))];
    let mut crushes = 0;
    for seed in 0..1_500 {
        let random = &mut Rng::with_seed(seed);
        let most = random.choice([2, 6, 50]).unwrap();
        let is_one_way = [(); 3].map(|()| random.u8(..) < 80);
        let mut places = [(); 3].map(|()| any_step(random, 40));
        let mut movers = [Mover::new(O); 2];
        for frame in 0..25 {
            let steps = places.map(|at| any_step(random, most) - point(at.x / 25, at.y / 25));
            let motion = any_step(random, 3) + point(0, 1);
            let touches = [0, 1].map(|side| {
                let seen = |at: Point| if side == 0 { at } else { mirror(at) };
                let walls: Vec<Body> = scenes[side].0.iter().map(|wall| wall.at(O)).collect();
                let platforms = [0, 1, 2].map(|n| {
                    let platform = moved(&scenes[side].1[n], seen(places[n]), seen(steps[n]));
                    if is_one_way[n] { platform.one_way() } else { platform }
                });
                movers[side].walk_among(&hero(), Vec2::from(seen(motion)) * 0.8, &walls, &platforms)
            });
            places = [0, 1, 2].map(|n| places[n] + steps[n]);

            let context = format!("seed {seed}, frame {frame}");
            let at = movers[0].position;
            assert_eq!(movers[1].position, mirror(at), "{context}");
            assert_eq!(touches[0].is_crushed, touches[1].is_crushed, "{context}");
            let overlaps = |other: Body| hero().at(at).relation(other) == Relation::Overlapping;
            assert!(outline(&corners).at(O).contains(at - point(0, 8)), "{context}");
            assert!(!fence.iter().any(|wall| overlaps(wall.at(O))), "{context}");
            let is_in_solid = (0..3).any(|n| !is_one_way[n] && overlaps(shapes[n].at(places[n])));
            assert!(touches[0].is_crushed || !is_in_solid, "{context}");
            crushes += usize::from(touches[0].is_crushed);
        }
    }
    assert!((500..20_000).contains(&crushes), "{crushes}");
}

#[test]
fn no_position_or_move_panics_or_ends_in_a_wall() {
    let [slab, slope] = [boxed(-20, 0, 20, 9), outline(&[(-20, 9), (20, -9), (20, 9)])];
    let random = &mut Rng::with_seed(1);
    for _ in 0..20_000 {
        let mut end = || random.choice([i32::MIN, 0, i32::MAX]).unwrap();
        let [corner, leap] = [point(end(), end()), point(end(), end())];
        let [start, wall, first, second] = [(); 4].map(|()| corner + any_step(random, 14));
        let step = if random.u8(..) == 0 { leap } else { any_step(random, 9) };
        let platforms = [
            Platform::new(slope.at(first)).moved(step),
            Platform::new(slope.at(second)).moved(any_step(random, 9)).one_way(),
        ];
        let mut mover = Mover::new(start);
        mover.max_step = random.choice([0, 5]).unwrap();
        let touches =
            mover.walk_among(&hero(), any_step(random, 9).into(), &[slab.at(wall)], &platforms);
        let is_in_wall = |at| hero().at(at).relation(slab.at(wall)) == Relation::Overlapping;
        assert!(!is_in_wall(mover.position) || is_in_wall(start) && touches.is_crushed);
    }
}
