//! The user's choice of which pixels are transparent, and advice for when it seems wrong.

use std::fmt;

use anyhow::{Context, Result, ensure};

use crate::tools::keyed_picture::{KeyedPicture, Rule};
use crate::{Color, ColorKey, Picture, Point, Rect};

/// A field is `None` until the user has chosen it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Transparency {
    pub key: Option<ColorKey>,
    pub alpha: Option<Alpha>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alpha {
    /// A pixel is solid if its alpha is at least this.
    From(u8),
    Ignored,
}

const DEFAULT_ALPHA: Alpha = Alpha::From(128);

/// A doubt about a picture, or the reason why it cannot be used. The program prints each cure as
/// flags, and the web page shows it as a button.
#[derive(Debug)]
pub struct Advice {
    pub cause: String,
    /// The settings to change, and what that change does.
    pub cures: Vec<(Transparency, String)>,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cause)?;
        for ((change, effect), joint) in self.cures.iter().zip([";", ", and"]) {
            write!(f, "{joint} `{}` {effect}", change.as_flags().trim_start())?;
        }
        Ok(())
    }
}

impl std::error::Error for Advice {}

pub fn alpha(text: &str) -> Result<Alpha> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Alpha::Ignored);
    }
    text.parse().ok().map(Alpha::From).context("write a number from 0 to 255, or none")
}

pub fn color_key(text: &str) -> Result<ColorKey> {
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

impl Transparency {
    fn key(key: ColorKey) -> Self {
        Self { key: Some(key), alpha: None }
    }

    fn without_alpha(key: Option<ColorKey>) -> Self {
        Self { key, alpha: Some(Alpha::Ignored) }
    }

    /// Reads a picture, with advice if its transparency may not be what was meant.
    pub fn decode(self, file: &[u8]) -> Result<(KeyedPicture, Option<Advice>)> {
        let picture = Picture::from_bytes(file)?;
        let rule = match (self.alpha.unwrap_or(DEFAULT_ALPHA), self.key.unwrap_or_default()) {
            (Alpha::From(threshold), _) if picture.has_alpha() => Rule::Alpha(threshold),
            (_, ColorKey::Color(key)) => Rule::Key(Some(key)),
            (_, ColorKey::Corner) => Rule::Key(picture.get(Point::ZERO).map(|(color, _)| color)),
            _ => Rule::Key(None),
        };
        let keyed = KeyedPicture { picture, rule };
        let advice = match rule {
            Rule::Alpha(_) => self.doubt_about_alpha(&keyed, file),
            Rule::Key(key) => key.and_then(|key| doubt_about_key(&keyed, key)),
        };
        Ok((keyed, advice))
    }

    fn doubt_about_alpha(self, keyed: &KeyedPicture, file: &[u8]) -> Option<Advice> {
        let advice = |cause: &str, cures| Some(Advice { cause: cause.into(), cures });
        let use_key = vec![(Self::without_alpha(None), "lets the key decide".into())];
        if declares_no_alpha(file) {
            let cause =
                "its header declares no alpha, but its spare bytes vary and are taken for alpha";
            return advice(cause, use_key);
        }
        if self.key == Some(ColorKey::None) {
            return None;
        }
        if self.key.is_some() {
            // Where the alpha has already cleared the ground, ignoring it would only do harm.
            let cures = if keyed.ground().is_some() { use_key } else { Vec::new() };
            return advice("it has alpha, so the key is ignored", cures);
        }
        let is_all_solid = || Rect::from(keyed.size()).points().all(|at| keyed.get(at).is_some());
        let ground = keyed.ground().filter(|_| is_all_solid())?;
        let cure = (Self::without_alpha(Some(ground.into())), "clears the ground".into());
        advice("its alpha leaves the whole rectangle solid", vec![cure, accept_as_it_is()])
    }

    /// The name and the value of each setting that was chosen.
    pub fn settings(self) -> Vec<(&'static str, String)> {
        let key = self.key.map(|key| match key {
            ColorKey::Color(color) => ("key", color.to_string()),
            ColorKey::Corner => ("key", "corner".into()),
            _ => ("key", "none".into()),
        });
        let alpha = self.alpha.map(|alpha| match alpha {
            Alpha::From(threshold) => ("alpha", threshold.to_string()),
            Alpha::Ignored => ("alpha", "none".into()),
        });
        alpha.into_iter().chain(key).collect()
    }

    /// The settings as flags, each after a space.
    pub fn as_flags(self) -> String {
        self.settings().iter().map(|(name, value)| format!(" --{name} {value}")).collect()
    }
}

/// Whether this is a 32-bit BMP whose header gives its fourth byte no meaning.
fn declares_no_alpha(file: &[u8]) -> bool {
    let field = |at: usize| file.get(at..at + 4).unwrap_or_default();
    let is_uncompressed_32 = file.starts_with(b"BM") && field(28) == [32, 0, 0, 0];
    let has_alpha_mask = file.get(14) >= Some(&56) && field(66) != [0; 4];
    is_uncompressed_32 && !has_alpha_mask
}

fn accept_as_it_is() -> (Transparency, String) {
    (Transparency::key(ColorKey::None), "accepts the picture as it is".into())
}

fn doubt_about_key(keyed: &KeyedPicture, key: Color) -> Option<Advice> {
    let is_solid = |color| color != key;
    let corner = keyed.picture.get(Point::ZERO)?.0;
    let (fault, ground) = if keyed.picture.pixels().all(|(color, _)| is_solid(color)) {
        ("matched nothing, so the whole rectangle is solid", keyed.ground().unwrap_or(corner))
    } else {
        let ground = keyed.ground().filter(|&ground| is_solid(ground))?;
        ("misses the ground around the sprite, so the ground is solid", ground)
    };
    let better_key = if ground == corner { ColorKey::Corner } else { ground.into() };
    let cure = (Transparency::key(better_key), format!("makes the colour {ground} transparent"));
    Some(Advice { cause: format!("the key {key} {fault}"), cures: vec![cure, accept_as_it_is()] })
}

/// Advice for an area with no solid pixel, if its alpha is only too low.
pub fn faintness(keyed: &KeyedPicture, area: Rect) -> Option<Advice> {
    let Rule::Alpha(threshold) = keyed.rule else { return None };
    let alphas = area.points().filter_map(|at| keyed.picture.get(at)).map(|(_, alpha)| alpha);
    let strongest = alphas.max().filter(|alpha| (1..threshold).contains(alpha))?;
    // Half of it stands to this picture as the default of 128 stands to an opaque one.
    let lower = Transparency { key: None, alpha: Some(Alpha::From(strongest.div_ceil(2))) };
    let cause = format!("faint: its alpha reaches only {strongest}");
    Some(Advice { cause, cures: vec![(lower, "would find it".into())] })
}

/// Says why an area of a picture has nothing to trace, and what to do.
pub fn nothing_solid(keyed: &KeyedPicture, area: Rect) -> Advice {
    let (cause, mut cures) = match faintness(keyed, area) {
        Some(faint) => (format!("the picture is {}", faint.cause), faint.cures),
        None => ("every pixel is transparent".into(), Vec::new()),
    };
    let all_solid = Transparency::without_alpha(Some(ColorKey::None));
    cures.push((all_solid, "makes every pixel solid".into()));
    Advice { cause: format!("nothing is solid, because {cause}"), cures }
}
