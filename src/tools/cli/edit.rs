//! `retroblit edit`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;

use super::paths;
use super::play::PlayFlags;
use super::sprite::SheetFlags;
use crate::tools::editor::{Editor, Store};
use crate::tools::host::{Host, Playback};
use crate::tools::recipe::Recipe;
use crate::tools::sheet::Sheet;
use crate::tools::sheet::folder::{self, Folder};
use crate::tools::{shell, terminal};
use crate::{Outline, Outlines, Picture, files};

/// Frames between two looks at the editor's files.
const WATCH_FRAMES: u64 = 10;

/// The collision setup program: place an outline's points on a sprite
#[derive(Args)]
#[command(after_help = "Examples:\n  retroblit edit ship.png\n  \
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
            host.carry_out(editor.update(&input));
            if std::mem::take(&mut editor.has_saved)
                && let Some(command) = &editor.fly_command
            {
                terminal::print(format!("{command}\n"))?;
            }
            if host.is_live() && frame % WATCH_FRAMES == 0 {
                host.carry_out(editor.watch_files());
            }
            host.show(&editor.title(), |canvas| editor.draw(canvas))?;
        }
        if host.was_closed() {
            terminal::messages(&editor.close()?);
        }
        host.finish()
    }

    /// The outline's file or folder.
    fn path(&self, chosen: &Recipe) -> PathBuf {
        let of_sheet = self.sprite.with_extension("outlines.json");
        match (&self.outline, chosen.frame, paths::outline_beside(&self.sprite)) {
            (Some(path), ..) => path.clone(),
            _ if chosen.has_frames() => of_sheet,
            (None, Some(frame), _) => paths::outline_of_frame(&self.sprite, frame),
            (None, None, Some(beside)) => beside,
            _ if of_sheet.exists() => of_sheet,
            _ => self.sprite.with_extension("txt"),
        }
    }

    fn load(&self) -> Result<(Editor, Playback)> {
        let chosen = self.sheet.chosen(&self.sprite);
        let path = self.path(&chosen);
        // An outline's text file may have any name, even one that ends in .json.
        let json = path.is_file().then(|| Outlines::load(&path).ok()).flatten();
        let is_text = json.is_none() && path.is_file() && Outline::load(&path).is_ok();
        let made = folder::remembered(&path, &chosen)?;
        anyhow::ensure!(
            !(is_text && made.cuts_up(&self.sprite) && chosen.frame.is_none()),
            "{}: this is the outline of one frame; give the editor its folder",
            path.display()
        );
        let made = if is_text { made.for_one_sprite() } else { made };
        let recipe = chosen.or(&made);
        recipe.ensure_same_frames(&made).context(path.display().to_string())?;
        let has_frames = recipe.has_frames();

        let mut sheet = Sheet::new(Picture::load(&self.sprite)?, &self.sprite, recipe)?;
        // A JSON file of one frame stands in for an outline file, whatever it calls that frame.
        let names = json.iter().filter(|_| !has_frames).flat_map(Outlines::names);
        if let [name] = Vec::from_iter(names)[..] {
            sheet.layout.frames[0].name = name.into();
        }
        let mut notes = Vec::new();
        let is_json =
            json.is_some() || paths::has_extension(&path, "json") && (has_frames || !is_text);
        let (store, outputs) = if is_json || !has_frames {
            (Store::of_file(&sheet, &path, is_json)?, vec![path.clone()])
        } else {
            open_folder(&mut sheet, &path, &mut notes)?
        };
        notes.extend(sheet.notes());
        // A name that ends in a slash would be refused as a file's.
        let bare: PathBuf = path.components().collect();
        let is_new_folder = outputs[0] != path && !path.exists();
        match files::check_writable(if is_new_folder { &bare } else { &outputs[0] }) {
            Ok(()) => {}
            // An outline that cannot be saved may still be worth looking at.
            Err(error) if outputs[0].is_file() => notes.push(format!("warning: {error}")),
            Err(error) => return Err(error),
        }
        let playback =
            self.play.load([sheet.inputs(), outputs].concat(), "retroblit edit".into())?;

        notes.extend(store.earlier_copies());
        let mut editor = Editor::new(sheet, store, (!has_frames).then(|| self.fly_command(&path)))?;
        terminal::messages(&notes);
        let warnings = notes.iter().filter_map(|note| note.strip_prefix("warning: "));
        let warnings: Vec<&str> = warnings.take(4).collect();
        if !warnings.is_empty() {
            editor.warn(&warnings.join("\n"));
        }
        Ok((editor, playback))
    }

    fn fly_command(&self, outline: &Path) -> String {
        let mut command = format!("retroblit demo --sprite1 {}", shell::word(&self.sprite));
        if outline != self.sprite.with_extension("txt") {
            command += &format!(" --outline1 {}", shell::word(outline));
        }
        command
    }
}

/// The store for a folder of outlines, and the files that it may write. The sheet gets the key
/// that the folder remembers.
fn open_folder(
    sheet: &mut Sheet,
    path: &Path,
    notes: &mut Vec<String>,
) -> Result<(Store, Vec<PathBuf>)> {
    paths::ensure_folder_name(path)?;
    let folder = Folder::of(sheet, path);
    match folder.transparency(sheet.layout.recipe.transparency) {
        Ok(transparency) => sheet.layout.recipe.transparency = transparency,
        // The outlines can be edited under any key, and K can settle which is right.
        Err(error) => notes.push(format!("warning: {error}")),
    }
    if let Some(first) = folder.leftovers.first() {
        notes.push(format!(
            "warning: {} is not the file of any frame now, because the grid or the frames' names \
             have changed; rename it, or let `trace --force` set aside all {} such files",
            first.display(),
            folder.leftovers.len()
        ));
    }
    Ok((Store::of_folder(sheet, &folder)?, folder.files))
}
