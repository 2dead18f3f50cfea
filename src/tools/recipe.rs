//! How outlines were made from their picture. They remember it, so no flag has to be repeated.
//!
//! A JSON file keeps its recipe in a field. A text file keeps the same JSON in a comment after its
//! points, where the original reads no further.

use std::collections::HashMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::shell;
use super::transparency::{Transparency, alpha, color_key};
use super::values::{frame, frame_text, size};
use crate::sheet::RECIPE_FIELD;
use crate::sheet::grid::Grid;
use crate::{Outlines, Rect, Size, files};

pub const COMMENT: &str = "# retroblit:";

/// A field is `None` unless the user chose it.
#[derive(Clone, Default)]
pub struct Recipe {
    pub transparency: Transparency,
    pub frame: Option<Rect>,
    pub atlas: Option<PathBuf>,
    pub cell: Option<Size>,
    pub margin: Option<u16>,
    pub spacing: Option<u16>,
    /// The picture's file name. One folder may hold the outlines of several pictures.
    pub picture: Option<String>,
}

impl Recipe {
    /// The recipe in an outline file of either format. It is empty if there is no such file.
    pub fn of_file(path: &Path) -> Result<Self> {
        match path.is_file() {
            true => files::read(path, Outlines::MAX_MIB, |bytes| Self::of_bytes(bytes, path)),
            false => Ok(Self::default()),
        }
    }

    /// Like `of_file`, for the bytes of the file at `path`.
    pub fn of_bytes(bytes: &[u8], path: &Path) -> Result<Self> {
        let text = files::decode_text(bytes).unwrap_or_default();
        let comment = text.lines().rev().find_map(|line| line.trim().strip_prefix(COMMENT));
        let is_our_json = text.contains("\"retroblit\":")
            || text.contains("\"rings\"") && crate::sheet::is_json(bytes);
        let json = match comment {
            Some(comment) => Some(serde_json::from_str(comment).unwrap_or_default()),
            None if is_our_json => Outlines::from_bytes(bytes)?.field(RECIPE_FIELD).cloned(),
            None => None,
        };
        let recipe = json.map_or(Ok(Self::default()), |json| Self::from_json(json, path));
        recipe.context("its note of how it was made is damaged, so mend or remove that note")
    }

    fn from_json(json: Value, path: &Path) -> Result<Self> {
        let settings: HashMap<String, String> =
            serde_json::from_value(json).ok().context("it is not JSON with text for each value")?;
        let get = |name: &str| settings.get(name).map(String::as_str);
        let path = files::destination(path).unwrap_or(path.into());
        Ok(Self {
            transparency: Transparency {
                key: get("key").map(color_key).transpose()?,
                alpha: get("alpha").map(alpha).transpose()?,
            },
            frame: get("frame").map(frame).transpose()?,
            atlas: get("atlas").map(|atlas| path.with_file_name(atlas)),
            cell: get("grid").map(size).transpose()?,
            margin: get("margin").map(str::parse).transpose()?,
            spacing: get("spacing").map(str::parse).transpose()?,
            picture: get("picture").map(String::from),
        })
    }

    /// The name and value of each flag that says how the picture is cut, apart from `--atlas`.
    pub fn cut_settings(&self) -> Vec<(&'static str, String)> {
        let mut settings = Vec::from_iter(self.frame.map(|area| ("frame", frame_text(area))));
        if let Some(Grid { cell, margin, spacing }) = self.grid() {
            let values = [cell.to_string(), margin.to_string(), spacing.to_string()];
            settings.extend(["grid", "margin", "spacing"].into_iter().zip(values));
        }
        settings
    }

    /// The recipe for the file at `path`, or `None` if nothing was chosen.
    pub fn to_json(&self, path: &Path) -> Option<Value> {
        let mut settings = [self.transparency.settings(), self.cut_settings()].concat();
        let relative = |atlas: &PathBuf| {
            let [atlas, file] = [atlas, path].map(|path| files::destination(path).ok());
            let relative =
                pathdiff::diff_paths(atlas?, file?.parent()?).filter(|it| it.is_relative())?;
            Some(("atlas", relative.to_str()?.replace(MAIN_SEPARATOR, "/")))
        };
        settings.extend(self.atlas.as_ref().and_then(relative));
        let picture = self.picture.clone().map(|name| ("picture", name));
        (!settings.is_empty()).then(|| settings.into_iter().chain(picture).collect())
    }

    /// The last line of the text file at `path`. It is empty if nothing was chosen.
    pub fn to_comment(&self, path: &Path) -> String {
        self.to_json(path).map_or(String::new(), |json| format!("{COMMENT} {json}\r\n"))
    }

    pub fn grid(&self) -> Option<Grid> {
        let [margin, spacing] = [self.margin, self.spacing].map(|it| it.unwrap_or(0).into());
        self.cell.map(|cell| Grid { cell, margin, spacing })
    }

    /// Whether the picture is cut into frames, and is not one sprite.
    pub fn has_frames(&self) -> bool {
        self.atlas.is_some() || self.cell.is_some()
    }

    /// Whether this is the recipe of a whole sheet, and that sheet is this picture.
    pub fn cuts_up(&self, picture: &Path) -> bool {
        self.has_frames()
            && self.picture.as_deref().map(Path::new) == picture.file_name().map(Path::new)
    }

    /// The part of a recipe that applies when its outline is used by itself.
    pub fn for_one_sprite(self) -> Self {
        let frame = self.frame.filter(|_| !self.has_frames());
        Self { transparency: self.transparency, frame, ..Self::default() }
    }

    /// Takes from `old` whatever was not chosen here. Another grid or atlas replaces the old one.
    pub fn or(&self, old: &Self) -> Self {
        let transparency = self.transparency.or(old.transparency);
        if self.has_frames() && (self.cell != old.cell || !old.has_frames()) {
            return Self { transparency, ..self.clone() };
        }
        Self {
            transparency,
            frame: self.frame.or(old.frame),
            atlas: self.atlas.clone().or(old.atlas.clone()),
            cell: old.cell,
            margin: self.margin.or(old.margin),
            spacing: self.spacing.or(old.spacing),
            picture: self.picture.clone(),
        }
    }

    /// Fails if outlines that were `made` in that way belong to other frames than ours.
    pub fn ensure_same_frames(&self, made: &Self) -> Result<()> {
        let real = |atlas: &PathBuf| files::destination(atlas).ok();
        // An atlas that is gone has probably been moved to where ours is.
        let made_atlas = made.atlas.as_ref().filter(|atlas| atlas.exists());
        let has_same_atlas =
            made_atlas.is_none_or(|it| Some(real(it)) == self.atlas.as_ref().map(real));
        let is_same = has_same_atlas && self.cut_settings() == made.cut_settings();
        ensure!(
            is_same || !made.has_frames(),
            "it was traced with{}; leave out the flags that differ, or choose another file",
            made.cut_flags()
        );
        Ok(())
    }

    /// The flags that say how the picture is cut, each after a space.
    pub fn cut_flags(&self) -> String {
        let atlas = self.atlas.as_deref().map(|path| ("atlas", shell::word(path)));
        shell::flags(atlas.into_iter().chain(self.cut_settings()))
    }
}
