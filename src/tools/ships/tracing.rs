//! Outlines for sprites that came without one.

use anyhow::{Result, ensure};

use crate::tools::transparency::NOTHING_SOLID;
use crate::{Detail, Mask, Outline, Sprite};

/// The budgets that the keys step through.
const BUDGETS: [usize; 16] = [3, 4, 5, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 256, 512, 1000];

pub fn trace(sprite: &Sprite, max_points: Option<usize>) -> Result<Outline> {
    let mask = Mask::from(sprite);
    ensure!(mask.count() > 0, NOTHING_SOLID);
    match max_points {
        Some(count) => Outline::trace(&mask, Detail::MaxPoints(count)),
        // A speckled sprite can need more points at the usual tolerance than an outline may have.
        None => Outline::trace(&mask, Detail::default())
            .or_else(|_| Outline::trace(&mask, Detail::MaxPoints(1000))),
    }
}

/// The budget that is a step from an outline of `count` points, if there is one.
pub fn next_budget(count: usize, wants_more: bool) -> Option<usize> {
    let mut budgets = BUDGETS.into_iter();
    if wants_more {
        budgets.find(|&budget| budget > count)
    } else {
        budgets.rfind(|&budget| budget < count)
    }
}
