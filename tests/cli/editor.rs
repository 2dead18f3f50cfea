//! The editor, driven by scripts. Ship 1 is shown at 5x, with its point (0,0) on pixel (25,26).

use crate::common::program::*;
use crate::common::*;
use retroblit::{Color, Outline};

const EDIT: &str = "edit ship1.bmp new.txt";

/// Where a point of the sprite is on screen.
fn at(x: i32, y: i32) -> String {
    format!("{},{}", 25 + 5 * x, 26 + 5 * y)
}

fn triangle() -> String {
    format!("click {}; click {}; click {}", at(10, 10), at(90, 10), at(50, 90))
}

/// The file after a script and Ctrl+S.
fn saved(folder: &Folder, script: &str) -> Outline {
    folder.play(EDIT, &format!("{script}; press ctrl+s"));
    Outline::load(folder.path("new.txt")).unwrap()
}

#[test]
fn points_are_placed_inserted_saved_and_reopened() {
    let folder = Folder::new();
    let four = outline(&[(10, 10), (50, 10), (90, 10), (50, 90)]);
    assert_eq!(saved(&folder, &format!("{}; click {}", triangle(), at(50, 10))), four);

    let drag = format!("drag {} {} 20", at(90, 10), at(70, 40));
    assert_eq!(saved(&folder, &format!("{drag}; press ctrl+z")), four);
    let moved = outline(&[(10, 10), (50, 10), (70, 40), (50, 90)]);
    assert_eq!(saved(&folder, &format!("{drag}; press ctrl+z; press ctrl+y")), moved);
}

#[test]
fn points_are_nudged_and_removed() {
    let after = |script: &str| saved(&Folder::new(), &format!("{}; {script}", triangle()));
    assert_eq!(after("press left 2; press shift+up"), outline(&[(10, 10), (90, 10), (48, 80)]));
    assert_eq!(after(&format!("click {} right", at(90, 10))), outline(&[(10, 10), (50, 90)]));
    assert_eq!(after("press tab; press delete"), outline(&[(90, 10), (50, 90)]));
    assert_eq!(after("press delete 5; press ctrl+z 3"), after("wait 1"));
    // Selecting a point is no step of undo.
    assert_eq!(
        after(&format!("click {}; press ctrl+z", at(10, 10))),
        outline(&[(10, 10), (90, 10)])
    );
}

#[test]
fn another_ring_is_saved_largest_first() {
    let small = format!("click {}; click {}; click {}", at(45, 20), at(55, 20), at(50, 30));
    let expected =
        Outline::from_rings([[(10, 10), (90, 10), (50, 90)], [(45, 20), (55, 20), (50, 30)]])
            .unwrap();
    assert_eq!(saved(&Folder::new(), &format!("{small}; press r; {}", triangle())), expected);
}

#[test]
fn clicks_land_on_the_right_point_after_zooming_and_panning() {
    // Zooming keeps (50,50) under the mouse and goes from 5x to 7x. Then the view moves 70 right.
    let script = format!(
        "move {0}; wheel 1; click {0}; drag 300,300 370,300 middle; click 415,346",
        at(50, 50)
    );
    assert_eq!(saved(&Folder::new(), &script), outline(&[(50, 50), (60, 60)]));
}

#[test]
fn keys_trace_with_fewer_or_more_points() {
    let count = |script| saved(&Folder::new(), script).point_count();
    assert_eq!(
        [count("press t"), count("press t; press f"), count("press t; press m")],
        [24, 20, 29]
    );
}

#[test]
fn opening_and_saving_changes_nothing() {
    let (folder, text) = (Folder::new(), "# by hand\n0\n5,5\n3\n0,0\n0,0\n0,40\n30,40\n");
    folder.write("new.txt", text);
    folder.play(EDIT, "press tab; press ctrl+s");
    assert_eq!(folder.read("new.txt"), text.as_bytes());
}

#[test]
fn a_file_that_does_not_parse_is_never_overwritten() {
    let folder = Folder::new();
    folder.write("new.txt", "9\n1\n2\n");
    folder.write("script", "press t\npress ctrl+s");
    folder.fail(&format!("{EDIT} --script script --screenshot out.png"), &["new.txt: line 1"]);
    assert_eq!(folder.read("new.txt"), b"9\n1\n2\n");
}

#[test]
fn escape_asks_first() {
    let points_saved = |answer: &str| {
        let folder = Folder::new();
        folder.play(
            EDIT,
            &format!("{}; press escape; {answer}; click {}; press ctrl+s", triangle(), at(5, 60)),
        );
        Outline::load(folder.path("new.txt")).ok().map(|outline| outline.point_count())
    };
    assert_eq!(["press s", "press d", "press escape"].map(points_saved), [Some(3), None, Some(4)]);
}

#[test]
fn closing_with_unsaved_changes_writes_a_new_recovery_file() {
    let folder = Folder::new();
    folder.write("new.recovered-1.txt", "older");
    folder.write("script", format!("{}; close", triangle()).replace(';', "\n"));
    let outcome = folder.succeed(&format!("{EDIT} --script script --screenshot out.png"));
    assert!(outcome.stderr.contains("new.recovered-2.txt"), "{}", outcome.stderr);
    assert_eq!(
        Outline::load(folder.path("new.recovered-2.txt")).unwrap(),
        outline(&[(10, 10), (90, 10), (50, 90)])
    );
    assert_eq!(
        (folder.read("new.recovered-1.txt"), folder.path("new.txt").exists()),
        (b"older".to_vec(), false)
    );
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let folder = Folder::new();
    let mut permissions = folder.path("ship1.txt").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("ship1.txt"), permissions).unwrap();
    folder.write("script", "press t\npress escape\npress s\npress f\nclose");
    let outcome = folder.run("edit ship1.bmp --script script --screenshot out.png");
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stderr.contains("warning: ship1.txt: cannot be written"));
    assert!(outcome.stderr.contains("error: not saved: ship1.txt"), "{}", outcome.stderr);
    assert_eq!(Outline::load(folder.path("ship1.recovered-1.txt")).unwrap().point_count(), 20);
}

#[test]
fn each_frame_of_a_sheet_has_its_own_file() {
    let folder = Folder::new();
    let whole = folder.read("ship1.txt");
    folder.write("script", "press t\npress f2");
    for frame in ["0,0,52,100", "52,0,52,90"] {
        let arguments =
            format!("edit ship1.bmp --frame {frame} --script script --screenshot out.png");
        folder.succeed(&arguments);
    }
    let height = |name| Outline::load(folder.path(name)).unwrap().bounds().bottom;
    assert_eq!([height("ship1_0_0_52_100.txt"), height("ship1_52_0_52_90.txt")], [100, 90]);
    assert_eq!(folder.read("ship1.txt"), whole);
}

#[test]
fn titles_and_comments_follow_the_points_through_every_save() {
    let folder = Folder::new();
    folder.write("new.txt", "Ship 1\n' CC0\n10,10 # nose\n90,10\n50,90\n");
    let comments = "# Ship 1\r\n' CC0\r\n# 10,10 # nose\r\n";
    for x in [11, 12] {
        let moved = outline(&[(x, 10), (90, 10), (50, 90)]);
        assert_eq!(saved(&folder, "press tab; press right"), moved);
        assert_eq!(folder.read("new.txt"), (moved.to_text() + comments).as_bytes());
    }
}

#[test]
#[cfg(unix)]
fn every_recovery_copy_is_offered_with_a_command_that_works() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("tmp")).unwrap();
    folder.write("-my ship.bmp", folder.read("ship1.bmp"));
    folder.write("new.recovered-2.txt", "2,2");
    folder.write("tmp/new.recovered-7.txt", "7,7");
    folder.write("newer.recovered-1.txt", "1,1");
    let mut edit = folder.command("edit --key corner --frame 0,0,60,60 --screenshot out.png --");
    let output = edit.args(["-my ship.bmp", "new.txt"]).env("TMPDIR", folder.path("tmp")).output();
    let messages = String::from_utf8(output.unwrap().stderr).unwrap();

    let frame_of = |file: &str| folder.frame(&format!("edit ship1.bmp --frame 0,0,60,60 {file}"));
    let mut expected = vec![frame_of("new.recovered-2.txt"), frame_of("tmp/new.recovered-7.txt")];
    for line in messages.lines() {
        let shown = folder.frame_from_shell(line.split_once("open it with: ").unwrap().1);
        expected.remove(expected.iter().position(|frame| *frame == shown).expect(line));
    }
    assert!(expected.is_empty(), "{messages}");
}

#[test]
fn nothing_needs_a_letter_a_click_or_a_wheel() {
    let folder = Folder::new();
    let [a, b, c] =
        [at(10, 10), at(90, 10), at(50, 90)].map(|at| format!("move {at}; press enter"));
    let points = format!("{a}; {b}; {c}; press f3 2; press shift+f3");
    folder.play(EDIT, &format!("{points}; press escape; press f8; press f2"));
    assert!(!folder.path("new.txt").exists());
    folder.play(EDIT, &format!("{points}; press escape; press enter"));
    assert_eq!(Outline::load(folder.path("new.txt")).unwrap(), outline(&[(10, 10), (90, 10)]));

    let after = |script: &str| folder.play(EDIT, &format!("move 300, 200; {script}"));
    for keys in ["type ++-", "press pageup 2; press kpminus", "press = 2; press pagedown"] {
        assert_eq!(after(keys), after("wheel 2; wheel -1"), "{keys}");
    }
    assert_ne!(after("type +"), after("wait 1"));
    assert_eq!(after("type +; press home"), after("wait 1"));
}

#[test]
fn mirror_mode_makes_each_edit_on_both_sides() {
    // The sprite is 104 wide.
    let half = format!("press y; click {}; click {}; click {}", at(52, 0), at(10, 60), at(30, 90));
    let after = |script: &str| saved(&Folder::new(), &format!("{half}; {script}"));
    let points = |script: &str| {
        let mut points = after(script).rings().concat();
        points.sort();
        outline(&points.iter().map(|at| (at.x, at.y)).collect::<Vec<_>>())
    };
    assert_eq!(points("wait 1"), outline(&[(10, 60), (30, 90), (52, 0), (74, 90), (94, 60)]));
    assert_eq!(after("wait 1").crossing_edges(), [0; 0]);
    let drag = format!("drag {} {}; drag {} {}", at(94, 60), at(90, 50), at(52, 0), at(60, 5));
    assert_eq!(points(&drag), outline(&[(14, 50), (30, 90), (52, 5), (74, 90), (90, 50)]));
    assert_eq!(points("press delete"), outline(&[(10, 60), (52, 0), (94, 60)]));
    assert_eq!(after("press delete; press ctrl+z"), after("wait 1"));

    let traced = saved(&Folder::new(), "press t; press y");
    let corners = traced.rings().concat();
    assert!(
        corners.len() > 20 && corners.iter().all(|at| corners.contains(&point(104 - at.x, at.y)))
    );
    assert_eq!(traced.crossing_edges(), [0; 0]);
}

#[test]
fn neither_an_unfinished_ring_nor_vbs_faults_are_painted_unasked() {
    let folder = Folder::new();
    let on_canvas = |script: &str, color: u32| {
        pixels_of(&folder.play(EDIT, script), Color::hex(color)).iter().any(|at| at.x < 570)
    };
    let (red, yellow) = (0xFF5050, 0xE8E880);
    // The edge that closes this crosses the second, and the first is level.
    let zigzag = format!("{}; click {}", triangle(), at(100, 95));
    assert!(!on_canvas(&zigzag, red) && on_canvas(&format!("{zigzag}; press tab"), red));
    assert!(
        !on_canvas(&triangle(), yellow) && on_canvas(&format!("{}; press v", triangle()), yellow)
    );
}

#[test]
fn a_stray_click_beside_a_finished_outline_shows_its_crossings_at_once() {
    let folder = Folder::new();
    let after = |script: &str| folder.play("edit ship1.bmp", &format!("{script}; move 700,10"));
    let stray = format!("click {}", at(100, 10));
    assert!(pixels_of(&after(&stray), Color::hex(0xFF5050)).iter().any(|at| at.x < 570));
    assert_eq!(after(&format!("{stray}; press ctrl+z")), after("wait 1"));
    assert_eq!(after(&format!("press r; {stray}; press ctrl+z")), after("wait 1"));
}

#[test]
fn a_key_traces_the_silhouette() {
    let folder = Folder::new();
    folder.write("rock.png", std::fs::read(repo("tests/vectors/line-art.png")).unwrap());
    let rings = |script: &str| {
        folder.play("edit rock.png", &format!("{script}; press f2"));
        Outline::load(folder.path("rock.txt")).unwrap().rings().len()
    };
    assert!(rings("press t") > 1 && rings("press s") == 1);
}

#[test]
fn golden_frames() {
    let folder = Folder::new();
    assert_golden("edit-empty", &folder.frame(EDIT));
    assert_golden("edit-traced", &folder.play(EDIT, "press t; press f 2; press tab; move 400,200"));
    let faults = format!(
        "drag {} {}; drag {} {}; press escape",
        at(0, 73),
        at(26, 30),
        at(78, 100),
        at(5, 60)
    );
    let faults = format!("drag {} {}; {faults}", at(104, 73), at(52, 45));
    assert_golden("edit-faults", &folder.play("edit ship1.bmp", &format!("press v; {faults}")));
    assert_golden(
        "edit-unfinished",
        &folder.play(
            EDIT,
            &format!("press y; click {}; click {}; click {}", at(46, 2), at(30, 30), at(0, 70)),
        ),
    );
    assert_golden("edit-test", &folder.play("edit ship1.bmp", "press x; drag 100,100 165,190"));
}
