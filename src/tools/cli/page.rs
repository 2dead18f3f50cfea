//! `retroblit page`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use clap::builder::NonEmptyStringValueParser;

use super::changes::{Changes, Kept};
use super::paths;
use crate::tools::page::assets::Assets;
use crate::tools::page::game::{Game, Kind};
use crate::tools::page::privacy::Eraser;
use crate::tools::page::{html, imports};
use crate::tools::{key_names, terminal};
use crate::{Key, files};

/// Build the game in this folder, and write it and its assets folder as one web page
#[derive(Args)]
#[command(after_help = "Example:\n  retroblit page --keys space,x -o index.html")]
pub struct Arguments {
    /// The page to write [default: NAME.html, after the game]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Build this example
    #[arg(long, value_name = "NAME", conflicts_with = "bin")]
    example: Option<String>,
    /// Build this program, if there are several
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
    /// The keys that a touch screen shows beside the arrows. `none` leaves out the arrows too
    #[arg(long, value_name = "KEY,KEY", default_value = "space,enter", value_parser = touch_keys)]
    keys: TouchKeys,
    /// The name that players' saves are kept under [default: made from the game and its folder]
    #[arg(long, value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    saves: Option<String>,
}

/// This is `None` if a touch screen shows no keys at all.
#[derive(Clone)]
struct TouchKeys(Option<Vec<String>>);

const MOST_TOUCH_KEYS: usize = 6;

fn touch_keys(text: &str) -> Result<TouchKeys, String> {
    let text = text.to_lowercase();
    if text == "none" {
        return Ok(TouchKeys(None));
    }
    let mut names = Vec::new();
    for name in text.split([',', ' ']).filter(|name| !name.is_empty()) {
        let key = key_names::key(name).map_err(|error| error.to_string())?;
        let is_arrow = matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
        if !is_arrow && !names.iter().any(|earlier| earlier == name) {
            names.push(name.into());
        }
    }
    if names.len() > MOST_TOUCH_KEYS {
        return Err(format!("a phone has room for {MOST_TOUCH_KEYS} keys beside the arrows"));
    }
    Ok(TouchKeys(Some(names)))
}

impl Arguments {
    pub fn run(&self) -> Result<()> {
        let game = match &self.example {
            Some(name) => Game::find(Kind::Example, Some(name))?,
            None => Game::find(Kind::Program, self.bin.as_deref())?,
        };
        let output = self.output.clone().unwrap_or(format!("{}.html", game.name).into());
        paths::ensure_extension(&Some(output.clone()), &["html", "htm"])?;
        files::check_writable(&output)?;
        let mut assets = Assets::read(&game.folder, &output)?;

        let mut module = game.build()?;
        imports::check(&module)?;
        let eraser = Eraser::new(&game.folder);
        eraser.erase_paths(&mut module);
        assets.erase_paths(&eraser);

        let saves = self.saves.clone().unwrap_or_else(|| game.identity());
        let settings =
            html::Settings { name: &game.name, saves: &saves, keys: self.keys.0.as_deref() };
        let page = html::page(&settings, &module, &assets.files)?;
        let mut changes = Changes::begin()?;
        changes.write(&output, page.as_bytes(), html::is_ours)?;
        for Kept { old_name, new_name, .. } in changes.commit(&[])? {
            let (old, copy) = (old_name.display(), new_name.display());
            terminal::message(format!("the old {old} is kept as {copy}"));
        }

        terminal::messages(&assets.notes);
        terminal::print(format!(
            "packed {} ({}) and {}\nwrote {} ({})\n",
            game.name,
            kilobytes(module.len()),
            summary(&assets),
            output.display(),
            kilobytes(page.len())
        ))
    }
}

fn summary(assets: &Assets) -> String {
    let size = kilobytes(assets.files.iter().map(|file| file.bytes.len()).sum());
    match assets.files.len() {
        0 => "no assets".into(),
        1 => format!("1 file from assets ({size})"),
        count => format!("{count} files from assets ({size})"),
    }
}

fn kilobytes(bytes: usize) -> String {
    format!("{} KB", bytes.div_ceil(1000))
}
