//! How well an outline fits a mask. A pixel counts as inside if its centre is.

use crate::collision::{Body, Mask, Outline};
use crate::geometry::Point;

/// How well an outline fits the solid pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fit {
    /// The solid pixels.
    pub solid: u64,
    /// The solid pixels outside the outline.
    pub left_out: u64,
    /// The empty pixels inside the outline, including any beyond the mask.
    pub taken_in: u64,
}

impl Fit {
    /// The pixels in both, as a share of those in either: 1 is a perfect fit.
    pub fn intersection_over_union(self) -> f64 {
        match self.solid + self.taken_in {
            0 => 1.0,
            either => (self.solid - self.left_out) as f64 / either as f64,
        }
    }
}

impl Mask {
    /// Counts the pixels on which this mask and an outline differ.
    pub fn fit(&self, outline: &Outline) -> Fit {
        self.fit_of(outline.at(Point::ZERO))
    }

    /// Like `fit`, for an outline at some place on the mask.
    pub(crate) fn fit_of(&self, Body { outline, position }: Body) -> Fit {
        let mut inside = 0;
        let mut shared = 0;
        for row in outline.bounds().top..outline.bounds().bottom {
            let y = row + position.y;
            for span in outline.spans(row) {
                inside += span.len() as u64;
                if (0..self.size().height).contains(&y) {
                    let count_left_of = |x| self.count_left_of(x + position.x, y);
                    shared += count_left_of(span.end) - count_left_of(span.start);
                }
            }
        }
        let solid = self.count() as u64;
        Fit { solid, left_out: solid - shared, taken_in: inside - shared }
    }

    fn count_left_of(&self, x: i32, y: i32) -> u64 {
        let x = x.clamp(0, self.size().width) as usize;
        let row = self.row(y);
        let words = row[..x / 64].iter().copied().chain([row[x / 64] & !(u64::MAX << (x % 64))]);
        words.map(|word| u64::from(word.count_ones())).sum()
    }
}
