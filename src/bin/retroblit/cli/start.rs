//! The flags that say how the demo starts.

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use retroblit::Point;

use super::ships::ShipFlags;
use crate::app::Method;
use crate::app::inspector::{Aims, Camera, Choices, EdgePair};
use crate::app::scene::{START, Scene, camera, pair, ray};
use crate::app::script::position;

#[derive(Args)]
pub struct StartFlags {
    /// Where ship 1 starts
    #[arg(long, value_name = "X,Y", default_value_t = START[0])]
    #[arg(value_parser = position, allow_hyphen_values = true)]
    pub at1: Point,
    /// The collision method
    #[arg(long, default_value = "classic")]
    pub method: Method,
    /// Start with the inspector open
    #[arg(long)]
    inspect: bool,
    /// Start the inspector on this edge of ship 1 and this edge of ship 2
    #[arg(long, value_name = "A,B", value_parser = pair)]
    pair: Option<EdgePair>,
    /// Start the inspector centred on this point, at this zoom [default: framing the ships]
    #[arg(long, value_name = "X,Y,ZOOM", value_parser = camera, allow_hyphen_values = true)]
    view: Option<Camera>,
    /// Start the inspector with this sweep of ship 1, which the exact method shows
    #[arg(long = "move", value_name = "DX,DY", value_parser = position, allow_hyphen_values = true)]
    motion: Option<Point>,
    /// Start the inspector with this ray at ship 2, which the exact method shows
    #[arg(long, value_name = "X,Y,X,Y", value_parser = ray, allow_hyphen_values = true)]
    ray: Option<[Point; 2]>,
    /// Start the inspector with its side bar hidden
    #[arg(long)]
    no_side_bar: bool,
    /// Bits a pixel in the back buffer
    #[arg(long, default_value = "16")]
    pub depth: Depth,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Depth {
    #[value(name = "16")]
    Sixteen,
    #[value(name = "32")]
    ThirtyTwo,
}

impl StartFlags {
    /// Any choice within the inspector opens it, and so does asking for a figure.
    pub fn scene(&self, ships: &ShipFlags, is_figure: bool) -> Scene {
        let choices = Choices {
            pair: self.pair,
            camera: self.view,
            aims: Aims { motion: self.motion, ray: self.ray },
            hides_side_bar: self.no_side_bar,
        };
        let is_inspecting = self.inspect || is_figure || choices != Choices::default();
        Scene {
            positions: [self.at1, ships.at2],
            method: self.method,
            max_points: ships.max_points,
            inspector: is_inspecting.then_some(choices),
        }
    }
}

impl ValueEnum for Method {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Classic, Self::Exact]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Classic => ("classic", "The tutorial's routine, with its faults"),
            Self::Exact => ("exact", "Exact integer geometry"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}
