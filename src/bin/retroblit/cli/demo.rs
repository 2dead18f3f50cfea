//! `retroblit demo`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use retroblit::Format;

use super::output;
use super::play::{PlayFlags, Playback};
use super::scene::SceneFlags;
use super::start::{Depth, StartFlags};
use crate::app::Method;
use crate::app::demo::Demo;

/// Run the tutorial's demo, with the built-in ships or your own
#[derive(Args)]
#[command(after_help = "Example:\n  retroblit demo --sprite1 mine.bmp --key FF00FF --at1 500,380")]
pub struct Arguments {
    #[command(flatten)]
    pub start: StartFlags,
    #[command(flatten)]
    scene: SceneFlags,
    #[command(flatten)]
    play: PlayFlags,
    /// Open no window, and write the inspector's picture of the ships and the selected pair, with
    /// no key hints, as .bmp or .png
    #[arg(long, value_name = "FILE", conflicts_with_all = ["screenshot", "record"])]
    figure: Option<PathBuf>,
}

impl Arguments {
    /// The tutorial's `Form_Load`.
    pub fn load<F: Format>(&self) -> Result<(Demo<F>, Playback)> {
        let scene = self.scene.load::<F>(self.start.at1)?;
        for (ship, number) in scene.ships.iter().zip(1..) {
            let rings = ship.outline.rings().len();
            if rings > 1 && self.start.method == Method::Classic {
                output::warning(format!(
                    "ship {number}'s outline has {rings} rings, and the classic routine \
                     reads only the first; use `--method exact`, or press M, to include the others"
                ));
            }
        }
        let max_points = self.scene.ships.max_points();
        let demo = self.start.demo(scene.ships, max_points, self.figure.is_some())?;
        let depth = if self.start.depth == Depth::ThirtyTwo { " --depth 32" } else { "" };
        let command = format!("retroblit demo{}{depth}", self.scene.file_flags());
        Ok((demo, self.play.with_screenshot(self.figure.clone()).load(scene.inputs, command)?))
    }
}
