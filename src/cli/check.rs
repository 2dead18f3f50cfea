//! `retroblit check`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use retroblit::classic::{self, DotColor, Probe};
use retroblit::{Body, Outline, Point};
use serde_json::{Value, json};

use super::output;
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
    #[arg(long, value_name = "X,Y", default_value = "0,0", value_parser = position, allow_hyphen_values = true)]
    at1: Point,
    /// Where B is
    #[arg(long, value_name = "X,Y", default_value = "0,0", value_parser = position, allow_hyphen_values = true)]
    at2: Point,
    /// The collision method
    #[arg(long, value_parser = ["classic"])]
    method: String,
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
        let (a, b) = (Outline::load(&self.a)?, Outline::load(&self.b)?);
        let (a, b) = (a.at(self.at1), b.at(self.at2));
        let report = classic_report(a, b);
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
