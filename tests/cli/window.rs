//! The program in a real window under Xvfb, with real key and mouse events from xdotool.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::common::program::*;
use retroblit::{Color, Outline, Picture, Size, Surface, Xrgb8888};

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// An X server of its own, exactly as large as the window, whose screen is a file.
struct Desktop {
    folder: Folder,
    display: String,
    _server: Running,
}

impl Desktop {
    fn new() -> Self {
        Self::of_depth(24)
    }

    fn of_depth(bits: u8) -> Self {
        let folder = Folder::new();
        let mut server = Command::new("Xvfb");
        let flags =
            format!("-displayfd 1 -screen 0 800x600x{bits} -nocursor -noreset -nolisten tcp");
        server.args(flags.split(' ')).arg("-fbdir");
        let mut server = server
            .arg(folder.path(""))
            .stdout(Stdio::piped())
            .spawn()
            .map(Running)
            .expect("Xvfb is installed");
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let desktop = Self { folder, display: format!(":{number}"), _server: server };
        // There the mouse changes nothing on the editor's screen.
        desktop.xdotool("mousemove 700 590");
        desktop
    }

    /// Starts the program and waits for its first frame.
    fn start(&self, arguments: &str) -> Running {
        self.start_with(arguments, &[], Stdio::inherit())
    }

    /// Like `start`, with messages going to the file `log`.
    fn start_logged(&self, arguments: &str, variables: &[(&str, &str)]) -> Running {
        let log = std::fs::File::create(self.folder.path("log")).unwrap();
        self.start_with(arguments, variables, log.into())
    }

    fn start_with(&self, arguments: &str, variables: &[(&str, &str)], messages: Stdio) -> Running {
        let expected = self.folder.frame(arguments);
        let mut command = self.folder.command(arguments);
        command.env("DISPLAY", &self.display).envs(variables.iter().copied()).stderr(messages);
        let program = Running(command.spawn().unwrap());
        self.expect(&expected);
        program
    }

    fn expect_message(&self, text: &str) {
        wait_for(text, || String::from_utf8_lossy(&self.folder.read("log")).contains(text));
    }

    fn expect_points(&self, name: &str, count: usize) {
        let points = || Outline::load(self.folder.path(name)).map(|outline| outline.point_count());
        wait_for(name, || points().ok() == Some(count));
    }

    fn xdotool(&self, arguments: &str) {
        assert!(
            Command::new("xdotool")
                .args(arguments.split(' '))
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        );
    }

    /// minifb polls the buttons, so a click with no pause in it is never seen.
    fn click(&self, x: i32, y: i32) {
        self.xdotool(&format!(
            "mousemove {x} {y} sleep 0.1 mousedown 1 sleep 0.15 mouseup 1 sleep 0.1"
        ));
    }

    /// An XWD file ends with its pixels.
    fn screen(&self) -> Picture {
        let file = self.folder.read("Xvfb_screen0");
        let mut pixels = file[file.len() - 800 * 600 * 4..].chunks(4);
        let mut screen = Surface::<Xrgb8888>::new(Size::new(800, 600)).unwrap();
        for (pixel, bytes) in screen.rows_mut().flatten().zip(&mut pixels) {
            *pixel = u32::from_le_bytes(bytes.try_into().unwrap());
        }
        Picture::from(&screen)
    }

    fn expect(&self, frame: &Picture) {
        wait_for("the expected frame", || self.screen() == *frame);
    }
}

fn wait_for(what: &str, mut is_there: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_there() {
        assert!(start.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn expect_success(mut program: Running) {
    wait_for("the program to end", || program.0.try_wait().unwrap().is_some());
    assert!(program.0.wait().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_keys_fly_the_ship_into_a_collision() {
    let desktop = Desktop::new();
    let program = desktop.start("--at1 300,100");
    desktop.xdotool("keydown Shift_L key --delay 2 --repeat 30 Right keyup Shift_L");
    desktop.expect(&desktop.folder.frame("--at1 330,100"));

    desktop.xdotool("keydown Right keydown Down");
    wait_for("the blue dot", || pixels_of(&desktop.screen(), Color::BLUE).len() == 4);
    desktop.xdotool("keyup Right keyup Down key Escape");
    expect_success(program);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_keys_fly_the_tutorial_example_into_a_collision() {
    let cargo = |verb| {
        let mut command = Command::new(env!("CARGO"));
        command
            .args([verb, "--quiet", "--example", "tutorial"])
            .current_dir(crate::common::repo(""));
        command
    };
    assert!(cargo("build").status().unwrap().success());
    let desktop = Desktop::new();
    let program = Running(cargo("run").env("DISPLAY", &desktop.display).spawn().unwrap());
    desktop.expect(&desktop.folder.frame(""));

    // From the far corner, the diagonal leads through ship 2.
    desktop.xdotool("keydown Down keydown Right");
    desktop.expect(&desktop.folder.frame("--at1 747,549"));
    desktop.xdotool("keyup Down keyup Right keydown Up keydown Left");
    wait_for("the blue dot", || pixels_of(&desktop.screen(), Color::BLUE).len() == 4);
    desktop.xdotool("keyup Up keyup Left keydown Escape");
    expect_success(program);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_still_scene_is_repainted_when_uncovered() {
    let desktop = Desktop::new();
    let _below = desktop.start("");
    drop(desktop.start("--at1 530,380"));
    desktop.expect(&desktop.folder.frame(""));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_keys_step_the_inspector_and_real_clicks_select() {
    let desktop = Desktop::new();
    let program = desktop.start("--at1 530,380");
    desktop.xdotool("key i key n key n");
    desktop.expect(&desktop.folder.frame("--at1 530,380 --pair 1,1"));
    desktop.click(410, 516);
    desktop.xdotool("mousemove 700 590");
    desktop.expect(&desktop.folder.frame("--at1 530,380 --pair 0,3"));
    desktop.xdotool("key Escape");
    desktop.expect(&desktop.folder.frame("--at1 530,380"));
    desktop.xdotool("key Escape");
    expect_success(program);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_clicks_make_an_outline_that_the_demo_loads() {
    let desktop = Desktop::new();
    let folder = &desktop.folder;
    folder.write("mine.bmp", folder.read("ship1.bmp"));
    let editor = desktop.start("edit mine.bmp");
    for (x, y) in [(285, 26), (545, 391), (415, 526), (155, 526), (25, 391)] {
        desktop.click(x, y);
    }
    wait_for("the recovery file", || folder.path("mine.recovered-1.txt").exists());
    desktop.xdotool("key ctrl+s key Escape");
    expect_success(editor);
    assert_eq!(folder.read("mine.txt"), folder.read("ship1.txt"));
    assert!(!folder.path("mine.recovered-1.txt").exists());

    let _demo = desktop.start("--sprite1 mine.bmp --at1 530,380");
    desktop.expect(&folder.frame("--at1 530,380"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn escape_ends_a_script() {
    let desktop = Desktop::new();
    desktop.folder.write("script", "press t\nwait 100000");
    let editor = desktop.start("edit ship1.bmp --script script");
    desktop.xdotool("key Escape key d");
    expect_success(editor);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn escape_also_cancels_a_scripts_close() {
    let desktop = Desktop::new();
    desktop.folder.write("script", "press t\nwait 100000");
    let traced = desktop.folder.frame("edit ship1.bmp --script script");
    let asking = desktop.folder.play("edit ship1.bmp", "press t; press escape");
    desktop.folder.write("script", "press t\nwait 100000\nclose");
    let mut command = desktop.folder.command("edit ship1.bmp --script script");
    let _editor = Running(command.env("DISPLAY", &desktop.display).spawn().unwrap());
    desktop.expect(&traced);
    desktop.xdotool("key Escape");
    desktop.expect(&asking);
    desktop.xdotool("key Escape");
    desktop.expect(&traced);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_input_method_that_is_not_running_does_no_harm() {
    let desktop = Desktop::new();
    let program = desktop.start_logged("", &[("XMODIFIERS", "@im=ibus")]);
    desktop.xdotool("key Escape");
    expect_success(program);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_users_program_gets_an_error_with_the_cure_where_minifb_would_crash() {
    let hello =
        std::path::Path::new(env!("CARGO_BIN_EXE_retroblit")).with_file_name("examples/hello");
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--example", "hello"]).current_dir(crate::common::repo(""));
    assert!(build.status().unwrap().success());
    for (bits, method, cure) in [(24, "@im=ibus", "XMODIFIERS=@im=none"), (16, "", "24 bits")] {
        let desktop = Desktop::of_depth(bits);
        for display in [desktop.display.clone(), format!("unix{}", desktop.display)] {
            let variables = [("DISPLAY", display.as_str()), ("XMODIFIERS", method)];
            let outcome = Command::new(&hello).envs(variables).output().unwrap();
            assert_eq!(outcome.status.code(), Some(1), "{display}");
            assert!(String::from_utf8_lossy(&outcome.stderr).contains(cure), "{display}");
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_letter_keys_work_under_other_layouts() {
    // Keys go by code: 37 is Control, and 31, 57, 28 and 39 are in the places of I, N, T and S.
    for (layout, z) in [("ru", 52), ("gr", 52), ("ru,us", 52), ("de", 29), ("fr", 25)] {
        let desktop = Desktop::new();
        let mut setxkbmap = Command::new("setxkbmap");
        assert!(setxkbmap.args(["-display", &desktop.display, layout]).status().unwrap().success());
        let demo = desktop.start("--at1 530,380");
        desktop.xdotool("key Right key 31 key 57");
        desktop.expect(&desktop.folder.play("--at1 530,380", "press right; press i; press n"));
        desktop.xdotool("key Escape key Escape");
        expect_success(demo);

        let editor = desktop.start("edit ship1.bmp");
        desktop.xdotool("key 28 keydown 37 key 39 keyup 37");
        desktop.expect_points("ship1.txt", 24);
        desktop.xdotool(&format!("keydown 37 key {z} keyup 37 key Escape key Return"));
        expect_success(editor);
        desktop.expect_points("ship1.txt", 5);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn work_that_another_program_reverts_is_unsaved_again() {
    let desktop = Desktop::new();
    let folder = &desktop.folder;
    let original = folder.read("ship1.txt");
    let editor = desktop.start_logged("edit ship1.bmp", &[]);
    desktop.xdotool("key t key ctrl+s");
    desktop.expect_points("ship1.txt", 24);

    folder.write("next", &original);
    std::fs::rename(folder.path("next"), folder.path("ship1.txt")).unwrap();
    desktop.expect_message("by another program");
    desktop.expect_points("ship1.recovered-1.txt", 24);
    desktop.xdotool("key Escape key s");
    desktop.expect_message("kept as ship1.replaced-1.txt");
    desktop.xdotool("key Escape");
    expect_success(editor);
    desktop.expect_points("ship1.txt", 24);
    assert_eq!(folder.read("ship1.replaced-1.txt"), original);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_recovery_copy_follows_changes_while_a_key_is_stuck() {
    let desktop = Desktop::new();
    let _editor = desktop.start("edit ship1.bmp");
    desktop.xdotool("keydown Shift_L key t");
    desktop.expect_points("ship1.recovered-1.txt", 24);
    desktop.xdotool("key f");
    desktop.expect_points("ship1.recovered-1.txt", 20);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn having_no_recovery_copy_is_said_at_once() {
    let desktop = Desktop::new();
    let folder = &desktop.folder;
    std::fs::create_dir(folder.path("art")).unwrap();
    let _editor = desktop.start_logged("edit ship1.bmp art/new.txt", &[("TMPDIR", "tmp")]);
    std::fs::remove_dir(folder.path("art")).unwrap();
    desktop.xdotool("key t");
    desktop.expect_message("no recovery copy");
    let has_alarm =
        || pixels_of(&desktop.screen(), Color::hex(0xFF5050)).iter().any(|at| at.y < 76);
    wait_for("the red words", has_alarm);

    std::fs::create_dir(folder.path("tmp")).unwrap();
    let copy =
        || crate::sheets::names_in(folder, "tmp").pop().filter(|name| name.ends_with(".txt"));
    wait_for("a copy in the temporary folder", || copy().is_some());
    desktop.expect_points(&format!("tmp/{}", copy().unwrap()), 24);
    wait_for("the red words to go", || !has_alarm());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_resized_window_keeps_whole_pixels() {
    let desktop = Desktop::new();
    let _program = desktop.start("");
    desktop.xdotool("search --name retroblit windowmove 0 0 windowsize 1700 1300");
    // Twice the size, inside a border of 50.
    let frame = desktop.folder.frame("");
    let mut expected = Surface::<Xrgb8888>::new(frame.size()).unwrap();
    for at in retroblit::Rect::new(50, 50, 800, 600).points() {
        expected.plot(at, frame.get(crate::common::point(at.x / 2 - 25, at.y / 2 - 25)).unwrap().0);
    }
    desktop.expect(&Picture::from(&expected));
}
