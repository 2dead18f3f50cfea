//! A sprite sheet as the tools see it: its pixels, its frames, and the names of their files.

pub mod file_names;
pub mod folder;
pub mod tileset;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::recipe::Recipe;
use crate::engine::Cutout;
use crate::{
    Atlas, AtlasFrame, Color, Detail, Fit, Mask, Outline, Outlines, Picture, Point, Rect, Xrgb8888,
};

/// A single sprite is a sheet of one frame.
pub struct Sheet {
    pub picture: Picture,
    pub path: PathBuf,
    /// The picture's file name without its extension.
    pub stem: String,
    pub layout: Layout,
}

/// What a file of outlines has to know of a sheet.
#[derive(Clone, Default)]
pub struct Layout {
    pub recipe: Recipe,
    pub frames: Vec<AtlasFrame>,
    /// The names of the frames in a multi-atlas's other pictures.
    pub other_names: Vec<String>,
    scale: Option<f64>,
}

/// The solid pixels of one upright, untrimmed frame.
pub struct Shape {
    /// Where the mask is in the frame. It covers the frame, and any pixels that reach past it.
    pub area: Rect,
    pub mask: Mask,
    pub cutout: Cutout,
}

impl Sheet {
    /// Cuts up the picture that was loaded from `path`.
    pub fn new(picture: Picture, path: &Path, recipe: Recipe) -> Result<Self> {
        let picture = cut_frame(picture, recipe.frame, path, "frame")?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let frames = vec![AtlasFrame::new(stem.clone(), picture.size().into())];
        let mut layout = Layout { recipe, frames, other_names: Vec::new(), scale: None };
        if let Some(atlas) = &layout.recipe.atlas {
            let atlas = Atlas::load(atlas)?;
            let page = atlas.for_picture(path, picture.size())?;
            layout.frames = page.frames().cloned().collect();
            layout.other_names = atlas.names_outside(&page);
            layout.scale = page.scale();
        } else if let Some(grid) = layout.recipe.grid() {
            layout.frames = grid.frames(picture.size()).context(path.display().to_string())?;
        }
        Ok(Self { picture, path: path.into(), stem, layout })
    }

    /// What the user should know about the picture.
    pub fn notes(&self) -> Vec<String> {
        let recipe = &self.layout.recipe;
        let misfit = recipe.grid().and_then(|grid| grid.misfit(self.picture.size()));
        let key_note = recipe.transparency.note(&self.picture, self.path.display());
        key_note.into_iter().chain(misfit.map(|misfit| format!("warning: {misfit}"))).collect()
    }

    /// What an error calls a frame.
    pub fn name_of(&self, frame: usize) -> String {
        match self.layout.recipe.has_frames() {
            true => format!("{}, frame {}", self.path.display(), self.layout.frames[frame]),
            false => self.path.display().to_string(),
        }
    }

    /// The files that the sheet was made from.
    pub fn inputs(&self) -> Vec<PathBuf> {
        [&self.path].into_iter().chain(&self.layout.recipe.atlas).cloned().collect()
    }

    /// The rule that says which pixels of an area of the picture are solid.
    pub fn cutout(&self, area: Rect) -> Cutout {
        self.layout.recipe.transparency.cutout::<Xrgb8888>(&self.picture, area)
    }

    /// The colour and alpha of a pixel of the upright, untrimmed frame.
    pub fn pixel(&self, frame: usize, upright: Point) -> Option<(Color, u8)> {
        self.picture.get(self.layout.frames[frame].sheet_pixel(upright)?)
    }

    /// The colour of a solid pixel of the upright, untrimmed frame.
    #[inline]
    pub fn solid_color(&self, frame: usize, cutout: Cutout, upright: Point) -> Option<Color> {
        self.layout.frames[frame].solid_color(&self.picture, cutout, upright)
    }

    pub fn shape(&self, frame: usize) -> Result<Shape> {
        let cutout = self.cutout(self.layout.frames[frame].area);
        let area = self.layout.frames[frame].extent(&self.picture, cutout);
        let is_solid = |at| self.solid_color(frame, cutout, at).is_some();
        let mask = Mask::from_fn(area.size(), |at| is_solid(at + area.top_left()))?;
        Ok(Shape { area, mask, cutout })
    }
}

impl Layout {
    /// Puts into the JSON file at `path` what it says of the whole sheet.
    pub fn describe_in(&self, outlines: &mut Outlines, recipe: &Recipe, path: &Path) {
        if let Some(scale) = self.scale {
            outlines.set_field("scale", crate::sheet::number(scale));
        }
        if let Some(json) = recipe.to_json(path) {
            outlines.set_field(crate::sheet::RECIPE_FIELD, json);
        }
    }
}

impl Shape {
    pub fn silhouette(&self) -> Self {
        Self { mask: self.mask.silhouette(), ..*self }
    }

    pub fn trace(&self, detail: Detail) -> Result<Outline> {
        Outline::trace(&self.mask, detail)?.moved(self.area.top_left())
    }

    pub fn fit(&self, outline: &Outline) -> Fit {
        self.mask.fit_of(outline.at(-self.area.top_left()))
    }
}

pub fn cut_frame(sheet: Picture, area: Option<Rect>, name: &Path, flag: &str) -> Result<Picture> {
    let Some(area) = area else { return Ok(sheet) };
    ensure!(
        !area.is_empty() && Rect::from(sheet.size()).contains_rect(area),
        "{}: the frame reaches outside the picture's {}; give --{flag} an X,Y,W,H within it",
        name.display(),
        sheet.size()
    );
    Ok(sheet.frame(area))
}
