//! The user's choice of key and alpha. The engine's `Cutout` turns it into solid pixels.

use anyhow::{Context, Result, ensure};

use crate::engine::Cutout;
use crate::{Color, ColorKey, Format, Picture, Rect, Xrgb8888};

pub const NOTHING_SOLID: &str = "nothing is solid, because every pixel is transparent; choose \
    another --key, or a lower --alpha";

/// A field is `None` until the user has chosen it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Transparency {
    pub key: Option<ColorKey>,
    pub alpha: Option<Alpha>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alpha {
    Auto,
    /// A pixel is solid if its alpha is at least this.
    From(u8),
    Ignored,
}

pub fn alpha(text: &str) -> Result<Alpha> {
    match text.to_lowercase().as_str() {
        "auto" => Ok(Alpha::Auto),
        "none" => Ok(Alpha::Ignored),
        _ => text.parse().ok().map(Alpha::From).context("write auto, none, or 0 to 255"),
    }
}

pub fn color_key(text: &str) -> Result<ColorKey> {
    match text.to_lowercase().trim_start_matches('#') {
        "auto" => Ok(ColorKey::Auto),
        "corner" => Ok(ColorKey::Corner),
        "none" => Ok(ColorKey::None),
        hex => {
            ensure!(
                hex.len() == 6 && hex.bytes().all(|digit| digit.is_ascii_hexdigit()),
                "write six hex digits such as FF00FF, or auto, corner or none"
            );
            Ok(Color::hex(u32::from_str_radix(hex, 16)?).into())
        }
    }
}

impl Transparency {
    /// The original's key, which the built-in ships keep.
    pub const BLACK: Self = Self { key: Some(ColorKey::Color(Color::BLACK)), alpha: None };

    /// Takes from `other` whatever was not chosen here.
    pub fn or(self, other: Self) -> Self {
        Self { key: self.key.or(other.key), alpha: self.alpha.or(other.alpha) }
    }

    /// The rule for an area of a picture that will be drawn in the format `F`.
    pub fn cutout<F: Format>(self, picture: &Picture, area: Rect) -> Cutout {
        let least_alpha = match self.alpha {
            None | Some(Alpha::Auto) => Some(picture.usual_alpha(area)),
            Some(Alpha::From(least)) => Some(least),
            Some(Alpha::Ignored) => None,
        };
        Cutout::new::<F>(picture, self.key.unwrap_or_default(), least_alpha)
    }

    /// The colour that is transparent in a picture, if any is.
    pub fn key_in(self, picture: &Picture) -> Option<Color> {
        self.cutout::<Xrgb8888>(picture, Rect::default()).key()
    }

    /// Says which key was found in the picture of this name, or that the chosen key is not used.
    pub fn note(self, picture: &Picture, name: impl std::fmt::Display) -> Option<String> {
        match (self.key.unwrap_or_default(), self.key_in(picture)) {
            (ColorKey::Auto, Some(key)) => {
                Some(format!("{name}: found the key {key}, so that colour is transparent"))
            }
            (ColorKey::Color(_) | ColorKey::Corner, None) => Some(format!(
                "warning: {name}: its alpha decides, so the key is not used; to use the key, set \
                 alpha to none"
            )),
            _ => None,
        }
    }

    /// The name and the value of each setting that was chosen.
    pub fn settings(self) -> Vec<(&'static str, String)> {
        let key = self.key.map(|key| match key {
            ColorKey::Auto => ("key", "auto".into()),
            ColorKey::Color(color) => ("key", color.to_string()),
            ColorKey::Corner => ("key", "corner".into()),
            ColorKey::None => ("key", "none".into()),
        });
        let alpha = self.alpha.map(|alpha| match alpha {
            Alpha::Auto => ("alpha", "auto".into()),
            Alpha::From(threshold) => ("alpha", threshold.to_string()),
            Alpha::Ignored => ("alpha", "none".into()),
        });
        alpha.into_iter().chain(key).collect()
    }
}
