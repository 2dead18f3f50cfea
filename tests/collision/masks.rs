//! Pixel-perfect collision and bounding circles, against brute force.

use crate::common::*;
use proptest::prelude::*;
use retroblit::{BoundingCircle, Mask, Point, Rect, Size, Vec2};

/// A mask up to three words wide, and its solid pixels.
fn sparse_mask() -> impl Strategy<Value = (Mask, Vec<Point>)> {
    (1..150, 1..5).prop_flat_map(|(width, height)| {
        prop::collection::vec((0..width, 0..height).prop_map(Point::from), 1..12).prop_map(
            move |solid| {
                (Mask::from_fn(Size::new(width, height), |at| solid.contains(&at)).unwrap(), solid)
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn masks_hit_where_they_share_a_pixel((a, solid_a) in sparse_mask(), (b, solid_b) in sparse_mask()) {
        for at in Rect::new(-152, -5, 152, 6).points() {
            prop_assert_eq!(a.hits(at, &b, Point::ZERO), solid_a.iter().any(|&pixel| solid_b.contains(&(pixel + at))));
        }
        prop_assert!(!a.hits(point(i32::MIN, i32::MAX), &b, point(i32::MAX, i32::MIN)));
    }

    #[test]
    fn a_bounding_circle_holds_every_pixel_and_cannot_shrink((mask, solid) in sparse_mask()) {
        let BoundingCircle { center, radius } = BoundingCircle::around(&mask).unwrap();
        let corners = || solid.iter().flat_map(|&pixel| Rect::at(pixel, Size::new(2, 2)).points());
        let reach = |center: Vec2| corners().map(|corner| (center - corner.into()).length()).fold(0.0, f64::max);
        prop_assert!((reach(center) - radius).abs() < 1e-6);
        for step in Rect::new(-9, -9, 10, 10).points() {
            prop_assert!(reach(center + Vec2::from(step) * 0.01) > radius - 1e-6);
        }
    }
}
