//! `retroblit edit`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::play::{PlayFlags, Playback};
use super::sprite::SheetFlags;
use super::{output, paths};
use crate::app::editor::{Editor, OutlineFile};
use crate::shell;

/// The collision setup program: place an outline's points on a sprite
#[derive(Args)]
#[command(after_help = "Example:\n  retroblit edit ship.png ship.txt")]
pub struct Arguments {
    /// The picture, BMP or PNG
    sprite: PathBuf,
    /// The outline file, which need not exist yet [default: the .txt beside the sprite, or with
    /// --frame SPRITE_X_Y_W_H.txt]
    outline: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetFlags,
    #[command(flatten)]
    play: PlayFlags,
}

impl Arguments {
    pub fn load(&self) -> Result<(Editor, Playback)> {
        let sprite = self.sheet.load(&self.sprite)?;
        let beside = || paths::outline_beside(&self.sprite);
        let mut warnings = Vec::new();
        let path = match (&self.outline, self.sheet.frame) {
            (Some(path), _) => path.clone(),
            (None, None) => beside().unwrap_or_else(|| self.sprite.with_extension("txt")),
            (None, Some(frame)) => {
                let path = paths::outline_of_frame(&self.sprite, frame);
                if let Some(shared) = beside() {
                    warnings.push(format!(
                        "{} is left alone, since this frame's outline is {}",
                        shared.display(),
                        path.display()
                    ));
                }
                path
            }
        };
        let file = OutlineFile::open(path.clone())?;
        match paths::ensure_writable(&path) {
            Ok(()) => {}
            // An outline that cannot be saved may still be worth looking at.
            Err(error) if path.is_file() => warnings.push(error.to_string()),
            Err(error) => return Err(error),
        }
        let playback = self.play.load(vec![self.sprite.clone(), path], "retroblit edit".into())?;

        let command =
            format!("retroblit edit {}{}", shell::word(&self.sprite), self.sheet.as_text());
        let mut editor = Editor::new(sprite, file, command)?;
        let offers = editor.offers();
        if let Some(most_urgent) = offers.first().or(warnings.last()) {
            editor.warn(most_urgent);
        }
        for warning in warnings.iter().chain(&offers) {
            output::message(format!("warning: {warning}"));
        }
        Ok((editor, playback))
    }
}
