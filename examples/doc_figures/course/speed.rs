//! Vectors and strips.

use retroblit::{Color, Point, Rect, Result, Size};

use super::figure::{self, Canvas, INK, SECOND_INK, SKY, enlarged, filled, painted, sheet};

/// The 16-bit pixels in 32 bytes, and in a keyed strip of 64.
const VECTOR: usize = 16;
const STRIP: usize = 32;

pub fn vectors() -> Result<Canvas> {
    let ship = figure::ship()?;
    let size = Size::new(VECTOR as i32, 1);
    let piece = Rect::at(Point::new(44, 10), size);
    let mut new = Canvas::new(size)?;
    new.blit(&ship, piece, Point::ZERO);
    let is_key = |at| new.get(at) == Some(Color::BLACK);
    let mask = painted(size, |at| if is_key(at) { Color::WHITE } else { figure::CELL })?;
    let old = painted(size, |_| SKY)?;
    let mut result = old.clone();
    result.blit_keyed(&ship, piece, Point::ZERO, Color::BLACK);
    sheet(&[
        &[("new: 16 pixels across the ship's nose", &enlarged(&new, 26)?)],
        &[("new.simd_eq(key): white where it is true", &enlarged(&mask, 26)?)],
        &[("old", &enlarged(&old, 26)?)],
        &[("select(old, new)", &enlarged(&result, 26)?)],
    ])
}

/// The engine keeps its strips to itself, so this cuts them again by the same rule.
pub fn strips() -> Result<Canvas> {
    let zoom = 4;
    let ship = figure::ship()?;
    let dimmed =
        painted(ship.size(), |at| ship.get(at).unwrap_or_default().mix(Color::BLACK, 140))?;
    let mut panel = enlarged(&dimmed, zoom)?;
    let mut mark = |x: usize, y: i32, width: usize, color: Color| {
        let corner = Point::new(x as i32 * zoom, y * zoom);
        let strip = Rect::at(corner, Size::new(width as i32 * zoom, zoom));
        panel.fill(strip, color);
        panel.fill(Rect { right: strip.left + zoom, ..strip }.grown(2), Color::WHITE);
    };
    for (row, y) in ship.rows().zip(0..).skip(2).step_by(6) {
        let mut covered = 0;
        while let Some(start) = (covered..row.len()).find(|&x| row[x] != 0) {
            let run = row[start..].iter().take_while(|&&pixel| pixel != 0).count();
            mark(start, y, run.max(STRIP), if run < STRIP { SECOND_INK } else { INK });
            covered = start + run.max(STRIP);
        }
    }
    sheet(&[&[("Every sixth row's strips. Each starts at a white mark.", &panel)]])
}

pub fn lost_tail() -> Result<Canvas> {
    let ship = figure::ship()?;
    let mut screen = filled(104, 100, SKY)?;
    for (target, source) in screen.rows_mut().zip(ship.rows()) {
        for (old, new) in target.chunks_exact_mut(VECTOR).zip(source.chunks_exact(VECTOR)) {
            for lane in 0..VECTOR {
                old[lane] = if new[lane] == 0 { old[lane] } else { new[lane] };
            }
        }
    }
    sheet(&[&[("Six vectors cover 96 of 104 columns", &enlarged(&screen, 2)?)]])
}
