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
    assert_eq!(Mask::from(&AlphaSprite::<Xrgb8888>::new(&picture)), Mask::from(&sprite));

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
