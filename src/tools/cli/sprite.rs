//! The flags that say which pixels of a picture make a sprite, or the frames of a sheet.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::tools::recipe::Recipe;
use crate::tools::transparency::{Alpha, Transparency, alpha, color_key};
use crate::tools::values::{frame, size};
use crate::{ColorKey, Rect, Size};

#[derive(Args)]
pub struct TransparencyFlags {
    /// The transparent colour, unless alpha decides [default: the outline's, else auto]
    #[arg(long, value_name = "RRGGBB|auto|corner|none", value_parser = color_key)]
    key: Option<ColorKey>,
    /// Pixels are solid from this alpha up; none ignores alpha [default: the outline's, else auto]
    #[arg(long, value_name = "N|auto|none", value_parser = alpha)]
    alpha: Option<Alpha>,
}

impl TransparencyFlags {
    pub fn chosen(&self) -> Transparency {
        Transparency { key: self.key, alpha: self.alpha }
    }
}

// How `trace` and `edit` take their sprite.
#[derive(Args)]
pub struct SheetFlags {
    #[command(flatten)]
    transparency: TransparencyFlags,
    /// Use only this part of a sheet. The outline is measured from its top left
    #[arg(long, value_name = "X,Y,W,H", value_parser = frame)]
    frame: Option<Rect>,
    /// Take the frames from this atlas: Starling or Sparrow XML, or TexturePacker or Aseprite JSON
    #[arg(long, value_name = "FILE", conflicts_with_all = ["frame", "grid"])]
    atlas: Option<PathBuf>,
    /// Take every cell of this size as a frame
    #[arg(long, value_name = "WxH", value_parser = size)]
    grid: Option<Size>,
    /// The pixels above and left of the grid's first cell
    #[arg(long, value_name = "N", requires = "grid", value_parser = clap::value_parser!(u16))]
    margin: Option<u16>,
    /// The pixels between the grid's cells
    #[arg(long, value_name = "N", requires = "grid", value_parser = clap::value_parser!(u16))]
    spacing: Option<u16>,
}

impl SheetFlags {
    pub fn chosen(&self, picture: &Path) -> Recipe {
        Recipe {
            transparency: self.transparency.chosen(),
            frame: self.frame,
            atlas: self.atlas.clone(),
            cell: self.grid,
            margin: self.margin,
            spacing: self.spacing,
            picture: picture.file_name().map(|name| name.to_string_lossy().into()),
        }
    }
}
