//! A scene's settings. Each is a flag of the program, and a part of the web page's address.

use anyhow::{Context, Result};

use super::Scene;
use crate::tools::inspector::{Camera, EdgePair};
use crate::tools::values::{depth, max_points, method, numbers, position};
use crate::tools::{BitsPerPixel, Method};
use crate::{Point, Vec2};

pub struct Setting {
    pub name: &'static str,
    /// The form of its value. A switch has none.
    pub form: Option<&'static str>,
    pub help: &'static str,
    pub read: fn(&mut Scene, &str) -> Result<()>,
    /// Gives `None` if the setting need not be written.
    pub write: fn(&Scene) -> Option<String>,
}

pub const SETTINGS: &[Setting] = &[
    Setting {
        name: "at1",
        form: Some("X,Y"),
        help: "Where ship 1 starts",
        read: |scene, text| position(text).map(|at| scene.positions[0] = at),
        write: |scene| Some(scene.positions[0].to_string()),
    },
    Setting {
        name: "at2",
        form: Some("X,Y"),
        help: "Where ship 2 rests",
        read: |scene, text| position(text).map(|at| scene.positions[1] = at),
        write: |scene| Some(scene.positions[1].to_string()),
    },
    Setting {
        name: "method",
        form: Some("classic|exact"),
        help: "The tutorial's routine with its faults, or exact geometry [default: classic]",
        read: |scene, text| method(text).map(|method| scene.method = method),
        write: |scene| (scene.method == Method::Exact).then(|| "exact".into()),
    },
    Setting {
        name: "depth",
        form: Some("16|32"),
        help: "Bits a pixel in the back buffer [default: 16]",
        read: |scene, text| depth(text).map(|depth| scene.depth = depth),
        write: |scene| (scene.depth == BitsPerPixel::ThirtyTwo).then(|| "32".into()),
    },
    Setting {
        name: "max-points",
        form: Some("N"),
        help: "Trace a sprite that has no outline file with at most this many points",
        read: |scene, text| max_points(text).map(|count| scene.max_points = [Some(count); 2]),
        write: |scene| max_points_of(scene, 0, true),
    },
    Setting {
        name: "max-points1",
        form: Some("N"),
        help: "The same, for ship 1 alone",
        read: |scene, text| max_points(text).map(|count| scene.max_points[0] = Some(count)),
        write: |scene| max_points_of(scene, 0, false),
    },
    Setting {
        name: "max-points2",
        form: Some("N"),
        help: "The same, for ship 2 alone",
        read: |scene, text| max_points(text).map(|count| scene.max_points[1] = Some(count)),
        write: |scene| max_points_of(scene, 1, false),
    },
    Setting {
        name: "magnifier",
        form: None,
        help: "Start with the magnifier on",
        read: |scene, _| {
            scene.shows_magnifier = true;
            Ok(())
        },
        write: |scene| scene.shows_magnifier.then(String::new),
    },
    Setting {
        name: "view",
        form: Some("X,Y,ZOOM"),
        help: "Start the inspector centred on this point, at this zoom [default: both ships]",
        read: |scene, text| camera(text).map(|camera| scene.choices().camera = Some(camera)),
        write: |scene| Some(scene.inspector?.camera?.to_string()),
    },
    Setting {
        name: "move",
        form: Some("DX,DY"),
        help: "Start the inspector with this sweep of ship 1, which the exact method shows",
        read: |scene, text| position(text).map(|step| scene.choices().aims.motion = Some(step)),
        write: |scene| Some(scene.inspector?.aims.motion?.to_string()),
    },
    Setting {
        name: "ray",
        form: Some("X,Y,X,Y"),
        help: "Start the inspector with this ray at ship 2, which the exact method shows",
        read: |scene, text| ray(text).map(|ray| scene.choices().aims.ray = Some(ray)),
        write: |scene| scene.inspector?.aims.ray.map(|[from, to]| format!("{from},{to}")),
    },
    Setting {
        name: "no-side-bar",
        form: None,
        help: "Start the inspector with its side bar hidden",
        read: |scene, _| {
            scene.choices().hides_side_bar = true;
            Ok(())
        },
        write: |scene| scene.inspector?.hides_side_bar.then(String::new),
    },
    Setting {
        name: "inspect",
        form: None,
        help: "Start with the inspector open",
        read: |scene, _| {
            scene.choices();
            Ok(())
        },
        write: |scene| scene.inspector.map(|_| String::new()),
    },
    Setting {
        name: "pair",
        form: Some("A,B"),
        help: "Start the inspector on this edge of ship 1 and this edge of ship 2",
        read: |scene, text| pair(text).map(|pair| scene.choices().pair = Some(pair)),
        write: |scene| scene.inspector?.pair.map(|[a, b]| format!("{a},{b}")),
    },
];

/// A number that both ships have is written once, and otherwise each ship's is written.
fn max_points_of(scene: &Scene, side: usize, is_for_both: bool) -> Option<String> {
    let is_shared = scene.max_points[0] == scene.max_points[1];
    scene.max_points[side].filter(|_| is_shared == is_for_both).map(|count| count.to_string())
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
    let (least, most) = (Camera::LEAST_ZOOM, Camera::MOST_ZOOM);
    let is_sound = |&[x, y, zoom]: &[f64; 3]| {
        x.abs() <= Camera::FARTHEST && y.abs() <= Camera::FARTHEST && (least..=most).contains(&zoom)
    };
    let advice = || format!("write a point and a zoom from {least} to {most}, as in 610,420,8");
    let [x, y, zoom] = numbers(text).filter(is_sound).with_context(advice)?;
    Ok(Camera::new(Vec2::new(x, y), zoom))
}
