//! The flags that choose the two ships, and loading them.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::paths;
use super::sprite::{cut_frame, frame, frame_text};
use super::transparency::{TransparencyFlags, print_advice};
use crate::tools::demo::{Scene, loading};
use crate::tools::shell;
use crate::tools::ships::Ship;
use crate::tools::ships::built_in::{OUTLINES, SPRITES};
use crate::tools::terminal;
use crate::{Outline, Rect};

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

pub struct LoadedShips {
    pub ships: [Ship; 2],
    /// Every file that was read.
    pub inputs: Vec<PathBuf>,
}

impl ShipFlags {
    pub fn load(&self, scene: &Scene) -> Result<LoadedShips> {
        let mut inputs = Vec::new();
        let ships = [self.ship(0, scene, &mut inputs)?, self.ship(1, scene, &mut inputs)?];
        if scene.max_points.is_some() && !ships.iter().any(|ship| ship.is_traced) {
            terminal::warning("--max-points is for traced sprites, and both ships have outlines");
        }
        Ok(LoadedShips { ships, inputs })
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
        let flag = |(name, path): (&str, &Option<PathBuf>)| {
            Some(format!(" --{name} {}", shell::word(path.as_ref()?)))
        };
        let frames = [("frame1", self.frame1), ("frame2", self.frame2)]
            .map(|(name, area)| frame_text(name, area));
        files
            .into_iter()
            .filter_map(flag)
            .chain(frames)
            .chain([self.transparency.chosen().as_flags()])
            .collect()
    }

    fn ship(&self, index: usize, scene: &Scene, inputs: &mut Vec<PathBuf>) -> Result<Ship> {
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
        let picture = match &sprite_path {
            Some(path) => self.transparency.load(path)?,
            None => {
                let is_beside_own = self.sprite1.is_some() || self.sprite2.is_some();
                let chosen = self.transparency.chosen();
                print_advice(&name, loading::built_in_picture(index, chosen, is_beside_own)?)
            }
        };
        let picture = cut_frame(picture, area, &name, &format!("frame{}", index + 1))?;
        let is_own_picture = own_sprite.is_some() || area.is_some();
        let outline = outline_path.as_ref().map(Outline::load).transpose()?;
        inputs.extend([sprite_path, outline_path].into_iter().flatten());
        loading::ship(index, &picture, is_own_picture, outline, scene)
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
