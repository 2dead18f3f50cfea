//! The flags that choose the two ships, and loading them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use retroblit::{ColorKey, Detail, Format, Mask, Outline, Picture, Point, Sprite};

use super::paths;
use super::sprite::nothing_solid;
use super::transparency::TransparencyFlags;
use crate::app::script::position;
use crate::app::ship::Ship;
use crate::shell;

const SPRITES: [(&str, &[u8]); 2] = [
    ("circlecol1.bmp", include_bytes!("../../../../assets/circlecol1.bmp")),
    ("circlecol2.bmp", include_bytes!("../../../../assets/circlecol2.bmp")),
];
const OUTLINES: [(&str, &[u8]); 2] = [
    ("irregularcol1.txt", include_bytes!("../../../../assets/irregularcol1.txt")),
    ("irregularcol2.txt", include_bytes!("../../../../assets/irregularcol2.txt")),
];

/// The outline for a sprite that came without one.
fn traced<F: Format>(sprite: &Sprite<F>, name: &Path) -> Result<Outline> {
    let mask = Mask::from(sprite);
    ensure!(mask.count() > 0, nothing_solid(name));
    // A speckled sprite can need more points at the usual tolerance than an outline may have.
    let outline = Outline::trace(&mask, Detail::default())
        .or_else(|_| Outline::trace(&mask, Detail::MaxPoints(1000)));
    outline.with_context(|| name.display().to_string())
}

#[derive(Args)]
pub struct SceneFlags {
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
    /// Where ship 2 rests
    #[arg(long, value_name = "X,Y", default_value = "600,400")]
    #[arg(value_parser = position, allow_hyphen_values = true)]
    at2: Point,
    #[command(flatten)]
    transparency: TransparencyFlags,
}

pub struct Scene<F: Format> {
    pub ships: [Ship<F>; 2],
    /// Every file that was read.
    pub inputs: Vec<PathBuf>,
}

impl SceneFlags {
    pub fn load<F: Format>(&self, at1: Point) -> Result<Scene<F>> {
        let mut inputs = Vec::new();
        let ships = [self.ship(0, at1, &mut inputs)?, self.ship(1, self.at2, &mut inputs)?];
        Ok(Scene { ships, inputs })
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
        files.into_iter().filter_map(flag).chain([self.transparency.as_text()]).collect()
    }

    fn ship<F: Format>(
        &self,
        index: usize,
        position: Point,
        inputs: &mut Vec<PathBuf>,
    ) -> Result<Ship<F>> {
        let own_sprite = [&self.sprite1, &self.sprite2][index];
        let own_outline = [&self.outline1, &self.outline2][index];
        let sprite_path = own_sprite
            .clone()
            .map_or_else(|| self.asset(SPRITES[index].0), |path| Ok(Some(path)))?;
        let outline_path = match (own_outline, own_sprite) {
            (Some(path), _) => Some(path.clone()),
            (None, Some(sprite)) => paths::outline_beside(sprite),
            (None, None) => self.asset(OUTLINES[index].0)?,
        };
        let sprite = match &sprite_path {
            Some(path) => self.transparency.load(path)?,
            None if self.sprite1.is_none() && self.sprite2.is_none() => {
                self.transparency.decode(SPRITES[index].1, SPRITES[index].0.as_ref())?
            }
            // The key was given for the user's own sprite. The built-in one beside it is on black.
            None => Sprite::new(&Picture::from_bytes(SPRITES[index].1)?, ColorKey::default()),
        };
        let outline = match (&outline_path, own_sprite) {
            (Some(path), _) => Outline::load(path)?,
            (None, Some(path)) => traced(&sprite, path)?,
            (None, None) => Outline::from_bytes(OUTLINES[index].1)?,
        };
        inputs.extend([sprite_path, outline_path].into_iter().flatten());
        Ok(Ship::new(sprite, outline, position))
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
