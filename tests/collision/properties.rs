//! The library against the oracle, on grids so small that shared vertices, collinear edges,
//! self-crossings and identical shapes are the rule.

use proptest::collection::vec;
use proptest::prelude::*;
use retroblit::{
    Body, Outline, Point, Rect, Relation, Vec2, colliding_pairs, colliding_pairs_between,
};

use crate::common::{point, seeded};
use crate::oracle::{Shape, value};

pub fn shape() -> impl Strategy<Value = Outline> {
    let ring = |side: i32| {
        let boxed = (0..side, 0..side, 0..side, 0..side)
            .prop_map(|(a, b, c, d)| vec![(a, b), (c, b), (c, d), (a, d)]);
        prop_oneof![3 => vec((0..side, 0..side), 1..7), 1 => boxed]
    };
    let rings = (3..8).prop_flat_map(
        move |side| prop_oneof![3 => vec(ring(side), 1), 1 => vec(ring(side), 2..4)],
    );
    let any_rings = prop_oneof![3 => rings, 2 => star().prop_map(|ring| vec![ring])];
    any_rings.prop_map(|rings| Outline::from_rings(rings).unwrap())
}

/// Random rings mostly cross themselves. These mostly do not, and so take the simple outlines'
/// path.
fn star() -> impl Strategy<Value = Vec<(i32, i32)>> {
    let spokes = vec![(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
    (prop::sample::subsequence(spokes, 3..=8), vec(1..4, 8)).prop_map(|(spokes, lengths)| {
        let tip = |((x, y), length)| (3 + x * length, 3 + y * length);
        spokes.into_iter().zip(lengths).map(tip).collect()
    })
}

fn two_shapes() -> impl Strategy<Value = (Outline, Outline)> {
    (shape(), shape(), 0..8).prop_map(|(a, b, same)| (a.clone(), if same == 0 { a } else { b }))
}

/// Enough edges for trees several levels deep, in a wandering ring or many small ones.
pub fn large_shape() -> impl Strategy<Value = Outline> {
    let walk = |start: (i32, i32), steps: Vec<(i32, i32)>| -> Vec<Point> {
        let advance =
            |at: &mut Point, step: (i32, i32)| Some(std::mem::replace(at, *at + step.into()));
        steps.into_iter().scan(start.into(), advance).collect()
    };
    let ring = move |length| {
        ((0..30, 0..30), vec((-3..4, -3..4), length))
            .prop_map(move |(start, steps)| walk(start, steps))
    };
    prop_oneof![vec(ring(9..90), 1), vec(ring(1..5), 5..25)]
        .prop_map(|rings| Outline::from_rings(rings).unwrap())
}

pub fn offset(reach: i32) -> impl Strategy<Value = Point> {
    (-reach..=reach, -reach..=reach).prop_map(Point::from)
}

pub fn length_squared(step: Point) -> i32 {
    step.x * step.x + step.y * step.y
}

fn check_at_rest(a: Body, b: Body) {
    let (first, second) = (Shape::new(a.outline, a.position), Shape::new(b.outline, b.position));
    let relation = first.relation(&second);
    assert_eq!((a.relation(b), a.hits(b)), (relation, relation != Relation::Apart));

    assert!((a.distance(b) - first.distance(&second)).abs() < 1e-12);
    assert_eq!(a.distance(b) == 0.0, a.hits(b));
    assert_eq!(a.nearest_points(b).is_none(), a.hits(b));
    if let Some(ends) = a.nearest_points(b) {
        assert!(((ends[0] - ends[1]).length() - a.distance(b)).abs() < 1e-9);
        for (body, end) in [a, b].into_iter().zip(ends) {
            let end = end - body.position.into();
            assert!(body.outline.edges().any(|[from, to]| is_on_segment(
                end,
                from.into(),
                to.into()
            )));
        }
    }

    let (contacts, dots) = (a.contacts(b), first.dots(&second));
    assert_eq!(contacts.len(), dots.len());
    for (contact, (x, y)) in contacts.iter().zip(dots) {
        assert!((contact.point - Vec2::new(x, y)).length() < 1e-12);
        for (body, edge) in [a, b].into_iter().zip(contact.edges) {
            let [from, to] =
                body.outline.edges().nth(edge).unwrap().map(|end| Vec2::from(end + body.position));
            assert!(
                (contact.point - from).length() + (to - contact.point).length()
                    < (to - from).length() + 1e-9
            );
        }
    }
}

fn check_push(a: Body, b: Body) {
    let second = Shape::new(b.outline, b.position);
    let overlaps = |step| Shape::new(a.outline, a.position + step).overlaps(&second);
    let Some(push) = a.push_out(b) else { return assert!(!overlaps(Point::ZERO)) };
    let shorter = Rect::new(-9, -9, 10, 10)
        .points()
        .filter(|&step| length_squared(step) < length_squared(push));
    assert!(push != Point::ZERO && !overlaps(push) && shorter.into_iter().all(overlaps), "{push}");
}

fn check_sweep(a: Body, motion: Point, b: Body) {
    let (first, second) = (Shape::new(a.outline, a.position), Shape::new(b.outline, b.position));
    let sweep = a.sweep(motion, b);
    assert_eq!(sweep.map(|sweep| sweep.t), first.sweep(motion, &second).map(value));
    let Some(sweep) = sweep.filter(|_| !first.overlaps(&second)) else { return };

    assert!((sweep.normal.length() - 1.0).abs() < 1e-12 && sweep.normal.dot(motion.into()) < 0.0);
    let is_square_to =
        |[from, to]: [Point; 2]| from != to && sweep.normal.dot((to - from).into()).abs() < 1e-12;
    assert!(a.outline.edges().chain(b.outline.edges()).any(is_square_to), "{sweep:?}");

    // The stop is free, and no pixel further along the line of the move, up to the contact, is.
    let progress = |step: Point| {
        if motion.x.abs() >= motion.y.abs() {
            step.x * motion.x.signum()
        } else {
            step.y * motion.y.signum()
        }
    };
    let is_on_the_way = |&step: &Point| {
        let beside_line = (step.x * motion.y - step.y * motion.x).abs() < progress(motion);
        beside_line
            && (0.0..=sweep.t * f64::from(progress(motion)) + 1e-9).contains(&progress(step).into())
    };
    let (step, is_free) = (sweep.stop - a.position, |step| first.sweep(step, &second).is_none());
    assert!(is_on_the_way(&step) && is_free(step), "{sweep:?}");
    let further =
        Rect::new(-12, -12, 13, 13).points().filter(|&other| progress(other) > progress(step));
    assert!(!further.filter(is_on_the_way).any(is_free), "{sweep:?}");
}

/// Every answer that does not name an edge or a place in the world.
fn answers(a: Body, motion: Point, b: Body) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        a.hits(b),
        a.relation(b),
        a.contacts(b).len(),
        a.push_out(b),
        a.sweep(motion, b).map(|s| (s.t, s.normal, s.stop - a.position)),
    )
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn small_shapes_agree_with_the_oracle((a, b) in two_shapes(), at in offset(5), motion in offset(9)) {
        let (a, b) = (a.at(at), b.at(Point::ZERO));
        check_at_rest(a, b);
        check_push(a, b);
        check_sweep(a, motion, b);
    }

    #[test]
    fn points_and_rays_agree_with_the_oracle(a in shape(), at in offset(2), from in offset(8), to in offset(8)) {
        let (body, oracle) = (a.at(at), Shape::new(&a, at));
        prop_assert_eq!(body.contains(from), oracle.contains(from));
        let dot = Shape::new(&Outline::new([Point::ZERO]).unwrap(), from);
        let entry = body.cast_ray_into(from, to);
        prop_assert_eq!(entry.map(|hit| hit.t), dot.sweep(to - from, &oracle).map(value));
        prop_assert!(from == to || entry.is_none_or(|hit| hit.normal.dot((to - from).into()) < 0.0));
        let hit = body.cast_ray(from, to);
        prop_assert_eq!(hit.map(|hit| hit.t), oracle.ray(from, to).map(value));
        if let Some(hit) = hit.filter(|_| from != to) {
            prop_assert!((Vec2::from(from) + Vec2::from(to - from) * hit.t - hit.point).length() < 1e-12);
            // Only a ray that starts on the outline, and does not go in, can run with the normal.
            let may_leave = hit.t == 0.0 && entry.is_none_or(|entry| entry.t > 0.0);
            prop_assert!(may_leave || hit.normal.dot((to - from).into()) < 0.0);
        }
    }

    #[test]
    fn swapping_changes_no_answer((a, b) in two_shapes(), at in offset(5), motion in offset(9)) {
        let (a, b) = (a.at(at), b.at(Point::ZERO));
        let dots = |a: Body, b| a.contacts(b).iter().map(|contact| contact.point).collect::<Vec<_>>();
        prop_assert_eq!((a.relation(b), dots(a, b)), (b.relation(a), dots(b, a)));
        prop_assert_eq!(a.sweep(motion, b).map(|s| (s.t, s.normal)), b.sweep(-motion, a).map(|s| (s.t, s.normal * -1.0)));
        // With both boxes centred on one point, nothing tells a push from its reverse.
        let middle = |body: Body| { let r = body.outline.bounds().moved(body.position); (r.left + r.right, r.top + r.bottom) };
        prop_assert_eq!(a.push_out(b).map(length_squared), b.push_out(a).map(length_squared));
        prop_assert!(middle(a) == middle(b) || a.push_out(b) == b.push_out(a).map(|push| -push));
    }

    #[test]
    fn translating_reversing_and_restarting_change_no_answer(
        (a, b) in two_shapes(), at in offset(5), motion in offset(9), start in 0..6_usize,
        far in prop::sample::select(vec![point(i32::MAX - 15, i32::MIN + 15), point(-70_001, 33)]),
    ) {
        let expected = answers(a.at(at), motion, b.at(Point::ZERO));
        prop_assert_eq!(&answers(a.at(at + far), motion, b.at(far)), &expected);
        let rewrite = |outline: &Outline| {
            let rings = outline.rings().iter().rev();
            Outline::from_rings(rings.map(|ring| ring.iter().rev().cycle().skip(start).take(ring.len()).copied())).unwrap()
        };
        prop_assert_eq!(&answers(rewrite(&a).at(at), motion, b.at(Point::ZERO)), &expected);
        prop_assert_eq!(&answers(a.at(at), motion, rewrite(&b).at(Point::ZERO)), &expected);
    }

    #[test]
    fn scaling_to_the_limits_changes_no_answer((a, b) in two_shapes(), at in offset(5), motion in offset(9)) {
        let scale = |p: Point| point(p.x * 10_922, p.y * 10_922);
        let grow = |outline: &Outline| {
            Outline::from_rings(outline.rings().iter().map(|ring| ring.iter().map(|&p| scale(p - point(3, 3))))).unwrap()
        };
        let (large_a, large_b) = (grow(&a), grow(&b));
        let (a, b, large_a, large_b) = (a.at(at), b.at(Point::ZERO), large_a.at(scale(at)), large_b.at(Point::ZERO));
        prop_assert_eq!((large_a.relation(large_b), large_a.contacts(large_b).len()), (a.relation(b), a.contacts(b).len()));
        prop_assert_eq!(large_a.sweep(scale(motion), large_b).map(|s| s.t), a.sweep(motion, b).map(|s| s.t));
    }

    #[test]
    fn a_slide_never_ends_in_overlap(a in shape(), walls in vec((shape(), offset(9)), 1..4), motion in offset(12)) {
        let walls: Vec<Body> = walls.iter().map(|(outline, at)| outline.at(*at)).collect();
        let overlaps = |at| walls.iter().any(|wall| Shape::new(&a, at).overlaps(&Shape::new(wall.outline, wall.position)));
        let mut mover = retroblit::Mover::new(Point::ZERO);
        let is_crushed = mover.slide(&a, motion.into(), &walls).is_crushed;
        prop_assert_eq!(overlaps(mover.position), is_crushed);
        prop_assert!(!is_crushed || overlaps(Point::ZERO) && mover.position == Point::ZERO);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn large_shapes_agree_with_the_oracle(a in prop_oneof![shape(), large_shape()], b in large_shape(), at in offset(30), motion in offset(12)) {
        check_at_rest(a.at(at), b.at(Point::ZERO));
        check_sweep(a.at(at), motion, b.at(Point::ZERO));
    }

    #[test]
    fn many_bodies_give_the_pairs_that_trying_all_does(
        placed in vec((prop_oneof![9 => shape(), 1 => large_shape()], offset(25)), 0..60),
        origin in prop::sample::select(vec![Point::ZERO, point(i32::MAX, i32::MAX), point(i32::MIN, i32::MIN)]),
    ) {
        let bodies: Vec<Body> = placed.iter().map(|(outline, at)| outline.at(origin + *at)).collect();
        let all = (0..bodies.len()).flat_map(|a| (a + 1..bodies.len()).map(move |b| [a, b]));
        prop_assert_eq!(colliding_pairs(&bodies), all.filter(|&[a, b]| bodies[a].hits(bodies[b])).collect::<Vec<_>>());

        let (first, second) = bodies.split_at(bodies.len() / 3);
        let all = (0..first.len()).flat_map(|a| (0..second.len()).map(move |b| [a, b]));
        let hitting: Vec<_> = all.filter(|&[a, b]| first[a].hits(second[b])).collect();
        prop_assert_eq!(colliding_pairs_between(first, second), hitting);
    }
}

#[test]
fn every_short_sweep_between_boxes_agrees_with_the_oracle() {
    let [a, b] = [crate::common::boxed(-1, -2, 1, 1), crate::common::boxed(0, 0, 3, 2)];
    // A fifth point on a side keeps the same shape from taking the shortcut for boxes.
    let same_as_b = Outline::new([(0, 0), (3, 0), (3, 2), (0, 2), (0, 1)]).unwrap();
    let near = retroblit::Rect::new(-6, -6, 7, 7);
    for (at, motion) in near.points().flat_map(|at| near.points().map(move |motion| (at, motion))) {
        check_sweep(a.at(at), motion, b.at(Point::ZERO));
        let sweep = |wall: &Outline| a.at(at).sweep(motion, wall.at(Point::ZERO));
        assert_eq!(sweep(&b), sweep(&same_as_b), "from {at} by {motion}");
    }
}

/// A point of a segment is no detour on the way from one end to the other.
fn is_on_segment(point: Vec2, from: Vec2, to: Vec2) -> bool {
    (point - from).length() + (to - point).length() - (to - from).length() < 1e-12
}
