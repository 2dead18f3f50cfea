//! The flags that take a sprite from a picture or a sheet.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::transparency::TransparencyFlags;
use crate::tools::keyed_picture::KeyedPicture;
use crate::tools::sheet::grid::Grid;
use crate::tools::sheet::{Layout, Sheet};
use crate::tools::shell;
use crate::tools::terminal;
use crate::tools::values::{numbers, size};
use crate::{Atlas, AtlasFrame, Point, Rect, Size};

// How `trace` and `edit` take their sprite.
#[derive(Args)]
pub struct SheetFlags {
    #[command(flatten)]
    transparency: TransparencyFlags,
    /// Use only this part of a sheet. The outline is measured from its top left
    #[arg(long, value_name = "X,Y,W,H", value_parser = frame)]
    pub frame: Option<Rect>,
    /// Take the frames from this atlas: Starling or Sparrow XML, or TexturePacker or Aseprite JSON
    #[arg(long, value_name = "FILE", conflicts_with_all = ["frame", "grid"])]
    pub atlas: Option<PathBuf>,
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

pub fn frame(text: &str) -> Result<Rect> {
    match numbers(text) {
        Some([x, y, width @ 1..=i32::MAX, height @ 1..=i32::MAX]) => {
            Ok(Rect::at(Point::new(x, y), Size::new(width, height)))
        }
        _ => bail!("write the left, top, width and height, as in 64,0,32,32"),
    }
}

impl SheetFlags {
    /// The flags that were given, each after a space.
    pub fn as_text(&self) -> String {
        let mut text = self.transparency.chosen().as_flags() + &frame_text("frame", self.frame);
        if let Some(atlas) = &self.atlas {
            text += &format!(" --atlas {}", shell::word(atlas));
        }
        if let Some(Grid { cell, margin, spacing }) = self.grid() {
            text += &format!(" --grid {cell} --margin {margin} --spacing {spacing}");
        }
        text
    }

    pub fn grid(&self) -> Option<Grid> {
        let [margin, spacing] =
            [self.margin, self.spacing].map(|pixels| pixels.unwrap_or(0).into());
        self.grid.map(|cell| Grid { cell, margin, spacing })
    }

    /// Whether the picture is cut into frames, and is not one sprite.
    pub fn has_frames(&self) -> bool {
        self.atlas.is_some() || self.grid.is_some()
    }

    /// Loads the sheet, and warns of anything that an engine would draw differently.
    pub fn load(&self, name: &Path) -> Result<Sheet> {
        let pixels = cut_frame(self.transparency.load(name)?, self.frame, name, "frame")?;
        let stem = name.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let (layout, frames, warnings) = if let Some(path) = &self.atlas {
            let atlas = Atlas::load(path)?.for_picture(name, pixels.size())?;
            (Layout::Atlas, atlas.frames().cloned().collect(), atlas.warnings())
        } else if let Some(grid) = self.grid() {
            let (frames, warning) =
                grid.frames(pixels.size()).with_context(|| name.display().to_string())?;
            (Layout::Grid(grid), frames, Vec::from_iter(warning))
        } else {
            let whole = AtlasFrame::new(stem.clone(), pixels.size().into());
            (Layout::OneSprite, vec![whole], Vec::new())
        };
        for warning in warnings {
            terminal::warning(warning);
        }
        let sheet = Sheet { pixels, frames, stem, layout };
        for frame in &sheet.frames {
            let count = sheet.pixels_cut_off(frame);
            if count > 0 {
                terminal::warning(format!(
                    "{}: frame {frame} has {count} solid pixels outside the {} that the atlas \
                     gives it, and its outline leaves them out; correct its size in the atlas",
                    name.display(),
                    frame.size
                ));
            }
        }
        Ok(sheet)
    }
}

/// The flag after a space, if it was given.
pub fn frame_text(flag: &str, area: Option<Rect>) -> String {
    area.map_or(String::new(), |area| {
        format!(" --{flag} {},{},{}", area.top_left(), area.width(), area.height())
    })
}

pub fn cut_frame(
    sheet: KeyedPicture,
    area: Option<Rect>,
    name: &Path,
    flag: &str,
) -> Result<KeyedPicture> {
    let Some(area) = area else { return Ok(sheet) };
    ensure!(
        !area.is_empty() && Rect::from(sheet.size()).contains_rect(area),
        "{}: the frame reaches outside the picture's {}; give --{flag} an X,Y,W,H within it",
        name.display(),
        sheet.size()
    );
    Ok(KeyedPicture { picture: sheet.picture.frame(area), ..sheet })
}
