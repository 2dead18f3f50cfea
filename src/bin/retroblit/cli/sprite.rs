//! The flags that take a sprite from a picture or a sheet.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::Args;
use retroblit::{Format, Point, Rect, Size, Sprite, Xrgb8888};

use super::transparency::TransparencyFlags;
use crate::app::tracing::NOTHING_SOLID;

// How `trace` and `edit` take their sprite.
#[derive(Args)]
pub struct SheetFlags {
    #[command(flatten)]
    transparency: TransparencyFlags,
    /// Use only this part of a sheet. The outline is measured from its top left
    #[arg(long, value_name = "X,Y,W,H", value_parser = frame)]
    pub frame: Option<Rect>,
}

pub fn frame(text: &str) -> Result<Rect> {
    match text
        .split(',')
        .map(|number| number.trim().parse())
        .collect::<Result<Vec<i32>, _>>()
        .as_deref()
    {
        Ok(&[x, y, width @ 1..=i32::MAX, height @ 1..=i32::MAX]) => {
            Ok(Rect::at(Point::new(x, y), Size::new(width, height)))
        }
        _ => bail!("write the left, top, width and height, as in 64,0,32,32"),
    }
}

impl SheetFlags {
    /// The flags that were given, each after a space.
    pub fn as_text(&self) -> String {
        self.transparency.as_text() + &frame_text("frame", self.frame)
    }

    pub fn load(&self, name: &Path) -> Result<Sprite<Xrgb8888>> {
        cut_frame(self.transparency.load(name)?, self.frame, name, "frame")
    }
}

/// The flag after a space, if it was given.
pub fn frame_text(flag: &str, area: Option<Rect>) -> String {
    area.map_or(String::new(), |area| {
        format!(" --{flag} {},{},{}", area.top_left(), area.width(), area.height())
    })
}

pub fn cut_frame<F: Format>(
    sheet: Sprite<F>,
    area: Option<Rect>,
    name: &Path,
    flag: &str,
) -> Result<Sprite<F>> {
    let Some(area) = area else { return Ok(sheet) };
    ensure!(
        !area.is_empty() && Rect::from(sheet.size()).contains_rect(area),
        "{}: the frame reaches outside the picture's {}; give --{flag} an X,Y,W,H within it",
        name.display(),
        sheet.size()
    );
    Ok(sheet.frame(area))
}

pub fn nothing_solid(name: &Path) -> String {
    format!("{}: {NOTHING_SOLID}", name.display())
}
