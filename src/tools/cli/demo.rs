//! `retroblit demo`

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::play::PlayFlags;
use super::scene::SceneFlags;
use super::ships::ShipFlags;
use crate::tools::demo::Demo;
use crate::tools::host::Playback;
use crate::tools::inspector::Medium;
use crate::tools::{BitsPerPixel, Method, terminal};

/// Run the tutorial's demo, with the built-in ships or your own
#[derive(Args)]
#[command(after_help = "Example:\n  retroblit demo --sprite1 mine.bmp --at1 500,380")]
pub struct Arguments {
    #[command(flatten)]
    scene: SceneFlags<true>,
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
    pub fn depth(&self) -> BitsPerPixel {
        self.scene.0.depth
    }

    pub fn load(&self) -> Result<(Demo, Playback)> {
        let mut scene = self.scene.0;
        let (ships, mut found) = self.ships.load(&scene)?;
        for (ship, number) in ships.iter().zip(1..) {
            let rings = ship.outline.rings().len();
            if rings > 1 && scene.method == Method::Classic {
                found.notes.push(format!(
                    "warning: ship {number}'s outline has {rings} rings, and the classic routine \
                     reads only the first; use `--method exact`, or press M, to include the others"
                ));
            }
        }
        let (mut play, mut medium) = (self.play.clone(), Medium::Window);
        if self.figure.is_some() {
            scene.inspector.get_or_insert_default();
            play.screenshot = self.figure.clone();
            medium = Medium::Figure;
        }
        let edges = ships.each_ref().map(|ship| ship.outline.point_count());
        scene.check_pair(edges).context("--pair")?;
        let demo = Demo::new(ships, scene, medium);
        let command = format!("retroblit demo{}", self.ships.file_flags());
        let playback = play.load(found.inputs, command)?;
        terminal::messages(&found.notes);
        Ok((demo, playback))
    }
}
