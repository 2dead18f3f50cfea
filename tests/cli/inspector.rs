//! The inspector, driven by scripts. Its screenshot key prints the selection, which tests read.

use crate::common::program::*;
use crate::common::*;
use retroblit::{Color, ColorKey, Outline, Picture, Rect, Size, Sprite, Surface, Xrgb8888};

const HIT: &str = "--inspect --at1 530,380";
/// The colour of the ray and its handles.
const VIOLET: Color = Color::hex(0xB898FF);

/// The flags that the screenshot key prints after a script.
fn scene_after(folder: &Folder, arguments: &str, script: &str) -> String {
    folder.write("script", format!("{script};press s").replace(';', "\n"));
    folder
        .succeed(&format!("{arguments} --script script --screenshot frame.bmp"))
        .stdout
        .trim()
        .to_owned()
}

/// The pair that the user has chosen, or "automatic".
fn pair_after(arguments: &str, script: &str) -> String {
    let scene = scene_after(&Folder::new(), arguments, script);
    scene.split_once("--pair ").map_or("automatic", |(_, pair)| pair).to_owned()
}

/// A toothed wheel, which has as many edges as a traced sprite.
fn wheel(points: i32) -> Outline {
    let corner = |n: i32| {
        let (angle, radius) = (
            f64::from(n) / f64::from(points) * std::f64::consts::TAU,
            f64::from(44 + n / 3 % 2 * 6),
        );
        point(
            54 + (radius * angle.cos()).round() as i32,
            50 + (radius * angle.sin()).round() as i32,
        )
    };
    Outline::new((0..points).map(corner)).unwrap()
}

/// Also holds the ships at 16 pixels a side, as `tiny1.png` and `tiny2.png`, and both in
/// `sheet.png`.
fn with_tiny_ships() -> Folder {
    let folder = Folder::new();
    let mut sheet = Surface::<Xrgb8888>::new(Size::new(32, 16)).unwrap();
    for n in [1, 2] {
        let ship = Sprite::load(folder.path(&format!("ship{n}.bmp")), ColorKey::default()).unwrap();
        let cell = Rect::new(16 * n - 16, 0, 16 * n, 16);
        sheet.draw_stretched(&ship, cell);
        Picture::from(&sheet).frame(cell).save(folder.path(&format!("tiny{n}.png"))).unwrap();
    }
    Picture::from(&sheet).save(folder.path("sheet.png")).unwrap();
    folder
}

#[test]
fn golden_frames() {
    let folder = Folder::new();
    folder.write("box.txt", boxed(0, 0, 104, 100).to_text());
    folder.write("small.txt", boxed(40, 40, 60, 60).to_text());
    folder.write("wheel.txt", wheel(300).to_text());
    assert_golden("inspect-start", &folder.frame("--inspect"));
    assert_golden("inspect-hit", &folder.frame(HIT));
    assert_golden("inspect-miss", &folder.frame("--inspect --at1 503,380"));
    assert_golden("inspect-rejected", &folder.frame("--inspect --at1 598,405"));
    assert_golden("inspect-pixels", &folder.play(HIT, "type ++++++; press b"));
    assert_golden(
        "inspect-fault",
        &folder.frame("--inspect --outline1 box.txt --outline2 box.txt --at1 540,401"),
    );
    assert_golden("inspect-push", &folder.frame(&format!("{HIT} --method exact")));
    let tiny = "--inspect --sprite1 tiny1.png --sprite2 tiny2.png --at1 590,394 --max-points 6";
    assert_golden("inspect-tiny", &with_tiny_ships().frame(tiny));
    folder.write("triangle.txt", include_str!("../../docs/faults/small.txt"));
    assert_golden(
        "inspect-inside",
        &folder.frame("--inspect --outline1 triangle.txt --at1 605,390"),
    );
    assert_golden(
        "inspect-keys",
        &folder.play("--inspect --outline1 box.txt --outline2 small.txt --at1 590,390", "press f1"),
    );
    assert_golden(
        "inspect-exact",
        &folder.play("--inspect --at1 470,430", "press q; drag 346,238 330,200"),
    );
    assert_golden(
        "inspect-many",
        &folder.play(
            "--inspect --outline1 wheel.txt --outline2 wheel.txt --at1 525,360",
            "move 260,320",
        ),
    );
}

#[test]
fn closing_it_gives_back_the_originals_frame() {
    let folder = Folder::new();
    assert_eq!(
        folder.play(HIT, "press n 3; move 5,5; press f1; press escape; press i"),
        folder.frame("--at1 530,380")
    );
}

#[test]
fn escape_closes_it_before_it_quits() {
    assert_eq!(
        scene_after(&Folder::new(), HIT, "press escape"),
        "retroblit demo --at1 530,380 --at2 600,400"
    );
    assert_eq!(scene_after(&Folder::new(), HIT, "press escape 2"), "");
}

#[test]
fn stepping_follows_the_routines_order_and_wraps() {
    assert_eq!(pair_after(HIT, "wait 1"), "automatic");
    assert_eq!(pair_after(HIT, "press n; press p"), "0,4");
    assert_eq!(pair_after(HIT, "press n 2"), "1,1");
    assert_eq!(pair_after(HIT, "press p 5"), "4,4");
    assert_eq!(pair_after(HIT, "press d"), "0,0");
    assert_eq!(pair_after(HIT, "press n 7; press shift+d 2"), "0,3");
    assert_eq!(pair_after(HIT, "press p; press h"), "automatic");
}

#[test]
fn a_click_selects_a_dot_or_a_cell() {
    // At this framing the point 621,439 is at 250,300, and a pixel is two wide.
    assert_eq!(pair_after(HIT, "click 410,516"), "0,3");
    assert_eq!(pair_after(HIT, "click 585,562"), "3,2");
    assert_eq!(pair_after(HIT, "click 100,560"), "automatic");
}

#[test]
fn a_press_that_moves_is_a_drag_even_on_a_dot() {
    let after = |script| scene_after(&Folder::new(), "--at1 530,380 --view 621,439,2", script);
    assert!(
        after("drag 150,320 50,300 5; drag 350,300 330,340; move 9,9")
            .contains("--at1 480,370 --at2 590,420")
    );
    // The first dot, 596,400, is on ship 1's edge.
    assert!(after("drag 198,222 178,222").contains("--at1 520,380"));
    let clicked = after("drag 198,222 199,222");
    assert!(clicked.contains("--at1 530,380") && clicked.ends_with("--pair 0,0"), "{clicked}");
}

#[test]
fn the_scene_zooms_about_the_mouse_pans_and_is_framed_again() {
    let view = |script| {
        let scene = scene_after(&Folder::new(), HIT, script);
        scene.split(' ').skip_while(|&word| word != "--view").nth(1).map(str::to_owned)
    };
    // The mouse is on 671,439, which at zoom 4 is 25 from the middle.
    assert_eq!(view("move 350,300; wheel 2").as_deref(), Some("646,439,4"));
    assert_eq!(view("drag 30,100 70,80").as_deref(), Some("601,449,2"));
    assert_eq!(view("drag 150,320 190,300 2 right").as_deref(), Some("601,449,2"));
    assert_eq!(view("wheel 5; drag 30,100 70,80; press f"), None);
}

#[test]
fn the_side_bar_holds_still_as_the_ships_meet() {
    let folder = Folder::new();
    let borders = |script: &str| -> Vec<_> {
        let rims = pixels_of(&folder.play("--inspect --depth 32", script), Color::hex(0x485468));
        rims.into_iter().filter(|at| at.x >= 500).collect()
    };
    assert!(borders("wait 1").len() > 2_000);
    for script in ["hold right+down 60", "hold right+down 115; hold right 50", "press m"] {
        assert_eq!(borders(script), borders("wait 1"));
    }
    assert_eq!(borders("press b"), []);
}

#[test]
fn a_key_goes_through_the_positions_that_compare_lists() {
    let folder = Folder::new();
    let report = folder.json("compare");
    let listed: Vec<_> =
        report["disagreements"]["first"].as_array().unwrap().iter().map(json_point).collect();
    assert_eq!(report["disagreements"]["count"], 32);
    // A model that rounds to Single at every step makes hits of all 32 (docs/fidelity.md).
    assert_eq!(report["disagreements"]["from_rounding"], 32);
    assert!(folder.succeed("compare").stdout.contains("depend on how VB6 rounded"));
    assert!(listed.len() == 32 && listed.contains(&point(598, 405)));
    for (script, index) in
        [("press w", 0), ("press w 7", 6), ("press w 33", 0), ("press shift+w", 31)]
    {
        let scene = scene_after(&folder, "--inspect", script);
        assert!(scene.contains(&format!("--at1 {} ", listed[index])), "{script}: {scene}");
    }
}

#[test]
fn the_sweep_and_the_ray_can_be_dragged() {
    let folder = Folder::new();
    let start = "--at1 470,430 --method exact --view 600,450,2 --move 50,0 --ray 700,400,650,450";
    // Ship 1's middle is at 522,480.
    let command =
        scene_after(&folder, start, "drag 194,360 234,340; drag 450,200 430,180; move 799,0");
    assert!(command.contains("--move 70,-10 --ray 690,390,650,450"), "{command}");
    assert_eq!(
        Picture::load(folder.path("retroblit-001.png")).unwrap(),
        folder.frame_from_shell(&command)
    );
}

#[test]
fn the_sweep_and_the_ray_show_only_when_asked_for() {
    let folder = Folder::new();
    let shows_ray = |flags: &str, script| {
        let frame = folder.play(&format!("--inspect --at1 470,430 --depth 32 {flags}"), script);
        !pixels_of(&frame, VIOLET).is_empty()
    };
    assert!(!shows_ray("", "press m"));
    assert!(shows_ray("", "press q"));
    assert!(!shows_ray("", "press q; wait 1; press q"));
    assert!(shows_ray("--method exact --move 9,9", "wait 1"));
    assert!(shows_ray("--method exact --ray 700,400,650,450", "wait 1"));
}

#[test]
fn a_handle_on_the_rim_comes_to_the_pointer() {
    // The ray starts far above the view, so its handle waits at the top, over the middle.
    let start = "--at1 470,380 --method exact --view 600,450,8 --ray 600,0,610,450";
    let command = scene_after(&Folder::new(), start, "drag 250,10 330,140");
    // The pixel 330,140 is 80 right of the middle and 160 above it, at 8 to a world pixel.
    assert!(command.contains("--ray 610,430,610,450"), "{command}");
}

#[test]
fn a_second_click_takes_the_other_of_two_dots_in_one_place() {
    // A0 meets B4 at 599.96, 437.06, and B3 at 599.63, 436.60.
    let at = "--at1 518,395 --view 600,437,2";
    assert_eq!(pair_after(at, "click 250,300"), "0,4");
    assert_eq!(pair_after(at, "click 250,300; click 250,300"), "0,3");
}

#[test]
fn the_printed_command_holds_only_what_was_chosen_and_goes_on_in_the_same_way() {
    let folder = Folder::new();
    let start = "--at1 490,380";
    let command = scene_after(&folder, start, "press i; press b; press f");
    assert_eq!(command, "retroblit demo --at1 490,380 --at2 600,400 --no-side-bar --inspect");
    assert_eq!(
        folder.play(command.strip_prefix("retroblit demo ").unwrap(), "hold right 12; press b"),
        folder.play(start, "press i; press b; press f; hold right 12; press b")
    );
}

#[test]
fn traced_ships_get_fewer_or_more_points() {
    let folder = with_tiny_ships();
    let own = "--inspect --sprite1 tiny1.png --at1 595,430";
    let after = |script| scene_after(&folder, &format!("{own} --max-points 6"), script);
    assert!(after("press t").contains("--max-points 5"));
    assert!(after("press t 9").contains("--max-points 3"));
    assert!(after("press shift+t").contains("--max-points 8"));
    assert_eq!(
        folder.play(&format!("{own} --max-points 6"), "press t 2"),
        folder.frame(&format!("{own} --max-points 4"))
    );
    folder.fail(&format!("{own} --max-points 4 --pair 4,0 --screenshot x.png"), &["4 and 5 edges"]);
    assert!(
        folder
            .succeed("--max-points 4 --screenshot x.png")
            .stderr
            .contains("both ships have outlines")
    );
}

#[test]
fn a_ship_can_be_a_frame_of_a_sheet() {
    let folder = with_tiny_ships();
    let frames = "--sprite1 sheet.png --frame1 0,0,16,16 --sprite2 sheet.png --frame2 16,0,16,16";
    let apart = "--sprite1 tiny1.png --sprite2 tiny2.png";
    // The whole sheet's outline is not a frame's.
    folder.write("sheet.txt", boxed(0, 0, 32, 16).to_text());
    let shown = |ships: &str| folder.frame(&format!("{ships} --at1 592,396 --inspect"));
    assert_eq!(shown(frames), shown(apart));
    let hits = |ships: &str| {
        folder.json(&format!("compare {ships} --max-points 5"))["methods"]["exact"]["hits"].clone()
    };
    assert_eq!(hits(frames), hits(apart));
    assert!(
        scene_after(&folder, frames, "wait 1").contains("--frame1 0,0,16,16 --frame2 16,0,16,16")
    );

    for name in ["sheet_16_0_16_16.txt", "tiny2.txt"] {
        folder.write(name, boxed(2, 2, 9, 9).to_text());
    }
    assert_eq!(shown(frames), shown(apart));
    folder.fail(
        "--sprite2 sheet.png --frame2 17,0,16,16 --screenshot x.png",
        &["sheet.png", "32x16", "--frame2"],
    );
}

#[test]
fn a_figure_is_the_inspectors_picture_with_no_hints() {
    let folder = Folder::new();
    folder.succeed("demo --at1 598,405 --pair 4,3 --figure figure.png");
    let figure = Picture::load(folder.path("figure.png")).unwrap();
    let screen = folder.frame("--at1 598,405 --pair 4,3");
    let middle = Rect::new(0, 20, 800, 565);
    assert_eq!(figure.frame(middle), screen.frame(middle));
    let hints = Rect::new(0, 565, 499, 600);
    let faint = |picture: &Picture| pixels_of(&picture.frame(hints), Color::hex(0x98A4B0)).len();
    assert!(faint(&screen) > 500 && faint(&figure) == 0);
    folder.fail("--figure figure.jpg", &["figure.jpg", ".png"]);
    folder.fail("--sprite1 ship1.bmp --figure ship1.bmp", &["another name"]);
}

#[test]
fn a_screenshot_takes_a_new_name_and_its_command_gives_the_same_frame() {
    let folder = Folder::new();
    folder.write("retroblit-001.png", "older");
    let command = scene_after(
        &folder,
        &format!("{HIT} --outline1 ship2.txt --depth 32"),
        "press m; hold right 4; press n",
    );
    assert_eq!(folder.read("retroblit-001.png"), b"older");
    let again = folder.frame(command.strip_prefix("retroblit ").unwrap());
    assert_eq!(Picture::load(folder.path("retroblit-002.png")).unwrap(), again);
}

#[test]
fn ships_at_the_ends_of_the_number_range_are_no_trouble() {
    for flags in [
        "--at1 2147483647,-2147483648 --at2 2147483640,-2147483648",
        "--at1 -2147483648,0 --at2 2147483647,9",
    ] {
        let scene = scene_after(
            &Folder::new(),
            &format!("--inspect {flags}"),
            "press d; click 5,5; wheel 99; press m; wheel -99; press b; press s; press m",
        );
        assert!(scene.contains(flags), "{scene}");
    }
}

#[test]
fn the_magnifier_is_off_at_first_and_opens_the_inspector_on_its_dot() {
    let folder = Folder::new();
    let magnified = folder.play("--at1 530,380", "press z");
    assert_golden("magnifier", &magnified);
    assert_eq!(magnified, folder.frame("--at1 530,380 --magnifier"));
    assert_eq!(folder.play("--at1 530,380", "press z 2"), folder.frame("--at1 530,380"));
    // By itself the inspector would select A0 and B3. The dot of A0 and B4 is nearer the gap.
    for script in ["press i", "click 100,500"] {
        let scene = scene_after(&folder, "--at1 503,380 --magnifier", script);
        assert!(scene.ends_with("--inspect --pair 0,4"), "{scene}");
    }
}

#[test]
fn nothing_covers_the_four_pixels_of_an_enlarged_dot() {
    let folder = Folder::new();
    // In the second and third views, the dot is where the status and the hints are.
    for view in ["610,420,8", "640,455,8", "640,385,8"] {
        let frame = folder.frame(&format!("--at1 530,380 --no-side-bar --view {view}"));
        let blue = frame.pixels().filter(|&(color, _)| color == Color::BLUE).count();
        assert_eq!(blue, 4 * 8 * 8, "{view}");
    }
}

#[test]
fn fewer_points_takes_one_step_and_leaves_a_simpler_ship_alone() {
    let folder = Folder::new();
    folder.write("a.bmp", std::fs::read(repo("assets/circlecol1.bmp")).unwrap());
    let ships = "--inspect --sprite1 a.bmp --sprite2 a.bmp --max-points1 56 --max-points2 10";
    assert!(scene_after(&folder, ships, "press t").contains("--max-points1 48 --max-points2 10"));
}
