//! The collision rows. Each first checks that every contender gives the same answers.
//!
//! The peers test boundaries alone, so positions with one shape inside the other are left out. So
//! are those where shapes only graze, which floating point may call either way.

use std::f64::consts::TAU;
use std::hint::black_box;

use anyhow::{Result, ensure};
use fastrand::Rng;
use geo::line_intersection::{LineIntersection, line_intersection};
use geo::{Intersects, Translate};
use parry2d::bounding_volume::{Aabb, BoundingVolume};
use parry2d::math::{Pose, Vector};
use parry2d::shape::Polyline;
use retroblit::{
    BoundingCircle, Detail, Mask, Outline, Point, Rgb565, Vec2, classic, colliding_pairs,
};

use crate::timing::{Bench, contender};

const POSITIONS: usize = 8192;
/// geo tries every pair of edges. Beyond this many it takes seconds and is never the best.
const MAX_GEO_PAIRS: usize = 5_000;

pub fn run(bench: &mut Bench) -> Result<()> {
    for sizes in [[5, 5], [64, 64], [1_000, 1_000], [10_000, 10_000], [5, 10_000]] {
        collide(bench, sizes)?;
    }
    others(bench)
}

/// A concave shape with lobes and a rough edge. Its edges are about 10 pixels long, or more.
fn shape(points: usize, seed: u64) -> Result<Outline> {
    let mut rng = Rng::with_seed(seed);
    let radius = (1.5 * points as f64).max(60.0);
    let phase = rng.f64() * TAU;
    let point = |n: usize| {
        let angle = phase + TAU * n as f64 / points as f64;
        let lobes = 0.75 + 0.17 * (5.0 * angle + phase).sin() + 0.07 * (13.0 * angle).sin();
        let share = if points == 5 { [1.0, 0.9, 0.2, 1.0, 0.8][n] } else { lobes };
        (Vec2::new(angle.cos(), angle.sin()) * (radius * share + 10.0 * (rng.f64() - 0.5))).round()
    };
    Outline::new((0..points).map(point))
}

/// Places for `a`, with `b` at the origin and their boxes overlapping. Half collide.
fn positions(a: &Outline, b: &Outline) -> Vec<Point> {
    let mut rng = Rng::with_seed(7);
    let ra = a.bounds();
    let rb = b.bounds();
    let directions =
        [a, b].map(|outline| outline.edges().map(|[from, to]| to - from).collect::<Vec<_>>());
    let are_parallel = |[i, j]: [usize; 2]| {
        directions[0][i].x * directions[1][j].y == directions[0][i].y * directions[1][j].x
    };
    let shares_a_stretch =
        |at| a.at(at).contacts(b.at(Point::ZERO)).iter().any(|contact| are_parallel(contact.edges));
    let mut hits = Vec::new();
    let mut misses = Vec::new();
    let resting = b.at(Point::ZERO);
    while hits.len() < POSITIONS / 2 || misses.len() < POSITIONS / 2 {
        let at = Point::new(
            rng.i32(rb.left - ra.right + 1..rb.right - ra.left),
            rng.i32(rb.top - ra.bottom + 1..rb.bottom - ra.top),
        );
        let crosses = |at| {
            a.at(at)
                .contacts(resting)
                .iter()
                .any(|contact| contact.point != contact.point.round().into())
        };
        let near = [(0, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)].map(|step| at + step.into());
        if misses.len() < POSITIONS / 2 && near.iter().all(|&at| !a.at(at).hits(resting)) {
            misses.push(at);
        } else if hits.len() < POSITIONS / 2
            && near.into_iter().all(crosses)
            && !shares_a_stretch(at)
        {
            hits.push(at);
        }
    }
    hits.append(&mut misses);
    rng.shuffle(&mut hits);
    hits
}

pub fn polyline(outline: &Outline) -> Polyline {
    let count = outline.point_count() as u32;
    let vertices = outline.rings()[0]
        .iter()
        .map(|point| Vector::new(point.x as f32, point.y as f32))
        .collect();
    Polyline::new(vertices, Some((0..count).map(|n| [n, (n + 1) % count]).collect()))
}

fn line_string(outline: &Outline) -> geo::LineString {
    let ring = &outline.rings()[0];
    ring.iter().chain(&ring[..1]).map(|point| (f64::from(point.x), f64::from(point.y))).collect()
}

/// parry's tree with a plain segment test at the leaves: quicker than any of its stock calls.
/// Collinear edges give no point, since their neighbours give the ends of the stretch.
fn parry_crossings<'a>(
    a: &'a Polyline,
    at: Point,
    b: &'a Polyline,
) -> impl Iterator<Item = Vec2> + 'a {
    let shift = Vector::new(at.x as f32, at.y as f32);
    let pairs = a.bvh().leaf_pairs(b.bvh(), move |a, b| {
        Aabb::new(a.mins() + shift, a.maxs() + shift).intersects(&b.aabb())
    });
    pairs.filter_map(move |(i, j)| {
        let first = a.segment(i);
        let second = b.segment(j);
        let wide = |v: Vector| Vec2::new(v.x.into(), v.y.into());
        let cross = |a: Vec2, b: Vec2| a.x * b.y - a.y * b.x;
        let p = wide(first.a + shift);
        let r = wide(first.b - first.a);
        let gap = wide(second.a) - p;
        let s = wide(second.b - second.a);
        let scale = cross(r, s);
        let t = cross(gap, s);
        let u = cross(gap, r);
        let is_within = |share: f64| (0.0..=scale.abs()).contains(&(share * scale.signum()));
        (scale != 0.0 && is_within(t) && is_within(u)).then(|| p + r * (t / scale))
    })
}

fn geo_crossings(a: &geo::LineString, b: &geo::LineString) -> Vec<Vec2> {
    let crossing = |(a, b)| match line_intersection(a, b)? {
        LineIntersection::SinglePoint { intersection, .. } => {
            Some(Vec2::new(intersection.x, intersection.y))
        }
        LineIntersection::Collinear { .. } => None,
    };
    a.lines().flat_map(|a| b.lines().map(move |b| (a, b))).filter_map(crossing).collect()
}

type Query<'a, T> = (&'static str, Box<dyn Fn(usize) -> T + 'a>);

/// Checks each peer's answer against ours, which is first, at every position. Then times them.
fn race<T>(
    bench: &mut Bench,
    name: &str,
    queries: &[Query<T>],
    agree: impl Fn(&T, &T) -> bool,
) -> Result<()> {
    for (peer, query) in &queries[1..] {
        ensure!(
            (0..POSITIONS).all(|n| agree(&queries[0].1(n), &query(n))),
            "{name}: {peer} gives another answer"
        );
    }
    let contenders = queries.iter().map(|(name, query)| {
        contender(name, move || {
            for n in 0..POSITIONS {
                black_box(query(n));
            }
        })
    });
    bench.time("collide", name, POSITIONS, contenders.collect());
    Ok(())
}

fn collide(bench: &mut Bench, [n, m]: [usize; 2]) -> Result<()> {
    let names = ["hit", "contacts"].map(|query| format!("{query}, {n} against {m} vertices"));
    if !names.iter().any(|name| bench.wants("collide", name)) {
        return Ok(());
    }
    let (a, b) = (&shape(n, 1)?, &shape(m, 2)?);
    let at = &positions(a, b);
    let resting = b.at(Point::ZERO);
    let parry_a = &polyline(a);
    let parry_b = &polyline(b);
    let geo_b = &line_string(b);
    // geo has no placing, so it gets its shapes moved beforehand.
    let moved = at
        .iter()
        .filter(|_| n * m <= MAX_GEO_PAIRS)
        .map(|at| line_string(a).translate(at.x.into(), at.y.into()));
    let geo_a: &Vec<_> = &moved.collect();

    let stock = |n: usize| {
        let pose = Pose::translation(at[n].x as f32, at[n].y as f32);
        parry2d::query::intersection_test(&pose, parry_a, &Pose::IDENTITY, parry_b)
            .is_ok_and(|result| result.intersecting)
    };
    let mut hits: Vec<Query<bool>> = vec![
        ("ours", Box::new(|n| a.at(at[n]).hits(resting))),
        ("parry, stock", Box::new(stock)),
        (
            "parry, BVH loop",
            Box::new(|n| parry_crossings(parry_a, at[n], parry_b).next().is_some()),
        ),
    ];
    let mut contacts: Vec<Query<Vec<Vec2>>> = vec![
        (
            "ours",
            Box::new(|n| {
                a.at(at[n]).contacts(resting).into_iter().map(|contact| contact.point).collect()
            }),
        ),
        ("parry, BVH loop", Box::new(|n| parry_crossings(parry_a, at[n], parry_b).collect())),
    ];
    if !geo_a.is_empty() {
        hits.push(("geo", Box::new(|n| geo_a[n].intersects(geo_b))));
        contacts.push(("geo", Box::new(|n| geo_crossings(&geo_a[n], geo_b))));
    }
    let covers = |a: &Vec<Vec2>, b: &Vec<Vec2>| {
        a.iter().all(|&p| b.iter().any(|&q| (p - q).length() < 1e-6))
    };
    race(bench, &names[0], &hits, bool::eq)?;
    race(bench, &names[1], &contacts, |a, b| covers(a, b) && covers(b, a))
}

fn others(bench: &mut Bench) -> Result<()> {
    for points in [5, 64, 10_000] {
        let (a, b) = (shape(points, 1)?, shape(points, 2)?);
        let at = positions(&a, &b);
        let resting = b.at(Point::ZERO);
        let far = Point::new(2 * b.bounds().width(), 0);
        bench.report("sweep", &format!("{points} vertices, from clear"), 32, |n| {
            a.at(at[n] - far).sweep(far, resting)
        });
        bench.report("push", &format!("{points} vertices, half overlapping"), 16, |n| {
            a.at(at[n]).push_out(resting)
        });
        bench.report("prepare", &format!("{points} vertices"), 4, |_| {
            Outline::new(a.rings()[0].iter().copied())
        });
    }

    let mask = Mask::from(&crate::scene::ship::<Rgb565>()?);
    let outline = Outline::trace(&mask, Detail::MaxPoints(24))?;
    for count in [1_000, 10_000, 100_000] {
        // The same crowding at each count: about one body in four is in a collision.
        let mut rng = Rng::with_seed(9);
        let side = (f64::from(count).sqrt() * 300.0) as i32;
        let bodies: Vec<_> = (0..count)
            .map(|_| outline.at(Point::new(rng.i32(0..side), rng.i32(0..side))))
            .collect();
        bench.report("many", &format!("{count} ships of 24 vertices"), 1, |_| {
            colliding_pairs(&bodies)
        });
    }

    let five =
        Outline::load(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/irregularcol1.txt"))?;
    let at = positions(&five, &five);
    let circle = BoundingCircle::around(&mask).unwrap_or_default();
    let origin = Point::ZERO;
    bench.report("methods", "circle", POSITIONS, |n| circle.hits(at[n], &circle, origin));
    bench.report("methods", "pixel-perfect", POSITIONS, |n| mask.hits(at[n], &mask, origin));
    bench.report("methods", "classic", POSITIONS, |n| {
        classic::check(five.at(at[n]), five.at(origin), |_| {})
    });
    bench.report("methods", "classic, every pair in turn", POSITIONS, |n| {
        classic::probes(five.at(at[n]), five.at(origin)).count()
    });
    bench.report("methods", "exact", POSITIONS, |n| five.at(at[n]).hits(five.at(origin)));
    Ok(())
}
