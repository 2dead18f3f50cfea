//! Fonts from a sheet, and the characters that a font lacks.

use retroblit::*;

use crate::common::point;

/// Five cells of 3x2, in two rows.
const SHEET: [&str; 4] = ["#...#.###", "##..#.#.#", "..#.##...", "....#...."];
const CHARACTERS: &str = "Ai漢'?";
const CELL: Size = Size::new(3, 2);

fn sheet() -> Sprite<Indexed8> {
    let mut sheet = Surface::<Indexed8>::new(Size::new(9, 4)).unwrap();
    sheet.clear(|at: Point, _| SHEET[at.y as usize].as_bytes()[at.x as usize]);
    Sprite::from_surface(sheet, b'.')
}

/// Exactly the area that `measure` gives.
fn written(font: impl AsRef<BitmapFont>, text: &str) -> Vec<String> {
    let mut surface = Surface::<Indexed8>::new(font.as_ref().measure(text)).unwrap();
    surface.clear(b'.');
    surface.text(Point::ZERO, text, font, b'#');
    surface.rows().map(|row| String::from_utf8(row.to_vec()).unwrap()).collect()
}

#[test]
fn cells_become_characters_of_fixed_or_proportional_width() {
    let font = BitmapFont::new(&sheet(), CELL, CHARACTERS).unwrap();
    assert_eq!(written(&font, "漢 i\r\nA"), ["###....#.", "#.#....#.", "#........", "##......."]);
    assert_eq!(written(font.proportional(1), "iA i"), ["#.#....#", "#.##...#"]);
}

#[test]
fn a_missing_character_gets_the_nearest_that_the_font_has() {
    let font = BitmapFont::new(&sheet(), CELL, CHARACTERS).unwrap();
    assert_eq!(written(&font, "aI’\u{A0}z字"), written(&font, "Ai' ??"));
    let with_no_question_mark = BitmapFont::new(&sheet(), CELL, "A").unwrap();
    assert_eq!(written(&with_no_question_mark, "zA"), ["...#..", "...##."]);
    for font in [Font::System, Font::Regular, Font::Small] {
        assert_eq!(written(font, "a\tb"), written(font, "a    b"));
        assert_eq!(written(font, "“it’s” – 漢"), written(font, "\"it's\" - ?"));
    }
}

#[test]
fn a_sheet_that_does_not_match_its_characters_is_refused() {
    let refusal =
        |cell, characters| BitmapFont::new(&sheet(), cell, characters).unwrap_err().to_string();
    assert!(
        refusal(CELL, "ABCDEFG").contains("take 7 cells, but its 9x4 sheet has room for only 6")
    );
    assert!(refusal(CELL, "ABA").contains("'A' twice"));
    assert!(refusal(CELL, "").contains("no characters"));
    for cell in [Size::new(0, 2), Size::new(3, -1), Size::new(i32::MAX, i32::MAX)] {
        assert!(refusal(cell, "A").contains("room for only 0"));
    }
}

#[test]
fn a_sheet_font_is_safe_at_any_position() {
    let font = BitmapFont::new(&sheet(), CELL, CHARACTERS).unwrap().proportional(255);
    let mut surface = Surface::<Indexed8>::new(Size::new(4, 2)).unwrap();
    for far in [i32::MIN, i32::MAX] {
        surface.text(point(far, 0), "A\tA\nA", &font, 1);
        surface.text(point(0, far), "A\tA\nA", &font, 1);
    }
    surface.text(point(-257, 0), "A漢", &font, 2);
    assert_eq!(surface.pixels(), [2, 2, 2, 0, 2, 0, 2, 0]);
}

#[test]
fn a_line_break_starts_a_row_and_a_sheet_needs_a_ground() {
    let font = |characters| BitmapFont::new(&sheet(), CELL, characters).unwrap();
    assert_eq!(written(font("Ai\r\n'?\n"), "i'?"), written(font(CHARACTERS), "i'?"));
    assert_eq!(written(font("\0\n漢"), "漢"), written(font(CHARACTERS), "漢"));
    let solid = Sprite::from_surface(Surface::<Indexed8>::new(CELL).unwrap(), 1);
    assert!(BitmapFont::new(&solid, CELL, "A").unwrap_err().to_string().contains("no transparent"));
}

#[test]
fn measure_leaves_out_the_gap_after_the_last_letter() {
    let font = BitmapFont::new(&sheet(), CELL, CHARACTERS).unwrap().proportional(2);
    assert_eq!(["漢", "漢漢", "漢\n漢漢", ""].map(|text| font.measure(text).width), [3, 8, 8, 0]);
}

#[test]
fn cells_that_are_cut_short_are_read_as_if_they_were_padded() {
    let cell = Size::new(15, 31);
    let characters: String = (' '..='\u{7F}').collect();
    let mut whole = Surface::<Indexed8>::new(Size::new(240, 186)).unwrap();
    let random = &mut fastrand::Rng::with_seed(1);
    whole.fill(Rect::new(0, 0, 238, 185), |_, _| random.u8(0..3));
    let whole = Sprite::from_surface(whole, 0);
    let [padded, cut] = [&whole, &whole.frame(Rect::new(0, 0, 238, 185))]
        .map(|sheet| BitmapFont::new(sheet, cell, &characters).unwrap());
    assert!(cut.sprite::<Indexed8>(&characters).unwrap() == padded.sprite(&characters).unwrap());

    let mut with_margin = Surface::<Indexed8>::new(Size::new(11, 4)).unwrap();
    with_margin.draw(&sheet(), Point::ZERO);
    let font = BitmapFont::new(&Sprite::from_surface(with_margin, 0), CELL, CHARACTERS).unwrap();
    assert_eq!(written(&font, "'?"), ["..#.##", "....#."]);
}

/// Draws random text from a random sheet, and compares each pixel with the sheet's own.
fn check_own_colors<D: Depth>(random: &mut fastrand::Rng, value: fn(u32) -> D::Value) {
    let cell = Size::new(random.i32(1..20), random.i32(1..20));
    let characters = "abcdefghijkl";
    let mut art = Surface::<D>::new(Size::new(4 * cell.width, 3 * cell.height)).unwrap();
    art.clear(|at, _| value(if at == Point::ZERO { 0 } else { random.u32(..2) * random.u32(..) }));
    // At 8 bits, a large sheet then has ink of every index.
    let sheet = Sprite::from_surface(art, value(0)).recolored(|_| value(fastrand::u32(..)));
    let lines = [(); 2].map(|()| [(); 9].map(|()| random.i32(0..12)));
    let letters = |line: [i32; 9]| String::from_iter(line.map(|n| (b'a' + n as u8) as char));
    let font = BitmapFont::new(&sheet, cell, characters).unwrap();
    let sprite = font.sprite::<D>(&lines.map(letters).join("\n")).unwrap();

    assert_eq!(sprite.size(), Size::new(9 * cell.width, 2 * cell.height));
    let mut drawn = Surface::<D>::new(sprite.size()).unwrap();
    drawn.draw(&sprite, Point::ZERO);
    for (at, &pixel) in drawn.rect().points().zip(drawn.pixels()) {
        let letter = lines[(at.y / cell.height) as usize][(at.x / cell.width) as usize];
        let corner = point(letter % 4 * cell.width, letter / 4 * cell.height);
        let own = sheet.get(corner + point(at.x % cell.width, at.y % cell.height));
        assert_eq!(sprite.is_solid(at), own.is_some());
        assert_eq!(pixel, own.map(D::to_pixel).unwrap_or_default());
    }
}

#[test]
fn text_keeps_its_sheets_pixels_at_every_depth() {
    for seed in 0..100 {
        fastrand::seed(seed);
        let random = &mut fastrand::Rng::with_seed(seed);
        check_own_colors::<Xrgb8888>(random, Color::hex);
        check_own_colors::<Rgb565>(random, Color::hex);
        check_own_colors::<Indexed8>(random, |number| number as u8);
    }
}

#[test]
fn a_font_says_if_it_lacks_the_colours_or_the_indices() {
    let of_indices = BitmapFont::new(&sheet(), CELL, CHARACTERS).unwrap();
    assert!(of_indices.sprite::<Rgb565>("A").unwrap_err().to_string().contains("no colours"));
    let of_colors: &BitmapFont = Font::Small.as_ref();
    assert!(of_colors.sprite::<Indexed8>("A").unwrap_err().to_string().contains("no indices"));
    assert!(Font::Small.sprite::<Rgb565>(&"A".repeat(3_000)).is_err());
    assert_eq!(Font::Small.sprite::<Rgb565>("").unwrap().size(), Size::new(0, 0));
}

#[test]
fn text_wraps_at_spaces_and_line_breaks() {
    let wrapped = |text, letters: i32| Font::Small.wrap(text, 6 * letters);
    assert_eq!(wrapped("one two  three\r\n\n  four ", 7), ["one two", "three", "", "  four"]);
    assert_eq!(wrapped("a éléphants b", 4), ["a", "élép", "hant", "s b"]);
    assert_eq!(wrapped("    word 1\u{A0}000", 5), ["word", "1\u{A0}000"]);
    assert_eq!(wrapped("ab c", -1), ["a", "b", "c"]);
    assert_eq!(wrapped("", 5), [""; 0]);
    assert_eq!(wrapped(&"word ".repeat(200_000), 10).len(), 100_000);
}

#[test]
fn wrapped_lines_fit_and_are_full_and_lose_no_letter() {
    let font = BitmapFont::new(&sheet(), CELL, CHARACTERS).unwrap().proportional(2);
    let random = &mut fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let mut word =
            || String::from_iter((0..random.usize(1..5)).map(|n| ['A', 'i', '漢'][n % 3]));
        let text = [(); 12].map(|()| word()).join(" ");
        let width = random.i32(15..60);
        let lines = font.wrap(&text, width);
        assert_eq!(lines.join(" "), text);
        assert!(lines.iter().all(|line| font.measure(line).width <= width));
        for pair in lines.windows(2) {
            let longer = format!("{} {}", pair[0], pair[1].split(' ').next().unwrap());
            assert!(font.measure(&longer).width > width);
        }
    }
}
