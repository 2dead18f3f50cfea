//! `retroblit demo`

use anyhow::Result;
use clap::{Args, ValueEnum};
use retroblit::{Format, Point, Rgb565, Xrgb8888};

use super::play::PlayFlags;
use super::scene::{MethodFlag, SceneFlags};
use crate::app::demo::{Demo, Method};
use crate::app::script::position;

/// Run the tutorial's demo, with the built-in ships or your own
#[derive(Args)]
#[command(after_help = "Example:\n  retroblit demo --sprite1 mine.bmp --key FF00FF --at1 500,380")]
pub struct Arguments {
    /// Where ship 1 starts
    #[arg(long, value_name = "X,Y", default_value = "50,50", value_parser = position, allow_hyphen_values = true)]
    at1: Point,
    #[command(flatten)]
    scene: SceneFlags,
    /// The collision method
    #[arg(long, default_value = "classic")]
    method: MethodFlag,
    /// Bits a pixel in the back buffer
    #[arg(long, default_value = "16")]
    depth: Depth,
    #[command(flatten)]
    play: PlayFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Depth {
    #[value(name = "16")]
    Sixteen,
    #[value(name = "32")]
    ThirtyTwo,
}

impl Arguments {
    pub fn run(&self) -> Result<()> {
        match self.depth {
            Depth::Sixteen => self.run_in::<Rgb565>(),
            Depth::ThirtyTwo => self.run_in::<Xrgb8888>(),
        }
    }

    fn run_in<F: Format>(&self) -> Result<()> {
        let scene = self.scene.load::<F>(self.at1)?;
        let method = if self.method == MethodFlag::Exact { Method::Exact } else { Method::Classic };
        self.play.run(&mut Demo { ships: scene.ships, method }, scene.inputs)
    }
}
