//! Running the program in a scratch folder, and comparing its frames with golden ones.

use std::path::PathBuf;
use std::process::{Command, Output};

use retroblit::{Color, Picture, Point, Rect, Surface, Xrgb8888};

use super::repo;

/// A scratch folder to run the program in, with no display.
pub struct Folder(tempfile::TempDir);

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    /// Holds copies of the built-in ships, as `ship1.bmp`, `ship1.txt`, `ship2.bmp` and
    /// `ship2.txt`.
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for n in [1, 2] {
            folder.write(
                &format!("ship{n}.bmp"),
                std::fs::read(repo(&format!("assets/circlecol{n}.bmp"))).unwrap(),
            );
            folder.write(
                &format!("ship{n}.txt"),
                std::fs::read(repo(&format!("assets/irregularcol{n}.txt"))).unwrap(),
            );
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_retroblit"));
        command.args(arguments.split_whitespace()).current_dir(&self.0).env_remove("DISPLAY");
        command
    }

    /// Runs a line in a POSIX shell, where `$0` is the program.
    pub fn shell(&self, line: &str) -> Output {
        let mut shell = Command::new("sh");
        shell.args(["-c", line, env!("CARGO_BIN_EXE_retroblit")]).current_dir(&self.0);
        shell.output().unwrap()
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    pub fn succeed(&self, arguments: &str) -> Outcome {
        let outcome = self.run(arguments);
        assert_eq!(outcome.status, Some(0), "{arguments}: {}", outcome.stderr);
        outcome
    }

    /// Expects status 1, no result, and one message with all of `parts` in it.
    pub fn fail(&self, arguments: &str, parts: &[&str]) {
        let Outcome { status, stdout, stderr } = self.run(arguments);
        assert_eq!(
            (status, stdout.as_str(), stderr.lines().count()),
            (Some(1), "", 1),
            "{arguments}: {stderr}"
        );
        assert!(parts.iter().all(|part| stderr.contains(part)), "{arguments}: {stderr}");
    }

    pub fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.succeed(&format!("{arguments} --json")).stdout).unwrap()
    }

    /// The last frame after a script whose lines are joined by `;`.
    pub fn play(&self, arguments: &str, script: &str) -> Picture {
        self.write("script", script.replace(';', "\n"));
        self.frame(&format!("{arguments} --script script"))
    }

    /// The frame of a printed command, as a POSIX shell reads it.
    pub fn frame_from_shell(&self, printed: &str) -> Picture {
        let arguments = printed.trim().strip_prefix("retroblit ").unwrap();
        let line = format!("exec \"$0\" {arguments} --screenshot frame.bmp");
        assert!(self.shell(&line).status.success(), "{printed}");
        Picture::load(self.path("frame.bmp")).unwrap()
    }

    pub fn frame(&self, arguments: &str) -> Picture {
        self.succeed(&format!("{arguments} --screenshot frame.bmp"));
        Picture::load(self.path("frame.bmp")).unwrap()
    }
}

pub fn pixels_of(picture: &Picture, color: Color) -> Vec<Point> {
    Rect::from(picture.size()).points().filter(|&at| picture.get(at).unwrap().0 == color).collect()
}

/// Compares with `tests/golden/NAME.png`. A failure leaves three pictures to look at.
pub fn assert_golden(name: &str, actual: &Picture) {
    let path = repo(&format!("tests/golden/{name}.png"));
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        actual.save(&path).unwrap();
    }
    let expected = Picture::load(&path).unwrap();
    if *actual != expected {
        let mut difference = Surface::<Xrgb8888>::new(actual.size()).unwrap();
        for at in difference.rect().points().filter(|&at| actual.get(at) != expected.get(at)) {
            difference.plot(at, Color::RED);
        }
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
        for (kind, picture) in [
            ("expected", &expected),
            ("actual", actual),
            ("difference", &Picture::from(&difference)),
        ] {
            picture.save(folder.join(format!("{name}-{kind}.png"))).unwrap();
        }
        panic!(
            "look at {}/{name}-*.png; if the change is right, run `UPDATE_GOLDEN=1 cargo test`",
            folder.display()
        );
    }
}
