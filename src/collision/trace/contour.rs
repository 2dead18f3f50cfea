//! The exact boundary of a mask's solid pixels.

use std::collections::HashMap;

use anyhow::{Result, ensure};

use crate::collision::Mask;
use crate::geometry::Point;

/// Bounds the memory that a vast picture of noise can ask for.
const MAX_CORNERS: usize = 4_000_000;

const EAST: Point = Point::new(1, 0);

/// Simple rings of pixel corners, each with the solid side on its right.
pub(super) fn rings(mask: &Mask) -> Result<Vec<Vec<Point>>> {
    // Every ring runs along the top of some solid pixel. A bit is cleared once that is walked.
    let mut unwalked: Vec<Vec<u64>> = (0..mask.size().height).map(|y| tops(mask, y)).collect();
    let mut rings = Vec::new();
    let mut corners = 0;
    for y in 0..unwalked.len() {
        for word in 0..unwalked[y].len() {
            while unwalked[y][word] != 0 {
                let x = 64 * word as i32 + unwalked[y][word].trailing_zeros() as i32;
                walk(mask, Point::new(x, y as i32), &mut unwalked, &mut rings, &mut corners)?;
            }
        }
    }
    Ok(rings)
}

/// The solid pixels of a row that have none above them.
fn tops(mask: &Mask, y: i32) -> Vec<u64> {
    let above = |word: usize| if y == 0 { 0 } else { mask.row(y - 1)[word] };
    mask.row(y).iter().enumerate().map(|(word, solid)| solid & !above(word)).collect()
}

/// Walks the cracks between pixels until it is back at `start`, heading east.
fn walk(
    mask: &Mask,
    start: Point,
    unwalked: &mut [Vec<u64>],
    rings: &mut Vec<Vec<Point>>,
    corners: &mut usize,
) -> Result<()> {
    let mut at = start;
    let mut heading = EAST;
    let mut ring = Vec::new();
    let mut pinches = HashMap::new();
    loop {
        if heading == EAST {
            unwalked[at.y as usize][at.x as usize / 64] &= !(1 << (at.x % 64));
        }
        at += heading;
        let right = Point::new(-heading.y, heading.x);
        let is_solid = |side: Point| {
            mask.is_solid(at + Point::new((heading.x + side.x).min(0), (heading.y + side.y).min(0)))
        };
        let right_ahead = is_solid(right);
        let left_ahead = is_solid(-right);
        if !right_ahead || left_ahead {
            // Where two pixels meet only at a corner, turning right keeps them apart. If the walk
            // has been at that corner before, what lies between is a ring of its own.
            if let Some(&earlier) = pinches.get(&at) {
                rings.push(ring.split_off(earlier));
            } else if !right_ahead && left_ahead {
                pinches.insert(at, ring.len());
            }
            ring.push(at);
            heading = if right_ahead { -right } else { right };
            *corners += 1;
            ensure!(
                *corners <= MAX_CORNERS,
                "the shape has over 4 million corners; clean up the noise or check the key"
            );
        }
        if (at, heading) == (start, EAST) {
            ring.rotate_right(1);
            rings.push(ring);
            return Ok(());
        }
    }
}
