//! `retroblit trace`

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use rayon::prelude::*;

use super::changes::Changes;
use super::sprite::SheetFlags;
use super::trace_report::{Report, Traced, is_preview};
use super::{own_output, paths, usage_error};
use crate::tools::recipe::Recipe;
use crate::tools::sheet::folder::{self, Folder};
use crate::tools::sheet::{Layout, Shape, Sheet, tileset};
use crate::tools::terminal;
use crate::tools::transparency::NOTHING_SOLID;
use crate::tools::values::{at_least, max_points};
use crate::{ColorKey, Detail, Outline, Outlines, Picture};

/// Make an outline from a sprite's solid pixels, or one for every frame of a sheet
#[derive(Args)]
#[command(after_help = "Examples:\n  \
        retroblit trace ship.png --max-points 24 -o ship.txt --preview fit.png\n  \
        retroblit trace sheet.png --atlas sheet.xml --max-points 24 -o outlines.json")]
pub struct Arguments {
    /// The picture, BMP or PNG
    sprite: PathBuf,
    /// The outline file, or for a sheet a folder of them; NAME.json for all in one file; with
    /// --grid, NAME.tsx for a Tiled tileset [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetFlags,
    /// How far the outline may stray; 0 holds exactly the solid pixels [default: 1, or 0 for art
    /// so thin that 1 fits poorly]
    #[arg(long, value_name = "PIXELS", value_parser = tolerance, conflicts_with = "max_points")]
    tolerance: Option<f64>,
    /// Use at most this many points, placed for the best fit
    #[arg(long, value_name = "N", value_parser = max_points)]
    max_points: Option<usize>,
    /// Join pixels across one-pixel gaps and fill holes first, as line art and dithering need
    #[arg(long)]
    silhouette: bool,
    /// Also write a picture of the fit, as .bmp or .png
    #[arg(long, value_name = "PICTURE")]
    preview: Option<PathBuf>,
    /// Replace old outlines. A file that holds anything else is kept as NAME.replaced-1
    #[arg(long)]
    force: bool,
}

fn tolerance(text: &str) -> Result<f64> {
    at_least(text, 0.0).context("write a number of pixels from 0, such as 1.5")
}

#[derive(Clone, Copy)]
enum Target<'a> {
    StandardOutput,
    Text(&'a Path),
    Folder(&'a Path),
    Json(&'a Path),
    Tileset(&'a Path),
}

impl Arguments {
    pub fn run(&self) -> Result<()> {
        let (sheet, target) = self.load()?;
        let frames = (0..sheet.layout.frames.len()).into_par_iter();
        let shapes: Vec<Shape> = frames.map(|frame| sheet.shape(frame)).collect::<Result<_>>()?;
        let has_pixels = shapes.iter().any(|shape| shape.mask.count() > 0);
        ensure!(has_pixels, "{}: {NOTHING_SOLID}", self.sprite.display());

        let mut changes = Changes::begin()?;
        // The text file of each frame, if frames have files of their own.
        let (files, mut stale) = match target {
            Target::Text(path) => (vec![path.into()], Vec::new()),
            Target::Folder(path) => {
                changes.make_folder(path)?;
                let folder = Folder::of(&sheet, path);
                (folder.files, folder.leftovers)
            }
            _ => (Vec::new(), Vec::new()),
        };
        let mut outputs = Vec::new();
        for (file, shape) in files.iter().zip(&shapes) {
            if shape.mask.count() > 0 { &mut outputs } else { &mut stale }.push(file.clone());
        }
        stale.retain(|path| path.is_file());
        self.check_outputs(target, &sheet, [outputs, stale.clone()].concat())?;

        let traced = self.trace_all(&sheet, &shapes, &changes)?;
        self.write(target, &sheet, &traced, &files, &mut changes)?;
        let report = Report { sheet: &sheet, traced: &traced, files: &files };
        if let Some(path) = &self.preview {
            changes.write(path, &report.preview()?.to_bytes_for(path)?, is_preview)?;
        }
        let kept = changes.commit(&stale)?;

        terminal::messages(&sheet.notes());
        let text = report.text(&kept);
        // With no -o the outline goes to standard output, so the figures go to standard error.
        match target {
            Target::StandardOutput => terminal::message(text),
            _ => terminal::print(text + "\n")?,
        }
        report.warn_of_poor_fits(self.silhouette);
        Ok(())
    }

    /// Cuts up the picture as the flags say, and for the rest as the old output remembers.
    fn load(&self) -> Result<(Sheet, Target<'_>)> {
        let chosen = self.sheet.chosen(&self.sprite);
        let output = self.output.clone().unwrap_or_default();
        let mut old = folder::remembered(&output, &chosen)?;
        let is_same_picture = old.picture == chosen.picture;
        if paths::has_extension(&output, "txt") {
            old = old.for_one_sprite();
        }
        let target = self.target(&chosen.or(&old))?;

        let picture = Picture::load(&self.sprite)?;
        // A renamed picture still has the key's colour. A picture without it is another picture.
        if let Some(ColorKey::Color(key)) = old.transparency.key
            && !is_same_picture
            && picture.pixels().all(|(color, _)| color != key)
        {
            old.transparency.key = None;
        }
        let recipe = chosen.or(&old);
        let flags = recipe.cut_flags();
        let mut sheet = Sheet::new(picture, &self.sprite, recipe).map_err(|error| {
            match flags == chosen.cut_flags() {
                true => error,
                false => error.context(format!("{} remembers{flags}", output.display())),
            }
        })?;
        if let Target::Folder(path) = target {
            let transparency = Folder::of(&sheet, path).transparency(chosen.transparency)?;
            sheet.layout.recipe.transparency = transparency;
        }
        Ok((sheet, target))
    }

    fn target(&self, recipe: &Recipe) -> Result<Target<'_>> {
        let has_frames = recipe.has_frames();
        Ok(match &self.output {
            None if has_frames => {
                usage_error("a sheet needs -o, with a folder or a name that ends in .json")
            }
            None => Target::StandardOutput,
            Some(path) if paths::has_extension(path, "json") => Target::Json(path),
            Some(path) if paths::has_extension(path, "tsx") => {
                if recipe.cell.is_none() || recipe.frame.is_some() {
                    usage_error(
                        "a Tiled tileset needs --grid over the whole picture; or else write .json",
                    );
                }
                Target::Tileset(path)
            }
            Some(path) if has_frames => {
                paths::ensure_folder_name(path)?;
                Target::Folder(path)
            }
            Some(path) if path.is_dir() => bail!(
                "{}: this folder remembers no grid or atlas for {}; give --grid or --atlas, or \
                 else the name of a file",
                path.display(),
                self.sprite.display()
            ),
            Some(path) => Target::Text(path),
        })
    }

    fn check_outputs(
        &self,
        target: Target,
        sheet: &Sheet,
        mut outputs: Vec<PathBuf>,
    ) -> Result<()> {
        if let Target::Json(path) | Target::Tileset(path) = target {
            outputs.push(path.into());
        }
        paths::ensure_extension(&self.preview, paths::PICTURE)?;
        outputs.extend(self.preview.clone());
        paths::check_outputs(&sheet.inputs(), &outputs)?;
        if let Some(path) = outputs.iter().find(|path| !self.force && path.is_file()) {
            bail!(
                "{}: the file exists; choose another name, or add --force to replace it",
                path.display()
            );
        }
        Ok(())
    }

    /// The outline of each frame, or `None` for an empty one. Equal frames are traced only once.
    fn trace_all<'a>(
        &self,
        sheet: &Sheet,
        shapes: &'a [Shape],
        changes: &Changes,
    ) -> Result<Vec<Option<Traced>>> {
        let mut first_with = HashMap::new();
        let first = |(frame, Shape { area, mask, .. }): (usize, &'a Shape)| {
            *first_with.entry((area, mask)).or_insert(frame)
        };
        let firsts: Vec<usize> = shapes.iter().enumerate().map(first).collect();
        let distinct: Vec<usize> = (0..shapes.len())
            .filter(|&frame| firsts[frame] == frame && shapes[frame].mask.count() > 0)
            .collect();

        let mut traced = HashMap::new();
        let batches = distinct.chunks(16 * rayon::current_num_threads());
        for batch in terminal::with_progress("tracing", batches) {
            let trace = |&frame: &usize| {
                changes.check_interruption()?;
                self.trace(&shapes[frame]).with_context(|| sheet.name_of(frame))
            };
            let outcomes: Vec<_> = batch.par_iter().with_max_len(1).map(trace).collect();
            for (frame, outcome) in batch.iter().zip(outcomes) {
                traced.insert(frame, outcome?);
            }
        }
        changes.check_interruption()?;
        Ok(firsts.iter().map(|first| traced.get(first).cloned()).collect())
    }

    fn trace(&self, shape: &Shape) -> Result<Traced> {
        let budget = self.max_points.map(Detail::MaxPoints);
        let chosen = budget.or(self.tolerance.map(Detail::Tolerance));
        let silhouette = self.silhouette.then(|| shape.silhouette());
        let shape = silhouette.as_ref().unwrap_or(shape);
        let trace = |detail| {
            shape.trace(detail).map(|outline| Traced { fit: shape.fit(&outline), outline })
        };
        let traced = trace(chosen.unwrap_or_default())?;
        // In art that is one pixel thick, straying by a pixel loses much of the shape.
        let needs_more = chosen.is_none() && traced.is_poor();
        Ok(if needs_more { trace(Detail::Tolerance(0.0)).unwrap_or(traced) } else { traced })
    }

    /// Each text is read back before it is written, so that we never write what we cannot open.
    fn write(
        &self,
        target: Target,
        sheet: &Sheet,
        traced: &[Option<Traced>],
        files: &[PathBuf],
        changes: &mut Changes,
    ) -> Result<()> {
        let outlines = traced.iter().map(|traced| traced.as_ref().map(|traced| &traced.outline));
        let recipe = &sheet.layout.recipe;
        let text_of = |outline: &Outline, path| outline.to_text() + &recipe.to_comment(path);
        match target {
            Target::StandardOutput => {
                let texts = outlines.flatten().map(|outline| text_of(outline, Path::new("")));
                terminal::print(String::from_iter(texts))
            }
            Target::Text(_) | Target::Folder(_) => {
                for (path, outline) in
                    terminal::with_progress("writing", files.iter().zip(outlines))
                {
                    let Some(outline) = outline else { continue };
                    let text = text_of(outline, path);
                    Outline::from_bytes(text.as_bytes())
                        .with_context(|| path.display().to_string())?;
                    changes.write(path, text.as_bytes(), |old| own_output::is_text(old, path))?;
                }
                Ok(())
            }
            Target::Json(path) => write_json(path, sheet, outlines, changes),
            Target::Tileset(path) => {
                let text = tileset::text(sheet, outlines, path)?;
                changes.write(path, text.as_bytes(), tileset::is_untouched)
            }
        }
    }
}

/// `outlines` has an item for each frame of the sheet.
fn write_json<'a>(
    path: &Path,
    sheet: &Sheet,
    outlines: impl Iterator<Item = Option<&'a Outline>>,
    changes: &mut Changes,
) -> Result<()> {
    let Layout { recipe, frames, other_names, .. } = &sheet.layout;
    changes.lock(path)?;
    // `load` has refused a damaged file of outlines, and `changes` keeps a file of any other kind.
    let old = path.is_file().then(|| Outlines::load(path).ok()).flatten().unwrap_or_default();
    ensure!(
        recipe.has_frames() || old.names().count() <= 1,
        "{}: it holds a sheet's outlines, and does not remember how they were cut; give --grid or \
         --atlas, or choose another name",
        path.display()
    );
    // The outlines of a multi-atlas's other pictures stay in the file.
    let mut all = if other_names.is_empty() { Outlines::default() } else { old };
    all.keep_only(other_names);
    sheet.layout.describe_in(&mut all, recipe, path);
    for (frame, outline) in frames.iter().zip(outlines) {
        all.insert_frame(frame, outline.cloned());
    }
    let text = all.to_text();
    Outlines::from_bytes(text.as_bytes()).with_context(|| path.display().to_string())?;
    changes.write(path, text.as_bytes(), |old| own_output::is_json(old, path, sheet, &all))
}
