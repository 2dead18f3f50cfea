//! `retroblit demo`

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use retroblit::Format;

use super::output;
use super::play::{PlayFlags, Playback};
use super::ships::ShipFlags;
use super::start::{Depth, StartFlags};
use crate::app::Method;
use crate::app::demo::Demo;
use crate::app::inspector::Medium;

/// Run the tutorial's demo, with the built-in ships or your own
#[derive(Args)]
#[command(after_help = "Example:\n  retroblit demo --sprite1 mine.bmp --key FF00FF --at1 500,380")]
pub struct Arguments {
    #[command(flatten)]
    pub start: StartFlags,
    #[command(flatten)]
    ships: ShipFlags,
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
        let loaded = self.ships.load::<F>(self.start.at1)?;
        for (ship, number) in loaded.ships.iter().zip(1..) {
            let rings = ship.outline.rings().len();
            if rings > 1 && self.start.method == Method::Classic {
                output::warning(format!(
                    "ship {number}'s outline has {rings} rings, and the classic routine \
                     reads only the first; use `--method exact`, or press M, to include the others"
                ));
            }
        }
        let scene = self.start.scene(&self.ships, self.figure.is_some());
        let edges = loaded.ships.each_ref().map(|ship| ship.outline.point_count());
        scene.check_pair(edges).context("--pair")?;
        let medium = if self.figure.is_some() { Medium::Figure } else { Medium::Window };
        let demo = Demo::new(loaded.ships, scene, medium);
        let depth = if self.start.depth == Depth::ThirtyTwo { " --depth 32" } else { "" };
        let command = format!("retroblit demo{}{depth}", self.ships.file_flags());
        Ok((demo, self.play.with_screenshot(self.figure.clone()).load(loaded.inputs, command)?))
    }
}
