//! The address gives back the scene, after any sequence of actions. These need no browser.

use fastrand::Rng;
use retroblit::tools::SCREEN;
use retroblit::tools::ships::built_in::SPRITES;
use retroblit::{Color, Outline, Picture, Point, Rect, Size, Surface};

use crate::Page;

const KEYS: [&str; 19] = [
    "i", "m", "n", "p", "d", "h", "w", "q", "b", "f", "t", "pageup", "pageup", "pagedown", "left",
    "right", "up", "down", "escape",
];

fn opened(address: &str) -> Page {
    let mut page = Page::new().unwrap();
    page.resize(420, 310);
    page.open(address, 0).unwrap();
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
        if !page.address().contains("inspect") {
            // What a closed inspector remembers is no part of the address.
            page = opened(&page.address());
        }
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

fn counts(page: &Page) -> [usize; 2] {
    page.session.running.demo.ships.each_ref().map(|ship| ship.outline.point_count())
}

fn findings(page: &Page) -> String {
    crate::json::view(&page.session)["findings"].to_string()
}

#[test]
fn a_link_shows_its_own_scene_and_going_back_restores_the_users_files() {
    let mut page = opened("");
    give(&mut page, 0, "own.bmp", SPRITES[1].1);
    let own = page.address();
    page.keep(1);
    page.open("at1=598,405&inspect", 2).unwrap();
    assert!(appearance(&mut page) == appearance(&mut opened("at1=598,405&inspect")));
    page.open(&own, 1).unwrap();
    assert!(page.ships().contains("own.bmp"));
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    let mut page = opened("at1=9,9");
    give(&mut page, 1, "five.csv", "0,0\n90,9\n80,70\n30,80\n5,50");
    let whole = page.address();
    for length in 1..whole.len() {
        assert!(page.open(&whole[..length], 0).is_err(), "{}", &whole[..length]);
    }
    assert_eq!(counts(&opened(&whole)), [5, 5]);
    assert_eq!(counts(&opened("outline2=0,0,70,5,9,60")), [5, 3]);
}

#[test]
fn a_ships_settings_are_its_own_and_reset_forgets_them() {
    let mut page = opened("inspect");
    page.set_transparency(1, Some("none".into()), None).unwrap();
    assert_eq!(page.address(), "inspect&key2=none");
    page.reset(1).unwrap();
    for (side, (_, bytes)) in SPRITES.into_iter().enumerate() {
        give(&mut page, side, "own.bmp", bytes);
    }
    let usual = counts(&page);
    for _ in 0..12 {
        let before = counts(&page);
        press(&mut page, "t");
        assert!(counts(&page)[0] <= before[0] && counts(&page)[1] <= before[1]);
    }
    assert_eq!(counts(&page), [3, 3]);
    page.reset(0).unwrap();
    give(&mut page, 0, "own.bmp", SPRITES[0].1);
    assert_eq!(counts(&page), [usual[0], 3]);
}

#[test]
fn each_ship_is_whole_and_in_view() {
    let mut page = opened("at1=700,0&size1=16x16&outline1=0,0,16,0,0,16");
    give(&mut page, 0, "large.txt", "0,0\n200,0\n0,160");
    assert!(page.address().contains("at1=600,0&size1=200x160"));
    page.reset(0).unwrap();
    assert_eq!(page.address(), "");

    let mut art: Surface = Surface::new(Size::new(2000, 1500)).unwrap();
    for radius in [100, 700] {
        art.fill_circle(Point::new(1000, 750), radius, Color::RED);
        let path = std::env::temp_dir().join(format!("retroblit-{}.png", std::process::id()));
        Picture::from(&art).save(&path).unwrap();
        give(&mut page, 0, "vast.png", std::fs::read(&path).unwrap());
        std::fs::remove_file(path).unwrap();
        let shown = page.session.running.demo.ships[0].body().bounds();
        let is_whole =
            Rect::from(SCREEN).contains_rect(shown) || page.address().contains("inspect");
        assert!(is_whole && shown.intersection(SCREEN.into()).width() >= 200, "radius {radius}");
    }
}

#[test]
fn an_atlas_is_named_as_one() {
    let mut page = opened("");
    page.add_file("sheet.png".into(), SPRITES[0].1.into());
    page.add_file("sheet.xml".into(), b"<TextureAtlas imagePath='sheet.png'/>".into());
    assert!(page.load(0).unwrap_err().contains("sheet.xml is an atlas"));
}

#[test]
fn the_findings_explain_a_ray_from_inside_and_an_unread_ring() {
    let inside = opened("at1=450,380&method=exact&ray=656,440,620,380");
    assert!(findings(&inside).contains("it starts inside B"));
    let rings = opened("inspect&outline1=0,0,30,0,30,30,0,30;5,5,25,5,25,25,5,25");
    assert!(findings(&rings).contains("Classic reads only its first ring"));
}

#[test]
fn the_view_goes_to_the_next_dot_and_survives_closing_the_inspector() {
    let mut page = opened("at1=503,380&view=0,0,24");
    press(&mut page, "d");
    let address = page.address();
    let camera = address.split_once("view=").unwrap().1.split(',').next().unwrap();
    assert!((550.0..700.0).contains(&camera.parse::<f64>().unwrap()), "{address}");
    press(&mut page, "i");
    press(&mut page, "i");
    assert_eq!(page.address(), address);
}

#[test]
fn the_nearer_of_two_handles_moves() {
    // At this zoom the ray's ends are 8 pixels apart, and its end is in the middle of the canvas.
    let mut page = opened("method=exact&view=300,300,1&move=0,0&ray=292,300,300,300");
    page.point(210, 155);
    page.button(0, true);
    page.point(210, 175);
    page.button(0, false);
    settle(&mut page);
    assert!(page.address().contains("ray=292,300,300,320"), "{}", page.address());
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

#[test]
fn the_order_of_the_files_does_not_matter_and_a_new_picture_starts_afresh() {
    let key = |page: &Page| {
        let ships: serde_json::Value = serde_json::from_str(&page.ships()).unwrap();
        ships[0]["transparency"]["key"].as_str().map(String::from)
    };
    let outline = "0,0\n9,0\n0,9\n# retroblit: {\"key\":\"none\",\"picture\":\"b.bmp\"}";
    let mut page = opened("");
    give(&mut page, 0, "b.txt", outline);
    give(&mut page, 0, "renamed.bmp", SPRITES[0].1);
    assert_eq!(key(&page).as_deref(), Some("none"));
    give(&mut page, 0, "other.bmp", SPRITES[0].1);
    assert_eq!(key(&page), None);
    give(&mut page, 0, "b.bmp", SPRITES[0].1);
    assert_eq!(key(&page).as_deref(), Some("none"));

    let [mut fresh, mut used] = ["", "max-points=16&key1=none"].map(opened);
    give(&mut fresh, 0, "own.bmp", SPRITES[0].1);
    give(&mut used, 0, "own.bmp", SPRITES[0].1);
    assert_eq!((key(&used), used.address()), (None, fresh.address()));
}

#[test]
fn the_enlargement_says_what_it_shows() {
    for (address, words) in [
        // The foot of the perpendicular from 154,123 to the edge from 600,437 to 622,400.
        ("", "the point of ship 2 that is nearest to ship 1, at 621,401"),
        ("at1=506,477", "a green dot, where the lines of two edges meet"),
        ("at1=530,380", "a blue dot, where two edges cross, at 610,420"),
        ("at1=605,390&outline1=40,40,50,40,45,50&method=exact", "one ship is inside the other"),
        ("at2=2000,50", "the screen's edge"),
    ] {
        assert!(opened(address).view().contains(words), "{}", opened(address).view());
    }
}
