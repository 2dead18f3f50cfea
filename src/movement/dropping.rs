//! Letting go of one-way platforms.
//!
//! A game may list its platforms in another order in each call, so a platform is remembered by its
//! box and not by its index.

use super::platform::Platform;
use crate::geometry::Rect;

/// The platforms that touch these are let go too, so a few are enough for any row of tiles.
const REMEMBERED: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Dropping {
    #[default]
    No,
    Asked,
    /// The boxes of the platforms that the body stood on, as they were in the last call.
    Through([Option<Rect>; REMEMBERED]),
}

impl Dropping {
    /// The platforms to ignore in this call. `stands_on` takes a platform's place in the list.
    pub fn let_go(
        &mut self,
        platforms: &[Platform],
        body: Rect,
        stands_on: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let is_left = |number: usize| match *self {
            Self::No => false,
            Self::Asked => stands_on(number),
            Self::Through(boxes) => boxes.contains(&Some(platforms[number].old_bounds())),
        };
        if *self == Self::No {
            return Vec::new();
        }
        let one_way = || (0..platforms.len()).filter(|&number| platforms[number].is_one_way);
        let mut group: Vec<usize> = one_way().filter(|&number| is_left(number)).collect();
        let bounds = |number: &usize| platforms[*number].body.bounds();
        *self = Self::Through(std::array::from_fn(|n| group.get(n).map(bounds)));

        // Pieces that touch and move together are one platform.
        let mut others: Vec<usize> = one_way().filter(|number| !group.contains(number)).collect();
        let mut next = 0;
        while let Some(piece) = group.get(next).map(|&number| platforms[number]) {
            let is_joined =
                |other: &Platform| other.moved == piece.moved && other.body.hits(piece.body);
            group.extend(others.extract_if(.., |&mut number| is_joined(&platforms[number])));
            next += 1;
        }
        if group.iter().all(|&number| platforms[number].old_bounds().bottom <= body.top) {
            *self = Self::No;
            group.clear();
        }
        group
    }
}
