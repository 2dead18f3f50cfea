//! What the demo's frame shows, in words. Its dots are only three pixels wide.

use retroblit::classic::{self, DotColor};
use retroblit::tools::demo::Demo;
use retroblit::tools::{Method, SCREEN};
use retroblit::{Point, Rect};

pub struct Sight {
    pub words: String,
    /// The pixel of the frame that is most worth enlarging.
    pub place: Point,
}

pub fn of(demo: &Demo) -> Sight {
    let [a, b] = demo.ships.each_ref().map(|ship| ship.body());
    let mut green = Vec::new();
    let mut blue = Vec::new();
    let is_hit = match demo.scene().method {
        Method::Classic => classic::check(a, b, |probe| {
            for dot in probe.dots() {
                if dot.color == DotColor::Blue { &mut blue } else { &mut green }.push(dot.pixel());
            }
        }),
        Method::Exact => {
            blue.extend(a.contacts(b).iter().map(|contact| contact.point.round()));
            a.hits(b)
        }
    };
    // A blue dot is drawn over a green one, and a distant dot is not drawn at all.
    let is_shown = |dot: &Point| Rect::from(SCREEN).grown(1).contains(*dot);
    green.retain(|dot| is_shown(dot) && !blue.contains(dot));
    blue.retain(is_shown);

    let counted = |dots: &[Point], color: &str| match dots.len() {
        0 => format!("no {color} dot"),
        1 => format!("1 {color} dot"),
        count => format!("{count} {color} dots"),
    };
    let verdict = if is_hit { "Collision!" } else { "No collision." };
    let words = format!(
        "{verdict} The frame has {} and {}.",
        counted(&blue, "blue"),
        counted(&green, "green")
    );
    let nearest = a.nearest_points(b).map_or(b.bounds().center(), |[_, on_b]| on_b.round());
    let distance =
        |dot: &&Point| dot.x.abs_diff(nearest.x).saturating_add(dot.y.abs_diff(nearest.y));
    let place = blue.first().or(green.iter().min_by_key(distance)).copied().unwrap_or(nearest);
    Sight { words, place }
}
