//! A shape that is cut into tiles acts as it does in one piece.

use fastrand::Rng;
use retroblit::{Body, Mover, Outline, Point, Relation, Touches, Vec2};

use crate::common::{boxed, outline, point};
use crate::moving::mapped;

const O: Point = Point::ZERO;

fn kinds(touches: Touches) -> [bool; 3] {
    [touches.floor, touches.wall, touches.ceiling].map(|touch| touch.is_some())
}

#[test]
fn the_seam_between_steep_tiles_is_no_floor() {
    let tile = outline(&[(0, 16), (8, 0), (8, 16)]);
    let walls = [tile.at(O), tile.at(point(8, -16))];
    let mut mover = Mover::new(point(5, 0));
    let touches = mover.walk(&boxed(-3, -16, 3, 0), Vec2::new(0.0, 1.0), &walls);
    assert_eq!((mover.position, kinds(touches)), (point(4, 1), [false, true, false]));
}

#[test]
fn a_floor_that_only_meets_the_heros_corner_is_not_its_floor() {
    let tile = boxed(0, 0, 16, 16);
    let floor = [tile.at(point(16, 0)), tile.at(O)];
    let floor_at = |x| {
        let touches = Mover::new(point(x, 0)).walk(&boxed(-3, -16, 3, 0), Vec2::ZERO, &floor);
        touches.floor.unwrap().index
    };
    assert_eq!([13, 14, 19].map(floor_at), [1, 0, 0]);
}

/// A crest from left to right, with level parts, cliffs, and slopes of any steepness. Some slopes
/// go on for several tiles.
fn crest(random: &mut Rng) -> Vec<Point> {
    let mut crest = vec![point(-70, 0)];
    while crest[crest.len() - 1].x < 70 {
        let any_rise = random.i32(-14..=14);
        let step = point(random.i32(1..9), random.choice([0, any_rise, any_rise]).unwrap());
        if random.u8(..) < 30 {
            crest.push(crest[crest.len() - 1] + point(0, random.choice([-9, -2, 3, 8]).unwrap()));
        }
        for _ in 0..random.i32(1..4) {
            crest.push(crest[crest.len() - 1] + step);
        }
    }
    crest
}

/// The ground under a stretch of the crest, in one of several cuts.
fn tiles_under(random: &mut Rng, [from, to]: [Point; 2], bottom: i32) -> Vec<Outline> {
    let lowest = from.y.max(to.y);
    let column = vec![from, to, point(to.x, bottom), point(from.x, bottom)];
    let corner = if from.y < to.y { point(from.x, lowest) } else { point(to.x, lowest) };
    let block = [(from.x, lowest), (to.x, lowest), (to.x, bottom), (from.x, bottom)];
    let rings = match random.u8(0..4) {
        0 => vec![vec![from, to, column[2]], vec![from, column[2], column[3]]],
        1 if from.y != to.y => vec![vec![from, to, corner], block.map(Point::from).to_vec()],
        // Walls may overlap.
        2 => vec![column, block.map(Point::from).to_vec()],
        _ => vec![column],
    };
    rings.into_iter().map(|ring| Outline::new(ring).unwrap()).collect()
}

#[test]
fn walks_and_slides_are_the_same_over_tiles_as_over_one_piece() {
    let heroes = [
        boxed(-3, -16, 3, 0),
        boxed(0, 0, 8, 8),
        outline(&[(0, 0), (-4, -5), (0, -12), (4, -5)]),
        outline(&[(-2, 0), (-5, -3), (-5, -9), (0, -7), (5, -9), (5, -3), (2, 0)]),
    ];
    let mut touched = [0; 3];
    for seed in 0..1_500 {
        let random = &mut Rng::with_seed(seed);
        let crest = crest(random);
        let base = [crest[crest.len() - 1], crest[0]].map(|end| point(end.x, 2_000));
        let whole = Outline::new(crest.iter().chain(&base).copied()).unwrap();
        let stretches = crest.windows(2).filter(|ends| ends[0].x != ends[1].x);
        let mut tiles: Vec<Outline> =
            stretches.flat_map(|ends| tiles_under(random, [ends[0], ends[1]], 2_000)).collect();
        random.shuffle(&mut tiles);
        // Upside down, the ground is a ceiling.
        let down = random.choice([1, 1, -1]).unwrap();
        let flipped = |shape: &Outline| mapped(shape, |at| point(at.x, at.y * down));
        let whole = flipped(&whole);
        let tiles: Vec<Outline> = tiles.iter().map(flipped).collect();
        let tiles: Vec<Body> = tiles.iter().map(|tile| tile.at(O)).collect();

        let hero = random.choice(&heroes).unwrap();
        let above = point(random.i32(-40..40), -1_900 * down);
        let start = hero.at(above).sweep(point(0, 3_800 * down), whole.at(O)).unwrap().stop;
        let mut on_whole = Mover::new(start);
        on_whole.max_slope = random.choice([20.0, 50.0, 70.0]).unwrap();
        on_whole.max_step = random.choice([0, 3]).unwrap();
        let mut on_tiles = on_whole;
        let step = if random.bool() { Mover::walk } else { Mover::slide };
        for frame in 0..40 {
            let speeds = [random.i32(-3..=3), random.i32(-1..=4) * down].map(f64::from);
            let motion = Vec2::new(speeds[0], speeds[1]) * random.choice([1.0, 1.0, 0.7]).unwrap();
            let expected = kinds(step(&mut on_whole, hero, motion, &[whole.at(O)]));
            let found = kinds(step(&mut on_tiles, hero, motion, &tiles));
            assert_eq!((on_tiles, found), (on_whole, expected), "seed {seed}, frame {frame}");
            assert_ne!(hero.at(on_tiles.position).relation(whole.at(O)), Relation::Overlapping);
            for (count, is_touched) in touched.iter_mut().zip(found) {
                *count += usize::from(is_touched);
            }
        }
    }
    assert!(touched.iter().all(|&count| count > 2_000), "{touched:?}");
}
