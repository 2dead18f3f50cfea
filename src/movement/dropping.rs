//! Letting go of the one-way platforms that are under the feet.

use std::cmp::Reverse;

use super::one_way;
use super::platform::Platform;
use super::surroundings::Surroundings;
use crate::geometry::Rect;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Dropping {
    #[default]
    No,
    Asked,
    /// The boxes of the pieces that were under the left and the right of the feet. A game may list
    /// its platforms in another order in each call, so an index would not do.
    Through([Rect; 2]),
}

impl Dropping {
    /// Has the body ignore the pieces that it stood on, and the rest of their planks.
    pub fn let_go(&mut self, surroundings: &mut Surroundings) {
        let platforms = &surroundings.platforms;
        let one_way = (0..platforms.len()).filter(|&number| platforms[number].is_one_way);
        let stood_on: Vec<usize> = match *self {
            Self::No => return,
            Self::Asked => one_way.clone().filter(|&it| surroundings.stands_on(it)).collect(),
            Self::Through(boxes) => {
                one_way.clone().filter(|&it| boxes.contains(&platforms[it].old_bounds())).collect()
            }
        };
        let is_one_plank = |a: usize, b: usize| {
            platforms[a].moved == platforms[b].moved
                && one_way::are_in_line(surroundings.wall(a).1, surroundings.wall(b).1)
        };
        let is_let_go = |&number: &usize| {
            surroundings.is_above_or_below(number)
                && stood_on.iter().any(|&piece| piece == number || is_one_plank(piece, number))
        };
        let let_go: Vec<usize> = one_way.filter(is_let_go).collect();

        let head = surroundings.body.bounds().top;
        if let_go.iter().all(|&number| platforms[number].old_bounds().bottom <= head) {
            *self = Self::No;
            return;
        }
        *self = Self::through(stood_on.iter().map(|&number| platforms[number]));
        surroundings.ignore(let_go);
    }

    fn through<'a>(pieces: impl Iterator<Item = Platform<'a>> + Clone) -> Self {
        let boxes = pieces.map(|piece| piece.body.bounds());
        let leftmost = boxes.clone().min_by_key(|it| (it.left, it.right, it.top, it.bottom));
        let rightmost = boxes.min_by_key(|it| (Reverse((it.right, it.left)), it.top, it.bottom));
        leftmost.zip(rightmost).map_or(Self::No, |ends| Self::Through(ends.into()))
    }
}
