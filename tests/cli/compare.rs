//! `retroblit compare`

use crate::common::program::*;
use crate::common::*;
use retroblit::{Color, Picture, Rect, Size, Surface, Xrgb8888};

#[test]
fn two_squares_score_as_worked_out_on_paper() {
    let folder = Folder::new();
    let mut square = Surface::<Xrgb8888>::new(Size::new(11, 11)).unwrap();
    square.fill(Rect::new(0, 0, 10, 10), Color::WHITE);
    Picture::from(&square).save(folder.path("square.bmp")).unwrap();
    folder.write("square.txt", boxed(0, 0, 10, 10).to_text());
    let report = folder.json("compare --sprite1 square.bmp --sprite2 square.bmp --at2 20,20");
    let score = |method: &str| {
        ["hits", "false_hits", "misses"]
            .map(|field| report["methods"][method][field].as_u64().unwrap())
    };

    // Pixels overlap at 19 x 19 offsets. The outlines also touch one step further out.
    assert_eq!(score("pixel"), [361, 0, 0]);
    assert_eq!(score("exact"), [441, 80, 0]);
    // The circles reach the root of 200. Twelve offsets are exactly that far, and may round either
    // way.
    let within_reach =
        Rect::new(-15, -15, 16, 16).points().filter(|at| at.x * at.x + at.y * at.y < 200).count()
            as u64;
    assert!(
        (within_reach..=within_reach + 12).contains(&score("circle")[0]) && score("circle")[2] == 0
    );
    assert!(report["methods"]["classic"]["faults"].as_u64().unwrap() > 0);
    assert!(report["positions"].as_u64().unwrap() >= 31 * 31);
}

#[test]
fn the_picture_of_the_built_in_ships() {
    let folder = Folder::new();
    assert!(folder.succeed("compare -o methods.png").stdout.contains("ns a check"));
    assert_golden("compare", &Picture::load(folder.path("methods.png")).unwrap());
    folder.fail("compare --sprite1 ship1.bmp -o ship1.bmp", &["another name"]);
}

#[test]
fn positions_past_the_end_of_i32_are_refused() {
    let folder = Folder::new();
    for at in ["2147483647,-2147483648", "0,2147483600", "-2147483600,0"] {
        folder.fail(&format!("compare --at2 {at}"), &["smaller --at2"]);
    }
    let hits = |at| folder.json(&format!("compare --at2 {at}"))["methods"]["exact"]["hits"].clone();
    assert_eq!(hits("2147483000,-2147483000"), hits("0,0"));
}

#[test]
fn disagreements_are_counted_in_full_and_listed_up_to_a_hundred() {
    let folder = Folder::new();
    folder.write("large.txt", outline(&[(-90, -50), (195, -40), (43, 199)]).to_text());
    let ships = "--outline2 large.txt --at2 -20,30";
    let report = folder.json(&format!("compare {ships}"));
    let listed = report["disagreements"]["first"].as_array().unwrap();
    assert!(listed.len() == 100 && report["disagreements"]["count"].as_u64().unwrap() > 1_000);
    for at in [&listed[0], &listed[99]].map(json_point) {
        let check = format!("check ship1.txt large.txt --at1 {at} --at2 -20,30 --method");
        let hit = |method: &str| folder.json(&format!("{check} {method}"))["hit"].clone();
        assert_ne!(hit("classic"), hit("exact"), "{at}");
    }
    let table = folder.succeed(&format!("compare {ships}")).stdout;
    let command = table.lines().find(|line| line.contains("retroblit demo")).unwrap();
    let first = format!("{ships} --at1 {} --inspect", json_point(&listed[0]));
    assert_eq!(folder.frame_from_shell(command), folder.frame(&first));
}
