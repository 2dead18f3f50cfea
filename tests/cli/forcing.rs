//! `--force` replaces traced outlines and nothing else, and uses what the old file remembers.

use std::fs;

use retroblit::{Color, Outline, Outlines, Rect, Size};

use crate::common::program::*;
use crate::common::*;
use crate::sheets::{names_in, text};

const GROUND: Color = Color::hex(0x336699);

/// A folder with `s.png`, which has 4x2 cells of 16x16. No rule could find its ground.
fn with_tiles() -> Folder {
    let folder = Folder::new();
    let size = Size::new(64, 32);
    let art = |cell: Rect| (Rect::at(cell.top_left(), Size::new(8, 6)), Color::RED, 255);
    let art = Rect::from(size).cells(Size::new(16, 16)).map(art);
    let layers = Vec::from_iter([(size.into(), GROUND, 255)].into_iter().chain(art));
    painted(size, &layers).save(folder.path("s.png")).unwrap();
    folder
}

fn copies(folder: &Folder, within: &str) -> Vec<String> {
    names_in(folder, within).into_iter().filter(|name| name.contains(".replaced-")).collect()
}

fn edit_text(folder: &Folder, name: &str, from: &str, to: &str) -> String {
    let old = text(folder, name);
    assert!(old.contains(from), "{old}");
    folder.write(name, old.replacen(from, to, 1));
    text(folder, name)
}

#[test]
fn a_renamed_picture_keeps_its_grid_and_its_key() {
    let folder = with_tiles();
    folder.succeed("trace s.png --key 336699 --grid 16x16 -o o.json");
    folder.succeed("trace s.png --key 336699 --frame 0,0,16,16 -o o.txt");
    folder.succeed("trace s.png --key 336699 --grid 16x16 -o cells");
    fs::rename(folder.path("s.png"), folder.path("level1.png")).unwrap();
    folder.succeed("trace level1.png -o o.json --force");
    folder.succeed("trace level1.png -o o.txt --force");
    let outlines = Outlines::load(folder.path("o.json")).unwrap();
    assert_eq!((outlines.names().count(), outlines.get("1_3")), (8, Some(&boxed(0, 0, 8, 6))));
    assert_eq!(Outline::load(folder.path("o.txt")).unwrap(), boxed(0, 0, 8, 6));
    assert_eq!(copies(&folder, ""), [""; 0]);
    folder.fail("trace level1.png -o cells --force", &["cells: ", "level1.png", "--grid"]);

    folder.succeed("trace level1.png --frame 40,20,20,10 -o far.txt");
    painted(Size::new(4, 4), &[]).save(folder.path("small.png")).unwrap();
    folder.fail("trace small.png -o far.txt --force", &["far.txt remembers --frame 40,20,20,10"]);
}

#[test]
fn each_picture_of_a_multi_atlas_is_traced_again_with_only_force() {
    let folder = with_tiles();
    folder.write("t.png", folder.read("s.png"));
    let texture = |name: &str| {
        let area = r#"{"x": 0, "y": 0, "w": 16, "h": 16}"#;
        format!(
            r#"{{"image": "{name}.png", "frames": [{{"filename": "{name}", "frame": {area}}}]}}"#
        )
    };
    folder.write("atlas.json", format!(r#"{{"textures": [{}, {}]}}"#, texture("s"), texture("t")));
    for flags in ["s.png --atlas atlas.json --key 336699", "t.png --atlas atlas.json", "s.png"] {
        folder.succeed(&format!("trace {flags} -o o.json --force"));
    }
    let outlines = Outlines::load(folder.path("o.json")).unwrap();
    assert_eq!(["s", "t"].map(|name| outlines.get(name)), [Some(&boxed(0, 0, 8, 6)); 2]);
    assert_eq!(copies(&folder, ""), [""; 0]);
}

#[test]
fn a_file_that_cannot_say_what_it_remembers_is_refused() {
    let folder = with_tiles();
    for (flags, name, from, to, cause) in [
        ("--grid 16x16", "o.json", "]]]}\n", "]]]},\n", "damaged"),
        ("", "o.txt", "\"}", "\",}", "note"),
        ("--grid 16x16", "o.tsx", "\"}", "\",}", "note"),
    ] {
        folder.succeed(&format!("trace s.png --key 336699 {flags} -o {name}"));
        let damaged = edit_text(&folder, name, from, to);
        folder.fail(&format!("trace s.png -o {name} --force"), &[name, cause]);
        assert_eq!(text(&folder, name), damaged);
    }
    folder.write("old.json", fs::read(repo("tests/vectors/released/all.json")).unwrap());
    folder.fail("trace s.png -o old.json --force", &["old.json: ", "--grid or --atlas"]);
}

#[test]
fn whatever_trace_did_not_write_is_kept_in_a_copy_that_is_named() {
    let frame = "\"frames\": {\n  \"mine\": {\"size\":[1,1],\"rings\":[]},";
    for (flags, output, name, from, to) in [
        ("--grid 16x16", "o.tsx", "o.tsx", "<tile id=\"1\">", "<tile id=\"1\" type=\"lava\">"),
        ("--grid 16x16", "o.json", "o.json", "1,", "1,\"author\":\"me\","),
        ("--grid 16x16", "o.json", "o.json", "]]]}", "]]],\"pivot\":[1,2]}"),
        ("--grid 16x16", "o.json", "o.json", "\"frames\": {", frame),
        ("", "o.txt", "o.txt", "\r\n", " ' the count\r\n"),
        ("--grid 16x16", "all", "all/s_01_02.txt", "# retro", "# lava\r\n# retro"),
    ] {
        let folder = with_tiles();
        let trace = format!("trace s.png --key 336699 {flags} -o {output} --force");
        folder.succeed(&trace);
        let traced = text(&folder, name);
        let changed = edit_text(&folder, name, from, to);
        let copy = name.replace('.', ".replaced-1.");
        assert!(folder.succeed(&trace).stdout.contains(&copy), "{to}");
        assert_eq!([text(&folder, name), text(&folder, &copy)], [traced, changed]);
    }

    let folder = with_tiles();
    folder.write("atlas.json", r#"{"frames": {}}"#);
    for (flag, name) in [("-o", "atlas.json"), ("-o", "ship1.bmp"), ("--preview", "ship2.bmp")] {
        let old = folder.read(name);
        folder.succeed(&format!("trace s.png {flag} {name} --force"));
        assert_eq!(folder.read(&name.replace('.', ".replaced-1.")), old);
    }
}

#[test]
fn tracing_again_over_untouched_output_leaves_no_copy() {
    let folder = with_tiles();
    for (first, second) in [
        ("-o o.txt --preview fit.png", "-o o.txt --preview fit.png --key 336699"),
        ("-o one.json", "-o one.json --key 336699"),
        ("-o o.json --grid 16x16", "-o o.json --grid 32x32 --key 336699"),
        ("-o o.tsx --grid 16x16", "-o o.tsx --grid 32x32 --key 336699"),
        ("-o all --grid 16x16", "-o all --key 336699"),
    ] {
        folder.succeed(&format!("trace s.png {first}"));
        folder.succeed(&format!("trace s.png {second} --force"));
    }
    for name in ["o.json", "o.tsx"] {
        folder.write(name, text(&folder, name).replace("\r\n", "\n").replace('\n', "\r\n"));
        folder.succeed(&format!("trace s.png -o {name} --key none --force"));
    }
    assert_eq!([copies(&folder, ""), copies(&folder, "all")].concat(), [""; 0]);
}

/// Gives each file of `all` a later time than the one before it, as a copy in name order does.
fn copy_in_name_order(folder: &Folder) {
    for (name, seconds) in names_in(folder, "all").iter().zip(1_000_000_000..) {
        let file = fs::File::options().write(true).open(folder.path("all").join(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds)).unwrap();
    }
}

fn last_cell_after_tracing_again(folder: &Folder) -> Outline {
    copy_in_name_order(folder);
    folder.succeed("trace s.png -o all --force");
    Outline::load(folder.path("all/s_01_03.txt")).unwrap()
}

const PICK_THE_GROUND: &str = "move 500,480; press k; press f2";

#[test]
fn a_key_that_was_picked_in_a_folder_lasts_whatever_the_dates_are() {
    for old_key in ["", "--key none"] {
        let folder = with_tiles();
        folder.succeed(&format!("trace s.png {old_key} --grid 16x16 -o all"));
        folder.play("edit s.png all", PICK_THE_GROUND);
        assert!(text(&folder, "all/s_01_03.txt").contains("336699"));
        assert_eq!(last_cell_after_tracing_again(&folder), boxed(0, 0, 8, 6));
    }
}

/// Version 0.2 wrote a new key only into the files that were edited.
#[test]
fn a_folder_whose_files_remember_two_keys_opens_and_is_never_traced_by_a_guess() {
    let folder = with_tiles();
    folder.succeed("trace s.png --key none --grid 16x16 -o all");
    edit_text(&folder, "all/s_00_00.txt", "none", "336699");
    assert_eq!(last_cell_after_tracing_again(&folder), boxed(0, 0, 8, 6));

    for name in ["all/s_00_01.txt", "all/s_00_02.txt"] {
        edit_text(&folder, name, "336699", "none");
    }
    folder.fail("trace s.png -o all --force", &["all: ", "give --key"]);
    folder.play("edit s.png all", PICK_THE_GROUND);
    assert_eq!(last_cell_after_tracing_again(&folder), boxed(0, 0, 8, 6));
}

#[test]
#[cfg(unix)]
fn another_editors_save_does_not_undo_a_new_key() {
    for (store, file) in [("all", "all/s_00_01.txt"), ("all.json", "all.json")] {
        let folder = with_tiles();
        folder.succeed(&format!("trace s.png --key none --grid 16x16 -o {store}"));
        let sheet = format!("s.png {store}");
        let pick = || drop(folder.play(&format!("edit {sheet}"), PICK_THE_GROUND));
        let script = "press n; press tab; press up; press f2";
        assert!(crate::saving::edit_after(&folder, &sheet, pick, script).0);
        let saved = text(&folder, file);
        assert!(saved.contains("336699") && saved.contains("-1"), "{saved}");
    }
}

#[test]
fn undo_and_redo_take_in_a_change_of_key() {
    let folder = with_tiles();
    let start = "move 500,480; press t; press k; press t";
    for (steps, has_key) in [("z 1", true), ("z 2", false), ("z 2; press ctrl+y", true)] {
        folder.play(
            "edit s.png o.txt --frame 0,0,16,16",
            &format!("{start}; press ctrl+{steps}; press f2"),
        );
        assert_eq!(text(&folder, "o.txt").contains("336699"), has_key, "{steps}");
        assert_eq!(Outline::load(folder.path("o.txt")).unwrap(), boxed(0, 0, 16, 16));
        fs::remove_file(folder.path("o.txt")).unwrap();
    }
    for (ending, has_key) in [("", true), ("press ctrl+z; press f2", false)] {
        folder.play(
            "edit s.png o.txt",
            &format!("press t; move 500,380; press k; press f2; {ending}"),
        );
        assert_eq!(text(&folder, "o.txt").contains("key"), has_key, "{ending}");
        fs::remove_file(folder.path("o.txt")).unwrap();
    }
}
