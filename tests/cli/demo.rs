//! The demo, driven by scripts with no window.

use crate::common::program::*;
use crate::common::*;
use retroblit::{Color, Picture, Size, Surface, Xrgb8888};

#[test]
fn golden_frames() {
    let folder = Folder::new();
    let (start, near_miss, hit) =
        (folder.frame(""), folder.frame("demo --at1 503,380"), folder.frame("--at1 530,380"));
    let dots = |frame| [Color::GREEN, Color::BLUE].map(|color| pixels_of(frame, color).len() / 4);
    assert_eq!(dots(&start), [0, 0]);
    assert!(matches!(dots(&near_miss), [(1..), 0]));
    assert!(matches!(dots(&hit), [_, 1]));
    assert_golden("start", &start);
    assert_golden("near-miss", &near_miss);
    assert_golden("hit", &hit);
}

#[test]
fn arrows_move_three_pixels_a_frame_and_shift_one_a_press() {
    let folder = Folder::new();
    assert_eq!(
        folder.play("", "hold right+down 10; hold left 2; press up"),
        folder.frame("--at1 74,77")
    );
    assert_eq!(
        folder.play("", "hold shift+right 30; press up+shift 4"),
        folder.frame("--at1 51,46")
    );
    assert_eq!(
        folder.play("", "press right; press escape; press right"),
        folder.frame("--at1 53,50")
    );
}

#[test]
fn the_ship_goes_partly_off_screen_but_is_never_lost() {
    let folder = Folder::new();
    assert_eq!(folder.play("", "hold left+up 500"), folder.frame("--at1 -52,-50"));
    assert_eq!(folder.play("", "hold right+down 500"), folder.frame("--at1 747,549"));
    assert_eq!(folder.play("--at1 -80,50", "press shift+right"), folder.frame("--at1 -79,50"));
    assert_eq!(folder.play("--at1 2147483647,50", "press right"), folder.frame("--at1 747,50"));
}

#[test]
fn own_files_give_the_same_frame_as_the_built_in_ones() {
    let folder = Folder::new();
    let expected = folder.frame("--at1 530,380");
    assert_eq!(folder.frame("--at1 530,380 --sprite1 ship1.bmp --sprite2 ship2.bmp"), expected);
    assert_ne!(folder.frame("--at1 530,380 --outline1 ship2.txt"), expected);

    folder.write("CircleCol1.BMP", folder.read("ship1.bmp"));
    folder.write("circlecol2.bmp", folder.read("ship2.bmp"));
    folder.write("IRREGULARCOL1.TXT", folder.read("ship1.txt"));
    folder.fail("--assets . --screenshot x.png", &["missing irregularcol2.txt;"]);
    folder.write("irregularcol2.txt", folder.read("ship2.txt"));
    assert_eq!(folder.frame("--at1 530,380 --assets ."), expected);
}

#[test]
fn a_key_that_is_given_is_used_even_if_it_matches_nothing() {
    let (folder, almost_magenta) = (Folder::new(), Color::new(250, 0, 250));
    let mut sprite = Surface::<Xrgb8888>::new(Size::new(3, 3)).unwrap();
    sprite.clear(almost_magenta);
    sprite.plot(point(1, 1), Color::WHITE);
    Picture::from(&sprite).save(folder.path("ship1.bmp")).unwrap();
    let run = |key| {
        let frame = folder.frame(&format!("--sprite1 ship1.bmp --depth 32 --key {key}"));
        assert_eq!(frame.get(point(51, 51)).unwrap().0, Color::WHITE);
        pixels_of(&frame, almost_magenta).len()
    };
    assert_eq!(["FF00FF", "corner"].map(run), [8, 0]);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_error_says_what_to_do() {
    Folder::new().fail("", &["libx11-6", "--screenshot"]);
}

#[test]
fn the_exact_method_draws_a_blue_dot_at_every_contact() {
    let folder = Folder::new();
    folder.write("square.txt", boxed(0, 0, 20, 20).to_text());
    let frame =
        folder.frame("--method exact --outline1 square.txt --outline2 square.txt --at1 590,395");
    let dot = |x, y| [point(x, y - 1), point(x - 1, y), point(x + 1, y), point(x, y + 1)];
    assert_eq!(pixels_of(&frame, Color::BLUE), [dot(610, 400), dot(600, 415)].concat());
    assert_eq!(pixels_of(&frame, Color::GREEN), []);
}

#[test]
fn classic_warns_that_it_reads_one_ring() {
    let folder = Folder::new();
    let large = [(-200, 0), (-100, 10), (-150, 90)];
    let small = [(0, 0), (20, 3), (8, 25)];
    folder.write("parts.txt", retroblit::Outline::from_rings([large, small]).unwrap().to_text());
    let messages =
        |flags| folder.succeed(&format!("--at1 600,410 --screenshot o.png {flags}")).stderr;
    assert!(messages("--outline1 parts.txt").contains("`--method exact`"));
    assert_eq!(messages("--outline1 parts.txt --method exact") + &messages(""), "");
}

#[test]
fn scripts_read_as_people_save_and_type_them() {
    let folder = Folder::new();
    let expected = folder.play("--inspect", "press right 3; drag 100,100 200,150");
    let typed = "Press KP6 3\r\npress , 2\r\ndrag 100, 100  200 , 150 # to the right\r\n\x1A";
    let utf16 = format!("\u{FEFF}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [typed.as_bytes().to_vec(), utf16] {
        folder.write("typed.txt", bytes);
        assert_eq!(folder.frame("--inspect --script typed.txt"), expected);
    }
}

#[test]
#[cfg(unix)]
fn the_printed_command_works_whatever_the_files_name() {
    let folder = Folder::new();
    folder.write("script", "press right\npress s");
    for name in ["-ship.bmp", "it's $a ship;.bmp"] {
        folder.write(name, folder.read("ship2.bmp"));
        let mut command = folder.command("--script script --screenshot o.png --key none");
        let printed = command.arg(format!("--sprite1={name}")).output().unwrap().stdout;
        let again = folder.frame_from_shell(&String::from_utf8(printed).unwrap());
        assert_eq!(again, Picture::load(folder.path("o.png")).unwrap());
    }
}

#[test]
fn a_scale_that_has_no_window_to_zoom_gets_a_warning() {
    assert!(Folder::new().succeed("--scale 2 --screenshot o.png").stderr.contains("--scale"));
}

#[test]
fn a_recording_shows_the_scripts_frames_at_their_speed() {
    let folder = Folder::new();
    let last = folder.play("--record out.gif", "hold right 30; wait 60");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut shown = Surface::<Xrgb8888>::new(last.size()).unwrap();
    let (mut frames, mut hundredths) = (0, 0);
    for frame in
        options.read_info(&folder.read("out.gif")[..]).unwrap().into_iter().map(Result::unwrap)
    {
        let area = retroblit::Rect::at(
            point(frame.left.into(), frame.top.into()),
            Size::new(frame.width.into(), frame.height.into()),
        );
        for (at, rgba) in area.points().zip(frame.buffer.chunks(4)).filter(|(_, rgba)| rgba[3] > 0)
        {
            shown.plot(at, Color::new(rgba[0], rgba[1], rgba[2]));
        }
        (frames, hundredths) = (frames + 1, hundredths + frame.delay);
    }
    // Every other frame of the move, and the script's second and a half with half a second's rest.
    assert_eq!((frames, hundredths), (16, 200));
    for ((actual, _), (expected, _)) in Picture::from(&shown).pixels().zip(last.pixels()) {
        let error = actual
            .r
            .abs_diff(expected.r)
            .max(actual.g.abs_diff(expected.g))
            .max(actual.b.abs_diff(expected.b));
        assert!(error <= if expected == Color::BLACK { 0 } else { 24 }, "{actual} for {expected}");
    }
}
