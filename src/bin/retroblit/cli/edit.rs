//! `retroblit edit`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::paths;
use super::play::{PlayFlags, Playback};
use super::sprite::SheetFlags;
use crate::app::editor::{Document, Editor};

/// The collision setup program: place an outline's points on a sprite
#[derive(Args)]
#[command(after_help = "Example:\n  retroblit edit ship.png ship.txt")]
pub struct Arguments {
    /// The picture, BMP or PNG
    sprite: PathBuf,
    /// The outline file, which need not exist yet [default: the .txt beside the sprite]
    outline: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetFlags,
    #[command(flatten)]
    play: PlayFlags,
}

impl Arguments {
    pub fn load(&self) -> Result<(Editor, Playback)> {
        let sprite = self.sheet.load(&self.sprite)?;
        let beside = || {
            paths::outline_beside(&self.sprite).unwrap_or_else(|| self.sprite.with_extension("txt"))
        };
        let path = self.outline.clone().unwrap_or_else(beside);
        let editor = Editor::new(sprite, Document::open(path.clone())?)?;
        let inputs = vec![self.sprite.clone(), path];
        Ok((editor, self.play.load(inputs, "retroblit edit".into())?))
    }
}
