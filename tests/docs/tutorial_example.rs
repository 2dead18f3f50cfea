//! examples/tutorial against the product's frames and the recorded runs of the original routine.

#[allow(dead_code, reason = "its main and its window are for tests/cli/window.rs")]
#[path = "../../examples/tutorial/main.rs"]
mod tutorial;

use crate::common::program::*;
use crate::common::*;
use retroblit::{Color, Point};
use tutorial::collision;
use tutorial::direct_draw::{self, Screen};

fn plain(Point { x, y }: Point) -> direct_draw::Point {
    direct_draw::Point { x, y }
}

/// Around ship 2, over every edge and corner of the screen, under the text, and out of sight.
fn positions() -> Vec<Point> {
    let mut random = fastrand::Rng::with_seed(1998);
    let mut positions = vec![point(50, 50), point(530, 380), point(598, 405), point(600, 400)];
    for _ in 0..270 {
        positions.push(point(random.i32(490..720), random.i32(290..505)));
    }
    for x in [-104, -52, 0, 696, 747, 800] {
        positions.extend([-100, -50, 0, 500, 549, 600].map(|y| point(x, y)));
    }
    positions
}

#[test]
fn its_frames_are_the_products() {
    let folder = Folder::new();
    let mut ship1 = tutorial::load_ship(&repo("assets"), 1, plain(Point::ZERO)).unwrap();
    let ship2 = tutorial::load_ship(&repo("assets"), 2, plain(point(600, 400))).unwrap();
    let mut screen = Screen::new(800, 600);
    let mut hits = 0;
    for at in positions() {
        ship1.position = plain(at);
        tutorial::frame(&mut screen, &ship1, &ship2);
        let actual: Vec<Color> = screen.widened().into_iter().map(Color::hex).collect();
        let product = folder.frame(&format!("--at1 {at}"));
        assert!(product.pixels().map(|(color, _)| color).eq(actual.iter().copied()), "at {at}");
        hits += usize::from(actual.contains(&Color::BLUE));
    }
    assert!((100..210).contains(&hits), "{hits} hits is no fair mix of hits and misses");
}

#[test]
fn its_dots_are_the_recorded_ones() {
    let folder = Folder::new();
    let recorded = vectors("basic_cases.json");
    let cases = recorded["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 346);
    for case in cases {
        let [a, b] = ["a", "b"].map(|side| {
            let points = &recorded["polygons"][case[side].as_str().unwrap()];
            folder.write("outline.txt", json_outline(points).to_text());
            collision::load(&folder.path("outline.txt")).unwrap()
        });
        let [at_a, at_b] = ["a_pos", "b_pos"].map(|key| plain(json_point(&case[key])));
        let answer = collision::check(at_a, &a, at_b, &b);
        let green = answer.green_dots.iter().map(|dot| ("green".to_owned(), dot.x, dot.y));
        let blue = answer.hit.map(|dot| ("blue".to_owned(), dot.x, dot.y));
        let actual: Vec<_> = green.chain(blue).collect();

        let expected: Vec<(String, f64, f64)> =
            serde_json::from_value(case["dots"].clone()).unwrap();
        if case["error"].is_null() {
            assert_eq!(actual, expected, "{case}");
        } else {
            // The original stopped there, and the port goes on.
            assert!(actual.starts_with(&expected), "{case}");
        }
    }
}

/// What becomes of ship 1 when one of its two files holds `bytes`, or is missing.
fn load_with(name: &str, bytes: Option<&[u8]>) -> Result<tutorial::Ship, String> {
    let folder = Folder::new();
    folder.write("circlecol1.bmp", folder.read("ship1.bmp"));
    folder.write("irregularcol1.txt", folder.read("ship1.txt"));
    match bytes {
        Some(bytes) => folder.write(name, bytes),
        None => std::fs::remove_file(folder.path(name)).unwrap(),
    }
    let ship = tutorial::load_ship(&folder.path(""), 1, plain(point(560, 380)));
    ship.map_err(|error| format!("{error:#}"))
}

#[test]
fn it_reads_an_outline_that_remembers_its_key() {
    let traced = Folder::new().succeed("trace ship1.bmp --key corner --max-points 7").stdout;
    assert!(traced.contains("corner"));
    assert_eq!(load_with("irregularcol1.txt", Some(traced.as_bytes())).unwrap().outline.len(), 7);
}

#[test]
fn a_missing_or_bad_file_is_an_error_that_names_it() {
    let bmp = std::fs::read(repo("assets/circlecol1.bmp")).unwrap();
    let png = std::fs::read(repo("tests/vectors/interlaced.png")).unwrap();
    let cases: [(&str, Option<&[u8]>, &str); 11] = [
        ("circlecol1.bmp", None, "is there"),
        ("circlecol1.bmp", Some(b""), "24-bit BMP"),
        ("circlecol1.bmp", Some(&bmp[..9000]), "cut off"),
        ("circlecol1.bmp", Some(&png), "24-bit BMP"),
        ("irregularcol1.txt", None, "is there"),
        ("irregularcol1.txt", Some(b""), "empty"),
        ("irregularcol1.txt", Some(b"-1\n"), "promises 0 points"),
        ("irregularcol1.txt", Some(b"2\n0\n0\n5\n5\n9\n"), "promises 3 points"),
        ("irregularcol1.txt", Some(b"\xEF\xBB\xBF0\r\n\r1,2\n"), "line 3"),
        ("irregularcol1.txt", Some(b"0\n40000\nNaN\n"), "line 2"),
        ("irregularcol1.txt", Some(b"\xFF\xFE0\0"), "UTF-8"),
    ];
    for (name, bytes, cause) in cases {
        let message = load_with(name, bytes).err().expect(cause);
        assert!(message.contains(name) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_damaged_bmp_header_gives_a_whole_picture_or_an_error() {
    let clean = std::fs::read(repo("assets/circlecol1.bmp")).unwrap();
    for at in 0..54 {
        for byte in [0, 1, 8, 0x7F, 0xFF] {
            let mut bytes = clean.clone();
            bytes[at] = byte;
            match load_with("circlecol1.bmp", Some(&bytes)) {
                Ok(ship) => assert!(ship.picture.width * ship.picture.height <= 104 * 100),
                Err(message) => assert!(message.contains("24-bit BMP"), "{message}"),
            }
        }
    }
}

#[test]
fn the_tutorials_names_land_on_the_right_lines() {
    let landings = [
        ("main.rs", "ddInit", "Screen::new"),
        ("main.rs", "DoEvents", "screen.present"),
        ("main.rs", "Main_Loop", "while window.is_open()"),
        ("collision.rs", "LoadColData", "fn load"),
        ("collision.rs", "CheckIrregularCollision", "fn check"),
        ("collision.rs", "IntersectX", "(b2 - b1) / (m1 - m2)"),
        ("collision.rs", "TempResult1", "y - m1 * x"),
        ("direct_draw.rs", "DDCreateSurface", "fn load"),
        ("direct_draw.rs", "DDColorFill", "fn fill"),
        ("direct_draw.rs", "DDBltFast", "fn blit"),
        ("direct_draw.rs", "DDDrawCircle", "fn circle"),
        ("direct_draw.rs", "DrawText", "fn text"),
        ("direct_draw.rs", "DDFlip", "fn flip"),
    ];
    for (file, name, code) in landings {
        let source = std::fs::read_to_string(repo("examples/tutorial").join(file)).unwrap();
        let mut from_name = source.lines().skip_while(|line| !line.contains(name));
        let first_code = from_name.find(|line| !line.trim_start().starts_with("//"));
        assert!(first_code.is_some_and(|line| line.contains(code)), "{name}: {first_code:?}");
    }
}
