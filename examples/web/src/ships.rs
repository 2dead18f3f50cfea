//! What the user has given each ship, in place of the built-in picture and outline.

use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use retroblit::tools::demo::{Scene, loading};
use retroblit::tools::recipe::Recipe;
use retroblit::tools::ships::Ship;
use retroblit::tools::ships::built_in::SPRITES;
use retroblit::tools::transparency::Transparency;
use retroblit::tools::ui::SHAPES;
use retroblit::{Color, Outline, Picture, Rect, Size, Sprite, Surface, Xrgb8888};

use crate::address::LinkedShip;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct Source {
    pub picture: PictureSource,
    pub outline: Option<OwnOutline>,
}

#[derive(Clone, Default)]
pub enum PictureSource {
    #[default]
    BuiltIn,
    File(Rc<File>, Transparency),
    /// The ship came in a link, without its picture of this size.
    LeftBehind(Size),
}

#[derive(Clone)]
pub struct OwnOutline {
    pub outline: Outline,
    /// `None` if it came in a link.
    pub file_name: Option<String>,
}

impl File {
    pub fn is_outline(&self) -> bool {
        [".txt", ".json"].iter().any(|end| self.name.to_lowercase().ends_with(end))
    }
}

impl From<LinkedShip> for Source {
    fn from(linked: LinkedShip) -> Self {
        Self {
            picture: linked.size.map_or(PictureSource::BuiltIn, PictureSource::LeftBehind),
            outline: linked.outline.map(|outline| OwnOutline { outline, file_name: None }),
        }
    }
}

impl Source {
    pub fn has_own_picture(&self) -> bool {
        !matches!(self.picture, PictureSource::BuiltIn)
    }

    pub fn has_files(&self) -> bool {
        matches!(self.picture, PictureSource::File(..))
            || self.outline.as_ref().is_some_and(|own| own.file_name.is_some())
    }

    /// This ship with a new picture, a new outline or both. A picture starts with `transparency`.
    pub fn with_files(mut self, files: Vec<File>, transparency: Transparency) -> Result<Self> {
        let outlines = files.iter().filter(|file| file.is_outline()).count();
        ensure!(
            outlines <= 1 && files.len() - outlines <= 1,
            "a ship takes one picture and one outline; choose no more than that"
        );
        let mut remembered = Transparency::default();
        for file in files {
            if file.is_outline() {
                let recipe = Recipe::of_bytes(&file.bytes, file.name.as_ref());
                remembered = recipe.context(file.name.clone())?.transparency;
                let outline = Outline::from_bytes(&file.bytes).context(file.name.clone())?;
                self.outline = Some(OwnOutline { outline, file_name: Some(file.name) });
            } else {
                self.picture = PictureSource::File(file.into(), transparency);
            }
        }
        if let PictureSource::File(_, transparency) = &mut self.picture {
            *transparency = remembered.or(*transparency);
        }
        Ok(self)
    }
}

/// Loads ship 0 or 1 as the program does. `transparency` is the address's. A note on the
/// picture's key comes with the ship.
pub fn load(
    sources: &[Source; 2],
    side: usize,
    transparency: Transparency,
    scene: &Scene,
) -> Result<(Ship, Option<String>)> {
    let source = &sources[side];
    let outline = source.outline.as_ref().map(|own| own.outline.clone());
    let with_picture = |bytes, transparency: Transparency, name: &str, outline| {
        let picture = Picture::from_bytes(bytes)?;
        let is_own = source.has_own_picture();
        let ship = loading::ship(side, (&picture, transparency), is_own, outline, scene)?;
        anyhow::Ok((ship, transparency.note(&picture, name)))
    };
    match &source.picture {
        PictureSource::BuiltIn => {
            let is_beside_own = sources[1 - side].has_own_picture();
            let transparency = loading::built_in_transparency(transparency, is_beside_own);
            with_picture(SPRITES[side].1, transparency, SPRITES[side].0, outline)
        }
        PictureSource::File(file, transparency) => {
            with_picture(&file.bytes, *transparency, &file.name, outline).context(file.name.clone())
        }
        PictureSource::LeftBehind(size) => {
            let outline = outline.context("it has no outline; reset the ship")?;
            let sprite = filled(&outline, *size, SHAPES[side].mix(Color::BLACK, 110))
                .with_context(|| format!("`size{}`", side + 1))?;
            Ok((Ship::new(sprite, outline, false, scene.positions[side]), None))
        }
    }
}

fn filled(outline: &Outline, size: Size, color: Color) -> Result<Sprite<Xrgb8888>> {
    let mut surface = Surface::new(size)?;
    for y in 0..size.height {
        for span in outline.spans(y) {
            surface.fill(Rect::new(span.start, y, span.end, y + 1), color);
        }
    }
    Ok(Sprite::from_surface(surface, Color::BLACK))
}
