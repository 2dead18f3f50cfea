//! `retroblit edit`

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, bail};
use clap::Args;

use super::paths;
use super::play::PlayFlags;
use super::sprite::SheetFlags;
use crate::tools::editor::{Editor, Store};
use crate::tools::host::{Host, Playback};
use crate::tools::sheet::Sheet;
use crate::tools::sheet::folder::Folder;
use crate::tools::shell;
use crate::tools::terminal;
use crate::{Outline, Outlines, files};

/// Frames between two looks at the editor's files.
const WATCH_FRAMES: u64 = 10;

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
    pub fn run(&self) -> Result<()> {
        let (mut editor, playback) = self.load()?;
        let mut host = Host::open(&editor.title(), playback)?;
        for frame in 0.. {
            let Some(input) = host.next_input() else { break };
            host.answer(editor.update(&input));
            if host.is_live() && frame % WATCH_FRAMES == 0 {
                host.answer(editor.watch_files());
            }
            host.show(&editor.title(), |canvas| editor.draw(canvas))?;
        }
        if host.was_closed()
            && let Some(message) = editor.close()?
        {
            terminal::message(message);
        }
        host.finish()
    }

    fn load(&self) -> Result<(Editor, Playback)> {
        let mut sheet = self.sheet.load(&self.sprite)?;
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
        let json = if self.sheet.has_frames() { None } else { Outlines::load(&path).ok() };
        // A JSON file of one frame stands in for an outline file, whatever it calls that frame.
        if let Some([name]) = json.as_ref().map(|json| Vec::from_iter(json.names())).as_deref() {
            sheet.frames[0].name = name.to_string();
        }
        let sheet = Rc::new(sheet);
        let (store, outputs) = self.open(&path, &sheet, json.is_some(), &mut warnings)?;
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
            terminal::warning(warning);
        }
        Ok((editor, playback))
    }

    /// The store at `path`, and the files that it may write.
    fn open(
        &self,
        path: &Path,
        sheet: &Rc<Sheet>,
        holds_json: bool,
        warnings: &mut Vec<String>,
    ) -> Result<(Store, Vec<PathBuf>)> {
        // An outline's text file may have any name, even one that ends in .json.
        let holds_text = || !self.sheet.has_frames() && Outline::load(path).is_ok();
        let is_json = holds_json || paths::has_extension(path, "json") && !holds_text();
        if is_json || !self.sheet.has_frames() {
            return Ok((Store::of_file(sheet.clone(), path, is_json)?, vec![path.into()]));
        }
        paths::ensure_folder_name(path)?;
        let folder = Folder::of(sheet, path);
        let store = Store::of_folder(sheet.clone(), &folder)?;
        match store.doubt(&folder) {
            // The user may have drawn the outlines this large, so this cannot be a refusal.
            Some(doubt) if folder.leftovers.is_empty() => warnings.push(doubt),
            Some(doubt) => bail!(doubt),
            None => {}
        }
        if let Some(first) = folder.leftovers.first() {
            warnings.push(format!(
                "{} is not the file of any frame now, because the grid or the frames' names have \
                 changed; rename it, or let `trace --force` set aside all {} such files",
                first.display(),
                folder.leftovers.len()
            ));
        }
        Ok((store, folder.files))
    }
}
