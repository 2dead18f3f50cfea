//! The flags that say which of a picture's pixels are solid, and the warnings about them.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;
use retroblit::{Color, ColorKey, Format, Picture, Point, Rect, Sprite, Surface, Xrgb8888, files};

use super::output;

const DEFAULT_ALPHA: Alpha = Alpha::From(128);

#[derive(Args)]
pub struct TransparencyFlags {
    /// The transparent colour. A file with real alpha uses that instead [default: 000000]
    #[arg(long, value_name = "RRGGBB|corner|none", value_parser = color_key)]
    key: Option<ColorKey>,
    /// Pixels are solid from this alpha up; none ignores alpha, so the key decides [default: 128]
    #[arg(long, value_name = "N|none", value_parser = alpha)]
    alpha: Option<Alpha>,
}

#[derive(Clone, Copy)]
enum Alpha {
    From(u8),
    Ignored,
}

fn alpha(text: &str) -> Result<Alpha> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Alpha::Ignored);
    }
    text.parse().ok().map(Alpha::From).context("write a number from 0 to 255, or none")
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

/// All that is needed from a picture's file.
struct PictureFile {
    picture: Picture,
    declares_no_alpha: bool,
}

impl PictureFile {
    fn decode(bytes: &[u8]) -> Result<Self> {
        let picture = Picture::from_bytes(bytes)?;
        Ok(Self { picture, declares_no_alpha: declares_no_alpha(bytes) })
    }
}

/// Whether this is a 32-bit BMP whose header gives its fourth byte no meaning.
fn declares_no_alpha(file: &[u8]) -> bool {
    let field = |at: usize| file.get(at..at + 4).unwrap_or_default();
    let is_uncompressed_32 = file.starts_with(b"BM") && field(28) == [32, 0, 0, 0];
    let has_alpha_mask = file.get(14) >= Some(&56) && field(66) != [0; 4];
    is_uncompressed_32 && !has_alpha_mask
}

impl TransparencyFlags {
    /// Loads a sprite, and warns wherever the transparency may not be what was meant.
    pub fn load<F: Format>(&self, path: &Path) -> Result<Sprite<F>> {
        // The file's bytes are freed before the sprite takes its own memory.
        let file = files::read(path, files::MAX_PICTURE_MIB, PictureFile::decode)?;
        Ok(self.apply(file, path))
    }

    pub fn decode<F: Format>(&self, bytes: &[u8], name: &Path) -> Result<Sprite<F>> {
        Ok(self.apply(PictureFile::decode(bytes)?, name))
    }

    fn apply<F: Format>(&self, file: PictureFile, name: &Path) -> Sprite<F> {
        let picture = file.picture;
        let Alpha::From(threshold) = self.alpha.unwrap_or(DEFAULT_ALPHA) else {
            let opaque = Picture::from(&Surface::<Xrgb8888>::from(&picture));
            return self.sprite(&opaque, name, u8::MAX);
        };
        let doubt = if !picture.has_alpha() {
            None
        } else if self.key.is_some_and(|key| key != ColorKey::None) {
            Some("it has alpha, so --key is ignored")
        } else if file.declares_no_alpha {
            Some("its header declares no alpha, but its spare bytes vary and are taken for alpha")
        } else {
            None
        };
        if let Some(doubt) = doubt {
            output::message(format!(
                "warning: {}: {doubt}; add `--alpha none` to let the key decide",
                name.display()
            ));
        }
        self.sprite(&picture, name, threshold)
    }

    /// The flags that were given, each after a space.
    pub fn as_text(&self) -> String {
        let key = match self.key {
            None => String::new(),
            Some(ColorKey::Color(color)) => format!(" --key {color}"),
            Some(ColorKey::Corner) => " --key corner".into(),
            Some(_) => " --key none".into(),
        };
        match self.alpha {
            None => key,
            Some(Alpha::From(threshold)) => format!("{key} --alpha {threshold}"),
            Some(Alpha::Ignored) => format!("{key} --alpha none"),
        }
    }

    fn sprite<F: Format>(&self, picture: &Picture, name: &Path, threshold: u8) -> Sprite<F> {
        let key = self.key.unwrap_or_default();
        let sprite = Sprite::with_alpha_threshold(picture, key, threshold);
        if let ColorKey::Color(key) = key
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
