//! Bit masks, and pixel-perfect collision on them.

use std::fmt;

use anyhow::Result;

use crate::geometry::{Point, Rect, Size};

/// Which pixels of a picture are solid, one bit each.
///
/// ```
/// # use retroblit::{Mask, Point, Size};
/// let diagonal = Mask::from_fn(Size::new(8, 8), |at| at.x == at.y)?;
/// assert!(diagonal.hits(Point::ZERO, &diagonal, Point::new(3, 3)));
/// assert!(!diagonal.hits(Point::ZERO, &diagonal, Point::new(1, 0)));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Mask {
    size: Size,
    /// The leftmost pixel is the lowest bit. Each row ends with a word of zeros, so that any 64
    /// pixels can be read from two words.
    words: Vec<u64>,
}

impl Mask {
    /// Asks `is_solid` about each pixel.
    ///
    /// # Errors
    /// Fails if the size is outside [`Size`]'s limits.
    pub fn from_fn(size: Size, is_solid: impl FnMut(Point) -> bool) -> Result<Self> {
        size.checked_area()?;
        Ok(Self::from_checked(size, is_solid))
    }

    /// `size` is within the limits.
    pub(crate) fn from_checked(size: Size, mut is_solid: impl FnMut(Point) -> bool) -> Self {
        let mut words = Vec::with_capacity(pitch(size) * size.height as usize);
        for y in 0..size.height {
            for left in (0..size.width).step_by(64) {
                let pixels = left..size.width.min(left + 64);
                words.push(
                    pixels.fold(0, |word, x| {
                        word | u64::from(is_solid(Point::new(x, y))) << (x - left)
                    }),
                );
            }
            words.push(0);
        }
        Self { size, words }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether a pixel is solid. None outside the mask is.
    #[inline]
    pub fn is_solid(&self, at: Point) -> bool {
        Rect::from(self.size).contains(at)
            && self.row(at.y)[at.x as usize / 64] >> (at.x % 64) & 1 == 1
    }

    /// The number of solid pixels.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Pixel-perfect collision: whether this mask at `at` and `other` at `other_at` share a solid
    /// pixel. It compares 64 pixels at a time, where the two rectangles overlap.
    pub fn hits(&self, at: Point, other: &Self, other_at: Point) -> bool {
        if other_at.x < at.x {
            return other.hits(other_at, self, at);
        }
        // `other` is not to the left, so its words are read whole and ours shifted to match.
        let offset = other_at - at;
        let shared = Rect::from(self.size).intersection(Rect::at(offset, other.size));
        let skipped = shared.left as usize / 64;
        let shift = shared.left % 64;
        (shared.top..shared.bottom).any(|y| {
            let ours = self.row(y)[skipped..].windows(2);
            let shifted = ours
                .map(|pair| ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> shift) as u64);
            shifted.zip(other.row(y - offset.y)).any(|(ours, theirs)| ours & theirs != 0)
        })
    }

    #[inline]
    pub(super) fn row(&self, y: i32) -> &[u64] {
        &self.words[y as usize * pitch(self.size)..][..pitch(self.size)]
    }
}

fn pitch(size: Size) -> usize {
    (size.width as usize).div_ceil(64) + 1
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mask({}, {} solid)", self.size, self.count())
    }
}
