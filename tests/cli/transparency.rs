//! Which pixels the program takes for solid in awkward files, and when it warns.

use crate::common::program::*;
use crate::common::*;
use retroblit::Outline;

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
    assert_eq!(traced("bitfields24.bmp", ""), (boxed(2, 2, 8, 6), false));
}

#[test]
fn what_rle_skips_has_the_first_colour_of_the_palette() {
    assert_eq!(traced("rle-skips.bmp", "--key FF00FF"), (boxed(2, 2, 6, 6), false));
}

#[test]
fn junk_in_the_spare_byte_gets_a_warning_whose_cure_works() {
    let folder = folder_with("stray32.bmp");
    let commands =
        ["trace", "edit --screenshot o.png", "--screenshot o.png --sprite1", "compare --sprite1"];
    for command in commands {
        let warns = |flags| {
            let messages = folder.succeed(&format!("{command} stray32.bmp {flags}")).stderr;
            messages.contains("`--alpha none`")
        };
        assert_eq!(
            ["", "--key FF00FF", "--key FF00FF --alpha none"].map(warns),
            [true, true, false]
        );
    }
    assert_eq!(traced("stray32.bmp", "--key FF00FF --alpha none"), (boxed(2, 2, 8, 6), false));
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
