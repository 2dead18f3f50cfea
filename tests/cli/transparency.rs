//! Which pixels the program takes for solid when no flag tells it, and what it says.

use crate::common::program::*;
use crate::common::*;
use crate::sheets::{outline_of, text};
use retroblit::*;

fn folder_with(name: &str) -> Folder {
    let folder = Folder::new();
    folder.write(name, std::fs::read(repo("tests/vectors").join(name)).unwrap());
    folder
}

fn traced(name: &str, flags: &str) -> (Outline, bool) {
    let outcome = folder_with(name).succeed(&format!("trace {name} --tolerance 0 {flags}"));
    (Outline::from_bytes(outcome.stdout.as_bytes()).unwrap(), outcome.stderr.contains("warning"))
}

#[test]
fn gimps_24_bit_file_with_bit_fields() {
    assert_eq!(traced("bitfields24.bmp", "--key 000000"), (boxed(2, 2, 8, 6), false));
}

#[test]
fn what_rle_skips_has_the_first_colour_of_the_palette() {
    assert_eq!(traced("rle-skips.bmp", ""), (boxed(2, 2, 6, 6), false));
}

#[test]
fn junk_in_the_spare_byte_is_not_taken_for_alpha() {
    assert_eq!(traced("stray32.bmp", ""), (boxed(2, 2, 8, 6), false));
}

/// A folder with `s.png`, a picture of 12x12 with these layers on its ground.
fn folder_with_layers(ground: Color, layers: &[(Rect, Color, u8)]) -> Folder {
    let folder = Folder::new();
    let size = Size::new(12, 12);
    let layers = [&[(size.into(), ground, 255)], layers].concat();
    painted(size, &layers).save(folder.path("s.png")).unwrap();
    folder
}

const FACE: [(Rect, Color, u8); 2] =
    [(Rect::new(2, 3, 9, 9), Color::RED, 255), (Rect::new(4, 4, 5, 5), Color::BLACK, 255)];

#[test]
fn every_command_finds_the_key_and_says_so_in_one_line() {
    for ground in [MAGENTA, Color::WHITE] {
        let folder = folder_with_layers(ground, &FACE);
        for command in ["trace -o t.txt", "edit --screenshot o.png", "compare --sprite1"] {
            let messages = folder.succeed(&format!("{command} s.png")).stderr;
            assert_eq!(
                messages,
                format!("s.png: found the key {ground}, so that colour is transparent\n")
            );
        }
        assert_eq!(folder.read("t.txt"), boxed(2, 3, 9, 9).to_text().as_bytes());
        assert_eq!(
            folder.frame("--sprite1 s.png"),
            folder.frame(&format!("--sprite1 s.png --key {ground}"))
        );
        assert_ne!(folder.frame("--sprite1 s.png"), folder.frame("--sprite1 s.png --key none"));
    }
}

#[test]
fn a_tile_is_solid_and_gets_no_warning() {
    let mortar = [Rect::new(0, 5, 12, 6), Rect::new(0, 11, 12, 12), Rect::new(5, 0, 6, 6)];
    for layers in [&mortar.map(|line| (line, Color::BLACK, 255))[..], &[]] {
        let folder = folder_with_layers(Color::hex(0xB04020), layers);
        let outcome = folder.succeed("trace s.png -o t.txt");
        assert!(outcome.stderr.is_empty() && outcome.stdout.contains("every pixel is solid"));
        assert_eq!(Outline::load(folder.path("t.txt")).unwrap(), boxed(0, 0, 12, 12));
    }
}

#[test]
fn a_found_key_is_compared_at_24_bits_and_a_given_key_at_16() {
    let dark = (Rect::new(6, 3, 9, 9), Color::new(5, 3, 5), 255);
    let folder = folder_with_layers(Color::BLACK, &[FACE[0], dark]);
    // The dark half is black at 16 bits, so it shows only by hiding the ship under it.
    let under = folder.frame("--at1 50,50").get(point(102, 100));
    let at_dark_half =
        |flags| folder.frame(&format!("--sprite2 s.png --at2 95,95 {flags}")).get(point(102, 100));
    assert_ne!(under, Some((Color::BLACK, 255)));
    assert_eq!(["", "--key 000000"].map(at_dark_half), [Some((Color::BLACK, 255)), under]);
}

#[test]
fn a_faint_frame_is_found_beside_an_opaque_one() {
    let folder = Folder::new();
    let layers = [
        (Rect::new(0, 0, 4, 4), Color::RED, 255),
        (Rect::new(4, 0, 12, 4), Color::RED, 15),
        (Rect::new(5, 1, 7, 3), Color::RED, 107),
    ];
    painted(Size::new(12, 4), &layers).save(folder.path("s.png")).unwrap();
    let report = folder.succeed("trace s.png --grid 4x4 -o o.json").stdout;
    assert!(report.contains("\"0_2\": no outline, the cell is empty"), "{report}");
    assert_eq!(outline_of(&text(&folder, "o.json"), "0_1").unwrap(), boxed(1, 1, 3, 3));
    let frame = folder.frame("--sprite1 s.png --frame1 4,0,4,4");
    assert_eq!(pixels_of(&frame, Color::RED), Vec::from_iter(Rect::new(51, 51, 53, 53).points()));
}

#[test]
fn a_tileset_has_the_key_that_was_found() {
    let folder = folder_with_layers(MAGENTA, &[(Rect::new(2, 2, 6, 6), Color::RED, 254)]);
    folder.succeed("trace s.png --grid 12x12 -o s.tsx");
    assert!(text(&folder, "s.tsx").contains(r#"trans="FF00FF""#));
}

#[test]
#[ignore = "reads Meteorain's sheet from $RETROBLIT_OUTSIDE"]
fn a_real_sheet_on_magenta_gives_tiled_that_key() {
    let folder = Folder::new();
    folder.write("s.bmp", std::fs::read(outside("keyed/meteorain-sprites.bmp")).unwrap());
    folder.succeed("trace s.bmp --grid 16x16 -o s.tsx");
    assert!(text(&folder, "s.tsx").contains(r#"trans="FF00FF""#));
}

#[test]
fn real_alpha_gets_a_warning_only_when_a_key_is_ignored() {
    let folder = Folder::new();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(png::ColorType::GrayscaleAlpha);
    encoder.write_header().unwrap().write_image_data(&[9, 255, 9, 100]).unwrap();
    folder.write("soft.png", file);
    let warns =
        |flags| folder.succeed(&format!("trace soft.png {flags}")).stderr.contains("warning");
    assert_eq!(["", "--key none", "--key 000000"].map(warns), [false, false, true]);
    let width = |flags| {
        let frame = folder.frame(&format!("--sprite1 soft.png --depth 32 {flags}"));
        pixels_of(&frame, retroblit::Color::new(9, 9, 9)).iter().filter(|at| at.y == 50).count()
    };
    assert_eq!(["", "--alpha 100", "--alpha none"].map(width), [1, 2, 2]);
}
