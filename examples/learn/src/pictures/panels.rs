//! Enlarged drawings side by side, each under a caption.

use super::canvas::GLYPH;
use crate::checker::answers::{self, Point, blend};
use crate::checker::case::Setting;
use crate::checker::trial::Trial;
use crate::drawing::{CELL, Drawing, Kind, Place, nearest, pixels};

const PAPER: u32 = 0x181C24;
const WHITE: u32 = 0xFFFFFF;
const RED: u32 = 0xFF2020;
const NUMBERS: u32 = 0x8890A0;
const TRUE_SHAPE: u32 = 0x40F0FF;
const MARGIN: i32 = 12;
const LINE_HEIGHT: i32 = 22;
/// The room for the numbers of the columns and the rows.
const RULERS: Point = (26, 16);
/// A small drawing is enlarged to about this width or height.
const SIDE: i32 = 300;

/// A right answer's picture, 800 pixels wide, under a line that says what it is.
pub fn framed(picture: &Drawing, subject: &str) -> Drawing {
    let picture = picture.enlarged((800 / picture.size.0).max(1));
    side_by_side(&[(&format!("This is {subject}."), picture)], "")
}

pub fn blank() -> Drawing {
    framed(&Drawing::filled(Kind::Color, (80, 60), CELL), "where your picture will be")
}

pub fn failure(trial: &Trial) -> Drawing {
    let setting = &trial.case.setting;
    let nothing = Drawing::filled(Kind::Color, trial.right.size, CELL);
    let (caption, yours) = match &trial.outcome {
        Ok(yours) => ("Yours", yours),
        Err(_) => ("Yours: no result", &nothing),
    };
    let mut panels =
        vec![(caption, with_rulers(setting, yours)), ("Right", with_rulers(setting, &trial.right))];
    let mut key = String::new();
    if !trial.faults.is_empty() {
        panels.push(("Wrong pixels", with_rulers(setting, &difference(trial))));
        key += "The first wrong pixel is white, and the others are red. ";
    }
    let source = setting.source.as_ref().map(|(name, source)| (format!("The {name}"), source));
    if let Some((caption, source)) = &source {
        panels.push((caption, with_rulers(&Setting::default(), source)));
    }
    if !setting.shape.is_empty() {
        key += "Pale blue lines are the true shape. ";
    }
    if setting.padding.is_some() {
        key += "The striped columns are padding.";
    }
    side_by_side(&panels, &key)
}

/// A figure for the course.
pub fn pair(setting: &Setting, right: &Drawing, mistaken: &Drawing) -> Drawing {
    // The lines would hide a large picture's small faults.
    let plain = Setting::default();
    let setting = if zoom_for(right) >= 8 { setting } else { &plain };
    let panels = [("Right", marked(setting, right)), ("The mistake", marked(setting, mistaken))];
    side_by_side(&panels, "")
}

fn side_by_side(panels: &[(&str, Drawing)], key: &str) -> Drawing {
    let width_of = |text: &str| text.len() as i32 * GLYPH.0;
    let room = |(caption, panel): &(&str, Drawing)| panel.size.0.max(width_of(caption)) + MARGIN;
    let width = MARGIN + panels.iter().map(room).sum::<i32>().max(width_of(key) + MARGIN);
    let tallest = panels.iter().map(|(_, panel)| panel.size.1).max().unwrap_or(0);
    let bottom = MARGIN + LINE_HEIGHT + tallest + MARGIN;
    let height = bottom + if key.is_empty() { 0 } else { LINE_HEIGHT };
    let mut sheet = Drawing::filled(Kind::Color, (width, height), PAPER);
    let mut left = MARGIN;
    for panel in panels {
        sheet.write((left, MARGIN), panel.0, WHITE);
        sheet.paste(&panel.1, (left, MARGIN + LINE_HEIGHT));
        left += room(panel);
    }
    sheet.write((MARGIN, bottom), key, NUMBERS);
    sheet
}

fn zoom_for(drawing: &Drawing) -> i32 {
    (SIDE / drawing.size.0.max(drawing.size.1)).clamp(2, 100)
}

/// The drawing enlarged, with its grid, its padding and the true shape.
fn marked(setting: &Setting, drawing: &Drawing) -> Drawing {
    let zoom = zoom_for(drawing);
    let mut panel = drawing.enlarged(zoom);
    for (x, y) in pixels(panel.size) {
        let is_grid = zoom >= 8 && (x % zoom == 0 || y % zoom == 0);
        let is_padding = setting.padding.is_some_and(|first| x / zoom >= first);
        if is_grid || is_padding && (x + y) % 10 < 3 {
            panel.set((x, y), PAPER);
        }
    }
    let on_panel = |(x, y): Place| nearest((x * f64::from(zoom), y * f64::from(zoom)));
    for (lines, color) in [(&setting.guides, NUMBERS), (&setting.shape, TRUE_SHAPE)] {
        for &[from, to] in lines {
            answers::line(on_panel(from), on_panel(to), &mut panel.pen(color));
        }
    }
    panel
}

fn with_rulers(setting: &Setting, drawing: &Drawing) -> Drawing {
    let (zoom, panel) = (zoom_for(drawing), marked(setting, drawing));
    let size = (RULERS.0 + panel.size.0, RULERS.1 + panel.size.1);
    let mut whole = Drawing::filled(Kind::Color, size, PAPER);
    whole.paste(&panel, RULERS);
    let every = [1, 2, 5, 10, 20].into_iter().find(|step| step * zoom >= 20).unwrap_or(50);
    let middle = |pixel: i32| pixel * zoom + zoom / 2;
    for x in (0..drawing.size.0).step_by(every as usize) {
        let number = (x + setting.origin.0).to_string();
        let left = RULERS.0 + middle(x) - number.len() as i32 * GLYPH.0 / 2;
        whole.write((left, 0), &number, NUMBERS);
    }
    for y in (0..drawing.size.1).step_by(every as usize) {
        let number = format!("{:>3}", y + setting.origin.1);
        whole.write((0, RULERS.1 + middle(y) - GLYPH.1 / 2), &number, NUMBERS);
    }
    whole
}

/// The right drawing made faint, with the wrong pixels in red and the first of them in white.
fn difference(Trial { right, faults, .. }: &Trial) -> Drawing {
    let mut picture = Drawing::painted(right.size, |at| blend(right.color(at), PAPER, 190));
    for fault in faults {
        picture.set(fault.at, RED);
    }
    if let Some(first) = faults.first() {
        picture.set(first.at, WHITE);
    }
    picture
}
