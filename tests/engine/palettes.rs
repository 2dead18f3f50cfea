//! 8 bits with a palette: reading indices from files, drawing them, and looking them up.

use fastrand::Rng;
use retroblit::*;

use crate::common::point;

/// Entries 1 and 3 are the same colour, so only the file's own indices can tell them apart.
const COLORS: [Color; 4] = [Color::hex(0xFF00FF), Color::RED, Color::BLUE, Color::RED];
const INDICES: [[u8; 3]; 2] = [[0, 3, 1], [2, 1, 3]];

fn packed(row: [u8; 3], bits: usize) -> [u8; 4] {
    let shifted = (1..).zip(row).map(|(place, index)| u32::from(index) << (32 - bits * place));
    shifted.sum::<u32>().to_be_bytes()
}

fn bmp(bits: usize, compression: u32, data: &[u8]) -> Vec<u8> {
    let header = [70 + data.len() as u32, 0, 70, 40, 3, 2, 1 | (bits as u32) << 16, compression];
    let palette = COLORS.map(Xrgb8888::pack);
    let words = [&header[..], &[0, 0, 0, 4, 0], &palette].concat();
    [b"BM".to_vec(), words.into_iter().flat_map(u32::to_le_bytes).collect(), data.into()].concat()
}

fn png(bits: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 3, 2);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::from_u8(bits as u8).unwrap());
    encoder.set_palette(COLORS.map(|Color { r, g, b }| [r, g, b]).concat());
    encoder.set_trns(vec![0]);
    let rows = INDICES.map(|row| packed(row, bits)[..(3 * bits).div_ceil(8)].to_vec());
    encoder.write_header().unwrap().write_image_data(&rows.concat()).unwrap();
    bytes
}

fn indices_of(sprite: &Sprite<Indexed8>) -> Vec<Option<u8>> {
    Rect::from(sprite.size()).points().map(|at| sprite.get(at)).collect()
}

#[test]
fn a_file_keeps_its_palette_and_its_own_indices() {
    let plain = |bits| bmp(bits, 0, &[packed(INDICES[1], bits), packed(INDICES[0], bits)].concat());
    // The second row of this one starts by skipping a pixel.
    let run_length = bmp(8, 1, &[1, 2, 1, 1, 1, 3, 0, 0, 0, 2, 1, 0, 1, 3, 1, 1, 0, 1]);
    for bytes in [plain(4), plain(8), run_length, png(2), png(4), png(8)] {
        let picture = Picture::from_bytes(&bytes).unwrap();
        let palette = picture.palette().unwrap();
        assert_eq!(palette[..4], COLORS);
        assert_eq!(palette[4..], [Color::BLACK; 252]);
        let whole = palette.sprite(&picture, ColorKey::default());
        assert_eq!(indices_of(&whole), [None, Some(3), Some(1), Some(2), Some(1), Some(3)]);

        let mirror = Transform::new(picture.size()).mirror_x();
        let part = picture.frame(Rect::new(1, 1, 3, 2)).transformed(mirror).unwrap();
        assert_eq!(indices_of(&palette.sprite(&part, ColorKey::default())), [Some(3), Some(1)]);

        // Here entry 3 is still red. The other pixels must take the nearest colour.
        let other = [Color::hex(0x0010E0), Color::WHITE, Color::hex(0xF01010), Color::RED];
        let moved = Palette::new(&other).unwrap().sprite(&picture, ColorKey::default());
        assert_eq!(indices_of(&moved), [None, Some(3), Some(3), Some(0), Some(3), Some(3)]);
    }
    assert_eq!(Picture::from_rgba(Size::new(1, 1), vec![9; 4]).unwrap().palette(), None);
}

#[test]
fn a_palette_holds_256_colours() {
    assert_eq!(Palette::new(&[Color::RED; 256]).unwrap()[255], Color::RED);
    assert!(Palette::new(&[Color::RED; 257]).unwrap_err().to_string().contains("has 257"));
}

/// Each call must choose the pixels that it chooses at 32 bits, where index n is the grey n. Half of
/// the sprites use every index, which leaves none free to be the key.
#[test]
fn sprites_at_8_bits_draw_as_they_do_at_32() {
    let greys: Vec<Color> = (0..=255).map(|n| Color::new(n, n, n)).collect();
    let palette = Palette::new(&greys).unwrap();
    for seed in 0..300 {
        let random = &mut Rng::with_seed(seed);
        let size = Size::new(random.i32(1..150), random.i32(1..40));
        let mask = if seed % 2 == 0 { 255 } else { 127 };
        let pixel = |at: Point| {
            let grey = random.u8(..) & mask;
            [grey, grey, grey, if at == Point::ZERO || random.u8(..) < 9 { 0 } else { 255 }]
        };
        let art =
            Picture::from_rgba(size, Rect::from(size).points().flat_map(pixel).collect()).unwrap();
        let narrow = palette.sprite(&art, ColorKey::None);
        let wide: Sprite = Sprite::new(&art, ColorKey::None);
        let at = point(random.i32(-20..60), random.i32(-20..40));
        let area = Rect::at(at, Size::new(random.i32(0..300), random.i32(0..70)));
        let turn = Transform::new(size).scale(random.choice([1.0, -1.0, 2.5, 0.4]).unwrap(), 1.0);
        let turn = turn.rotate(random.choice([0.0, 0.0, 90.0, 33.0]).unwrap());
        let clip = Rect::new(random.i32(-9..9), random.i32(-9..9), 290, 55);

        let check = |at_8: &dyn Fn(&mut Surface<Indexed8>), at_32: &dyn Fn(&mut Surface)| {
            let mut expected = Surface::new(Size::new(300, 60)).unwrap();
            expected.clear(greys[77]);
            expected.set_clip(clip);
            at_32(&mut expected);
            let mut fast = Surface::<Indexed8>::new(expected.size()).unwrap();
            fast.clear(77);
            fast.set_clip(clip);
            let mut plain = fast.clone();
            at_8(&mut fast);
            plain.with_plain_loops(at_8);
            assert!(fast == plain, "seed {seed}");
            let expected = expected.pixels().iter().map(|&pixel| pixel as u8);
            assert!(fast.pixels().iter().copied().eq(expected), "seed {seed}");
        };
        check(&|on| on.draw(&narrow, at), &|on| on.draw(&wide, at));
        check(&|on| on.draw_stretched(&narrow, area), &|on| on.draw_stretched(&wide, area));
        check(&|on| on.draw_transformed(&narrow, at, turn), &|on| {
            on.draw_styled(&wide, at, Style::new().transform(turn))
        });
        check(&|on| on.draw(&narrow.transformed(turn).unwrap(), at), &|on| {
            on.draw(&wide.transformed(turn).unwrap(), at)
        });
        check(&|on| on.draw(&narrow.frame(area), at), &|on| on.draw(&wide.frame(area), at));
        check(&|on| on.draw(&narrow.recolored(|index| !index), at), &|on| {
            on.draw(&wide.recolored(|grey| greys[usize::from(!grey.r)]), at)
        });
        let mut stored = Surface::<Indexed8>::new(size).unwrap();
        stored.draw(&narrow, Point::ZERO);
        let mut stored_wide = Surface::new(size).unwrap();
        stored_wide.draw(&wide, Point::ZERO);
        check(&|on| on.blit_keyed(&stored, area, at, 0), &|on| {
            on.blit_keyed(&stored_wide, area, at, greys[0])
        });
        assert_eq!(Mask::from(&narrow), Mask::from(&wide));
    }
}

fn check_looking_up<F: Format>() {
    let random = &mut Rng::with_seed(1);
    let colors: Vec<Color> = (0..256).map(|_| Color::hex(random.u32(..))).collect();
    let palette = Palette::new(&colors).unwrap();
    let mut indices = Surface::<Indexed8>::new(Size::new(50, 20)).unwrap();
    random.fill(indices.pixels_mut());
    let (area, clip) = (Rect::new(-3, 2, 47, 90), Rect::new(1, 1, 58, 17));
    for at in [point(0, 0), point(-9, -4), point(20, 8), point(i32::MIN, 0), point(3, i32::MAX)] {
        let mut shown = Surface::<F>::new(Size::new(60, 20)).unwrap();
        shown.set_clip(clip);
        let mut plain = shown.clone();
        shown.blit_indexed(&indices, area, at, &palette);
        plain.with_plain_loops(|plain| plain.blit_indexed(&indices, area, at, &palette));
        assert!(plain == shown);
        for pixel in shown.rect().points() {
            let source = pixel - at + area.top_left();
            let index =
                indices.get(source).filter(|_| area.contains(source) && clip.contains(pixel));
            let color = index.map_or(Color::BLACK, |index| colors[usize::from(index)]);
            assert_eq!(shown.get(pixel), Some(F::unpack(F::pack(color))), "{pixel} from {at}");
        }
    }
}

#[test]
fn indices_are_looked_up_within_the_area_and_the_clip() {
    check_looking_up::<Rgb565>();
    check_looking_up::<Xrgb8888>();
}
