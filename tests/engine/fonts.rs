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
    assert_eq!(written(font.proportional(1), "iA i"), ["#.#....#.", "#.##...#."]);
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
