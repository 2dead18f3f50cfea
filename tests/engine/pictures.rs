//! Picture files: the kinds that people bring, transparency, and damage.

use crate::common::*;
use proptest::prelude::*;
use retroblit::{Color, ColorKey, Picture, Point, Rect, Rgb565, Size, Sprite, Surface, Xrgb8888};

/// A BMP with a header of `header` bytes. `extra` is the masks or palette, from byte 54 or earlier.
fn bmp(
    header: u32,
    (width, height): (i32, i32),
    bits: u32,
    compression: u32,
    extra: &[u32],
    data: &[u8],
) -> Vec<u8> {
    let mut fields = vec![header, width as u32, height as u32, 1 | bits << 16, compression];
    fields.resize(header.min(40) as usize / 4, 0);
    fields.extend(extra);
    fields.resize(fields.len().max(header as usize / 4), 0);
    let start = 14 + 4 * fields.len() as u32;
    let numbers =
        [start + data.len() as u32, 0, start].into_iter().chain(fields).flat_map(u32::to_le_bytes);
    b"BM".iter().copied().chain(numbers).chain(data.iter().copied()).collect()
}

fn png(width: u32, color: png::ColorType, depth: png::BitDepth, row: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, 1);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == png::ColorType::Indexed {
        encoder.set_palette(&[1, 2, 3, 4, 5, 6][..]);
        encoder.set_trns(&[0][..]);
    }
    encoder.write_header().unwrap().write_image_data(row).unwrap();
    bytes
}

/// Each pixel as `0xAARRGGBB`.
fn argb(bytes: &[u8]) -> Vec<u32> {
    Picture::from_bytes(bytes)
        .unwrap()
        .pixels()
        .map(|(c, alpha)| u32::from_be_bytes([alpha, c.r, c.g, c.b]))
        .collect()
}

fn samples() -> Vec<Vec<u8>> {
    vec![
        bmp(40, (1, 2), 24, 0, &[], &[3, 2, 1, 0, 6, 5, 4, 0]),
        bmp(40, (2, 1), 1, 0, &[0x010203, 0x040506], &[0x40, 0, 0, 0]),
        bmp(40, (3, 2), 8, 1, &[0x010203, 0x040506], &[3, 1, 0, 0, 3, 0, 0, 1]),
        bmp(124, (1, 1), 16, 3, &[0xF00, 0xF0, 0xF, 0xF000], &[0x23, 0x81, 0, 0]),
        png(2, png::ColorType::Rgba, png::BitDepth::Eight, &[1, 2, 3, 4, 5, 6, 7, 8]),
    ]
}

#[test]
fn bmp_kinds() {
    let samples = samples();
    assert_eq!(argb(&samples[0]), [0xFF040506, 0xFF010203]);
    assert_eq!(argb(&samples[1]), [0xFF010203, 0xFF040506]);
    assert_eq!(argb(&samples[2]), [[0xFF010203; 3], [0xFF040506; 3]].concat());
    assert_eq!(argb(&samples[3]), [0x88112233]);
    assert_eq!(
        argb(&bmp(40, (1, -2), 24, 0, &[], &[3, 2, 1, 0, 6, 5, 4, 0])),
        [0xFF010203, 0xFF040506]
    );
    assert_eq!(
        argb(&bmp(40, (2, 1), 2, 0, &[0, 0, 7, 9], &[0b1110_0000, 0, 0, 0])),
        [0xFF000009, 0xFF000007]
    );
    for os2_header in [16, 64] {
        assert_eq!(argb(&bmp(os2_header, (1, 1), 24, 0, &[], &[3, 2, 1, 0])), [0xFF010203]);
    }
}

#[test]
fn a_declared_fourth_byte_is_alpha_unless_it_is_all_zero() {
    let masks = [0xFF0000, 0xFF00, 0xFF, 0xFF000000];
    for (header, compression, masks) in [(40, 6, &masks), (56, 3, &masks), (124, 3, &masks)] {
        let file = |data| bmp(header, (2, 1), 32, compression, masks, data);
        assert_eq!(argb(&file(&[3, 2, 1, 0, 6, 5, 4, 0])), [0xFF010203, 0xFF040506]);
        assert_eq!(argb(&file(&[3, 2, 1, 0, 6, 5, 4, 200])), [0x00010203, 0xC8040506]);
    }
}

#[test]
fn a_png_palette_of_any_length_gives_a_picture_or_an_error() {
    let message = Picture::from_bytes(include_bytes!("../vectors/odd-palette.png")).unwrap_err();
    assert!(message.to_string().contains("damaged"));
    for length in [0, 1, 2, 3, 4, 7, 767, 768, 769, 771, 3000] {
        for alphas in [0, 1, 2, 256, 300] {
            let mut file = Vec::new();
            let mut encoder = png::Encoder::new(&mut file, 2, 1);
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(vec![7; length]);
            encoder.set_trns(vec![7; alphas]);
            encoder.write_header().unwrap().write_image_data(&[0, 255]).unwrap();
            let is_read = Picture::from_bytes(&file).is_ok();
            assert_eq!(is_read, [3, 768].contains(&length), "{length} bytes, {alphas} alphas");
        }
    }
}

#[test]
fn an_error_prints_whole_either_way_and_keeps_its_kind() {
    let missing = Picture::load("nope.bmp").unwrap_err();
    assert_eq!(
        missing.downcast_ref::<std::io::Error>().unwrap().kind(),
        std::io::ErrorKind::NotFound
    );
    let ship = Picture::load(repo("assets/circlecol1.bmp")).unwrap();
    let unwritten = ship.save("nope/a.bmp").unwrap_err();
    assert!(unwritten.is::<std::io::Error>());
    let cases = [
        (missing, "nope.bmp: there is no such file; check"),
        (unwritten, "nope/a.bmp: cannot be written: its folder does not exist; create"),
        (ship.save("a.jpg").unwrap_err(), "a.jpg: the name does not say"),
        (Picture::load("Cargo.toml").unwrap_err(), "Cargo.toml: this is not a BMP"),
    ];
    for (error, start) in cases {
        assert!(error.to_string().starts_with(start), "{error}");
        assert_eq!(error.to_string(), format!("{error:#}"));
    }
}

#[test]
fn png_kinds() {
    use png::{BitDepth::*, ColorType::*};
    assert_eq!(argb(&png(2, Grayscale, One, &[0x40])), [0xFF000000, 0xFFFFFFFF]);
    assert_eq!(argb(&png(1, GrayscaleAlpha, Eight, &[7, 9])), [0x09070707]);
    assert_eq!(argb(&png(1, Rgb, Sixteen, &[1, 1, 2, 2, 3, 3])), [0xFF010203]);
    assert_eq!(argb(&png(2, Indexed, Four, &[0x01])), [0x00010203, 0xFF040506]);
    // Written by ImageMagick: 9x9, interlaced, with red rising to the right and green downwards.
    let expected: Vec<u32> = (0..81).map(|n| 0xFF000000 | (n % 9) << 16 | (n / 9) << 8).collect();
    assert_eq!(argb(include_bytes!("../vectors/interlaced.png")), expected);
}

#[test]
fn opaque_pixels_never_become_holes() {
    // Black, near black, and then every 16-bit colour, which leaves no value spare for a key.
    let every_color = (0..=u16::MAX)
        .map(<Rgb565 as retroblit::Format>::unpack)
        .flat_map(|c| [c.r, c.g, c.b, 255]);
    for more in [vec![], every_color.collect()] {
        let mut pixels = [&[9, 9, 9, 0, 0, 0, 0, 255, 3, 2, 5, 255], &more[..]].concat();
        pixels.resize(4 * 300 * 300, 255);
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 300, 300);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();

        let picture = Picture::from_bytes(&file).unwrap();
        let narrow = Sprite::<Rgb565>::new(&picture, ColorKey::default());
        let wide = Sprite::<Xrgb8888>::new(&picture, ColorKey::default());
        let holes = Rect::from(picture.size())
            .points()
            .filter(|&at| !narrow.is_solid(at) || !wide.is_solid(at));
        assert_eq!(holes.collect::<Vec<_>>(), [Point::ZERO]);
        let mut surface = Surface::new(Size::new(3, 1)).unwrap();
        surface.clear(Color::BLUE);
        surface.draw(&narrow, Point::ZERO);
        assert_eq!(surface.pixels(), [0x001F, 0, 0]);
    }
}

#[test]
fn an_alpha_channel_that_is_all_opaque_leaves_it_to_the_key() {
    let file =
        png(2, png::ColorType::Rgba, png::BitDepth::Eight, &[255, 0, 255, 255, 9, 9, 9, 255]);
    let solid = |key| {
        let sprite: Sprite = Sprite::new(&Picture::from_bytes(&file).unwrap(), key);
        [sprite.is_solid(point(0, 0)), sprite.is_solid(point(1, 0))]
    };
    assert_eq!(solid(Color::hex(0xFF00FF).into()), [false, true]);
    assert_eq!(solid(ColorKey::Corner), [false, true]);
    assert_eq!(solid(ColorKey::None), [true, true]);
}

#[test]
fn a_cut_off_file_is_refused_wherever_it_ends() {
    for sample in samples() {
        // An RLE end mark and a PNG's last checksum hold no pixels.
        let spare = if sample[0] == 0x89 { 4 } else { 2 * usize::from(sample[30] == 1) };
        for length in 0..sample.len() - spare {
            assert!(
                Picture::from_bytes(&sample[..length]).is_err(),
                "{length} bytes of {sample:?}"
            );
        }
    }
}

#[test]
fn a_vast_header_is_refused_before_allocating() {
    let claim = |width: u32, height: u32| {
        let mut file = samples()[4].clone();
        file.splice(16..24, [width.to_be_bytes(), height.to_be_bytes()].concat());
        file
    };
    let files = [
        (bmp(40, (16_385, 1), 24, 0, &[], &[0; 4]), "limit"),
        (bmp(40, (9_000, 9_000), 8, 1, &[0], &[0, 1]), "limit"),
        (bmp(40, (i32::MAX, i32::MIN), 24, 0, &[], &[0; 4]), "impossible size"),
        (bmp(40, (8_000, 8_000), 24, 0, &[], &[0; 4]), "cut off"),
        (claim(100_000, 100_000), "limit"),
        (claim(8_000, 8_000), "too little data"),
    ];
    for (file, cause) in files {
        let allocations = allocation_counter::measure(|| {
            let message = Picture::from_bytes(&file).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        });
        assert!(allocations.bytes_max < 100_000);
    }
}

#[test]
fn saving_and_loading_gives_the_same_pixels() {
    let (folder, ship) =
        (tempfile::tempdir().unwrap(), Picture::load(repo("assets/circlecol1.bmp")).unwrap());
    for name in ["ship.BMP", "ship.png"] {
        ship.save(folder.path().join(name)).unwrap();
        assert_eq!(Picture::load(folder.path().join(name)).unwrap(), ship);
    }
    assert!(
        ship.save(folder.path().join("ship.jpg")).unwrap_err().to_string().contains("ship.jpg")
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
#[ignore = "reads BMP Suite from $RETROBLIT_OUTSIDE"]
fn bmp_suite_matches_its_references() {
    let files = outside("bmpsuite").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|path| path.extension().unwrap() == "bmp").collect();
    assert_eq!(files.len(), 27);
    for path in files {
        let (actual, expected) =
            (Picture::load(&path).unwrap(), Picture::load(path.with_extension("png")).unwrap());
        assert_eq!((actual.size(), actual.has_alpha()), (expected.size(), false), "{path:?}");
        for ((a, _), (b, _)) in actual.pixels().zip(expected.pixels()) {
            assert!(
                a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b)) <= 1,
                "{path:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn mutated_bytes_give_a_whole_picture_or_a_message(
        mut file in prop::sample::select(samples()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![0..9_u8, any::<u8>()]), 1..4),
    ) {
        for (at, byte) in edits { *at.get_mut(&mut file) = byte; }
        match Picture::from_bytes(&file) {
            Ok(picture) => prop_assert_eq!(picture.pixels().count() as i32, picture.size().width * picture.size().height),
            Err(error) => prop_assert!(error.to_string().contains("; "), "no cure in: {error}"),
        }
    }
}
