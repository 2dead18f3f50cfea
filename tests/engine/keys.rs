//! Finding a picture's key, and clearing the same ground on every path.

use retroblit::*;

use crate::common::*;

const SIZE: Size = Size::new(20, 20);
const ART: Rect = Rect::new(4, 4, 12, 12);
const BROWN: Color = Color::hex(0x804020);

fn on(ground: Color, layers: &[(Rect, Color)]) -> Picture {
    let layers = [(SIZE.into(), ground)].into_iter().chain(layers.iter().copied());
    painted(SIZE, &Vec::from_iter(layers.map(|(area, color)| (area, color, 255))))
}

fn solid(picture: &Picture, key: ColorKey) -> usize {
    Mask::from(&Sprite::<Rgb565>::new(picture, key)).count()
}

#[test]
fn each_step_of_the_rule() {
    let red = |left, top, right, bottom| (Rect::new(left, top, right, bottom), Color::RED);
    for (case, picture, expected) in [
        ("magenta in one corner", on(BROWN, &[(Rect::new(19, 19, 20, 20), MAGENTA)]), 399),
        ("5% of magenta", on(Color::BLACK, &[(Rect::new(5, 5, 10, 9), MAGENTA)]), 380),
        ("less magenta", on(Color::BLACK, &[(Rect::new(5, 5, 9, 9), MAGENTA)]), 16),
        ("a usual colour in four corners", on(Color::GREEN, &[red(1, 0, 19, 20)]), 360),
        ("a usual colour on most of the rim", on(Color::hex(0xD800D8), &[red(0, 0, 9, 20)]), 180),
        ("a usual colour on half the rim", on(Color::WHITE, &[red(0, 0, 10, 20)]), 400),
        ("another colour all round", on(BROWN, &[(ART, Color::RED)]), 64),
        ("another colour on less of the rim", on(BROWN, &[red(4, 0, 12, 12)]), 400),
        ("another colour nearly everywhere", on(BROWN, &[red(4, 4, 6, 6)]), 400),
        ("one colour", on(MAGENTA, &[]), 400),
    ] {
        assert_eq!(solid(&picture, ColorKey::default()), expected, "{case}");
    }
}

#[test]
fn alpha_decides_alone_only_if_it_clears_a_corner_or_a_hundredth() {
    let with_alpha = |area: Rect, alpha| {
        let layers =
            [(SIZE.into(), Color::BLACK, 255), (ART, Color::RED, 255), (area, BROWN, alpha)];
        [ColorKey::Auto, Color::BLACK.into()].map(|key| solid(&painted(SIZE, &layers), key))
    };
    assert_eq!(with_alpha(Rect::new(5, 5, 6, 6), 254), [64; 2]);
    assert_eq!(with_alpha(Rect::new(5, 5, 8, 6), 0), [61; 2]);
    assert_eq!(with_alpha(Rect::new(5, 5, 9, 6), 0), [396; 2]);
    assert_eq!(with_alpha(Rect::new(0, 19, 1, 20), 0), [399; 2]);
}

/// A 32-bit BMP of a red square on black, whose header declares no alpha.
fn with_fourth_bytes(mut fourth: impl FnMut(Point) -> u8) -> Picture {
    let mut file = b"BM".to_vec();
    let header: [u32; 13] = [0, 0, 54, 40, 20, -20_i32 as u32, 1 | 32 << 16, 0, 0, 0, 0, 0, 0];
    file.extend(header.iter().flat_map(|field| field.to_le_bytes()));
    let red = |at| 255 * u8::from(ART.contains(at));
    file.extend(Rect::from(SIZE).points().flat_map(|at| [0, 0, red(at), fourth(at)]));
    Picture::from_bytes(&file).unwrap()
}

#[test]
fn an_undeclared_fourth_byte_is_believed_only_if_it_looks_like_alpha() {
    let mut random = fastrand::Rng::with_seed(1);
    let junk = [
        with_fourth_bytes(|_| random.u8(..)),
        with_fourth_bytes(|at| 255 * u8::from(at == point(5, 5))),
        with_fourth_bytes(|_| 0xCD),
    ];
    assert_eq!(junk.map(|picture| solid(&picture, ColorKey::Auto)), [64; 3]);
    assert_eq!(solid(&with_fourth_bytes(|at| 255 * u8::from(at.x > 9)), ColorKey::Auto), 200);
}

#[test]
fn a_faint_picture_is_solid_from_half_of_its_strongest_alpha() {
    let faint = |strongest, half| {
        let layers =
            [(SIZE.into(), BROWN, half - 1), (ART, BROWN, half), (ART.grown(-1), BROWN, strongest)];
        let picture = painted(SIZE, &layers);
        [solid(&picture, ColorKey::Auto), Mask::from(&AlphaSprite::<Rgb565>::new(&picture)).count()]
    };
    assert_eq!([faint(127, 64), faint(16, 8), faint(15, 8)], [[64; 2], [64; 2], [0; 2]]);
}

#[test]
fn every_path_clears_the_same_ground() {
    let picture = Picture::load(repo("assets/circlecol1.bmp")).unwrap();
    let sprite = Sprite::<Xrgb8888>::new(&picture, Color::BLACK.into());
    let turn = Transform::new(picture.size()).rotate(30.0);
    let turned = Mask::from(&sprite.transformed(turn).unwrap());
    for key in [ColorKey::Auto, ColorKey::Corner, Color::BLACK.into()] {
        let mask = |picture: Picture| Mask::from(&Sprite::<Xrgb8888>::new(&picture, key));
        assert_eq!(mask(picture.transformed(turn).unwrap()), turned);
        let tight = Rect::new(50, 40, 90, 70);
        assert_eq!(mask(picture.frame(tight)), Mask::from(&sprite.frame(tight)));
    }
}

#[test]
fn a_bmp_keeps_alpha() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("soft.bmp");
    for layers in [&[(ART, BROWN, 77)][..], &[(SIZE.into(), BROWN, 254)], &[]] {
        let picture = painted(SIZE, layers);
        picture.save(&path).unwrap();
        assert_eq!(Picture::load(&path).unwrap(), picture);
    }
}

/// How many pixels an `AlphaSprite` of the picture changes on a grey surface.
fn drawn_with_alpha(picture: &Picture) -> usize {
    let grey = Color::hex(0x707070);
    let mut surface: Surface = Surface::new(picture.size()).unwrap();
    surface.clear(grey);
    surface.draw_styled(&AlphaSprite::new(picture), Point::ZERO, Style::new());
    surface.rect().points().filter(|&at| surface.get(at) != Some(grey)).count()
}

fn translucent(ground: Color) -> Picture {
    painted(SIZE, &[(SIZE.into(), ground, 200), (ART, Color::RED, 200)])
}

#[test]
fn an_alpha_sprite_finds_no_key_but_magenta() {
    let sky = on(Color::hex(0xD8F0FF), &[(Rect::new(0, 14, 20, 20), Color::hex(0x208020))]);
    let light_map = on(Color::BLACK, &[(ART, Color::WHITE)]);
    assert_eq!(
        [sky, light_map, translucent(Color::BLACK)].each_ref().map(drawn_with_alpha),
        [400; 3]
    );
    let keyed = [on(MAGENTA, &[(ART, Color::RED)]), translucent(MAGENTA)];
    assert_eq!(keyed.each_ref().map(drawn_with_alpha), [64; 2]);
}

#[test]
fn a_picture_that_is_translucent_all_over_has_no_key_but_magenta() {
    assert_eq!(solid(&translucent(Color::BLACK), ColorKey::Auto), 400);
    assert_eq!(solid(&translucent(Color::BLACK), Color::BLACK.into()), 64);
    assert_eq!(solid(&translucent(MAGENTA), ColorKey::Auto), 64);
}

#[test]
fn a_border_is_no_key_unless_it_is_magenta() {
    let face = Rect::from(SIZE).grown(-2);
    let button = |border, nicks| {
        let nicks = Rect::at(face.top_left(), Size::new(nicks, 1));
        solid(&on(border, &[(face, Color::RED), (nicks, border)]), ColorKey::Auto)
    };
    // The ring inside the border has 60 pixels, so 3 of them are 5%.
    assert_eq!([0, 2, 3].map(|nicks| button(Color::BLACK, nicks)), [400, 400, 253]);
    assert_eq!([button(BROWN, 0), button(MAGENTA, 0)], [400, 256]);
}

/// A PNG with this palette. A pixel has the entry of the last rectangle over it, or else `ground`.
fn palettised(colors: &[Color], ground: u8, layers: &[(Rect, u8)]) -> Picture {
    let entry = |at| layers.iter().rfind(|layer| layer.0.contains(at)).map_or(ground, |it| it.1);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 20, 20);
    encoder.set_color(png::ColorType::Indexed);
    encoder
        .set_palette(Vec::from_iter(colors.iter().flat_map(|color| [color.r, color.g, color.b])));
    let entries: Vec<u8> = Rect::from(SIZE).points().map(entry).collect();
    encoder.write_header().unwrap().write_image_data(&entries).unwrap();
    Picture::from_bytes(&bytes).unwrap()
}

#[test]
fn a_palettes_first_entry_is_a_usual_ground() {
    let [teal, art] = [Color::new(40, 90, 120), Color::RED];
    let touching = Rect::new(4, 0, 12, 20);
    assert_eq!(solid(&palettised(&[teal, art], 0, &[(touching, 1)]), ColorKey::Auto), 160);
    assert_eq!(solid(&palettised(&[art, teal], 1, &[(touching, 0)]), ColorKey::Auto), 400);
}

#[test]
fn a_key_that_is_found_in_a_palette_is_one_entry_unless_it_is_magenta() {
    let twins = |color| palettised(&[Color::RED, color, color], 1, &[(ART, 0), (ART.grown(-2), 2)]);
    let picture = twins(Color::BLACK);
    let keys = [ColorKey::Auto, Color::BLACK.into(), ColorKey::Corner];
    assert_eq!(keys.map(|key| solid(&picture, key)), [64, 48, 48]);
    assert_eq!(solid(&twins(MAGENTA), ColorKey::Auto), 48);

    let indexed = picture.palette().unwrap().sprite(&picture, ColorKey::Auto);
    assert_eq!([indexed.get(point(0, 0)), indexed.get(point(7, 7))], [None, Some(2)]);
    assert_eq!(solid(&picture.frame(Rect::new(0, 0, 8, 8)), ColorKey::Auto), 16);
    let turned = picture.transformed(Transform::new(SIZE).rotate(45.0)).unwrap();
    let ignoring_alpha = Sprite::<Rgb565>::with_alpha_threshold(&turned, ColorKey::Auto, 0);
    assert_eq!(Mask::from(&ignoring_alpha).count(), solid(&turned, ColorKey::Auto));
}

#[test]
#[ignore = "needs $RETROBLIT_OUTSIDE"]
fn a_real_sheet_keeps_its_solid_black() {
    let picture = Picture::load(outside("palettised/fede.bmp")).unwrap();
    let count = |key| Mask::from(&Sprite::<Xrgb8888>::new(&picture, key)).count();
    assert_eq!(count(ColorKey::Auto), count(Color::BLACK.into()) + 120);
}
