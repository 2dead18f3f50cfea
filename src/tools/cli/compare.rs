//! `retroblit compare`

use std::fmt::Display;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::json;

use super::paths;
use super::scene::SceneFlags;
use super::ships::ShipFlags;
use crate::Point;
use crate::tools::compare::{Comparison, Contender, Disagreements, Score};
use crate::tools::demo::Scene;
use crate::tools::inspector::Choices;
use crate::tools::{shell, terminal};

/// This many take a minute or two.
const MAX_POSITIONS: u64 = 100_000_000;

/// Try four collision methods at every position near ship 2, and show where each is wrong
#[derive(Args)]
#[command(after_help = "Example:\n  retroblit compare --sprite1 mine.png -o methods.png")]
pub struct Arguments {
    #[command(flatten)]
    ships: ShipFlags,
    #[command(flatten)]
    scene: SceneFlags<false>,
    /// Write the picture, as .bmp or .png
    #[arg(short, long, value_name = "PICTURE")]
    output: Option<PathBuf>,
    /// Print JSON instead of the table
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(&self) -> Result<()> {
        let (ships, found) = self.ships.load(&self.scene.0)?;
        paths::check_outputs(&found.inputs, &self.output)?;
        paths::ensure_extension(&self.output, paths::PICTURE)?;
        let mut comparison = Comparison::new(&ships);
        let resting = ships[1].position;
        ensure!(
            comparison.offsets.moved(resting).size() == comparison.offsets.size(),
            "the positions around {resting} pass the end of the 32-bit range; give a smaller --at2"
        );
        ensure!(
            comparison.positions() <= MAX_POSITIONS,
            "these ships have {} positions to compare, which is over the limit of 100 million; use \
             smaller sprites and outlines",
            comparison.positions()
        );
        terminal::messages(&found.notes);
        let mut times = [Duration::ZERO; 4];
        for y in
            terminal::with_progress("comparing", comparison.offsets.top..comparison.offsets.bottom)
        {
            let answers = Contender::ALL.map(|contender| {
                let start = Instant::now();
                let answers = comparison.try_row(contender, y);
                times[contender as usize] += start.elapsed();
                answers
            });
            comparison.score_row(y, &answers);
        }
        if let Some(path) = &self.output {
            comparison.picture()?.save(path)?;
        }

        let positions = comparison.positions();
        let mut json = json!({"positions": positions, "methods": {}});
        let row = |[name, hits, false_hits, misses, faults, time]: [&dyn Display; 6]| {
            format!("{name:<8}{hits:>11}{false_hits:>12}{misses:>10}{faults:>10}{time:>12}\n")
        };
        let mut table = format!("{positions} positions, scored against pixel-perfect\n\n");
        table += &row([&"method", &"hits", &"false hits", &"misses", &"VB stops", &"ns a check"]);
        for ((contender, score), time) in
            Contender::ALL.into_iter().zip(&comparison.scores).zip(times)
        {
            let nanoseconds = (time.as_nanos() as f64 / positions as f64 * 10.0).round() / 10.0;
            let Score { hits, false_hits, misses, faults, .. } = score;
            let name = contender.name();
            json["methods"][name] = json!({
                "hits": hits,
                "false_hits": false_hits,
                "misses": misses,
                "ns_per_check": nanoseconds,
            });
            let faults: &dyn Display = if contender == Contender::Classic { faults } else { &"-" };
            table += &row([&name, hits, false_hits, misses, faults, &format!("{nanoseconds:.1}")]);
        }
        json["methods"]["classic"]["faults"] =
            json!(comparison.scores[Contender::Classic as usize].faults);
        let Disagreements { count, from_rounding, first } = &comparison.disagreements;
        let places: Vec<_> = first.iter().map(|at| [at.x, at.y]).collect();
        json["disagreements"] =
            json!({"count": count, "from_rounding": from_rounding, "first": places});
        table += &self.list(&comparison.disagreements, resting);
        if self.output.is_none() {
            table += "\nAdd -o methods.png for a picture of where each is wrong.\n";
        }
        terminal::print(if self.json { format!("{json}\n") } else { table })
    }

    /// The disagreements, and the command that shows the first.
    fn list(&self, disagreements: &Disagreements, resting: Point) -> String {
        let Disagreements { count, from_rounding, first } = disagreements;
        let Some(at) = first.first() else {
            return "\nClassic and exact agree at every position.\n".into();
        };
        let which = if *count > first.len() as u64 {
            format!("The first {}", first.len())
        } else {
            "They".into()
        };
        let places: Vec<String> = first.iter().map(Point::to_string).collect();
        let places = textwrap::fill(
            &places.join("  "),
            textwrap::Options::new(78).word_splitter(textwrap::WordSplitter::NoHyphenation),
        );
        let doubt = match from_rounding {
            0 => String::new(),
            _ => format!(
                "\n{from_rounding} of the {count} come from rounding. They depend on how VB6 \
                 rounded, which is\nnot known, so the original may have been right there.\n"
            ),
        };
        let scene = Scene {
            positions: [*at, resting],
            inspector: Some(Choices::default()),
            ..self.scene.0
        };
        format!(
            "\nPositions where classic and exact differ: {count}. {which} are, as --at1 takes \
             them:\n{places}\n{doubt}\nTo see why, and to step through them with W:\n  \
             retroblit demo{}{}\n",
            self.ships.file_flags(),
            shell::flags(scene.settings())
        )
    }
}
