//! The editor, driven by scripts. Ship 1 is shown at 5x, with its point (0,0) on pixel (25,26).
#![cfg(feature = "cli")]

mod common;

use common::program::*;
use common::*;
use retroblit::Outline;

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
    folder.write("script", "press t\npress escape\npress s\npress f\nclose");
    let mut command =
        folder.command("edit ship1.bmp gone/new.txt --script script --screenshot out.png");
    let output =
        command.env("TMPDIR", folder.path("")).env("TMP", folder.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("its folder does not exist"));
    assert_eq!(Outline::load(folder.path("new.recovered-1.txt")).unwrap().point_count(), 20);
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
    assert_golden("edit-faults", &folder.play("edit ship1.bmp", &faults));
    assert_golden("edit-test", &folder.play("edit ship1.bmp", "press x; drag 100,100 165,190"));
}
