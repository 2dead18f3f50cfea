//! The flags that say which of a picture's pixels are solid, and the warnings about them.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;
use retroblit::{Color, ColorKey, Format, Picture, Point, Rect, files};

use super::output;
use crate::keyed_picture::{KeyedPicture, Rule};

const DEFAULT_ALPHA: Alpha = Alpha::From(128);

#[derive(Args, Default)]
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

/// Whether this is a 32-bit BMP whose header gives its fourth byte no meaning.
fn declares_no_alpha(file: &[u8]) -> bool {
    let field = |at: usize| file.get(at..at + 4).unwrap_or_default();
    let is_uncompressed_32 = file.starts_with(b"BM") && field(28) == [32, 0, 0, 0];
    let has_alpha_mask = file.get(14) >= Some(&56) && field(66) != [0; 4];
    is_uncompressed_32 && !has_alpha_mask
}

impl TransparencyFlags {
    /// Loads a picture, and warns wherever the transparency may not be what was meant. `F` is the
    /// format that the picture will be drawn in.
    pub fn load<F: Format>(&self, path: &Path) -> Result<KeyedPicture> {
        files::read(path, files::MAX_PICTURE_MIB, |bytes| self.decode::<F>(bytes, path))
    }

    pub fn decode<F: Format>(&self, bytes: &[u8], name: &Path) -> Result<KeyedPicture> {
        let picture = Picture::from_bytes(bytes)?;
        let rule = match (self.alpha.unwrap_or(DEFAULT_ALPHA), self.key.unwrap_or_default()) {
            (Alpha::From(threshold), _) if picture.has_alpha() => Rule::Alpha(threshold),
            (_, ColorKey::Color(key)) => Rule::Key(Some(key)),
            (_, ColorKey::Corner) => Rule::Key(picture.get(Point::ZERO).map(|(color, _)| color)),
            _ => Rule::Key(None),
        };
        let keyed = KeyedPicture { picture, rule };
        let doubt = match rule {
            Rule::Alpha(_) => self.doubt_about_alpha(&keyed, bytes),
            Rule::Key(key) => key.and_then(|key| doubt_about_key::<F>(&keyed, key)),
        };
        if let Some(doubt) = doubt {
            output::message(format!("warning: {}: {doubt}", name.display()));
        }
        Ok(keyed)
    }

    fn doubt_about_alpha(&self, keyed: &KeyedPicture, file: &[u8]) -> Option<String> {
        let is_all_solid = || Rect::from(keyed.size()).points().all(|at| keyed.get(at).is_some());
        let doubt = if self.key.is_some_and(|key| key != ColorKey::None) {
            "it has alpha, so --key is ignored"
        } else if declares_no_alpha(file) {
            "its header declares no alpha, but its spare bytes vary and are taken for alpha"
        } else {
            let ground = keyed.ground().filter(|_| self.key.is_none() && is_all_solid())?;
            return Some(format!(
                "its alpha leaves the whole rectangle solid; `--alpha none --key {ground}` makes \
                 the ground transparent, and `--key none` accepts it as it is"
            ));
        };
        Some(format!("{doubt}; add `--alpha none` to let the key decide"))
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
}

fn doubt_about_key<F: Format>(keyed: &KeyedPicture, key: Color) -> Option<String> {
    let is_solid = |color| F::pack(color) != F::pack(key);
    let corner = keyed.picture.get(Point::ZERO)?.0;
    let (fault, ground) = if keyed.picture.pixels().all(|(color, _)| is_solid(color)) {
        ("matched nothing, so the whole rectangle is solid", keyed.ground().unwrap_or(corner))
    } else {
        let ground = keyed.ground().filter(|&ground| is_solid(ground))?;
        ("misses the ground around the sprite, so the ground is solid", ground)
    };
    let cure = if ground == corner { "corner".into() } else { ground.to_string() };
    Some(format!(
        "the key {key} {fault}; `--key {cure}` makes the colour {ground} transparent, and \
             `--key none` accepts it as it is"
    ))
}
