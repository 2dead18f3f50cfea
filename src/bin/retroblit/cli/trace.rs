//! `retroblit trace`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use rayon::prelude::*;
use retroblit::{Detail, Fit, Outline, Picture, Point, Rect, files};

use super::new_files::NewFiles;
use super::sprite::{SheetFlags, nothing_solid};
use super::{output, paths, usage_error};
use crate::app::canvas;
use crate::sheet::outline_set::OutlineSet;
use crate::sheet::tileset::Tileset;
use crate::sheet::{Frame, Sheet};

/// Below this, an outline is probably not what was wanted.
const POOR_FIT: f64 = 0.7;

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
    /// How far the outline may stray; 0 holds exactly the solid pixels [default: 1]
    #[arg(long, value_name = "PIXELS", value_parser = tolerance, conflicts_with = "max_points")]
    tolerance: Option<f64>,
    /// Use at most this many points, placed for the best fit
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(3..))]
    max_points: Option<u32>,
    /// Join pixels across one-pixel gaps and fill holes first, as line art and dithering need
    #[arg(long)]
    silhouette: bool,
    /// Also write a picture of the fit, as .bmp or .png
    #[arg(long, value_name = "PICTURE")]
    preview: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

fn tolerance(text: &str) -> Result<f64> {
    text.parse()
        .ok()
        .filter(|&pixels: &f64| pixels >= 0.0)
        .context("write a number of pixels from 0, such as 1.5")
}

#[derive(Clone, Copy)]
enum Target<'a> {
    StandardOutput,
    Text(&'a Path),
    Folder(&'a Path),
    Json(&'a Path),
    Tileset(&'a Path),
}

impl Target<'_> {
    /// The file of a frame that is not empty.
    fn file_of(self, frame: &Frame) -> Option<PathBuf> {
        match self {
            Self::Text(path) => Some(path.into()),
            Self::Folder(folder) => Some(folder.join(&frame.file_name)),
            Self::StandardOutput | Self::Json(_) | Self::Tileset(_) => None,
        }
    }
}

struct Traced<'a> {
    frame: &'a Frame,
    outline: Outline,
    fit: Fit,
}

impl Arguments {
    pub fn run(&self) -> Result<()> {
        let target = self.target();
        let sheet = self.sheet.load(&self.sprite)?;
        let has_solid = |frame: &&Frame| sheet.mask(frame).is_ok_and(|mask| mask.count() > 0);
        let (solid, empty): (Vec<&Frame>, Vec<&Frame>) =
            output::with_progress("reading", sheet.frames.iter()).partition(has_solid);
        ensure!(!solid.is_empty(), nothing_solid(&self.sprite));
        let mut new_files = NewFiles::default();
        if let Target::Folder(folder) = target {
            new_files.make_folder(folder)?;
        }
        self.check_outputs(target, &solid)?;

        // Everything is traced before anything is written, so that a failure leaves no half a set.
        let mut traced = Vec::new();
        for batch in
            output::with_progress("tracing", solid.chunks(4 * rayon::current_num_threads()))
        {
            let outcomes: Vec<_> =
                batch.par_iter().map(|frame| self.trace(&sheet, frame)).collect();
            for outcome in outcomes {
                traced.push(outcome?);
            }
        }
        if let Some(path) = &self.preview {
            new_files.write(path, |path| preview(&sheet, &traced)?.save(path))?;
        }
        self.write(target, &sheet, &traced, &mut new_files)?;
        new_files.keep();

        traced.sort_by(|a, b| {
            a.fit.intersection_over_union().total_cmp(&b.fit.intersection_over_union())
        });
        self.report(target, &traced, &empty)
    }

    fn target(&self) -> Target<'_> {
        let has_frames = self.sheet.has_frames();
        match &self.output {
            None if has_frames => {
                usage_error("a sheet needs -o, with a folder or a name that ends in .json")
            }
            None => Target::StandardOutput,
            Some(path) if paths::has_extension(path, "json") => Target::Json(path),
            Some(path) if paths::has_extension(path, "tsx") => {
                if self.sheet.grid().is_none() || self.sheet.frame.is_some() {
                    usage_error(
                        "a Tiled tileset needs --grid over the whole picture; or else write .json",
                    );
                }
                Target::Tileset(path)
            }
            Some(path) if has_frames => Target::Folder(path),
            Some(path) => Target::Text(path),
        }
    }

    fn check_outputs(&self, target: Target, frames: &[&Frame]) -> Result<()> {
        let mut outputs: Vec<PathBuf> =
            frames.iter().filter_map(|frame| target.file_of(frame)).collect();
        if let Target::Json(path) | Target::Tileset(path) = target {
            outputs.push(path.into());
        }
        if let Some(path) = &self.preview {
            paths::ensure_picture_name(path)?;
            outputs.push(path.clone());
        }
        let inputs: Vec<PathBuf> =
            [&self.sprite].into_iter().chain(&self.sheet.atlas).cloned().collect();
        paths::check_outputs(&inputs, &outputs)?;
        for path in outputs {
            ensure!(
                self.force || !path.is_file(),
                "{}: the file exists; add --force to replace it",
                path.display()
            );
        }
        Ok(())
    }

    fn trace<'a>(&self, sheet: &Sheet, frame: &'a Frame) -> Result<Traced<'a>> {
        let budget = self.max_points.map(|points| Detail::MaxPoints(points as usize));
        let detail = budget.or(self.tolerance.map(Detail::Tolerance)).unwrap_or_default();
        let mut mask = sheet.mask(frame)?;
        if self.silhouette {
            mask = mask.silhouette();
        }
        let outline = Outline::trace(&mask, detail).with_context(|| self.name_of(frame))?;
        Ok(Traced { frame, fit: mask.fit(&outline), outline })
    }

    fn name_of(&self, frame: &Frame) -> String {
        let picture = self.sprite.display();
        if self.sheet.has_frames() {
            format!("{picture}, frame {}", frame.label())
        } else {
            picture.to_string()
        }
    }

    fn write(
        &self,
        target: Target,
        sheet: &Sheet,
        traced: &[Traced],
        new_files: &mut NewFiles,
    ) -> Result<()> {
        match target {
            Target::StandardOutput => output::print(traced[0].outline.to_text()),
            Target::Text(_) | Target::Folder(_) => {
                for Traced { frame, outline, .. } in output::with_progress("writing", traced.iter())
                {
                    new_files.write(&target.file_of(frame).unwrap_or_default(), |path| {
                        outline.save(path)
                    })?;
                }
                Ok(())
            }
            Target::Json(path) => {
                let mut set = OutlineSet::default();
                for frame in &sheet.frames {
                    set.insert(&frame.name, frame.size, Vec::new());
                }
                for Traced { frame, outline, .. } in traced {
                    set.insert(&frame.name, frame.size, outline.rings().to_vec());
                }
                files::write(path, set.to_text().as_bytes())
            }
            Target::Tileset(path) => self.write_tileset(sheet, traced, path),
        }
    }

    fn write_tileset(&self, sheet: &Sheet, traced: &[Traced], path: &Path) -> Result<()> {
        let grid = self.sheet.grid().context("a tileset needs --grid")?;
        let picture = Picture::load(&self.sprite)?;
        let clear = Rect::from(picture.size()).points().find(|&at| !sheet.sprite.is_solid(at));
        let key = clear
            .and_then(|at| picture.get(at))
            .filter(|_| !picture.has_alpha())
            .map(|(color, _)| color);
        let tileset = Tileset { grid, picture: &self.sprite, size: picture.size(), key };
        let tiles: Vec<_> = traced.iter().map(|traced| (traced.frame, &traced.outline)).collect();
        let (text, left_out) = tileset.to_text(&tiles, path)?;
        files::write(path, text.as_bytes())?;
        for line in left_out {
            output::message(format!("warning: {line}"));
        }
        Ok(())
    }

    /// `traced` has the worst fit first.
    fn report(&self, target: Target, traced: &[Traced], empty: &[&Frame]) -> Result<()> {
        let heading = |frame: &Frame| match target.file_of(frame) {
            Some(path) => path.display().to_string(),
            None if self.sheet.has_frames() => frame.label(),
            None => self.sprite.display().to_string(),
        };
        let mut lines = Vec::new();
        for Traced { frame, outline, fit } in traced {
            lines.push(format!(
                "{}: {}; {} solid pixels left out, {} empty pixels taken in; fit {:.4}",
                heading(frame),
                canvas::count_of(outline),
                fit.left_out,
                fit.taken_in,
                fit.intersection_over_union()
            ));
        }
        let outcome =
            if matches!(target, Target::Folder(_)) { "not written" } else { "no outline" };
        let noun = if self.sheet.atlas.is_some() { "frame" } else { "cell" };
        lines.extend(
            empty.iter().map(|frame| format!("{}: {outcome}, the {noun} is empty", heading(frame))),
        );
        // With no -o the outline goes to standard output, so the figures go to standard error.
        match target {
            Target::StandardOutput => output::message(lines.join("\n")),
            _ => output::print(lines.join("\n") + "\n")?,
        }

        let poor = traced.partition_point(|traced| traced.fit.intersection_over_union() < POOR_FIT);
        if poor > 0 {
            let others = if poor > 1 {
                format!(", as it is in {} other frames", poor - 1)
            } else {
                String::new()
            };
            let cure = if self.silhouette {
                ""
            } else {
                "for line art or dithering add `--silhouette`, or else "
            };
            output::message(format!(
                "warning: {}: the fit is poor{others}; {cure}allow more points",
                self.name_of(traced[0].frame)
            ));
        }
        Ok(())
    }
}

/// The whole sheet, with each outline where and how its frame is stored.
fn preview(sheet: &Sheet, traced: &[Traced]) -> Result<Picture> {
    let mut total = Fit::default();
    let mut placed = Vec::new();
    for Traced { frame, outline, fit } in traced {
        total.solid += fit.solid;
        total.left_out += fit.left_out;
        total.taken_in += fit.taken_in;
        let stored = |ring: &Vec<Point>| -> Vec<Point> {
            ring.iter().map(|&at| frame.stored_corner(at)).collect()
        };
        placed.push((frame.stored, Outline::from_rings(outline.rings().iter().map(stored))?));
    }
    canvas::preview(&sheet.sprite, &placed, total)
}
