//! `retroblit check`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use serde::ser::{SerializeSeq, Serializer};
use serde_json::{Value, json};

use crate::classic::{self, Dot, DotColor, Fault, Probe};
use crate::tools::Method;
use crate::tools::terminal;
use crate::tools::values::{method, position};
use crate::{Body, Contact, Outline, Point, Relation, Sweep, Vec2};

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
    /// The tutorial's routine with its faults, or exact geometry
    #[arg(long, value_name = "classic|exact", default_value = "exact", value_parser = method)]
    method: Method,
    /// Also sweep A along this move, and say how far it gets (exact only)
    #[arg(long = "move", value_name = "DX,DY", value_parser = position, allow_hyphen_values = true)]
    motion: Option<Point>,
    /// Print JSON
    #[arg(long)]
    json: bool,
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
        // There may be millions of dots, so each is written as it comes.
        terminal::stream(|out| match (self.method, self.json) {
            (Method::Classic, true) => classic_json(out, a, b),
            (Method::Classic, false) => classic_sentences(out, a, b),
            (Method::Exact, true) => exact_json(out, a, b, self.motion),
            (Method::Exact, false) => exact_sentences(out, a, b, self.motion),
        })
    }
}

/// Runs the routine, and `write` on each of its probes until one fails.
fn write_probes(
    a: Body,
    b: Body,
    mut write: impl FnMut(&Probe) -> io::Result<()>,
) -> io::Result<()> {
    let mut outcome = Ok(());
    classic::check(a, b, |probe| {
        if outcome.is_ok() {
            outcome = write(probe);
        }
    });
    outcome
}

/// Writes one JSON list, of the items that each probe gives.
fn write_list<Items: Iterator<Item = Value>>(
    out: &mut dyn Write,
    [a, b]: [Body; 2],
    items_of: impl Fn(&Probe) -> Items,
) -> io::Result<()> {
    let mut json = serde_json::Serializer::new(out);
    let mut list = json.serialize_seq(None)?;
    write_probes(a, b, |probe| {
        for item in items_of(probe) {
            list.serialize_element(&item)?;
        }
        Ok(())
    })?;
    Ok(list.end()?)
}

fn color_name(color: DotColor) -> &'static str {
    if color == DotColor::Blue { "blue" } else { "green" }
}

fn classic_json(out: &mut dyn Write, a: Body, b: Body) -> io::Result<()> {
    let dot_json =
        |dot: Dot| json!({"color": color_name(dot.color), "x": dot.point.x, "y": dot.point.y});
    let fault_json = |fault: Fault| json!({"error": fault.error(), "edges": fault.edges});
    write!(out, r#"{{"hit":{},"dots":"#, classic::check(a, b, |_| {}))?;
    write_list(out, [a, b], |probe| probe.dots().map(dot_json))?;
    write!(out, r#","faults":"#)?;
    write_list(out, [a, b], |probe| probe.faults().map(fault_json))?;
    writeln!(out, "}}")
}

fn classic_sentences(out: &mut dyn Write, a: Body, b: Body) -> io::Result<()> {
    let answer = if classic::check(a, b, |_| {}) { "Hit" } else { "No hit" };
    writeln!(out, "{answer}, by the tutorial's routine.")?;
    write_probes(a, b, |probe| {
        for dot in probe.dots() {
            let [i, j] = probe.edges;
            let (x, y) = (dot.point.x as f32, dot.point.y as f32);
            writeln!(out, "  edges A{i} and B{j}: {} dot at {x}, {y}", color_name(dot.color))?;
        }
        for fault in probe.faults() {
            let [i, j] = fault.edges;
            writeln!(out, "  edges A{i} and B{j}: VB would stop with {fault}")?;
        }
        Ok(())
    })?;
    if [a, b].iter().any(|body| body.outline.rings().len() > 1) {
        writeln!(out, "The routine reads only the first ring of an outline.")?;
    }
    Ok(())
}

fn exact_json(out: &mut dyn Write, a: Body, b: Body, motion: Option<Point>) -> io::Result<()> {
    let relation = a.relation(b);
    write!(out, r#"{{"hit":{},"relation":"{relation}","dots":"#, relation != Relation::Apart)?;
    let dot_json = |Contact { point, .. }| json!({"x": point.x, "y": point.y});
    serde_json::Serializer::new(&mut *out).collect_seq(a.contacts(b).into_iter().map(dot_json))?;
    write!(out, r#","push":{}"#, json!(a.push_out(b).map(|push| [push.x, push.y])))?;
    if let Some(motion) = motion {
        let sweep_json = |Sweep { t, normal, .. }| json!({"t": t, "normal": [normal.x, normal.y]});
        write!(out, r#","sweep":{}"#, json!(a.sweep(motion, b).map(sweep_json)))?;
    }
    writeln!(out, "}}")
}

fn exact_sentences(out: &mut dyn Write, a: Body, b: Body, motion: Option<Point>) -> io::Result<()> {
    let relation = a.relation(b);
    let contacts = a.contacts(b);
    let headline = match relation {
        Relation::Apart => "No hit: the shapes are apart.",
        Relation::Touching => "Hit: the shapes touch, and do not overlap.",
        Relation::Overlapping if contacts.is_empty() => "Hit: one shape lies inside the other.",
        Relation::Overlapping => "Hit: the shapes overlap.",
    };
    writeln!(out, "{headline}")?;
    for Contact { point, edges: [i, j], .. } in contacts {
        writeln!(out, "  edges A{i} and B{j} meet at {}, {}", short(point.x), short(point.y))?;
    }
    if let Some(push) = a.push_out(b) {
        writeln!(out, "Moving A by {push} ends the overlap.")?;
    }
    let Some(motion) = motion else { return Ok(()) };
    match a.sweep(motion, b) {
        None => writeln!(out, "The move {motion} is free."),
        Some(_) if relation == Relation::Overlapping => {
            writeln!(out, "The move {motion} starts in overlap, so t = 0.")
        }
        Some(Sweep { t, normal, stop, .. }) => writeln!(
            out,
            "The move {motion} is blocked at t = {}, with the normal {}, {}. A travels {} pixels, \
             and can get as far as {stop}.",
            t as f32,
            short(normal.x),
            short(normal.y),
            short(t * Vec2::from(motion).length())
        ),
    }
}

/// Rounded to four decimals for reading.
fn short(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}
