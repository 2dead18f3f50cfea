//! An outline remembers how it was made, so that no flag has to be repeated.

use retroblit::{Color, Outline, Picture, Rect, Size};

use crate::common::program::*;
use crate::common::*;
use crate::sheets::{letter_l, names_in, outline_of, text, with_sheet};

const GROUND: Color = Color::hex(0x336699);

/// A folder with `s.bmp`, whose ground no rule could find: the art has one of its corners.
fn with_odd_ground() -> Folder {
    let folder = Folder::new();
    let size = Size::new(12, 12);
    let layers = [(size.into(), GROUND, 255), (Rect::new(0, 0, 8, 6), Color::RED, 255)];
    painted(size, &layers).save(folder.path("s.bmp")).unwrap();
    folder
}

#[test]
fn a_key_is_given_once() {
    let folder = with_odd_ground();
    let keyed = folder.frame("--sprite1 s.bmp --key 336699");
    assert_ne!(keyed, folder.frame("--sprite1 s.bmp"));
    folder.succeed("trace s.bmp --key 336699 -o s.txt");
    let traced = text(&folder, "s.txt");
    assert!(traced.starts_with(&boxed(0, 0, 8, 6).to_text()));

    folder.play("edit s.bmp", "press tab; press left; press f2; press t; press ctrl+s");
    assert_eq!(text(&folder, "s.txt"), traced);
    folder.succeed("trace s.bmp -o s.txt --force");
    assert_eq!(text(&folder, "s.txt"), traced);
    assert_eq!(folder.frame("--sprite1 s.bmp"), keyed);
    assert_ne!(folder.frame("--sprite1 s.bmp --key auto"), keyed);
    folder.succeed("trace ship1.bmp -o s.txt --force");
    assert!(!text(&folder, "s.txt").contains("336699"));
}

#[test]
#[cfg(unix)]
fn the_editor_picks_a_key_under_the_mouse_and_gives_the_command_that_flies() {
    let folder = with_odd_ground();
    let keyed = folder.frame("--sprite1 s.bmp --key 336699");
    for outline in ["my.txt", "s.txt"] {
        folder.write("script", "move 500,480\npress k\npress t\npress escape\npress s");
        let outcome =
            folder.succeed(&format!("edit s.bmp {outline} --script script --screenshot o.png"));
        assert_eq!(Outline::load(folder.path(outline)).unwrap(), boxed(0, 0, 8, 6));
        assert_eq!(folder.frame_from_shell(&outcome.stdout), keyed);
    }
    folder.play("edit s.bmp", "move 500,480; press k; press escape; press s");
    assert_eq!(folder.frame("--sprite1 s.bmp"), folder.frame("--sprite1 s.bmp --key none"));
}

#[test]
fn a_frame_is_given_once() {
    let folder = with_sheet();
    folder.succeed("trace sheet.png --frame 1,1,4,6 --tolerance 0 -o l.txt");
    let flown = folder.frame("--sprite1 sheet.png --outline1 l.txt");
    assert_eq!(flown, folder.frame("--sprite1 sheet.png --frame1 1,1,4,6"));
}

#[test]
fn a_grid_is_given_once_and_another_is_refused() {
    let folder = Folder::new();
    folder.write("s.png", std::fs::read(repo("tests/vectors/spaced.png")).unwrap());
    let grid = "--grid 8x8 --margin 1 --spacing 2";
    for store in ["k.json", "cells", "s.outlines.json"] {
        folder.succeed(&format!("trace s.png {grid} -o {store}"));
        let right = folder.frame(&format!("edit s.png {store} {grid}"));
        for flags in ["", "--grid 8x8"] {
            assert_eq!(folder.frame(&format!("edit s.png {store} {flags}")), right);
        }
        for flags in ["--grid 4x4", "--grid 8x8 --margin 0", "--atlas ship1.txt"] {
            folder.fail(&format!("edit s.png {store} {flags} --screenshot o.png"), &[store, grid]);
        }
    }
    assert_eq!(folder.frame("edit s.png"), folder.frame("edit s.png k.json"));

    // A cell that is edited by itself stays a part of its folder.
    folder.play("edit s.png cells/s_00_00.txt --frame 1,1,8,8", "press tab; press left; press f2");
    assert_eq!(folder.frame("edit s.png cells"), folder.frame(&format!("edit s.png cells {grid}")));
}

#[test]
fn an_atlas_is_remembered_by_a_relative_path() {
    let folder = with_sheet();
    for store in ["out/all.json", "out/all"] {
        std::fs::create_dir_all(folder.path("out")).unwrap();
        let atlas = folder.path("sheet.xml");
        folder.succeed(&format!("trace sheet.png --atlas {} -o {store}", atlas.display()));
    }
    std::fs::create_dir(folder.path("moved")).unwrap();
    for name in ["out", "sheet.png", "sheet.xml"] {
        std::fs::rename(folder.path(name), folder.path("moved").join(name)).unwrap();
    }
    for store in ["moved/out/all", "moved/out/all.json"] {
        folder.play(&format!("edit moved/sheet.png {store}"), "press n; press t; press f2");
    }
    let json = text(&folder, "moved/out/all.json");
    assert_eq!(outline_of(&json, "turned & trimmed").unwrap(), letter_l(point(2, 3)));
    assert_eq!(names_in(&folder, "moved/out/all").len(), 2);
}

#[test]
fn a_damaged_note_is_named() {
    let folder = with_odd_ground();
    folder.write("s.txt", "0,0\n9,0\n0,9\n# retroblit: {\"key\":\"blue\"}");
    folder.fail("edit s.bmp --screenshot o.png", &["s.txt: ", "note", "six hex digits"]);
}

#[test]
fn a_released_folder_and_json_file_open_whole() {
    let folder = with_sheet();
    std::fs::create_dir(folder.path("all")).unwrap();
    for name in ["all.json", "all/plain.txt", "all/turned _ trimmed.txt"] {
        folder.write(name, std::fs::read(repo("tests/vectors/released").join(name)).unwrap());
    }
    folder.succeed("trace sheet.png --atlas sheet.xml --tolerance 0 -o new.json");
    let second_frame = |store: &str| -> Picture {
        folder.play(&format!("edit sheet.png {store} --atlas sheet.xml"), "press n")
    };
    assert_eq!(["all", "all.json"].map(second_frame), ["new.json"; 2].map(second_frame));
}

#[test]
fn a_frames_own_file_flies_that_frame_and_not_the_sheet() {
    let folder = Folder::new();
    folder.write("s.png", std::fs::read(repo("tests/vectors/spaced.png")).unwrap());
    folder.succeed("trace s.png --grid 8x8 --margin 1 --spacing 2 -o cells");
    let flown = "--sprite1 s.png --outline1 cells/s_00_01.txt";
    assert_eq!(folder.frame(flown), folder.frame(&format!("{flown} --frame1 11,1,8,8")));
    folder.fail("edit s.png cells/s_00_01.txt --screenshot o.png", &["s_00_01.txt", "its folder"]);
}

#[test]
fn a_tileset_remembers_its_grid() {
    let folder = Folder::new();
    folder.write("a--b.png", std::fs::read(repo("tests/vectors/spaced.png")).unwrap());
    folder.succeed("trace a--b.png --grid 8x8 --margin 1 --spacing 2 -o s.tsx");
    let first = String::from_utf8(folder.read("s.tsx")).unwrap();
    assert_eq!(first.split_once("<!--").unwrap().1.matches("--").count(), 1);
    folder.succeed("trace a--b.png -o s.tsx --force");
    assert_eq!(folder.read("s.tsx"), first.as_bytes());
}

#[test]
fn what_version_0_2_remembered_is_used() {
    let folder = with_odd_ground();
    for name in ["keyed.txt", "keyed.json", "keyed.tsx"] {
        folder.write(name, std::fs::read(repo("tests/vectors/released").join(name)).unwrap());
        folder.succeed(&format!("trace s.bmp -o {name} --force"));
    }
    assert_eq!(Outline::load(folder.path("keyed.txt")).unwrap(), boxed(0, 0, 7, 5));
    let cells = retroblit::Outlines::load(folder.path("keyed.json")).unwrap();
    assert_eq!(cells.get("0_1"), Some(&boxed(0, 0, 2, 6)));
    assert_eq!(text(&folder, "keyed.tsx").matches("<polygon").count(), 2);
}
