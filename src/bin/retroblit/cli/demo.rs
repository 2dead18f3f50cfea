//! `retroblit demo`

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use retroblit::{Format, Point};

use super::output;
use super::play::{PlayFlags, Playback};
use super::scene::SceneFlags;
use crate::app::Method;
use crate::app::demo::Demo;
use crate::app::script::position;

/// Run the tutorial's demo, with the built-in ships or your own
#[derive(Args)]
#[command(after_help = "Example:\n  retroblit demo --sprite1 mine.bmp --key FF00FF --at1 500,380")]
pub struct Arguments {
    /// Where ship 1 starts
    #[arg(long, value_name = "X,Y", default_value = "50,50")]
    #[arg(value_parser = position, allow_hyphen_values = true)]
    at1: Point,
    #[command(flatten)]
    scene: SceneFlags,
    /// The collision method
    #[arg(long, default_value = "classic")]
    method: Method,
    /// Start with the inspector open
    #[arg(long)]
    inspect: bool,
    /// Start the inspector on this edge of ship 1 and this edge of ship 2
    #[arg(long, value_name = "A,B", value_parser = pair)]
    pair: Option<[usize; 2]>,
    /// Bits a pixel in the back buffer
    #[arg(long, default_value = "16")]
    pub depth: Depth,
    #[command(flatten)]
    play: PlayFlags,
}

fn pair(text: &str) -> Result<[usize; 2]> {
    let numbers = text.split_once(',').and_then(|(a, b)| Some([a.parse().ok()?, b.parse().ok()?]));
    numbers.context("write two edge numbers, as in 0,3")
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Depth {
    #[value(name = "16")]
    Sixteen,
    #[value(name = "32")]
    ThirtyTwo,
}

impl Arguments {
    /// The tutorial's `Form_Load`.
    pub fn load<F: Format>(&self) -> Result<(Demo<F>, Playback)> {
        let scene = self.scene.load::<F>(self.at1)?;
        if let Some(pair) = self.pair {
            let edges = scene.ships.each_ref().map(|ship| ship.outline.point_count());
            ensure!(
                pair[0] < edges[0] && pair[1] < edges[1],
                "the outlines have {} and {} edges; give --pair numbers below those",
                edges[0],
                edges[1]
            );
        }
        for (ship, number) in scene.ships.iter().zip(1..) {
            let rings = ship.outline.rings().len();
            if rings > 1 && self.method == Method::Classic {
                output::message(format!(
                    "warning: ship {number}'s outline has {rings} rings, and the classic routine \
                     reads only the first; use `--method exact`, or press M, to include the others"
                ));
            }
        }
        let mut demo = Demo::new(scene.ships, self.method);
        if self.inspect || self.pair.is_some() {
            demo.inspect(self.pair);
        }
        let depth = if self.depth == Depth::ThirtyTwo { " --depth 32" } else { "" };
        let command = format!("retroblit demo{}{depth}", self.scene.file_flags());
        Ok((demo, self.play.load(scene.inputs, command)?))
    }
}
