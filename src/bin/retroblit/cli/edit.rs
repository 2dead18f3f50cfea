//! `retroblit edit`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use retroblit::{Outline, files};

use super::play::{PlayFlags, Playback};
use super::sprite::SheetFlags;
use super::{output, paths};
use crate::app::editor::{Editor, JsonFile, Store, TextFiles};
use crate::sheet::Sheet;
use crate::shell;

/// The collision setup program: place an outline's points on a sprite
#[derive(Args)]
#[command(after_help = "Examples:\n  retroblit edit ship.png ship.txt\n  \
        retroblit edit sheet.png outlines.json --atlas sheet.xml")]
pub struct Arguments {
    /// The picture, BMP or PNG
    sprite: PathBuf,
    /// The outline file, which need not exist yet [default: the .txt beside the sprite, or with
    /// --frame SPRITE_X_Y_W_H.txt]. For a sheet, its JSON file or its folder [default:
    /// SPRITE.outlines.json]
    outline: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetFlags,
    #[command(flatten)]
    play: PlayFlags,
}

impl Arguments {
    pub fn load(&self) -> Result<(Editor, Playback)> {
        let sheet = self.sheet.load(&self.sprite)?;
        let beside = || paths::outline_beside(&self.sprite);
        let mut warnings = Vec::new();
        let path = match (&self.outline, self.sheet.frame) {
            (Some(path), _) => path.clone(),
            (None, _) if self.sheet.has_frames() => self.sprite.with_extension("outlines.json"),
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
        let (store, outputs) = self.open(&path, &sheet)?;
        // A name that ends in a slash would be refused as a file's.
        let bare: PathBuf = path.components().collect();
        let is_new_folder = outputs[0] != path && !path.exists();
        match files::check_writable(if is_new_folder { &bare } else { &outputs[0] }) {
            Ok(()) => {}
            // An outline that cannot be saved may still be worth looking at.
            Err(error) if outputs[0].is_file() => warnings.push(error.to_string()),
            Err(error) => return Err(error),
        }
        let inputs =
            [self.sprite.clone()].into_iter().chain(self.sheet.atlas.clone()).chain(outputs);
        let playback = self.play.load(inputs.collect(), "retroblit edit".into())?;

        let command =
            format!("retroblit edit {}{}", shell::word(&self.sprite), self.sheet.as_text());
        let mut editor = Editor::new(sheet, store, command)?;
        let offers = editor.offers();
        if let Some(most_urgent) = offers.first().or(warnings.last()) {
            editor.warn(most_urgent);
        }
        for warning in warnings.iter().chain(&offers) {
            output::message(format!("warning: {warning}"));
        }
        Ok((editor, playback))
    }

    /// The store at `path`, and the files that it may write.
    fn open(&self, path: &Path, sheet: &Sheet) -> Result<(Box<dyn Store>, Vec<PathBuf>)> {
        // An outline's text file may have any name, even one that ends in .json.
        let is_text = || !self.sheet.has_frames() && Outline::load(path).is_ok();
        if paths::has_extension(path, "json") && !is_text() {
            return Ok((Box::new(JsonFile::open(path.into(), &sheet.frames)?), vec![path.into()]));
        }
        let folder = self.sheet.has_frames().then(|| path.to_path_buf());
        ensure!(
            folder.is_none() || !path.is_file(),
            "{}: a sheet's outlines are in a folder or a .json file; give one of those",
            path.display()
        );
        let files: Vec<PathBuf> = match &folder {
            Some(folder) => {
                sheet.frames.iter().map(|frame| folder.join(&frame.file_name)).collect()
            }
            None => vec![path.into()],
        };
        Ok((Box::new(TextFiles::open(folder, files.iter().cloned())?), files))
    }
}
