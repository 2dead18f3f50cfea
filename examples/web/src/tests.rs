//! The address gives back the scene, after any sequence of actions. These need no browser.

use fastrand::Rng;
use retroblit::tools::ships::built_in::SPRITES;
use retroblit::{Outline, Point};

use crate::Page;

const KEYS: [&str; 19] = [
    "i", "m", "n", "p", "d", "h", "w", "q", "b", "f", "t", "pageup", "pageup", "pagedown", "left",
    "right", "up", "down", "escape",
];

fn opened(address: &str) -> Page {
    let mut page = Page::new().unwrap();
    page.resize(420, 310);
    page.open(address).unwrap();
    page
}

fn settle(page: &mut Page) {
    for _ in 0..6 {
        page.step();
    }
}

fn press(page: &mut Page, key: &str) {
    page.key(key, true);
    page.key(key, false);
    settle(page);
}

fn give(page: &mut Page, side: usize, name: &str, bytes: impl Into<Vec<u8>>) {
    page.add_file(name.into(), bytes.into());
    page.load(side).unwrap();
}

fn outline_file(random: &mut Rng) -> String {
    let mut ring = || -> Vec<Point> {
        (0..random.usize(1..9))
            .map(|_| Point::new(random.i32(-9..120), random.i32(-9..120)))
            .collect()
    };
    let rings = [ring(), ring()];
    Outline::from_rings(rings[..random.usize(1..=2)].to_vec()).unwrap().to_text()
}

/// Does one thing that a user might, apart from choosing a picture.
fn act(page: &mut Page, random: &mut Rng) {
    let (x, y) = (random.i32(0..420), random.i32(0..310));
    match random.u32(0..20) {
        0..=10 => {
            page.key("shift", random.u32(0..4) == 0);
            press(page, KEYS[random.usize(..KEYS.len())]);
            page.key("shift", false);
        }
        11..=15 => {
            let button = random.usize(0..5).saturating_sub(2);
            let reach = if random.bool() { 0 } else { 90 };
            page.point(x, y);
            page.button(button, true);
            page.point(x + random.i32(-reach..=reach), y + random.i32(-reach..=reach));
            page.button(button, false);
        }
        16 => {
            page.point(x, y);
            page.wheel(random.i32(-6..=6));
        }
        17 => give(page, random.usize(0..2), "own.txt", outline_file(random)),
        18 => page.reset(random.usize(0..2)).unwrap(),
        _ => {
            let key = ["none", "corner", "00FF00"][random.usize(0..3)];
            page.set_transparency(0, Some(key.into()), None).unwrap();
        }
    }
    settle(page);
    page.point_away();
    settle(page);
}

/// The address, the pixels, the findings and the grid.
fn appearance(page: &mut Page) -> (String, Vec<u8>, String) {
    let (_, pixels) = page.session.running.draw().unwrap();
    let mut findings = crate::json::view(&page.session)["findings"].take();
    // A notice answers a key, and is no part of the scene.
    findings.as_object_mut().map(|findings| findings.remove("notice"));
    (page.address(), pixels, findings.to_string())
}

#[test]
fn the_address_opens_the_same_scene_which_then_behaves_the_same() {
    let mut addresses = String::new();
    for seed in 0..120 {
        let mut random = Rng::with_seed(seed);
        let mut page =
            opened(["at1=515,380&inspect", "at1=470,430&inspect&depth=32"][seed as usize % 2]);
        for _ in 0..random.u32(1..25) {
            act(&mut page, &mut random);
        }
        addresses += &page.address();
        let mut copy = opened(&page.address());
        for step in 0..6 {
            let is_same = appearance(&mut page) == appearance(&mut copy);
            assert!(is_same, "seed {seed}, step {step}: {} and {}", page.address(), copy.address());
            act(&mut copy, &mut random.clone());
            act(&mut page, &mut random);
        }
    }
    for setting in
        ["at2", "method", "view", "move", "ray", "no-side-bar", "pair", "key", "outline2"]
    {
        assert!(addresses.contains(setting), "no action led to {setting}");
    }
}

#[test]
fn a_picture_stays_behind_and_its_outline_travels() {
    for seed in 0..30 {
        let mut random = Rng::with_seed(seed);
        let mut page = opened("at1=540,390&inspect");
        give(&mut page, seed as usize % 2, "own.bmp", SPRITES[1].1);
        for _ in 0..8 {
            act(&mut page, &mut random);
        }
        let copy = opened(&page.address());
        assert_eq!(copy.session.running.demo.scene(), page.session.running.demo.scene());
        assert_eq!(copy.address(), page.address());
        for side in 0..2 {
            assert_eq!(
                copy.session.running.demo.ships[side].outline,
                page.session.running.demo.ships[side].outline
            );
        }
    }
}

#[test]
fn a_ship_without_its_picture_is_its_filled_outline() {
    let mut page =
        opened("at1=100,100&size1=30x30&outline1=0,0,30,0,30,30,0,30;5,5,25,5,25,25,5,25");
    let (_, pixels) = page.session.running.draw().unwrap();
    let is_lit = |x: usize, y: usize| pixels[4 * (800 * y + x)..][..3] != [0; 3];
    let lit = (90..140).flat_map(|y| (90..140).filter(move |&x| is_lit(x, y))).count();
    assert_eq!(lit, 30 * 30 - 20 * 20);
}

#[test]
fn the_address_holds_only_what_the_user_chose() {
    let mut page = opened("at1=490,380");
    press(&mut page, "i");
    for _ in 0..9 {
        press(&mut page, "right");
    }
    assert_eq!(page.address(), "at1=517,380&inspect");
    press(&mut page, "b");
    press(&mut page, "f");
    assert_eq!(page.address(), "at1=517,380&no-side-bar&inspect");
}

#[test]
fn the_largest_outlines_fit_in_an_address_and_larger_ones_are_left_out() {
    let zigzag = |count: i32| {
        Outline::new((0..count).map(|n| (-32_000 + n, -32_000 + n % 2 * 9))).unwrap().to_text()
    };
    let mut page = opened("inspect");
    for side in 0..2 {
        give(&mut page, side, "far.txt", zigzag(1_000));
    }
    assert_eq!(opened(&page.address()).session.running.demo.ships[1].outline.point_count(), 1_000);

    give(&mut page, 0, "far.txt", zigzag(1_001));
    page.choose_pair(1_000, 0);
    assert!(!page.session.fits_in_link(0));
    assert_eq!(opened(&page.address()).session.running.demo.ships[0].outline.point_count(), 5);
}

#[test]
fn a_new_address_keeps_the_users_files_unless_it_has_another_outline() {
    let mut page = opened("");
    give(&mut page, 0, "own.bmp", SPRITES[1].1);
    for address in [page.address() + "&inspect", "at1=9,9".into()] {
        page.open(&address).unwrap();
        assert!(page.session.setup.sources[0].has_files());
    }
    page.open("outline1=0,0,9,0,0,9").unwrap();
    assert_eq!(page.address(), "outline1=0,0,9,0,0,9");
    page.open("").unwrap();
    assert_eq!(page.address(), "");
}

#[test]
fn an_address_that_a_release_wrote_still_opens() {
    let released = "at1=470,430&at2=600,400&method=exact&max-points=8&view=600.5,450,2&move=90,-5\
                    &ray=720,380,600,480&inspect&pair=1,2&key=FF00FF&alpha=none&depth=32";
    let address = opened(released).address();
    let mut lost: Vec<_> = released.split('&').collect();
    lost.retain(|setting| !address.split('&').any(|kept| kept == *setting));
    assert_eq!(lost, ["at2=600,400"], "only a default is left out");
}
