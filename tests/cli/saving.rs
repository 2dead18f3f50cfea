//! No save and no trace loses work, leaves a stale outline or stops half way.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use retroblit::{Color, Outline, Outlines, Picture, Point, Rect, Size, Surface, Xrgb8888};

use crate::common::program::*;
use crate::common::*;
use crate::sheets::{names_in, text, with_sheet};

/// Opens the editor, lets `meanwhile` run, and then plays the script. The editor reads its script
/// after its outlines, so a pipe holds it at that moment. Gives its success and its messages.
pub fn edit_after(
    folder: &Folder,
    arguments: &str,
    meanwhile: impl FnOnce(),
    script: &str,
) -> (bool, String) {
    assert!(folder.shell("rm -f pipe; mkfifo pipe").status.success());
    let mut command = folder.command(&format!("edit {arguments} --script pipe --screenshot o.png"));
    let editor = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut pipe = fs::File::options().write(true).open(folder.path("pipe")).unwrap();
    meanwhile();
    pipe.write_all(script.replace(';', "\n").as_bytes()).unwrap();
    drop(pipe);
    let output = editor.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

/// A solid picture of 128x128, traced with this grid. Each outline is its whole cell.
fn with_grid(grid: &str, store: &str) -> Folder {
    let folder = Folder::new();
    paint(&folder, Size::new(128, 128), |_| true);
    folder.succeed(&format!("trace s.png --key none --grid {grid} -o {store}"));
    folder
}

fn paint(folder: &Folder, size: Size, is_solid: impl Fn(Point) -> bool) {
    let mut sheet = Surface::<Xrgb8888>::new(size).unwrap();
    for at in Rect::from(size).points().filter(|&at| is_solid(at)) {
        sheet.plot(at, Color::WHITE);
    }
    Picture::from(&sheet).save(folder.path("s.png")).unwrap();
}

/// The first point of the cells 0_0 and 0_1.
fn first_points(folder: &Folder, store: &str) -> [Point; 2] {
    [0, 1].map(|column| {
        let outline = match Outlines::load(folder.path(store)) {
            Ok(outlines) => outlines.get(&format!("0_{column}")).unwrap().clone(),
            Err(_) => Outline::load(folder.path(&format!("{store}/s_00_0{column}.txt"))).unwrap(),
        };
        outline.rings()[0][0]
    })
}

/// The name and the bytes of every file in a folder, hidden ones included.
fn snapshot(folder: &Folder, name: &str) -> Vec<(String, Vec<u8>)> {
    let is_plain = |file: &String| !folder.path(name).join(file).is_symlink();
    let files = names_in(folder, name).into_iter().filter(is_plain);
    files.map(|file| (file.clone(), folder.read(&format!("{name}/{file}")))).collect()
}

#[test]
fn a_save_changes_only_the_frames_that_were_edited() {
    for (store, kept) in
        [("all.json", "all.replaced-1.json"), ("all", "all/s_00_00.replaced-1.txt")]
    {
        let folder = with_grid("64x64", store);
        let sheet = format!("s.png {store} --key none --grid 64x64");
        let other_editor =
            || drop(folder.play(&format!("edit {sheet}"), "press tab; press left; press f2"));

        let outcome =
            edit_after(&folder, &sheet, other_editor, "press n; press tab; press up; press f2");
        assert_eq!(outcome, (true, "".into()));
        assert_eq!(first_points(&folder, store), [point(-1, 0), point(0, -1)]);
        assert!(!folder.path(kept).exists());

        let (is_saved, messages) =
            edit_after(&folder, &sheet, other_editor, "press tab; press down; press f2");
        assert!(
            is_saved && messages.contains("changed \"0_0\"") && messages.contains(kept),
            "{messages}"
        );
        assert_eq!(first_points(&folder, store), [point(-1, 1), point(0, -1)]);
        assert!(text(&folder, kept).contains("-2"));
    }
}

#[test]
fn a_lone_outline_that_was_not_edited_follows_its_file() {
    let folder = Folder::new();
    let theirs = || folder.write("ship1.txt", "2,2");
    assert!(edit_after(&folder, "ship1.bmp", theirs, "press f2; press escape").0);
    assert_eq!(folder.read("ship1.txt"), b"2,2");
}

#[test]
fn whatever_another_program_wrote_over_edited_work_is_kept_once() {
    for (name, second) in [("all.json", None), ("ship1.txt", Some("2,2"))] {
        for theirs in [Some("notes, and no outline"), Some(""), second] {
            let folder = Folder::new();
            folder.succeed(&format!("trace ship1.bmp --max-points 9 -o {name} --force"));
            let replace = || match theirs {
                Some(text) => folder.write(name, text),
                None => fs::remove_file(folder.path(name)).unwrap(),
            };
            let script = "press tab; press delete; press f2; press delete; press f2";
            assert!(edit_after(&folder, &format!("ship1.bmp {name}"), replace, script).0);
            assert_eq!(Outline::load(folder.path(name)).unwrap().point_count(), 7);
            let kept = |n| {
                fs::read_to_string(folder.path(&name.replace('.', &format!(".replaced-{n}.")))).ok()
            };
            assert_eq!([kept(1), kept(2)], [theirs.map(String::from), None]);
        }
    }
}

#[test]
fn a_removed_outline_is_written_again_and_an_old_code_page_survives_in_a_copy() {
    let folder = Folder::new();
    let remove = || fs::remove_file(folder.path("ship1.txt")).unwrap();
    assert!(edit_after(&folder, "ship1.bmp", remove, "press f2").0);
    assert_eq!(Outline::load(folder.path("ship1.txt")).unwrap(), built_in_outlines()[0]);

    folder.write("ship1.txt", b"Fl\xFCgel\n1,1");
    folder.play("edit ship1.bmp", "press tab; press left; press f2");
    assert_eq!(folder.read("ship1.replaced-1.txt"), b"Fl\xFCgel\n1,1");
}

#[test]
fn outlines_for_another_grid_are_refused_at_the_start_and_when_read_again() {
    for store in ["all.json", "all"] {
        for (ours, theirs) in [("64x64", "32x32"), ("32x32", "64x64")] {
            let folder = with_grid(ours, store);
            let trace = format!("trace s.png --key none --grid {theirs} -o {store} --force");
            let sheet = format!("s.png {store} --key none --grid {ours}");
            let retrace = || drop(folder.succeed(&trace));
            let script = "press tab; press left; press f2; close";
            let (is_saved, messages) = edit_after(&folder, &sheet, retrace, script);
            assert!(!is_saved && messages.contains("--grid"), "{messages}");
            assert!(messages.contains("the unsaved work is kept"), "{messages}");
            assert_eq!(first_points(&folder, store), [Point::ZERO; 2]);
            folder
                .fail(&format!("edit {sheet} --screenshot o.png"), &[&format!("--grid {theirs}")]);
            folder.frame(&format!("edit s.png {store} --key none --grid {theirs}"));
        }
    }
}

#[test]
fn a_folder_still_opens_after_its_sheet_has_lost_a_row() {
    let folder = with_grid("64x64", "all");
    paint(&folder, Size::new(128, 64), |_| true);
    let outcome = folder.succeed("edit s.png all --key none --grid 64x64 --screenshot o.png");
    assert!(outcome.stderr.contains("all/s_01_00.txt is not the file of any frame"));
}

#[test]
fn mirroring_never_makes_an_outline_that_cannot_be_opened() {
    let folder = Folder::new();
    paint(&folder, Size::new(500, 300), |at| at.x < 250 && at.x % 2 == 0 && at.y % 2 == 0);
    folder.write("script", "press y\npress t\npress m 10\npress f2");
    let outcome = folder.run("edit s.png o.json --script script --screenshot o.png");
    assert!(outcome.stderr.contains("over 100,000 points"), "{}", outcome.stderr);
    assert!(Outline::load(folder.path("o.json")).unwrap().point_count() > 1_000);
}

#[test]
fn tracing_again_sets_aside_stale_outlines_and_nothing_else() {
    let folder = with_grid("32x32", "all");
    folder.write("all/notes.txt", "mine");
    folder.write("all/s_00_00 old.txt", "mine");
    paint(&folder, Size::new(128, 128), |at| at.x < 64 || at.y < 64);
    let report = folder.succeed("trace s.png --key 000000 --grid 64x64 -o all --force").stdout;
    // Twelve cells are gone, and one is empty.
    assert_eq!(report.matches("set aside as").count(), 13, "{report}");
    assert_eq!(
        Outline::load(folder.path("all/s_01_01.replaced-1.txt")).unwrap(),
        boxed(0, 0, 32, 32)
    );
    let mut names = names_in(&folder, "all");
    names.retain(|name| !name.contains("replaced"));
    assert_eq!(
        names,
        ["notes.txt", "s_00_00 old.txt", "s_00_00.txt", "s_00_01.txt", "s_01_00.txt"]
    );
}

#[test]
fn a_frame_keeps_its_file_when_another_name_comes_to_clash() {
    let folder = with_sheet();
    let list = |names: &[&str]| {
        let entry =
            |name| format!(r#"<SubTexture name="{name}" x="1" y="1" width="4" height="6"/>"#);
        folder.write(
            "atlas",
            format!("<TextureAtlas>{}</TextureAtlas>", String::from_iter(names.iter().map(entry))),
        );
    };
    let edit = "edit sheet.png all --atlas atlas";
    list(&["idle.png"]);
    folder.succeed("trace sheet.png --atlas atlas --tolerance 0 -o all");
    list(&["idle.png", "Idle.png"]);
    folder.play(edit, "press tab; press left; press n; press t; press f2");
    assert_eq!(Outline::load(folder.path("all/idle.txt")).unwrap().rings()[0][0], point(-1, 0));
    let both = names_in(&folder, "all");
    assert_eq!(both.len(), 2);
    list(&["Idle.png"]);
    folder.play(edit, "press tab; press left; press f2");
    assert_eq!(names_in(&folder, "all"), both);

    // Either of these could own idle.txt.
    list(&["idle.png", "idle.bmp"]);
    let messages = folder.succeed(&format!("{edit} --screenshot o.png")).stderr;
    assert!(messages.contains("all/idle.txt is not the file of any frame"), "{messages}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_changes_no_file() {
    let folder = with_grid("64x64", "all");
    fs::remove_file(folder.path("all/s_01_01.txt")).unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.path("all/s_01_01.txt")).unwrap();
    let before = snapshot(&folder, "all");
    paint(&folder, Size::new(128, 128), |at| at.x % 64 > 9 && at.y % 64 > 9);
    folder
        .fail("trace s.png --grid 64x64 -o all --force --preview all/p.png", &["free some space"]);
    assert_eq!(snapshot(&folder, "all"), before);
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_while_writing_changes_no_file_and_ends_the_program() {
    for signal in [1, 2, 15] {
        interrupt_a_trace(signal);
    }
}

#[cfg(target_os = "linux")]
fn interrupt_a_trace(signal: i32) {
    use std::os::unix::process::ExitStatusExt;
    let folder = with_grid("64x64", "all");
    // The trace waits at this pipe, with the first two files written under temporary names.
    assert!(folder.shell("rm all/s_01_00.txt; mkfifo all/s_01_00.txt").status.success());
    let before = folder.read("all/s_00_00.txt");
    paint(&folder, Size::new(128, 128), |at| at.x % 64 > 9 && at.y % 64 > 9);
    // The test may itself have been started with a signal ignored.
    let mut trace = std::process::Command::new("env");
    trace.args(["--default-signal", env!("CARGO_BIN_EXE_retroblit")]).current_dir(folder.path(""));
    trace.args("trace s.png --key 000000 --grid 64x64 -o all --force".split(' '));
    let mut trace = trace.stderr(Stdio::null()).spawn().unwrap();
    while names_in(&folder, "all").len() < 6 {
        assert_eq!(trace.try_wait().unwrap(), None);
    }
    folder.shell(&format!("kill -{signal} {}; timeout 5 cat all/s_01_00.txt", trace.id()));
    assert_eq!(trace.wait().unwrap().signal(), Some(signal));
    assert_eq!(names_in(&folder, "all").len(), 4);
    assert_eq!(folder.read("all/s_00_00.txt"), before);
}

#[test]
fn a_copy_in_the_temporary_folder_is_offered_only_for_its_own_outline() {
    let folder = Folder::new();
    for name in ["tmp", "a", "b"] {
        fs::create_dir(folder.path(name)).unwrap();
    }
    // The outline's folder goes away, so that the copy cannot be put there.
    let edit = "TMPDIR=$PWD/tmp \"$0\" edit ship1.bmp --screenshot o.png";
    let feed = "(exec 3>pipe; rmdir a; printf 'press t\\nclose' >&3)";
    assert!(
        folder
            .shell(&format!("mkfifo pipe; {feed} & {edit} a/o.json --script pipe"))
            .status
            .success()
    );
    fs::create_dir(folder.path("a")).unwrap();
    #[cfg(unix)]
    assert_eq!(mode(&folder, &format!("tmp/{}", names_in(&folder, "tmp")[0])), 0o600);
    let messages = |outline| String::from_utf8(folder.shell(&format!("{edit} {outline}")).stderr);
    let is_offered = |outline| messages(outline).unwrap().contains("another run");
    assert_eq!(["a/o.json", "b/o.json", "b/../a/o.json"].map(is_offered), [true, false, true]);
}

#[test]
fn a_recovery_copy_is_written_as_the_real_file_would_be() {
    let folder = Folder::new();
    let rings = "# title\n2\n1\n1\n3\n1\n1\n3\n2\n0\n0\n90\n0\n0\n90\n";
    for last in ["close", "press f2"] {
        folder.write("o.txt", rings);
        folder.play("edit ship1.bmp o.txt", &format!("press tab; press left; {last}"));
    }
    assert!(text(&folder, "o.txt").starts_with("2\r\n0\r\n0\r\n90"));
    assert_eq!(text(&folder, "o.recovered-1.txt"), text(&folder, "o.txt"));
}

#[cfg(unix)]
fn mode(folder: &Folder, name: &str) -> u32 {
    use std::os::unix::fs::PermissionsExt;
    folder.path(name).metadata().unwrap().permissions().mode() & 0o777
}

#[test]
#[cfg(unix)]
fn every_copy_of_a_private_outline_is_private() {
    let folder = Folder::new();
    folder.write("ship1.txt", b"Fl\xFCgel\n1,1");
    assert!(folder.shell("chmod 600 ship1.txt").status.success());
    folder.play("edit ship1.bmp", "press tab; press left; press f2; press left; close");
    let names = ["ship1.txt", "ship1.recovered-1.txt", "ship1.replaced-1.txt"];
    assert_eq!(names.map(|name| mode(&folder, name)), [0o600; 3]);
}

#[test]
#[cfg(unix)]
fn two_editors_that_save_at_the_same_moment_keep_both_edits() {
    for _ in 0..10 {
        let folder = with_grid("64x64", "all.json");
        assert!(folder.shell("mkfifo a b").status.success());
        let scripts = [("a", "press tab\npress left"), ("b", "press n\npress tab\npress up")];
        // Each editor waits for the end of its script, until both pipes are closed together.
        let (editors, pipes): (Vec<_>, Vec<_>) = scripts
            .iter()
            .map(|(pipe, script)| {
                let edit = format!("edit s.png all.json --script {pipe} --screenshot {pipe}.bmp");
                let editor = folder.command(&edit).spawn().unwrap();
                let mut pipe = fs::File::options().write(true).open(folder.path(pipe)).unwrap();
                write!(pipe, "{script}\npress f2").unwrap();
                (editor, pipe)
            })
            .unzip();
        drop(pipes);
        assert!(editors.into_iter().all(|mut editor| editor.wait().unwrap().success()));
        assert_eq!(first_points(&folder, "all.json"), [point(-1, 0), point(0, -1)]);
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_drive_that_cannot_sync_lock_or_resolve_a_name_still_saves() {
    let folder = with_sheet();
    let failing = ["int fsync()", "int flock()", "char *realpath()"].map(|call| {
        let result = if call.starts_with("int") { "-1" } else { "0" };
        format!("{call} {{ errno = ENOTSUP; return {result}; }}\n")
    });
    folder.write("drive.c", format!("#include <errno.h>\n{}", failing.concat()));
    folder.write("script", "press tab\npress left\npress f2");
    let outcome = folder.shell(
        "cc -shared -fPIC -o drive.so drive.c && export LD_PRELOAD=$PWD/drive.so &&
        \"$0\" trace sheet.png --atlas sheet.xml --tolerance 0 -o all &&
        \"$0\" trace sheet.png --grid 10x10 -o all/set.tsx &&
        \"$0\" edit sheet.png all --script script --screenshot o.png",
    );
    assert!(outcome.status.success(), "{}", String::from_utf8_lossy(&outcome.stderr));
    assert_eq!(Outline::load(folder.path("all/plain.txt")).unwrap().rings()[0][0], point(-1, 0));
}

#[test]
#[cfg(target_os = "linux")]
fn a_save_keeps_the_group_and_works_on_a_drive_that_refuses_to() {
    use std::os::unix::fs::{MetadataExt, chown};
    let folder = Folder::new();
    folder.write("ship1.txt", "# mine\n1,1");
    assert!(folder.shell("chmod 660 ship1.txt").status.success());
    // Only root may give any group. Anyone else uses the last of their own.
    let own_groups = String::from_utf8(folder.shell("id -G").stdout).unwrap();
    let own_group = own_groups.split_whitespace().last().unwrap().parse().unwrap();
    let give = |&group: &u32| chown(folder.path("ship1.txt"), None, Some(group)).is_ok();
    let group = [4321, own_group].into_iter().find(give).unwrap();
    folder.succeed("trace ship1.bmp -o ship1.txt --force");
    for name in ["ship1.txt", "ship1.replaced-1.txt"] {
        assert_eq!(
            (folder.path(name).metadata().unwrap().gid(), mode(&folder, name)),
            (group, 0o660)
        );
    }

    let failing =
        ["fchmod", "fchown"].map(|call| format!("int {call}() {{ errno = EPERM; return -1; }}\n"));
    folder.write("drive.c", format!("#include <errno.h>\n{}", failing.concat()));
    let outcome = folder.shell(
        "cc -shared -fPIC -o drive.so drive.c &&
        LD_PRELOAD=$PWD/drive.so \"$0\" trace ship1.bmp --max-points 9 -o ship1.txt --force",
    );
    assert!(outcome.status.success(), "{}", String::from_utf8_lossy(&outcome.stderr));
    assert_eq!(Outline::load(folder.path("ship1.txt")).unwrap().point_count(), 9);
}

#[test]
#[cfg(unix)]
fn a_name_with_an_escape_in_it_stays_text_and_its_command_works() {
    let folder = Folder::new();
    let name = "red\u{1b}[31m.bmp";
    folder.write(name, folder.read("ship1.bmp"));
    folder.write("script", "press t\npress f2");
    let edit = folder.succeed(&format!("edit {name} --script script --screenshot o.png"));
    let trace = folder.succeed(&format!("trace {name} -o {name}.txt"));
    let missing = folder.run(&format!("trace no{name}"));
    let misused = folder.run(&format!("trace a --key {name}"));
    for printed in [&edit.stdout, &trace.stdout, &missing.stderr, &misused.stderr] {
        assert!(printed.contains("red") && !printed.contains('\u{1b}'), "{printed:?}");
    }
    let arguments = edit.stdout.trim().strip_prefix("retroblit ").unwrap();
    folder.write("fly", format!("\"$1\" {arguments} --screenshot o.png"));
    assert!(folder.shell("bash fly \"$0\"").status.success(), "{arguments}");
}
