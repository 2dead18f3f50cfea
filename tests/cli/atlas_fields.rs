//! What is traced is what an engine draws. The library's `Atlas` must give the same
//! frames as the program.

#[allow(dead_code, reason = "its main only saves the picture")]
#[path = "../../examples/sheet.rs"]
mod example;

use retroblit::*;
use serde_json::{Value, json};

use crate::common::program::*;
use crate::common::*;
use crate::sheets::{XML, letter_l, outline_of, text, with_sheet};

fn area([x, y, w, h]: [f64; 4]) -> Value {
    json!({"x": x, "y": y, "w": w, "h": h})
}

/// A folder with `s.png`, a 12x12 picture that is solid in `solid`, and with `atlas`.
fn with_atlas(solid: Rect, atlas: impl ToString) -> Folder {
    let folder = Folder::new();
    let sheet = painted(Size::new(12, 12), &[(solid, Color::WHITE, 255)]);
    sheet.save(folder.path("s.png")).unwrap();
    folder.write("atlas", atlas.to_string());
    folder
}

/// How well the outline of frame "a" fits the picture that a game gets for that frame.
fn fit_in_game(folder: &Folder, outlines: &str) -> Fit {
    let sheet = Picture::load(folder.path("s.png")).unwrap();
    let frame = Atlas::load(folder.path("atlas")).unwrap().frame(&sheet, "a").unwrap();
    let outlines = Outlines::load(folder.path(outlines)).unwrap();
    Mask::from(&Sprite::<Rgb565>::new(&frame, ColorKey::default())).fit(outlines.get("a").unwrap())
}

/// Traces frame "a", and gives its rings as another engine reads them, and the whole file.
fn traced(solid: Rect, atlas: impl ToString) -> (Outline, Value) {
    let folder = with_atlas(solid, atlas);
    assert_eq!(folder.succeed("trace s.png --atlas atlas --tolerance 0 -o o.json").stderr, "");
    let fit = fit_in_game(&folder, "o.json");
    assert_eq!(fit.left_out + fit.taken_in, 0);
    let json = text(&folder, "o.json");
    (outline_of(&json, "a").unwrap(), serde_json::from_str(&json).unwrap())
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

fn padded(trimmed: bool, corner: i32, side: i32) -> Value {
    with_entry(json!({
        "frame": area([0.0, 0.0, 12.0, 12.0]), "trimmed": trimmed,
        "spriteSourceSize": {"x": corner, "y": corner, "w": 8, "h": 8},
        "sourceSize": {"w": side, "h": side},
    }))
}

#[test]
fn rings_lie_where_engines_draw_aseprites_inner_padding() {
    let art = Rect::new(2, 2, 10, 10);
    assert_eq!(traced(art, padded(false, 0, 8)).0, boxed(2, 2, 10, 10));
    let (outline, json) = traced(art, padded(true, 3, 20));
    assert_eq!((outline, &json["frames"]["a"]["size"]), (boxed(5, 5, 13, 13), &json!([20, 20])));
}

#[test]
fn a_released_file_for_a_padded_atlas_still_fits_and_can_be_edited() {
    let folder = with_atlas(Rect::new(2, 2, 10, 10), padded(false, 0, 8));
    folder.write("o.json", std::fs::read(repo("tests/vectors/released/padded.json")).unwrap());
    assert_eq!(fit_in_game(&folder, "o.json").intersection_over_union(), 1.0);
    folder.play("edit s.png o.json --atlas atlas", "press tab; press left; press f2");
    assert_eq!(outline_of(&text(&folder, "o.json"), "a").unwrap().rings()[0][0], point(1, 2));
    let outlines = Outlines::load(folder.path("o.json")).unwrap();
    assert_eq!(outlines.get("a").unwrap().rings()[0][0], point(-1, 0));
}

#[test]
fn an_untrimmed_frame_has_no_offset_and_its_own_size() {
    let entry = json!({
        "frame": area([1.0, 1.0, 4.0, 2.0]), "trimmed": false,
        "spriteSourceSize": area([4.0, 7.0, 4.0, 2.0]), "sourceSize": {"w": 10, "h": 10},
    });
    let (outline, json) = traced(MIDDLE, with_entry(entry.clone()));
    assert_eq!((outline, &json["frames"]["a"]["size"]), (boxed(0, 0, 4, 2), &json!([4, 2])));

    let folder = with_atlas(MIDDLE, with_entry(entry));
    folder.write("o.json", r#"{"version":1,"frames":{"a":{"size":[10,10],"rings":[[[0,0]]]}}}"#);
    folder.frame("edit s.png o.json --atlas atlas");
}

#[test]
fn solid_pixels_past_a_frames_size_are_traced() {
    for turn in ["", r#"rotated="true""#] {
        let atlas = |x| format!(r#"frameX="{x}" frameWidth="8" frameHeight="10" {turn}"#);
        assert_eq!(traced(MIDDLE, with_attributes(&atlas(-1))).0, boxed(1, 0, 11, 10));

        let folder = with_atlas(MIDDLE, with_attributes(&atlas(2)));
        folder.succeed("trace s.png --atlas atlas -o o.json");
        folder.play("edit s.png e.json --atlas atlas", "press t; press f2");
        for name in ["o.json", "e.json"] {
            assert_eq!(outline_of(&text(&folder, name), "a").unwrap(), boxed(-2, 0, 8, 10));
        }
    }
}

#[test]
fn a_flip_mirrors_the_untrimmed_frame() {
    // In the frame, the art is Rect(1,3,5,5).
    let art = Rect::new(2, 4, 6, 6);
    let flipped = |attributes: &str| traced(art, with_attributes(attributes)).0;
    assert_eq!(flipped(r#"flipX="true""#), boxed(5, 3, 9, 5));
    assert_eq!(flipped(r#"flipY="true""#), boxed(1, 5, 5, 7));
    // Turned back it is Rect(3,5,5,9), and then it is moved 2 to the right in a frame 20 wide.
    let all = r#"flipX="true" rotated="true" frameX="-2" frameWidth="20" frameHeight="10""#;
    assert_eq!(flipped(all), boxed(13, 5, 15, 9));
}

#[test]
fn polygon_packing_leaves_out_the_neighbours() {
    let mut entry = json!({
        "frame": area([1.0, 1.0, 5.0, 4.0]),
        "verticesUV": [[1, 1], [6, 1], [1, 5]], "triangles": [[0, 1, 2]],
    });
    let outline = traced(MIDDLE, with_entry(entry.clone())).0;
    let rows = [0, 1, 2, 3].map(|y| outline.spans(y)[0].clone());
    assert_eq!(rows, [0..4, 0..3, 0..2, 0..1]);
    entry["triangles"] = json!([[0, 1, 3]]);
    with_atlas(MIDDLE, with_entry(entry)).fail("trace s.png --atlas atlas -o o", &["triangles"]);
}

#[test]
fn pivots_and_the_scale_are_passed_on_and_move_no_ring() {
    let frame = area([1.0, 1.0, 10.0, 10.0]);
    for field in ["anchor", "pivot"] {
        let entry = json!({"frame": frame, field: {"x": 0.5, "y": 1}});
        let atlas = json!({"frames": {"a": entry}, "meta": {"scale": "0.5"}});
        let (outline, json) = traced(MIDDLE, atlas);
        assert_eq!(outline, boxed(0, 0, 10, 10));
        assert_eq!([&json["frames"]["a"]["pivot"], &json["scale"]], [&json!([5, 10]), &json!(0.5)]);
    }
    let plain = traced(MIDDLE, with_entry(json!({"frame": frame}))).1;
    assert_eq!([plain["frames"]["a"].get("pivot"), plain.get("scale")], [None, None]);

    let entries = [("walk0000", r#"pivotX="2" pivotY="2""#), ("walk0001", ""), ("jump0000", "")];
    let xml = entries.map(|(name, pivot)| {
        format!(r#"<SubTexture name="{name}" x="1" y="1" width="4" height="4" {pivot}/>"#)
    });
    let folder = with_atlas(MIDDLE, format!("<TextureAtlas>{}</TextureAtlas>", xml.concat()));
    let atlas = Atlas::load(folder.path("atlas")).unwrap();
    let pivot = Some(Vec2::new(2.0, 2.0));
    assert_eq!(entries.map(|(name, _)| atlas.pivot(name)), [pivot, pivot, None]);
}

#[test]
fn an_atlas_for_a_picture_of_another_size_is_refused() {
    let frames = json!({"a": {"frame": area([1.0, 1.0, 4.0, 4.0])}});
    let folder = with_atlas(MIDDLE, json!({"frames": frames, "meta": {"size": {"w": 6, "h": 6}}}));
    folder.fail("trace s.png --atlas atlas -o o.json", &["atlas: ", "6x6", "12x12"]);
    let sheet = Picture::load(folder.path("s.png")).unwrap();
    assert!(Atlas::load(folder.path("atlas")).unwrap().frame(&sheet, "a").is_err());
}

#[test]
fn both_pictures_of_a_multi_atlas_go_into_one_file() {
    let texture = |image: &str, name: &str| {
        let frames = json!([{"filename": name, "frame": area([0.0, 0.0, 12.0, 12.0])}]);
        json!({"image": image, "size": {"w": 12, "h": 12}, "frames": frames})
    };
    let atlas = json!({"textures": [texture("s.png", "a"), texture("t.png", "b")]});
    let folder = with_atlas(MIDDLE, atlas);
    let second = painted(Size::new(12, 12), &[(Rect::new(3, 3, 5, 5), Color::RED, 255)]);
    second.save(folder.path("t.png")).unwrap();
    folder.succeed("trace s.png --atlas atlas -o o.json");
    folder.frame("edit t.png o.json");
    for picture in ["t.png", "s.png"] {
        folder.succeed(&format!("trace {picture} --atlas atlas -o o.json --force"));
        let outlines = ["a", "b"].map(|name| outline_of(&text(&folder, "o.json"), name).unwrap());
        assert_eq!(outlines, [boxed(1, 1, 11, 11), boxed(3, 3, 5, 5)]);
    }

    let atlas = Atlas::load(folder.path("atlas")).unwrap();
    let first = Picture::load(folder.path("s.png")).unwrap();
    assert!(atlas.frame(&first, "b").unwrap_err().to_string().contains("\"t.png\""));
    assert!(atlas.frame(&second, "b").unwrap_err().to_string().contains("for_picture"));
    assert_eq!(
        atlas.for_picture("t.png", second.size()).unwrap().frame(&second, "b").unwrap(),
        second
    );
}

#[test]
fn a_damaged_file_of_outlines_is_refused_in_plain_words() {
    let folder = Folder::new();
    let good = r#"{"version": 1, "frames": {"a": {"size": [4, 3], "rings": [[[0, 0], [4, 3]]]}}}"#;
    for (bad, cause) in [
        (good.replace("[4, 3],", "[-4, 3],"), "frame \"a\" has the negative size -4x3"),
        (format!("// mine\n{good}"), "a comment stands before the JSON"),
        (good.replace("[0, 0]", r#"["0", 0]"#), "the text \"0\" stands where a number belongs"),
        (good.replace("[0, 0]", "[0]"), "a list of 1 stands where a list of 2 belongs"),
    ] {
        folder.write("o.json", bad);
        folder.fail("check o.json ship1.txt", &["o.json: ", cause]);
        folder.fail("edit ship1.bmp o.json --screenshot o.png", &["o.json: ", cause]);
    }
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
    assert_eq!(traced(MIDDLE, &atlas).0, boxed(0, 0, 10, 10));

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
