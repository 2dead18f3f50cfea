//! The inspector, driven by scripts. Its screenshot key prints the selection, which tests read.
#![cfg(feature = "cli")]

mod common;

use common::program::*;
use common::*;
use retroblit::{Outline, Picture};

const HIT: &str = "--inspect --at1 530,380";

/// The flags that the screenshot key prints after a script.
fn scene_after(folder: &Folder, arguments: &str, script: &str) -> String {
    folder.write("script", format!("{script};press s").replace(';', "\n"));
    folder
        .succeed(&format!("{arguments} --script script --screenshot frame.bmp"))
        .stdout
        .trim()
        .to_owned()
}

fn pair_after(arguments: &str, script: &str) -> String {
    scene_after(&Folder::new(), arguments, script).rsplit(' ').next().unwrap().to_owned()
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

#[test]
fn golden_frames() {
    let folder = Folder::new();
    folder.write("box.txt", boxed(0, 0, 104, 100).to_text());
    folder.write("small.txt", boxed(40, 40, 60, 60).to_text());
    folder.write("wheel.txt", wheel(300).to_text());
    assert_golden("inspect-hit", &folder.frame(HIT));
    assert_golden("inspect-miss", &folder.frame("--inspect --at1 503,380"));
    assert_golden("inspect-far-dot", &folder.frame("--inspect --at1 498,497"));
    assert_golden(
        "inspect-fault",
        &folder.frame("--pair 0,0 --outline1 box.txt --outline2 box.txt --at1 540,401"),
    );
    assert_golden(
        "inspect-inside",
        &folder.play("--inspect --outline1 box.txt --outline2 small.txt --at1 590,390", "press f1"),
    );
    assert_golden(
        "inspect-exact",
        &folder.play("--inspect --at1 250,270 --at2 300,300", "press m; press d"),
    );
    assert_golden(
        "inspect-many",
        &folder.play(
            "--inspect --outline1 wheel.txt --outline2 wheel.txt --at1 525,360",
            "move 660,420",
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
fn stepping_follows_the_routines_order_and_wraps() {
    assert_eq!(pair_after(HIT, "wait 1"), "0,4");
    assert_eq!(pair_after(HIT, "press n 2"), "1,1");
    assert_eq!(pair_after(HIT, "press p 5"), "4,4");
    assert_eq!(pair_after(HIT, "press d"), "0,0");
    assert_eq!(pair_after(HIT, "press n 7; press shift+d 2"), "0,3");
    assert_eq!(pair_after(HIT, "press p; press h"), "0,4");
}

#[test]
fn a_click_selects_a_dot_or_a_cell() {
    assert_eq!(pair_after(HIT, "click 703,545"), "0,3");
    assert_eq!(pair_after(HIT, "click 105,540"), "3,2");
    assert_eq!(pair_after(HIT, "click 400,560"), "0,4");
}

#[test]
fn either_ship_can_be_dragged() {
    let scene = scene_after(
        &Folder::new(),
        "--inspect",
        "drag 100,110 400,310 5; drag 650,440 640,470; move 9,9",
    );
    assert!(scene.contains("--at1 350,250 --at2 590,430"), "{scene}");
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
            "press d; click 5,5; press s; press m",
        );
        assert!(scene.contains(flags), "{scene}");
    }
}
