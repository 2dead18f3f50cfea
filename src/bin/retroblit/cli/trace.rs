//! `retroblit trace`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use retroblit::{Detail, Fit, Mask, Outline, Rect, Size, Sprite, Xrgb8888};

use super::sprite::{SheetFlags, nothing_solid};
use super::{output, paths};
use crate::app::canvas;

const MAX_CELLS: usize = 65_536;

/// Make an outline from a sprite's solid pixels
#[derive(Args)]
#[command(after_help = "Example:\n  \
        retroblit trace ship.png --max-points 24 -o ship.txt --preview fit.png")]
pub struct Arguments {
    /// The picture, BMP or PNG
    sprite: PathBuf,
    /// The outline file, or with --grid a folder for them [default: standard output]
    #[arg(short, long, value_name = "OUT.txt")]
    output: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetFlags,
    /// How far the outline may stray; 0 holds exactly the solid pixels [default: 1]
    #[arg(long, value_name = "PIXELS", value_parser = tolerance, conflicts_with = "max_points")]
    tolerance: Option<f64>,
    /// Use at most this many points, placed for the best fit
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(3..))]
    max_points: Option<u32>,
    /// Trace every cell of this size, into files named SPRITE_ROW_COLUMN.txt
    #[arg(long, value_name = "WxH", value_parser = size, requires = "output")]
    grid: Option<Size>,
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

fn size(text: &str) -> Result<Size> {
    let size = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some(Size::new(width.parse().ok()?, height.parse().ok()?)));
    size.filter(|&size| !Rect::from(size).is_empty())
        .context("write a width and a height, as in 64x64")
}

impl Arguments {
    pub fn run(&self) -> Result<()> {
        let sheet = self.sheet.load(&self.sprite)?;
        let whole = Rect::from(sheet.size());
        let cells = match self.grid {
            Some(cell) => self.cells(whole, cell)?,
            None => vec![(whole, self.output.clone())],
        };
        let (solid, empty): (Vec<_>, Vec<_>) =
            cells.into_iter().partition(|(cell, _)| cell.points().any(|at| sheet.is_solid(at)));
        ensure!(!solid.is_empty(), nothing_solid(&self.sprite));
        if let Some(path) = &self.preview {
            paths::ensure_picture_name(path)?;
        }
        if let Some(folder) = self.output.as_ref().filter(|_| self.grid.is_some()) {
            let cure = || {
                format!(
                    "{}: cannot be made a folder; with --grid, give -o a folder that you may write \
                     to",
                    folder.display()
                )
            };
            std::fs::create_dir_all(folder).with_context(cure)?;
        }
        self.check_outputs(solid.iter().flat_map(|(_, path)| path).chain(&self.preview))?;

        // Everything is traced before anything is written, so that a failure leaves no half a set.
        let mut frames = Vec::new();
        let mut total = Fit::default();
        let mut reports = Vec::new();
        for (cell, path) in output::with_progress("tracing", solid.iter()) {
            let (outline, fit) = self.trace(&sheet.frame(*cell))?;
            reports.push(format!(
                "{}: {}; {} solid pixels left out, {} empty pixels taken in; fit {:.4}",
                path.as_ref().unwrap_or(&self.sprite).display(),
                canvas::count_of(&outline),
                fit.left_out,
                fit.taken_in,
                fit.intersection_over_union()
            ));
            total.solid += fit.solid;
            total.left_out += fit.left_out;
            total.taken_in += fit.taken_in;
            frames.push((*cell, outline));
        }
        if let Some(path) = &self.preview {
            canvas::preview(&sheet, &frames, total)?.save(path)?;
        }
        for ((_, path), (_, outline)) in solid.iter().zip(&frames) {
            path.as_ref()
                .map_or_else(|| output::print(outline.to_text()), |path| outline.save(path))?;
        }
        reports.extend(
            empty
                .iter()
                .flat_map(|(_, path)| path)
                .map(|path| format!("{}: not written, the cell is empty", path.display())),
        );
        // With no -o the outline goes to standard output, so the figures go to standard error.
        if self.output.is_some() {
            return output::print(reports.join("\n") + "\n");
        }
        output::message(reports.join("\n"));
        Ok(())
    }

    fn trace(&self, sprite: &Sprite<Xrgb8888>) -> Result<(Outline, Fit)> {
        let budget = self.max_points.map(|points| Detail::MaxPoints(points as usize));
        let mask = Mask::from(sprite);
        let detail = budget.or(self.tolerance.map(Detail::Tolerance)).unwrap_or_default();
        let outline =
            Outline::trace(&mask, detail).with_context(|| self.sprite.display().to_string())?;
        let fit = mask.fit(&outline);
        Ok((outline, fit))
    }

    /// Every cell and its file. Those at the right and bottom may be cut short.
    fn cells(&self, whole: Rect, cell: Size) -> Result<Vec<(Rect, Option<PathBuf>)>> {
        let size = whole.size();
        let stem = self.sprite.file_stem().unwrap_or_default().to_string_lossy();
        ensure!(
            cell.width <= size.width && cell.height <= size.height,
            "{}: a cell of {cell} is larger than the picture's {size}; give --grid the size of one \
             frame",
            self.sprite.display()
        );
        let padded = Rect::new(0, 0, size.width + cell.width - 1, size.height + cell.height - 1);
        ensure!(
            padded.cells(cell).nth(MAX_CELLS).is_none(),
            "{}: cells of {cell} would make over 65,536 files; give --grid the size of one frame, \
             not the number of frames",
            self.sprite.display()
        );
        if size.width % cell.width != 0 || size.height % cell.height != 0 {
            output::message(format!(
                "warning: {size} is not a whole number of {cell} cells, so the last ones are cut \
                 short"
            ));
        }
        let name = |area: Rect| {
            format!("{stem}_{:02}_{:02}.txt", area.top / cell.height, area.left / cell.width)
        };
        Ok(padded
            .cells(cell)
            .map(|area| {
                (
                    area.intersection(whole),
                    self.output.as_ref().map(|folder| folder.join(name(area))),
                )
            })
            .collect())
    }

    fn check_outputs<'a>(&self, paths: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
        let paths: Vec<&Path> = paths.map(PathBuf::as_path).collect();
        paths::check_outputs(std::slice::from_ref(&self.sprite), &paths)?;
        for path in paths {
            ensure!(
                self.force || !path.is_file(),
                "{}: the file exists; add --force to replace it",
                path.display()
            );
        }
        Ok(())
    }
}
