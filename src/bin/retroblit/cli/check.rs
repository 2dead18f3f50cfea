//! `retroblit check`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use retroblit::classic::{self, DotColor, Probe};
use retroblit::{Body, Contact, Outline, Point, Relation, Sweep};
use serde_json::{Value, json};

use super::output;
use crate::app::Method;
use crate::app::script::position;

/// Say whether two outlines collide, and where
#[derive(Args)]
#[command(
    after_help = "Example:\n  retroblit check ship.txt rock.txt --at1 550,380 --at2 600,400 --json"
)]
pub struct Arguments {
    /// The first outline file, A
    a: PathBuf,
    /// The second outline file, B
    b: PathBuf,
    /// Where A is
    #[arg(long, value_name = "X,Y", default_value = "0,0")]
    #[arg(value_parser = position, allow_hyphen_values = true)]
    at1: Point,
    /// Where B is
    #[arg(long, value_name = "X,Y", default_value = "0,0")]
    #[arg(value_parser = position, allow_hyphen_values = true)]
    at2: Point,
    /// The collision method
    #[arg(long, default_value = "exact")]
    method: Method,
    /// Also sweep A along this move, and say how far it gets (exact only)
    #[arg(long = "move", value_name = "DX,DY", value_parser = position, allow_hyphen_values = true)]
    motion: Option<Point>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// The same answer for scripts and for people.
struct Report {
    json: Value,
    lines: Vec<String>,
}

impl Arguments {
    pub fn run(&self) -> Result<()> {
        if self.motion.is_some() && self.method == Method::Classic {
            super::usage_error(
                "the classic routine cannot sweep; leave out --move or use --method exact",
            );
        }
        let (a, b) = (Outline::load(&self.a)?, Outline::load(&self.b)?);
        let (a, b) = (a.at(self.at1), b.at(self.at2));
        let report = match self.method {
            Method::Classic => classic_report(a, b),
            Method::Exact => exact_report(a, b, self.motion),
        };
        output::print(
            if self.json { report.json.to_string() } else { report.lines.join("\n") } + "\n",
        )
    }
}

fn classic_report(a: Body, b: Body) -> Report {
    let mut probes = Vec::new();
    let hit = classic::check(a, b, |&probe| probes.push(probe));
    let name = |color| if color == DotColor::Blue { "blue" } else { "green" };

    let mut lines = vec![
        if hit { "Hit, by the tutorial's routine." } else { "No hit, by the tutorial's routine." }
            .to_owned(),
    ];
    for probe in &probes {
        let [i, j] = probe.edges;
        lines.extend(probe.dots().map(|dot| {
            let (x, y) = (dot.point.x as f32, dot.point.y as f32);
            format!("  edges A{i} and B{j}: {} dot at {x}, {y}", name(dot.color))
        }));
        lines.extend(probe.faults().map(|fault| {
            format!(
                "  edges A{} and B{}: VB would stop with {fault}",
                fault.edges[0], fault.edges[1]
            )
        }));
    }
    if [a, b].iter().any(|body| body.outline.rings().len() > 1) {
        lines.push("The routine reads only the first ring of an outline.".into());
    }

    let dots = probes.iter().flat_map(Probe::dots);
    let dots: Vec<_> = dots
        .map(|dot| json!({"color": name(dot.color), "x": dot.point.x, "y": dot.point.y}))
        .collect();
    let faults = probes.iter().flat_map(Probe::faults);
    let faults: Vec<_> =
        faults.map(|fault| json!({"error": fault.error(), "edges": fault.edges})).collect();
    Report { json: json!({"hit": hit, "dots": dots, "faults": faults}), lines }
}

fn exact_report(a: Body, b: Body, motion: Option<Point>) -> Report {
    let relation = a.relation(b);
    let contacts = a.contacts(b);
    let push = a.push_out(b);
    let (name, headline) = match relation {
        Relation::Apart => ("apart", "No hit: the shapes are apart."),
        Relation::Touching => ("touching", "Hit: the shapes touch, and do not overlap."),
        Relation::Overlapping if contacts.is_empty() => {
            ("overlapping", "Hit: one shape lies inside the other.")
        }
        Relation::Overlapping => ("overlapping", "Hit: the shapes overlap."),
    };
    let mut lines = vec![headline.to_owned()];
    let mut dots = Vec::new();
    for Contact { point, edges, .. } in contacts {
        lines.push(format!(
            "  edges A{} and B{} meet at {}, {}",
            edges[0],
            edges[1],
            short(point.x),
            short(point.y)
        ));
        dots.push(json!({"x": point.x, "y": point.y}));
    }
    lines.extend(push.map(|push| format!("Moving A by {push} ends the overlap.")));
    let push = push.map(|push| [push.x, push.y]);
    let mut json =
        json!({"hit": relation != Relation::Apart, "relation": name, "dots": dots, "push": push});

    if let Some(motion) = motion {
        let sweep = a.sweep(motion, b);
        json["sweep"] = json!(
            sweep.map(|sweep| json!({"t": sweep.t, "normal": [sweep.normal.x, sweep.normal.y]}))
        );
        lines.push(match sweep {
            None => format!("The move {motion} is free."),
            Some(_) if relation == Relation::Overlapping => {
                format!("The move {motion} starts in overlap, so t = 0.")
            }
            Some(Sweep { t, normal, stop, .. }) => format!(
                "The move {motion} is blocked at t = {}, with the normal {}, {}. A can get as far \
                 as {stop}.",
                short(t),
                short(normal.x),
                short(normal.y)
            ),
        });
    }
    Report { json, lines }
}

/// Rounded to four decimals for reading.
fn short(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}
