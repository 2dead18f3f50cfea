//! Finding a game with cargo, and building it for a page.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

const TARGET: &str = "wasm32-wasip1";
/// A profile of its own leaves the game's release build alone.
const PROFILE: [&str; 6] = [
    "inherits='release'",
    "lto=true",
    "codegen-units=1",
    "panic='abort'",
    "debug=false",
    "strip=true",
];

#[derive(Clone, Copy)]
pub enum Kind {
    Program,
    Example,
}

impl Kind {
    /// Cargo's word for it, which is also its flag.
    fn word(self) -> &'static str {
        match self {
            Self::Program => "bin",
            Self::Example => "example",
        }
    }
}

pub struct Game {
    pub name: String,
    /// The folder that has its Cargo.toml.
    pub folder: PathBuf,
    kind: Kind,
    features: Vec<String>,
}

#[derive(Deserialize)]
struct Workspace {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    manifest_path: PathBuf,
    default_run: Option<String>,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
    #[serde(default, rename = "required-features")]
    features: Vec<String>,
}

/// A line of a build's output.
#[derive(Deserialize)]
struct Message {
    executable: Option<PathBuf>,
}

impl Game {
    /// Chooses as `cargo run` would in the current folder.
    pub fn find(kind: Kind, name: Option<&str>) -> Result<Self> {
        // This comes first, so that a missing cargo is not blamed on the folder.
        output_of(cargo().arg("--version"))?;
        let manifest = output_of(cargo().args(["locate-project", "--message-format=plain"]))
            .context("there is no Cargo.toml here; run this command in your game's folder")?;
        let metadata = output_of(cargo().args(["metadata", "--no-deps", "--format-version=1"]))?;
        let Workspace { mut packages } = serde_json::from_str(&metadata)?;
        let is_here = |package: &Package| package.manifest_path == Path::new(manifest.trim_end());
        if packages.iter().any(is_here) {
            packages.retain(is_here);
        }

        let (mut games, mut others) = (Vec::new(), Vec::new());
        for Package { manifest_path, default_run, targets } in packages {
            let wanted = name.or(default_run.as_deref());
            for Target { name, kind: kinds, features } in targets {
                if kinds != [kind.word()] {
                    continue;
                }
                let list =
                    if wanted.is_none_or(|it| it == name) { &mut games } else { &mut others };
                let folder = manifest_path.parent().unwrap_or(&manifest_path).into();
                list.push(Self { name, folder, kind, features });
            }
        }
        let names = |games: &[Self]| Vec::from_iter(games.iter().map(|it| &*it.name)).join(", ");
        let flag = kind.word();
        match (games.len(), name) {
            (1, _) => Ok(games.remove(0)),
            (0, Some(name)) if !others.is_empty() => {
                bail!("there is no {flag} called {name}; give --{flag} one of {}", names(&others))
            }
            (0, _) => bail!("this package has no {flag}; check the folder, --bin and --example"),
            _ => bail!("there are several programs here; give --{flag} one of {}", names(&games)),
        }
    }

    /// A name that is the same for each build of this game. Many games are called "game", so it
    /// also has a checksum of the folder.
    pub fn identity(&self) -> String {
        let mut checksum = flate2::Crc::new();
        checksum.update(self.folder.as_os_str().as_encoded_bytes());
        format!("{}-{:08x}", self.name, checksum.sum())
    }

    /// Gives the WebAssembly module.
    pub fn build(&self) -> Result<Vec<u8>> {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let library = output_of(rustc.args(["--print", "target-libdir", "--target", TARGET]))?;
        ensure!(
            Path::new(library.trim_end()).is_dir(),
            "this Rust cannot build for a page yet; run `rustup target add {TARGET}`"
        );

        let mut build = cargo();
        build.args(["build", "--target", TARGET, "--profile", "page"]);
        build.args(PROFILE.map(|setting| format!("--config=profile.page.{setting}")));
        build.arg("--manifest-path").arg(self.folder.join("Cargo.toml"));
        build.arg(format!("--{}={}", self.kind.word(), self.name));
        build.args(self.features.iter().map(|feature| format!("--features={feature}")));
        build.arg("--message-format=json-render-diagnostics");
        build.env("CARGO_ENCODED_RUSTFLAGS", compiler_flags().join("\x1f"));
        let messages = output_of(build.stderr(Stdio::inherit())).ok().context(
            "the game does not build, and cargo has said why above; if a plain `cargo build` \
             works, put the code that fails under `cfg(not(target_os = \"wasi\"))`",
        )?;
        let executable = |line| serde_json::from_str::<Message>(line).ok()?.executable;
        let path = messages.lines().rev().find_map(executable);
        let path = path.context("cargo built no program; check that the game has a `main`")?;
        std::fs::read(&path).with_context(|| format!("{}: cannot be read", path.display()))
    }
}

fn compiler_flags() -> Vec<String> {
    // Vectors make drawing about twice as quick. The stack is as large as it is on a desktop.
    let mut flags =
        vec!["-Ctarget-feature=+simd128".into(), "-Clink-arg=-zstack-size=8388608".into()];
    // A panic's message gives its file. This keeps that short and private.
    flags.extend(env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display())));
    flags
}

fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn output_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output();
    let output =
        output.with_context(|| format!("cannot run {program}; install Rust, with rustup"))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
