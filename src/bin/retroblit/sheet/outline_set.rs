//! The JSON file that holds an outline for each frame. docs/formats.md has the format.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use retroblit::{Outline, Point, Size, files};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::entries::Entries;
use super::whole::Whole;
use super::{Frame, quoted};

const VERSION: f64 = 1.0;
pub const MAX_MIB: u64 = 256;

pub type Rings = Vec<Vec<Point>>;

#[derive(Clone, Default)]
pub struct OutlineSet {
    /// In the file's order.
    frames: Vec<(String, Size, Rings)>,
    places: HashMap<String, usize>,
    /// Whether the file had fields that are not ours, which `to_text` would drop.
    pub has_other_fields: bool,
}

#[derive(Deserialize)]
struct Header {
    version: Option<f64>,
}

#[derive(Deserialize)]
struct Contents {
    frames: Entries<Stored>,
    #[serde(flatten)]
    others: OtherFields,
}

#[derive(Deserialize)]
struct Stored {
    size: [Whole; 2],
    rings: Vec<Vec<[Whole; 2]>>,
    #[serde(flatten)]
    others: OtherFields,
}

type OtherFields = HashMap<String, IgnoredAny>;

impl OutlineSet {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let text = files::decode_text(bytes)?;
        let damaged = |error| {
            anyhow!(
                "this is no JSON file of outlines, or is damaged ({error}); mend it, or trace the \
                                       sheet again"
            )
        };
        let header: Header = serde_json::from_str(&text).map_err(damaged)?;
        match header.version {
            Some(version) if version == VERSION => {}
            Some(version) => {
                bail!("its version is {version}, and this program reads 1; use a newer retroblit")
            }
            None => bail!(
                "this JSON has no \"version\", so it holds no outlines; an atlas goes after --atlas"
            ),
        }
        let Contents { frames, others } = serde_json::from_str(&text).map_err(damaged)?;
        let mut set =
            Self { has_other_fields: others.keys().any(|key| key != "version"), ..Self::default() };
        for (name, Stored { size, rings, others }) in frames.0 {
            set.has_other_fields |= !others.is_empty();
            let name = name.context("its \"frames\" are a list; write them as an object")?;
            ensure!(
                !set.places.contains_key(&name),
                "two frames are named {}; rename one",
                quoted(&name)
            );
            let rings = if rings.is_empty() {
                Vec::new()
            } else {
                let ring = |ring: Vec<[Whole; 2]>| ring.into_iter().map(|[x, y]| (x.0, y.0));
                Outline::from_rings(rings.into_iter().map(ring))
                    .with_context(|| format!("frame {}", quoted(&name)))?
                    .rings()
                    .to_vec()
            };
            set.insert(&name, Size::new(size[0].0, size[1].0), rings);
        }
        Ok(set)
    }

    /// Fails if this was made for other frames.
    pub fn check_against(&self, frames: &[Frame]) -> Result<()> {
        const CURE: &str = "give the --atlas or --grid that it was traced with";
        let mut has_match = self.frames.is_empty();
        for frame in frames {
            let Some(&place) = self.places.get(&frame.name) else { continue };
            let size = self.frames[place].1;
            ensure!(
                size == frame.size,
                "frame {} is {size} here, and {} in the sheet; {CURE}",
                frame.label(),
                frame.size
            );
            has_match = true;
        }
        ensure!(has_match, "none of its frames is in the sheet; {CURE}");
        Ok(())
    }

    /// Empty for a frame that is not here.
    pub fn rings(&self, name: &str) -> &[Vec<Point>] {
        self.places.get(name).map_or(&[], |&place| &self.frames[place].2)
    }

    pub fn insert(&mut self, name: &str, size: Size, rings: Rings) {
        let place = *self.places.entry(name.into()).or_insert(self.frames.len());
        if place == self.frames.len() {
            self.frames.push(Default::default());
        }
        self.frames[place] = (name.into(), size, rings);
    }

    /// A frame to a line, so that a change to one shows as that in a diff.
    pub fn to_text(&self) -> String {
        let line = |(name, size, rings): &(String, Size, Rings)| {
            let ring = |ring: &Vec<Point>| ring.iter().map(|point| [point.x, point.y]).collect();
            let rings: Vec<Vec<[i32; 2]>> = rings.iter().map(ring).collect();
            format!(
                "  {}: {}",
                json!(name),
                json!({"size": [size.width, size.height], "rings": rings})
            )
        };
        let lines: Vec<String> = self.frames.iter().map(line).collect();
        format!("{{\"version\": {VERSION}, \"frames\": {{\n{}\n}}}}\n", lines.join(",\n"))
    }
}
