//! A hero whose outline changes, on ground that mixes solid and one-way pieces.

use fastrand::Rng;
use retroblit::{Body, Mover, Outline, Platform, Point, Relation, Touches, Vec2};

use crate::common::{boxed, outline, point};
use crate::moving::mapped;

const O: Point = Point::ZERO;
const FALL: Vec2 = Vec2::new(0.0, 1.0);

fn hero() -> Outline {
    boxed(-4, -16, 4, 0)
}

fn floor() -> Outline {
    boxed(-500, 0, 500, 16)
}

fn one_way(outline: &Outline) -> Platform<'_> {
    Platform::new(outline.at(O)).one_way()
}

fn overlaps(a: Body, b: Body) -> bool {
    a.relation(b) == Relation::Overlapping
}

/// The position after each of a number of equal moves, and the last move's touches.
fn path(
    start: Point,
    motion: Vec2,
    calls: usize,
    walls: &[Body],
    platforms: &[Platform],
) -> (Vec<Point>, Touches) {
    let mut mover = Mover::new(start);
    let mut touches = Touches::default();
    let step = |_| {
        touches = mover.walk_among(&hero(), motion, walls, platforms);
        mover.position
    };
    ((0..calls).map(step).collect(), touches)
}

#[test]
fn a_hero_who_turns_round_at_a_wall_or_starts_in_the_floor_is_nudged_out() {
    let [floor, wall] = [floor(), boxed(20, -99, 30, 0)];
    let walls = [floor.at(O), wall.at(O)];
    let mut mover = Mover::new(O);
    for _ in 0..20 {
        mover.walk(&boxed(-5, -16, 4, 0), Vec2::new(2.0, 1.0), &walls);
    }
    assert_eq!(mover.position, point(16, 0));
    let touches = mover.walk(&boxed(-4, -16, 5, 0), Vec2::new(-2.0, 1.0), &walls);
    assert_eq!((mover.position, touches.floor.is_some()), (point(13, 0), true));

    assert_eq!(path(point(0, 1), Vec2::new(-2.0, 1.0), 1, &walls, &[]).0, [point(-2, 0)]);
    let mut flier = Mover::new(point(17, -40));
    flier.slide(&hero(), Vec2::new(0.0, -3.0), &walls);
    assert_eq!(flier.position, point(16, -43));
}

#[test]
fn turning_round_beside_a_still_platform_is_no_crush() {
    let facing_right = outline(&[(-4, -16), (8, -16), (8, -12), (4, -12), (4, 0), (-4, 0)]);
    let facing_left = mapped(&facing_right, |at| point(-at.x, at.y));
    let [floor, raft] = [floor(), boxed(-20, -32, -4, 0)];
    let mut mover = Mover::new(O);
    for (body, end) in [(&facing_right, O), (&facing_left, point(4, 0))] {
        let touches = mover.walk_among(body, FALL, &[floor.at(O)], &[Platform::new(raft.at(O))]);
        assert_eq!((mover.position, touches.is_crushed), (end, false));
    }
}

#[test]
fn a_nudge_never_crosses_a_thin_wall_and_no_room_is_a_crush() {
    let [floor, thin, behind] = [floor(), outline(&[(4, -99), (4, 0)]), boxed(-9, -99, -6, 0)];
    // The shortest way out for this one is 6 to the right, on the far side of the wall.
    let lunging = boxed(-2, -16, 14, 0);
    let lunged = |walls: &[Body]| {
        let mut mover = Mover::new(O);
        mover.walk(&hero(), FALL, walls);
        let is_crushed = mover.walk(&lunging, FALL, walls).is_crushed;
        (mover.position, is_crushed, mover.walk(&hero(), FALL, walls).is_crushed)
    };
    assert_eq!(lunged(&[floor.at(O), thin.at(O)]), (point(-10, 0), false, false));
    assert_eq!(lunged(&[floor.at(O), thin.at(O), behind.at(O)]), (O, true, false));
}

#[test]
fn a_nudge_is_no_longer_than_the_change_of_outline_explains() {
    let [floor, roof] = [floor(), boxed(0, -60, 500, -40)];
    let walls = [floor.at(O), roof.at(O)];
    let tall = |height: i32| boxed(-10, -height, 10, 0);
    let mut mover = Mover::new(point(17, 0));
    for (height, is_crushed) in [(40, false), (41, true), (41, true), (60, true), (40, false)] {
        let touches = mover.walk(&tall(height), FALL, &walls);
        assert_eq!((mover.position, touches.is_crushed), (point(17, 0), is_crushed), "{height}");
    }
    // The game itself puts this body in the floor, so its outline is not what explains that.
    mover.position = point(-50, 6);
    assert!(!mover.walk(&tall(39), FALL, &walls).is_crushed);
    assert_eq!(mover.position, point(-50, 0));
}

#[test]
fn feet_that_change_stay_on_a_plank_and_land_on_one() {
    let plank = boxed(-20, 0, 20, 3);
    let mut mover = Mover::new(O);
    for soles in [0, 2, -1, 5, 0, -3] {
        let touches =
            mover.walk_among(&boxed(-4, -16, 4, soles), FALL * 0.25, &[], &[one_way(&plank)]);
        assert_eq!((mover.position, touches.floor.is_some()), (point(0, -soles), true));
    }
    mover.teleport(point(0, -2));
    for soles in [0, 4] {
        mover.walk_among(&boxed(-4, -16, 4, soles), FALL, &[], &[one_way(&plank)]);
    }
    assert_eq!(mover.position, point(0, -4));
}

#[test]
#[cfg(feature = "atlas")]
#[ignore = "needs $RETROBLIT_OUTSIDE"]
fn traced_frames_stay_on_a_plank() {
    use retroblit::{Atlas, ColorKey, Detail, Mask, Picture, Sprite};
    let file = |name: &str| crate::common::outside(&format!("atlases/aseprite-hash/{name}"));
    let atlas = Atlas::load(file("16x16Deliveryman.json")).unwrap();
    let sheet = Picture::load(file("16x16Deliveryman.png")).unwrap();
    let traced = |name: &str| {
        let sprite: Sprite = Sprite::new(&atlas.frame(&sheet, name).unwrap(), ColorKey::default());
        Outline::trace(&Mask::from(&sprite), Detail::MaxPoints(12)).unwrap()
    };
    let frames: Vec<Outline> = atlas.names().map(traced).collect();
    assert!(frames.len() > 1);
    let plank = boxed(-500, 0, 500, 2);
    let mut mover = Mover::new(point(0, -frames[0].bounds().bottom));
    for frame in frames.iter().chain(frames.iter().rev()) {
        let touches = mover.walk_among(frame, FALL, &[], &[one_way(&plank)]);
        assert_eq!(mover.position, point(0, -frame.bounds().bottom));
        assert!(touches.floor.is_some());
    }
}

#[test]
fn a_one_way_ramp_is_walked_up_and_a_steep_wedge_is_walked_through() {
    let floor = floor();
    let ramp = outline(&[(0, 0), (80, -40), (80, 0)]);
    let wedge = outline(&[(0, 0), (20, -40), (20, 0)]);
    let end = |start, x, walls: &[Body], platforms: &[Platform]| {
        path(start, Vec2::new(x, 1.0), 40, walls, platforms).0[39]
    };
    assert_eq!(end(point(-20, 0), 2.0, &[floor.at(O)], &[one_way(&ramp)]), point(60, -32));
    assert_eq!(end(point(-20, 0), 2.0, &[floor.at(O)], &[one_way(&wedge)]), point(60, 0));
    // From behind, the ramp is no obstacle, and a one-way floor still holds under it.
    assert_eq!(end(point(-20, 0), 2.0, &[], &[one_way(&floor), one_way(&ramp)]), point(60, -32));
    assert_eq!(end(point(100, 0), -3.0, &[], &[one_way(&floor), one_way(&ramp)]), point(-20, 0));
}

#[test]
fn a_long_stride_stays_on_a_ramp_although_the_floor_is_nearer() {
    let [floor, ramp] = [floor(), outline(&[(0, 0), (128, -64), (128, 0)])];
    let standing = outline(&[(-9, -41), (4, -41), (4, -17), (1, -13), (-8, -8), (-14, -19)]);
    let striding = outline(&[(-9, -41), (5, -41), (5, -18), (7, 1), (-11, -12)]);
    let mut mover = Mover::new(point(54, -15));
    for body in [&standing, &striding] {
        mover.walk_among(body, FALL * 0.25, &[floor.at(O)], &[one_way(&ramp)]);
    }
    assert_eq!(mover.position, point(54, -32));
}

#[test]
fn a_plank_does_not_catch_a_hero_under_the_chin() {
    let [floor, plank] = [floor(), boxed(0, -8, 48, -6)];
    let body =
        outline(&[(-6, -16), (8, -14), (6, -10), (6, -8), (4, -7), (6, -5), (6, 0), (-5, 0)]);
    let mut mover = Mover::new(point(-10, 0));
    for _ in 0..20 {
        let touches =
            mover.walk_among(&body, Vec2::new(2.0, 0.25), &[floor.at(O)], &[one_way(&plank)]);
        assert_eq!(touches.wall, None);
    }
    assert_eq!(mover.position.x, 30);
}

#[test]
fn a_plank_of_tiles_acts_as_one_piece() {
    let tile = outline(&[(0, 0), (16, -8), (16, -4), (0, 4)]);
    let tiles: Vec<Platform> =
        (0..8).map(|n| Platform::new(tile.at(point(16 * n, -8 * n))).one_way()).collect();
    let whole = outline(&[(0, 0), (128, -64), (128, -60), (0, 4)]);
    for start in (20..40).flat_map(|x| (-24..0).map(move |y| point(x, y))) {
        for x in [1.0, 0.0, -2.0] {
            let walked = |platforms| {
                let (path, touches) = path(start, Vec2::new(x, 0.6), 20, &[], platforms);
                (path, touches.floor.is_some())
            };
            assert_eq!(walked(&tiles), walked(&[one_way(&whole)]), "from {start} by {x}");
        }
    }
}

#[test]
fn one_call_drops_through_one_platform() {
    let tile = outline(&[(0, 0), (16, 16), (16, 20), (0, 4)]);
    let [plank, shelf] = [boxed(-20, 0, 20, 3), boxed(-300, 10, 300, 12)];
    let dropped = |start: Point, x: f64, platforms: &dyn Fn(i32) -> Vec<(usize, Point, Point)>| {
        let mut mover = Mover::new(start);
        let mut speed = 0.0;
        for frame in 0..40 {
            let placed = |(shape, at, step): (usize, Point, Point)| {
                Platform::new([&plank, &shelf, &tile][shape].at(at)).moved(step).one_way()
            };
            let mut platforms: Vec<Platform> = platforms(frame).into_iter().map(placed).collect();
            let turn = frame as usize % platforms.len();
            platforms.rotate_left(turn);
            if frame == 1 {
                mover.drop_through();
            }
            speed += 0.25;
            let soles = if frame % 2 == 0 { 0 } else { -2 };
            if mover
                .walk_among(&boxed(-4, -16, 4, soles), Vec2::new(x, speed), &[], &platforms)
                .floor
                .is_some()
            {
                speed = 0.0;
            }
        }
        mover.position.y - 2
    };
    assert_eq!(dropped(O, 0.0, &|_| vec![(0, O, O), (1, O, O)]), 10);
    // A lift that sinks faster than the hero starts to fall does not catch the hero again.
    assert!(dropped(O, 0.0, &|frame| vec![(0, point(0, 2 * frame + 2), point(0, 2))]) > 150);
    // Nor does a slope that the hero is running down.
    let slope = |_| (-1..12).map(|n| (2, point(16 * n, 16 * n), O)).collect();
    assert!(dropped(point(4, 0), 2.0, &slope) > 150);
}

#[test]
fn a_platform_that_can_be_climbed_or_only_grazes_does_not_crush() {
    let [floor, wall] = [floor(), boxed(4, -99, 9, 0)];
    let [wedge, slab] = [outline(&[(0, -10), (40, 0), (0, 0)]), boxed(0, 0, 30, 10)];
    let after = |shape: &Outline, at: Point, step: Point, max_step: u8| {
        let mut mover = Mover::new(O);
        mover.max_step = max_step;
        let platform = Platform::new(shape.at(at)).moved(step);
        let touches = mover.walk_among(&hero(), FALL, &[floor.at(O), wall.at(O)], &[platform]);
        (mover.position, touches.is_crushed)
    };
    assert_eq!(after(&wedge, point(-43, 0), point(1, 0), 0), (point(0, -1), false));
    assert_eq!(after(&slab, point(-33, -1), point(1, 0), 4), (point(0, -1), false));
    assert_eq!(after(&slab, point(-33, 0), point(1, 1), 0), (O, false));
    assert_eq!(after(&slab, point(-33, -5), point(1, 0), 4), (O, true));
}

#[test]
fn a_walker_rests_where_a_floor_meets_a_steep_face() {
    let steep = outline(&[(0, 49), (25, 0), (25, 49)]);
    let gentle = outline(&[(0, 4), (25, 0), (25, 4)]);
    let walls = [steep.at(point(30, 50)), gentle.at(point(27, 65))];
    for calls in 1..9 {
        let (path, touches) = path(point(42, 65), Vec2::new(2.0, 0.3), calls, &walls, &[]);
        assert_eq!(path[calls - 1], point(42, 65));
        assert!(touches.floor.is_some() && touches.wall.is_some());
    }
}

#[test]
fn a_slope_that_runs_into_a_roof_is_a_wall() {
    let [slope, roof] = [outline(&[(0, 0), (100, -50), (100, 0)]), boxed(-99, -50, 200, -40)];
    let (path, touches) =
        path(point(-4, 0), Vec2::new(2.0, 1.0), 40, &[slope.at(O), roof.at(O)], &[]);
    assert_eq!((path[39], touches.wall.map(|wall| wall.index)), (point(44, -24), Some(1)));
}

#[test]
fn mirrored_sweeps_have_mirrored_stops() {
    let stop =
        |y| boxed(0, -2, 2, 2).at(O).sweep(point(4, y), boxed(3, -9, 9, 9).at(O)).unwrap().stop;
    assert_eq!([stop(2), stop(-2)], [point(1, 0); 2]);
}

/// Hills of solid and one-way tiles, between thin walls and under a thin roof.
struct Level {
    solid: Vec<Outline>,
    one_way: Vec<Outline>,
    /// All that is under the hills.
    below: Outline,
}

impl Level {
    fn new(random: &mut Rng, steepest: i32) -> Self {
        let mut crest = vec![point(-80, 0)];
        let [mut solid, mut one_way] = [Vec::new(), Vec::new()];
        for _ in 0..10 {
            let from = crest[crest.len() - 1];
            let rise = random.i32(-steepest..=steepest);
            let to = from + point(16, random.choice([0, rise, rise]).unwrap());
            let depth = point(0, random.choice([2, 30]).unwrap());
            let list =
                if to.y.abs_diff(from.y) > 16 || random.bool() { &mut solid } else { &mut one_way };
            list.push(Outline::new([from, to, to + depth, from + depth]).unwrap());
            crest.push(to);
        }
        solid.push(outline(&[(-80, 500), (-80, -500)]));
        solid.push(outline(&[(80, 500), (80, -500)]));
        let below =
            Outline::new(crest.into_iter().chain([point(80, 900), point(-80, 900)])).unwrap();
        Self { solid, one_way, below }
    }

    fn mirrored(&self) -> Self {
        let all = |list: &[Outline]| list.iter().map(mirrored).collect();
        Self { solid: all(&self.solid), one_way: all(&self.one_way), below: mirrored(&self.below) }
    }

    fn walk(&self, mover: &mut Mover, body: &Outline, motion: Vec2, order: &mut Rng) -> Touches {
        let mut walls: Vec<Body> = self.solid.iter().map(|wall| wall.at(O)).collect();
        let mut platforms: Vec<Platform> = self.one_way.iter().map(one_way).collect();
        order.shuffle(&mut walls);
        order.shuffle(&mut platforms);
        mover.walk_among(body, motion, &walls, &platforms)
    }
}

fn mirrored(shape: &Outline) -> Outline {
    mapped(shape, |at| point(-at.x, at.y))
}

/// A frame of an animation, with a head, two arms and two feet that are each somewhere else.
fn any_pose(random: &mut Rng) -> Outline {
    let mut near = |x: i32, y: i32| (x + random.i32(-1..=1), y + random.i32(-1..=1));
    let soles = [near(3, 0), near(-3, 0)];
    outline(&[near(-3, -16), near(3, -16), near(5, -9), soles[0], soles[1], near(-5, -9)])
}

#[test]
fn an_animated_hero_never_sticks_sinks_or_leaves_the_level() {
    for seed in 0..600 {
        let random = &mut Rng::with_seed(seed);
        let level = Level::new(random, 14);
        let twin = level.mirrored();
        let start = point(random.i32(-60..60), -170);
        let mut movers = [Mover::new(start), Mover::new(point(-start.x, start.y))];
        let mut velocity = Vec2::new(0.1, 6.0);
        for frame in 0..150 {
            let context = format!("seed {seed}, frame {frame}");
            if frame % 25 == 0 {
                velocity.x = random.choice([-2.0, -0.7, 0.1, 1.3, 3.0]).unwrap();
            }
            let pose = any_pose(random);
            let before = movers[0].position;
            let touches = level.walk(&mut movers[0], &pose, velocity, random);
            twin.walk(&mut movers[1], &mirrored(&pose), Vec2::new(-velocity.x, velocity.y), random);

            let at = movers[0].position;
            assert_eq!(movers[1].position, point(-at.x, at.y), "{context}");
            assert!(!touches.is_crushed && at.x.abs() < 80, "{context}");
            assert!(!overlaps(pose.at(at), level.below.at(O)), "{context}");
            let is_held_up = touches.wall.is_some() || (at - before).x != 0;
            assert!(velocity.x.abs() < 3.0 || is_held_up, "{context}");
            velocity.y = match touches.floor {
                Some(_) if random.u8(..) < 12 => -4.0,
                Some(_) => 0.25,
                None => (velocity.y + 0.25).min(6.0),
            };
        }
    }
}

#[test]
fn a_hero_who_only_changes_pose_keeps_the_floor_and_does_not_creep() {
    for seed in 0..600 {
        let random = &mut Rng::with_seed(seed);
        let level = Level::new(random, 14);
        let poses = [(); 4].map(|()| any_pose(random));
        let mut mover = Mover::new(point(random.i32(-60..60), -170));
        for _ in 0..9 {
            level.walk(&mut mover, &poses[0], FALL * 50.0, random);
        }
        let start = mover.position.x;
        for pose in poses.iter().cycle().take(40) {
            assert!(
                level.walk(&mut mover, pose, FALL * 0.25, random).floor.is_some(),
                "seed {seed}"
            );
        }
        assert!(mover.position.x.abs_diff(start) <= 2, "seed {seed}");
    }
}

#[test]
fn a_walker_who_is_pressed_into_any_corner_rests_on_a_floor() {
    for seed in 0..1_500 {
        let random = &mut Rng::with_seed(seed);
        let mut level = Level::new(random, 45);
        level.solid.extend(std::mem::take(&mut level.one_way));
        let body = if random.bool() { hero() } else { any_pose(random) };
        let motion = Vec2::new(
            random.choice([-2.0, 0.6, 1.0, 3.0]).unwrap(),
            random.choice([0.3, 1.0, 4.0]).unwrap(),
        );
        let mut mover = Mover::new(point(random.i32(-60..60), -470));
        mover.max_step = random.choice([0, 3]).unwrap();
        for _ in 0..12 {
            level.walk(&mut mover, &body, FALL * 90.0, random);
        }
        // It comes to rest when a call changes nothing at all.
        let rest = (0..2_000).find_map(|_| {
            let before = mover;
            let touches = level.walk(&mut mover, &body, motion, random);
            (mover == before).then_some(touches)
        });
        assert!(
            rest.is_some_and(|it| it.floor.is_some() && it.wall.is_some()),
            "seed {seed}: {rest:?}"
        );
    }
}

#[test]
fn a_crush_is_an_overlap_and_the_order_of_the_platforms_never_matters() {
    let shapes =
        [boxed(-12, 0, 12, 4), boxed(0, -20, 9, 20), outline(&[(-15, 8), (15, -6), (9, 9)])];
    let [floor, wall] = [floor(), boxed(9, -99, 12, 0)];
    let mut crushes = 0;
    for seed in 0..3_000 {
        let random = &mut Rng::with_seed(seed);
        let mut places = [(); 3].map(|()| point(random.i32(-30..20), random.i32(-30..5)));
        let steps = [(); 3].map(|()| point(random.i32(-2..=2), random.i32(-2..=2)));
        let mut movers = [Mover::new(O); 2];
        for frame in 0..15 {
            places = [0, 1, 2].map(|n| places[n] + steps[n]);
            let mut platforms =
                [0, 1, 2].map(|n| Platform::new(shapes[n].at(places[n])).moved(steps[n]));
            let [first, second] = movers.each_mut().map(|mover| {
                random.shuffle(&mut platforms);
                let touches =
                    mover.walk_among(&hero(), FALL, &[floor.at(O), wall.at(O)], &platforms);
                (mover.position, touches.is_crushed, touches.floor.is_some())
            });
            assert_eq!(first, second, "seed {seed}, frame {frame}");
            let is_inside = (0..3).any(|n| overlaps(hero().at(first.0), shapes[n].at(places[n])));
            assert_eq!(first.1, is_inside, "seed {seed}, frame {frame}");
            crushes += usize::from(is_inside);
        }
    }
    assert!(crushes > 1_000, "{crushes}");
}
