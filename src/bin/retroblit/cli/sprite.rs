//! The flags that say how to read a sprite from a picture.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::Args;
use retroblit::{Color, ColorKey, Format, Picture, Point, Rect, Size, Sprite, Xrgb8888};

use super::output;

#[derive(Args)]
pub struct KeyFlag {
    /// The transparent colour. A file with real alpha uses that instead
    #[arg(long, value_name = "RRGGBB|corner|none", default_value = "000000")]
    #[arg(value_parser = color_key)]
    pub key: ColorKey,
}

fn color_key(text: &str) -> Result<ColorKey> {
    match text.to_lowercase().trim_start_matches('#') {
        "corner" => Ok(ColorKey::Corner),
        "none" => Ok(ColorKey::None),
        hex => {
            ensure!(
                hex.len() == 6 && hex.bytes().all(|digit| digit.is_ascii_hexdigit()),
                "write six hex digits such as FF00FF, or corner, or none"
            );
            Ok(Color::hex(u32::from_str_radix(hex, 16)?).into())
        }
    }
}

impl KeyFlag {
    /// Loads a sprite, solid from `alpha` up, and warns if the key finds nothing in it.
    pub fn load<F: Format>(&self, path: &Path, alpha: u8) -> Result<Sprite<F>> {
        Ok(self.sprite(&Picture::load(path)?, path, alpha))
    }

    pub fn sprite<F: Format>(&self, picture: &Picture, name: &Path, alpha: u8) -> Sprite<F> {
        let sprite = Sprite::with_alpha_threshold(picture, self.key, alpha);
        if let ColorKey::Color(key) = self.key
            && !picture.has_alpha()
            && Rect::from(sprite.size()).points().all(|at| sprite.is_solid(at))
        {
            output::message(format!(
                "warning: {}: the key {key} matched nothing, so the whole rectangle is solid; \
                 `--key corner` makes its top left colour ({}) transparent, and `--key none` \
                 accepts it as it is",
                name.display(),
                picture.get(Point::ZERO).unwrap_or_default().0
            ));
        }
        sprite
    }
}

// How `trace` and `edit` take their sprite.
#[derive(Args)]
pub struct SheetFlags {
    #[command(flatten)]
    key: KeyFlag,
    /// Pixels are solid from this alpha up
    #[arg(long, value_name = "N", default_value_t = 128)]
    alpha: u8,
    /// Use only this part of a sheet. The outline is measured from its top left
    #[arg(long, value_name = "X,Y,W,H", value_parser = frame)]
    frame: Option<Rect>,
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
    pub fn load(&self, name: &Path) -> Result<Sprite<Xrgb8888>> {
        let sheet = self.key.load(name, self.alpha)?;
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
