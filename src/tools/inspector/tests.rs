//! The words and numbers that the side bar gives. Expected numbers are worked out in the comments.

use super::checklist::checklist;
use super::findings::{Findings, Look};
use super::queries::{Aims, Queries};
use super::side_bar::{GRID_PANEL, draw_report};
use super::verdict::verdict;
use super::words::{Bullet, Line};
use super::{Choices, EdgePair, Inspector, Medium};
use crate::tools::ships::Ship;
use crate::tools::ships::built_in::OUTLINES;
use crate::tools::ui::Marker;
use crate::tools::values::position;
use crate::tools::{Method, SCREEN};
use crate::{Color, Outline, Point, Size, Sprite, Surface};

struct Case([Outline; 2], [Point; 2]);

impl Case {
    fn of(a: &[(i32, i32)], b: &[(i32, i32)]) -> Self {
        Self([a, b].map(|ring| Outline::new(ring.iter().copied()).unwrap()), [Point::ZERO; 2])
    }

    fn built_in(x: i32, y: i32) -> Self {
        let outlines = OUTLINES.map(|(_, bytes)| Outline::from_bytes(bytes).unwrap());
        Self(outlines, [Point::new(x, y), Point::new(600, 400)])
    }

    fn bodies(&self) -> [crate::Body<'_>; 2] {
        [0, 1].map(|side| self.0[side].at(self.1[side]))
    }

    fn findings(&self) -> Findings {
        Findings::new(self.bodies(), Method::Classic)
    }

    /// Each test is one string, with a sign for its mark and with its numbers after bars.
    fn checklist(&self, pair: EdgePair) -> Vec<String> {
        let mut tests: Vec<String> = Vec::new();
        for Line { bullet, text, .. } in checklist(&self.findings(), self.bodies(), pair) {
            match bullet {
                Bullet::Indent => *tests.last_mut().unwrap() += &format!(" | {text}"),
                Bullet::Passed => tests.push(format!("+ {text}")),
                Bullet::Failed => tests.push(format!("- {text}")),
                _ => tests.push(text),
            }
        }
        tests
    }

    fn ending(&self, pair: EdgePair, count: usize) -> Vec<String> {
        let lines = self.checklist(pair);
        lines[lines.len() - count..].to_vec()
    }

    fn verdict_lines(&self) -> Vec<String> {
        verdict(&self.findings()).lines.into_iter().map(|line| line.text).collect()
    }

    /// What the classic routine says, and what exact geometry says.
    fn answers(&self) -> Vec<String> {
        let answer = |line: &String| line.split_once(": ").unwrap().1.to_owned();
        self.verdict_lines()[..2].iter().map(answer).collect()
    }

    /// The verdict's heading, and the reasons that follow the two answers.
    fn headline(&self) -> [String; 2] {
        [verdict(&self.findings()).heading.text, self.verdict_lines()[2..].join(" ")]
    }
}

const DOUBT: &str = "depends on how VB6 rounded, which is not known.";

/// y = x, and y = 10 - x.
const RISING: [(i32, i32); 2] = [(0, 0), (10, 10)];
const FALLING: [(i32, i32); 2] = [(0, 10), (10, 0)];

#[test]
fn a_hit_passes_every_test_and_later_pairs_are_never_reached() {
    let scene = Case::of(&RISING, &FALLING);
    let expected = [
        "+ The edges' boxes overlap | (-1,-1)-(11,11) (-1,-1)-(11,11)",
        "+ The slopes differ | A: y = 1 x + 0 | B: y = -1 x + 10",
        "+ The lines meet: a dot on pixel 5,5 | x = 5, y = 5",
        "+ The dot is on edge A | x in 0..10, y in 0..10",
        "+ The dot is on edge B | x in 0..10, y in 0..10",
        "+ The intercept b and y - mx round alike | A: 0 and 0 round to 0 | \
         B: 10 and 10 round to 10",
        "This is a hit, so the routine ends here.",
    ];
    assert_eq!(scene.checklist([0, 0]), expected);
    assert_eq!(
        scene.checklist([0, 1]),
        ["Never reached: an earlier pair was a hit, which ends the routine."]
    );
    assert_eq!(scene.headline(), ["Classic and exact agree: a hit", ""]);
    assert_eq!(scene.answers(), ["hit at A0, B0", "hit, the shapes touch"]);
}

#[test]
fn boxes_apart() {
    let scene = Case::of(&RISING, &[(20, 10), (30, 0)]);
    let expected = [
        "- The edges' boxes do not overlap | (-1,-1)-(11,11) (19,-1)-(31,11)",
        "The edges are too far apart to get a dot.",
    ];
    assert_eq!(scene.checklist([0, 0]), expected);
    assert_eq!(scene.headline(), ["Classic and exact agree: no hit", ""]);
    assert_eq!(scene.answers(), ["no hit", "no hit, the shapes are apart"]);
}

#[test]
fn off_either_edge() {
    // This part of y = 10 - x ends before it reaches 5,5.
    let short = [(7, 3), (10, 0)];
    let expected = [
        "- The dot is off edge A | x not in 7..10, y not in 0..3",
        "This pair is no hit, so the routine goes on.",
    ];
    assert_eq!(Case::of(&short, &RISING).ending([0, 0], 2), expected);
    let expected = [
        "+ The dot is on edge A | x in 0..10, y in 0..10",
        "- The dot is off edge B | x not in 7..10, y not in 0..3",
        "This pair is no hit, so the routine goes on.",
    ];
    assert_eq!(Case::of(&RISING, &short).ending([0, 0], 3), expected);
}

#[test]
fn the_intercept_check_rejects_a_true_crossing() {
    // A0 runs from 650,405 with slope 73/52, so b is 405 - 912.5.
    let scene = Case::built_in(598, 405);
    let findings = scene.findings();
    assert_eq!(findings.most_telling_pair(), [0, 2]);
    let expected = [
        "- The intercept b and y - mx round differently | A: -507.5 rounds to -508, but \
         -507.49999 rounds to -507 | B: 1212.57 and 1212.57 round to 1213",
        "Wrongly rejected: the edges do meet.",
    ];
    assert_eq!(scene.ending([0, 2], 2), expected);
    let reason = format!("A0 and B2 meet, but rounding lost the crossing. This miss {DOUBT}");
    assert_eq!(scene.headline(), ["Classic misses a hit", &reason]);
    let is_triangle = |look: Look| look.marker == Some(Marker::Triangle);
    let dots = findings.list.iter().filter(|finding| finding.dot.is_some());
    let rejected = dots.filter(|finding| is_triangle(finding.outcome.look(Method::Classic)));
    assert_eq!(rejected.map(|finding| finding.pair).collect::<Vec<_>>(), [[0, 2], [4, 3]]);
}

#[test]
fn parallel_edges_stop_vb() {
    let scene = Case::of(&RISING, &[(0, 1), (10, 11)]);
    let expected = [
        "- The slopes are equal | A: y = 1 x + 0 | B: y = 1 x + 1",
        "- VB6 stops here: division by zero",
        "The port does not stop. With equal slopes there is no dot.",
    ];
    assert_eq!(scene.ending([0, 0], 3), expected);
    let reason = "A0 and B0 are parallel, so the routine divides by zero. That is VB6's error 11.";
    assert_eq!(scene.headline(), ["VB6 would stop: division by zero", reason]);
    assert_eq!(scene.answers()[0], "no hit, if it could go on");

    let detail = "A0 and B0 lie on one line, so the routine divides 0 by 0. That is VB6's error 6. \
                  A0 and B0 meet, but equal slopes give no point to test.";
    assert_eq!(
        Case::of(&RISING, &[(5, 5), (15, 15)]).headline(),
        ["VB6 would stop: overflow", detail]
    );
}

#[test]
fn overflows_stop_vb() {
    // The nudged edge has slope -60, so b is 60 times 601.
    let steep = Case::of(&[(600, 0), (600, 60)], &[(590, 30), (610, 30)]);
    let expected = [
        "- y - mx does not fit an Integer | 36060 is outside -32768 to 32767",
        "- VB6 stops here: overflow",
        "The port does not stop. This is a hit, so the routine ends here.",
    ];
    assert_eq!(steep.ending([0, 0], 3), expected);

    let expected = [
        "- VB6 stops here: overflow",
        "The port does not stop. The edges are too far apart to get a dot.",
    ];
    assert_eq!(Case::built_in(40_000, 0).checklist([0, 0]), expected);
}

#[test]
fn every_other_kind_of_disagreement() {
    let misses =
        |scene: Case, reason: &str| assert_eq!(scene.headline(), ["Classic misses a hit", reason]);
    let invents =
        |scene: Case, reason: &str| assert_eq!(scene.headline(), ["Classic invents a hit", reason]);
    let large = [(-90, -50), (95, -40), (3, 99)];
    misses(
        Case::of(&large, &RISING),
        "One shape is inside the other. Classic looks only for edges that cross.",
    );
    let mut two_rings = Case::of(&RISING, &FALLING);
    two_rings.0[0] = Outline::from_rings([[(50, 50), (60, 70)], RISING]).unwrap();
    misses(
        two_rings,
        "The shapes meet on a hole or a second part, and classic reads only the first.",
    );

    // The nudge turns this triangle's first edge from x = 10 into the line from 11,0 to 10,20.
    invents(
        Case::of(&[(10, 0), (10, 20), (0, 11)], &[(11, 0), (20, -3), (20, 4)]),
        "A0 and B0 do not meet, but nudging a vertical edge one pixel right closed the gap.",
    );
    misses(
        Case::of(&[(4, 6), (4, 0)], &[(0, 4), (4, 4)]),
        "A0 and B0 meet, but nudging a vertical edge one pixel right parted them.",
    );
    // Here the nudged edge still crosses B, at x = 4.67, so the nudge is not to blame.
    misses(
        Case::of(&[(4, 6), (4, 0)], &[(9, 4), (4, 4)]),
        &format!("A0 and B0 meet, but rounding lost the crossing. This miss {DOUBT}"),
    );
    // These share their first point.
    misses(
        Case::of(&[(6, 9), (10, 4)], &[(6, 9), (11, 3)]),
        &format!("A0 and B0 meet, but rounding lost the crossing. This miss {DOUBT}"),
    );
    // B starts under a thousandth of a pixel from A.
    invents(
        Case::of(&[(0, 0), (8000, 7999)], &[(7999, 7998), (7997, 7993)]),
        &format!("A0 and B0 do not meet, but rounding put their dot on both. This hit {DOUBT}"),
    );
}

#[test]
fn each_command_in_the_docs_shows_the_fault_that_it_names() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = std::fs::read_to_string(root.join("docs/fidelity.md")).unwrap();
    let rows: Vec<Vec<&str>> = page
        .lines()
        .filter(|line| line.contains("| `--"))
        .map(|line| line.split(" | ").collect())
        .collect();
    let causes = [
        "inside",
        "nudging",
        "rounding",
        "parallel",
        "one line",
        "an intercept too large",
        "a coordinate too large",
    ];
    assert_eq!(rows.len(), causes.len());
    for (row, cause) in rows.iter().zip(causes) {
        let mut scene = Case::built_in(50, 50);
        let words: Vec<&str> = row[3].trim_matches(['`', ' ', '|']).split(' ').collect();
        for flag in words.chunks(2) {
            let side = usize::from(flag[0].ends_with('2'));
            if flag[0].starts_with("--outline") {
                scene.0[side] = Outline::load(root.join(flag[1])).unwrap();
            } else {
                scene.1[side] = position(flag[1]).unwrap();
            }
        }
        let [title, detail] = scene.headline();
        assert!(row[2] == title && detail.contains(cause), "{row:?}: {title}. {detail}");
    }
}

#[test]
fn the_exact_queries() {
    let square = [(0, 0), (10, 0), (10, 10), (0, 10)];
    let mut scene = Case::of(&square, &square);
    let words = |scene: &Case, motion: (i32, i32)| -> Vec<String> {
        let aims =
            Aims { motion: Some(motion.into()), ray: Some([(5, -10), (5, 30)].map(Point::from)) };
        Queries::new(scene.bodies(), aims).words().into_iter().map(|line| line.text).collect()
    };
    scene.1[0] = Point::new(-14, 0);
    let expected = [
        "distance: 4.000 pixels.",
        "sweep by 8,2: blocked at t = 0.500, with normal -1.00, 0.00. A stops at -10,1.",
        "slide by the same: A ends at -10,2.",
        "cast_ray from 5,-10 to 5,30: it meets B at t = 0.250, at 5.00, 0.00, with normal \
         0.00, -1.00.",
    ];
    assert_eq!(words(&scene, (8, 2))[..4], expected);
    assert_eq!(words(&scene, (0, 9))[1], "sweep by 0,9: all of it is free.");
    scene.1[0] = Point::new(-7, 1);
    let expected =
        ["push_out: moving A by -3,0 ends the overlap.", "sweep by 8,2: A starts in overlap."];
    assert_eq!(words(&scene, (8, 2))[..2], expected);
}

/// Small outlines on a small grid give every kind of fault, and far positions give long numbers.
#[test]
fn the_side_bar_has_room_for_all_its_text() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut surface: Surface = Surface::new(SCREEN).unwrap();
    for _ in 0..3_000 {
        let (reach, far) = (random.choice([3, 9, 90]).unwrap(), random.choice([0, 600, 31_000]));
        let mut point = || Point::new(random.i32(0..reach), random.i32(0..reach));
        let ships = [(); 2].map(|()| {
            let outline = Outline::new([(); 4].map(|()| point())).unwrap();
            let sprite = Sprite::from_surface(Surface::new(Size::new(1, 1)).unwrap(), Color::BLACK);
            Ship::new(sprite, outline, true, point() + Point::new(far.unwrap(), 400))
        });
        let aims = Aims { motion: Some(point()), ray: None };
        for method in [Method::Classic, Method::Exact] {
            let choices = Choices { aims, ..Choices::default() };
            let report = Inspector::new(&ships, method, choices, Medium::Window).report(&ships);
            let bottom = draw_report(&mut surface, &report);
            assert!(bottom <= GRID_PANEL.top, "{bottom}: {}", report[0].heading.text);
        }
    }
}
