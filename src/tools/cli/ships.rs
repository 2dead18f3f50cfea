//! The flags that choose the two ships, and loading them.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::paths;
use super::sprite::TransparencyFlags;
use crate::tools::demo::{Scene, loading};
use crate::tools::recipe::Recipe;
use crate::tools::sheet::{Sheet, cut_frame, folder};
use crate::tools::shell;
use crate::tools::ships::Ship;
use crate::tools::ships::built_in::{OUTLINES, SPRITES};
use crate::tools::transparency::Transparency;
use crate::tools::values::{frame, frame_text};
use crate::{Outline, Picture, Rect};

#[derive(Args)]
pub struct ShipFlags {
    /// A folder with the original's four files, in any letter case [default: built in]
    #[arg(long, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// Ship 1's picture, BMP or PNG
    #[arg(long, value_name = "FILE")]
    sprite1: Option<PathBuf>,
    /// Ship 2's picture, BMP or PNG
    #[arg(long, value_name = "FILE")]
    sprite2: Option<PathBuf>,
    /// Ship 1's outline [default: the .txt beside your sprite, else traced]
    #[arg(long, value_name = "FILE")]
    outline1: Option<PathBuf>,
    /// Ship 2's outline [default: the .txt beside your sprite, else traced]
    #[arg(long, value_name = "FILE")]
    outline2: Option<PathBuf>,
    /// Use only this part of ship 1's picture
    #[arg(long, value_name = "X,Y,W,H", value_parser = frame)]
    frame1: Option<Rect>,
    /// Use only this part of ship 2's picture
    #[arg(long, value_name = "X,Y,W,H", value_parser = frame)]
    frame2: Option<Rect>,
    #[command(flatten)]
    transparency: TransparencyFlags,
}

/// What came to light while the ships were loaded.
#[derive(Default)]
pub struct Findings {
    /// Every file that was read.
    pub inputs: Vec<PathBuf>,
    /// Lines to print, once nothing else has failed.
    pub notes: Vec<String>,
}

impl ShipFlags {
    pub fn load(&self, scene: &Scene) -> Result<([Ship; 2], Findings)> {
        let mut found = Findings::default();
        let ships = [self.ship(0, scene, &mut found)?, self.ship(1, scene, &mut found)?];
        if scene.max_points != [None; 2] && !ships.iter().any(|ship| ship.is_traced) {
            let note = "warning: --max-points is for traced sprites, and both ships have outlines";
            found.notes.push(note.into());
        }
        Ok((ships, found))
    }

    /// The flags that name the files and the key, each after a space, quoted for a shell.
    pub fn file_flags(&self) -> String {
        let files = [
            ("assets", &self.assets),
            ("sprite1", &self.sprite1),
            ("sprite2", &self.sprite2),
            ("outline1", &self.outline1),
            ("outline2", &self.outline2),
        ];
        let files = files.map(|(name, path)| Some((name, shell::word(path.as_ref()?))));
        let frames = [("frame1", self.frame1), ("frame2", self.frame2)];
        let frames = frames.map(|(name, area)| Some((name, frame_text(area?))));
        let given = files.into_iter().chain(frames).flatten();
        shell::flags(given.chain(self.transparency.chosen().settings()))
    }

    fn ship(&self, index: usize, scene: &Scene, found: &mut Findings) -> Result<Ship> {
        let own_sprite = [&self.sprite1, &self.sprite2][index];
        let own_outline = [&self.outline1, &self.outline2][index];
        let sprite_path = own_sprite
            .clone()
            .map_or_else(|| self.asset(SPRITES[index].0), |path| Ok(Some(path)))?;
        let area = [self.frame1, self.frame2][index];
        let outline_path = match (own_outline, own_sprite, area) {
            (Some(path), ..) => Some(path.clone()),
            (None, Some(sprite), None) => paths::outline_beside(sprite),
            // The one that the editor saves for this frame. The whole sheet's would not fit it.
            (None, Some(sprite), Some(area)) => {
                Some(paths::outline_of_frame(sprite, area)).filter(|path| path.exists())
            }
            (None, None, None) => self.asset(OUTLINES[index].0)?,
            (None, None, Some(_)) => None,
        };
        let name = sprite_path.clone().unwrap_or(SPRITES[index].0.into());
        let built_in = || Picture::from_bytes(SPRITES[index].1);
        let mut picture = sprite_path.as_ref().map_or_else(built_in, Picture::load)?;
        let outline = outline_path.as_ref().map(Outline::load).transpose()?;

        let transparency = self.transparency.chosen();
        let mut recipe = Recipe { transparency, frame: area, ..Recipe::default() };
        if own_sprite.is_none() {
            // Beside a picture of the user's own, the flags were meant for that picture.
            let is_beside_own = self.sprite1.is_some() || self.sprite2.is_some();
            recipe.transparency = match is_beside_own && self.assets.is_none() {
                true => Transparency::BLACK,
                false => transparency.or(Transparency::BLACK),
            };
        } else if let Some(path) = &outline_path {
            let made = Recipe::of_file(path)?;
            if area.is_none() && made.cuts_up(&name) {
                picture = folder::frame_of_file(&Sheet::new(picture, &name, made.clone())?, path)?;
            }
            recipe = recipe.or(&made.for_one_sprite());
        }
        let picture = cut_frame(picture, recipe.frame, &name, &format!("frame{}", index + 1))?;
        found.notes.extend(recipe.transparency.note(&picture, name.display()));
        found.inputs.extend([sprite_path, outline_path].into_iter().flatten());
        let is_own_picture = own_sprite.is_some() || area.is_some();
        loading::ship(index, (&picture, recipe.transparency), is_own_picture, outline, scene)
            .with_context(|| name.display().to_string())
    }

    /// The file in the `--assets` folder, or `None` for the built-in one.
    fn asset(&self, name: &str) -> Result<Option<PathBuf>> {
        let Some(folder) = &self.assets else { return Ok(None) };
        ensure!(
            folder.is_dir(),
            "{}: there is no such folder; give --assets the one with {name} in it",
            folder.display()
        );
        let find = |name: &str| paths::find_ignoring_case(folder, name.as_ref());
        find(name).map(Some).with_context(|| {
            let names = SPRITES.iter().chain(&OUTLINES).map(|&(name, _)| name);
            let missing: Vec<_> = names.filter(|name| find(name).is_none()).collect();
            format!(
                "{}: missing {}; copy into the folder, in any letter case",
                folder.display(),
                missing.join(", ")
            )
        })
    }
}
