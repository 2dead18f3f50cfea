//! What a game asks every frame: short sweeps, pushes, rays, slides and walks.

use std::hint::black_box;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use parry2d::math::{Pose, Vector};
use parry2d::query::{self, Ray, RayCast, ShapeCastOptions};
use parry2d::shape::{Compound, ConvexPolygon, Shape, TriMesh};
use retroblit::{
    Body, Detail, Mask, Mover, Outline, Platform, Point, Rect, Relation, Rgb565, Vec2,
};

use crate::collision::polyline;
use crate::timing::{Bench, contender};

const CASES: usize = 2048;
const ORIGIN: Point = Point::ZERO;

pub fn run(bench: &mut Bench) -> Result<()> {
    let ship = Mask::from(&crate::scene::ship::<Rgb565>()?);
    for (name, outline) in [
        ("box", Outline::from_rect(Rect::new(0, 0, 32, 32))?),
        ("ship of 24", Outline::trace(&ship, Detail::MaxPoints(24))?),
        ("ship of 96", Outline::trace(&ship, Detail::MaxPoints(96))?),
    ] {
        let theirs = convex_parts(&outline)?;
        sweeps(bench, name, &outline, &*theirs)?;
        pushes(bench, &format!("push up to 4 deep, {name}"), &outline, &*theirs, 4.0)?;
        pushes(bench, &format!("push at any depth, {name}"), &outline, &*theirs, f64::MAX)?;
        rays(bench, name, &outline)?;
    }
    small_boxes(bench)?;
    tiles(bench)?;
    level(bench)
}

fn vector(point: Point) -> Vector {
    Vector::new(point.x as f32, point.y as f32)
}

fn pose(at: Point) -> Pose {
    Pose::translation(at.x as f32, at.y as f32)
}

fn convex_parts(outline: &Outline) -> Result<Box<dyn Shape>> {
    let mut points: Vec<Vector> = outline.rings()[0].iter().copied().map(vector).collect();
    if points.len() == 4 {
        return Ok(Box::new(ConvexPolygon::from_convex_hull(&points).context("no hull")?));
    }
    // It takes only one winding.
    let mesh = TriMesh::from_polygon(points.clone()).or_else(|| {
        points.reverse();
        TriMesh::from_polygon(points)
    });
    Ok(Box::new(Compound::decompose_trimesh(&mesh.context("no mesh")?).context("no parts")?))
}

/// `CASES` of whatever `make` accepts. It gets a place where the outline's box is near its twin's.
fn cases<T>(outline: &Outline, mut make: impl FnMut(&mut Rng, Point) -> Option<T>) -> Vec<T> {
    let mut rng = Rng::with_seed(11);
    let reach = outline.bounds().grown(4).size();
    let mut attempt = || {
        let x = rng.i32(-reach.width..=reach.width);
        let y = rng.i32(-reach.height..=reach.height);
        make(&mut rng, Point::new(x, y))
    };
    std::iter::repeat_with(&mut attempt).flatten().take(CASES).collect()
}

/// Floating point may call a graze either way, so one answer in fifty may differ.
fn race<A, B>(
    bench: &mut Bench,
    name: &str,
    ours: impl Fn(usize) -> A,
    theirs: impl Fn(usize) -> B,
    agree: impl Fn(A, B) -> bool,
) -> Result<()> {
    let differing = (0..CASES).filter(|&n| !agree(ours(n), theirs(n))).count();
    ensure!(differing <= CASES / 50, "{name}: parry gives {differing} other answers");
    let contenders = vec![
        contender("ours", || {
            for n in 0..CASES {
                black_box(ours(n));
            }
        }),
        contender("parry", || {
            for n in 0..CASES {
                black_box(theirs(n));
            }
        }),
    ];
    bench.time("move", name, CASES, contenders);
    Ok(())
}

fn are_close(ours: Option<f64>, theirs: Option<f32>) -> bool {
    (ours.unwrap_or(1.0) - f64::from(theirs.unwrap_or(1.0))).abs() < 0.01
}

/// Moves of up to 8 pixels each way, from within 8 pixels. Every other one is blocked.
fn sweeps(bench: &mut Bench, name: &str, outline: &Outline, theirs: &dyn Shape) -> Result<()> {
    let wall = outline.at(ORIGIN);
    let mut wants_a_hit = true;
    let mut moves = cases(outline, |rng, at| {
        let motion = Point::new(rng.i32(-8..=8), rng.i32(-8..=8));
        let is_near = (1.0..=8.0).contains(&outline.at(at).distance(wall));
        let is_wanted = is_near && outline.at(at).sweep(motion, wall).is_some() == wants_a_hit;
        wants_a_hit ^= is_wanted;
        is_wanted.then_some((at, motion))
    });
    Rng::with_seed(1).shuffle(&mut moves);
    race_sweeps(bench, &format!("short sweep, {name}"), outline, theirs, &moves)
}

/// Each starts clear, within 21 pixels each way, and moves a quarter of the way to the other.
fn small_boxes(bench: &mut Bench) -> Result<()> {
    let outline = Outline::from_rect(Rect::new(0, 0, 16, 16))?;
    let moves = cases(&outline, |rng, _| {
        let at = Point::new(rng.i32(-21..=21), rng.i32(-21..=21));
        let is_clear = !outline.at(at).hits(outline.at(ORIGIN));
        is_clear.then_some((at, Point::new(-at.x / 4, -at.y / 4)))
    });
    race_sweeps(bench, "sweep towards, small box", &outline, &*convex_parts(&outline)?, &moves)
}

fn race_sweeps(
    bench: &mut Bench,
    name: &str,
    outline: &Outline,
    theirs: &dyn Shape,
    moves: &[(Point, Point)],
) -> Result<()> {
    let wall = outline.at(ORIGIN);
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    let cast = |n: usize| {
        let (at, motion) = moves[n];
        let still = Vector::ZERO;
        query::cast_shapes(&pose(at), vector(motion), theirs, &pose(ORIGIN), still, theirs, options)
    };
    race(
        bench,
        name,
        |n| outline.at(moves[n].0).sweep(moves[n].1, wall),
        |n| cast(n).ok().flatten(),
        |ours, theirs| are_close(ours.map(|hit| hit.t), theirs.map(|hit| hit.time_of_impact)),
    )
}

/// parry separates only the deepest pair of parts, so all that can be compared is that it finds
/// one.
fn pushes(
    bench: &mut Bench,
    name: &str,
    outline: &Outline,
    theirs: &dyn Shape,
    deepest: f64,
) -> Result<()> {
    if !bench.wants("move", name) {
        return Ok(());
    }
    let wall = outline.at(ORIGIN);
    let places = cases(outline, |_, at| {
        let is_overlapping = outline.at(at).relation(wall) == Relation::Overlapping;
        let depth = || outline.at(at).push_out(wall).map_or(0.0, |push| Vec2::from(push).length());
        (is_overlapping && depth() <= deepest).then_some(at)
    });
    race(
        bench,
        name,
        |n| outline.at(places[n]).push_out(wall),
        |n| query::contact(&pose(places[n]), theirs, &pose(ORIGIN), theirs, 0.0).ok().flatten(),
        |ours, theirs| ours.is_some() == theirs.is_some(),
    )
}

/// From outside the shape to a point in or near it.
fn rays(bench: &mut Bench, name: &str, outline: &Outline) -> Result<()> {
    let body = outline.at(ORIGIN);
    let target = outline.bounds().grown(8);
    let rays = cases(outline, |rng, from| {
        let to = Point::new(rng.i32(target.left..target.right), rng.i32(target.top..target.bottom));
        (!body.contains(from) && from != to).then_some([from, to])
    });
    let line = polyline(outline);
    let cast = |[from, to]: [Point; 2]| {
        line.cast_local_ray_and_get_normal(&Ray::new(vector(from), vector(to - from)), 1.0, true)
    };
    race(
        bench,
        &format!("ray, {name}"),
        |n| body.cast_ray(rays[n][0], rays[n][1]),
        |n| cast(rays[n]),
        |ours, theirs| are_close(ours.map(|hit| hit.t), theirs.map(|hit| hit.time_of_impact)),
    )
}

/// A hero pressed on a floor of 16-pixel tiles, going 3 pixels along it.
fn tiles(bench: &mut Bench) -> Result<()> {
    let tile = Outline::from_rect(Rect::new(0, 0, 16, 16))?;
    let hero = Outline::from_rect(Rect::new(-10, -40, 10, 0))?;
    for count in [40, 4_000] {
        let floor: Vec<Body> = (0..count).map(|n| tile.at(Point::new(16 * n, 0))).collect();
        let start = |n: usize| Point::new(20 + 7 * n as i32, 0);
        bench.report("move", &format!("slide along {count} tiles"), 64, |n| {
            Mover::new(start(n)).slide(&hero, Vec2::new(3.0, 2.0), &floor)
        });
        bench.report("move", &format!("walk along {count} tiles"), 64, |n| {
            Mover::new(start(n)).walk(&hero, Vec2::new(3.0, 2.0), &floor)
        });
    }
    let poses = [hero.clone(), Outline::from_rect(Rect::new(-9, -40, 11, 1))?];
    let floor: Vec<Body> = (0..40).map(|n| tile.at(Point::new(16 * n, 0))).collect();
    for (name, count) in [("one outline", 1), ("an outline that changes in every call", 2)] {
        let mut mover = Mover::new(Point::new(20, 0));
        bench.report("move", &format!("walk to and fro with {name}"), 64, |n| {
            let across = if n < 32 { 3.0 } else { -3.0 };
            mover.walk(&poses[n % count], Vec2::new(across, 2.0), &floor)
        });
    }
    // The hero rides the first platform, which slides along just above the tiles.
    let floor: Vec<Body> = (0..40).map(|n| tile.at(Point::new(16 * n, 4))).collect();
    let slab = Outline::from_rect(Rect::new(-24, 0, 24, 4))?;
    bench.report("move", "walk among 40 tiles and 4 moving platforms", 64, |n| {
        let start = Point::new(20 + 7 * n as i32, 0);
        let near = |x, y| Platform::new(slab.at(start + Point::new(x, y)));
        let platforms = [
            near(1, 0).moved(Point::new(1, 0)),
            near(0, -44).moved(Point::new(0, 1)),
            near(30, -20).moved(Point::new(0, -2)).one_way(),
            near(-60, -10).moved(Point::new(2, 0)).one_way(),
        ];
        Mover::new(start).walk_among(&hero, Vec2::new(3.0, 2.0), &floor, &platforms)
    });
    let piece = |n| Platform::new(tile.at(Point::new(16 * n, 0))).one_way();
    let plank: Vec<Platform> = (0..10_000).map(piece).collect();
    for (name, drops) in [("walk along", false), ("drop through", true)] {
        bench.report("move", &format!("{name} 10000 one-way tiles"), 1, |_| {
            let mut mover = Mover::new(Point::new(80_000, 0));
            if drops {
                mover.drop_through();
            }
            mover.walk_among(&hero, Vec2::new(3.0, 2.0), &[], &plank)
        });
    }
    Ok(())
}

/// A whole level as one outline: 10,000 small blocks, on either side of a slanted road.
fn level(bench: &mut Bench) -> Result<()> {
    let corners = Rect::new(0, 0, 100, 100).points().map(|cell| cell * 40);
    let beside_road = corners.map(|at| at + Point::new(0, if 2 * at.y > at.x { 40 } else { -40 }));
    let block = |at: Point| [(0, 0), (16, 0), (16, 16), (0, 16)].map(|step| at + step.into());
    let level = Outline::from_rings(beside_road.map(block))?;
    let level = level.at(ORIGIN);
    let road = Point::new(4_000, 2_000);
    let start = |n: usize| Point::new(0, n as i32);
    let bullet = Outline::from_rect(Rect::new(0, 0, 4, 4))?;
    let beam = Outline::new([ORIGIN, road])?;
    bench.report("level", "ray down the road", 8, |n| level.cast_ray(start(n), start(n) + road));
    bench.report("level", "sweep down the road", 8, |n| bullet.at(start(n)).sweep(road, level));
    bench.report("level", "hit, a beam down the road", 8, |n| beam.at(start(n)).hits(level));
    let dot = Outline::new([ORIGIN])?;
    let rock = Outline::from_rect(Rect::new(-60, -60, 60, 60))?;
    bench
        .report("push", "a point wholly inside", 8, |n| dot.at(start(n)).push_out(rock.at(ORIGIN)));
    let bow_tie = Outline::new([(0, 0), (32, 32), (32, 0), (0, 32)])?;
    bench.report("push", "an outline that crosses itself", 8, |n| {
        bow_tie.at(start(n) + Point::new(26, 0)).push_out(bow_tie.at(ORIGIN))
    });
    Ok(())
}
