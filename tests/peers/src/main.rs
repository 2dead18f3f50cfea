//! retroblit side by side with its peers. docs/performance.md has the method and the figures.

mod collision;
mod drawing;
mod effects;
mod indexed;
mod moving;
mod native;
mod scene;
mod shapes;
mod surfaces;
mod timing;

use anyhow::Result;
use clap::Parser;
use serde_json::json;

use timing::{Bench, Row};

#[derive(Parser)]
struct Arguments {
    /// Take fewer samples
    #[arg(long)]
    quick: bool,
    /// Print a JSON list instead of the table
    #[arg(long)]
    json: bool,
    /// Run only the rows whose kind or name contains this
    #[arg(long, default_value = "")]
    only: String,
    /// `cargo bench` always passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut bench = Bench::new(arguments.quick, arguments.only);
    let libraries = native::Libraries::load();
    for (name, cause) in &libraries.missing {
        eprintln!("MISSING PEER {name}: {cause}. Install it with tests/peers/run.");
    }
    drawing::run(&mut bench, &libraries)?;
    effects::run(&mut bench, &libraries)?;
    surfaces::run(&mut bench, &libraries)?;
    indexed::run(&mut bench, &libraries)?;
    shapes::run(&mut bench)?;
    collision::run(&mut bench)?;
    moving::run(&mut bench)?;

    let missing = |row: &Row| -> Vec<&str> {
        let involved =
            ["blit", "blit-large", "widen", "frame", "effect", "8-bit"].contains(&row.kind);
        libraries.missing.iter().filter(|_| involved).map(|(name, _)| *name).collect()
    };
    if arguments.json {
        let entry = |row: &Row| {
            let (peer, peer_ns) = row.best_peer().unzip();
            let all: serde_json::Map<_, _> =
                row.peers.iter().map(|(name, time)| (name.clone(), json!(time))).collect();
            json!({
                "name": row.name,
                "kind": row.kind,
                "ours_ns": row.ours,
                "peer": peer,
                "peer_ns": peer_ns,
                "all_peers_ns": all,
                "missing_peers": missing(row),
            })
        };
        println!("{:#}", json!(bench.rows.iter().map(entry).collect::<Vec<_>>()));
        return Ok(());
    }
    println!("| Kind | Row | Ours, ns | Best peer | Its ns | Ratio |");
    println!("|---|---|--:|---|--:|--:|");
    for row in &bench.rows {
        let note = if missing(row).is_empty() { "" } else { " (peer missing)" };
        let peer = match row.best_peer() {
            Some((name, time)) => format!("{name} | {time:.0} | {:.2}{note}", time / row.ours),
            None => "| |".into(),
        };
        println!("| {} | {} | {:.0} | {peer} |", row.kind, row.name, row.ours);
    }
    Ok(())
}
