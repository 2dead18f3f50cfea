//! Sheets that mark their letters. Each test makes its letters first, and then lays out a sheet.

use fastrand::Rng;
use retroblit::*;

use crate::common::{outside, point, repo};

type Rgba = [u8; 4];

const MAGENTA: Rgba = [255, 0, 255, 255];
const BLACK: Rgba = [0, 0, 0, 255];
const YELLOW: Rgba = [255, 255, 0, 255];
const TEAL: Rgba = [40, 90, 120, 255];
const CLEAR: Rgba = [0; 4];
const CHARACTERS: &str = "abcdefghij";

/// Rows of pixels, in which `None` is the ground.
type Letter = Vec<Vec<Option<Rgba>>>;

/// Its ink touches its top and both sides, and its last row is blank.
fn letter(random: &mut Rng, height: usize) -> Letter {
    let width = random.usize(1..9);
    let mut ink = || random.bool().then(|| [200, random.u8(1..4) * 60, 30, 255]);
    let mut rows: Letter = (1..height).map(|_| (0..width).map(|_| ink()).collect()).collect();
    rows[1].fill(Some([250, 250, 250, 255]));
    rows.push(vec![None; width]);
    rows
}

fn picture(rows: &[Vec<Rgba>]) -> Picture {
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    Picture::from_rgba(size, rows.concat().concat()).unwrap()
}

/// The letters in a row, with `gap` columns of `between` before each. Shorter letters stand on it.
fn row_of(letters: &[Letter], ground: Rgba, between: Rgba, gap: usize) -> Vec<Vec<Rgba>> {
    let mut rows = vec![Vec::new(); letters.iter().map(Vec::len).max().unwrap()];
    for letter in letters {
        for (y, row) in rows.iter_mut().enumerate() {
            row.extend(vec![between; gap]);
            let pixel = |x: usize| letter.get(y).map_or(between, |row| row[x].unwrap_or(ground));
            row.extend((0..letter[0].len()).map(pixel));
        }
    }
    rows
}

fn assert_reads(rows: &[Vec<Rgba>], letters: &[Letter], note: &str) {
    let font = BitmapFont::marked(&picture(rows), CHARACTERS, None, ColorKey::Auto).expect(note);
    let sprite: Sprite = font.sprite(CHARACTERS).unwrap();
    let rgba = |at| sprite.get(at).map_or(CLEAR, |Color { r, g, b }| [r, g, b, 255]);
    let drawn: Vec<Rgba> = Rect::from(sprite.size()).points().map(rgba).collect();
    assert!(drawn == row_of(letters, CLEAR, CLEAR, 0).concat(), "{note}");
}

#[test]
fn columns_top_rows_and_grids_give_each_letter_its_own_size() {
    for seed in 0..300 {
        let random = &mut Rng::with_seed(seed);
        let ground = random.choice([CLEAR, BLACK, TEAL, MAGENTA]).unwrap();
        let gap = random.usize(1..4);
        let letters: Vec<Letter> = (0..10).map(|_| letter(random, 7)).collect();

        let mut columns = row_of(&letters, ground, YELLOW, gap);
        let (start, end) = (gap * random.usize(..2), random.usize(..2));
        for row in &mut columns {
            row.drain(..start);
            row.extend(vec![YELLOW; end]);
        }
        assert_reads(&columns, &letters, &format!("columns, seed {seed}"));

        if ground != MAGENTA {
            let blanks: Vec<Letter> = letters.iter().map(|it| it[6..].to_vec()).collect();
            let marks = row_of(&blanks, ground, MAGENTA, gap);
            let sheet = [marks, row_of(&letters, ground, ground, gap)].concat();
            assert_reads(&sheet, &letters, &format!("a top row, seed {seed}"));
        }

        let letters: Vec<Letter> = (0..10).map(|n| letter(random, 5 + n % 3)).collect();
        let mut grid = Vec::new();
        for some in letters.chunks(4) {
            grid.extend(vec![Vec::new(); gap]);
            grid.extend(row_of(some, ground, YELLOW, gap));
        }
        grid.push(Vec::new());
        for row in &mut grid {
            row.resize(50, YELLOW);
        }
        assert_reads(&grid, &letters, &format!("a grid, seed {seed}"));
    }
}

fn sheet_of(rows: &[&str]) -> Picture {
    let pixel = |letter| match letter {
        b'm' => MAGENTA,
        b'n' => [252, 0, 252, 255],
        b'|' => YELLOW,
        b'#' => [255; 4],
        _ => BLACK,
    };
    picture(&Vec::from_iter(rows.iter().map(|row| row.bytes().map(pixel).collect())))
}

fn written(font: &BitmapFont, text: &str) -> Vec<String> {
    let sprite: Sprite = font.sprite(text).unwrap();
    let letter = |x, y| if sprite.is_solid(point(x, y)) { '#' } else { '.' };
    let Size { width, height } = sprite.size();
    (0..height).map(|y| (0..width).map(|x| letter(x, y)).collect()).collect()
}

#[test]
fn ink_under_a_top_rows_marks_is_kept_and_spare_room_is_no_letter() {
    let sheet = sheet_of(&["mm.mmmm..mm...", "..##...##.....", ".##.....##....", ".............."]);
    let font = BitmapFont::marked(&sheet, "ab", None, ColorKey::Auto).unwrap();
    assert_eq!(written(&font, "ab"), [".####.", "##..##", "......"]);
}

#[test]
fn the_flaws_of_real_sheets_are_put_up_with() {
    let read = |rows: &[&str]| BitmapFont::marked(&sheet_of(rows), "ab", None, ColorKey::Auto);
    for rows in [
        // Magentas that differ; a stray mark; marks of another colour, after a spare pixel.
        ["m..m.m", "m..m.m", "n##m#n", "m..m.m"],
        ["mmmmm..mmmm.", "............", ".....##....#", "m..........."],
        [".|..|.", "..#...", "..##.#", "......"],
    ] {
        assert!(written(&read(&rows).unwrap(), "ab").ends_with(&["###".into(), "...".into()]));
    }
}

#[test]
fn the_marks_and_the_ground_can_be_given() {
    let sheet = sheet_of(&["###|#.#", "#.#|###", "###|#.#"]);
    let font = BitmapFont::marked(&sheet, "o\nH", Some(Color::hex(0xFFFF00)), Color::BLACK.into());
    assert_eq!(written(&font.unwrap(), "Ho"), ["#.####", "####.#", "#.####"]);
    let other = BitmapFont::marked(&sheet, "oH", Some(Color::RED), ColorKey::Auto);
    assert!(other.unwrap_err().to_string().contains("no marks"));
}

#[test]
fn a_wrong_count_is_an_error_that_gives_both_counts() {
    let sheet = Picture::load(repo("assets/marked-font.png")).unwrap();
    for count in [0, 26, 41, 43] {
        let characters: String = ('!'..).take(count).collect();
        let error = BitmapFont::marked(&sheet, &characters, None, ColorKey::Auto).unwrap_err();
        let words = format!("has 42 letters between its marks, but {count} characters");
        assert!(error.to_string().contains(&words), "{error}");
    }
    let cells = Picture::load(repo("assets/font.png")).unwrap();
    assert!(BitmapFont::marked(&cells, "ABC", None, ColorKey::Auto).is_err());
    let empty = Picture::from_rgba(Size::new(0, 0), Vec::new()).unwrap();
    assert!(BitmapFont::marked(&empty, "A", None, ColorKey::Auto).is_err());
}

#[test]
fn a_marked_file_with_a_palette_gives_both_its_colours_and_its_indices() {
    let sheet = Picture::load(repo("assets/marked-font.png")).unwrap();
    let characters: String = ('A'..).take(42).collect();
    let font = BitmapFont::marked(&sheet, &characters, None, ColorKey::Auto).unwrap();
    let (colors, indices) = (font.sprite::<Xrgb8888>("A").unwrap(), font.sprite("A").unwrap());
    let whole = sheet.palette().unwrap().sprite(&sheet, Color::hex(0xFF00FF).into());
    for at in Rect::from(colors.size()).points() {
        assert_eq!(Sprite::<Indexed8>::get(&indices, at), whole.get(at));
        assert_eq!(colors.get(at), whole.get(at).map(|_| sheet.get(at).unwrap().0));
    }
}

#[allow(dead_code, reason = "its main only reads the arguments")]
#[path = "../../examples/font.rs"]
mod example;

#[test]
#[ignore = "needs $RETROBLIT_OUTSIDE"]
fn the_example_draws_a_real_games_gradient_font() {
    let sheet = Picture::load(outside("palettised/font.bmp")).unwrap();
    let characters: String = (' '..='Z').collect();
    let drawn = example::draw(&sheet, &characters, "Z", Some(Size::new(8, 8))).unwrap();
    let paper = drawn.get(Point::ZERO).unwrap();
    for at in Rect::new(0, 0, 8, 8).points() {
        let (own, _) = sheet.get(at + point(464, 0)).unwrap();
        assert_eq!(
            drawn.get(at + point(4, 4)),
            Some(if own == Color::BLACK { paper } else { own })
        );
    }
}
