//! From a sheet to an outline for every frame: atlases, grids, the three outputs, and the editor.

use crate::common::program::*;
use crate::common::*;
use retroblit::{Color, Outline, Picture, Point, Rect, Size, Surface, Xrgb8888};
use serde_json::{Value, json};

/// An L of 4x6: the left column and the bottom row. In the sheet it is upright at 1,1, and turned
/// clockwise at 10,2, where it is the top row and the left column.
pub fn with_sheet() -> Folder {
    let folder = Folder::new();
    let mut sheet = Surface::<Xrgb8888>::new(Size::new(20, 10)).unwrap();
    for bar in [
        Rect::new(1, 1, 2, 7),
        Rect::new(1, 6, 5, 7),
        Rect::new(10, 2, 16, 3),
        Rect::new(10, 2, 11, 6),
    ] {
        sheet.fill(bar, Color::WHITE);
    }
    Picture::from(&sheet).save(folder.path("sheet.png")).unwrap();
    folder.write("sheet.xml", XML);
    folder
}

pub const XML: &str = r#"<?xml version="1.0"?>
<TextureAtlas imagePath="elsewhere.png">
  <SubTexture name="plain.png" x="1" y="1" width="4" height="6"/>
  <!-- <SubTexture name="old" x="0" y="0" width="1" height="1"/> -->
  <SubTexture name="turned &amp; trimmed" x="10" y="2" width="6" height="4" rotated="true"
    frameX="-2" frameY="-3" frameWidth="9" frameHeight="12"></SubTexture>
  <SubTexture name="blank" x="17" y="7" width="2" height="2"/>
</TextureAtlas>"#;

fn json_entries() -> [(&'static str, Value); 3] {
    let area = |x, y, w, h| json!({"x": x, "y": y, "w": w, "h": h});
    let turned = json!({"frame": area(10, 2, 4, 6), "rotated": true, "spriteSourceSize": area(2, 3, 4, 6), "sourceSize": {"w": 9, "h": 12}});
    [
        ("plain.png", json!({"frame": area(1, 1, 4, 6)})),
        ("turned & trimmed", turned),
        ("blank", json!({"frame": area(17, 7, 2, 2)})),
    ]
}

pub fn letter_l(at: Point) -> Outline {
    Outline::new([(0, 0), (1, 0), (1, 5), (4, 5), (4, 6), (0, 6)].map(|corner| at + corner.into()))
        .unwrap()
}

/// Reads the JSON as another engine would, without the library's reader.
pub fn outline_of(json: &str, name: &str) -> anyhow::Result<Outline> {
    let rings = serde_json::from_str::<Value>(json)?["frames"][name]["rings"].take();
    Outline::from_rings(serde_json::from_value::<Vec<Vec<(i32, i32)>>>(rings)?)
}

pub fn text(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(name)).unwrap()
}

pub fn names_in(folder: &Folder, name: &str) -> Vec<String> {
    let entries = folder.path(name).read_dir().unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn every_kind_of_atlas_gives_the_upright_untrimmed_frames() {
    let folder = with_sheet();
    let hash: serde_json::Map<_, _> =
        json_entries().into_iter().map(|(name, entry)| (name.into(), entry)).collect();
    let list = json_entries().map(|(name, mut entry)| {
        entry["filename"] = name.into();
        entry
    });
    let utf16 = format!("\u{FEFF}{XML}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms =
        [json!({"frames": hash}), json!({"frames": list}), json!({"textures": [{"frames": list}]})];
    for atlas in
        forms.map(|json| json.to_string().into_bytes()).into_iter().chain([XML.into(), utf16])
    {
        folder.write("atlas", atlas);
        let report =
            folder.succeed("trace sheet.png --atlas atlas --tolerance 0 -o all.json --force");
        assert!(report.stdout.ends_with("\"blank\": no outline, the frame is empty\n"));
        let saved = text(&folder, "all.json");
        assert_eq!(outline_of(&saved, "plain.png").unwrap(), letter_l(Point::ZERO));
        assert_eq!(outline_of(&saved, "turned & trimmed").unwrap(), letter_l(point(2, 3)));
        let saved: Value = serde_json::from_str(&saved).unwrap();
        assert_eq!(
            [&saved["version"], &saved["frames"]["turned & trimmed"]["size"]],
            [&json!(1), &json!([9, 12])]
        );
        assert_eq!(saved["frames"]["blank"], json!({"size": [2, 2], "rings": []}));
    }
}

#[test]
fn a_grid_with_a_margin_and_spacing() {
    let folder = Folder::new();
    folder.write("s.png", std::fs::read(repo("tests/vectors/spaced.png")).unwrap());
    let trace = "trace s.png --grid 8x8 --margin 1 --spacing 2 -o";
    assert!(!folder.succeed(&format!("{trace} s.json")).stderr.contains("warning"));
    folder.succeed(&format!("{trace} deep/cells"));
    assert_eq!(names_in(&folder, "deep/cells").len(), 6);
    for Point { x, y } in Rect::new(0, 0, 3, 2).points() {
        let in_json = outline_of(&text(&folder, "s.json"), &format!("{y}_{x}")).unwrap();
        let in_folder = Outline::load(folder.path(&format!("deep/cells/s_0{y}_0{x}.txt"))).unwrap();
        assert_eq!([in_json, in_folder], [boxed(1, 1, 7, 7), boxed(1, 1, 7, 7)]);
    }
}

#[test]
fn one_sprite_is_one_frame_and_fits_are_reported_worst_first() {
    let folder = Folder::new();
    folder.succeed("trace ship1.bmp --max-points 9 -o one.json");
    assert_eq!(outline_of(&text(&folder, "one.json"), "ship1").unwrap().point_count(), 9);
    let report = folder.succeed("trace ship1.bmp --grid 26x25 --max-points 3 -o all.json").stdout;
    let fits: Vec<&str> =
        report.lines().filter_map(|line| Some(line.rsplit_once("fit ")?.1)).collect();
    assert!(fits.len() > 9 && fits.is_sorted() && fits[0] < fits[fits.len() - 1], "{report}");
}

#[test]
fn line_art_and_dithering_get_a_warning_and_then_a_silhouette() {
    let folder = Folder::new();
    for name in ["line-art.png", "dithered.png"] {
        let path = repo("tests/vectors").join(name);
        folder.write(name, std::fs::read(&path).unwrap());
        let trace = format!("trace {name} --max-points 24 -o fit.txt --force");
        assert!(folder.succeed(&trace).stderr.contains("--silhouette"));
        assert!(!folder.succeed(&format!("{trace} --silhouette")).stderr.contains("warning"));
        let outline = Outline::load(folder.path("fit.txt")).unwrap();
        let sprite = retroblit::Sprite::<Xrgb8888>::load(path, Default::default()).unwrap();
        let fit = retroblit::Mask::from(&sprite).fit(&outline);
        assert!(outline.rings().len() == 1 && 20 * fit.left_out <= fit.solid, "{name}: {fit:?}");
    }
}

#[test]
fn thin_art_gets_a_good_fit_with_no_flag() {
    let folder = Folder::new();
    folder.write("thin.png", std::fs::read(repo("tests/vectors/thin-lines.png")).unwrap());
    assert!(folder.succeed("trace thin.png --tolerance 1").stderr.contains("the fit is poor"));

    assert!(!folder.succeed("trace thin.png -o thin.txt").stderr.contains("warning"));
    let outline = Outline::load(folder.path("thin.txt")).unwrap();
    let art: Surface = Surface::from(&Picture::load(folder.path("thin.png")).unwrap());
    for at in art.rect().points() {
        let is_inside = outline.spans(at.y).iter().any(|span| span.contains(&at.x));
        assert_eq!(is_inside, art.get(at) == Some(Color::WHITE), "at {at}");
    }
}

#[test]
fn names_stay_text() {
    let folder = with_sheet();
    let long = "é".repeat(400);
    let names = [
        "../up",
        "/root/x",
        "a/b.png",
        "a_b.png",
        "A_B",
        "",
        ".",
        "con",
        "-rf",
        "\"\n\u{1b}[2J</x>",
        &long,
        &format!("{long}2"),
    ];
    let frames: Vec<_> = names
        .iter()
        .map(|name| json!({"filename": name, "frame": {"x": 1, "y": 1, "w": 4, "h": 6}}))
        .collect();
    folder.write("atlas.json", json!({"frames": frames}).to_string());
    let before = names_in(&folder, "").len();
    folder.succeed("trace sheet.png --atlas atlas.json -o out");
    assert_eq!(names_in(&folder, "").len(), before + 1);
    let files: std::collections::HashSet<_> =
        names_in(&folder, "out").iter().map(|name| name.to_lowercase()).collect();
    assert!(
        files.len() == names.len() && files.contains("_con.txt") && files.contains("___up.txt"),
        "{files:?}"
    );

    let report = folder.succeed("trace sheet.png --atlas atlas.json -o out.json").stdout;
    assert!(report.lines().count() == names.len() && !report.contains('\u{1b}'));
    for name in names {
        assert!(outline_of(&text(&folder, "out.json"), name).is_ok(), "{name}");
    }
}

#[test]
fn a_bad_atlas_is_named_and_nothing_is_written() {
    let folder = with_sheet();
    let entry = r#"{"frame": {"x": 1, "y": 1, "w": 4, "h": 6}}"#;
    let many: String = (0..=65_536)
        .map(|n| format!(r#"<SubTexture name="{n}" x="0" y="0" width="1" height="1"/>"#))
        .collect();
    for (atlas, cause) in [
        (XML.replace("x=\"17\"", "x=\"19\""), "\"blank\", 2x2 at 19,7, is not within"),
        (XML.replace("blank", "plain.png"), "two frames are named \"plain.png\""),
        (format!(r#"{{"frames": {{"a": {entry}, "a": {entry}}}}}"#), "two frames are named \"a\""),
        (XML.replace("x=\"17\"", "x=\"far\""), "line 7: frame \"blank\" has x=\"far\""),
        (XML.replace("\"9\"", "\"99999\""), "outside the limit"),
        (XML.replace("</TextureAtlas>", ""), "cut off"),
        ("<plist></plist>".into(), "Cocos"),
        ("bplist00\0".into(), "Cocos"),
        (r#"<TextureAtlas><sprite n="a" x="0"/></TextureAtlas>"#.into(), "generic XML"),
        ("\nsheet.png\nsize: 20,10\nship\n  xy: 1, 1".into(), "libGDX"),
        ("<svg></svg>".into(), "XML of the kind \"svg\""),
        (r#"{"frames": {"a": {"frame": {"x": "left"}}}}"#.into(), "frame \"a\""),
        (r#"{"name": "my-game"}"#.into(), "no \"frames\""),
        (r#"{"frames": {"a": {"size": [1, 1], "rings": []}}}"#.into(), "file of outlines"),
        (r#"{"frames": ["#.into(), "damaged"),
        ("sheet.png\nsize: 20,10".into(), "neither XML nor"),
        (format!("<TextureAtlas>{many}</TextureAtlas>"), "65,536"),
        (" ".repeat(17 << 20), "16 MiB"),
    ] {
        folder.write("atlas", atlas);
        folder.fail("trace sheet.png --atlas atlas -o out", &["atlas: ", cause]);
        assert!(!folder.path("out").exists());
    }
    folder.fail("trace sheet.png --atlas sheet.png -o out", &["a picture, not an atlas"]);
    folder.fail("trace sheet.png --atlas sheet.xml -o new/out --preview no/p.png", &["no/p.png"]);
    assert!(!folder.path("new").exists());
    folder.write("atlas.json", format!(r#"{{"frames": {{"a": {entry}}}}}"#));
    folder.fail("trace sheet.png --atlas atlas.json -o atlas.json --force", &["another name"]);
    folder.fail("check atlas.json ship1.txt", &["atlas.json: this is JSON"]);
    folder.fail("check ship1.txt sheet.xml", &["sheet.xml: this is XML"]);
}

/// Two tiles of 8x8 with a margin and spacing: a square with a hole, and a small square.
fn with_tileset() -> Folder {
    let folder = Folder::new();
    let mut sheet = Surface::<Xrgb8888>::new(Size::new(30, 10)).unwrap();
    sheet.fill(Rect::new(1, 1, 9, 9), Color::WHITE);
    sheet.fill(Rect::new(3, 3, 7, 7), Color::BLACK);
    sheet.fill(Rect::new(22, 2, 26, 6), Color::WHITE);
    Picture::from(&sheet).save(folder.path("a&b's.png")).unwrap();
    std::fs::create_dir(folder.path("maps")).unwrap();
    folder.succeed("trace a&b's.png --grid 8x8 --margin 1 --spacing 2 -o maps/set.tsx");
    folder
}

#[test]
fn a_tileset_has_polygons_that_leave_a_hole_open() {
    let folder = with_tileset();
    let tileset = text(&folder, "maps/set.tsx");
    for part in [
        r#"source="../a&amp;b&apos;s.png" trans="000000""#,
        r#"<tile id="2">"#,
        r#"points="1,1 5,1 5,5 1,5""#,
    ] {
        assert!(tileset.contains(part), "{tileset}");
    }
    let first_tile = tileset.split("</tile>").next().unwrap();
    let polygon = |rest: &str| {
        let points = rest.split('"').next().unwrap().replace(' ', "\n");
        Outline::from_bytes(points.as_bytes()).unwrap()
    };
    let polygons: Vec<Outline> = first_tile.split("points=\"").skip(1).map(polygon).collect();
    for at in Rect::new(0, 0, 8, 8).points() {
        let spans = polygons.iter().flat_map(|polygon| polygon.spans(at.y));
        let count = spans.filter(|span| span.contains(&at.x)).count();
        assert_eq!(count, usize::from(!Rect::new(2, 2, 6, 6).contains(at)), "{at}");
    }
    assert_eq!(folder.run("trace ship1.bmp -o set.tsx").status, Some(2));
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_opens_the_tileset() {
    let folder = with_tileset();
    let export = "QT_QPA_PLATFORM=offscreen HOME=$PWD tiled --export-tileset json maps/set.tsx maps/set.json";
    assert!(folder.shell(export).status.success());
    let set: Value = serde_json::from_slice(&folder.read("maps/set.json")).unwrap();
    assert_eq!(
        [&set["tilecount"], &set["columns"], &set["tiles"][1]["id"]],
        [&json!(3), &json!(3), &json!(2)]
    );
    assert_eq!(set["tiles"][1]["objectgroup"]["objects"][0]["polygon"][2], json!({"x": 5, "y": 5}));
}

#[test]
#[cfg(unix)]
#[ignore = "needs Tiled"]
fn tiled_opens_a_picture_past_a_link_or_with_a_colon_in_its_name() {
    let folder = with_tileset();
    assert!(
        folder.shell("mkdir -p far/off; ln -s far/off link; cp a*.png a:b.png").status.success()
    );
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="SET"/>
        <layer width="1" height="1"><data encoding="csv">1</data></layer></map>"#;
    folder.succeed("trace a:b.png --grid 8x8 --margin 1 --spacing 2 -o link/set.tsx");
    folder.succeed("trace a:b.png --grid 8x8 --margin 1 --spacing 2 -o set.tsx");
    for set in ["link/set.tsx", "far/off/set.tsx", "set.tsx"] {
        folder.write("map.tmx", map.replace("SET", set));
        let draw = "QT_QPA_PLATFORM=offscreen HOME=$PWD tmxrasterizer map.tmx map.png";
        assert!(folder.shell(draw).status.success());
        let drawn = Picture::load(folder.path("map.png")).unwrap();
        assert_eq!(pixels_of(&drawn, Color::WHITE).len(), 8 * 8 - 4 * 4, "{set}");
    }
}

const EDIT: &str = "edit sheet.png --atlas sheet.xml";

#[test]
fn the_editor_keeps_edits_to_every_frame_and_saves_them_together() {
    let folder = with_sheet();
    for store in ["all.json", "all"] {
        folder.succeed(&format!("trace sheet.png --atlas sheet.xml --tolerance 0 -o {store}"));
        let first_points = || {
            [("plain.png", "plain"), ("turned & trimmed", "turned _ trimmed")].map(
                |(name, file)| {
                    let outline = match store {
                        "all" => Outline::load(folder.path(&format!("all/{file}.txt"))),
                        _ => outline_of(&text(&folder, store), name),
                    };
                    outline.unwrap().rings()[0][0]
                },
            )
        };
        let edits = "press tab; press left; press n; press tab; press up 2; press p; press left; press ctrl+z";
        folder.play(&format!("{EDIT} {store}"), &format!("{edits}; press escape; press d"));
        assert_eq!(first_points(), [point(0, 0), point(2, 3)]);
        folder
            .play(&format!("{EDIT} {store}"), &format!("{edits}; press p; press escape; press s"));
        assert_eq!(first_points(), [point(-1, 0), point(2, 1)]);
    }
}

#[test]
fn the_editor_goes_to_the_worst_fit() {
    let folder = with_sheet();
    folder.play(EDIT, "press t; press f2");
    // The second frame has no outline yet, which is worst. The third is rightly empty.
    folder.play(EDIT, "press w; press t; press f2");
    let saved = text(&folder, "sheet.outlines.json");
    assert_eq!(outline_of(&saved, "turned & trimmed").unwrap(), letter_l(point(2, 3)));
    folder.succeed("trace ship1.bmp --grid 52x50 --max-points 5 -o all.json");
    assert_golden("edit-sheet", &folder.play("edit ship1.bmp all.json --grid 52x50", "press w"));
}

#[test]
#[cfg(unix)]
fn a_sheets_unsaved_work_is_recovered() {
    let folder = with_sheet();
    folder.write("script", "press t\npress n\npress t\npress n\nclose");
    let messages = |store: &str| {
        folder.succeed(&format!("{EDIT} {store} --script script --screenshot out.png")).stderr
    };
    let kept = messages("all.json");
    let command = kept.split_once("open it with: ").unwrap().1;
    assert_eq!(
        folder.frame_from_shell(command),
        folder.frame(&format!("{EDIT} all.recovered-1.json"))
    );
    let copy = text(&folder, "all.recovered-1.json");
    assert_eq!(outline_of(&copy, "turned & trimmed").unwrap(), letter_l(point(2, 3)));
    assert!(messages("all.json").contains("another run of the editor left unsaved work"));

    std::fs::create_dir(folder.path("all")).unwrap();
    assert!(messages("all").contains("rename all/plain.recovered-1.txt to all/plain.txt"));
    assert_eq!(messages("all").matches("another run").count(), 2);
}

#[test]
fn the_editor_loses_nothing_that_it_does_not_show() {
    let folder = with_sheet();
    folder.succeed("trace sheet.png --atlas sheet.xml -o all.json");
    // As a script might write it back.
    let annotated = text(&folder, "all.json")
        .replace("[4,6]", "[4.0,6.0]")
        .replace(": 1,", ": 1.0,")
        .replace("\"size\"", "\"damage\": 3, \"size\"");
    folder.write("all.json", &annotated);
    folder.play(&format!("{EDIT} all.json"), "press tab; press left; press f2");
    assert_eq!(text(&folder, "all.replaced-1.json"), annotated);
    assert_eq!(text(&folder, "all.json").matches("\"damage\":3").count(), 3);
    folder.play(&format!("{EDIT} all.json"), "press tab; press left; press f2");
    assert!(!folder.path("all.replaced-2.json").exists());

    folder.succeed("trace sheet.png --atlas sheet.xml -o all");
    let old = folder.read("all/plain.txt");
    folder.play(&format!("{EDIT} all"), "press tab; press delete 9; press f2");
    assert!(
        folder.read("all/plain.replaced-1.txt") == old && !folder.path("all/plain.txt").exists()
    );

    folder.fail(
        "edit sheet.png all.json --grid 5x5 --screenshot x.png",
        &["all.json", "was traced with --atlas"],
    );
    folder.write("new.json", r#"{"version": 2}"#);
    folder.fail(&format!("{EDIT} new.json --screenshot x.png"), &["version is 2"]);
    // A text outline could always be saved under this name.
    folder.write("old.json", "0\r\n7\r\n7\r\n");
    folder.play("edit ship1.bmp old.json", "press tab; press left; press f2");
    assert_eq!(text(&folder, "old.json"), "0\r\n6\r\n7\r\n");
}

/// Each frame as `(name, stored, is_rotated, offset, size)`, read without the program's readers.
fn frames_of(atlas: &str) -> Vec<(String, Rect, bool, Point, Size)> {
    if let Ok(json) = serde_json::from_str::<Value>(atlas) {
        let frame = |(name, entry): (&String, &Value)| {
            let number = |part: &str, key: &str| entry[part][key].as_i64().unwrap() as i32;
            let corner = |part| point(number(part, "x"), number(part, "y"));
            let size = |part| Size::new(number(part, "w"), number(part, "h"));
            assert_eq!(entry["rotated"], false);
            (
                name.clone(),
                Rect::at(corner("frame"), size("frame")),
                false,
                corner("spriteSourceSize"),
                size("sourceSize"),
            )
        };
        return json["frames"].as_object().unwrap().iter().map(frame).collect();
    }
    let frame = |line: &str| {
        let text = |key: &str| Some(line.split_once(&format!(" {key}=\""))?.1.split_once('"')?.0);
        let number = |key: &str| text(key).map(|value| value.parse::<i32>().unwrap());
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| number(key).unwrap());
        let is_rotated = text("rotated") == Some("true");
        let upright = if is_rotated { [height, width] } else { [width, height] };
        let size = Size::new(
            number("frameWidth").unwrap_or(upright[0]),
            number("frameHeight").unwrap_or(upright[1]),
        );
        let offset = -point(number("frameX").unwrap_or(0), number("frameY").unwrap_or(0));
        (
            text("name").unwrap().into(),
            Rect::at(point(x, y), Size::new(width, height)),
            is_rotated,
            offset,
            size,
        )
    };
    atlas.lines().filter(|line| line.contains("<SubTexture")).map(frame).collect()
}

#[test]
#[ignore = "reads real atlases from $RETROBLIT_OUTSIDE"]
fn real_sheets_trace_to_exactly_their_upright_frames() {
    let folder = Folder::new();
    let mut checked = 0;
    for (picture, atlas) in [
        ("sprites/sheet", "xml"),
        ("atlases/starling-rotated/atlas", "xml"),
        ("atlases/texturepacker-hash/emoji", "json"),
        ("atlases/aseprite-hash/16x16Deliveryman", "json"),
        ("atlases/tiled-margin/kenney-tileset-64px-extruded", ""),
    ] {
        folder.write("real.png", std::fs::read(outside(&format!("{picture}.png"))).unwrap());
        let (flags, frames) = if atlas.is_empty() {
            let side = Size::new(64, 64);
            let cell = |at: Point| {
                (
                    format!("{}_{}", at.y, at.x),
                    Rect::at(at * 66 + point(1, 1), side),
                    false,
                    Point::ZERO,
                    side,
                )
            };
            (
                "--grid 64x64 --margin 1 --spacing 2",
                Rect::new(0, 0, 22, 17).points().map(cell).collect(),
            )
        } else {
            folder.write("atlas", std::fs::read(outside(&format!("{picture}.{atlas}"))).unwrap());
            ("--atlas atlas", frames_of(&text(&folder, "atlas")))
        };
        folder.succeed(&format!("trace real.png {flags} --tolerance 0 -o real.json --force"));
        let saved: Value = serde_json::from_slice(&folder.read("real.json")).unwrap();
        assert_eq!(saved["frames"].as_object().unwrap().len(), frames.len());
        let sheet = Picture::load(folder.path("real.png")).unwrap();
        for (name, stored, is_rotated, offset, size) in frames {
            let back = retroblit::Transform::new(stored.size()).rotate(if is_rotated {
                -90.0
            } else {
                0.0
            });
            let upright =
                retroblit::Sprite::<Xrgb8888>::new(&sheet.frame(stored), Default::default());
            let upright = upright.transformed(back).unwrap();
            let mask = retroblit::Mask::from_fn(size, |at| upright.is_solid(at - offset)).unwrap();
            let entry = &saved["frames"][&name];
            assert_eq!(entry["size"], json!([size.width, size.height]));
            let rings: Vec<Vec<(i32, i32)>> =
                serde_json::from_value(entry["rings"].clone()).unwrap();
            let errors = Outline::from_rings(rings)
                .map(|outline| mask.fit(&outline))
                .map_or(mask.count() as u64, |fit| fit.left_out + fit.taken_in);
            assert_eq!(errors, 0, "{name}");
            checked += 1;
        }
    }
    assert!(checked > 700);
}
