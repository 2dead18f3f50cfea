//! What `retroblit trace` tells the user about the outlines that it made.

use std::path::PathBuf;

use anyhow::Result;

use super::changes::Kept;
use crate::tools::sheet::Sheet;
use crate::tools::ui::{self, Column, View};
use crate::tools::{canvas, terminal};
use crate::{Color, Fit, Font, Outline, Picture, Rect, Size, Surface, Vec2};

/// With a fit below this, an outline is probably not what was wanted.
const POOR_FIT: f64 = 0.7;
const LEGEND_HEIGHT: i32 = 72;

#[derive(Clone)]
pub struct Traced {
    pub outline: Outline,
    pub fit: Fit,
}

impl Traced {
    pub fn is_poor(&self) -> bool {
        self.fit.intersection_over_union() < POOR_FIT
    }
}

pub struct Report<'a> {
    pub sheet: &'a Sheet,
    /// The result for each frame. An empty frame has none.
    pub traced: &'a [Option<Traced>],
    /// The text file of each frame. The list is empty if frames have no files of their own.
    pub files: &'a [PathBuf],
}

impl Report<'_> {
    /// The frames that have outlines, with their numbers.
    fn solid_frames(&self) -> impl Iterator<Item = (usize, &Traced)> {
        self.traced.iter().enumerate().filter_map(|(frame, traced)| Some((frame, traced.as_ref()?)))
    }

    fn worst_first(&self) -> Vec<(usize, &Traced)> {
        let mut frames: Vec<_> = self.solid_frames().collect();
        let fit = |traced: &Traced| traced.fit.intersection_over_union();
        frames.sort_by(|(_, a), (_, b)| fit(a).total_cmp(&fit(b)));
        frames
    }

    fn heading(&self, frame: usize) -> String {
        match (self.files.get(frame), self.sheet.layout.recipe.has_frames()) {
            (Some(path), _) => path.display().to_string(),
            (None, false) => self.sheet.path.display().to_string(),
            (None, true) => self.sheet.layout.frames[frame].to_string(),
        }
    }

    /// A line for each frame, and one for each old file that is kept under a new name.
    pub fn text(&self, kept: &[Kept]) -> String {
        let mut lines = Vec::new();
        for (frame, Traced { outline, fit }) in self.worst_first() {
            lines.push(format!(
                "{}: {}; {} solid pixels left out, {} empty pixels taken in; fit {:.4}",
                self.heading(frame),
                canvas::count_of(outline),
                fit.left_out,
                fit.taken_in,
                fit.intersection_over_union()
            ));
        }
        let Size { width, height } = self.sheet.picture.size();
        if matches!(self.traced, [Some(only)] if only.fit.solid == (width * height) as u64) {
            lines[0] += "; every pixel is solid, so if it has a ground, add `--key corner`";
        }
        let outcome = if self.files.is_empty() { "no outline" } else { "not written" };
        let noun = if self.sheet.layout.recipe.atlas.is_some() { "frame" } else { "cell" };
        for frame in (0..self.traced.len()).filter(|&frame| self.traced[frame].is_none()) {
            lines.push(format!("{}: {outcome}, the {noun} is empty", self.heading(frame)));
        }
        for Kept { old_name, new_name, is_replaced } in kept {
            let reason = match is_replaced {
                true => "trace did not write all of the old file, so it is kept".into(),
                false => {
                    format!("this outline is no longer that of any {noun}, so it was set aside")
                }
            };
            lines.push(format!("{}: {reason} as {}", old_name.display(), new_name.display()));
        }
        lines.join("\n")
    }

    pub fn warn_of_poor_fits(&self, is_silhouette: bool) {
        let mut poor = self.worst_first();
        poor.retain(|(_, traced)| traced.is_poor());
        let Some(&(worst, _)) = poor.first() else { return };
        let others = match poor.len() - 1 {
            0 => String::new(),
            count => format!(", as it is in {count} other frames"),
        };
        let cure = match is_silhouette {
            true => "allow more points",
            false => "for line art or dithering add `--silhouette`, or else allow more points",
        };
        terminal::warning(format!("{}: the fit is poor{others}; {cure}", self.heading(worst)));
    }

    /// The picture that `--preview` writes: the whole sheet, with each outline placed and turned as
    /// its frame is stored.
    pub fn preview(&self) -> Result<Picture> {
        let Sheet { picture, layout, .. } = self.sheet;
        let mut total = Fit::default();
        let mut placed = Vec::new();
        for (frame, Traced { outline, fit }) in self.solid_frames() {
            total.solid += fit.solid;
            total.left_out += fit.left_out;
            total.taken_in += fit.taken_in;
            let frame = &layout.frames[frame];
            let rings = outline.rings().iter();
            let in_sheet = rings.map(|ring| ring.iter().map(|&at| frame.sheet_corner(at)));
            placed.push((frame.area, Outline::from_rings(in_sheet)?));
        }

        let whole = Rect::from(picture.size());
        let room = if placed.len() > 1 { 2080 } else { 740 };
        let zoom = canvas::fitting(whole, Rect::new(0, 0, room, room)).zoom;
        let shown = View { origin: Vec2::ZERO, zoom }.rect(whole);
        let ground = Rect::new(0, 0, (shown.right + 32).max(260), shown.bottom + 32);
        let mut surface = Surface::new(Size::new(ground.right, ground.bottom + LEGEND_HEIGHT))?;
        let view = View::placing(Vec2::ZERO, ground.center() - shown.center(), zoom);

        let cutout = self.sheet.cutout(whole);
        canvas::paint(&mut surface, view, whole, |at| cutout.get(picture, at), None);
        for (area, outline) in &placed {
            let cutout = self.sheet.cutout(*area);
            ui::within(&mut surface, view.rect(*area), |surface| {
                canvas::paint(surface, view, whole, |at| cutout.get(picture, at), Some(outline))
            });
        }
        for (_, outline) in &placed {
            let edges = outline.edges().map(|ends| (ends, canvas::EDGE));
            canvas::draw_edges(&mut surface, view, edges);
            canvas::draw_points(&mut surface, view, outline);
        }
        for cell in layout.frames.iter().filter(|_| layout.recipe.cell.is_some()) {
            let label = Rect::at(view.rect(cell.area).top_left(), Font::Small.measure(&cell.name));
            if view.rect(cell.area).contains_rect(label) {
                surface.fill(label, Color::BLACK.with_opacity(190));
                surface.text(label.top_left(), &cell.name, Font::Small, Color::WHITE);
            }
        }
        let heading = match &placed[..] {
            [(_, outline)] => canvas::count_of(outline),
            _ => format!("{} frames", placed.len()),
        };
        let legend = Rect { top: ground.bottom, ..surface.rect() };
        canvas::draw_fit(&mut Column::panel(&mut surface, legend, &heading), total);
        Ok(Picture::from(&surface))
    }
}

/// Whether these bytes are a picture that [`Report::preview`] made. Its legend shows that.
pub fn is_preview(bytes: &[u8]) -> bool {
    let Ok(picture) = Picture::from_bytes(bytes) else { return false };
    let whole = Rect::from(picture.size());
    let legend = Rect { top: whole.bottom - LEGEND_HEIGHT, ..whole };
    let has = |color| legend.points().any(|at| picture.get(at) == Some((color, 255)));
    has(canvas::LEFT_OUT) && has(canvas::TAKEN_IN)
}
