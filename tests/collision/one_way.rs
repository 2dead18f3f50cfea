//! One-way platforms hold a body by its feet, and a drop lets go of only what is under them.

use fastrand::Rng;
use retroblit::{Body, Mover, Outline, Platform, Point, Touches, Vec2};

use crate::common::{boxed, outline, point};

const O: Point = Point::ZERO;
const FALL: Vec2 = Vec2::new(0.0, 1.0);

fn hero() -> Outline {
    boxed(-4, -16, 4, 0)
}

fn one_way(pieces: &[Outline]) -> Vec<Platform<'_>> {
    pieces.iter().map(|piece| Platform::new(piece.at(O)).one_way()).collect()
}

/// Where a hero who stands at `start` is, well after one call of `drop_through`.
fn after_a_drop(start: Point, pieces: &[Outline]) -> Point {
    let platforms = one_way(pieces);
    let mut mover = Mover::new(start);
    assert!(mover.walk_among(&hero(), FALL, &[], &platforms).floor.is_some());
    mover.drop_through();
    for frame in 1..=40 {
        mover.walk_among(&hero(), FALL * 0.25 * f64::from(frame), &[], &platforms);
    }
    mover.position
}

#[test]
fn a_drop_lands_on_the_next_top_below() {
    let ramp = outline(&[(20, 0), (84, -64), (84, 0)]);
    let storeys = [boxed(0, 0, 300, 4), boxed(84, -64, 300, -60), ramp];
    for start in [point(200, -64), point(84, -64), point(46, -30)] {
        assert_eq!(after_a_drop(start, &storeys), point(start.x, 0));
    }

    let tile = |at: Point| boxed(at.x, at.y, at.x + 16, at.y + 16);
    let tiles: Vec<Outline> = (0..9).map(|n| tile(point(n % 3, n / 3) * 16)).collect();
    for x in [8, 16, 20] {
        assert_eq!(after_a_drop(point(x, 0), &tiles), point(x, 16));
        assert_eq!(after_a_drop(point(x, 16), &tiles), point(x, 32));
    }

    let sides = [-1, 1].map(|side| outline(&[(0, 2), (20 * side, -8), (20 * side, -6), (0, 4)]));
    let valley = [&sides[..], &[boxed(-30, 40, 30, 44)]].concat();
    assert_eq!(after_a_drop(O, &valley), point(0, 40));
}

#[test]
fn a_drop_from_a_long_row_of_tiles_lands_on_the_next_row() {
    let tile = |n: i32| boxed(n / 2 * 4, n % 2 * 30, n / 2 * 4 + 4, n % 2 * 30 + 4);
    let tiles: Vec<Outline> = (0..10_000).map(tile).collect();
    assert_eq!(after_a_drop(point(9_000, 0), &tiles), point(9_000, 30));
}

#[test]
fn a_body_does_not_hang_by_its_head() {
    let letter_t =
        outline(&[(-6, -16), (6, -16), (6, -12), (2, -12), (2, 0), (-2, 0), (-2, -12), (-6, -12)]);
    for pieces in [&[boxed(-16, 0, 4, 4), boxed(4, 0, 16, 4)][..], &[boxed(4, 0, 16, 4)]] {
        let mut mover = Mover::new(point(0, 10));
        for _ in 0..30 {
            mover.walk_among(&letter_t, FALL, &[], &one_way(pieces));
        }
        assert_eq!(mover.position, point(0, 40));
    }
}

#[test]
fn a_body_that_widens_at_a_wall_stays_on_its_slope() {
    let slope = [outline(&[(-32, -32), (0, 0), (0, 4), (-32, -28)])];
    let wall = boxed(0, -99, 9, 99);
    let mut mover = Mover::new(point(-3, -6));
    for (half, end) in [(3, point(-3, -6)), (8, point(-8, -16))] {
        let body = boxed(-half, -16, half, 0);
        let touches = mover.walk_among(&body, FALL, &[wall.at(O)], &one_way(&slope));
        assert_eq!((mover.position, touches.floor.is_some()), (end, true));
    }
}

#[test]
fn feet_that_grow_right_through_a_thin_plank_land_on_it() {
    let plank = [boxed(-20, 0, 20, 1)];
    let mut mover = Mover::new(point(0, -3));
    for soles in [0, 14] {
        mover.walk_among(&boxed(-4, -16, 4, soles), FALL, &[], &one_way(&plank));
    }
    assert_eq!(mover.position, point(0, -14));
}

/// A concave figure, 24 high, with a wide hat, two arms and two legs. Its lowest point is near 0.
fn any_figure(random: &mut Rng) -> Outline {
    let half = [(7, -24), (7, -21), (2, -19), (9, -13), (3, -10), (7, -1), (4, -1)];
    let left = half.iter().rev().map(|&(x, y)| (-x, y));
    let corners = half.into_iter().chain([(0, -5)]).chain(left);
    let mut near = |(x, y)| (x + random.i32(-1..=1), y + random.i32(-1..=1));
    outline(&corners.map(&mut near).collect::<Vec<_>>())
}

/// A plank 4 thick from x = -96 to 96, in tiles of this width. Its top goes through the origin.
fn plank(rise_in_8: i32, tile: i32) -> Vec<Outline> {
    let top = |x: i32| point(x, -x * rise_in_8 / 8);
    let piece = |x| [top(x), top(x + tile), top(x + tile) + point(0, 4), top(x) + point(0, 4)];
    (-96..96).step_by(tile as usize).map(|x| Outline::new(piece(x)).unwrap()).collect()
}

#[test]
fn a_concave_body_moves_on_a_tiled_plank_as_on_a_whole_one() {
    let floor = boxed(-500, 110, 500, 120);
    let (mut landings, mut falls) = (0, 0);
    for seed in 0..600 {
        let random = &mut Rng::with_seed(seed);
        let rise = random.choice([0, 0, 2, -4, 8]).unwrap();
        let planks = [plank(rise, 192), plank(rise, random.choice([8, 16]).unwrap())];
        let poses = [(); 2].map(|()| any_figure(random));
        let mut movers = [Mover::new(point(random.i32(-10..10), random.i32(10..50))); 2];
        let mut velocity = Vec2::new(random.f64() - 0.5, -4.5 * random.f64() - 0.5);
        let mut touches = Touches::default();
        for frame in 0..60 {
            let is_dropping = touches.floor.is_some() && random.u8(..) < 8;
            let pose = &poses[frame / 5 % 2];
            let [whole, tiled] = [0, 1].map(|side| {
                if is_dropping {
                    movers[side].drop_through();
                }
                let pieces = one_way(&planks[side]);
                touches = movers[side].walk_among(pose, velocity, &[floor.at(O)], &pieces);
                (movers[side].position, touches.floor.is_some())
            });
            assert_eq!(tiled, whole, "seed {seed}, frame {frame}");
            velocity.y = if whole.1 { 0.25 } else { velocity.y + 0.25 };
        }
        let is_on_plank = touches.floor.is_some_and(|floor| floor.index > 0);
        landings += usize::from(is_on_plank);
        falls += usize::from(!is_on_plank);
    }
    assert!(landings > 50 && falls > 50, "{landings} landings and {falls} falls");
}

/// Walks the poses in turn along a solid floor, past a plank at this height.
fn walk_past_a_plank(poses: &[Outline], height: i32, speed: f64) {
    let floor = boxed(-500, 0, 500, 16);
    let walls: [Body; 1] = [floor.at(O)];
    let plank = [boxed(0, -height, 16, 3 - height), boxed(16, -height, 48, 3 - height)];
    let mut mover = Mover::new(point(-60, -poses[0].bounds().bottom));
    for frame in 0..(150.0 / speed) as usize {
        let pose = &poses[frame / 4 % poses.len()];
        let touches = mover.walk_among(pose, Vec2::new(speed, 0.25), &walls, &one_way(&plank));
        let soles = mover.position.y + pose.bounds().bottom;
        assert_eq!((soles, touches.wall), (0, None), "a plank {height} up, in frame {frame}");
    }
}

#[test]
fn a_concave_body_walks_through_a_plank_that_is_above_its_feet() {
    for seed in 0..200 {
        let random = &mut Rng::with_seed(seed);
        let poses = [(); 3].map(|()| any_figure(random));
        walk_past_a_plank(&poses, random.i32(8..28), 1.0 + 2.0 * random.f64());
    }
}

#[test]
#[cfg(feature = "atlas")]
#[ignore = "needs $RETROBLIT_OUTSIDE"]
fn a_traced_hero_walks_through_a_plank_at_chest_height() {
    use retroblit::{Atlas, ColorKey, Detail, Mask, Picture, Sprite};
    for (sheet, tag) in
        [("aseprite-hash/16x16Deliveryman", "walk"), ("aseprite-padded/paladin", "run front")]
    {
        let file = |ending| crate::common::outside(&format!("atlases/{sheet}.{ending}"));
        let atlas = Atlas::load(file("json")).unwrap();
        let sheet = Picture::load(file("png")).unwrap();
        let traced = |(name, _)| {
            let sprite: Sprite = Sprite::new(&atlas.frame(&sheet, name).unwrap(), ColorKey::Auto);
            Outline::trace(&Mask::from(&sprite), Detail::default()).unwrap()
        };
        let poses: Vec<Outline> = atlas.animation(tag).unwrap().frames().map(traced).collect();
        let tallest = poses.iter().map(|pose| pose.bounds().height()).max().unwrap();
        for height in tallest / 3 + 1..tallest {
            walk_past_a_plank(&poses, height, 1.7);
        }
    }
}
