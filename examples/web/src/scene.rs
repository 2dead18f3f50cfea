//! From an address and the user's files to a running demo, and back to an address.

use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use retroblit::{
    Color, ColorKey, Format, Input, Outline, Picture, Point, Rgb565, Screen, Sprite, Xrgb8888,
};

use crate::app::built_in::{OUTLINES, SPRITES};
use crate::app::demo::Demo;
use crate::app::ship::Ship;
use crate::app::{App, Request, SCREEN, tracing};
use crate::start::{Depth, ShipFlags, StartFlags};
use crate::transparency::TransparencyFlags;

const MAX_ADDRESS_BYTES: usize = 2_000;
const FLAG_NAMES: [&str; 12] = [
    "at1",
    "at2",
    "method",
    "inspect",
    "pair",
    "view",
    "move",
    "ray",
    "depth",
    "max-points",
    "key",
    "alpha",
];

#[derive(Parser)]
#[command(no_binary_name = true, args_override_self = true)]
struct Flags {
    #[command(flatten)]
    start: StartFlags,
    #[command(flatten)]
    ships: ShipFlags,
    #[command(flatten)]
    transparency: TransparencyFlags,
}

impl Flags {
    /// `at1=5,5&inspect` stands for `--at1=5,5 --inspect`.
    fn from_fragment(fragment: &str) -> Result<Self> {
        ensure!(fragment.len() <= MAX_ADDRESS_BYTES, "it is over 2,000 characters; copy it again");
        let parts: Vec<&str> = fragment.split('&').filter(|part| !part.is_empty()).collect();
        for name in parts.iter().map(|part| name_of(part)) {
            ensure!(
                FLAG_NAMES.contains(&name),
                "the page has no flag `{name}`; it takes {}, and files from the boxes below",
                FLAG_NAMES.join(", ")
            );
        }
        Self::try_parse_from(parts.iter().map(|part| format!("--{part}"))).map_err(|error| {
            let text = error.to_string();
            let words: Vec<&str> = text.trim_start_matches("error: ").split_whitespace().collect();
            anyhow!(words.join(" "))
        })
    }
}

fn name_of(part: &str) -> &str {
    part.split_once('=').map_or(part, |(name, _)| name)
}

/// A pair of edges and a camera belong to the ships that they were chosen for.
pub fn without_selection(fragment: &str) -> String {
    let kept = fragment.split('&').filter(|part| !["pair", "view"].contains(&name_of(part)));
    kept.collect::<Vec<_>>().join("&")
}

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// For each ship, what stands in for the built-in file.
#[derive(Clone, Default)]
pub struct OwnFiles {
    sprites: [Option<Rc<File>>; 2],
    outlines: [Option<Rc<File>>; 2],
}

impl OwnFiles {
    /// A `.txt` or `.json` is an outline. Any other file is a picture, which puts an end to the old
    /// outline.
    pub fn with(&self, ship: usize, file: File) -> Self {
        let ship = ship.min(1);
        let mut files = self.clone();
        if [".txt", ".json"].iter().any(|end| file.name.to_lowercase().ends_with(end)) {
            files.outlines[ship] = Some(file.into());
        } else {
            files.sprites[ship] = Some(file.into());
            files.outlines[ship] = None;
        }
        files
    }

    fn ship<F: Format>(&self, index: usize, position: Point, flags: &Flags) -> Result<Ship<F>> {
        let sprite = match &self.sprites[index] {
            Some(file) => {
                let sprite = flags.transparency.decode::<F>(&file.bytes, Path::new(&file.name));
                sprite.context(file.name.clone())?.sprite()
            }
            None => Sprite::new(&Picture::from_bytes(SPRITES[index].1)?, ColorKey::default()),
        };
        let outline = match (&self.outlines[index], &self.sprites[index]) {
            (Some(file), _) => Outline::from_bytes(&file.bytes).context(file.name.clone())?,
            (None, Some(file)) => {
                tracing::trace(&sprite, flags.ships.max_points()).context(file.name.clone())?
            }
            (None, None) => Outline::from_bytes(OUTLINES[index].1)?,
        };
        let is_traced = self.outlines[index].is_none() && self.sprites[index].is_some();
        Ok(Ship::new(sprite, outline, is_traced, position))
    }
}

/// The demo, at either depth.
pub trait Scene {
    fn update(&mut self, input: &Input) -> Request;
    fn rgba(&mut self) -> Vec<u8>;
    fn fragment(&self) -> String;
}

struct Running<F: Format> {
    demo: Demo<F>,
    screen: Screen<F>,
    /// The flags that no key changes, each after a space.
    fixed_flags: String,
}

pub fn open(fragment: &str, files: &OwnFiles) -> Result<Box<dyn Scene>> {
    let flags = Flags::from_fragment(fragment).context("the address")?;
    Ok(match flags.start.depth {
        Depth::Sixteen => Box::new(Running::<Rgb565>::new(&flags, files, "")?),
        Depth::ThirtyTwo => Box::new(Running::<Xrgb8888>::new(&flags, files, " --depth 32")?),
    })
}

impl<F: Format> Running<F> {
    fn new(flags: &Flags, files: &OwnFiles, depth: &str) -> Result<Self> {
        let ships =
            [files.ship(0, flags.start.at1, flags)?, files.ship(1, flags.ships.at2, flags)?];
        let demo =
            flags.start.demo(ships, flags.ships.max_points(), false).context("the address")?;
        let fixed_flags = flags.transparency.as_text() + depth;
        Ok(Self { demo, screen: Screen::new(SCREEN)?, fixed_flags })
    }
}

impl<F: Format> Scene for Running<F> {
    fn update(&mut self, input: &Input) -> Request {
        self.demo.update(input)
    }

    fn rgba(&mut self) -> Vec<u8> {
        self.demo.frame(&mut self.screen);
        let pixels = self.screen.front().pixels().iter().map(|&pixel| F::unpack(pixel));
        pixels.flat_map(|Color { r, g, b }| [r, g, b, 255]).collect()
    }

    fn fragment(&self) -> String {
        let flags = self.demo.flags() + &self.fixed_flags;
        flags.trim_start_matches("--").replace(" --", "&").replace(' ', "=")
    }
}
