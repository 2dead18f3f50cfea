//! What the user has chosen in the demo, apart from the ships' files.
//!
//! The command that S prints and the web page's address are both written from a [`Scene`]. Opening
//! either gives the same picture, which then behaves in the same way. So anything that a key or a
//! click can change must either be here or follow from what is here.

use anyhow::{Context, Result, ensure};
use retroblit::{Point, Vec2};

use super::Method;
use super::inspector::{Camera, Choices, EdgePair};

/// Where the tutorial puts its two ships.
pub const START: [Point; 2] = [Point::new(50, 50), Point::new(600, 400)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub positions: [Point; 2],
    pub method: Method,
    /// The most points for a ship that is traced.
    pub max_points: Option<usize>,
    /// `None` while the inspector is closed.
    pub inspector: Option<Choices>,
}

impl Scene {
    /// Each setting's name and value. A switch has an empty value.
    pub fn settings(&self) -> Vec<(&'static str, String)> {
        let Choices { pair, camera, aims, hides_side_bar } = self.inspector.unwrap_or_default();
        let settings = [
            ("at1", Some(self.positions[0].to_string())),
            ("at2", Some(self.positions[1].to_string())),
            ("method", (self.method == Method::Exact).then(|| "exact".into())),
            ("max-points", self.max_points.map(|count| count.to_string())),
            ("view", camera.map(|camera| camera.to_string())),
            ("move", aims.motion.map(|motion| motion.to_string())),
            ("ray", aims.ray.map(|[from, to]| format!("{from},{to}"))),
            ("no-side-bar", hides_side_bar.then(String::new)),
            ("inspect", self.inspector.map(|_| String::new())),
            ("pair", pair.map(|[a, b]| format!("{a},{b}"))),
        ];
        settings.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    pub fn flags(&self) -> String {
        let flag = |(name, value)| format!("--{name} {value}").trim_end().to_owned();
        self.settings().into_iter().map(flag).collect::<Vec<_>>().join(" ")
    }

    /// Fails if the chosen pair is not among the edges of two outlines with these counts.
    pub fn check_pair(&self, [edges_a, edges_b]: [usize; 2]) -> Result<()> {
        let [a, b] = self.inspector.and_then(|choices| choices.pair).unwrap_or_default();
        ensure!(
            a < edges_a && b < edges_b,
            "the outlines have {edges_a} and {edges_b} edges; choose numbers below those"
        );
        Ok(())
    }
}

fn numbers<T: std::str::FromStr, const N: usize>(text: &str) -> Option<[T; N]> {
    let numbers: Option<Vec<T>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

pub fn max_points(text: &str) -> Result<usize> {
    let count = text.parse::<u32>().ok().filter(|&count| count >= 3);
    Ok(count.context("write a whole number from 3")? as usize)
}

pub fn pair(text: &str) -> Result<EdgePair> {
    numbers(text).context("write two edge numbers, as in 0,3")
}

pub fn ray(text: &str) -> Result<[Point; 2]> {
    let [x0, y0, x1, y1] =
        numbers(text).context("write its start and its end, as in 700,350,650,450")?;
    Ok([Point::new(x0, y0), Point::new(x1, y1)])
}

pub fn camera(text: &str) -> Result<Camera> {
    let (least, most) = (Camera::LEAST_ZOOM, Camera::MOST_ZOOM);
    let is_sound = |&[x, y, zoom]: &[f64; 3]| {
        x.abs() <= Camera::FARTHEST && y.abs() <= Camera::FARTHEST && (least..=most).contains(&zoom)
    };
    let advice = || format!("write a point and a zoom from {least} to {most}, as in 610,420,8");
    let [x, y, zoom] = numbers(text).filter(is_sound).with_context(advice)?;
    Ok(Camera::new(Vec2::new(x, y), zoom))
}
