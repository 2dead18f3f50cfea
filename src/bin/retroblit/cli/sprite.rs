//! The flags that take a sprite from a picture or a sheet.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::Args;
use retroblit::{Point, Rect, Size, Sprite, Xrgb8888};

use super::transparency::TransparencyFlags;

// How `trace` and `edit` take their sprite.
#[derive(Args)]
pub struct SheetFlags {
    #[command(flatten)]
    transparency: TransparencyFlags,
    /// Use only this part of a sheet. The outline is measured from its top left
    #[arg(long, value_name = "X,Y,W,H", value_parser = frame)]
    pub frame: Option<Rect>,
}

fn frame(text: &str) -> Result<Rect> {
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
        let frame = self.frame.map_or(String::new(), |frame| {
            format!(" --frame {},{},{}", frame.top_left(), frame.size().width, frame.size().height)
        });
        self.transparency.as_text() + &frame
    }

    pub fn load(&self, name: &Path) -> Result<Sprite<Xrgb8888>> {
        let sheet = self.transparency.load(name)?;
        let Some(frame) = self.frame else { return Ok(sheet) };
        ensure!(
            !frame.is_empty() && Rect::from(sheet.size()).contains_rect(frame),
            "{}: the frame reaches outside the picture's {}; give --frame an X,Y,W,H within it",
            name.display(),
            sheet.size()
        );
        Ok(sheet.frame(frame))
    }
}

pub fn nothing_solid(name: &Path) -> String {
    format!(
        "{}: nothing is solid, so there is nothing to trace; for a translucent picture give \
         `retroblit trace` a lower --alpha, and for one all in the key colour choose another \
         --key",
        name.display()
    )
}
