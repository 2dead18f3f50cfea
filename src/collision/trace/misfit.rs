//! Measuring the area on which an outline and a mask differ.
//!
//! By Green's theorem, that area is a constant plus one term for each edge. An edge's term is the
//! empty area to its left less the solid area to its left, and it changes sign if the edge runs
//! upwards. So the worth of removing or moving a point follows from its two edges alone.

use std::cell::Cell;

use crate::collision::Mask;
use crate::geometry::Point;

/// Positions and areas are whole numbers of this fraction of a pixel, so that sums compare exactly.
pub const UNIT: i64 = 1 << 12;
/// The number of terms that are remembered. The search asks for the same edges again and again.
const REMEMBERED: usize = 1 << 13;

pub struct Misfit {
    /// Each row of the mask, eight pixels at a time.
    groups: Vec<Group>,
    groups_in_row: usize,
    /// Each edge has one place here, which it takes from any edge that was there before.
    remembered: Vec<Cell<([Point; 2], i64)>>,
    /// The number of samples in all the edges that were asked for, remembered or not.
    pub work: Cell<u64>,
}

#[derive(Clone, Copy)]
struct Group {
    /// The number of solid pixels to the left of the group.
    solid_before: u16,
    bits: u8,
}

impl Misfit {
    pub fn new(mask: &Mask) -> Self {
        let mut groups = Vec::new();
        for y in 0..mask.size().height {
            let mut solid_before = 0;
            for bits in mask.row(y).iter().flat_map(|word| word.to_le_bytes()) {
                groups.push(Group { solid_before, bits });
                solid_before += bits.count_ones() as u16;
            }
        }
        Self {
            groups_in_row: 8 * mask.row(0).len(),
            groups,
            remembered: vec![Cell::default(); REMEMBERED],
            work: Cell::new(0),
        }
    }

    /// An edge's term of the area that differs. The edge must be within the mask.
    pub fn of_edge(&self, from: Point, to: Point) -> i64 {
        if from.y == to.y {
            return 0;
        }
        let (top, bottom, sign) = if from.y < to.y { (from, to, 1) } else { (to, from, -1) };
        let step = bottom - top;
        // A shallow edge passes several pixels in each row, so it needs more samples.
        let per_row = (step.x.abs() / step.y + 1).min(4);
        self.work.set(self.work.get() + (step.y * per_row) as u64);

        let place = [top.x, top.y, bottom.x, bottom.y].into_iter().fold(0, |hash: u32, number| {
            (hash ^ number as u32).wrapping_mul(0x9E37_79B1).rotate_left(13)
        });
        let entry = &self.remembered[place as usize % REMEMBERED];
        if entry.get().0 != [top, bottom] {
            entry.set(([top, bottom], self.measure(top, bottom, per_row)));
        }
        sign * entry.get().1
    }

    /// The empty area less the solid area, to the left of an edge that runs downwards.
    fn measure(&self, top: Point, bottom: Point, per_row: i32) -> i64 {
        let height = i64::from(bottom.y - top.y);
        // x has 32 bits of fraction, so that adding the step again and again loses almost nothing.
        let advance = (i64::from(bottom.x - top.x) << 32) / (height * i64::from(per_row));
        let mut solid = 0;
        for sample in 0..i64::from(per_row) {
            let mut x = (i64::from(top.x) << 32) + advance / 2 + advance * sample;
            let mut row = top.y as usize * self.groups_in_row;
            for _ in 0..height {
                let pixel = (x >> 32) as usize;
                let Group { solid_before, bits } = self.groups[row + pixel / 8];
                let whole = solid_before + (bits & !(u8::MAX << (pixel % 8))).count_ones() as u16;
                let part = i64::from(bits >> (pixel % 8) & 1) * i64::from(x as u32);
                solid += (i64::from(whole) << 32) + part;
                x += advance * i64::from(per_row);
                row += self.groups_in_row;
            }
        }
        let all = i64::from(top.x + bottom.x) * height * UNIT / 2;
        all - solid / i64::from(per_row) / ((1 << 31) / UNIT)
    }
}
