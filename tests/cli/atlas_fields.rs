//! What is traced is what an engine draws, or else a warning says so. The library's `Atlas` must
//! give the same frames as the program.

#[allow(dead_code, reason = "its main only saves the picture")]
#[path = "../../examples/sheet.rs"]
mod example;

use retroblit::*;
use serde_json::{Value, json};

use crate::common::program::*;
use crate::common::*;
use crate::sheets::{XML, letter_l, outline_of, text, with_sheet};

const MAGENTA: Color = Color::hex(0xFF00FF);

fn area([x, y, w, h]: [f64; 4]) -> Value {
    json!({"x": x, "y": y, "w": w, "h": h})
}

/// A picture that has the colour and alpha of the last rectangle over each pixel.
fn painted(size: Size, layers: &[(Rect, Color, u8)]) -> Picture {
    let pixel = |at| {
        let &(_, Color { r, g, b }, alpha) = layers.iter().rfind(|layer| layer.0.contains(at))?;
        Some([r, g, b, alpha])
    };
    let rgba = Rect::from(size).points().flat_map(|at| pixel(at).unwrap_or_default());
    Picture::from_rgba(size, rgba.collect()).unwrap()
}

/// Traces frame "a" of a 12x12 picture that is solid in `solid`. Gives its outline and the
/// warnings.
fn traced(solid: Rect, atlas: impl ToString) -> (Outline, String) {
    let folder = Folder::new();
    let sheet = painted(Size::new(12, 12), &[(solid, Color::WHITE, 255)]);
    sheet.save(folder.path("s.png")).unwrap();
    folder.write("atlas", atlas.to_string());
    let warnings = folder.succeed("trace s.png --atlas atlas --tolerance 0 -o o.json").stderr;
    let outline = outline_of(&text(&folder, "o.json"), "a").unwrap();

    let atlas = Atlas::load(folder.path("atlas")).unwrap().for_picture("s.png", sheet.size());
    let frame = atlas.unwrap().frame(&sheet, "a").unwrap();
    let fit = Mask::from(&Sprite::<Rgb565>::new(&frame, ColorKey::default())).fit(&outline);
    assert_eq!(fit.left_out + fit.taken_in, 0);
    (outline, warnings)
}

fn with_entry(entry: Value) -> Value {
    json!({"frames": {"a": entry}})
}

fn with_attributes(attributes: &str) -> String {
    let frame =
        format!(r#"<SubTexture name="a" x="1" y="1" width="10" height="10" {attributes}/>"#);
    format!("<TextureAtlas>{frame}</TextureAtlas>")
}

const MIDDLE: Rect = Rect::new(1, 1, 11, 11);

#[test]
fn aseprites_inner_padding_is_taken_off() {
    for (trimmed, corner, side) in [(false, 0, 8), (true, 3, 20)] {
        let entry = json!({
            "frame": area([0.0, 0.0, 12.0, 12.0]), "trimmed": trimmed,
            "spriteSourceSize": {"x": corner, "y": corner, "w": 8, "h": 8},
            "sourceSize": {"w": side, "h": side},
        });
        let expected = boxed(corner, corner, corner + 8, corner + 8);
        assert_eq!(traced(Rect::new(2, 2, 10, 10), with_entry(entry)), (expected, "".into()));
    }
}

#[test]
fn the_offset_of_an_untrimmed_frame_is_ignored() {
    let entry = json!({
        "frame": area([1.0, 1.0, 10.0, 10.0]), "trimmed": false,
        "spriteSourceSize": area([4.0, 7.0, 10.0, 10.0]), "sourceSize": {"w": 10, "h": 10},
    });
    assert_eq!(traced(MIDDLE, with_entry(entry)), (boxed(0, 0, 10, 10), "".into()));
}

#[test]
fn solid_pixels_past_a_frames_size_are_counted_in_a_warning() {
    for turn in ["", r#"rotated="true""#] {
        let atlas =
            with_attributes(&format!(r#"frameX="-1" frameWidth="8" frameHeight="10" {turn}"#));
        let (outline, warnings) = traced(MIDDLE, &atlas);
        assert_eq!(outline, boxed(1, 0, 8, 10));
        assert!(warnings.contains("frame \"a\" has 30 solid pixels outside"), "{warnings}");
        assert_eq!(traced(Rect::new(4, 4, 8, 8), atlas).1, "");
    }
}

#[test]
fn a_field_that_is_not_applied_is_named() {
    let plain = json!({"frame": area([1.0, 1.0, 10.0, 10.0]), "pivot": {"x": 0.5, "y": 0.5}});
    let with_field = |key: &str, value: Value| {
        let mut entry = plain.clone();
        entry[key] = value;
        with_entry(entry).to_string()
    };
    let with_meta = |meta: Value| json!({"frames": {"a": plain}, "meta": meta}).to_string();
    for (atlas, words) in [
        (with_field("vertices", json!([[0, 0], [4, 0], [0, 4]])), "in \"a\", \"vertices\""),
        (with_field("anchor", json!({"x": 0.5, "y": 1})), "in \"a\", the pivot or anchor"),
        (with_attributes(r#"flipX="true""#), "in \"a\", flipX"),
        (with_attributes(r#"pivotY="9""#), "in \"a\", the pivot"),
        (with_meta(json!({"scale": "2"})), "scale of 2"),
        (with_meta(json!({"scale": 0.5})), "scale of 0.5"),
        (with_meta(json!({"size": {"w": 24, "h": 24}})), "made for a picture of 24x24"),
    ] {
        let warnings = traced(MIDDLE, atlas).1;
        assert!(warnings.starts_with("warning: atlas: ") && warnings.contains(words), "{warnings}");
    }
    assert_eq!(traced(MIDDLE, with_meta(json!({"scale": "1", "size": {"w": 12, "h": 12}}))).1, "");
    assert_eq!(traced(MIDDLE, with_attributes(r#"flipX="false" pivotX="0""#)).1, "");
}

#[test]
fn fractions_are_rounded_down() {
    let entry = json!({
        "frame": area([1.5, 1.5, 10.5, 10.5]), "trimmed": true,
        "spriteSourceSize": area([2.5, 0.5, 10.5, 10.5]), "sourceSize": {"w": 28.5, "h": 28.5},
    });
    assert_eq!(traced(MIDDLE, with_entry(entry)).0, boxed(2, 0, 12, 10));
    let atlas = with_attributes(r#"frameX="-2.5" frameWidth="28.5" frameHeight="28.5""#);
    assert_eq!(traced(MIDDLE, atlas).0, boxed(2, 0, 12, 10));
}

#[test]
fn a_multi_atlas_gives_the_frames_of_the_picture_that_it_names() {
    let texture = |image: &str, name: &str, side: f64| {
        let frames = json!([{"filename": name, "frame": area([1.0, 1.0, side, side])}]);
        json!({"image": image, "size": {"w": side + 2.0, "h": side + 2.0}, "frames": frames})
    };
    let atlas =
        json!({"textures": [texture("big.png", "b", 500.0), texture("art/s.png", "a", 10.0)]});
    assert_eq!(traced(MIDDLE, &atlas), (boxed(0, 0, 10, 10), "".into()));

    let folder = with_sheet();
    folder.write("atlas", atlas.to_string());
    folder.fail("trace sheet.png --atlas atlas -o o.json", &["atlas: ", "\"big.png\""]);
    let atlas = Atlas::load(folder.path("atlas")).unwrap();
    assert_eq!(Vec::from_iter(atlas.names()), ["b", "a"]);
    let other_sheet = Picture::load(folder.path("ship1.bmp")).unwrap();
    assert!(atlas.frame(&other_sheet, "a").unwrap_err().to_string().contains("\"art/s.png\""));
}

#[test]
fn a_game_draws_a_frame_where_its_outline_is() {
    let folder = with_sheet();
    folder.succeed("trace sheet.png --atlas sheet.xml --tolerance 0 -o all.json");
    let outlines = Outlines::load(folder.path("all.json")).unwrap();
    assert_eq!(outlines.get("turned & trimmed"), Some(&letter_l(point(2, 3))));
    assert_eq!([outlines.get("blank"), outlines.get("missing")], [None, None]);

    let [sheet, atlas, json] = ["sheet.png", "sheet.xml", "all.json"].map(|name| folder.path(name));
    let [sheet, atlas, json] = [&sheet, &atlas, &json].map(|path| path.to_str().unwrap());
    let screen = example::draw(sheet, atlas, json, "turned & trimmed").unwrap();
    assert_eq!(screen.size(), Size::new(29, 32));
    assert_eq!(screen.get(point(12, 13)), Some(Color::GREEN));
    let message = example::draw(sheet, atlas, json, "nose").unwrap_err().to_string();
    assert!(message.contains("sheet.xml: it has no frame named \"nose\""), "{message}");
}

#[test]
fn a_colour_key_still_works_on_a_frame_with_a_trimmed_rim() {
    let folder = Folder::new();
    folder.write("sheet.xml", XML);
    let size = Size::new(20, 10);
    let bars =
        [Rect::new(10, 2, 16, 3), Rect::new(10, 2, 11, 6)].map(|bar| (bar, Color::BLACK, 255));
    let sheet = painted(size, &[(size.into(), MAGENTA, 255), bars[0], bars[1]]);
    let frame =
        Atlas::load(folder.path("sheet.xml")).unwrap().frame(&sheet, "turned & trimmed").unwrap();
    assert_eq!(frame.get(Point::ZERO).unwrap().1, 0);
    let solid = |picture: &Picture, key| Mask::from(&Sprite::<Rgb565>::new(picture, key)).count();
    let mirrored = frame.transformed(Transform::new(frame.size()).mirror_x()).unwrap();
    for picture in [&frame, &mirrored, &frame.frame(Rect::new(1, 1, 9, 12))] {
        // The L has 9 pixels, in a rectangle of 24.
        let keys = [MAGENTA.into(), ColorKey::Corner, Color::BLACK.into(), ColorKey::None];
        assert_eq!(keys.map(|key| solid(picture, key)), [9, 9, 15, 24]);
    }
}

#[test]
fn every_command_says_when_the_key_misses_the_ground() {
    let folder = Folder::new();
    let size = Size::new(12, 12);
    let face =
        [(Rect::new(0, 3, 9, 9), Color::RED, 255), (Rect::new(4, 4, 5, 5), Color::BLACK, 255)];
    for (name, ground) in [("white.png", Color::WHITE), ("black.png", Color::BLACK)] {
        painted(size, &[(size.into(), ground, 255), face[0], face[1]])
            .save(folder.path(name))
            .unwrap();
    }
    for command in
        ["trace", "edit --screenshot o.png", "--screenshot o.png --sprite1", "compare --sprite1"]
    {
        let advises = |rest: &str| {
            let messages = folder.succeed(&format!("{command} {rest}")).stderr;
            messages.contains("misses the ground around the sprite")
                && messages.contains("`--key corner`")
        };
        let cases = ["white.png", "white.png --key corner", "white.png --key none", "black.png"];
        assert_eq!(cases.map(advises), [true, false, false, false], "{command}");
    }
}

#[test]
fn a_faint_frame_comes_with_an_alpha_that_finds_it() {
    let folder = Folder::new();
    let layers =
        [(Rect::new(0, 0, 4, 4), Color::RED, 255), (Rect::new(5, 1, 7, 3), Color::RED, 107)];
    painted(Size::new(12, 4), &layers).save(folder.path("s.png")).unwrap();
    let report = folder.succeed("trace s.png --grid 4x4 -o o.json").stdout;
    let advice = "faint: its alpha reaches only 107; `--alpha 54` would find it";
    assert!(report.contains(&format!("\"0_1\": no outline, the cell is {advice}")), "{report}");
    assert!(report.contains("\"0_2\": no outline, the cell is empty"), "{report}");
    folder.succeed("trace s.png --grid 4x4 -o o.json --force --alpha 54");
    assert_eq!(outline_of(&text(&folder, "o.json"), "0_1").unwrap(), boxed(1, 1, 3, 3));
    folder.fail("trace s.png --frame 4,0,4,4", &[advice]);
    folder.fail("--sprite1 s.png --frame1 4,0,4,4 --screenshot o.png", &[advice]);
}

#[test]
fn a_tileset_has_the_key_that_was_used() {
    let folder = Folder::new();
    let size = Size::new(8, 8);
    let layers = [(size.into(), MAGENTA, 255), (Rect::new(2, 2, 6, 6), Color::RED, 254)];
    painted(size, &layers).save(folder.path("s.png")).unwrap();
    let trace = "trace s.png --grid 8x8 -o s.tsx --force";
    assert!(folder.succeed(trace).stderr.contains("`--alpha none --key FF00FF`"));
    assert!(!text(&folder, "s.tsx").contains("trans="));
    folder.succeed(&format!("{trace} --alpha none --key FF00FF"));
    assert!(text(&folder, "s.tsx").contains(r#"trans="FF00FF""#));
}

#[test]
fn tileds_other_formats_are_refused_and_make_no_folder() {
    let folder = Folder::new();
    for name in ["t.tsj", "t.tmx", "t.TMJ", "t.xml"] {
        folder.fail(&format!("trace ship1.bmp --grid 52x50 -o {name}"), &[name, ".tsx"]);
        folder.fail(&format!("edit ship1.bmp {name} --grid 52x50 --screenshot o.png"), &[".tsx"]);
        assert!(!folder.path(name).exists());
    }
}

#[test]
fn a_json_file_of_one_frame_works_as_an_outline() {
    let folder = Folder::new();
    for name in ["one.json", "one.txt"] {
        folder.succeed(&format!("trace ship1.bmp --max-points 9 -o {name}"));
    }
    let results = |file: &str| {
        let mut comparison = folder.json(&format!("compare --outline1 {file}"));
        (
            folder.json(&format!("check {file} ship2.txt --at1 20,5")),
            folder.frame(&format!("--outline1 {file} --at1 530,380")),
            comparison["methods"]["exact"]["hits"].take(),
            Outline::load(folder.path(file)).unwrap(),
        )
    };
    assert_eq!(results("one.json"), results("one.txt"));
    folder.write("renamed.bmp", folder.read("ship1.bmp"));
    folder.play("edit renamed.bmp one.json", "press tab; press delete; press f2");
    assert_eq!(Outline::load(folder.path("one.json")).unwrap().point_count(), 8);

    folder.succeed("trace ship1.bmp --grid 52x50 -o four.json");
    folder.fail("check four.json ship2.txt", &["four.json", "4 frames", "to a folder"]);
}

#[test]
fn equal_frames_get_equal_outlines_under_their_own_names() {
    let folder = with_sheet();
    let copy = r#"<SubTexture name="again" x="1" y="1" width="4" height="6"/></TextureAtlas>"#;
    folder.write("sheet.xml", XML.replace("</TextureAtlas>", copy));
    folder.succeed("trace sheet.png --atlas sheet.xml --tolerance 0 -o all.json");
    let outlines = ["plain.png", "turned & trimmed", "again"]
        .map(|name| outline_of(&text(&folder, "all.json"), name).unwrap());
    assert_eq!(outlines, [Point::ZERO, point(2, 3), Point::ZERO].map(letter_l));
}
