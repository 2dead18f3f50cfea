//! Which pixel a stretch or a transform picks, and copies of sprites and pictures.

use crate::common::point;
use retroblit::{
    AlphaSprite, Blend, Color, ColorKey, Format, Picture, Point, Rect, Rgb565, Size, Sprite, Style,
    Surface, Transform, Vec2, Xrgb8888,
};

/// Each pixel's red and green are its x and y.
fn numbered(size: Size) -> Picture {
    let pixel = |at: Point| [at.x as u8, at.y as u8, 255, 255];
    Picture::from_rgba(size, Rect::from(size).points().flat_map(pixel).collect()).unwrap()
}

fn numbered_sprite(size: Size) -> Sprite<Xrgb8888> {
    Sprite::new(&numbered(size), ColorKey::None)
}

fn number(color: Color) -> Point {
    point(color.r.into(), color.g.into())
}

#[test]
fn a_rotated_pixel_shows_the_one_under_its_center() {
    let size = Size::new(31, 20);
    for degrees in (0..360).step_by(7) {
        let turn = Transform::new(size).scale(1.3, 1.3).rotate(degrees.into());
        let sprite = numbered_sprite(size).transformed(turn).unwrap();
        let picture = numbered(size).transformed(turn).unwrap();
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let middle = Vec2::new(turn.size().width.into(), turn.size().height.into()) / 2.0;
        for at in Rect::from(turn.size()).points() {
            let solid = picture.get(at).filter(|&(_, alpha)| alpha > 0);
            assert_eq!(sprite.get(at), solid.map(|(color, _)| color));

            let Vec2 { x, y } = (Vec2::from(at) + Vec2::new(0.5, 0.5) - middle) / 1.3;
            let source = Vec2::new(x * cos + y * sin + 15.5, y * cos - x * sin + 10.0);
            let doubt = Vec2::new(1e-5, 1e-5);
            if (source - doubt).floor() == (source + doubt).floor() {
                let expected = Some(source.floor()).filter(|&at| Rect::from(size).contains(at));
                assert_eq!(sprite.get(at).map(number), expected, "{degrees} degrees, {at}");
            }
        }
    }
}

#[test]
fn mirrors_quarter_turns_and_whole_scales_are_exact() {
    let size = Size::new(201, 4);
    for zoom in [1, 2, 3, 7, 81] {
        let zoomed = Transform::new(size).scale(zoom.into(), 1.0);
        let check = |transform: Transform, source: fn(Point, Size) -> Point| {
            let copy = numbered_sprite(size).transformed(transform).unwrap();
            assert_eq!(copy.size().width * copy.size().height, 201 * 4 * zoom);
            for at in Rect::from(copy.size()).points() {
                let Point { x, y } = source(at, copy.size());
                assert_eq!(copy.get(at).map(number), Some(point(x / zoom, y)));
            }
        };
        check(zoomed, |at, _| at);
        check(zoomed.mirror_x(), |at, size| point(size.width - 1 - at.x, at.y));
        check(zoomed.rotate(90.0), |at, size| point(at.y, size.width - 1 - at.x));
        check(zoomed.rotate(270.0), |at, size| point(size.height - 1 - at.y, at.x));
    }
}

/// At 1.5 times, every third centre is exactly between two pixels.
#[test]
fn a_scale_and_a_stretch_break_ties_alike() {
    let sprite = numbered_sprite(Size::new(250, 2));
    for width in [125, 375, 875] {
        let mut stretched = Surface::new(Size::new(width, 2)).unwrap();
        let mut scaled = stretched.clone();
        stretched.draw_stretched(&sprite, stretched.rect());
        let scale = Transform::new(sprite.size()).scale(f64::from(width) / 250.0, 1.0);
        scaled.draw_styled(&sprite, Point::ZERO, Style::new().transform(scale));
        for at in stretched.rect().points() {
            let expected = Some(point((2 * at.x + 1) * 125 / width, at.y));
            assert_eq!([&stretched, &scaled].map(|s| s.get(at).map(number)), [expected; 2]);
        }
    }
}

#[test]
fn stretching_and_turning_allocate_nothing() {
    let sprite = numbered_sprite(Size::new(40, 30));
    let mut surface = Surface::new(Size::new(800, 600)).unwrap();
    let turn = Transform::new(sprite.size()).scale(20.0, 20.0).rotate(30.0);
    let soft = AlphaSprite::new(&numbered(sprite.size()));
    let light = Style::new().transform(turn).opacity(9).blend(Blend::Add);
    let allocations = allocation_counter::measure(|| {
        surface.draw_stretched(&sprite, surface.rect());
        surface.draw_styled(&sprite, point(-50, -50), Style::new().transform(turn));
        surface.draw_styled(&soft, point(-50, -50), light);
        surface.with_plain_loops(|surface| surface.draw_styled(&soft, point(-50, -50), light));
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn a_picture_needs_four_bytes_for_each_pixel() {
    let error = Picture::from_rgba(Size::new(2, 3), vec![0; 18]).unwrap_err().to_string();
    assert!(error.contains("2x3 takes 24 bytes, not 18"), "{error}");
    for size in [Size::new(-1, -1), Size::new(i32::MAX, i32::MAX), Size::new(16_385, 0)] {
        assert!(Picture::from_rgba(size, vec![0; 4]).is_err());
    }
    let empty = Picture::from_rgba(Size::new(0, 5), Vec::new()).unwrap();
    assert_eq!(empty.pixels().count(), 0);
}

#[test]
fn a_pictures_frame_is_cut_to_the_sheet() {
    let sheet = numbered(Size::new(4, 3));
    let frame = sheet.frame(Rect::new(2, 1, i32::MAX, 9));
    let numbers: Vec<Point> = frame.pixels().map(|(color, _)| number(color)).collect();
    assert_eq!(numbers, [point(2, 1), point(3, 1), point(2, 2), point(3, 2)]);
    assert!(!frame.has_alpha());
    assert_eq!(sheet.frame(Rect::new(9, 9, 12, 12)).size(), Size::new(0, 0));
}

#[test]
fn an_opaque_black_tile_of_a_sheet_with_alpha_stays_solid() {
    let sheet = Picture::from_rgba(Size::new(2, 1), vec![0, 0, 0, 255, 0, 0, 0, 0]).unwrap();
    let tile: Sprite = Sprite::new(&sheet.frame(Rect::new(0, 0, 1, 1)), ColorKey::default());
    assert!(tile.is_solid(Point::ZERO));
}

#[test]
fn a_recolored_sprite_keeps_its_shape_even_in_the_keys_color() {
    fn check<F: Format>() {
        let file = crate::common::repo("assets/circlecol1.bmp");
        let ship = Sprite::<F>::load(file, ColorKey::default()).unwrap();
        let shadow = ship.recolored(|_| Color::BLACK);
        let swapped = ship.recolored(|color| Color::new(color.b, color.g, color.r));
        for at in Rect::from(ship.size()).points() {
            assert_eq!(shadow.get(at), ship.get(at).map(|_| Color::BLACK));
            assert_eq!(swapped.get(at).map(|color| color.r), ship.get(at).map(|color| color.b));
        }
    }
    check::<Rgb565>();
    check::<Xrgb8888>();
}
