//! What the user has given each ship, in place of the built-in picture and outline.

use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use retroblit::tools::demo::{Scene, loading};
use retroblit::tools::recipe::Recipe;
use retroblit::tools::ships::Ship;
use retroblit::tools::ships::built_in::SPRITES;
use retroblit::tools::transparency::Transparency;
use retroblit::tools::ui::SHAPES;
use retroblit::{Color, Outline, Picture, Rect, Size, Sprite, Surface};

use crate::address::LinkedShip;

/// The longest side of the sprite that stands in for a picture which was left behind.
const LARGEST_FILLED: i32 = 4096;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct Source {
    pub picture: PictureSource,
    pub outline: Option<OwnOutline>,
    pub transparency: Transparency,
}

#[derive(Clone, Default)]
pub enum PictureSource {
    #[default]
    BuiltIn,
    File(Rc<File>),
    /// The ship came in a link, without its picture of this size.
    LeftBehind(Size),
}

#[derive(Clone)]
pub struct OwnOutline {
    pub outline: Outline,
    /// `None` if it came in a link.
    pub file_name: Option<String>,
    /// What the file remembers, for a picture that is chosen after it.
    recipe: Recipe,
}

impl File {
    /// The content decides. The name only chooses the message for a file that is neither kind.
    pub fn is_outline(&self) -> bool {
        let is_picture = self.bytes.starts_with(b"BM") || self.bytes.starts_with(b"\x89PNG");
        let has_text_name =
            [".txt", ".csv", ".json"].iter().any(|end| self.name.to_lowercase().ends_with(end));
        !is_picture && (has_text_name || Outline::from_bytes(&self.bytes).is_ok())
    }

    fn is_atlas(&self) -> bool {
        let start = String::from_utf8_lossy(&self.bytes[..self.bytes.len().min(4096)]);
        let is_json_atlas = start.contains("\"frame\"") && start.contains("\"w\"");
        start.contains("<TextureAtlas")
            || is_json_atlas && Outline::from_bytes(&self.bytes).is_err()
    }
}

impl From<LinkedShip> for Source {
    fn from(linked: LinkedShip) -> Self {
        Self {
            picture: linked.size.map_or(PictureSource::BuiltIn, PictureSource::LeftBehind),
            outline: linked.outline.map(|outline| OwnOutline {
                outline,
                file_name: None,
                recipe: Recipe::default(),
            }),
            transparency: linked.transparency,
        }
    }
}

impl Source {
    pub fn has_own_picture(&self) -> bool {
        !matches!(self.picture, PictureSource::BuiltIn)
    }

    /// This ship with a new picture, a new outline or both.
    pub fn with_files(mut self, mut files: Vec<File>) -> Result<Self> {
        if let Some(File { name, .. }) = files.iter().find(|file| file.is_atlas()) {
            bail!("{name} is an atlas, and a ship is one picture; save one frame, and choose that");
        }
        let outlines = files.iter().filter(|file| file.is_outline()).count();
        ensure!(
            outlines <= 1 && files.len() - outlines <= 1,
            "a ship takes one picture and one outline; choose no more than that"
        );
        // The picture goes first, because an outline may remember a key for it.
        files.sort_by_cached_key(File::is_outline);
        for file in files {
            if file.is_outline() {
                let recipe = Recipe::of_bytes(&file.bytes, file.name.as_ref());
                let recipe = recipe.context(file.name.clone())?;
                if self.has_own_picture() {
                    self.transparency = recipe.transparency.or(self.transparency);
                }
                let outline = Outline::from_bytes(&file.bytes).context(file.name.clone())?;
                if let PictureSource::LeftBehind(size) = &mut self.picture {
                    let Rect { right, bottom, .. } = outline.bounds();
                    *size =
                        Size::new(right.clamp(1, LARGEST_FILLED), bottom.clamp(1, LARGEST_FILLED));
                }
                self.outline = Some(OwnOutline { outline, file_name: Some(file.name), recipe });
            } else {
                // What was chosen for the last picture does not suit this one.
                self.transparency = self.remembered_for(&file.name).unwrap_or_default();
                self.picture = PictureSource::File(file.into());
            }
        }
        Ok(self)
    }

    /// What the outline remembers, unless it is surely the outline of an earlier picture.
    fn remembered_for(&self, picture_name: &str) -> Option<Transparency> {
        let recipe = &self.outline.as_ref()?.recipe;
        let is_first_picture = !matches!(self.picture, PictureSource::File(_));
        let is_named = recipe.picture.as_deref() == Some(picture_name);
        (is_first_picture || is_named).then_some(recipe.transparency)
    }

    /// The transparency that the picture is drawn with.
    pub fn transparency_in_use(&self) -> Transparency {
        match self.picture {
            PictureSource::BuiltIn => self.transparency.or(Transparency::BLACK),
            _ => self.transparency,
        }
    }

    /// Makes ship 0 or 1 as the program does. A note on the picture's key comes with the ship.
    pub fn load(&self, side: usize, scene: &Scene) -> Result<(Ship, Option<String>)> {
        let outline = self.outline.as_ref().map(|own| own.outline.clone());
        let transparency = self.transparency_in_use();
        let with_picture = |bytes, name: &str, outline| {
            let picture = Picture::from_bytes(bytes)?;
            let ship = loading::ship(
                side,
                (&picture, transparency),
                self.has_own_picture(),
                outline,
                scene,
            )?;
            anyhow::Ok((ship, transparency.note(&picture, name)))
        };
        match &self.picture {
            PictureSource::BuiltIn => with_picture(SPRITES[side].1, SPRITES[side].0, outline),
            PictureSource::File(file) => {
                with_picture(&file.bytes, &file.name, outline).context(file.name.clone())
            }
            PictureSource::LeftBehind(size) => {
                let outline = outline.context("it has no outline; reset the ship")?;
                let sprite = filled(&outline, *size, SHAPES[side].mix(Color::BLACK, 110))
                    .with_context(|| format!("`size{}`", side + 1))?;
                Ok((Ship::new(sprite, outline, false, scene.positions[side]), None))
            }
        }
    }
}

fn filled(outline: &Outline, size: Size, color: Color) -> Result<Sprite> {
    let mut surface = Surface::new(size)?;
    for y in 0..size.height {
        for span in outline.spans(y) {
            surface.fill(Rect::new(span.start, y, span.end, y + 1), color);
        }
    }
    Ok(Sprite::from_surface(surface, Color::BLACK))
}
