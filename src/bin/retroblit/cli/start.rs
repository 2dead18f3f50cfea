//! The flags that say how the demo starts. A web page's address takes the same ones.

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use retroblit::{Format, Point, Vec2};

use crate::app::Method;
use crate::app::demo::Demo;
use crate::app::inspector::{Aims, Camera, EdgePair, Setup};
use crate::app::script::position;
use crate::app::ship::Ship;

#[derive(Args)]
pub struct StartFlags {
    /// Where ship 1 starts
    #[arg(long, value_name = "X,Y", default_value = "50,50")]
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
    /// Bits a pixel in the back buffer
    #[arg(long, default_value = "16")]
    pub depth: Depth,
}

// What `demo`, `compare` and the page all need to know of the ships, besides their files.
#[derive(Args)]
pub struct ShipFlags {
    /// Where ship 2 rests
    #[arg(long, value_name = "X,Y", default_value = "600,400")]
    #[arg(value_parser = position, allow_hyphen_values = true)]
    pub at2: Point,
    /// Trace a sprite that has no outline file with at most this many points
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(3..))]
    max_points: Option<u32>,
}

impl ShipFlags {
    pub fn max_points(&self) -> Option<usize> {
        self.max_points.map(|count| count as usize)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Depth {
    #[value(name = "16")]
    Sixteen,
    #[value(name = "32")]
    ThirtyTwo,
}

fn numbers<T: std::str::FromStr, const N: usize>(text: &str) -> Option<[T; N]> {
    let numbers: Option<Vec<T>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

fn pair(text: &str) -> Result<EdgePair> {
    numbers(text).context("write two edge numbers, as in 0,3")
}

fn ray(text: &str) -> Result<[Point; 2]> {
    let [x0, y0, x1, y1] =
        numbers(text).context("write its start and its end, as in 700,350,650,450")?;
    Ok([Point::new(x0, y0), Point::new(x1, y1)])
}

fn camera(text: &str) -> Result<Camera> {
    let zooms = Camera::LEAST_ZOOM..=Camera::MOST_ZOOM;
    let is_sound =
        |&[x, y, zoom]: &[f64; 3]| x.abs() < 1e10 && y.abs() < 1e10 && zooms.contains(&zoom);
    let [x, y, zoom] = numbers(text).filter(is_sound).with_context(|| {
        format!(
            "write a point and a zoom from {} to {}, as in 610,420,8",
            zooms.start(),
            zooms.end()
        )
    })?;
    Ok(Camera::new(Vec2::new(x, y), zoom))
}

impl StartFlags {
    /// The demo as these flags have it. A figure always has the inspector open.
    pub fn demo<F: Format>(
        &self,
        ships: [Ship<F>; 2],
        max_points: Option<usize>,
        is_figure: bool,
    ) -> Result<Demo<F>> {
        if let Some(pair) = self.pair {
            let edges = ships.each_ref().map(|ship| ship.outline.point_count());
            ensure!(
                pair[0] < edges[0] && pair[1] < edges[1],
                "the outlines have {} and {} edges; give --pair numbers below those",
                edges[0],
                edges[1]
            );
        }
        let mut demo = Demo::new(ships, self.method, max_points);
        let aims = Aims { motion: self.motion, ray: self.ray };
        let has_aims = self.motion.is_some() || self.ray.is_some();
        if self.inspect || self.pair.is_some() || self.view.is_some() || has_aims || is_figure {
            demo.inspect(Setup { pair: self.pair, camera: self.view, aims, is_figure });
        }
        Ok(demo)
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
