//! `retroblit trace`

use retroblit::{Color, Outline, Picture, Rect, Size, Surface, Xrgb8888};

use crate::common::program::*;
use crate::common::*;

/// Three cells of 4x4: a 2x2 square, nothing, and a 3x1 bar.
fn folder_with_sheet() -> Folder {
    let (folder, mut sheet) = (Folder::new(), Surface::<Xrgb8888>::new(Size::new(12, 4)).unwrap());
    sheet.fill(Rect::new(1, 1, 3, 3), Color::RED);
    sheet.fill(Rect::new(8, 2, 11, 3), Color::RED);
    Picture::from(&sheet).save(folder.path("sheet.png")).unwrap();
    folder
}

#[test]
fn one_frame_goes_to_standard_output_with_its_figures_beside() {
    let folder = folder_with_sheet();
    let outcome = folder.succeed("trace sheet.png --frame 8,1,4,3 --tolerance 0");
    assert!(outcome.stdout.starts_with(&boxed(0, 1, 3, 2).to_text()));
    assert!(
        outcome
            .stderr
            .contains("4 points in 1 ring; 0 solid pixels left out, 0 empty pixels taken in")
    );
    folder.fail("trace sheet.png --frame 8,1,9,3", &["sheet.png", "12x4"]);
    folder.fail("trace sheet.png --frame 4,0,4,4", &["sheet.png", "--alpha", "--key"]);
}

#[test]
fn a_grid_gives_a_file_a_cell_and_reports_the_empty_ones() {
    let folder = folder_with_sheet();
    assert!(
        folder
            .succeed("trace sheet.png --grid 4x4 -o cells")
            .stdout
            .contains("sheet_00_01.txt: not written")
    );
    assert_eq!(Outline::load(folder.path("cells/sheet_00_00.txt")).unwrap(), boxed(1, 1, 3, 3));
    assert_eq!(Outline::load(folder.path("cells/sheet_00_02.txt")).unwrap(), boxed(0, 2, 3, 3));
    assert_eq!(folder.path("cells").read_dir().unwrap().count(), 2);
}

#[test]
fn replacing_a_file_needs_force_and_never_takes_the_sprite() {
    let folder = folder_with_sheet();
    folder.fail("trace sheet.png -o ship1.txt", &["ship1.txt", "--force"]);
    folder.fail("trace sheet.png --preview sheet.png --force", &["sheet.png", "another name"]);
    folder.succeed("trace sheet.png -o ship1.txt --force");
    assert_eq!(Outline::load(folder.path("ship1.txt")).unwrap().rings().len(), 2);
}

#[test]
fn the_preview_shows_the_fit() {
    let folder = Folder::new();
    folder.succeed("trace ship2.bmp --max-points 14 --preview fit.png");
    assert_golden("trace-preview", &Picture::load(folder.path("fit.png")).unwrap());
}

#[test]
fn the_demo_traces_a_sprite_that_has_no_outline() {
    let frame = folder_with_sheet().frame("--sprite1 sheet.png --at1 598,435 --method exact");
    assert!(!pixels_of(&frame, Color::BLUE).is_empty());
}

#[test]
#[ignore = "reads Kenney's shield from $RETROBLIT_OUTSIDE"]
fn every_faint_sprite_of_a_real_sheet_gets_an_outline() {
    let [shield, sheet, atlas] =
        ["shield1.png", "sheet.png", "sheet.xml"].map(|name| outside("sprites").join(name));
    let folder = Folder::new();
    folder.succeed(&format!("trace {}", shield.display()));
    let trace = format!("trace {} --atlas {} -o o.json", sheet.display(), atlas.display());
    assert!(!folder.succeed(&trace).stdout.contains("no outline"));
}
