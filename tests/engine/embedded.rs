//! The embedded-graphics crate on a surface, against that crate's own mock display.

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Ellipse, Line, PrimitiveStyle, Rectangle};
use retroblit::{Rect, Surface, Xrgb8888};

const CLIP: Rect = Rect::new(3, 5, 40, 30);

fn draw<Target: DrawTarget>(target: &mut Target, [fill, stroke]: [Target::Color; 2]) {
    let ellipse = Ellipse::new(Point::new(-9, 2), Size::new(55, 33));
    let line = Line::new(Point::new(-5, 50), Point::new(60, -3));
    assert!(ellipse.into_styled(PrimitiveStyle::with_fill(fill)).draw(target).is_ok());
    assert!(line.into_styled(PrimitiveStyle::with_stroke(stroke, 1)).draw(target).is_ok());
}

fn expected<C: RgbColor>(colors: [C; 2]) -> impl Iterator<Item = C> {
    let mut mock = MockDisplay::new();
    mock.set_allow_overdraw(true);
    mock.set_allow_out_of_bounds_drawing(true);
    draw(&mut mock, colors);
    Rect::new(0, 0, 64, 64).points().map(move |at| {
        mock.get_pixel(Point::new(at.x, at.y)).filter(|_| CLIP.contains(at)).unwrap_or(C::BLACK)
    })
}

#[test]
fn both_formats_take_its_pixels_within_the_clip() {
    let mut wide = Surface::<Xrgb8888>::new(retroblit::Size::new(64, 64)).unwrap();
    wide.set_clip(CLIP);
    let colors = [Rgb888::new(1, 130, 255), Rgb888::new(200, 7, 9)];
    draw(&mut wide, colors);
    assert!(wide.pixels().iter().copied().eq(expected(colors).map(IntoStorage::into_storage)));

    let mut narrow = Surface::<retroblit::Rgb565>::new(wide.size()).unwrap();
    narrow.set_clip(CLIP);
    for step in 0..64 {
        let colors = [Rgb565::new(step % 32, step, 31 - step % 32), Rgb565::CYAN];
        draw(&mut narrow, colors);
        assert!(
            narrow.pixels().iter().copied().eq(expected(colors).map(IntoStorage::into_storage))
        );
    }

    let vast = Rectangle::new(Point::new(i32::MIN, i32::MIN), Size::new(u32::MAX, u32::MAX));
    wide.fill_solid(&vast, Rgb888::WHITE).unwrap();
    assert_eq!(wide.pixels().iter().filter(|&&pixel| pixel == 0xFF_FFFF).count(), 37 * 25);
}
