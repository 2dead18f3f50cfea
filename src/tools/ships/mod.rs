//! A ship: a sprite, its outline and where they are.

pub mod built_in;
pub mod tracing;

use super::SCREEN;
use crate::{Body, Outline, Point, Rect, Sprite};

pub struct Ship {
    /// It has the colours and the solid pixels that the demo shows at its depth.
    pub sprite: Sprite,
    pub outline: Outline,
    /// Whether the outline was traced here, and so may be traced again.
    pub is_traced: bool,
    pub position: Point,
    /// The solid pixel nearest the middle. Keeping it on screen keeps the ship visible.
    anchor: Point,
}

impl Ship {
    pub fn new(sprite: Sprite, outline: Outline, is_traced: bool, position: Point) -> Self {
        let area = Rect::from(sprite.size());
        let distance =
            |&pixel: &Point| (pixel.x - area.center().x).abs() + (pixel.y - area.center().y).abs();
        let anchor = area
            .points()
            .filter(|&pixel| sprite.is_solid(pixel))
            .min_by_key(distance)
            .unwrap_or_default();
        Self { sprite, outline, is_traced, position, anchor }
    }

    pub fn body(&self) -> Body<'_> {
        self.outline.at(self.position)
    }

    /// Where the sprite is on screen.
    pub fn rect(&self) -> Rect {
        Rect::at(self.position, self.sprite.size())
    }

    /// The sprite's rectangle, and any part of the outline that reaches past it. This is measured
    /// from the sprite's top left.
    pub fn own_bounds(&self) -> Rect {
        self.outline.bounds().spanning(self.sprite.size().into())
    }

    /// Moves as far as keeps the anchor on screen. A ship that started further out may stay
    /// there, unless none of it shows: then its first move brings it back.
    pub fn move_by(&mut self, step: Point) {
        if step == Point::ZERO {
            return;
        }
        let is_lost = self.rect().intersection(SCREEN.into()).is_empty();
        let limit = |old: i32, new: i32, anchor: i32, side: i32| {
            let (low, high) = (-anchor, side - 1 - anchor);
            if is_lost { new.clamp(low, high) } else { new.clamp(low.min(old), high.max(old)) }
        };
        let (old, new) = (self.position, self.position + step);
        self.position = Point::new(
            limit(old.x, new.x, self.anchor.x, SCREEN.width),
            limit(old.y, new.y, self.anchor.y, SCREEN.height),
        );
    }
}
