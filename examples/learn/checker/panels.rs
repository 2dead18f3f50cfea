//! Enlarged drawings side by side, each under a caption.

use retroblit::{Color, Font, Point, Rect, Result, Size, Surface};

use super::case::Fault;
use super::drawing::{Drawing, Kind};

const PAPER: Color = Color::hex(0x181C24);
const MARGIN: i32 = 12;
const TOP: i32 = 34;
/// A small drawing is enlarged to about this width or height.
const SIDE: i32 = 300;

pub fn side_by_side(panels: &[(&str, &Drawing)]) -> Result<Surface> {
    let (width, height) = panels[0].1.size;
    let zoom = (SIDE / width.max(height)).clamp(2, 100);
    let pitch = (width * zoom).max(120) + MARGIN;
    let size = Size::new(MARGIN + pitch * panels.len() as i32, TOP + height * zoom + MARGIN);
    let mut sheet = Surface::new(size)?;
    sheet.clear(PAPER);
    for (&(caption, drawing), left) in panels.iter().zip((MARGIN..).step_by(pitch as usize)) {
        sheet.text(Point::new(left, MARGIN), caption, Font::System, Color::WHITE);
        let corner = Point::new(left, TOP);
        sheet.fill(Rect::at(corner, Size::new(width, height) * zoom), |at: Point, _| {
            let Point { x, y } = at - corner;
            let is_grid = zoom >= 8 && (x % zoom == 0 || y % zoom == 0);
            if is_grid { PAPER } else { drawing.color((x / zoom, y / zoom)) }
        });
    }
    Ok(sheet)
}

/// The right drawing made faint, with the wrong pixels in red and the first of them in white.
pub fn difference(right: &Drawing, faults: &[Fault]) -> Drawing {
    let wrong: Vec<_> = faults.iter().filter_map(|fault| fault.at).collect();
    let all: std::collections::HashSet<_> = wrong.iter().collect();
    Drawing::from_fn(Kind::Color, right.size, |at| {
        let Color { r, g, b } = match all.contains(&at) {
            true if wrong[0] == at => Color::WHITE,
            true => Color::RED,
            false => right.color(at).mix(PAPER, 190),
        };
        u32::from_be_bytes([0, r, g, b])
    })
}
